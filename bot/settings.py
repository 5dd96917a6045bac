"""The operator's settings, from the environment and `.env`."""

import logging
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from unicodedata import normalize
from urllib.parse import urlsplit

from dotenv import dotenv_values
from dotenv.parser import parse_stream

ENV_FILE = Path(".env")
GET_A_TOKEN = (
    "open https://discord.com/developers/applications, choose your application, press Reset "
    "Token on its Bot page, and put the token in .env as DISCORD_TOKEN=..."
)
_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_QUOTES = "\"'“”‘’"


class SetupError(Exception):
    """One sentence for the operator: what is wrong, and what to do."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path = Path("gamenight.db")
    log_level: str = "INFO"
    api_url: str | None = None
    words: tuple[str, ...] = field(default=(), repr=False)
    requests_per_second: int = 50
    """The bot's global rate limit, which Discord raises for some large bots."""
    seed: str | None = field(default=None, repr=False)
    """Makes every deal predictable. For the demo and tests, so it has no variable."""
    emojis: bool = True
    """Whether to upload the games' icons as the application's emojis."""


def read_variables() -> dict[str, str]:
    """Whatever is set and not blank. The environment overrides `.env`."""
    pairs = [*_saved().items(), *os.environ.items()]
    tidied = ((name.upper(), value.strip().strip(_QUOTES).strip()) for name, value in pairs)
    return {name: value for name, value in tidied if value}


def load_settings(*, needs_token: bool = True) -> Settings:
    variables = read_variables()
    return Settings(
        token=read_token(variables) if needs_token else "",
        database=read_database(variables),
        log_level=_log_level(variables.get("GAMENIGHT_LOG_LEVEL", Settings.log_level)),
        api_url=_api_url(variables.get("DISCORD_API_URL")),
        words=read_words(variables),
        requests_per_second=_rate(variables.get("GAMENIGHT_REQUESTS_PER_SECOND")),
        emojis=_emojis(variables.get("GAMENIGHT_EMOJIS", "on")),
    )


def read_database(variables: dict[str, str]) -> Path:
    return _path(variables.get("GAMENIGHT_DATABASE", str(Settings.database)))


def _saved() -> dict[str, str]:
    if not ENV_FILE.is_file():
        if Path(f"{ENV_FILE}.txt").is_file():
            raise SetupError(f"{ENV_FILE} was saved as {ENV_FILE}.txt: rename it to {ENV_FILE}.")
        return {}
    # Backslashes are hidden from dotenv, which finds a line break in "C:\new".
    text = _text(ENV_FILE).replace("\\", "\0")
    for binding in parse_stream(StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            # The line itself is not shown, as it may hold the token.
            line, written = binding.original.line, binding.original.string
            line += written.removesuffix(written.lstrip()).count("\n")
            raise SetupError(
                f"Line {line} of {ENV_FILE} cannot be read: write it as NAME=value, "
                "with any quotes in pairs, or begin it with # to leave it out."
            )
    values = dotenv_values(stream=StringIO(text))
    return {name: (value or "").replace("\0", "\\") for name, value in values.items()}


def _path(typed: str) -> Path:
    # Unlike Path's own, this leaves alone a name that only begins with a tilde.
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text: save it again as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be read ({error.strerror}): check its path.") from None


def read_token(variables: dict[str, str]) -> str:
    if (token := variables.get("DISCORD_TOKEN")) is None:
        raise SetupError(f"DISCORD_TOKEN is not set: {GET_A_TOKEN}")
    token = token.removeprefix("Bot ").strip()
    if not _TOKEN.fullmatch(token):
        raise SetupError(f"DISCORD_TOKEN is not a bot token, which has three parts: {GET_A_TOKEN}")
    return token


def _log_level(level: str) -> str:
    if level.upper() not in logging.getLevelNamesMapping():
        raise SetupError("GAMENIGHT_LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.")
    return level.upper()


def _api_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.geturl().rstrip("/")
    raise SetupError("DISCORD_API_URL must be like http://localhost:8080, or be left unset.")


def read_words(variables: dict[str, str]) -> tuple[str, ...]:
    if (path := variables.get("GAMENIGHT_WORDS")) is None:
        return ()
    words: set[str] = set()
    for number, line in enumerate(_text(_path(path)).lower().splitlines(), start=1):
        cells = re.split(r"[\s,;]+", normalize("NFC", line.partition("#")[0]))
        found = [word for cell in cells if (word := cell.strip(_QUOTES)).isalpha()]
        if len(found) > 1:
            raise SetupError(
                f"Line {number} of {path} (GAMENIGHT_WORDS) has several words: "
                "put one on each line, and begin a title or a remark with #."
            )
        words.update(found)
    if not words:
        raise SetupError(f"GAMENIGHT_WORDS names {path}, which has no words: put one on each line.")
    return tuple(sorted(words))


def _emojis(switch: str) -> bool:
    if switch.lower() not in ("on", "off"):
        raise SetupError("GAMENIGHT_EMOJIS must be on or off.")
    return switch.lower() == "on"


def _rate(rate: str | None) -> int:
    if rate is None:
        return Settings.requests_per_second
    if not rate.isdecimal() or int(rate) < 5:
        raise SetupError("GAMENIGHT_REQUESTS_PER_SECOND must be a whole number, 5 or more.")
    return int(rate)
