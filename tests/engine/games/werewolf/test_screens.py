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
from tests.engine.games.werewolf.positions import day, night, village, vote
from tests.engine.tables import NAMES, told

SCREENS = GAME.screens


def text(screen):
    return "\n".join(map(str, screen.blocks))


def panel(match, seat, draft=None):
    return SCREENS.panel(match.scene(seat, NAMES[: len(match.seats)], draft))


def board(match):
    return SCREENS.board(match.scene(None, NAMES[: len(match.seats)]))


def test_the_board_takes_votes_and_opens_claims_by_day_only():
    match = village("WSVVV")
    assert not board(match).controls
    choices = list(choices_of(board(night(match, {0: 4}))))
    assert [c.action for c in choices if not c.draft] == [*map(Vote, [0, 1, 2, 3, None])]
    assert [c.action for c in choices if c.draft] == [Claim(), Report(), Accuse(), Defend()]


def test_the_board_shows_claims_voters_and_a_closing_day():
    match = night(village("WSVVV"))
    match.play(1, Report(0, wolf=True))
    vote(match, 0, [1, 2, 3])
    shown = text(board(match))
    assert "**P0** · **3 votes**\n-# from P1, P2, P3" in shown
    assert "P1 says: P0 is a werewolf" in shown
    assert "**P0** is condemned in a few seconds" in shown


def test_a_wolfs_panel_shows_the_pack_and_its_picks():
    match = village("WWSVVVVV")
    match.play(1, Choose(4))
    assert "Your pack: **P1**" in text(panel(match, 0))
    assert "P1 picks P4" in text(panel(match, 0))


def test_the_seers_panel_keeps_every_vision():
    match = night(day(night(village("WSVVV"), {1: 2})), {1: 0})
    assert "P0 is a werewolf; P2 is not a werewolf" in text(panel(match, 1))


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
        assert "**P0** · Werewolf · died day 2\n" in text(board(match))
        assert "**P2** · Duke · **survived**" in text(board(match))
        assert "**P5** · Villager · died night 2" in text(board(match))

    def test_the_recap_tells_each_nights_choices_and_marks_only_the_bluffs(self, match):
        chapters = {c.title: c.lines for c in SCREENS.recap(match.story(NAMES[:6]))}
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


def test_villagers_with_no_claim_and_no_vote_against_them_share_a_line():
    match = night(village("WSVVV"))
    match.play(1, Claim(Role.SEER))
    assert board(match).blocks[0] == "▫️ **P1** · says Seer\n▫️ **P0**, **P2**, **P3**, **P4**"
