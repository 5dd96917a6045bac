"""Outside judges: files of real play kept beside the project, and libraries used as oracles.

A test that uses one is marked `judges`. It imports a library with `pytest.importorskip`.
"""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "judges"
SCALE = int(os.environ.get("JUDGES_SCALE", "1"))
"""Multiplies the number of random hands that are put to an oracle."""


def judge_file(name):
    """The path of such a file as "bridge/boards.jsonl". Where it is absent, the test skips."""
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"../shared/judges/{name} is not beside the project")
    return path


def judge_rows(name):
    lines = judge_file(name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if line.strip()]
