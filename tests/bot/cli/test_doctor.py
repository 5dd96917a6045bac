"""Every test here has DISCORD_API_URL on the loopback stand-in."""

import asyncio
import re
import socket
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli import checkup
from bot.store.database import Database
from tests.bot.cli.results import complaint
from tests.wire import routes
from tests.wire.process import BotProcess, until
from tests.wire.shapes import Shapes
from tests.wire.standin import StandIn
from tests.wire.world import Refused

APPLICATION = "/oauth2/applications/@me"


@pytest.fixture(autouse=True)
async def standin(home, monkeypatch):
    async with StandIn.running() as standin:
        monkeypatch.setenv("DISCORD_API_URL", standin.url)
        monkeypatch.setenv("DISCORD_TOKEN", standin.token)
        # The command points these at DISCORD_API_URL, which must not outlast the test.
        monkeypatch.setattr(Route, "BASE", Route.BASE)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
        yield standin


@pytest.fixture
def doctor(gamenight, standin):
    """Gives what was found under each verdict. The exit status must agree with it."""
    token = standin.token

    async def doctor(*arguments):
        result = await asyncio.to_thread(gamenight, "doctor", *arguments)
        assert token not in result.output
        found = {"ok": {}, "warning": {}, "WRONG": {}, "skipped": {}}
        for verdict, subject, detail in re.findall(r"(?m)^(\w+) +(.{9}) (.+)", result.stdout):
            found[verdict][subject.strip()] = detail
        assert result.exit_code == bool(found["WRONG"])
        return SimpleNamespace(**{verdict.lower(): each for verdict, each in found.items()})

    return doctor


@pytest.fixture
def amend(monkeypatch):
    """Has the stand-in change its answer on one route."""

    def amend(path, change):
        honest = routes.find

        def find(method, address):
            handler, found, args = honest(method, address)
            amended = lambda *given: change(handler(*given))  # noqa: E731
            return amended if found == path else handler, found, args

        monkeypatch.setattr(routes, "find", find)

    return amend


@pytest.fixture
async def database(home):
    database = Database(home / "gamenight.db")
    await database.open()
    await database.close()
    return database.path


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


async def test_beside_a_running_bot_all_is_well_and_nothing_is_disturbed(
    doctor, gamenight, standin, home, monkeypatch
):
    async with BotProcess(standin, home) as bot:
        await bot.start()
        await until(lambda: "Invite the bot" in bot.output, "the invite link")
        monkeypatch.setenv("GAMENIGHT_DATABASE", str(bot.database))
        synced = standin.requests["PUT", routes.COMMANDS]
        found = await doctor()
        assert not (found.wrong or found.warning or found.skipped)
        assert {"Database", "Token", "Clock", "Commands", "Gateway"} <= set(found.ok)
        assert found.ok["Invite"] in bot.output
        assert gamenight("backup", "copy.db").exit_code == 0
        assert (standin.gateway.sessions, standin.gateway.connected) == (1, True)
        assert standin.requests["PUT", routes.COMMANDS] == synced


async def test_before_the_first_start_only_the_commands_are_missing(doctor, home):
    assert list((await doctor()).wrong) == ["Commands"]
    assert not (await doctor("--sync")).wrong
    assert not (await doctor()).wrong
    assert not list(home.iterdir())


async def test_commands_that_differ_are_named(doctor, standin):
    await doctor("--sync")
    commands = {command["name"]: command for command in standin.world.commands}
    commands["table"]["options"].pop()
    del commands["play"]["options"][0]["required"]  # As Discord leaves out what is false.
    standin.world.commands.append({"name": "old", "description": "Gone", "type": 1})
    assert "Discord: /old and /table. " in (await doctor()).wrong["Commands"]


async def test_an_entry_point_command_is_kept_and_is_no_fault(doctor, standin):
    standin.world.commands = [{"name": "launch", "type": 4, "handler": 2}]
    assert not (await doctor("--sync")).wrong
    assert "launch" in [command["name"] for command in standin.world.commands]


async def test_a_rejected_token(doctor, standin):
    standin.token = "since.been.reset"
    found = await doctor()
    assert "Reset Token" in found.wrong["Token"]
    assert found.skipped


@pytest.mark.parametrize(
    ("name", "value", "subject"),
    [("DISCORD_TOKEN", "secret", "Token"), ("GAMENIGHT_LOG_LEVEL", "loud", "Settings")],
)
async def test_a_bad_setting_sends_nothing(doctor, standin, monkeypatch, name, value, subject):
    monkeypatch.setenv(name, value)
    found = await doctor()
    assert name in found.wrong[subject]
    assert "Database" in found.ok
    assert not standin.requests


async def test_an_address_where_nothing_listens(doctor, monkeypatch, closed_port):
    monkeypatch.setenv("DISCORD_API_URL", f"http://127.0.0.1:{closed_port}")
    assert "127.0.0.1 cannot be reached" in (await doctor()).wrong["Discord"]


async def test_a_gateway_that_is_shut_out(doctor, standin, closed_port):
    standin.gateway.url = f"ws://127.0.0.1:{closed_port}"
    assert "firewall" in (await doctor()).wrong["Gateway"]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [(503, "answered 503: try again"), (429, "answered 429"), ("hang", "cannot be reached")],
)
async def test_discord_having_a_bad_day(doctor, standin, monkeypatch, fault, reason):
    if fault == "hang":
        monkeypatch.setattr(checkup, "PATIENCE", 0.05)
    with standin.failing(1, [fault]):
        assert reason in (await doctor()).wrong["Discord"]


