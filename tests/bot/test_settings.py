import re
from pathlib import Path

import pytest

from bot.settings import Settings, SetupError, load_settings

TOKEN = "not.a-real.token"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture
def load(home):
    def load(text, encoding="utf-8"):
        (home / ".env").write_bytes(text.encode(encoding))
        return load_settings()

    return load


@pytest.fixture
def load_with(load):
    return lambda line: load(f"DISCORD_TOKEN={TOKEN}\n{line}\n")


@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN={}",
        "\ufeffDISCORD_TOKEN={}\r\n",
        '  DISCORD_TOKEN = " {} "  \r\n\r\n',
        "DISCORD_TOKEN='{}' # mine",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=\u00a0{}\u00a0",
        "export discord_token=Bot {}",
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}\nGAMENIGHT_DATABASE=\n",
    ],
)
def test_a_token_is_read_as_people_save_it(load, text):
    assert load(text.format(TOKEN)) == Settings(TOKEN)


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\new folder\bots\table.db", r"\\nas\Zoë\games.db"])
def test_a_windows_path_keeps_its_backslashes(load, path, quote):
    text = f"DISCORD_TOKEN={TOKEN}\r\nGAMENIGHT_DATABASE = {quote}{path}{quote} \r\n"
    assert load(text, "utf-8-sig").database == Path(path)


def test_a_tilde_is_home_only_where_it_can_be(load_with):
    assert load_with("GAMENIGHT_DATABASE=~/g.db").database == Path.home() / "g.db"
    assert load_with("GAMENIGHT_DATABASE=~games.db").database == Path("~games.db")


def test_the_environment_wins_unless_it_is_blank(load_with, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_LOG_LEVEL", "debug")
    monkeypatch.setenv("DISCORD_TOKEN", " ")
    assert load_with("GAMENIGHT_LOG_LEVEL=ERROR") == Settings(TOKEN, log_level="DEBUG")


def test_the_example_shows_the_defaults(load, home):
    (home / "words.txt").write_text("tone")
    text = re.sub(r"(?m)^# (?=\w+=)", "", EXAMPLE.read_text()) + f"DISCORD_TOKEN={TOKEN}"
    assert load(text) == Settings(TOKEN, words=("tone",))


def test_an_address_and_a_rate_are_read(load_with):
    settings = load_with("DISCORD_API_URL=HTTP://localhost:80/\nGAMENIGHT_REQUESTS_PER_SECOND=99")
    assert (settings.api_url, settings.requests_per_second) == ("http://localhost:80", 99)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("DISCORD_TOKEN=", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN=a-client-secret", "not a bot token"),
        (f"\n\n{TOKEN}", "Line 4 of .env"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 2 of .env"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 2 of .env"),
        (f"GAMENIGHT_LOG_LEVEL={TOKEN}", "GAMENIGHT_LOG_LEVEL"),
        ("DISCORD_API_URL=localhost:8080", "DISCORD_API_URL"),
        ("DISCORD_API_URL=http://", "DISCORD_API_URL"),
        ("DISCORD_API_URL=http://localhost:port", "DISCORD_API_URL"),
        ("GAMENIGHT_REQUESTS_PER_SECOND=4", "5 or more"),
        ("GAMENIGHT_REQUESTS_PER_SECOND=fifty", "whole number"),
        ("GAMENIGHT_WORDS=missing.txt", "missing.txt cannot be read"),
    ],
)
def test_a_mistake_is_named_without_showing_a_secret(load_with, line, reason):
    with pytest.raises(SetupError, match=reason) as caught:
        load_with(line)
    assert not re.search(f"{TOKEN}|a-client-secret|\n", str(caught.value))


def test_the_token_is_not_in_the_settings_repr(load_with):
    assert TOKEN not in repr(load_with(""))


def test_a_file_from_powershell_is_asked_for_again_as_utf8(load):
    with pytest.raises(SetupError, match="save it again as UTF-8"):
        load(f"DISCORD_TOKEN={TOKEN}", "utf-16")


def test_the_ending_that_notepad_adds_is_pointed_out(home):
    (home / ".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(SetupError, match=r"rename it to \.env"):
        load_settings()


@pytest.mark.parametrize(
    "text",
    [
        "note\ntone\n",
        '\ufeff"Tone" \r\n\r\n\tNOTE\r\ntone',
        "# our best\nnote;120\ntone # more soon\nit's",
        "1. note\r2. tone,,",
    ],
)
def test_a_word_list_is_read_as_people_save_it(load_with, home, text):
    (home / "words.txt").write_bytes(text.encode())
    assert load_with("GAMENIGHT_WORDS=words.txt").words == ("note", "tone")


@pytest.mark.parametrize(
    ("text", "reason"), [("\n123\n", "has no words"), ("tone\nMore Good Ones\n", "Line 2 of")]
)
def test_a_word_list_is_not_guessed_at(load_with, home, text, reason):
    (home / "words.txt").write_text(text)
    with pytest.raises(SetupError, match=reason):
        load_with("GAMENIGHT_WORDS=words.txt")
