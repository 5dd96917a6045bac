"""What Codenames' teams and jobs are called, and how each owner is marked."""

from engine.cards import Emblem, Ink
from engine.games.codenames import pieces as p
from engine.games.codenames.pieces import Owner
from engine.icons import Icon, pictured
from engine.mechanics.teams import Position
from engine.moves import Seat
from engine.words import N_, NP_, pgettext

TEAMS = {Owner.RED: NP_("a team", "Red"), Owner.BLUE: NP_("a team", "Blue")}
SPYMASTERS = {Owner.RED: N_("Red spymaster"), Owner.BLUE: N_("Blue spymaster")}
GUESSERS = {Owner.RED: N_("Red guessers"), Owner.BLUE: N_("Blue guessers")}
# Each has a shape of its own, so that nothing depends on colour.
ICONS = {
    Owner.RED: Icon(Emblem.TRIANGLE, Ink.RED),
    Owner.BLUE: Icon(Emblem.CIRCLE, Ink.BLUE),
    Owner.BYSTANDER: Icon(Emblem.SQUARE, Ink.YELLOW),
    Owner.ASSASSIN: Icon(Emblem.SKULL, Ink.BLACK),
}
EMOJI = {Owner.RED: "🔺", Owner.BLUE: "🔵", Owner.BYSTANDER: "🟨", Owner.ASSASSIN: "💀"}


def position(seat: Seat, players: int) -> Position:
    team = p.team_of(seat, players)
    if p.is_spymaster(seat, players):
        return Position(f"{team.value}-spymaster", TEAMS[team], SPYMASTERS[team])
    return Position(f"{team.value}-guesser", TEAMS[team], GUESSERS[team])


def mark(owner: Owner) -> str:
    return pictured([ICONS[owner]], EMOJI[owner])


def number_word(number: int) -> str:
    return pgettext("any number of words", "any") if number == p.ANY else str(number)
