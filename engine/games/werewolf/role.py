"""What a role can do. Each file in `roles/` overrides the parts that its card speaks of."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.events import Circle, Event
from engine.games.werewolf.pieces import Ending, Note, Power, Role
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Tactics
from engine.games.werewolf.tonight import Attack, Night
from engine.moves import Seat
from engine.scene import Names
from engine.step import Step


@dataclass(frozen=True)
class Deed:
    """What a power used by day leads to."""

    kills: Note | None = None
    """It names the victim first among its others."""
    ends_day: bool = False


class RoleRules(Tactics):
    def arrive(self, game: Village, seat: Seat, step: Step) -> None:
        """The seat has been dealt this role, or has just taken it."""

    # What it may choose at night

    def wakes(self, game: Village, seat: Seat) -> bool:
        """Whether it is asked its question tonight."""
        return bool(self.question) and not (game.quiet and self.sleeps_when_quiet)

    def acts_as(self, game: Village, seat: Seat) -> Role:
        """The role whose question it is asked."""
        return self.role if self.wakes(game, seat) else Role.VILLAGER

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return game.others(seat)

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        """What it may choose besides."""
        return []

    def wake_late(self, game: Village, seat: Seat, step: Step) -> None:
        """Its late step begins."""

    def late_powers(self, game: Village, seat: Seat) -> list[Power]:
        return []

    def offer(self, key: str, targets: Iterable[Seat] | None = None) -> list[Power]:
        """A power that needs no target, or one that has some left."""
        seats = tuple(targets or ())
        return [Power(self.role, key, seats)] if seats or targets is None else []

    # The stages of the night, in order. `target` is its answer to its own question.

    def bind(self, night: Night, seat: Seat, target: Seat | None) -> None:
        pass

    def blocks(self, game: Village, seat: Seat) -> Seat | None:
        return None

    def visits(self, game: Village, seat: Seat, target: Seat | None) -> list[Seat | None]:
        return [target, *game.uses.get(seat, {}).values()]

    def protect(self, night: Night, seat: Seat, target: Seat | None) -> None:
        pass

    def attack(self, night: Night, seat: Seat, target: Seat | None) -> None:
        pass

    def withstands(self, night: Night, seat: Seat, attack: Attack) -> bool:
        """Whether it lives through an attack that no shield has stopped. No block affects this."""
        return False

    def converts(self, night: Night, seat: Seat, attack: Attack) -> bool:
        """Whether it makes something other than a death of an attack on someone."""
        return False

    def steps_in(self, night: Night, seat: Seat, target: Seat | None, attack: Attack) -> bool:
        """Whether it dies in the victim's place."""
        return False

    def killed_by(self, night: Night, seat: Seat, attack: Attack) -> None:
        pass

    def after_attacks(self, night: Night, seat: Seat, target: Seat | None) -> None:
        pass

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        pass

    # The aftermath of a death, by night or day

    def die(self, game: Village, seat: Seat, step: Step) -> None:
        pass

    def deaths_that_follow(self, game: Village) -> list[Note]:
        """A note about each living player who must now die. Asked once of each role dealt."""
        return []

    def becomes(self, game: Village, seat: Seat) -> Role | None:
        return None

    # Day

    def day_powers(self, game: Village, seat: Seat) -> list[Power]:
        return []

    def use(self, game: Village, seat: Seat, target: Seat | None, step: Step) -> Deed:
        """Use its power by day."""
        raise NotImplementedError

    def spares(self, game: Village, seat: Seat, accused: Seat) -> bool:
        """Whether this seat, alive or dead, saves the accused from the vote."""
        return False

    # Whispers and winning

    def circle(self, game: Village, seat: Seat) -> Circle | None:
        """A circle that this role gives a living seat. Asked once of each role dealt."""
        return None

    def ending(self, game: Village) -> Ending | None:
        """An end of the game that this role brings about. Asked once of each role dealt."""
        return None

    def also_wins(self, game: Village, seat: Seat) -> bool:
        return False

    def recall(self, event: Event, who: Names) -> str | None:
        """The recap's words for a kind of event that only this role tells."""
        return None
