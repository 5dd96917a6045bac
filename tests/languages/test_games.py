"""Every game, in every language: within Discord's limits, with nothing cut short."""

import re
from functools import cache

import pytest
from PIL import ImageFont

from bot import art
from bot.conformance.limits import LONG_NAMES, assert_fits
from bot.conformance.suite import choices_of, random_inputs, setups, start
from bot.delivery.layout.components import Layout
from bot.delivery.layout.icons import MOST_IN_COMPONENTS, MOST_PLAIN, fits, width
from bot.screens.guides.reference import ShowCard, ShowManual
from bot.screens.recap import recap_pages
from engine.chance import Chance
from engine.games import catalogue, find
from engine.icons import resolved
from engine.screen import Cards, Checklist, Choice, Form, Select
from engine.words import _, in_language
from tools import transcript

LOOKS = 4
SLOW_RECAPS = {"bridge"}
"""Its recap solves every deal."""
LONGEST_ON_A_CARD = 24
UNFILLED = re.compile(r"\{\w+\}")


@cache
def moments(key):
    """A few of a game at its largest table, and of one with house rules. The last is the end."""
    game, found = catalogue()[key], []
    for players, chosen in [(game.seats[-1], {}), setups(game)[-1]]:
        match = start(game, players, chosen, seed="languages")
        rehearsal, chance = match.copy(), Chance(key)
        for given in random_inputs(rehearsal, chance):
            rehearsal.apply(given)
        watched = {0, *chance.sample(range(min(len(rehearsal.log), 250)), LOOKS)}
        for number, given in enumerate(rehearsal.log[: max(watched) + 1]):
            found += [match.copy()] if number in watched else []
            match.apply(given)
        found.append(rehearsal)
    return found


def labels(screen):
    """Each with the most characters that Discord shows of it."""
    for control in screen.controls:
        if isinstance(control, Select):
            yield control.placeholder, 140
            yield from ((text, 100) for c in control.choices for text in (c.label, c.note))
        elif isinstance(control, Checklist):
            yield control.placeholder, 150
            yield from ((text, 100) for p in control.picks for text in (p.label, p.note))
        else:
            yield from ((c.label, 80 if isinstance(c, Choice) else 45) for c in control.choices)
    for form in (choice for choice in choices_of(screen) if isinstance(choice, Form)):
        for field in form.fields:
            yield from ((field.label, 45), (field.hint, 100), (field.note, 100))


@cache
def font_lacks(letter):
    font = ImageFont.truetype(f"{art.__path__[0]}/font/RobotoSlab-Bold.otf", 20)
    return bytes(font.getmask(letter)) == bytes(font.getmask("\uffff"))


def check(screen):
    assert [(text, most) for text, most in labels(screen) if len(text) > most] == []
    assert not UNFILLED.findall(transcript.as_text(screen))
    assert fits(Layout(pictures=True).message(screen).body)
    for face in (f for block in screen.blocks if isinstance(block, Cards) for f in block.faces):
        assert len(face.title) <= LONGEST_ON_A_CARD, f"“{face.title}” is too long for a card"
        assert not any(map(font_lacks, "".join(face.title.split()))), face.title


def test_a_letter_that_the_font_lacks_is_noticed():
    letters = "áàâãäçéèêëíîïñóôõöœúùûüÿß"
    assert list(filter(font_lacks, f"{letters}{letters.upper()}¿¡’«»狼")) == ["狼"]


@pytest.mark.parametrize("key", catalogue())
def test_a_game(key, code):
    played = moments(key)
    with in_language(code):
        for match in played:
            mover = next((seat for seat in match.seats if match.prompt(seat)), 0)
            for viewer in (None, mover, *match.state.rooms()):
                assert_fits(match, viewer, None)
            for _place, screen in transcript.screens_at(match, [mover]):
                check(screen)
        for match in (match for match in played if match.outcome):
            for _place, told in transcript.narration(match, max(0, len(match.history) - 150)):
                assert width(resolved(told)) <= MOST_PLAIN
                assert not UNFILLED.findall(told)
        if key not in SLOW_RECAPS:
            for page in recap_pages(played[-1], LONG_NAMES[: len(played[-1].seats)]):
                assert width(resolved(page)) <= MOST_IN_COMPONENTS


@pytest.mark.parametrize("key", catalogue())
async def test_a_manual_and_its_cards(key, code):
    game = catalogue()[key]
    with in_language(code):
        assert find(_(game.title).upper()) is game
        pages = [await ShowManual(key).show(None, None)]
        while (page := await ShowManual(key, len(pages)).show(None, None)) != pages[0]:
            pages.append(page)
        cards = game.screens.cards()
        for screen in [*pages, *[await ShowCard(key, c.key).show(None, None) for c in cards]]:
            check(screen)


def test_a_transcript_has_what_is_public_and_what_is_private():
    lines = list(transcript.transcript(transcript.dealt(find("coup"), 3, {}, "1")))
    assert {"── board", "── hand of Ana", "── told", "── recap", "[My hand]"} <= set(lines)
