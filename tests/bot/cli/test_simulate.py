import json
import re

import pytest

from engine.games import catalogue
from tests.bot.cli.results import complaint, said


@pytest.fixture
def totals(gamenight):
    def totals(line):
        return json.loads(said(gamenight("simulate", *line.split(), "--json")))

    return totals


@pytest.mark.parametrize("key", catalogue())
def test_every_game_runs_with_no_more_than_its_name(gamenight, key):
    assert "2 of 2 games finished" in said(gamenight("simulate", key, "--games", 2, "--seed", 1))


def test_each_entry_of_seats_has_its_count_of_wins(totals):
    found = totals("uno --players 3 --games 12 --seed 1 --seats smart,random,random")
    assert set(found) == {
        "games",
        "finished",
        "moves",
        "cpu_seconds",
        "wins",
        "sides",
        "mean_scores",
    }
    assert (len(found["wins"]), sum(found["wins"]), found["finished"]) == (3, 12, 12)


def test_the_seed_that_it_prints_repeats_the_games(gamenight):
    def table(*seed):
        output = said(gamenight("simulate", "uno", "--games", 5, "--seats", "easy,random", *seed))
        return re.sub(r"[\d.]+ s of CPU", "", output)

    first = table()
    assert table("--seed", re.search(r"--seed (\w+)", first)[1]) == first


def test_a_house_rule_changes_the_games(totals):
    short, long = (totals(f"loveletter --games 3 --seed 1 --option Tokens={n}") for n in (2, 7))
    assert short["moves"] < long["moves"]


def test_a_side_is_played_by_whoever_is_named(gamenight):
    output = said(gamenight("simulate", "werewolf", "--games", 3, "--side", "Wolves=easy"))
    assert re.search(r"easy \(wolves\) (\d) 3 .* wolves \1 3", output)


def test_uneven_shares_of_the_table_are_shown(gamenight):
    arguments = ["--players", 3, "--games", 2, "--seats", "Smart, RANDOM,"]
    assert re.search(r"smart .*% 2 random .*% 1 ", said(gamenight("simulate", "UNO", *arguments)))


def test_the_operators_words_are_used(totals, home):
    (home / ".env").write_text("GAMENIGHT_WORDS=words.txt")
    (home / "words.txt").write_text("tone\nrate\n")
    assert totals("fourletters --games 1 --option dictionary=operator")["finished"] == 1


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess_960", "no game called “chess_960”"),
        ("uno --players 0", "takes 2–10 players, not 0"),
        ("uno --seats clever", "Choose random, easy or smart"),
        ("uno --seats easy,easy,easy", "room for only 2"),
        ("uno --side red=smart", "It has no teams"),
        ("uno --option stacking", "takes NAME=VALUE"),
        ("uno --option stacking=maybe", "Choose off or on"),
        ("fourletters --option dictionary=operator", "GAMENIGHT_WORDS"),
    ],
)
def test_a_mistake_gets_one_line(gamenight, line, reason):
    assert reason in complaint(gamenight("simulate", *line.split()))


def test_a_preset_is_its_house_rules_and_an_option_overrides_it(totals, gamenight):
    def moves(flags):
        return totals(f"uno --games 3 --seed 1 {flags}")["moves"]

    assert moves("--preset Published") == moves("--option rules=published") != moves("")
    assert moves("--preset published --option rules=highwire") == moves("")
    assert "highwire or published" in complaint(gamenight("simulate", "uno", "--preset", "x"))


def test_each_side_has_its_count_of_wins(totals):
    sides = totals("werewolf --games 4 --seed 1")["sides"]
    assert (set(sides), sum(sides.values())) == ({"village", "wolves"}, 4)


def test_each_entry_of_seats_has_its_mean_score(totals):
    # In Coup the winner scores one, and the loser nothing.
    found = totals("coup --games 8 --seed 1 --seats smart,random")
    assert found["mean_scores"] == [wins / 8 for wins in found["wins"]]


def test_it_writes_records_that_can_be_verified(gamenight, home):
    said(gamenight("simulate", "coup", "--games", 2, "--records", home / "new" / "folder"))
    records = sorted((home / "new" / "folder").iterdir())
    assert [path.name for path in records] == ["coup-1.json", "coup-2.json"]
    assert "Coup" in said(gamenight("verify", records[0]))
    assert "cannot be written" in complaint(gamenight("simulate", "coup", "--records", records[0]))
