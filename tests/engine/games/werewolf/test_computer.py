from dataclasses import replace

import pytest

from engine.chance import Chance
from engine.computer import at_random
from engine.games.werewolf import GAME
from engine.games.werewolf.beliefs import suspicions
from engine.games.werewolf.computer import easy, smart
from engine.games.werewolf.pieces import (
    Accuse,
    Choose,
    Claim,
    Defend,
    Report,
    Role,
    Said,
    Suspicion,
    Vote,
    Voted,
)
from engine.inputs import Setup
from engine.selfplay import series
from engine.thinking import Thinking
from tests.engine.games.werewolf.positions import day, dead, night, village, vote
from tests.engine.tables import choices, told


def let_computers_play(match, people, seed="seed", player=smart):
    """Computers play on, while the people sit still, until the next dawn or nightfall."""
    chance, now, moment = Chance(seed), 0, match.progress.moment
    thinking, computers = Thinking(chance), set(match.seats) - set(people)
    while match.progress.moment == moment and not match.outcome:
        plan = thinking.plan(match, computers, now)
        if plan is None or plan[0] >= match.next_timer.due:
            now = match.next_timer.due
            match.tick(now)
            continue
        now, seat = plan
        if move := player(match.observation(seat, now, people), chance):
            thinking.moved(seat)
            match.play(seat, move, now)
        else:
            thinking.rest(match, seat, now)
    return now


def beliefs(match, seat):
    return suspicions(match.state.view(seat), seat, [1] * len(match.seats), None)


class TestByNight:
    @pytest.mark.parametrize("player", [easy, smart])
    @pytest.mark.parametrize("people", [(), (0,)])
    def test_every_role_answers_before_the_shortest_night_is_over(self, player, people):
        match = village("WWSADCVV")
        for seat in [1, *range(1, 8)]:
            match.play(seat, player(match.observation(seat, people=people), Chance("seed")))
        assert match.awaited() == [0]
        assert choices(player, match, 2) == {None}

    @pytest.mark.parametrize("cards", ["WSVVVVVV", "WWWWSADC" + "V" * 12])
    def test_a_night_of_computers_is_as_long_with_a_pack_as_without(self, cards):
        assert let_computers_play(village(cards), people=[]) == pytest.approx(15, abs=0.01)

    def test_wolves_follow_a_person_who_picks_after_them(self):
        match = village("WWWSVVVVVVVV")
        for wolf in (1, 2, 1, 2):
            match.play(wolf, smart(match.observation(wolf, people=[0]), Chance(str(wolf))))
        other = next(seat for seat in (4, 5) if seat != match.state.choices[1])
        assert dead(night(match, {0: other})) == [other]

    def test_wolves_copy_a_person_before_a_computer(self):
        match = village("WWWSVVVVVVVV")
        match.play(1, Choose(5))
        match.play(0, Choose(7))
        assert choices(smart, match, 2, people=[0]) == {Choose(7)}

    def test_wolves_hunt_a_declared_seer_and_the_duke_guards_them(self):
        match = night(village("WSDVVVV"))
        match.play(1, Report(3, wolf=False))
        day(match)
        assert choices(smart, match, 0) == choices(smart, match, 2) == {Choose(1)}

    def test_the_assassin_holds_back_without_evidence(self):
        assert choices(smart, village("WSAVVVV"), 2) == {Choose(None)}


class TestBeliefs:
    def test_share_the_wolves_evenly_at_first(self):
        assert beliefs(village("WWSVVVVVV"), 8) == pytest.approx([0.25] * 8 + [0])

    def test_take_a_lone_seer_at_their_word(self):
        match = night(village("WWSVVVVV"))
        match.play(2, Report(0, wolf=True))
        assert beliefs(match, 7)[0] > 0.8

    def test_doubt_both_of_two_seers(self):
        match = night(village("WWSVVVVV"))
        match.play(2, Report(0, wolf=True))
        match.play(0, Report(2, wolf=True))
        assert beliefs(match, 7)[0] == pytest.approx(beliefs(match, 7)[2])

    def test_turn_on_a_seer_who_is_proved_wrong(self):
        match = night(village("WWSVVVVV"))
        match.play(0, Report(3, wolf=True))
        assert beliefs(day(match, 3), 7)[0] > 0.8


