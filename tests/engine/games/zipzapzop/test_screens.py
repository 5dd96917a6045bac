import pytest

from bot.conformance.suite import choices_of, screen_of
from engine.games.zipzapzop import GAME
from engine.games.zipzapzop.pieces import Lay, Wave
from engine.icons import resolved
from tests.engine.games.zipzapzop.positions import counting_down, lay, running
from tests.engine.tables import NAMES, time_out


def moments():
    """Each state of a run, from the countdown to the last card."""
    match = counting_down()
    yield match
    time_out(match)
    yield match
    for target in 1, 2, 3:
        match.play(target, Wave())
        yield match
        yield lay(match, target)


def test_the_board_keeps_its_lines_and_buttons_in_place():
    layouts = set()
    for match in moments():
        board = screen_of(match, None)
        players = tuple((choice.label, choice.action) for choice in board.controls[0].choices)
        layouts.add((players, "\n".join(board.blocks).count("\n"), board.recent))
    assert len(layouts) == 1


def test_only_players_who_can_be_picked_can_be_pressed():
    match = lay(running(), 1)
    enabled = [choice.action for choice in choices_of(screen_of(match, None)) if choice.enabled]
    assert enabled == [Lay(2), Lay(3), Wave()]


def test_a_run_changes_no_panel_and_sends_no_message():
    first = counting_down()
    for match in moments():
        assert all(screen_of(match, seat) == screen_of(first, seat) for seat in match.seats)
    assert not screen_of(first, 1).controls
    assert not any(entry.event.loud for entry in match.history[len(first.history) :])


def test_the_result_has_the_length_and_each_reaction_time():
    scene = lay(running(), 1, 3).scene(None, NAMES)
    assert GAME.screens.result(scene) == "💥 **A chain of 2 out of 4.**"
    assert GAME.screens.last_move(scene) == ["**P3** has no ZOP."]
    assert list(map(resolved, GAME.screens.board(scene).blocks)) == [
        "ZIP **P0** · 1.00 s\nZAP **P1** · 1.00 s",
        "-# Still in hand: **P2** ZOP · **P3** ZIP",
    ]


@pytest.mark.parametrize(("seconds", "offered"), [(3, ["5"]), (5, ["10"]), (10, [])])
def test_a_run_lost_on_time_offers_a_slower_clock(seconds, offered):
    match = running(seconds=seconds)
    time_out(match)
    assert [offer.value for offer in GAME.screens.offers(match.scene(None, NAMES))] == offered


def test_a_run_lost_on_a_card_does_not():
    assert not GAME.screens.offers(lay(running(), 2).scene(None, NAMES))


def test_the_recap_finds_out_a_false_wave():
    match = running()
    match.play(1, Wave())
    match.play(2, Wave())
    [honour] = GAME.screens.honours(lay(match, 2).story(NAMES))
    assert (honour.title, honour.seats) == ("False dawn", (2,))
