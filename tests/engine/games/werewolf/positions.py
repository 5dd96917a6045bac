from engine.events import RECAP_ONLY, Entry
from engine.games.werewolf import GAME
from engine.games.werewolf.pieces import Choose, Dealt, Done, Role, Vote
from tests.engine.tables import arrange, deal, time_out

LETTERS = {role.name[0]: role for role in list(Role)[:6]}


def village(cards, version=GAME.version, **options):
    """The first night, with a letter for each seat's role: "WSVVV" seats the wolf first."""
    offices = {"assassin": "A" in cards, "duke": "D" in cards, "contessa": "C" in cards}
    match = deal(GAME, len(cards), wolves=cards.count("W"), **offices, **options)
    roles = [LETTERS[letter] for letter in cards]
    match.history[0] = Entry(Dealt(tuple(roles)), RECAP_ONLY)
    return arrange(match, roles=roles, version=version)


def night(match, choices=()):
    """These seats choose these targets, and everyone is done."""
    for seat, target in dict(choices).items():
        match.play(seat, Choose(target))
    for seat in list(filter(match.prompt, match.seats)):
        match.play(seat, Done())
    return match


def vote(match, target, voters, at=0):
    for voter in voters:
        match.play(voter, Vote(target), at)


def day(match, target=None):
    """Everyone else votes for this choice, and the day closes."""
    vote(match, target, match.state.others(target))
    time_out(match)
    return match


def dead(match):
    return [death.seat for death in match.state.deaths]