class TestByDay:
    def test_the_seer_names_a_wolf_and_the_village_votes_with_that_reason(self):
        match = night(village("WWSVVVVV"), {2: 0})
        assert choices(smart, match, 2) == {Report(0, wolf=True)}
        match.play(2, Report(0, wolf=True))
        assert choices(smart, match, 3) == {Accuse(0, Suspicion.NAMED)}
        match.play(3, Accuse(0, Suspicion.NAMED))
        assert choices(smart, match, 3, at=100) == {Vote(0, Suspicion.NAMED)}

    def test_the_seer_stays_hidden_with_little_to_tell(self):
        assert set(map(type, choices(smart, night(village("WWSVVVVV"), {2: 3}), 2))) == {Accuse}

    def test_a_named_wolf_sometimes_poses_as_the_seer_and_otherwise_answers_as_a_villager(self):
        answers = []
        for cards in ("WWSVVVVV", "VWSWVVVV"):
            match = night(village(cards))
            match.play(2, Report(0, wolf=True))
            answers.append(choices(smart, match, 0))
        wolf, villager = answers
        assert villager == {Accuse(2, Suspicion.FALSE_CLAIM)}
        assert wolf >= {Report(2, wolf=True), *villager}

    def test_the_duke_exposes_an_impostor(self):
        match = night(village("WSDVVVV"))
        match.play(0, Claim(Role.DUKE))
        assert choices(smart, match, 2) == {Claim(Role.DUKE)}

    def test_a_player_cleared_by_the_seer_is_defended(self):
        match = night(village("WWSVVVVV"))
        match.play(2, Report(3, wolf=False))
        match.play(0, Accuse(3, Suspicion.HUNCH))
        assert {(type(move), move.target) for move in choices(smart, match, 4)} == {(Defend, 3)}

    def test_nothing_is_said_in_the_name_of_a_person_who_is_away(self):
        match = night(village("WWSVVVVV"), {2: 0})
        minding = replace(match.observation(2, at=200), minding=True)
        assert smart(minding, Chance("seed")) == Vote(0, reason=None)
        minding = replace(day(match).observation(3), minding=True)
        assert smart(minding, Chance("seed")) == Choose(None)

    def test_a_persons_accusation_carries_weight(self):
        match = night(village("WWSVVVVV"))
        match.play(7, Accuse(5, Suspicion.QUIET))
        opinions = [
            smart(match.observation(4, 100, people=[7]), Chance(str(seed))).target
            for seed in range(40)
        ]
        assert opinions.count(5) > 20

    @pytest.mark.parametrize("seed", "abc")
    def test_people_get_most_of_the_day_to_talk(self, seed):
        match = night(village("WWSVVVVV"), {2: 0})
        assert let_computers_play(match, people=[7], seed=seed) > 225
        first_vote = next(g for g in match.log if isinstance(getattr(g, "move", None), Vote))
        assert first_vote.at >= 90

    @pytest.mark.parametrize("seed", "abc")
    @pytest.mark.parametrize("person", ["has voted", "is dead"])
    def test_the_day_does_not_drag_when_the_person(self, person, seed):
        match = night(village("WWSVVVVV"), {0: 7} if person == "is dead" else {})
        vote(match, None, [7] if person == "has voted" else [])
        assert let_computers_play(match, people=[7], seed=seed) < 75
        assert len({said.seat for said in told(match, None, Said)}) == 7
        assert all(voted.vote.reason for voted in told(match, None, Voted) if voted.seat != 7)


@pytest.mark.parametrize(("wolves", "wins"), [(at_random, range(28, 41)), (smart, range(14, 27))])
def test_a_smart_village_over_forty_games(wolves, wins):
    games = series(GAME, Setup("1", 8, GAME.options()), 40, [smart, wolves], {"village": 0})
    assert sum(len(match.outcome.winners) == 6 for match, _ in games) in wins
