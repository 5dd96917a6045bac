"""An Open Table goes on for thousands of moves."""

from engine.events import Entry
from tests.bench.large import lengthen


async def test_a_move_reads_no_more_of_the_history_late_than_early(night, monkeypatch):
    guests = await night.game("opentable", 4)
    reaches, asked = Entry.reaches, []
    monkeypatch.setattr(Entry, "reaches", lambda *given: asked.append(1) or reaches(*given))

    async def entries_read_for_a_move(inputs):
        await lengthen(night, inputs)
        await guests[1].slash("opentable draw")
        asked.clear()
        await guests[1].slash("opentable draw")
        return len(asked)

    early = await entries_read_for_a_move(90)
    assert 0 < early == await entries_read_for_a_move(900)
