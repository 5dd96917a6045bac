"""Why a word is refused in Hangman. None of these costs a miss."""

from engine.games.hangman import pieces as p
from engine.games.hangman.words import could_be
from engine.mechanics.dictionary import is_word
from engine.mechanics.typed import folded, words_in
from engine.words import _, ngettext


def to_setting(typed: str, view: p.View) -> str | None:
    word = folded(typed)
    if len(words_in(typed)) != 1 or not p.SHORTEST_SET <= len(word) <= p.LONGEST_SET:
        return _(
            "Set one word, of {least} to {most} letters.", least=p.SHORTEST_SET, most=p.LONGEST_SET
        )
    if not is_word(word):
        return _("That is not in the dictionary. Check the spelling, or set another word.")
    if word in view.used:
        return _("This game has had that word. Set another.")
    return None


def to_trying(typed: str, view: p.View) -> str | None:
    guess, length = folded(typed), len(view.shown.replace(" ", ""))
    if guess in view.tried:
        return _("That word has been tried. Have another go.")
    if could_be(guess, view.shown, view.named):
        return None
    if len(guess) != length:
        return ngettext(
            "That has {count} letter, and the word has {length}. Have another go.",
            "That has {count} letters, and the word has {length}. Have another go.",
            len(guess),
            length=length,
        )
    return _("That does not fit the letters named so far. Have another go.")
