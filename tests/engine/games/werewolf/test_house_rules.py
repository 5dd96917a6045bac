"""The deals, and the other ways to hold a day."""

import pytest
from msgspec import json

from bot.conformance.suite import knowledge
from engine import saving
from engine.games.werewolf import GAME, deals
from engine.games.werewolf.pieces import Chose, Judged, LastWords, Phase, Role, Verdict, Vote, Will
from engine.games.werewolf.roles import ROLES
from engine.moves import Refusal
from engine.options import house_rules, resolve
from tests.engine.games.werewolf.positions import day, dead, sleep, table, village, vote
from tests.engine.tables import NAMES, deal, refused, time_out, told


def first_day(**options):
    return sleep(village("WWSVVVVVV", **options))


class TestDeals:
    @pytest.mark.parametrize(
        "typed", ["2 Werewolves, seer, Wild Child", ' "wild-child;SEER\r\nwolf ×2," ']
    )
    def test_a_list_is_read_as_people_type_it_and_is_saved(self, typed):
        match = deal(GAME, 7, roles="custom", custom=typed)
        assert match.setup.options.custom == "werewolf 2, seer, wild_child"
        assert house_rules(GAME.options)["custom"].allows(match.setup.options.custom)
        assert saving.read_setup(GAME, json.encode(match.setup)) == match.setup
        assert match.state.in_play[:4] == [*[Role.WEREWOLF] * 2, Role.SEER, Role.WILD_CHILD]

    @pytest.mark.parametrize(
        ("custom", "why"),
        [
            ("seer, wizard", "no role called “wizard”"),
            ("999 seers", "at most 20"),
            ("mason", "at least 2"),
            ("2 cupids", "no more than 1"),
            ("beholder", "without the Seer"),
            ("wolf, minion, traitor", "would win at the deal"),
            ("wolf, 5 jesters", "village's side"),
        ],
    )
    def test_a_list_that_cannot_work_says_why(self, custom, why):
        with pytest.raises(Refusal, match=why):
            deal(GAME, 6, roles="custom", custom=custom)

    def test_a_list_is_never_ignored_in_silence(self):
        with pytest.raises(Refusal, match="only when the roles are custom"):
            deal(GAME, 6, custom="witch")

    def test_every_preset_fits_every_table(self):
        for preset in GAME.presets:
            options = resolve(GAME.options, preset.rules)
            assert not any(GAME.misfit(players, options) for players in GAME.seats)

    def test_chaos_deals_every_role_and_only_deals_that_work(self):
        seen = set()
        for seed in range(160):
            match = deal(GAME, players := 5 + seed % 16, str(seed), roles="chaos")
            assert not deals.fault(match.state.roles, players) and not match.outcome
            assert len(match.state.pack) == deals.pack_size(players, match.setup.options)
            seen.update(match.state.roles)
        assert seen == set(ROLES)


class TestTrials:
    def tried(self, match, verdicts):
        vote(match, 0, [2, 3, 4], at=match.main_timer.since + 50)
        assert (match.state.phase, match.main_timer.length) == (Phase.DEFENCE, 30)
        refused(match, 2, Verdict(True), "defence first")
        time_out(match)
        refused(match, 0, Verdict(False), "own trial")
        for seat, guilty in enumerate(verdicts, start=1):
            match.play(seat, Verdict(guilty))
        if match.state.phase is Phase.VERDICT:
            time_out(match)
        return match

    def test_more_guilty_than_innocent_puts_a_player_out(self):
        assert dead(self.tried(first_day(vote="trial"), [False, True, True])) == [0]

    def test_an_acquittal_gives_back_the_day_and_the_third_ends_it(self):
        match = self.tried(first_day(vote="trial"), [False, True] * 4)
        assert (match.state.phase, match.main_timer.length) == (Phase.OPEN, 250)
        self.tried(self.tried(match, []), [False])
        assert match.state.night and not dead(match)


def test_a_secret_ballot_shows_only_totals_and_waits_for_everyone():
    one, other = first_day(ballot="secret"), first_day(ballot="secret")
    vote(one, 0, range(1, 8))
    vote(other, None, range(1, 8))
    assert knowledge(one, None) == knowledge(other, None)
    vote(one, 1, [0, 8])
    assert one.next_timer.length == 10
    time_out(one)
    (verdict,) = told(one, None, Judged)
    assert (verdict.votes, verdict.totals, dead(one)) == ((), ((0, 7), (1, 2)), [0])


@pytest.mark.parametrize(("voters", "killed"), [([5], []), ([5, 6], [0])])
def test_a_tie_has_one_runoff(voters, killed):
    match = first_day(tie="runoff")
    for seat in (2, 3):
        vote(match, seat - 2, [seat, seat + 2])
    time_out(match)
    assert (match.state.candidates, match.main_timer.length) == ([0, 1], 30)
    refused(match, 2, Vote(5), "runoff")
    vote(match, 0, [2, *voters])
    vote(match, 1, [3, 4])
    time_out(match)
    assert match.state.night and dead(match) == killed


def test_the_dead_can_show_nothing():
    match = day(first_day(reveal="nothing"), 0)
    (verdict,) = told(match, None, Judged)
    assert verdict.death.wolf is None
    assert "werewolf" not in GAME.screens.narrate(verdict, match.scene(None, NAMES))


@pytest.mark.parametrize(("length", "seconds"), [(2, 120), ("shrinking", 240)])
def test_lengths_of_day_and_night(length, seconds):
    match = village("WWSVVVVVV", day=length, night=45)
    assert match.main_timer.length == 45
    assert sleep(match, {0: 8}).main_timer.length == seconds


def test_last_words_are_secret_until_death_and_stay_text():
    match = village("WSVVVV", last_words=True)
    before = knowledge(match, None)
    match.play(1, Will("first"))
    match.play(1, Will(" it was\n**P0** "))
    refused(match, 1, Will(" "), "1 to 140")
    assert knowledge(match, None) == before
    (words,) = told(sleep(match, {0: 1}), None, LastWords)
    assert r"“it was \*\*P0\*\*”" in GAME.screens.narrate(words, match.scene(None, NAMES))
    refused(village("WSVVV"), 1, Will("hello"), "without last words")


def test_the_dead_see_everything_once_they_can_no_longer_act():
    match = sleep(table("werewolf hunter villager*5", dead_see="everything"), {0: 1})
    assert not match.state.view(1).roles and match.state.circle(1) is None
    time_out(match)
    assert match.state.view(1).roles and not match.state.view(2).roles
    sleep(day(match), {0: 2})
    assert Chose(0, Role.WEREWOLF, 2) in told(match, 1, Chose) and not told(match, 3, Chose)


@pytest.mark.parametrize(
    ("voice", "by_day", "by_night"), [("off", 0, 0), ("dead", 1, 1), ("night", 1, 9)]
)
def test_who_is_muted(voice, by_day, by_night):
    match = sleep(village("WWSVVVVVV", voice=voice), {0: 8})
    assert sum(map(match.state.muted, match.seats)) == by_day
    assert sum(map(day(match).state.muted, match.seats)) == by_night
