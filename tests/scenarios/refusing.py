"""Teaches SimCord to refuse requests by what they hold, and to ask for waits."""

from fnmatch import fnmatch
from types import SimpleNamespace

import discord
from simcord.http import router

from bot.delivery.layout.components import COMPONENTS_V2, Kind, parts

UNHEARD_OF = 987654


class Request(SimpleNamespace):
    def is_a(self, pattern):
        return fnmatch(f"{self.method} {self.path}", pattern)

    @property
    def message(self):
        body = self.json if isinstance(self.json, dict) else {}
        return body.get("data", {}) if self.path.endswith("/callback") else body

    @property
    def parts(self):
        return list(parts(self.message.get("components", [])))

    @property
    def is_laid_out(self):
        return bool(self.message.get("flags", 0) & COMPONENTS_V2)

    @property
    def has_a_picture(self):
        return any(part["type"] == Kind.GALLERY for part in self.parts)

    @property
    def keeps_a_picture(self):
        return len(self.message.get("attachments", ())) > len(self.files)


class Refusing:
    """From now on, Discord refuses each request for which `when` holds."""

    def __init__(self, monkeypatch, when, status=400, code=0, *, headers=None, errors=None):
        self.when = when
        self.refused = []
        dispatch = router.dispatch

        def refuse_or_dispatch(backend, method, path, **options):
            request = Request(method=method, path=path, **options)
            if not self.when(request):
                return dispatch(backend, method, path, **options)
            self.refused.append(request)
            response = SimpleNamespace(status=status, reason="Refused", headers=headers or {})
            raise discord.HTTPException(response, {"code": code, "message": "", "errors": errors})

        monkeypatch.setattr(router, "dispatch", refuse_or_dispatch)

    def stop(self):
        self.when = lambda request: False


def asking_to_wait(monkeypatch, when, seconds, **headers):
    """It asks once, so any request that comes too soon shows in SimCord's own list."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    refusing = Refusing(
        monkeypatch,
        lambda request: not refusing.refused and when(request),
        429,
        headers={"Retry-After": str(seconds), **headers},
    )
    return refusing


def told(guest):
    return [message.content for message in guest.dms if message.content]


def logged(caplog, words):
    return [record.getMessage() for record in caplog.records if words in record.getMessage()]
