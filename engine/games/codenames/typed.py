"""What a line in the DM means: a clue, a word to point at, "yes" or "pass"."""

import re
from itertools import chain

from engine.games.codenames import pieces as p
from engine.mechanics.typed import folded, is_guess_of
from engine.moves import Move, Refusal, Seat
from engine.text import literal, shortened
from engine.words import N_, NP_, _

_WORD_AND_NUMBER = re.compile(r"(.+?)[\s,:;–—-]+(?:for\s+)?\(?(\w+|∞)\W*", re.DOTALL)
# Translators: ten words that people may type, with one space between each.
_NUMBERS = N_("zero one two three four five six seven eight nine")
_ANY, _UNLIMITED = NP_("any number of words", "any"), NP_("typed as a clue's number", "unlimited")
_YES, _PASS = NP_("typed to confirm a guess", "yes"), NP_("typed to stop guessing", "pass")


def read(line: str, view: p.View, seat: Seat) -> Move:
    return _guess(line, view, seat) if view.clue else _clue(line)


def _typed_as(word: str) -> tuple[str, str]:
    """In English, and in the reader's language."""
    return folded(word), folded(_(word))


def _clue(line: str) -> Move:
    spelt = (enumerate(words.split()) for words in (_NUMBERS, _(_NUMBERS)))
    numbers = {folded(word): number for number, word in chain(*spelt)}
    numbers |= dict.fromkeys([*_typed_as(_ANY), *_typed_as(_UNLIMITED), ""], p.ANY)
    if found := _WORD_AND_NUMBER.fullmatch(line.strip()):
        word, number = found[1], folded(found[2])
        if number.isdecimal() or number in numbers:
            return p.Clue(word, int(number) if number.isdecimal() else numbers[number])
    raise Refusal(_("Type one word and a number, such as “ocean 2”."))


def _guess(line: str, view: p.View, seat: Seat) -> Move:
    typed, pointed = folded(line), view.pointing.get(seat)
    exact = [place for place, word in enumerate(view.words) if folded(word) == typed]
    alike = (at for at, word in enumerate(view.words) if is_guess_of(word, line, view.language))
    for place in exact or alike:
        return p.Guess(place) if place == pointed else p.Point(place)
    if typed in _typed_as(_YES) and pointed is not None:
        return p.Guess(pointed)
    if typed in _typed_as(_PASS):
        return p.Pass()
    raise Refusal(
        _(
            "“{typed}” is not in the grid. Type a word to point at it, and “yes” to confirm it.",
            typed=literal(shortened(line, 40)),
        )
    )
