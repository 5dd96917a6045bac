"""The board and panel of Four Letters."""

from collections.abc import Iterable
from typing import Any

from engine.cards import Face
from engine.games.fourletters import pieces as p
from engine.games.fourletters.narration import FourLettersNarrator, quoted
from engine.games.fourletters.pieces import HAND_SIZE, STRIKES_TO_GO_OUT
from engine.games.fourletters.spelling import letters_of
from engine.highwire.deck import DECK
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Control, Field, Form, Screen, Tone
from engine.text import counted


class FourLettersScreens(FourLettersNarrator, Screens[p.Options, p.View]):
    primer = (
        "Each card has two letters and a domino. Take turns picking until you hold five.",
        "Then everyone secretly spells one four-letter word from their ten letters.",
        "You score all the pips on each card that gave a letter, so spread the word out.",
        "A word that is not in the dictionary, or no word, is a strike. Three and you are out.",
        "The clock gets shorter every round. Most points at the end wins.",
    )

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🔤 Four Letters · Final scores", [_standings(scene)])
        if view.offer:
            blocks = [_players(scene), *_draft(scene)]
            return Screen(_title(view), blocks, [_picks(view)], recent=2)
        ask = "**Spell a four-letter word** from your own letters."
        controls = [Buttons([_word_form("Your four-letter word")])]
        return Screen(_title(view), [_players(scene), ask], controls, recent=1)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, hand = scene.view, scene.view.hands[scene.seat]
        if scene.outcome:
            return self.board(scene)
        if view.strikes[scene.seat] == STRIKES_TO_GO_OUT:
            note = "Three strikes: you are out, but your points still count."
            return Screen(_title(view), [note, _players(scene)], recent=2)
        held: list[Block] = [_cards("Your cards", hand)] if hand else []
        if view.offer:
            picks = [_picks(view)] if scene.prompt else []
            return Screen(_title(view), [_players(scene), *held, *_draft(scene)], picks, recent=2)
        question, controls = _spelling(scene)
        return Screen(_title(view), [_players(scene), *held, question], controls, recent=1)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        return DECK[int(value)].tile


def _title(view: p.View) -> str:
    return f"🔤 Four Letters · Round {view.round} of {view.rounds}"


def _cards(caption: str, numbers: Iterable[int]) -> Cards:
    """Only the letters and the domino matter in this game, so nothing else is shown."""
    cards = [DECK[number] for number in numbers]
    return Cards(caption, [Face(c.tile, domino=(c.low, c.high), letters=c.letters) for c in cards])


def _spaced(hand: Iterable[int]) -> str:
    return " ".join(letters_of(hand).upper())


def _score(seat: Seat, view: p.View) -> str:
    return f"{counted(view.scores[seat], 'point')} {'❌' * view.strikes[seat]}".rstrip()


def _players(scene: Scene[p.View]) -> str:
    view, lines = scene.view, []
    for seat, hand in enumerate(view.hands):
        mark = "" if view.offer else "✅" if seat in view.answered else "✏️"
        if view.strikes[seat] == STRIKES_TO_GO_OUT:
            mark = "💤"
        tiles = "" if seat == scene.viewer else " · ".join(DECK[card].tile for card in hand)
        score = _score(seat, view)
        lines.append(player_line(scene, seat, score, turn=view.turn, mark=mark, note=tiles))
    return "\n".join(lines)


def _standings(scene: Scene[p.View]) -> str:
    scores = scene.view.scores
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return "\n".join(player_line(scene, seat, _score(seat, scene.view)) for seat in ranked)


def _draft(scene: Scene[p.View]) -> list[Block]:
    view = scene.view
    which = f"card {len(view.hands[view.turn]) + 1} of {HAND_SIZE}"
    who = "**Your turn.** Take" if scene.prompt else f"{scene.name(view.turn)} is taking"
    return [_cards("On offer", view.offer), f"{who} {which}."]


def _picks(view: p.View) -> Buttons:
    return Buttons([Choice(DECK[card].tile, p.Take(card), Tone.MAIN) for card in view.offer])


def _word_form(question: str) -> Form:
    return Form(
        "Spell a word", p.Spell(), [Field("word", question, hint="Four letters")], Tone.MAIN
    )


def _spelling(scene: Scene[p.View]) -> tuple[str, list[Control]]:
    entry, letters = scene.view.entry, _spaced(scene.view.hands[scene.seat])
    if entry is not None:
        answer = f"Your word is {quoted(entry)}" if entry else "You have passed"
        return f"🔒 {answer}. Waiting for the others.", []
    # A form covers a phone's screen, so its question repeats the letters.
    choices = _word_form(f"Four of {letters}"), Choice("Pass (a strike)", p.Pass(), Tone.DANGER)
    question = f"**Spell a four-letter word** from\n### {letters}"
    return f"{question}\n-# Each card that you use scores its pips.", [Buttons(choices)]
