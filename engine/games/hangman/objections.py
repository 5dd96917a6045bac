"""Why a word is refused in Hangman. None of these costs a miss."""

from engine.games.hangman import pieces as p
from engine.games.hangman.letters import spelt
from engine.games.hangman.words import could_be
from engine.mechanics.dictionary import is_slur, is_word
from engine.mechanics.typed import folded, words_in
from engine.words import ENGLISH, _, ngettext


def to_setting(typed: str, view: p.View) -> str | None:
    word = folded(typed)
    if len(words_in(typed)) != 1 or not p.SHORTEST_SET <= len(word) <= p.LONGEST_SET:
        return _(
            "Set one word, of {least} to {most} letters.", least=p.SHORTEST_SET, most=p.LONGEST_SET
        )
    if view.language == ENGLISH and not is_word(word):
        return _("That is not in the dictionary. Check the spelling, or set another word.")
    if not (word.isascii() and word.isalpha()):
        return _("Use only the letters A to Z, with or without accents.")
    if view.language != ENGLISH and is_slur(spelt(typed, view.language)):
        return _("I cannot show that word. Set another.")
    if word in map(folded, view.used):
        return _("This game has had that word. Set another.")
    return None


def to_trying(typed: str, view: p.View) -> str | None:
    guess, length = folded(typed), len(view.shown.replace(" ", ""))
    if guess in map(folded, view.tried):
        return _("That word has been tried. Have another go.")
    if could_be(guess, view.shown, view.named, view.language):
        return None
    if len(guess) != length:
        return ngettext(
            "That has {count} letter, and the word has {length}. Have another go.",
            "That has {count} letters, and the word has {length}. Have another go.",
            len(guess),
            length=length,
        )
    return _("That does not fit the letters named so far. Have another go.")
