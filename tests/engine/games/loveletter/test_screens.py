import pytest

from bot.conformance.suite import choices_of, random_inputs
from engine.chance import Chance
from engine.games.loveletter import GAME
from engine.games.loveletter.hints import known_cards
from engine.games.loveletter.pieces import Play
from engine.icons import resolved
from tests.engine.games.loveletter.positions import (
    BARON,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    position,
)
from tests.engine.tables import NAMES, deal


def shown(match, viewer, draft=None):
    scene = match.scene(viewer, NAMES, draft)
    screen = GAME.screens.board(scene) if viewer is None else GAME.screens.panel(scene)
    return resolved("\n".join(map(str, screen.blocks)))


def labels(match, draft=None):
    return [choice.label for choice in choices_of(GAME.screens.panel(match.scene(0, NAMES, draft)))]


def told_to(match, seat):
    scene = match.scene(seat, NAMES)
    return list(filter(None, (GAME.screens.tell_player(event, scene) for event in scene.events)))


@pytest.mark.parametrize(("play", "hinted"), [(Play(KING, 2), False), (Play(HANDMAID), True)])
def test_a_hint_lasts_while_the_card_is_held(play, hinted):
    match = position([PRIEST, GUARD], KING, BARON, deck=[HANDMAID, GUARD, GUARD])
    match.play(0, Play(PRIEST, 1))
    assert "**P1** holds the **King**" in shown(match, 0)
    match.play(1, play)
    assert ("holds the **King**" in shown(match, 0)) is hinted


def test_a_hint_follows_its_card_through_a_trade():
    match = position([PRIEST, GUARD], BARON, PRINCE, deck=[KING, GUARD, GUARD])
    match.play(0, Play(PRIEST, 1))
    match.play(1, Play(KING, 2))
    assert known_cards(0, match.scene(0, NAMES).events) == {2: BARON}
    assert known_cards(2, match.scene(2, NAMES).events) == {1: PRINCE}


def test_a_hint_is_never_wrong():
    hints = 0
    for seed in map(str, range(6)):
        match = deal(GAME, 4, seed)
        for given in random_inputs(match, Chance(seed)):
            match.apply(given)
            for viewer in match.seats:
                for seat, card in known_cards(viewer, match.scene(viewer, NAMES).events).items():
                    assert card in match.state.hands[seat]
                    hints += 1
    assert hints > 50


def test_the_unseen_cards_stand_by_the_guess_and_spent_ones_are_marked():
    match = position([GUARD, KING], BARON, discards=[[PRIEST], [PRIEST, BARON]], face_up=[COUNTESS])
    assert "unseen:** Guard ×4, Baron, Handmaid ×2, Prince ×2, Princess" in shown(match, 0)
    assert labels(match, Play(GUARD)) == [
        "Priest (none left)",
        "Baron ×1",
        "Handmaid ×2",
        "Prince ×2",
        "King (none left)",
        "Countess (none left)",
        "Princess ×1",
        "Back",
    ]


def test_two_cards_alike_go_straight_to_whom():
    assert labels(position([PRIEST, PRIEST], BARON, KING)) == ["P1", "P2"]


def test_a_play_that_would_do_nothing_or_put_you_out_says_so():
    assert labels(position([BARON, PRINCE], KING, protected=[1])) == [
        "Baron (no effect)",
        "Prince (on yourself)",
    ]
    assert "Yourself (you go out)" in labels(position([PRINCE, PRINCESS], KING), Play(PRINCE))


def test_a_draft_that_does_not_fit_is_asked_again():
    match = position([GUARD, KING], BARON, PRIEST)
    assert labels(match, Play(GUARD, 99)) == ["P1", "P2", "Back"]
    assert labels(match, Play(PRINCE)) == labels(match)


def test_a_card_shown_to_you_and_your_going_out_are_told_to_you():
    match = position([BARON, KING], PRIEST, GUARD)
    match.play(0, Play(BARON, 1))
    assert told_to(match, 0) == ["🔒 You see that **P1** holds the **Priest**."]
    seen, out = told_to(match, 1)
    assert "**P0** holds the **King**" in seen and "out of this round" in out
    assert told_to(match, 2) == []


def test_the_play_that_ended_a_round_stays_on_the_next_rounds_board():
    match = position([GUARD, KING], BARON)
    match.play(0, Play(GUARD, 1, BARON))
    assert [line for line in shown(match, None).splitlines() if line.startswith(">")] == [
        "> **P0** plays the **Guard** on **P1**, and guesses the **Baron**.",
        "> 💀 **P1** is out (Baron).",
        "> ❤️ **P0** wins round 1.",
    ]


def test_a_tie_break_is_explained():
    match = position([HANDMAID, PRIEST], PRIEST, deck=[], discards=[[], [BARON]], goal=1)
    match.play(0, Play(HANDMAID))
    result = GAME.screens.result(match.scene(None, NAMES))
    assert result.startswith("🏆 **P0** wins")
    assert "The discards of **P0** add up to more." in result and "**P0** 4 and **P1** 3" in result
