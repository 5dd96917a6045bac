"""Forged and oversized ids and form values get a refusal, and harm nothing."""

import json
import random
from contextlib import suppress

import pytest

from bot.delivery.interactions.handler import APOLOGY
from bot.delivery.layout import custom_ids
from bot.delivery.layout.components import Kind
from bot.demo.reading import words
from bot.host import commands, pauses
from bot.screens.settings.personal import Erase
from cogs.actions import ACTIONS
from engine.games import catalogue
from engine.moves import Refusal
from tests.night import SUBMIT

TEXTS = [
    *["", " ", "0", "1", "2", "-1", "99", "1e9", "nan", "٣", "²", "null", "true", "[1]", "uno"],
    *["9" * 19, "9" * 4400, "x" * 4000, "\0", "\ud800", "‮", "@everyone", "a\nb", "'; --"],
]
VALUES = [None, True, 0, 0, 1, 1, 2, 3, -1, 30, 999, 2**63, -(2**63) - 1, 0.5, {}]
VALUES += [[], [0], [0, 0], [1, 2], [-1], [99], [None], [[0]], ["x"]]
VALUES += [text for text in TEXTS if len(text) < 20]


def forge(chance, table_id, stamp, kinds):
    """An id with its select's values and its form's answers, right enough to get some way in."""
    kind = chance.choice(kinds)
    fields = kind.__struct_fields__
    count = len(fields) if chance.random() < 0.8 else chance.randint(0, 5)
    action = [kind.__struct_config__.tag, *chance.choices(VALUES, k=count)]
    order = chance.choice("aaadf") + json.dumps(action, separators=",:")
    field, values, answers = "", None, None
    match chance.randrange(8):
        case 0:
            order, values = "", [order] * chance.choice([0, 1, 1, 1, 2, 26])
        case 1:
            field = chance.choice([*fields, "other"])
            values = chance.choices(TEXTS, k=chance.randint(0, 3))
        case 2 | 3:
            names = chance.choices([*fields, *fields, "other"], k=chance.randint(0, 2))
            answers = [(name, chance.choice(TEXTS)) for name in names]
    custom_id = f"1:{table_id:x}:{stamp}:0:{field}:{order}"
    if chance.random() < 0.15:
        cut = chance.randrange(len(custom_id))
        custom_id = custom_id[:cut] + chance.choice(TEXTS) + custom_id[cut + chance.randint(0, 3) :]
    return custom_id, values, answers


def form(custom_id, answers):
    blanks = [
        {"type": Kind.TEXT_INPUT, "custom_id": f"{name}:{number}", "value": text}
        for number, (name, text) in enumerate(answers)
    ]
    questions = [{"type": Kind.LABEL, "component": blank} for blank in blanks]
    return {"custom_id": custom_id, "components": questions}


def test_the_parser_gives_an_action_or_a_refusal():
    chance, understood = random.Random(1), 0
    kinds = [*ACTIONS, *(move for game in catalogue().values() for move in game.moves)]
    for _ in range(20_000):
        kind = chance.choice(kinds)
        custom_id, values, answers = forge(chance, 7, "1.1", [kind])
        with suppress(Refusal):
            signal = custom_ids.read(custom_id, values or [])
            if answers is not None:
                typed = {name: [text] for name, text in answers}
                signal = custom_ids.Press(7, "1.1", signal.verb, signal.parts, typed)
            understood += isinstance(signal.action([kind]), kind)
    assert 1000 < understood < 19_000


async def bombard(night, people, count, *, moves):
    chance, board = random.Random((await night.table()).game_key), people[0].board
    leaving = (commands.End, commands.Leave, commands.Pause, Erase)
    own = [kind for kind in ACTIONS if kind not in leaving]
    for _ in range(count):
        table, guest = await night.table(), chance.choice(people)
        stamp, kinds = (table.stamp, table.game.moves) if moves else ("", own)
        custom_id, values, answers = forge(chance, table.id, stamp, kinds)
        if answers is None:
            held = night.forged_press(guest, board, custom_id, values)
        else:
            data = form(custom_id, answers)
            held = night.offline.interaction(guest.id, board.channel_id, SUBMIT, data, board)
        night.bot.host.presses.forgive(guest.id)
        await night.arrive(held)
        assert not any(APOLOGY in words(message) for message in guest.sees()[-1:]), custom_id
        assert (await night.table()).remark != pauses.FAULT, (custom_id, values, answers)


ROUNDS = [pytest.param(1, id="brief"), pytest.param(40, id="long", marks=pytest.mark.soak)]


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("key", catalogue())
async def test_forged_moves_harm_no_game(night, key, rounds):
    people = await night.game(key, max(2, catalogue()[key].seats[0]))
    await bombard(night, people, 25 * rounds, moves=True)


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("started", [False, True])
async def test_forged_commands_and_pages_harm_no_table(night, started, rounds):
    people = await (night.game if started else night.lobby)("werewolf", 5)
    await bombard(night, people, 80 * rounds, moves=False)


async def test_a_forged_host_with_an_impossible_id_is_refused(night):
    host, _ = await night.game("loveletter", 2)
    custom_id = f'1:{(await night.table()).id:x}::0::a["makehost",{2**63},"x"]'
    [result] = await night.arrive(night.forged_press(host, host.board, custom_id))
    assert "no longer works" in night.private_answer(result)
