"""A control that any release put on a message means what it meant, and is answered."""

import pytest

from bot.delivery.layout.custom_ids import Garbled
from bot.demo.reading import words
from tests.night import PRESS, SUBMIT
from tests.promises.releases import each_release, keeps, recorded
from tools.release import controls


@each_release
def test_every_control_means_the_same(release):
    examples = recorded(release, "controls")
    assert {example["means"]["verb"] for example in examples} == {"ACT", "DRAFT", "OPEN_FORM"}
    for example in examples:
        try:
            means = controls.meaning(example["game"], example["sent"])
        except Garbled:
            pytest.fail(f"{example} cannot be read")
        assert keeps(example["means"], means), (example, means)


@each_release
async def test_every_command_and_page_has_a_handler(release, night):
    """Moves need none of their own: they all go to their game's rules."""
    host = night.guest(manage_guild=True)
    await night.lobby("coup", [host, night.guest()])
    table_id = (await night.table()).id
    examples = [example for example in recorded(release, "controls") if not example["game"]]
    # These would take the table, or its host, from the rest.
    examples.sort(key=lambda e: e["means"]["action"] in ("End", "Erase", "Leave", "SitOut"))
    for example in examples:
        sent = example["sent"]
        custom_id = sent["custom_id"].replace(f":{controls.TABLE_ID:x}:", f":{table_id:x}:")
        kind, data = SUBMIT if "components" in sent else PRESS, sent | {"custom_id": custom_id}
        held = night.offline.interaction(host.id, night.channel.id, kind, data, host.board)
        await night.arrive(held)
        assert str(Garbled()) not in map(words, host.sees()), example
        await night.wait(0.25)  # One person may press only so fast.
