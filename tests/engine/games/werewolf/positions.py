from unittest.mock import patch

from engine.chance import Chance
from engine.events import RECAP_ONLY, Entry
from engine.games.werewolf import GAME
from engine.games.werewolf.keys import write_roles
from engine.games.werewolf.pieces import Choose, Dealt, Done, Phase, Role, Vote
from engine.icons import resolved
from engine.moves import Move
from engine.scene import Names
from tests.engine.tables import NAMES, arrange, deal, time_out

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


def table(cards, seed="seed", **options):
    """The first night, with these roles in this order: "werewolf seer hunter villager*4"."""
    roles = []
    for card in cards.split():
        key, _, count = card.partition("*")
        roles += [Role(key)] * int(count or 1)
    options = {"roles": "custom", "custom": write_roles(roles), **options}
    with patch.object(Chance, "shuffled", lambda self, cards: list(roles)):
        return deal(GAME, len(roles), seed, **options)


def sleep(match, choices=(), late=()):
    """A whole night. A seat's choice is a target, or a list of targets and further moves."""
    for seat, moves in dict(choices).items():
        for move in moves if isinstance(moves, list) else [moves]:
            match.play(seat, move if isinstance(move, Move) else Choose(move))
    time_out(match)
    if match.state.phase is Phase.LATE:
        for seat, move in late:
            match.play(seat, move)
        time_out(match)
    return match


def learnt(match, seat):
    """All that this player has been told in private, in the words they read."""
    who = Names(NAMES, seat, "")
    events = (e.event for e in match.history if e.audience == (seat,))
    words = filter(None, (GAME.screens.tell_player(event, who) for event in events))
    return resolved("\n".join(words)).replace("*", "")
