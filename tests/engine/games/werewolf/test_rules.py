from itertools import product

import pytest

from bot.conformance.suite import knowledge, screen_of
from engine.clocks import Pace
from engine.games.werewolf import GAME
from engine.games.werewolf.pieces import (
    Accuse,
    Choose,
    Claim,
    Dawned,
    Death,
    Defend,
    Done,
    Finding,
    Follow,
    Judged,
    Options,
    Report,
    Role,
    Said,
    Saw,
    Suspicion,
    Trust,
    Vote,
    Voted,
    Woke,
)
from engine.inputs import Setup
from engine.match import Match
from engine.moves import Need, Refusal
from tests.engine.games.werewolf.positions import day, dead, night, village, vote
from tests.engine.tables import NAMES, deal, time_out, told


class TestTheDeal:
    @pytest.mark.parametrize(
        ("players", "wolves"), [(5, 1), (7, 1), (8, 2), (11, 2), (12, 3), (15, 3), (16, 4), (20, 4)]
    )
    def test_is_the_wolves_one_seer_and_villagers(self, players, wolves):
        villagers = [Role.VILLAGER] * (players - wolves - 1)
        public = deal(GAME, players).state.view(None)
        assert public.in_play == (*[Role.WEREWOLF] * wolves, Role.SEER, *villagers)

    def test_optional_roles_replace_villagers_and_side_with_the_village(self):
        match = deal(GAME, 6, assassin=True, duke=True, contessa=True)
        assert match.state.view(None).in_play == tuple(Role)[:6]
        assert sorted(map(match.state.side, match.seats)) == ["village"] * 5 + ["wolves"]

    def test_always_has_a_wolf_and_no_winner_or_else_is_refused(self):
        switches = [(False, True)] * 3
        for players, *chosen in product(GAME.seats, ["auto", *range(1, 7)], *switches):
            if GAME.misfit(players, options := Options(*chosen)):
                assert options.wolves != "auto"
            else:
                match = Match.deal(GAME, Setup("seed", players, options))
                assert match.state.pack and not match.outcome
                assert len(match.state.roles) == players

    def test_says_why_wolves_cannot_start_at_parity(self):
        with pytest.raises(Refusal, match=r"would win at the deal.*at least 7"):
            deal(GAME, 6, wolves=3)

    def test_says_why_roles_do_not_fit(self):
        with pytest.raises(Refusal, match="need 6 seats, and there are 5"):
            deal(GAME, 5, wolves=2, assassin=True, duke=True, contessa=True)

    def test_only_wolves_know_each_other(self):
        match = village("WSVWV")
        packs = [match.state.view(seat).secrets.pack for seat in match.seats]
        assert packs == [(0, 3), (), (), (0, 3), ()]


