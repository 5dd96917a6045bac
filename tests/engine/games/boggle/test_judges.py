import gzip
import json
from math import isqrt
from pathlib import Path

import pytest

from engine.games.boggle.grid import DICE, solve, total
from engine.mechanics.dictionary import Words

FOLDER = Path(__file__).parents[5] / "shared/judges/boggle"
pytestmark = [
    pytest.mark.judges,
    pytest.mark.skipif(not FOLDER.is_dir(), reason="../shared/judges/boggle is absent"),
]


def facts():
    return json.loads((FOLDER / "facts.json").read_text())


def test_the_dice_are_those_of_1987():
    assert sorted(map(sorted, DICE)) == sorted(map(sorted, facts()["dice_1987"]))


def test_the_solver_gives_each_square_board_its_score_and_word_count():
    listing = gzip.decompress((FOLDER / "enable2k.txt.gz").read_bytes()).split()
    words = Words(b"".join(word + b"\n" for word in sorted(listing)))
    boards = [b for b in facts()["boards"] if isqrt(len(b["board"])) ** 2 == len(b["board"])]
    assert boards
    for board in boards:
        found = solve(board["board"], words)
        assert (total(found), len(found)) == (board["score"], board["words"]), board["board"]
