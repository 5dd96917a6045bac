"""The slash commands under `/hangman`."""

from typing import Any

from engine.asks import Asking, OneOf, Text
from engine.games.hangman.letters import letter_typed
from engine.games.hangman.pieces import ALPHABET, Letter, SetWord, Try
from engine.verbs import verb
from engine.words import N_


class OneLetter(OneOf):
    """Read as in the DM, so that É is E, and Ñ is N only where it is no letter of its own."""

    def read(self, typed: str, asking: Asking) -> Any:
        letter = letter_typed(typed, asking.scene.view.language)
        return letter if len(letter) == 1 else super().read(typed, asking)


VERBS = {
    "letter": verb(
        N_("Name a letter"), Letter, letter=OneLetter(N_("Which letter"), among=tuple(ALPHABET))
    ),
    "word": verb(N_("Try the whole word"), Try, word=Text(N_("What you think it is"))),
    "set": verb(N_("Set the word, in secret"), SetWord, word=Text(N_("A word for the others"))),
}