class TestTheNight:
    def test_comes_first_and_asks_every_role_alike(self):
        match = village("WWSADCVV")
        prompts = [match.prompt(seat) for seat in match.seats]
        assert match.main_timer.length == 90
        assert {(p.need, p.secret, p.pause) for p in prompts} == {(Need.REQUIRED, True, (1.5, 3.5))}
        assert all(Choose(None) in p.moves for p in prompts)
        assert [Done() in p.moves for p in prompts] == [True] * 2 + [False] * 6

    def test_a_choice_is_one_press_and_can_be_changed_until_dawn(self):
        match = village("WSVVV")
        for seat in match.seats:
            match.play(seat, Choose(4 if seat < 4 else None), at=30)
        assert (match.awaited(), match.next_timer.due) == ([], 35)
        match.play(0, Choose(3), at=34)
        assert match.next_timer.due == 35
        time_out(match)
        assert dead(match) == [3]

    @pytest.mark.parametrize("done_at", [2, 9])
    def test_waits_for_a_packs_done_which_its_length_does_not_betray(self, done_at):
        match = village("WWSVVVVV")
        for seat in match.seats:
            match.play(seat, Choose(None), at=1)
        assert (match.awaited(), match.next_timer.deadline) == ([0, 1], 90)
        match.play(0, Done(), at=done_at)
        match.play(1, Follow(), at=done_at)
        assert match.next_timer.due == 15

    def test_no_screen_shows_that_everyone_has_answered(self):
        match = village("WSVVV")
        for seat in range(4):
            match.play(seat, Choose(None))
        before = [screen_of(match, viewer) for viewer in (None, 0, 1)]
        match.play(4, Choose(None))
        assert [screen_of(match, viewer) for viewer in (None, 0, 1)] == before
        assert not match.next_timer.clock.shown
        assert GAME.screens.narrate(match.history[-1].event, match.scene(None, NAMES)) is None

    def test_the_first_rules_need_done_from_everyone(self):
        match = village("WSVVV", version=1)
        for seat in match.seats:
            match.play(seat, Choose(None))
        assert (match.awaited(), match.next_timer.deadline) == ([0, 1, 2, 3, 4], 90)

    def test_wakes_each_of_the_living_once(self):
        match = day(night(village("WSVVVV"), {0: 5}))
        assert [len(told(match, seat, Woke)) for seat in match.seats] == [2, 2, 2, 2, 2, 1]

    def test_a_choice_can_be_changed_until_done(self):
        match = village("WSVVV")
        for move in (Choose(2), Choose(3), Done()):
            match.play(0, move)
        with pytest.raises(Refusal, match="done for tonight"):
            match.play(0, Choose(4))
        assert dead(night(match)) == [3]

    def test_goes_on_for_the_others_once_the_seer_is_done(self):
        match = village("WSDVV")
        match.play(1, Choose(0))
        match.play(1, Done())
        assert match.awaited() == [0, 2, 3, 4]

    def test_the_clock_takes_choices_as_they_stand(self):
        match = village("WSVVV")
        match.play(0, Choose(2))
        time_out(match)
        assert dead(match) == [2]

    def test_nothing_public_changes_until_dawn(self):
        match = village("WWSADCVV")
        before = knowledge(match, None), knowledge(match, 7)
        for seat in range(7):
            match.play(seat, Choose(7))
            match.play(seat, Done())
        assert (knowledge(match, None), knowledge(match, 7)) == before

    @pytest.mark.parametrize("cards", ["WSDVVVV", "WSAVVVV", "WSCVVVV"])
    def test_is_the_same_in_public_whether_an_optional_role_lives_or_not(self, cards):
        swapped = cards[:2] + cards[:1:-1]
        lost, kept = (day(night(village(deal), {0: 2})) for deal in (cards, swapped))
        assert knowledge(lost, None) == knowledge(kept, None)

    def test_wolves_see_each_others_picks(self):
        match = village("WWSVVVVV")
        match.play(0, Choose(4))
        assert match.state.view(1).secrets.choices == {0: 4}

    @pytest.mark.parametrize(
        ("choices", "killed"),
        [
            pytest.param({0: 6, 1: 6}, [6], id="wolves agree"),
            pytest.param({0: 6}, [6], id="only one wolf picks"),
            pytest.param({0: 6, 1: 7}, [], id="wolves differ"),
            pytest.param({}, [], id="no wolf picks"),
            pytest.param({0: 6, 4: 6}, [], id="the Duke guards the prey"),
            pytest.param({0: 4, 4: 4}, [], id="the Duke guards the Duke"),
            pytest.param({0: 4, 4: 6}, [4], id="the Duke guards another"),
            pytest.param({0: 7, 3: 6}, [6, 7], id="two deaths, in seat order"),
            pytest.param({0: 6, 3: 6}, [6], id="one victim of both"),
            pytest.param({3: 6, 4: 6}, [6], id="no guard stops the Assassin"),
            pytest.param({0: 3, 3: 6}, [3], id="the Assassin is attacked"),
            pytest.param({0: 3, 3: 6, 4: 3}, [], id="the Assassin is attacked and guarded"),
            pytest.param({0: 3, 1: 7, 3: 6}, [6], id="wolves differ over the Assassin"),
            pytest.param({0: 6, 3: 0}, [0, 6], id="an assassinated wolf still kills"),
            pytest.param({0: 6, 5: 6}, [6], id="the Contessa's shield is for the day"),
            pytest.param({6: 0, 7: 0}, [], id="suspicion kills nobody"),
        ],
    )
    def test_resolves(self, choices, killed):
        (dawn,) = told(night(village("WWSADCVVV"), choices), None, Dawned)
        assert dawn.deaths == tuple(Death(seat, 1, by_night=True) for seat in killed)

    @pytest.mark.parametrize(
        ("endings", "killed"), [((Follow, Done), [5]), ((Done, Follow), [4]), ((Follow,) * 2, [])]
    )
    def test_a_followers_pick_gives_way_to_a_firm_one(self, endings, killed):
        match = village("WWSVVVVV")
        for wolf, ending in enumerate(endings):
            match.play(wolf, Choose(4 + wolf))
            match.play(wolf, ending())
        assert dead(night(match)) == killed

    def test_a_followers_pick_stands_if_there_is_no_other(self):
        match = village("WWSVVVVV")
        match.play(0, Choose(4))
        match.play(0, Follow())
        assert dead(night(match)) == [4]

    def test_a_guard_lasts_one_night(self):
        match = day(night(village("WSDVV"), {2: 3}))
        assert dead(night(match, {0: 3})) == [3]

    @pytest.mark.parametrize(("target", "wolf"), [(0, True), (2, False)])
    def test_the_seer_alone_is_told_at_dawn_even_if_killed(self, target, wolf):
        match = village("WSAVV")
        match.play(1, Choose(target))
        assert not told(match, 1, Saw)
        night(match, {0: 1})
        assert told(match, 1, Saw) == [Saw(Finding(1, target, wolf))]
        assert not told(match, target, Saw)

    @pytest.mark.parametrize(
        ("seat", "move", "why"),
        [
            (0, Choose(1), "do not hunt their own"),
            (2, Choose(2), "other than yourself"),
            (3, Choose(3), "other than yourself"),
            (5, Choose(5), "other than yourself"),
            (2, Choose(7), "is dead"),
            (2, Choose(-1), "at this table"),
            (2, Follow(), "Only a wolf"),
            (2, Vote(0), "asleep"),
            (2, Claim(Role.SEER), "asleep"),
            (7, Choose(0), "The dead cannot"),
        ],
    )
    def test_says_why_a_move_is_refused(self, seat, move, why):
        with pytest.raises(Refusal, match=why):
            day(night(village("WWSADCVV"), {0: 7})).play(seat, move)

    def test_on_a_quiet_first_night_nobody_dies_and_the_seer_acts(self):
        match = night(village("WSAVVV", first_night="quiet"), {0: 3, 1: 0, 2: 4})
        assert not dead(match)
        assert told(match, 1, Saw) == [Saw(Finding(1, 0, wolf=True))]
        assert dead(night(day(match), {0: 3, 2: 4})) == [3, 4]


