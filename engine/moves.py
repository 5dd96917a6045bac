"""What a player can do, and how the rules ask for it."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, TypeAlias, TypeVar

from msgspec import Struct

from engine.chance import Chance

Seat: TypeAlias = int


class Refusal(Exception):
    """A sentence for the player: why not, and what to do instead. Nothing has changed."""


class Action(Struct, frozen=True, tag=str.lower, omit_defaults=True, gc=False):
    """Anything a control can carry. Its class name is its tag in saved games and custom ids."""


class Move(Action, frozen=True):
    """An action that the rules judge."""

    speech: ClassVar[bool] = False
    """It is talk, so a computer that minds a person's seat never makes it."""
    remarks: ClassVar[tuple[str, ...]] = ()
    """Fields that no control fills, in which a computer explains itself for the recap."""


M = TypeVar("M", bound=Move)


class Need(Enum):
    REQUIRED = auto()
    """The table waits. The player is pinged, and loses the seat by missing two running."""
    AWAITED = auto()
    """The table waits, but silence is a fair answer, as in a reaction window."""
    OPTIONAL = auto()
    """Nobody waits."""


class Unlisted(Struct, frozen=True):
    """Moves of one kind that are too many to list. `Rules.objection` judges each answer."""

    kind: type[Move]
    count: int
    sample: Callable[[Chance], Move]
    """Draws evenly from the `count` legal moves. A prompt must pickle, so this is a module's
    function or a `partial` of one, and never a lambda."""
    choices: Mapping[str, Sequence[Any]] = {}
    """The values that a field, or each item of a tuple field, may take."""


class Prompt(Struct, frozen=True, gc=False):
    """Everything one seat may do now: the one statement of what is legal."""

    moves: Sequence[Move]
    need: Need = Need.REQUIRED
    unlisted: tuple[Unlisted, ...] = ()
    secret: bool = False
    """Nothing public may say whether this seat has answered."""
    pause: tuple[float, float] = (1.5, 3.5)
    """How many seconds a computer player waits. It must not depend on a secret."""
    aimed: bool = False
    """As everyone can see, what is being answered is aimed at this seat."""
    allow: Move | None = None
    """In a reaction window, the move that lets things go ahead."""
    reoffered: Move | None = None
    """A choice that this seat made in secret, which lapsed. No standing order overrides it."""
    typed: bool = False
    """A line in the player's DM is a move, which `Screens.typed` reads."""
    incidental: tuple[Move, ...] = ()
    """Moves that do not stop another from being forced: a side move that may be passed up, or
    one that comes to the same thing."""
    also_legal: Sequence[Move] = ()
    """Moves that nobody needs, so no screen offers them, but that a slash command may make."""

    @property
    def only_move(self) -> Move | None:
        """The move that the table is waiting for, where there is nothing to choose."""
        moves = [move for move in self.moves if move not in self.incidental]
        forced = len(moves) == 1 and not self.unlisted and self.need is not Need.OPTIONAL
        return moves[0] if forced else None

    def of(self, kind: type[M]) -> list[M]:
        return [move for move in self.moves if isinstance(move, kind)]

    def unlisted_of(self, kind: type[Move]) -> Unlisted | None:
        return next((family for family in self.unlisted if family.kind is kind), None)
