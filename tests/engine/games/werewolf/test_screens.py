import pytest

from bot.conformance.limits import assert_fits
from bot.conformance.suite import choices_of
from engine.games.werewolf import GAME
from engine.games.werewolf.pieces import (
    Accuse,
    Choose,
    Claim,
    Dawned,
    Defend,
    Judged,
    NightFell,
    Report,
    Role,
    Suspicion,
    Vote,
)
from engine.icons import resolved
from engine.scene import Names
from tests.engine.games.werewolf.positions import day, night, village, vote
from tests.engine.tables import NAMES, told

SCREENS = GAME.screens


def text(screen):
    return resolved("\n".join(map(str, screen.blocks)))


def panel(match, seat, draft=None):
    return SCREENS.panel(match.scene(seat, NAMES[: len(match.seats)], draft))


def board(match, computers=()):
    return SCREENS.board(match.scene(None, NAMES[: len(match.seats)], computers=computers))


def test_the_board_takes_votes_and_opens_claims_by_day_only():
    match = village("WSVVV")
    assert not board(match).controls
    choices = list(choices_of(board(night(match, {0: 4}), computers=[3])))
    assert [c.action for c in choices if not c.draft] == [*map(Vote, [0, 1, 2, 3, None])]
    assert [c.action for c in choices if c.draft] == [Claim(), Report(), Accuse(), Defend()]


def test_say_is_one_control_and_only_where_a_computer_plays():
    match = night(village("WSVVV"))
    assert len(board(match, computers=[4]).controls) == 2
    assert len(board(match).controls) == len(panel(match, 0).controls) == 1
    assert "Which role do you claim?" in text(panel(match, 0, Claim()))


def test_the_first_hand_leads_with_the_role_and_one_press_chooses():
    match = village("WSVVV")
    assert text(panel(match, 1)).startswith("**Your role:** Seer\nYou are **the Seer**.")
    assert [c.action for c in choices_of(panel(match, 1))] == [*map(Choose, [0, 2, 3, 4, None])]
    match.play(1, Choose(2))
    assert "You chose **P2**.\n-# You can change it" in text(panel(match, 1))


def test_the_forecast_says_what_the_clock_would_do():
    match = night(village("WWSVVVVV"))
    vote(match, 3, [0, 1])
    assert SCREENS.forecast(match.scene(None, NAMES)) == "Nobody will be voted out."
    vote(match, 3, [2])
    assert (
        SCREENS.forecast(match.scene(None, NAMES)) == "**P3** will be voted out, by 3 votes of 8."
    )


def test_a_death_and_a_vision_are_told_to_their_player_alone():
    match = day(night(village("WSVVVVV"), {0: 4, 1: 0}), 2)
    news = {
        seat: words
        for entry in match.history
        for seat in filter(entry.reaches, match.seats)
        if (words := SCREENS.tell_player(entry.event, Names(NAMES, seat, "")))
    }
    assert news.keys() == {1, 2, 4}
    assert "**P0** is **a werewolf**" in news[1]
    assert "voted out" in news[2] and "killed in the night" in news[4]


def test_a_bluff_is_marked_in_a_stopped_games_recap_and_not_in_the_history():
    match = night(village("WSVVV"), {1: 0})
    match.play(0, Claim(Role.SEER))
    history = str(SCREENS.history(match.scene(1, NAMES)))
    assert "You are **the Seer**" in history and "Your vision" in history
    assert "bluff" not in history
    assert "A bluff, from a Werewolf" in str(SCREENS.recap(match.story(NAMES, stopped=True)))
    assert resolved(SCREENS.secret(match.scene(0, NAMES))) == "🐺 Werewolf"


def test_the_board_shows_claims_voters_and_a_closing_day():
    match = night(village("WSVVV"))
    match.play(1, Report(0, wolf=True))
    vote(match, 0, [1, 2, 3])
    shown = text(board(match))
    assert "**P0** (3) ← P1, P2, P3" in shown
    assert "P1 says: 🐺 P0" in shown
    assert "Last call: **P0** goes." in shown


