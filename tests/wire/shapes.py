"""Checks on requests: SimCord's, those that it misses, and Discord's own schema."""

import json
import re

from discord import InteractionResponseType as Answer
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from simcord.components import validate_message_state, validate_modal

from bot.delivery.layout.components import Kind
from bot.demo.reading import parts
from tests.wire.process import ROOT
from tests.wire.routes import CALLBACK, COMMANDS

SCHEMA = ROOT.parent / "shared" / "discord-openapi.json"
NO_SCHEMA = "../shared/discord-openapi.json, from Discord's discord-api-spec, is absent"
MOST_COMMAND_TEXT = 8000


class Shapes:
    """Checks each request as it comes, and keeps one of each shape for the slower schema."""

    def __init__(self):
        self.examples = {}

    def __call__(self, request):
        check(request)
        kind = request.body["type"] if request.path == CALLBACK else None
        self.examples.setdefault(
            (request.method, request.path, kind, _shape(request.body)), request
        )

    def against_schema(self):
        """What Discord's schema objects to."""
        api = json.loads(SCHEMA.read_text(encoding="utf-8"))
        for request in self.examples.values():
            operation = api["paths"][request.path][request.method.lower()]
            if request.body is None:
                if operation.get("requestBody", {}).get("required"):
                    yield f"{request.method} {request.path} has no body"
                continue
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            validator = Draft202012Validator({**schema, "components": api["components"]})
            if not validator.is_valid(request.body):
                error = best_match(validator.iter_errors(request.body))
                yield f"{request.method} {request.path}: {error.message}"


def _shape(value):
    """Its keys and types. How long a list is, and its order, are left to `check`."""
    if isinstance(value, dict):
        return frozenset((k, v if k == "type" else _shape(v)) for k, v in value.items())
    return frozenset(map(_shape, value)) if isinstance(value, list) else type(value)


def check(request):
    body = request.body
    if request.path == COMMANDS and body:
        _check_commands(body)
    elif request.path == CALLBACK:
        kind, data = Answer(body["type"]), body.get("data")
        if kind is Answer.modal:
            validate_modal(data)
            _check_controls([question["component"] for question in data["components"]])
        elif kind is Answer.autocomplete_result:
            assert len(data["choices"]) <= 25, "too many suggestions"
            assert all(0 < len(c["name"]) <= 100 for c in data["choices"]), "a suggestion's length"
        elif kind in (Answer.channel_message, Answer.message_update):
            _check_message(data, request.uploads)
    elif body and ("/messages" in request.path or request.token):
        _check_message(body, request.uploads)


def _check_message(body, uploads):
    components = body.get("components", [])
    validate_message_state(
        components,
        flags=body["flags"],
        content=body.get("content"),
        embeds=[],
        require_nonempty=True,
    )
    everything = list(parts(components))
    _check_controls(everything)
    assert len(everything) <= 40, "too many components"
    assert sum(len(part.get("content", "")) for part in everything) <= 4000, "too much text"
    assert len(body.get("nonce", "")) <= 25, "the nonce is too long"
    assert body["allowed_mentions"]["parse"] == [], "anyone named in it would be pinged"
    listed = {attachment["filename"] for attachment in body.get("attachments", ())}
    assert listed >= set(uploads), "an upload is not among the attachments"


def _check_controls(everything):
    for part in everything:
        if part["type"] == Kind.BUTTON:
            assert part.get("label", "").strip(), "a button has no label"
        options = part.get("options", [])
        emojis = [each["emoji"] for each in [part, *options] if "emoji" in each]
        assert all(emoji.get("id") for emoji in emojis), "an emoji is not one of the bot's own"
        if options:
            assert part.get("min_values", 1) <= part.get("max_values", 1) <= len(options), (
                "a select allows more values than it has"
            )
            assert len({option["value"] for option in options}) == len(options), "values repeat"
            chosen = sum(option.get("default", False) for option in options)
            assert chosen <= part.get("max_values", 1), "too many options are ticked"


def _check_commands(commands):
    assert len(commands) <= 100, "too many commands"
    for command in commands:
        assert _checked_length(command) <= MOST_COMMAND_TEXT, f"/{command['name']} is too long"


def _checked_length(command):
    name, options = command["name"], command.get("options", [])
    assert re.fullmatch(r"[-_a-z0-9]{1,32}", name), f"{name} is not a valid name"
    required = [option.get("required", False) for option in options]
    assert required == sorted(required, reverse=True), f"{name} has a required option too late"
    assert len({option["name"] for option in options}) == len(options), f"{name} repeats an option"
    choices = sum(len(f"{c['name']}{c['value']}") for c in command.get("choices", []))
    return len(name + command["description"]) + choices + sum(map(_checked_length, options))
