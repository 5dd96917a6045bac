"""The operator's settings, from the environment and `.env`."""

import logging
import os
import re
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

ENV_FILE = Path(".env")
GET_A_TOKEN = (
    "open https://discord.com/developers/applications, choose your application, press Reset "
    "Token on its Bot page, and put the token in .env as DISCORD_TOKEN=..."
)
_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)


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


def read_variables() -> dict[str, str]:
    """Whatever is set and not blank. The environment overrides `.env`."""
    saved = dotenv_values(stream=_open(ENV_FILE)) if ENV_FILE.is_file() else {}
    pairs = [*saved.items(), *os.environ.items()]
    tidied = ((name.upper(), (value or "").strip().strip("\"'“”").strip()) for name, value in pairs)
    return {name: value for name, value in tidied if value}


def load_settings(*, needs_token: bool = True) -> Settings:
    variables = read_variables()
    return Settings(
        token=_token(variables.get("DISCORD_TOKEN")) if needs_token else "",
        database=Path(variables.get("GAMENIGHT_DATABASE", Settings.database)).expanduser(),
        log_level=_log_level(variables.get("GAMENIGHT_LOG_LEVEL", Settings.log_level)),
        api_url=_api_url(variables.get("DISCORD_API_URL")),
        words=read_words(variables),
        requests_per_second=_rate(variables.get("GAMENIGHT_REQUESTS_PER_SECOND")),
    )


def _open(path: Path) -> StringIO:
    try:
        return StringIO(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text: save it again as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be read ({error.strerror}): check its path.") from None


def _token(token: str | None) -> str:
    if token is None:
        raise SetupError(f"DISCORD_TOKEN is not set: {GET_A_TOKEN}")
    token = token.removeprefix("Bot ").strip()
    if not _TOKEN.fullmatch(token):
        raise SetupError(f"DISCORD_TOKEN is not a bot token, which has three parts: {GET_A_TOKEN}")
    return token


def _log_level(level: str) -> str:
    if level.upper() not in logging.getLevelNamesMapping():
        raise SetupError(f"GAMENIGHT_LOG_LEVEL is {level}: use DEBUG, INFO, WARNING or ERROR.")
    return level.upper()


def _api_url(url: str | None) -> str | None:
    if url and not url.startswith(("http://", "https://")):
        raise SetupError("DISCORD_API_URL must begin with http:// or https://, or be left unset.")
    return url and url.rstrip("/")


def read_words(variables: dict[str, str]) -> tuple[str, ...]:
    if (path := variables.get("GAMENIGHT_WORDS")) is None:
        return ()
    lines = (line.strip().strip("\"'").lower() for line in _open(Path(path).expanduser()))
    words = tuple(sorted({line for line in lines if line.isalpha()}))
    if not words:
        raise SetupError(f"GAMENIGHT_WORDS names {path}, which has no words: put one on each line.")
    return words


def _rate(rate: str | None) -> int:
    if rate is None:
        return Settings.requests_per_second
    if not rate.isdecimal() or int(rate) < 5:
        raise SetupError("GAMENIGHT_REQUESTS_PER_SECOND must be a whole number, 5 or more.")
    return int(rate)
