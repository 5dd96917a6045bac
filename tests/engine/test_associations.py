"""The shipped table of associations."""

from pathlib import Path

from engine.mechanics.associations import FILE, associations
from engine.mechanics.clues import is_fair
from engine.mechanics.typed import folded
from engine.mechanics.word_list import our_words

UNSAID = Path(__file__).parents[2] / "tools" / "unsaid_clues.txt"


def test_it_is_small_and_was_built_for_todays_words():
    assert FILE.stat().st_size < 5_000_000
    assert all(folded(word) in associations().suggested_by(word) for word in our_words())


def test_every_word_has_fair_clues_and_none_that_must_not_be_said():
    lines = UNSAID.read_text(encoding="utf-8").splitlines()
    unsaid = {word for line in lines if not line.startswith("#") for word in line.split()}
    for word in our_words():
        clues = associations().clues_for(word)
        assert unsaid.isdisjoint(clues)
        assert any(is_fair(clue, [word]) for clue in clues[:24]), word


def test_a_hosts_word_is_linked_through_our_own():
    cello, sausage = associations().strengths("orchestra", ["cello", "sausage"])
    assert cello > 2 > sausage
    assert "violin" in associations().clues_for("cello")[:3]
