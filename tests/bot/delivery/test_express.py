"""The express road says what discord.py's own says, and copes with whatever comes back."""

import asyncio
import gzip
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest
from aiohttp import web
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.delivery.express import Express

JSON = b"Content-Type: application/json\r\n"
OK = b"HTTP/1.1 200 OK\r\n" + JSON
ZIPPED = gzip.compress(b"[1]")
AWKWARD = '"Zoë" 🎲\r\n--\r\nContent-Type: x'
FORM = [
    {"name": "payload_json", "value": AWKWARD},
    {"name": "files[0]", "value": bytes(range(256)), "filename": "a.png", "content_type": "a/b"},
    {"name": "files[1]", "value": b"x" * 500_000, "filename": "b.json", "content_type": "a/b"},
]


def sized(head, content):
    return b"%sContent-Length: %d\r\n\r\n%s" % (head, len(content), content)


def route(method="PATCH", token="token"):
    path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
    return Route(method, path, webhook_id=1, webhook_token=token)


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def mirror(aim):
    """Answers with each request as aiohttp's server reads it."""

    async def describe(request):
        if request.content_type == "multipart/form-data":
            parts = await request.multipart()
            body = [[part.name, part.filename, (await part.read()).hex()] async for part in parts]
        else:
            body = await request.json() if request.can_read_body else None
        heard = [request.method, request.raw_path, request.host, request.content_type, body]
        reply = web.json_response({"heard": heard, "agent": request.headers["User-Agent"]})
        reply.headers["Content-Type"] = "application/json"
        return reply

    runner = web.ServerRunner(web.Server(describe))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    aim(runner.addresses[0][1])
    yield
    await runner.cleanup()


@pytest.fixture
def aim(monkeypatch):
    return lambda port: monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{port}/é/v10")


@pytest.fixture
def replying(aim):
    """Gives these replies in turn: bytes to send, a future of them, or `None` to hang up."""

    @asynccontextmanager
    async def serving(*replies):
        replies, connections = list(replies), []

        async def serve(reader, writer):
            connections.append(writer)
            while await reader.read(2**16):
                reply = replies.pop(0)
                writer.write(await reply if asyncio.isfuture(reply) else reply)
                if replies[:1] == [None]:
                    del replies[0]
                    writer.close()

        async with await asyncio.start_server(serve, "127.0.0.1") as server:
            aim(server.sockets[0].getsockname()[1])
            yield connections
            for connection in connections:
                connection.close()

    return serving


@pytest.mark.parametrize(
    ("method", "given"),
    [
        ("POST", {"payload": {"content": AWKWARD}, "params": {"with_response": "1"}}),
        ("PATCH", {"multipart": FORM}),
        ("DELETE", {}),
    ],
)
async def test_a_server_hears_the_same_as_from_discord_py(mirror, session, method, given):
    asked = route(method, token="odd token\r\n/")
    usual = await AsyncWebhookAdapter().request(asked, session, **given)
    express = await Express("DiscordBot").request(asked, session, **given)
    assert express == {"heard": usual["heard"], "agent": "DiscordBot"}


@pytest.mark.parametrize(
    "replies",
    [
        [OK + b"Transfer-Encoding: chunked\r\n\r\n1\r\n[\r\n2\r\n1]\r\n0\r\n\r\n"],
        [sized(OK + b"Content-Encoding: gzip\r\n", ZIPPED)],
        [OK + b"Connection: close\r\n\r\n[1]", None],
        [b"HTTP/1.1 103 Early Hints\r\n\r\n" + sized(OK, b"[1]")],
        [sized(b"HTTP/1.1 429 X\r\nVia: 1\r\n" + JSON, b'{"retry_after": 0}'), sized(OK, b"[1]")],
    ],
    ids=["chunked", "zipped", "until closed", "after a hint", "after a 429"],
)
async def test_any_sound_reply_is_read(replying, session, replies):
    async with replying(*replies, sized(OK, b"[2]")):
        express = Express("")
        assert [await express.request(route(), session) for _ in range(2)] == [[1], [2]]


@pytest.mark.parametrize(
    "reply", [b"", b"gibberish\r\n\r\n", OK + b"Content-Length: 9\r\n\r\n[1"], ids=str
)
async def test_a_broken_reply_fails_that_request_alone(replying, session, reply):
    async with replying(reply, None, sized(OK, b"[2]")):
        express = Express("")
        with pytest.raises(aiohttp.ClientError):
            await express.request(route(), session)
        assert await express.request(route(), session) == [2]


async def test_a_refusal_keeps_its_code_and_its_connection(replying, session):
    refusal = sized(b"HTTP/1.1 404 Not Found\r\n" + JSON, b'{"code": 10008}')
    async with replying(refusal, b"HTTP/1.1 204 No Content\r\n\r\n") as connections:
        express = Express("")
        with pytest.raises(discord.NotFound, match="10008"):
            await express.request(route(), session)
        assert await express.request(route(), session) == ""
        assert len(connections) == 1


async def test_a_late_reply_is_never_taken_for_the_next_requests(replying, session):
    late = asyncio.get_running_loop().create_future()
    async with replying(late, sized(OK, b"[2]")) as connections:
        express = Express("")
        abandoned = asyncio.create_task(express.request(route(), session))
        while not connections:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.05)
        abandoned.cancel()
        await asyncio.wait([abandoned])
        late.set_result(sized(OK, b"[1]"))
        assert await express.request(route(), session) == [2]


async def test_nothing_is_sent_once_the_bot_has_closed(replying, session):
    async with replying() as connections:
        await session.close()
        with pytest.raises(aiohttp.ClientError):
            await Express("").request(route(), session)
        assert not connections
