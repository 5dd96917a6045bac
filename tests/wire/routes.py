"""Discord's REST routes, as far as the bot uses them. Paths are named as in Discord's schema."""

import re
import time
from typing import NamedTuple

from discord import ChannelType
from discord import InteractionResponseType as Answer

from tests.wire.world import ANSWER_WITHIN, TOKEN_LIFE, Refused, snowflake

NONCE_WINDOW = 3 * 60
MEMBER = "/guilds/{guild_id}/members/{user_id}"
CHANNEL = "/channels/{channel_id}"
MESSAGES = CHANNEL + "/messages"
MESSAGE = MESSAGES + "/{message_id}"
THREAD_MEMBER = CHANNEL + "/thread-members/{user_id}"
COMMANDS = "/applications/{application_id}/commands"
EMOJIS = "/applications/{application_id}/emojis"
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
WEBHOOK_MESSAGE = WEBHOOK + "/messages/{message_id}"
_routes = {}


class Request(NamedTuple):
    method: str
    path: str
    """With its placeholders."""
    args: dict
    body: object
    uploads: list
    """File names."""

    @property
    def token(self):
        """The interaction's, if the request is not made with the bot's own."""
        return self.args.get("webhook_token") or self.args.get("interaction_token")


def route(method, path):
    def register(handler):
        pattern = re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", path))
        _routes.setdefault(method, []).append((pattern, path, handler))
        return handler

    return register


def find(method, address):
    for pattern, path, handler in _routes.get(method, ()):
        if found := pattern.fullmatch(address):
            return handler, path, found.groupdict()
    raise LookupError(f"the stand-in has no route for {method} {address}")


# Through an interaction's token


@route("POST", CALLBACK)
def callback(world, request):
    interaction, now = world.interactions.get(request.token), time.monotonic()
    if interaction and interaction.answer:
        raise Refused(400, 40060)
    if interaction is None or now > interaction.made_at + ANSWER_WITHIN:
        raise Refused(404, 10062)
    kind, data = Answer(request.body["type"]), request.body.get("data", {})
    if kind in (Answer.channel_message, Answer.deferred_channel_message):
        original = world.post(interaction.channel, data, request.uploads, to=interaction.user)
    else:
        original = interaction.pressed
    if kind is Answer.message_update:
        world.write(_existing(original), data, request.uploads)
    interaction.answer, interaction.answered_at, interaction.original = request.body, now, original
    interaction.settled.set()
    resource = {"type": kind.value} | ({"message": original.json()} if original else {})
    about = {"id": str(interaction.id), "type": interaction.type}
    return {"interaction": about, "resource": resource}


@route("POST", WEBHOOK)
def follow_up(world, request):
    interaction = _answered(world, request)
    message = world.post(interaction.channel, request.body, request.uploads, to=interaction.user)
    if message.content:
        world.posted[interaction.channel.id, message.content] += 1
    return message.json()


@route("PATCH", WEBHOOK_MESSAGE)
def edit_through_token(world, request):
    message = _token_message(world, request)
    world.write(message, request.body, request.uploads)
    return message.json()


@route("DELETE", WEBHOOK_MESSAGE)
def delete_through_token(world, request):
    world.delete(_token_message(world, request))


def _answered(world, request):
    interaction = world.interactions.get(request.token)
    if (
        not interaction
        or interaction.expired
        or time.monotonic() > interaction.made_at + TOKEN_LIFE
    ):
        raise Refused(401, 50027)
    guild = interaction.channel.guild
    if not interaction.answer or (guild and not guild.has_bot):
        raise Refused(404, 10015)
    return interaction


def _token_message(world, request):
    interaction, which = _answered(world, request), request.args["message_id"]
    if which == "@original":
        return _existing(interaction.original)
    return _existing(interaction.channel.messages.get(int(which)))


def _existing(message):
    if message is None or message.id not in message.channel.messages:
        raise Refused(404, 10008)
    return message


# Messages


@route("POST", MESSAGES)
def post(world, request):
    channel, body, now = _channel(world, request), request.body, time.monotonic()
    _require(channel, "send_messages_in_threads" if channel.parent else "send_messages")
    if channel.guild is None and not channel.owner.guild.has_bot:
        channel.has_bounced = True
        raise Refused(403, 50278)
    while world.nonces and next(iter(world.nonces.values()))[0] < now - NONCE_WINDOW:
        world.nonces.popitem(last=False)
    if body.get("enforce_nonce") and body["nonce"] in world.nonces:
        return _existing(world.nonces[body["nonce"]][1]).json()
    message = world.post(channel, body, request.uploads)
    world.nonces[body.get("nonce")] = now, message
    if message.content:
        world.posted[channel.id, message.content] += 1
    return message.json()


