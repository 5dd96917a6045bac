"""A short run of each benchmark. They assert counts, and never times."""

from engine.games import catalogue
from tests.bench import (
    dear_requests,
    load,
    presses,
    requests_per_move,
    shortage,
    stored_tables,
    turnover,
)


async def test_a_move_of_coup_costs_at_most_half_a_request(tmp_path):
    evening = await requests_per_move.measure("coup", 1, tmp_path)
    assert 0 < evening.paid.total() <= evening.moves / 2


def test_standing_orders_spare_most_allows_and_every_only_option():
    coup, uno = catalogue()["coup"], catalogue()["uno"]
    off, on = (presses.count(coup, 6, 2, orders) for orders in ((), coup.standing_orders))
    assert 0 < on["allow"] <= off["allow"] / 4
    off, on = (presses.count(uno, 4, 1, orders) for orders in ((), uno.standing_orders))
    assert off["only"] > on["only"] == 0


async def test_live_tables_stay_within_the_limits(tmp_path):
    run = await load.game_night(tmp_path, tables=4, interval=0.5, rounds=2)
    assert run.crowd.moves > 0 and run.crowd.lags.boards
    assert run.paid < run.requests / 2
    assert not run.limited["global"]


async def test_without_tokens_each_move_reaches_its_channel(tmp_path):
    lags, limited = await shortage.measure(tmp_path, tables=3, interval=0.1)
    assert len(lags["the channel"]) == 3
    assert not limited["global"]


async def test_the_bare_bot_answers_each_press_with_one_edit(tmp_path):
    run = await load.bare(tmp_path, tables=4, interval=0.1, rounds=2)
    assert [press.answer["type"] for press in run.presses] == [7] * 8


async def test_only_tables_with_a_countdown_are_written_to_after_a_restart(tmp_path):
    async with stored_tables.started(tmp_path, playing=1, stored=9) as (run, play):
        await play(interval=0.1, rounds=1)
    assert run.moves == 1
    assert set(run.kinds) == {"running", *stored_tables.STILL}
    assert set(run.sent_at_start) == {"running"}
    assert set(run.sent_on_loading) == {"days pace"}


async def test_finished_games_leave_no_table_behind(tmp_path):
    readings = [reading async for reading in turnover.readings(tmp_path, games=5, steps=1)]
    assert [(finished, still_open) for finished, still_open, _ in readings] == [(5, 0)]


async def test_each_dear_request_is_answered(tmp_path):
    costs, holds = await dear_requests.measure(tmp_path, [300], moves=1, results=20, members=9)
    assert list(costs) == [300] and {"Recap", "/leaderboard", "Erase"} <= holds.keys()
