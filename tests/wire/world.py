"""What the stand-in's Discord holds: servers, people, channels, messages and interactions."""

import asyncio
import time
from collections import Counter, OrderedDict
from dataclasses import dataclass, field
from itertools import count

import discord
from discord import ChannelType

from bot.app import PERMISSIONS
from bot.delivery.layout.components import EPHEMERAL, Kind
from bot.demo.reading import parts
from tests.wire.gateway import Gateway

ANSWER_WITHIN, TOKEN_LIFE = 3, 15 * 60
COMMAND, PRESS, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
LONG_AGO = "2020-01-01T00:00:00+00:00"
EVERYONE = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
_serial = count()


def snowflake():
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % 2**22


class Refused(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    guild: "Guild | None" = None
    dm: "Channel | None" = None

    def json(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}

    def member(self):
        roles = [str(self.guild.people_role)] if self.guild else []
        joined = {"joined_at": LONG_AGO, "roles": roles, "flags": 0, "deaf": False, "mute": False}
        return {"user": self.json(), "permissions": str(EVERYONE.value), **joined}


@dataclass(eq=False)
class Guild:
    id: int = field(default_factory=snowflake)
    channels: list = field(default_factory=list)
    has_bot: bool = True
    permissions: discord.Permissions = field(default_factory=lambda: PERMISSIONS)
    """The bot's."""
    people_role: int = field(default_factory=snowflake)
    """So that people keep their permissions when the bot loses its own."""

    def role(self):
        return {"id": str(self.id), "name": "@everyone", "permissions": str(self.permissions.value)}

    def json(self):
        return {
            "id": str(self.id),
            "name": "Friends",
            "roles": [
                self.role(),
                {"id": str(self.people_role), "name": "people", "permissions": str(EVERYONE.value)},
            ],
            "channels": [channel.json() for channel in self.channels if not channel.parent],
            "threads": [channel.json() for channel in self.channels if channel.parent],
        }


@dataclass(eq=False)
class Channel:
    type: ChannelType
    guild: Guild | None = None
    name: str = "games"
    parent: "Channel | None" = None
    owner: User | None = None
    """Whose DM it is, or who made the thread."""
    id: int = field(default_factory=snowflake)
    messages: dict = field(default_factory=dict)
    members: set = field(default_factory=set)
    has_bounced: bool = False
    """A DM to it has been refused."""

    def json(self):
        channel = {"id": str(self.id), "type": self.type.value}
        if self.guild is None:
            return channel | {"recipients": [self.owner.json()]}
        channel |= {"guild_id": str(self.guild.id), "name": self.name, "position": 0}
        if self.parent:
            state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
            channel |= {"parent_id": str(self.parent.id), "owner_id": str(self.owner.id)}
            channel |= {"message_count": 0, "member_count": 0, "thread_metadata": state}
        return channel | {"bitrate": 64000, "user_limit": 0}


@dataclass(eq=False)
class Message:
    channel: Channel
    author: User
    viewer: User | None = None
    """The one person who can see an ephemeral message."""
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list = field(default_factory=list)
    flags: int = 0
    files: dict = field(default_factory=dict)
    """Attachments' ids, by name."""
    written_at: float = 0

    def write(self, body, uploads=()):
        kept = {str(attachment["id"]) for attachment in body.get("attachments", ())}
        files = {name: id_ for name, id_ in self.files.items() if id_ in kept}
        files |= {name: str(snowflake()) for name in uploads}
        for part in parts(body.get("components", [])):
            for item in part["items"] if part["type"] == Kind.GALLERY else ():
                name = item["media"]["url"].removeprefix("attachment://")
                if name not in files:
                    raise Refused(400, 50035)
                item["media"]["attachment_id"] = files[name]
        self.content = body.get("content", self.content)
        self.components = body.get("components", self.components)
        self.flags |= body.get("flags", 0)
        self.files, self.written_at = files, time.monotonic()

    def json(self):
        message = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.json(),
            "type": 0,
            "content": self.content,
            "components": self.components,
            "flags": self.flags,
            "timestamp": LONG_AGO,
        }
        return message | ({"guild_id": str(self.channel.guild.id)} if self.channel.guild else {})


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel
    type: int
    data: dict
    pressed: Message | None
    id: int = field(default_factory=snowflake)
    made_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    answer: dict | None = None
    """The body of the bot's callback."""
    original: Message | None = None
    expired: bool = False
    settled: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def token(self):
        return f"interaction-token-{self.id}"

    async def answered(self):
        """Waits for the bot's answer for as long as Discord does, and says whether it came."""
        left = self.made_at + ANSWER_WITHIN - time.monotonic()
        giving_up = asyncio.get_running_loop().call_later(left, self.settled.set)
        await self.settled.wait()
        giving_up.cancel()
        return self.answer is not None


