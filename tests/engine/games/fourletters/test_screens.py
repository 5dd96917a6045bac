from bot.conformance.suite import screen_of
from engine.games.fourletters import GAME
from engine.games.fourletters.pieces import Pass, RoundEnded, Spell
from tests.engine.games.fourletters.positions import holding, spelling
from tests.engine.tables import NAMES, time_out, told


def announcement(match):
    return GAME.screens.narrate(told(match, None, RoundEnded)[-1], match.scene(None, NAMES))


def test_the_form_repeats_the_letters_that_it_covers():
    form = screen_of(spelling(), 0).controls[0].choices[0]
    assert (form.action, form.fields[0].name) == (Spell(), "word")
    assert "T A M E D L B O S O" in form.fields[0].label


def test_a_word_is_seen_only_by_its_speller_until_everyone_has_answered():
    match = spelling()
    match.play(0, Spell("bead"))
    assert [viewer for viewer in (None, 0, 1) if "BEAD" in str(screen_of(match, viewer))] == [0]


def test_the_round_is_announced_with_the_best_word_in_each_hand():
    match = spelling(4)
    for seat, move in enumerate([Spell("bead"), Spell("dmlb"), Pass()]):
        match.play(seat, move)
    time_out(match)
    assert announcement(match).splitlines()[1:] == [
        "✅ **P0**: **BEAD**, for 42.",
        "❌ **P1** tried **DMLB**, which is not in the dictionary. Strike 1.",
        "-# MOLT would have scored 42.",
        "❌ **P2** passed. Strike 1.",
        "-# MOLT would have scored 42.",
        "❌ **P3** ran out of time. Strike 1.",
        "-# MOLT would have scored 42.",
    ]


def test_a_slur_is_a_strike_and_is_not_repeated():
    match = spelling(1, "DE GA SO LI RT")
    match.play(0, Spell("dago"))
    assert match.state.strikes == [1]
    assert "dago" not in announcement(match).lower()


def test_honours_come_from_the_words_played():
    match = spelling(3, rounds=1)
    for seat, word in enumerate(["bead", "dolt", "dmlb"]):
        match.play(seat, Spell(word))
    honours = GAME.screens.honours(match.story(NAMES))
    assert [(honour.title, honour.seats) for honour in honours] == [
        ("Word of the game", (0,)),
        ("Walking dictionary", (1,)),
        ("Inventor", (2,)),
    ]


def test_only_whoever_goes_out_is_told_so():
    match = spelling(2)
    for _ in range(3):
        match.play(0, Pass())
        match.play(1, Spell("bead"))
        match = holding(match)
    *_, second, third = told(match, None, RoundEnded)
    tell, (first_seat, second_seat) = (
        GAME.screens.tell_player,
        [match.scene(s, NAMES) for s in (0, 1)],
    )
    assert "you are out" in tell(third, first_seat)
    assert (tell(second, first_seat), tell(third, second_seat)) == (None, None)


def test_the_result_shows_the_winners_last_word():
    match = spelling(2, rounds=1)
    match.play(0, Spell("tame"))
    match.play(1, Spell("bead"))
    scene = match.scene(None, NAMES)
    assert GAME.screens.result(scene) == "🏆 **P1** wins, with 42 points."
    assert GAME.screens.last_move(scene) == ["✅ **P1**: **BEAD**, for 42."]