async def test_a_server_that_is_not_discord(doctor, amend):
    amend(APPLICATION, lambda _: "Welcome to the hotel's Wi-Fi")
    assert "does not answer as Discord does" in (await doctor()).wrong["Discord"]


@pytest.mark.parametrize(("skew", "way"), [(3600, "ahead of"), (-3600, "behind")])
async def test_a_clock_that_is_out(doctor, monkeypatch, skew, way):
    monkeypatch.setattr(checkup, "time", SimpleNamespace(time=lambda: time.time() + skew))
    assert re.search(rf"3,[56]\d\d seconds {way} Discord", (await doctor()).wrong["Clock"])


async def test_portal_settings_that_stop_the_bot(doctor, amend):
    harmful = {"interactions_endpoint_url": "http://127.0.0.1/", "bot_require_code_grant": True}
    amend(APPLICATION, lambda application: application | harmful)
    assert re.search("Endpoint URL.*Code Grant", (await doctor()).wrong["Portal"])


async def test_a_crash_loop_that_is_using_up_the_days_sessions(doctor, amend):
    nearly_spent = {"session_start_limit": {"total": 1000, "remaining": 7}}
    amend("/gateway/bot", lambda gateway: gateway | nearly_spent)
    assert "Only 7 of" in (await doctor()).wrong["Gateway"]


class TestTheDatabase:
    @pytest.fixture(autouse=True)
    def no_token(self, standin, monkeypatch):
        monkeypatch.delenv("DISCORD_TOKEN")

    @pytest.mark.parametrize(
        ("version", "verdict", "reason"), [(0, "ok", "upgrades it"), (999, "wrong", "newer")]
    )
    async def test_of_another_version_is_left_alone(
        self, doctor, database, version, verdict, reason
    ):
        with closing(sqlite3.connect(database)) as connection:
            connection.execute(f"PRAGMA user_version = {version}")
        before = database.read_bytes()
        assert reason in getattr(await doctor(), verdict)["Database"]
        assert database.read_bytes() == before

    async def test_that_is_damaged(self, doctor, database):
        database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)
        assert "restore a backup" in (await doctor()).wrong["Database"]

    async def test_that_others_can_read(self, doctor, database):
        database.chmod(0o644)
        assert "chmod 600" in (await doctor()).warning["Database"]

    @pytest.mark.parametrize("path", [".", "gamenight.db/inside.db"])
    async def test_that_cannot_be_made(self, doctor, database, monkeypatch, path):
        monkeypatch.setenv("GAMENIGHT_DATABASE", path)
        assert "No file can be made" in (await doctor()).wrong["Database"]


class TestChannel:
    TRIED = ("Channel", "Board", "Picture", "Emoji", "Alert", "Thread", "Clean-up")

    @pytest.fixture
    def channel(self, standin):
        return standin.world.add_channel(standin.world.add_guild())

    def nothing_is_left(self, world, channel):
        return (channel.messages, channel.guild.channels, world.emojis) == ({}, [channel], {})

    def refuse(self, monkeypatch, method, path, status, code):
        honest = routes.find

        def refusing(world, request):
            raise Refused(status, code)

        def find(asked, address):
            handler, found, args = honest(asked, address)
            return refusing if (asked, found) == (method, path) else handler, found, args

        monkeypatch.setattr(routes, "find", find)

    async def test_one_of_each_thing_is_sent_edited_and_deleted(self, doctor, standin, channel):
        standin.inspectors.append(Shapes())
        link = f" https://discord.com/channels/{channel.guild.id}/{channel.id} "
        found = await doctor("--sync", "--channel", link)
        assert set(self.TRIED) <= set(found.ok) and not found.wrong
        assert standin.requests["POST", routes.MESSAGES] == 5
        assert standin.requests["PATCH", routes.MESSAGE] == 5
        assert self.nothing_is_left(standin.world, channel)

    async def test_a_refusal_is_named_and_the_rest_is_still_tried(self, doctor, standin, channel):
        channel.guild.permissions = discord.Permissions(view_channel=True, send_messages=True)
        found = await doctor("--sync", "--channel", f"<#{channel.id}>")
        assert set(found.wrong) == {"Picture", "Thread"}
        assert "Sending a picture failed: status 403, code 50013" in found.wrong["Picture"]
        assert self.nothing_is_left(standin.world, channel)

    async def test_a_thread_that_cannot_be_deleted_names_two_factor_sign_in(
        self, doctor, channel, monkeypatch
    ):
        self.refuse(monkeypatch, "DELETE", routes.CHANNEL, 403, 60003)
        found = await doctor("--sync", "--channel", channel.id)
        assert "two-factor" in found.wrong["Clean-up"]
        assert channel.messages == {}

    async def test_a_channel_that_does_not_exist(self, doctor):
        found = await doctor("--sync", "--channel", 123)
        assert "no such channel" in found.wrong["Channel"]
        assert "Board" not in found.ok | found.wrong

    def test_a_name_is_no_id(self, gamenight):
        assert "id or link" in complaint(gamenight("doctor", "--channel", "#games"))
