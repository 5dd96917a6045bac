"""Two databases: a game of each kind in progress, and a server with a past."""

import sqlite3
from contextlib import closing
from pathlib import Path

from simcord.backend.models import Message

from bot.delivery.layout import custom_ids
from bot.demo.offline import NO_RATE_LIMIT, Offline
from bot.demo.reading import pressables, words
from bot.screens.settings.personal import Notify
from bot.screens.settings.server import Channels, DefaultRules, ShowServer
from bot.settings import Settings
from bot.store import achievements
from engine.clocks import Pace
from engine.games import catalogue
from tests.bot.evenings import tick
from tests.night import Night
from tests.promises.friends import CHANNELS, Friends, friends

FINISHED = (
    ("werewolf", 9, ["Assassin: on", "Duke: on", "Contessa: on"]),
    ("nobles", 4, ["Factions: on"]),
    ("kingassassin", 7, []),
    ("cardswar", 4, ["Lives: 1"]),
    *[("zipzapzop", 3, [])] * 4,
    ("zipzapzop", 3, ["Cards: all"]),
    ("fourletters", 1, ["Rounds: 1"]),
    ("fourletters", 1, ["Rounds: 2"]),
    *[("banana", 2, [])] * 4,
    ("banana", 3, []),
    ("loveletter", 2, ["Tokens to win: 1"]),
)
STORED_WORDS = """SELECT role FROM placings WHERE role != '' UNION SELECT name FROM tallies
                  UNION SELECT feat FROM results WHERE feat IS NOT NULL"""


def compact(database: Path, copy: Path) -> None:
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM INTO ?", (str(copy),))


async def play_games(database: Path) -> None:
    settings = Settings("offline", database, requests_per_second=NO_RATE_LIMIT, seed="saved")
    async with Offline.running(settings) as offline:
        night = Night(offline)
        await offline.env.settle()
        await night.play(await night.game("coup", 3))
        for key, game in catalogue().items():
            channel = night.guild.create_text_channel(key)
            people = await night.game(key, max(3, game.seats[0]), channel=channel)
            moves = min(game.minutes, 12)  # Few enough that a short game is still in progress.
            await night.play(people, until=lambda t, moves=moves: t.match.progress.steps >= moves)
            await people[0].slash("table pause")
        await night.lobby("uno", 2, channel=night.guild.create_text_channel("lobby"))


async def play_history(database: Path) -> dict:
    """Returns what the bot showed of it."""
    async with friends(database) as night:
        await _finish_games(night)
        screens = await _leave_tables_open(night)
        await _set_preferences(night)
        shown = await _standings(night)
        screens["invitation"] = await _plan_a_night(night)
        screens |= {name: night.at(name)[0].board for name in CHANNELS if name != "spare"}
        night.env.inject_error("POST", f"/channels/{night.channels['unsent'].id}/*", times=None)
        await night.at("unsent", 2)[1].slash("table leave")
        assert (await night.table(night.channels["unsent"])).notices
        return {
            "now": night.offline.now,
            "stored_words": [word for (word,) in await night.bot.database.rows(STORED_WORDS)],
            "standings": shown,
            "achievements": await _achievements(night),
            "screens": {
                name: {"id": m.id, "channel_id": m.channel_id, "flags": m.flags}
                | {"components": m.components}
                for name, m in screens.items()
            },
        }


async def _finish_games(night: Friends) -> None:
    [ann] = night.at("result")
    await night.game("coup", night.at("result", 2))
    for key, count, settings in FINISHED:
        await night.end(ann)
        await night.play(await night.game(key, night.at("result", count), settings=settings))


async def _leave_tables_open(night: Friends) -> dict:
    """Returns private screens of theirs."""
    for guest in await night.game("loveletter", night.at("deserted", 2)):
        await guest.slash("table leave")

    village = await night.game("werewolf", night.at("whispers", 9), settings=["Pace: days"])
    state = (await night.table(village[0].channel)).match.state
    for wolf in [guest for seat, guest in enumerate(village) if state.circle(seat)]:
        form = await wolf.press(wolf.panel, "Whisper")
        await wolf.fill_in(wolf.panel, form, [f"{wolf.name} is *hungry*"])
    screens = {"wolf's panel": wolf.panel}

    await night.game("coup", night.at("unsent", 3), settings=["Pace: days"])

    players = await night.game("coup", night.at("running", 2), settings=["Pace: days"])
    [seat] = (await night.table(players[0].channel)).match.awaited()
    screens["mover's panel"] = players[seat].panel

    [ann, _] = await night.lobby("werewolf", night.at("lobby", 2), settings=["Duke: on"])
    return screens | {"lobby's settings": ann.private}


async def _set_preferences(night: Friends) -> None:
    [ann] = night.at("lobby")
    for page in (
        Notify(True),
        ShowServer(Pace.RELAXED, True),
        DefaultRules("coup", "rules", "published"),
        *(Channels(0, channel.id, True) for channel in night.channels.values()),
    ):
        await night.wait(5)
        await ann.slash("settings")
        custom_id = custom_ids.address(0, "", page, 0) + custom_ids.order(custom_ids.Verb.ACT, page)
        await night.arrive(night.forged_press(ann, ann.private, custom_id))
    await ann.slash("settings")
    await tick(ann, ann.private, "Allowed games", [key for key in catalogue() if key != "uno"])


async def _plan_a_night(night: Friends) -> Message:
    """Returns its invitation."""
    ann, bob = night.at("spare", 2)
    await ann.slash("night plan", when="in 2 hours", weekly=True, timezone="Berlin")
    invitation = night.offline.messages(ann.channel.id, None)[-1]
    await bob.press(invitation, "Yes")
    await bob.use(bob.private, pressables(bob.private)[0], ["farkle"])
    await bob.slash("language")
    await bob.press(bob.private, "English")
    return invitation


async def _achievements(night: Friends) -> list[tuple[int, str, str]]:
    people = [guest.id for guest in night.guests]
    return sorted(await achievements.earned(night.bot.database, night.guild.id, people))


async def _standings(night: Friends) -> list[dict]:
    shown = []
    for game in ("", *dict.fromkeys(key for key, _, _ in FINISHED)):
        options = {"game": game} if game else {}
        people = night.at("spare", 9)
        await night.wait(10)  # One person may ask only so much at once.
        await people[0].slash("leaderboard", **options)
        asked = [("leaderboard", people[0], words(people[0].board))]
        seats = max(count for key, count, _ in FINISHED if game in ("", key))
        for guest in people[:seats]:
            await guest.slash("stats", **options)
            asked.append(("stats", guest, words(guest.private)))
        shown += [
            {"command": command, "by": guest.name, "options": options, "text": text}
            for command, guest, text in asked
        ]
    return shown
