"""Every game, from lobby to result, by each of the ways that people can play.

Each is played whole from DMs. The other ways play its opening here, and all of it in `make soak`.
"""

import pytest

from bot.demo.reading import words
from bot.host.table import Phase
from cogs.verbs import GameCog
from engine.asks import Asking, OneOf
from engine.games import catalogue
from tests.night import labels

SHORT = {
    "farkle": ["Points: 2500"],
    "poker": ["Chips each: 200", "Rising blinds: fast"],
    "hangman": ["Words: 1"],
    "slap": ["Speed: slow"],
    "spades": ["Points to win: 100"],
    "bridge": ["Deals: 1"],
    "loveletter": ["Tokens to win: 2"],
}
KEYS = [key for key, game in catalogue().items() if game.computers]
OPENING = 16
LENGTHS = [OPENING, pytest.param(None, marks=pytest.mark.soak, id="whole")]


async def begin(night, key, *, dms_closed=False):
    game = catalogue()[key]
    seats = max(game.seats[0], 2)
    people = [night.guest() for _ in range(min(seats, 3))]
    for guest in people if dms_closed else ():
        night.close_dms(guest)
    return await night.game(key, people, seats - len(people), settings=SHORT.get(key, ()))


async def assert_finished(night, people):
    table = await night.table()
    assert table.phase is Phase.RESULT
    assert {"Rematch", "Recap"} <= set(labels(people[0].board))
    result = table.game.screens.result(table.scene(None)).splitlines()[0]
    assert result in words(night.offline.messages(night.channel.id, None)[-1])


async def play(night, people, make, inputs):
    def is_enough(table):
        return inputs is not None and table.running.progress.steps >= inputs

    table = await night.play(people, make, until=is_enough)
    if table.phase is not Phase.PLAYING or not is_enough(table):
        await assert_finished(night, people)


@pytest.mark.parametrize("key", KEYS)
async def test_from_dms_alone(night, key):
    people = await begin(night, key)
    await night.play(people)
    await assert_finished(night, people)
    assert not labels(people[0].panel)


@pytest.mark.parametrize("inputs", LENGTHS)
@pytest.mark.parametrize("key", KEYS)
async def test_from_the_channel_alone_with_dms_closed(night, key, inputs):
    people = await begin(night, key, dms_closed=True)

    async def make(guest, move):
        await guest.press(guest.board, "My hand")
        await guest.make(move, await night.table(), lambda: guest.hand)

    await play(night, people, make, inputs)
    assert not any(guest.dms for guest in people)


@pytest.mark.parametrize("inputs", LENGTHS)
@pytest.mark.parametrize("key", KEYS)
async def test_by_slash_commands_alone(night, key, inputs):
    people = await begin(night, key)
    cog = next(c for c in night.bot.cogs.values() if isinstance(c, GameCog) and c.game.key == key)

    async def make(guest, move):
        table = await night.table()
        seat = table.seat_of(guest.id)
        name, options = command_for(cog, move, table, table.match.scene(seat, table.names))
        result = await guest.slash(f"{key} {name}", **options)
        assert result.ephemeral
        after = await night.table()
        assert after.match.progress.steps > table.match.progress.steps, words(guest.private)

    await play(night, people, make, inputs)


def command_for(cog, move, table, scene):
    """The slash command that someone would type to make a move."""
    fitting = [
        (name, verb)
        for name, verb in cog.verbs.items()
        if verb.kind is type(move)
        and all(getattr(move, field) == value for field, value in verb.fixed.items())
        and all(ask.optional or getattr(move, f) is not None for f, ask in verb.asks.items())
    ]
    fitting = fitting or [
        (n, v)
        for n, v in cog.verbs.items()
        if v.kind is type(move)
        and all(getattr(move, field) == value for field, value in v.fixed.items())
    ]
    name, verb = max(fitting, key=lambda named: len(named[1].fixed))
    options = {}
    for field, ask in verb.asks.items():
        value, asking = getattr(move, field), Asking(table, scene, field, ())
        if value is None:
            continue
        if isinstance(ask, OneOf):
            value = ", ".join(ask.label(item, asking) for item in (value if ask.many else [value]))
        options[verb.option(field)] = value
    return name, options
