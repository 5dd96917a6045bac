import pytest

from engine.chance import Chance
from engine.games.boggle import GAME
from engine.games.boggle.computer import smart
from engine.games.boggle.grid import DICE, can_trace, everyday_words, points_for, shake, solve
from engine.games.boggle.pieces import Done, Judged, RoundEnded, Sheet, Verdict, Write
from engine.highwire.deck import DECK
from engine.mechanics.dictionary import Words, listed_in
from engine.rules import Feat
from tests.engine.tables import NAMES, arrange, choices, deal, refused, time_out, told

GRID = "qitemsalcfernods"
"""Qu I T E / M S A L / C F E R / N O D S"""


def begun(players=2, **options):
    match = arrange(deal(GAME, players, **options), grid=GRID)
    time_out(match)  # The clock starts.
    return match


def test_points_go_by_length():
    assert [points_for("a" * n) for n in range(3, 11)] == [1, 1, 2, 3, 5, 11, 11, 11]


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("tales", Verdict.GOOD),
        ("quit", Verdict.GOOD),
        ("qit", Verdict.NOT_IN_THE_GRID),
        ("tat", Verdict.NOT_IN_THE_GRID),
        ("elm", Verdict.NOT_IN_THE_GRID),
        ("it", Verdict.TOO_SHORT),
        ("tsf", Verdict.UNKNOWN),
    ],
)
def test_a_word_is_judged_for_its_writer_alone(word, verdict):
    match = begun()
    match.play(0, Write(word))
    assert told(match, 0, Judged) == [Judged(0, ((word, verdict),))]
    assert not told(match, 1, Judged) and not told(match, None, Judged)


def test_words_are_read_as_a_phone_types_them_and_count_once():
    match = begun()
    match.play(0, Write("“Tale”, SAFÉ\nit’s;  quite. tale"))
    match.play(0, Write("Tale."))
    assert match.state.words[0] == ["tale", "safe", "its", "quite"]
    assert told(match, 0, Judged)[-1].verdicts == (("tale", Verdict.REPEATED),)
    refused(match, 0, Write(" … "), "no words")


@pytest.mark.parametrize("typed", [" ".join(f"{n:030}" for n in range(32)), "ﷺ" * 1000])
def test_the_answer_to_any_typing_fits_a_message(typed):
    match = begun()
    match.play(0, Write(typed))
    assert 0 < len(GAME.screens.narrate(match.history[-1].event, match.scene(0, NAMES))) < 500


@pytest.mark.parametrize(("duplicates", "scores"), [("cancel", (2, 1)), ("count", (4, 3))])
def test_a_word_that_two_found(duplicates, scores):
    match = begun(duplicates=duplicates)
    match.play(0, Write("quite tales"))
    match.play(1, Write("tales red"))
    time_out(match)
    assert (match.outcome.winners, match.outcome.scores) == ((0,), scores)
    missed = told(match, None, RoundEnded)[0].missed
    assert "tales" not in missed and len(missed[0]) == max(map(len, everyday_words(GRID)))


def test_someone_who_is_done_may_write_until_everyone_is():
    match = begun(rounds=2)
    match.play(0, Done())
    match.play(0, Write("red"))
    match.play(1, Done())
    assert told(match, None, RoundEnded)[0].sheets == (Sheet(("red",), ()), Sheet((), ()))
    refused(match, 0, Write("tale"), "Time is up")
    time_out(match)
    assert (match.state.round, match.state.words, match.state.scores) == (2, [[], []], [1, 0])


@pytest.mark.parametrize(("minutes", "feat"), [(3, Feat("one-grid", 2)), (5, None)])
def test_only_the_usual_solo_game_sets_a_record(minutes, feat):
    match = begun(1, minutes=minutes)
    assert match.main_timer.length == 60 * minutes
    match.play(0, Write("quite"))
    time_out(match)
    assert match.outcome.feat == feat


def test_the_recap_of_a_stopped_game_has_everyones_words():
    match = begun()
    match.play(1, Write("quite"))
    assert "QUITE" in GAME.screens.recap(match.story(NAMES, stopped=True))[0].lines
    assert "QUITE" not in GAME.screens.history(match.scene(0, NAMES))[0].lines


@pytest.mark.parametrize(
    ("source", "faces"), [("dice", DICE), ("highwire", [card.letters.lower() for card in DECK])]
)
def test_a_grid_has_enough_everyday_words(source, faces):
    for seed in range(4):
        grid = shake(source, Chance(str(seed)))
        assert len(everyday_words(grid)) >= 40
        assert all(grid.count(cell) <= sum(cell in each for each in faces) for cell in grid)


def test_the_solver_agrees_with_tracing_every_word():
    words = listed_in("common").matching("[a-z]+")
    found = solve(GRID, Words("".join(f"{word}\n" for word in words).encode()))
    assert "quite" in found and found == [word for word in words if can_trace(word, GRID)]


def test_a_computer_writes_a_share_of_the_everyday_words():
    for move in choices(smart, begun(), 0):
        assert set(move.words.split()) < set(everyday_words(GRID))
        assert len(move.words.split()) <= 30
