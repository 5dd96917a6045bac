"""A family of plain strategies for one game, and how a player does among `smart` ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from types import SimpleNamespace

from engine.chance import Chance
from engine.computer import Level
from engine.game import AnyGame
from engine.inputs import Setup
from engine.match import Match
from engine.selfplay import play_out


@dataclass(frozen=True)
class Family:
    game: AnyGame
    players: int
    play: Callable
    """A computer player that is first given its habits, as attributes."""
    habits: Mapping[str, Sequence]
    """The values that each habit may take. The first is used where a start does not say."""
    starts: Sequence[Mapping] = ()
    """Strategies that people are known to try, which the search always measures."""
    search_games: int = 6000
    fresh_games: int = 2000
    teams: bool = False
    """The challenger plays a whole side of two, and not one seat."""
    options: Mapping = field(default_factory=dict)
    allied: bool = False
    """The challenger is the one person at the table, and wins with whichever side they are dealt.
    Sides may be uneven, so the fair share is what `smart` wins in that seat."""

    @property
    def smart(self):
        return self.game.computers[Level.SMART]

    @property
    def fair_share(self):
        return 1 / (2 if self.teams else self.players)

    def complete(self, habits):
        return {name: values[0] for name, values in self.habits.items()} | dict(habits)

    def player(self, habits):
        return partial(self.play, SimpleNamespace(**self.complete(habits)))

    def share(self, challenger, deals, number):
        """Its share of one game's win. It sits one seat further on in each game."""
        seed, seat = f"{deals}/{number}", number % self.players
        match = Match.deal(self.game, Setup(seed, self.players, self.game.options(**self.options)))
        side = match.state.side if self.teams else int
        smart = partial(beside_a_person, self.smart, seat) if self.allied else self.smart
        players = [challenger if side(s) == side(seat) else smart for s in match.seats]
        winners = play_out(match, players, Chance(f"players/{seed}")).outcome.winners
        if self.allied:
            return float(seat in winners)
        if not winners:
            return self.fair_share
        return (seat in winners) / len({side(winner) for winner in winners})

    def wins(self, challenger, deals, games):
        return sum(self.share(challenger, deals, number) for number in range(games))


def beside_a_person(computer, person, seen, chance):
    """Computers wait for people and heed them, which a person can turn to account."""
    return computer(replace(seen, people=(person,)), chance)
