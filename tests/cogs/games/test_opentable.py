from functools import partial

import pytest

from bot.conformance.suite import screen_of
from bot.demo.reading import words
from bot.demo.routes import route_to
from bot.host.table import Phase
from engine.chance import Chance
from engine.games.opentable import GAME
from engine.games.opentable.decks import face_of, typed_name
from engine.games.opentable.pieces import Deal, Discard, Draw, Give, Play
from tests.engine.tables import deal


async def view(night, seat):
    return (await night.match()).state.view(seat)


def typed(cards):
    return ", ".join(map(typed_name, cards)).lower()


async def test_every_verb_works_as_a_slash_command(night):
    ann, bob = await night.game("opentable", 2, settings=["Deck: highwire"])
    await ann.slash("opentable deal", count=6)
    first, second, third, fourth, *_ = (await view(night, 0)).hand
    for verb, options in [
        ("draw", {}),
        ("turnup", {"count": 3}),
        ("play", {"cards": typed([first])}),
        ("facedown", {"cards": typed([second, third])}),
        ("flip", {"cards": typed([second])}),
        ("pickup", {"cards": typed([third])}),
        ("show", {"cards": typed([third])}),
        ("show", {"cards": typed([fourth]), "player": bob.name}),
        ("pass", {"cards": typed([fourth]), "player": bob.name}),
        ("discard", {"cards": typed([third])}),
        ("shuffle", {}),
        ("take", {"to": "pile"}),
        ("look", {}),
        ("pile", {}),
        ("showhand", {}),
        ("roll", {"dice": 2}),
        ("score", {"points": -5}),
        ("bet", {"points": 5}),
        ("pot", {"points": 2}),
        ("pot", {}),
        ("undo", {}),
        ("turn", {}),
        ("turn", {"player": ann.name}),
        ("redeal", {"count": 2}),
        ("gather", {}),
        ("close", {}),
    ]:
        before = (await night.match()).progress.steps
        await ann.slash(f"opentable {verb}", **options)
        assert (await night.match()).progress.steps == before + 1, (verb, words(ann.private))
    assert (await night.table()).phase is Phase.RESULT


async def test_cards_passed_or_discarded_from_a_dm_reach_nobody_else(night):
    ann, bob, cyd = await night.game("opentable", 3)
    await ann.press(ann.panel, "5 cards")
    hand = (await view(night, 0)).hand
    await night.make(ann, Give(hand[:2], to=1))
    await night.make(ann, Discard(hand[2:4]))

    def read_by(guest):
        text = " ".join(map(words, guest.dms + guest.sees()))
        return tuple(card for card in hand if face_of(card).label in text)

    assert (read_by(bob), read_by(cyd)) == (hand[:2], ())
    assert (await view(night, 0)).hand == hand[4:]


async def test_of_two_slaps_at_once_only_the_first_takes_the_cards(night):
    ann, bob = await night.game("opentable", 2)
    await ann.press(ann.board, "Turn up")
    late = night.held_press(bob, bob.board, "Take trick")
    await ann.press(ann.board, "Take trick")
    await ann.press(ann.board, "Turn up")
    (result,) = await night.arrive(late)
    assert "just changed" in night.private_answer(result)
    assert [player.pile for player in (await view(night, None)).players] == [1, 0]


@pytest.mark.parametrize(
    ("answer", "score", "reply"),
    [
        ("+10", 10, "making 10"),
        (" -05 ", -5, "making -5"),
        ("“7”", 7, "making 7"),
        ("ten", 0, "Type a whole number"),
    ],
)
async def test_a_number_in_a_form_is_read_as_people_type_it(night, answer, score, reply):
    (ann,) = await night.game("opentable", 1)
    await ann.press(ann.panel, "Points & dice…")
    await ann.fill_in(ann.panel, await ann.press(ann.panel, "Score…"), [answer])
    assert (await view(night, 0)).players[0].score == score
    assert reply in words(ann.panel)


@pytest.mark.parametrize("dealt", [3, 26])
def test_the_panel_can_make_any_move_that_self_play_thinks_of(dealt):
    match, chance = deal(GAME, 2, deck="highwire"), Chance("moves")
    match.play(0, Deal(dealt))
    match.play(0, Draw(2))
    match.play(0, Play(match.state.view(0).hand[:2], face_up=False))
    for family in match.prompt(0).unlisted * 4:
        move = family.sample(chance)
        assert route_to(move, partial(screen_of, match, 0)), move
