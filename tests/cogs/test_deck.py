import re

import pytest

from bot.demo.reading import words
from engine.highwire.deck import DECK, Kind


async def test_a_drawn_card_is_shown_to_the_channel_as_a_picture_and_in_words(night):
    ann, bob = night.guest(), night.guest()
    await ann.slash("deck draw")
    (message,) = bob.sees()
    assert len(message.attachments) == 1
    assert sum(card.face.label in words(message) for card in DECK) == 1


async def test_dice_are_rolled_and_added_up(night):
    ann = night.guest()
    await ann.slash("deck roll", dice=3, sides=20)
    *dice, total = map(int, re.findall(r"\d+", words(ann.board).partition("of 20 sides:")[2]))
    assert (len(dice), sum(dice)) == (3, total)


async def test_a_word_is_of_the_kind_asked_for(night):
    ann = night.guest()
    await ann.slash("deck word", kind="emotion")
    assert any(f"**{card.words[Kind.EMOTION]}**" in words(ann.board) for card in DECK)


@pytest.mark.parametrize(
    ("verb", "options"), [("draw", {}), ("roll", {}), ("word", {"kind": "place"})]
)
async def test_nobody_else_sees_what_was_asked_for_privately(night, verb, options):
    ann, bob = night.guest(), night.guest()
    await ann.slash(f"deck {verb}", private=True, **options)
    assert (len(ann.sees()), bob.sees()) == (1, [])