class TestTheDay:
    @pytest.fixture
    def match(self):
        return night(village("WWSVVVVVV"), {0: 8})

    def test_is_five_minutes_of_discussion(self, match):
        assert (match.main_timer.length, match.main_timer.clock.discussion) == (300, True)

    def test_a_vote_is_required_once_open_and_changeable(self, match):
        moment = match.progress.moment
        match.play(2, Vote(0))
        match.play(2, Vote(1, Suspicion.QUIET))
        assert match.state.view(None).votes == {2: 1}
        assert (match.prompt(2).need, match.prompt(3).need) == (Need.OPTIONAL, Need.REQUIRED)
        assert match.progress.moment == moment

    def test_a_repeated_vote_is_told_once(self, match):
        vote(match, 0, [2, 2])
        assert len(told(match, None, Voted)) == 1

    @pytest.mark.parametrize("choice", [0, None])
    def test_a_strict_majority_closes_it_ten_seconds_later(self, match, choice):
        vote(match, choice, [2, 3, 4, 5], at=20)
        assert match.next_timer.deadline == 300
        vote(match, choice, [6], at=30)
        vote(match, choice, [7], at=35)
        assert match.next_timer.deadline == 40
        time_out(match)
        assert told(match, None, Judged)[0].accused == choice
        assert match.state.night

    def test_the_ten_seconds_do_not_follow_the_pace(self):
        match = night(Match.deal(GAME, Setup("seed", 5, Options(), Pace.RELAXED)))
        vote(match, None, [0, 1, 2])
        assert [timer.length for timer in match.progress.timers.values()] == [900, 10]

    def test_a_majority_that_breaks_leaves_it_open(self, match):
        vote(match, 0, [2, 3, 4, 5, 6])
        vote(match, 1, [6])
        assert match.next_timer.deadline == 300

    def test_a_majority_that_changes_sides_starts_its_ten_seconds_again(self):
        match = night(village("WSVVV"))
        vote(match, 0, [1, 2, 3])
        vote(match, 1, [0, 4])
        vote(match, 1, [3], at=8)
        assert match.next_timer.deadline == 18

    @pytest.mark.parametrize(
        ("votes", "accused"),
        [
            ({2: 0}, None),
            ({2: 0, 3: 0}, None),
            ({2: 0, 3: 0, 6: 0, 4: 1, 5: None}, 0),
            ({2: 0, 3: 0, 4: 0, 5: 1, 6: 1, 7: 1}, None),
            ({2: 0, 3: 0, 4: 0, 5: None, 6: None, 7: None}, None),
            ({2: 0, 3: None, 4: None, 5: None}, None),
            ({}, None),
        ],
    )
    def test_at_the_clock_the_leader_needs_a_third_and_a_tie_spares(self, match, votes, accused):
        for voter, target in votes.items():
            vote(match, target, [voter])
        time_out(match)
        assert dead(match)[1:] == ([] if accused is None else [accused])

    @pytest.mark.parametrize(("version", "killed"), [(1, [0]), (2, [])])
    def test_one_vote_of_three_is_enough_only_by_the_first_rules(self, version, killed):
        match = night(day(night(village("WSVVV", version), {0: 4})), {0: 3})
        vote(match, 0, [1])
        time_out(match)
        assert dead(match)[2:] == killed

    @pytest.mark.parametrize(("accused", "wolf"), [(0, True), (2, False)])
    def test_the_moderator_says_only_whether_it_was_a_werewolf(self, match, accused, wolf):
        (verdict,) = told(day(match, accused), None, Judged)
        assert verdict.death == Death(accused, 1, by_night=False, wolf=wolf)

    def test_every_death_can_show_its_role(self):
        match = day(night(village("WSDVVVV", reveal="role"), {0: 1}), 2)
        assert [death.role for death in match.state.view(None).deaths] == [Role.SEER, Role.DUKE]

    @pytest.mark.parametrize(("voters", "killed"), [(5, []), (6, [0])])
    def test_consensus_allows_as_many_dissenters_as_wolves_were_dealt(self, voters, killed):
        match = night(village("WWSVVVVV", vote="consensus"))
        vote(match, 0, range(2, 2 + voters))
        assert match.next_timer.deadline == (10 if killed else 300)
        time_out(match)
        assert dead(match) == killed

    def test_a_shield_spares_for_one_day_and_reveals_nothing_even_if_the_contessa_died(self):
        match = day(night(village("WSCVVV"), {0: 2, 2: 0}), 0)
        (verdict,) = told(match, None, Judged)
        assert (verdict.accused, verdict.death, match.state.night) == (0, None, True)
        assert dead(day(night(match), 0)) == [2, 0]

    def test_anyone_may_claim_anything(self, match):
        match.play(0, Report(2, wolf=True))
        match.play(3, Claim(Role.WEREWOLF))
        view = match.state.view(None)
        assert view.claims == {0: Role.SEER, 3: Role.WEREWOLF}
        assert view.reports == (Finding(0, 2, wolf=True),)

    def test_a_vision_can_be_corrected_or_taken_back(self, match):
        match.play(0, Report(2, wolf=True))
        match.play(0, Report(2, wolf=False))
        assert match.state.view(None).reports == (Finding(0, 2, wolf=False),)
        match.play(0, Claim(Role.VILLAGER))
        assert match.state.view(None).reports == ()

    def test_ten_statements_a_day_leave_the_vote(self, match):
        for _ in range(10):
            match.play(0, Defend(0, Trust.NO_EVIDENCE))
        with pytest.raises(Refusal, match="still vote"):
            match.play(0, Claim(Role.SEER))
        night(day(match)).play(0, Claim(Role.SEER))
        assert len(told(match, None, Said)) == 11

    @pytest.mark.parametrize(
        ("seat", "move", "why"),
        [
            (2, Vote(2), "other than yourself"),
            (2, Vote(8), "is dead"),
            (2, Vote(8, Suspicion.HUNCH), "is dead"),
            (2, Vote(99, Suspicion.HUNCH), "at this table"),
            (2, Vote(None, Suspicion.HUNCH), "at this table"),
            (2, Accuse(0), "reason"),
            (2, Claim(Role.DUKE), "roles in play"),
            (2, Choose(0), "nightfall"),
            (8, Vote(0), "The dead cannot"),
            (8, Claim(Role.SEER), "The dead cannot"),
        ],
    )
    def test_says_why_a_move_is_refused(self, match, seat, move, why):
        with pytest.raises(Refusal, match=why):
            match.play(seat, move)


