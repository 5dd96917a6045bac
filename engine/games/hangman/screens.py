"""Hangman's board and panel."""

from typing import Any

from engine.cards import Emblem, Face, Ink
from engine.games.hangman import pieces as p
from engine.games.hangman.letters import letter_typed, letters_of
from engine.games.hangman.narration import HangmanNarrator, bold
from engine.games.hangman.pieces import BLANK, WORD_BONUS
from engine.games.hangman.words import unused_letters
from engine.moves import Move
from engine.points import ranking
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Control, Field, Form, Screen, Select, Tone
from engine.words import N_, _, ngettext

VOWELS = "aeiouäöü"
STROKES = 10
"""In the finished picture. With fewer misses to spare, the first are already drawn."""


class HangmanScreens(HangmanNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("There is a hidden word, with a blank for each letter."),
        N_("On your turn, name a letter. You score 1 for each blank that it fills, and go again."),
        N_("Or try the whole word, for 3 points and 1 more for each blank left."),
        N_("A wrong letter or word is a miss for everyone. Too many, and the word is lost."),
        N_("Most points after the last word wins."),
    )

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen(
                "✏️ " + _("Hangman · The end"), [_gallows(view), ranking(scene, view.scores)]
            )
        return Screen(_title(view), [*_table(scene), _question(scene)], recent=1)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        secret = "🤫 " + _("Your word is {word}.", word=bold(view.word)) if view.word else ""
        blocks = [secret, *_table(scene), _question(scene)]
        return Screen(_title(view), blocks, _controls(view) if scene.prompt else [], recent=1)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        return str(value).upper()

    def typed(self, line: str, scene: Scene[p.View]) -> Move:
        if not scene.view.shown:
            return p.SetWord(line)
        letter = letter_typed(line, scene.view.language)
        return p.Letter(letter) if len(letter) <= 1 else p.Try(line)


def _title(view: p.View) -> str:
    return "✏️ " + _("Hangman · Word {number}/{words}", number=view.number, words=view.words)


def _table(scene: Scene[p.View]) -> list[Block]:
    view = scene.view
    players = "\n".join(
        player_line(scene, seat, f"⭐ {score}", turn=view.turn, mark="🤫" * (seat == view.setter))
        for seat, score in enumerate(view.scores)
    )
    if not view.shown:
        return [players]
    found = letters_of(view.shown, view.language)
    wrong = [letter.upper() for letter in sorted(view.named) if letter not in found]
    wrong += map(bold, view.tried)
    misses = "\n-# " + _("Missed: {misses}", misses=" ".join(wrong)) if wrong else ""
    return [_gallows(view), f"### `{_spaced(view.shown)}`{misses}", players]


def _spaced(shown: str) -> str:
    return " ".join(shown.upper())


def _gallows(view: p.View) -> Cards:
    left = view.misses_left
    label = ngettext("{count} miss left", "{count} misses left", left)
    title = ngettext("{count} left", "{count} left", left)
    ink = Ink.RED if left <= 1 else Ink.BLUE
    face = Face(label, ink, Emblem[f"GALLOWS_{STROKES - left}"], title)
    return Cards(_("Gallows"), [face], captioned=False)


def _question(scene: Scene[p.View]) -> str:
    view, name = scene.view, scene.name(scene.view.turn)
    if not view.shown:
        if scene.prompt:
            return _("**Set a word** for the others. You score if they cannot find it.")
        return _("{name} is setting a word.", name=name)
    if scene.prompt:
        return _("**Your turn.** Pick a letter, or type it in my DM.")
    return _("{name} is picking a letter.", name=name)


def _controls(view: p.View) -> list[Control]:
    if not view.shown:
        hint = _("{least} to {most} letters", least=p.SHORTEST_SET, most=p.LONGEST_SET)
        field = Field("word", _("Your secret word"), hint=hint)
        return [Buttons([Form(_("Set the word"), p.SetWord(), [field], Tone.MAIN)])]
    unused = unused_letters(view.named, view.language)
    vowels = [Choice(v.upper(), p.Letter(v), Tone.MAIN) for v in unused if v in VOWELS]
    consonants = [Choice(c.upper(), p.Letter(c)) for c in unused if c not in VOWELS]
    # A form covers a phone's screen, so it repeats the blanks.
    field = Field("word", _("The whole word"), hint=_spaced(view.shown))
    label = _("Try the word (+{points})", points=WORD_BONUS + view.shown.count(BLANK))
    guess = Form(label, p.Try(), [field], Tone.GOOD)
    return [Select(_("Pick a consonant"), consonants), Buttons([*vowels, guess])]
