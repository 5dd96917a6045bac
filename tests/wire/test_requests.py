"""Every shape of request is one that Discord would take."""

import asyncio

import pytest
from discord import ChannelType
from discord import InteractionResponseType as Answer

from bot.delivery.layout.components import Kind, Layout
from bot.demo.reading import pressables
from engine.games import catalogue
from engine.screen import Screen
from tests.wire import routes
from tests.wire.evening import Evening
from tests.wire.limits import LIFTED
from tests.wire.people import labelled
from tests.wire.process import until
from tests.wire.shapes import NO_SCHEMA, SCHEMA, Shapes, check
from tests.wire.world import AUTOCOMPLETE

needs_schema = pytest.mark.skipif(not SCHEMA.exists(), reason=NO_SCHEMA)


async def sample(evening, key):
    """A lobby, its settings, some moves, the manual, and the table's end."""
    party = evening.party(key)
    host = party.host
    await party.gather()
    await host.choose(party.board, "Settings")
    await party.start()
    # These people play from their hands, which in a steady game offer only Ready.
    moves = len(party.people) * (1 if catalogue()[key].steady else 2)
    await party.play(pause=0.1, enough=lambda: party.moves_tried >= moves)
    await host.slash("rules")
    await host.close_table()


async def read_the_recap(evening):
    party = await evening.dealt("banana")
    await party.play(pause=0.02)
    await party.host.insist(
        lambda: party.host.choose(party.board, "Recap"), lambda: party.host.private
    )
    for control in pressables(recap := party.host.private):
        await party.host.press(recap, control)


async def fill_in_a_form(evening):
    party = await evening.dealt("werewolf", size=8)
    await party.whisper("Shall we?")


async def talk_in_rooms(evening):
    party = evening.party("kingassassin", "Rooms: voice")
    host, standin = party.host, evening.standin
    for _ in range(2):
        evening.world.add_channel(party.channel.guild, ChannelType.voice)
    await party.gather()
    await host.insist(
        lambda: host.choose(host.private, "Two voice channels"),
        lambda: labelled(host.private, "Two voice channels").menu["options"][0]["default"],
    )
    await party.start()
    await until(lambda: standin.requests["PATCH", routes.MEMBER], "someone to be moved")
    await host.close_table()
    await until(lambda: standin.requests["DELETE", routes.CHANNEL], "a room to close")


async def ask_for_suggestions(evening):
    host = evening.party("uno").host
    typing = {"name": "game", "type": 3, "value": "", "focused": True}
    await host.interact(
        host.channel, AUTOCOMPLETE, {"id": "1", "name": "play", "options": [typing]}
    )
    for command in "play", "help":
        await host.slash(command)


async def test_every_request_of_every_game_is_well_formed(tmp_path):
    async with Evening.running(tmp_path, LIFTED) as evening:
        others = read_the_recap, fill_in_a_form, talk_in_rooms, ask_for_suggestions
        await asyncio.gather(
            *(sample(evening, key) for key in catalogue()), *(o(evening) for o in others)
        )
    examples = evening.shapes.examples.values()
    answers = {Answer(r.body["type"]) for r in examples if r.path == routes.CALLBACK}
    assert answers >= {Answer.modal, Answer.autocomplete_result, Answer.message_update}
    assert any(request.uploads for request in examples)
    assert evening.standin.requests["PUT", routes.COMMANDS] == 1
    assert not evening.standin.refused[50035]
    if not SCHEMA.exists():
        pytest.skip(f"All checks passed but the schema's: {NO_SCHEMA}")
    assert list(evening.shapes.against_schema()) == []


def posting(*controls, **changes):
    body = Layout().message(Screen("Title", [])).body | changes
    body["components"] += [{"type": Kind.ROW, "components": [control]} for control in controls]
    return routes.Request("POST", routes.MESSAGES, {}, body, [])


BUTTON = {"type": Kind.BUTTON, "style": 1, "custom_id": "id", "label": "Go"}
SELECT = {"type": Kind.SELECT, "custom_id": "id", "options": [{"label": "A", "value": "a"}]}
SUGGESTIONS = {"type": 8, "data": {"choices": [{"name": "a", "value": "a"}] * 26}}


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (posting(BUTTON | {"label": " "}), "no label"),
        (posting(BUTTON | {"emoji": {"name": "nonsense"}}), "emoji"),
        (posting(SELECT | {"max_values": 2}), "more values"),
        (posting(nonce="n" * 26), "nonce"),
        (routes.Request("POST", routes.CALLBACK, {}, SUGGESTIONS, []), "suggestions"),
    ],
)
def test_the_checks_catch_what_simcord_lets_through(bad, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(bad)


@needs_schema
def test_the_schema_catches_a_field_of_the_wrong_type():
    shapes = Shapes()
    shapes(posting(BUTTON))
    shapes(posting(BUTTON, enforce_nonce="yes"))
    assert len(list(shapes.against_schema())) == 1
