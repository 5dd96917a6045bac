"""Where the words come from."""

from functools import cache
from importlib.resources import files

from engine.chance import Chance
from engine.games.charades.pieces import Kind, Options, Word
from engine.highwire import deck
from engine.inputs import Setup
from engine.mechanics.word_list import freshest, lines_of, our_words
from engine.words import ENGLISH


@cache
def kinds(language: str = ENGLISH) -> dict[str, Kind]:
    """Every word of ours, with its kind."""
    if language != ENGLISH:
        return dict.fromkeys(our_words(language), Kind.EVERYDAY) | _listed(language)
    harder = dict.fromkeys(lines_of(files(__package__) / "harder.txt"), Kind.HARDER)
    highwire = {
        word.lower().removeprefix("the "): Kind(kind)
        for card in deck.DECK
        for kind, word in card.words.items()
    }
    return harder | dict.fromkeys(our_words(), Kind.EVERYDAY) | highwire


def _listed(language: str) -> dict[str, Kind]:
    """The Highwire deck is English, so other lists have its kinds as headings, such as [place]."""
    words, kind = {}, Kind.EVERYDAY
    for line in lines_of(files(__package__) / "lists" / f"{language}.txt"):
        if line.startswith("["):
            kind = Kind(line.strip("[]"))
        else:
            words[line] = kind
    return words


def draw(setup: Setup[Options], count: int, chance: Chance) -> list[Word]:
    """A kind that is too small for the game is followed by mixed words."""
    if setup.words:
        pasted = freshest(setup.words, setup.used_words, count, chance)
        return [Word(text, Kind.PASTED) for text in pasted]
    ours, wanted = kinds(setup.language), setup.options.words
    chosen = [text for text, kind in ours.items() if kind == wanted]
    mixed = [text for text, kind in ours.items() if kind not in (wanted, Kind.HARDER)]
    drawn = freshest(chosen, setup.used_words, count, chance)
    drawn += freshest(mixed, setup.used_words, count - len(drawn), chance)
    return [Word(text, ours[text]) for text in drawn]