@route("PATCH", MESSAGE)
def edit(world, request):
    message = _message(world, request)
    world.write(message, request.body, request.uploads)
    return message.json()


@route("DELETE", MESSAGE)
def delete(world, request):
    world.delete(_message(world, request))


def _message(world, request):
    message = _existing(_channel(world, request).messages.get(int(request.args["message_id"])))
    if message.viewer:
        raise Refused(404, 10008)
    return message


def _channel(world, request):
    channel = world.channels.get(int(request.args["channel_id"]))
    if channel is None:
        raise Refused(404, 10003)
    if channel.guild and not (channel.guild.has_bot and channel.guild.permissions.view_channel):
        raise Refused(403, 50001)
    if request.uploads:
        _require(channel, "attach_files")
    return channel


def _require(channel, permission):
    if channel.guild and not getattr(channel.guild.permissions, permission):
        raise Refused(403, 50013)


# Channels and rooms


@route("POST", "/users/@me/channels")
def open_dm(world, request):
    return world.users[int(request.body["recipient_id"])].dm.json()


@route("GET", CHANNEL)
def read_channel(world, request):
    return _channel(world, request).json()


@route("POST", CHANNEL + "/threads")
def open_thread(world, request):
    parent, kind = _channel(world, request), ChannelType(request.body["type"])
    _require(parent, f"create_{kind.name}s")
    name = request.body["name"]
    return world.add_channel(parent.guild, kind, name=name, parent=parent, owner=world.bot).json()


@route("DELETE", CHANNEL)
def delete_thread(world, request):
    thread = _channel(world, request)
    _require(thread, "manage_threads")
    del world.channels[thread.id]
    thread.guild.channels.remove(thread)
    world.emit("THREAD_DELETE", thread.json())
    return thread.json()


@route("PUT", THREAD_MEMBER)
def add_to_thread(world, request):
    _channel(world, request).members.add(int(request.args["user_id"]))


@route("DELETE", THREAD_MEMBER)
def remove_from_thread(world, request):
    _channel(world, request).members.discard(int(request.args["user_id"]))


@route("GET", "/guilds/{guild_id}/threads/active")
def active_threads(world, request):
    return {"threads": world.guilds[int(request.args["guild_id"])].json()["threads"], "members": []}


@route("GET", "/guilds/{guild_id}/voice-states/{user_id}")
def voice_state(world, request):
    """Everyone is always in one call, which has the server's own id."""
    return {"user_id": request.args["user_id"], "channel_id": request.args["guild_id"]}


@route("GET", MEMBER)
@route("PATCH", MEMBER)
def move_to_voice(world, request):
    return world.users[int(request.args["user_id"])].member()


# Starting up


@route("GET", "/users/@me")
def me(world, request):
    return world.bot.json() | {"bot": True}


@route("GET", "/oauth2/applications/@me")
def application(world, request):
    about = {"name": world.bot.name, "description": "", "icon": None, "verify_key": ""}
    settings = {"bot_public": True, "bot_require_code_grant": False, "flags": 0}
    return {"id": str(world.bot.id), "owner": world.bot.json(), **about, **settings}


@route("GET", "/gateway/bot")
def gateway(world, request):
    allowance = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": world.gateway.url, "shards": 1, "session_start_limit": allowance}


@route("GET", EMOJIS)
def emojis(world, request):
    return {"items": list(world.emojis.values())}


@route("POST", EMOJIS)
def upload_emoji(world, request):
    name = request.body["name"]
    if name in world.emojis or not re.fullmatch(r"\w{2,32}", name, re.ASCII):
        raise Refused(400, 50035)
    world.emojis[name] = {"id": str(snowflake()), "name": name, "user": world.bot.json()}
    return world.emojis[name]


@route("DELETE", EMOJIS + "/{emoji_id}")
def delete_emoji(world, request):
    world.emojis = {
        name: e for name, e in world.emojis.items() if e["id"] != request.args["emoji_id"]
    }


@route("PUT", COMMANDS)
def sync_commands(world, request):
    ids = {"id": str(world.bot.id), "application_id": str(world.bot.id)}
    world.commands = [command | ids for command in request.body]
    return world.commands


@route("GET", COMMANDS)
def commands(world, request):
    return world.commands