def test_a_wolfs_panel_shows_the_pack_and_its_picks():
    match = village("WWSVVVVV")
    match.play(1, Choose(4))
    assert "Your pack: **P1**" in text(panel(match, 0))
    assert "P1 picks P4" in text(panel(match, 0))


def test_the_seers_panel_keeps_every_vision():
    match = night(day(night(village("WSVVV"), {1: 2})), {1: 0})
    assert "You saw: 🐺 P0; not 🐺 P2" in text(panel(match, 1))


@pytest.mark.parametrize(
    "draft", [Accuse(99), Accuse(1), Accuse(4), Defend(-1), Accuse(0, Suspicion.HUNCH), Choose(9)]
)
def test_a_stale_or_forged_draft_still_offers_a_way_on(draft):
    screen = panel(night(village("WSVVV"), {0: 4}), 1, draft)
    assert screen.controls[0].choices


def test_twenty_long_names_fit_when_everyone_claims_and_votes():
    match = night(village("WWWWSADC" + "V" * 12))
    for seat in match.seats:
        match.play(seat, Report((seat + 1) % 20, wolf=False))
        match.play(seat, Report((seat + 2) % 20, wolf=True))
        match.play(seat, Claim(Role.CONTESSA if seat < 10 else Role.SEER))
        match.play(seat, Vote((seat + 1) % 20))
    for viewer in (None, 0, 4):
        assert_fits(match, viewer, None)


@pytest.mark.parametrize("kind", [NightFell, Dawned, Judged])
def test_the_moderator_does_not_repeat_itself_from_one_day_to_the_next(kind):
    match = village("WSVVVVV")
    for _ in range(3):
        day(night(match))
    scene = match.scene(None, NAMES)
    lines = [SCREENS.narrate(event, scene).splitlines()[0] for event in told(match, None, kind)]
    assert len({line.split("**")[-1] for line in lines}) == 3


class TestAfterTheEnd:
    @pytest.fixture
    def match(self):
        match = night(village("WSDVVV"), {0: 1, 1: 0, 2: 1, 3: 4})
        match.play(0, Report(3, wolf=False))
        match.play(1, Report(0, wolf=True))
        return day(night(day(match), {0: 5}), 0)

    def test_every_role_is_shown_and_survivors_are_marked(self, match):
        assert "Werewolf · 💀\xa0P0\n" in text(board(match))
        assert "Duke · **P2**" in text(board(match))
        assert "Villager · **P3**, **P4**, 💀\xa0P5" in text(board(match))

    def test_the_recap_tells_each_nights_choices_and_marks_only_the_bluffs(self, match):
        chapters = {
            c.title: [*map(resolved, c.lines)] for c in SCREENS.recap(match.story(NAMES[:6]))
        }
        assert list(chapters) == ["The deal", "Night 1", "Day 1", "Night 2", "Day 2"]
        assert "🏠 **P3** suspects **P4**." in chapters["Night 1"]
        assert "The wolves attack **P1**, but the Duke is at the door." in chapters["Night 1"]
        assert ["A bluff" in line for line in chapters["Day 1"] if "vision" in line] == [
            True,
            False,
        ]

    def test_honours_come_from_what_happened(self, match):
        honours = {h.title: h.seats for h in SCREENS.honours(match.story(NAMES[:6]))}
        assert honours == {"Second sight": (1,), "Night watch": (2,)}


def test_villagers_with_no_vote_against_them_share_a_line():
    match = night(village("WSVVV"))
    match.play(1, Claim(Role.SEER))
    vote(match, 1, [0])
    assert text(board(match)).splitlines()[:3] == [
        "🗳️ **P1** (1) ← P0",
        "▫️ P0, P2, P3, P4",
        "💬 P1 claims 🔮 Seer",
    ]


def test_every_role_has_an_emblem_of_its_own():
    cards = GAME.screens.cards()
    assert len({card.face.emblem for card in cards}) == len(cards) == 48
