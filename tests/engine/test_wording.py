"""Every word that a game shows comes through the catalogue, and fits in a longer language."""

import re

import pytest

from bot.conformance.limits import LONG_NAMES, assert_fits
from bot.conformance.suite import choices_of, pages, random_inputs, setups, start, viewers
from engine.chance import Chance
from engine.games import catalogue
from engine.games.charades.word_lists import kinds
from engine.games.kingassassin.cast import CHOICES
from engine.games.werewolf.words import BRIEF_NAME
from engine.highwire.deck import DECK
from engine.icons import keys_in
from engine.inputs import Played
from engine.mechanics.clues import SAMPLE_CLUES
from engine.mechanics.word_list import our_words
from engine.moves import Refusal
from engine.options import house_rules
from engine.scene import Names
from engine.screen import Cards, Checklist, Form, Select
from engine.text import shortened
from engine.words import _, document, in_language
from tests.pseudo import pseudo_language, unmarked

GAMES = [pytest.param(g, id=key) for key, g in catalogue().items()]
LOOKS = 12
NAMES = [*LONG_NAMES, *(shortened(name, BRIEF_NAME) for name in LONG_NAMES)]
HIGHWIRE_LETTERS = rf"\b({'|'.join(card.letters for card in DECK)})\b"
DEALT_WORDS = "|".join(sorted([*our_words(), *SAMPLE_CLUES], key=len, reverse=True)).upper()
ACTED_WORDS = "|".join(sorted(kinds(), key=len, reverse=True)).upper()
CONTENT = {
    "boggle": r"\b(Qu|[A-Z]+)\b",
    "hangman": r"\b[A-Z]+\b",
    "bridge": r"[♠♥♦♣][AKQJ]+|XX",
    "charades": rf"\b({ACTED_WORDS})\b",
    "fourletters": HIGHWIRE_LETTERS + r"|\b[A-Z]{4}\b",
    "opentable": HIGHWIRE_LETTERS,
    "spades": r"[♠♥♦♣][AKQJ]+",
}
"""Letters that are no language's: those on a card, and the words spelt with them."""
CONTENT |= dict.fromkeys(["codenames", "password"], rf"\b({DEALT_WORDS})\b")
TYPED_RULES = {"kingassassin": [(15, {"cast": ", ".join(CHOICES), "colours": "on"})]}
"""Tables whose house rules are typed freely, so that the conformance suite cannot list them."""


def texts_of(screen):
    yield from (screen.title, screen.small_print, *map(str, screen.blocks))
    for block in screen.blocks:
        yield from (face.title for face in block.faces) if isinstance(block, Cards) else ()
    yield from (c.placeholder for c in screen.controls if isinstance(c, Select))
    for control in choices_of(screen):
        if isinstance(control, Checklist):
            yield from (control.placeholder, *(pick.label for pick in control.picks))
            continue
        yield from (control.label, str(control.icon or ""))
        if isinstance(control, Form):
            for field in control.fields:
                yield from (field.label, field.hint, *(pick.label for pick in field.picks))
        else:
            yield control.note


def told_so_far(match, viewer):
    screens, scene = match.game.screens, match.scene(viewer, LONG_NAMES[: len(match.seats)])
    for chapter in screens.history(scene):
        yield from (chapter.title, *chapter.lines)
    if isinstance(viewer, int):
        yield screens.secret(scene)
    elif not match.outcome:
        yield screens.forecast(scene)
    for draft, screen in pages(match, viewer).items():
        assert_fits(match, viewer, draft)
        yield from texts_of(screen)


def refusals(match, moves, chance):
    for move in chance.sample(moves, 8):
        try:
            match.check(chance.choice(match.seats), move)
        except Refusal as refusal:
            yield str(refusal)


def story_of(match):
    screens, story = match.game.screens, match.story(LONG_NAMES[: len(match.seats)], stopped=True)
    for chapter in screens.recap(story):
        yield from (chapter.title, *chapter.lines)
    if match.outcome:
        scene = match.scene(None, story.labels)
        yield from (screens.result(scene), *screens.last_move(scene))
        yield from (offer.label for offer in screens.offers(scene))
        for honour in screens.honours(story):
            yield from (honour.title, honour.reason)
        for entry in match.history:
            yield screens.narrate(entry.event, story) or ""
            for seat in filter(entry.reaches, match.seats):
                yield screens.tell_player(entry.event, Names(story.labels, seat, "")) or ""


def everything_said(match, chance):
    rehearsal = match.copy()
    for given in random_inputs(rehearsal, chance):
        rehearsal.apply(given)
    moves = [given.move for given in rehearsal.log if isinstance(given, Played)]
    watched = {0, *chance.sample(range(min(len(rehearsal.log), 250)), LOOKS)}
    for number, given in enumerate(rehearsal.log):
        if number in watched:
            actor = given.seat if isinstance(given, Played) else None
            for viewer in {None, actor, chance.choice(viewers(match))}:
                yield from told_so_far(match, viewer)
            yield from refusals(match, moves, chance)
            yield from story_of(match) if number % 3 == 0 else ()
        match.apply(given)
    yield from (*told_so_far(match, None), *told_so_far(match, 0), *story_of(match))


def declarations(game):
    yield from map(_, [game.title, game.tagline, game.screens.crib_label, *game.screens.primer])
    yield document(game.manual)
    for rule in house_rules(game.options).values():
        yield from (_(rule.title), _(rule.description))
    yield from map(game.term, game.terms)
    for preset in game.presets:
        yield from (_(preset.title), _(preset.description))
    for verb in game.verbs.values():
        yield from (_(verb.description), *(_(ask.description) for ask in verb.asks.values()))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_the_pseudo_language(game):
    with in_language(pseudo_language()):
        said = set(declarations(game))
        for players, chosen in setups(game)[1:] + TYPED_RULES.get(game.key, []):
            match = start(game, players, chosen, seed=f"words{players}{chosen}")
            said |= {game.screens.crib(match.setup.options)}
            said |= set(everything_said(match, Chance(match.setup.seed)))
    assert len(said) > 50
    said = {re.sub(CONTENT.get(game.key, "$^"), "", text) for text in said}
    assert [text for text in sorted(said) if unmarked(text, NAMES)][:5] == []
    assert set().union(*map(keys_in, said)) <= {icon.key for icon in game.screens.icons}
