"""The cards, as `deck.csv` lays them out."""

from csv import DictReader
from enum import StrEnum, auto
from importlib.resources import files

from msgspec import Struct, convert
from msgspec.structs import replace

from engine.cards import Face, playing_face

_DIE_FACES = "⚀⚁⚂⚃⚄⚅"


class Kind(StrEnum):
    """The kinds of word that every card carries, for charades and improv."""

    PLACE = auto()
    OBJECT = auto()
    OCCUPATION = auto()
    RELATIONSHIP = auto()
    ADJECTIVE = auto()
    EMOTION = auto()


class Card(Struct, frozen=True):
    number: int
    """Its place in the deck, which is also its playing card in `engine.cards`."""
    low: int
    high: int
    letters: str
    die: int
    legacy: str
    uno: str
    words: dict[Kind, str]

    @property
    def pips(self) -> int:
        return self.low + self.high

    @property
    def tile(self) -> str:
        """Its letters and domino, in words."""
        return f"{self.letters} {self.low}-{self.high}"

    @property
    def face(self) -> Face:
        plain = playing_face(self.number)
        label = f"{plain.label} {self.tile} {_DIE_FACES[self.die - 1]}"
        domino = self.low, self.high
        return replace(plain, label=label, domino=domino, letters=self.letters, die=self.die)


def _load() -> tuple[Card, ...]:
    rows = DictReader((files(__package__) / "deck.csv").read_text(encoding="utf-8").splitlines())
    cards = [{**row, "words": {kind: row[kind] for kind in Kind}} for row in rows]
    return convert(cards, tuple[Card, ...], strict=False)


DECK = _load()
