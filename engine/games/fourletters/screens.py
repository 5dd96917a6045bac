"""The board and panel of Four Letters."""

from collections.abc import Iterable
from typing import Any

from engine.cards import Emblem, Face, Ink
from engine.games.fourletters import pieces as p
from engine.games.fourletters.narration import YOU_ARE_OUT, FourLettersNarrator, named, quoted
from engine.games.fourletters.pieces import HAND_SIZE, STRIKES_TO_GO_OUT
from engine.games.fourletters.spelling import letters_of
from engine.highwire.deck import DECK
from engine.icons import Icon, Shape, pictured
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Buttons, Cards, Choice, Control, Field, Form, Screen, Tone
from engine.words import N_, _

POINTS = Icon(Emblem.STAR, Ink.YELLOW, shape=Shape.DISC)


class FourLettersScreens(FourLettersNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Each card has two letters and a domino. Take turns picking until you hold five."),
        N_("Then everyone secretly spells one four-letter word from their ten letters."),
        N_("You score the pips on each card that gave a letter: TA (5) is worth five."),
        N_("A word that is not in the dictionary, or no word, is a strike. Three and you are out."),
        N_("The clock gets shorter every round. Most points at the end wins."),
    )
    icons = (POINTS,)

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🔤 " + _("Four Letters · The end"), [_standings(scene)])
        if view.offer:
            offer = _cards(_("On offer"), view.offer)
            return Screen(
                _title(view), [_players(scene), offer, _picking(scene)], [_picks(view)], 1
            )
        ask = _("**Spell a four-letter word** from your own letters.")
        controls = [Buttons([_word_form(_("Your four-letter word"))])]
        return Screen(_title(view), [_players(scene), ask], controls, recent=1)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, hand = scene.view, scene.view.hands[scene.seat]
        if scene.outcome:
            return self.board(scene)
        if view.strikes[scene.seat] == STRIKES_TO_GO_OUT:
            return Screen(_title(view), [_players(scene), _(YOU_ARE_OUT)], recent=0)
        table = [_cards(_("Your cards"), hand) if hand else "", _players(scene)]
        if view.offer:
            picks = _picks(view, enabled=bool(scene.prompt))
            return Screen(_title(view), [*table, _picking(scene)], [picks], _news(view))
        question, controls = _spelling(scene)
        return Screen(_title(view), [*table, question], controls, recent=0)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        return DECK[int(value)].tile


def _title(view: p.View) -> str:
    return "🔤 " + _(
        "Four Letters · Round {number}/{rounds}", number=view.round, rounds=view.rounds
    )


def _news(view: p.View) -> int:
    """Before a round's first pick, the news is the last round, which had a message of its own."""
    return int(any(view.hands))


def _cards(caption: str, numbers: Iterable[int]) -> Cards:
    """Only the letters and the domino matter in this game, so nothing else is shown."""
    cards = [DECK[number] for number in numbers]
    faces = [Face(named(c.number), domino=(c.low, c.high), letters=c.letters) for c in cards]
    return Cards(caption, faces, captioned=False)


def _score(seat: Seat, view: p.View) -> str:
    return f"{pictured([POINTS], '⭐')} {view.scores[seat]} {'❌' * view.strikes[seat]}".rstrip()


def _players(scene: Scene[p.View]) -> str:
    view, lines = scene.view, []
    for seat, hand in enumerate(view.hands):
        mark = "" if view.offer else "✅" if seat in view.answered else "✏️"
        if view.strikes[seat] == STRIKES_TO_GO_OUT:
            mark = "💤"
        letters = "" if seat == scene.viewer else " ".join(DECK[card].letters for card in hand)
        facts = f"{_score(seat, view)} {letters and f'`{letters}`'}".rstrip()
        lines.append(player_line(scene, seat, facts, turn=view.turn, mark=mark))
    return "\n".join(lines)


def _standings(scene: Scene[p.View]) -> str:
    scores = scene.view.scores
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return "\n".join(player_line(scene, seat, _score(seat, scene.view)) for seat in ranked)


def _picking(scene: Scene[p.View]) -> str:
    view = scene.view
    which = {"number": len(view.hands[view.turn]) + 1, "total": HAND_SIZE}
    if scene.prompt:
        return _("**Your turn.** Take card {number} of {total}.", **which)
    return _("{name} is taking card {number} of {total}.", name=scene.name(view.turn), **which)


def _picks(view: p.View, enabled: bool = True) -> Buttons:
    tone = Tone.MAIN if enabled else Tone.PLAIN
    return Buttons([Choice(named(c), p.Take(c), tone, enabled=enabled) for c in view.offer])


def _word_form(question: str) -> Form:
    fields = [Field("word", question, hint=_("Four letters"))]
    return Form(_("Spell a word"), p.Spell(), fields, Tone.MAIN)


def _spelling(scene: Scene[p.View]) -> tuple[str, list[Control]]:
    entry, hand = scene.view.entry, scene.view.hands[scene.seat]
    if entry is not None:
        answer = _("Your word is {word}.", word=quoted(entry)) if entry else _("You have passed.")
        return f"🔒 {answer}\n-# " + _("Waiting for the others."), []
    # A form covers a phone's screen, so its question repeats the letters.
    form = _word_form(_("Four of {letters}", letters=" ".join(letters_of(hand).upper())))
    question = (
        _("**Spell a four-letter word.**") + "\n-# " + _("Each card that you use scores its pips.")
    )
    return question, [Buttons([form, Choice(_("Pass (a strike)"), p.Pass(), Tone.DANGER)])]
