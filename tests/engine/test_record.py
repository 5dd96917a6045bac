import json
from contextlib import suppress

import pytest

from bot.conformance.suite import start
from engine import record
from engine.chance import Chance, commitment, seal
from engine.games import catalogue
from engine.moves import Refusal
from tests.engine.records import finished, forged, record_of

SEAL = seal("loveletter")


@pytest.fixture
def content():
    return record_of(finished("loveletter"))


def first_move(fields):
    return next(given for given in fields["inputs"] if given["type"] == "played")


@pytest.mark.parametrize("key", catalogue())
def test_a_record_replays_to_the_same_end(key):
    match = finished(key)
    replayed = record.verify(record_of(match), seal(key))
    assert (replayed.state, replayed.progress) == (match.state, match.progress)
    assert replayed.history == match.history


def test_a_record_carries_the_operators_words():
    match = finished("fourletters", dictionary="operator")
    assert record.verify(record_of(match)).setup.words == match.setup.words != ()


def test_no_record_is_written_before_the_end():
    with pytest.raises(Refusal, match="when the game is over"):
        record_of(start(catalogue()["loveletter"], 2, {}, "seed"))


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_INPUTS"])
def test_what_is_too_large_is_neither_written_nor_read(content, monkeypatch, limit):
    monkeypatch.setattr(record, limit, 3)
    with pytest.raises(Refusal, match="too large"):
        record_of(finished("loveletter"))
    with pytest.raises(Refusal, match=r"too (large|long)"):
        record.verify(content)


@pytest.mark.parametrize(
    "typed",
    [SEAL.upper(), f" Seal {SEAL}\n", f"“{SEAL[:16]} {SEAL[16:]}”", commitment("loveletter")],
)
def test_a_seal_is_taken_as_people_copy_it(content, typed):
    assert record.verify(content, typed).outcome


@pytest.mark.parametrize("typed", ["", SEAL[:-1], "THE-SEAL", "g" * 32])
def test_less_than_a_seal_proves_nothing(content, typed):
    with pytest.raises(Refusal, match="A seal is 32 characters"):
        record.verify(content, typed)


def test_a_sound_record_of_another_deal_fails_the_seal(content):
    with pytest.raises(Refusal, match="The seals differ"):
        record.verify(content, seal("another"))


def test_saving_it_from_an_editor_changes_nothing(content):
    tidied = json.dumps(json.loads(content), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert record.verify(tidied.encode("utf-8-sig"), SEAL).outcome


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda content: b"", id="empty"),
        pytest.param(lambda content: content[:-40], id="cut short"),
        pytest.param(lambda content: content * 2, id="doubled"),
        pytest.param(lambda content: b"\x89PNG\r\n", id="a picture"),
        pytest.param(lambda content: b'{"name": "other JSON"}', id="other JSON"),
        pytest.param(lambda content: b'{"a":' * 100_000, id="deep"),
        pytest.param(lambda content: content.replace(b'"at":0', b'"at":1e999'), id="infinite"),
    ],
)
def test_damage_is_called_damage(content, damage):
    with pytest.raises(Refusal, match="damaged, or is not a game's record"):
        record.verify(damage(content))


def test_an_edit_that_breaks_no_rule_still_shows(content):
    with pytest.raises(Refusal, match="has been changed"):
        record.verify(content.replace(b'"at":0', b'"at":1', 1))


FORGERIES = {
    "needs a newer Game Night": lambda r: r.update(gamenight_record=2),
    r"no game called “chess\[2J”": lambda r: r.update(game="chess\x1b[2J"),
    "written under version 99": lambda r: r.update(version=99),
    "names no version": lambda r: r["setup"].update(version=99),
    "unfinished game": lambda r: r.update(outcome=None),
    "stops before the game is over": lambda r: r["inputs"].pop(),
    "This game is over": lambda r: r["inputs"].append(r["inputs"][-1]),
    "different result": lambda r: r["outcome"].update(winners=[]),
    "does not give the seal": lambda r: r["setup"].update(seed="luckier"),
    "The deal breaks the rules": lambda r: r["setup"].update(players=10**9),
    "no such seat": lambda r: first_move(r).update(seat=first_move(r)["seat"] - 2),
    r"Input \d+ of \d+ breaks the rules": lambda r: r["inputs"].remove(first_move(r)),
    "no record of Love Letter": lambda r: first_move(r).update(move={"type": "cheat"}),
}


@pytest.mark.parametrize("reason", FORGERIES)
def test_a_forgery_with_a_good_checksum_is_refused_by_name(content, reason):
    with pytest.raises(Refusal, match=reason):
        record.verify(forged(content, FORGERIES[reason]))


def test_rules_that_choke_on_a_record_give_a_refusal(content, monkeypatch):
    monkeypatch.setattr(catalogue()["loveletter"].rules, "play", lambda *_: [][0])
    with pytest.raises(Refusal, match=r"Input \d+ of \d+ cannot have come from"):
        record.verify(content)


@pytest.mark.parametrize("key", catalogue())
def test_an_odd_value_anywhere_is_refused_or_leaves_the_result_alone(key):
    match, chance = finished(key), Chance(key)
    content = record_of(match)

    def spoil(fields):
        part = chance.choice([fields["setup"], *fields["inputs"][:12]])
        part = part.get("move", part) if chance.happens(0.7) else part
        part[chance.choice(list(part))] = chance.choice([-1, 10**18, 1e300, "", None, [], [99]])

    for _ in range(15):
        with suppress(Refusal):
            assert record.verify(forged(content, spoil)).outcome == match.outcome
