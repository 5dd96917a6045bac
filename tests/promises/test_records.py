"""A record downloaded from any release replays, to the same events and the same result."""

import json

from typer.testing import CliRunner

from bot.cli import app
from engine import record
from tests.promises.releases import each_release, keeps
from tools.release import records


@each_release
def test_every_record_gives_the_same_events_to_the_same_audiences(release):
    kept = records.read(release / records.ARCHIVE)
    kinds = {_kind(name, entry) for name, each in kept.items() for entry in each["events"]}
    assert kinds
    for name, each in kept.items():
        replayed = records.events(record.verify(each["file"].encode()))
        # A later release may also tell events of new kinds.
        known = [entry for entry in replayed if _kind(name, entry) in kinds]
        for old, new in zip(each["events"], known, strict=False):
            assert keeps(old, new), name
        assert len(known) == len(each["events"]), name


def _kind(name, entry):
    return name.split()[0], entry["event"]["type"]


@each_release
def test_verify_checks_and_tells_a_record_of_each_game(release, tmp_path):
    kept = records.read(release / records.ARCHIVE)
    for key in {name.split()[0] for name in kept}:
        (file := tmp_path / f"{key}.json").write_text(kept[key]["file"], encoding="utf-8")
        seal = json.loads(kept[key]["file"])["seal"]
        result = CliRunner().invoke(app, ["verify", str(file), "--seal", seal, "--story"])
        assert result.exit_code == 0, (key, result.output)
        assert seal in result.output