class TestWhispers:
    def test_living_wolves_hear_each_other_and_the_dead_hear_the_dead(self):
        state = day(night(village("WWWSVVVVVV"), {0: 9}), 2).state
        assert state.circle(0).seats == (0, 1)
        assert state.circle(2).seats == state.circle(9).seats == (2, 9)
        assert state.circle(3) is None

    def test_a_dead_wolf_no_longer_sees_the_packs_picks(self):
        match = day(night(village("WWSVVVVV")), 0)
        match.play(1, Choose(2))
        assert match.state.view(0).secrets.choices == {}

    def test_the_dead_are_silenced_until_the_game_ends(self):
        match = night(village("WSVVV"), {0: 4})
        assert [seat for seat in match.seats if match.state.silenced(seat)] == [4]
        assert not day(match, 0).state.silenced(4)


class TestTheEnd:
    def test_the_village_wins_with_its_dead(self):
        assert day(night(village("WSVVV"), {0: 4}), 0).outcome.winners == (1, 2, 3, 4)

    def test_the_village_can_win_at_dawn(self):
        assert night(village("WSAVV"), {0: 4, 2: 0}).outcome.winners == (1, 2, 3, 4)

    def test_wolves_win_at_parity_after_the_vote(self):
        assert day(night(village("WWSVV")), 2).outcome.winners == (0, 1)

    def test_wolves_win_at_parity_at_dawn_with_their_dead(self):
        match = day(night(village("WWSVVV"), {0: 5}), 0)
        assert night(day(night(match, {1: 4})), {1: 3}).outcome.winners == (0, 1)

    @pytest.mark.parametrize(("first_night", "phases"), [({}, 5), ({0: 4}, 6)])
    def test_three_days_and_nights_without_a_death_are_a_draw(self, first_night, phases):
        match = night(village("WSVVV"), first_night)
        for _ in range(phases):
            assert not match.outcome
            time_out(match)
        assert match.outcome.winners == ()