class World:
    def __init__(self):
        self.gateway = Gateway(self)
        self.emit = self.gateway.emit
        self.bot = User("Game Night")
        self.guilds, self.channels, self.users = {}, {}, {}
        self.interactions = OrderedDict()
        self.nonces = OrderedDict()
        self.commands = []
        self.emojis = {}
        self.posted = Counter()
        """How often the bot has posted each plain text, by channel id and text."""
        self.watchers = []
        """Each is called with every message that is written."""

    # Setting up

    def add_guild(self):
        guild = Guild()
        self.guilds[guild.id] = guild
        self.emit("GUILD_CREATE", guild.json())
        return guild

    def add_channel(self, guild, kind=ChannelType.text, **details):
        channel = Channel(kind, guild, **details)
        self.channels[channel.id] = channel
        if guild:
            guild.channels.append(channel)
            self.emit("THREAD_CREATE" if channel.parent else "CHANNEL_CREATE", channel.json())
        return channel

    def add_user(self, guild):
        user = User(f"P{len(self.users)}", guild=guild)
        user.dm = self.add_channel(None, ChannelType.private, owner=user)
        self.users[user.id] = user
        return user

    # What a server's staff, and time, can do to the bot

    def permit(self, guild, permissions):
        guild.permissions = permissions
        self.emit("GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": guild.role()})

    def remove_bot(self, guild):
        guild.has_bot = False
        self.emit("GUILD_DELETE", {"id": str(guild.id)})

    def invite_bot(self, guild):
        guild.has_bot = True
        self.emit("GUILD_CREATE", guild.json())

    def expire_tokens(self):
        for interaction in self.interactions.values():
            interaction.expired = True

    # Messages

    def post(self, channel, body, uploads=(), *, author=None, to=None):
        viewer = to if body.get("flags", 0) & EPHEMERAL else None
        message = Message(channel, author or self.bot, viewer)
        self.write(message, body, uploads, "MESSAGE_CREATE")
        channel.messages[message.id] = message
        return message

    def write(self, message, body, uploads=(), event="MESSAGE_UPDATE"):
        message.write(body, uploads)
        if message.viewer is None:
            self.emit(event, message.json())
        for watcher in self.watchers:
            watcher(message)

    def delete(self, message):
        del message.channel.messages[message.id]
        if message.viewer is None:
            self.emit("MESSAGE_DELETE", {**message.json(), "components": []})

    def interact(self, user, channel, kind, data, pressed=None):
        interaction = Interaction(user, channel, kind, data, pressed)
        self.interactions[interaction.token] = interaction
        while next(iter(self.interactions.values())).made_at < interaction.made_at - TOKEN_LIFE:
            self.interactions.popitem(last=False)
        payload = {
            "id": str(interaction.id),
            "application_id": str(self.bot.id),
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "attachment_size_limit": 10 * 2**20,
        }
        if pressed:
            payload["message"] = pressed.json()
        if guild := channel.guild:
            payload |= {"guild_id": str(guild.id), "member": user.member()}
            payload["app_permissions"] = str(guild.permissions.value)
        else:
            payload["user"] = user.json()
        if guild is None or guild.has_bot:
            self.emit("INTERACTION_CREATE", payload)
        return interaction
