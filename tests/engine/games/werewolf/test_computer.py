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
    Trust,
    Use,
    Vote,
    Voted,
)
from engine.inputs import Setup
from engine.scene import Names
from engine.selfplay import series
from engine.thinking import Thinking
from tests.engine.games.werewolf.positions import day, dead, night, table, village, vote
from tests.engine.tables import NAMES, choices, time_out, told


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
        assert beliefs(match, 7)[0] > 0.7

    def test_doubt_both_of_two_seers(self):
        match = night(village("WWSVVVVV"))
        match.play(2, Report(0, wolf=True))
        match.play(0, Report(2, wolf=True))
        assert beliefs(match, 7)[0] == pytest.approx(beliefs(match, 7)[2])

    def test_trust_a_vision_less_where_it_may_be_the_fools_or_of_the_woodsman(self):
        def after_a_vision(third):
            match = night(table(f"werewolf*2 seer {third} villager*5"))
            match.play(2, Report(0, wolf=True))
            return beliefs(match, 7)[0]

        assert max(map(after_a_vision, ["fool", "woodsman"])) < after_a_vision("villager") - 0.05

    @pytest.mark.parametrize(("role", "believed"), [("mason", True), ("hunter", False)])
    def test_two_claims_to_one_role_are_believed_if_two_were_dealt(self, role, believed):
        match = night(table("werewolf*2 mason*2 hunter villager*4"))
        for seat in (2, 3):
            match.play(seat, Claim(Role(role)))
        assert (beliefs(match, 8)[2] < beliefs(match, 8)[7]) is believed

    def test_turn_on_a_seer_who_is_proved_wrong(self):
        match = night(village("WWSVVVVV"))
        match.play(0, Report(3, wolf=True))
        assert beliefs(day(match, 3), 7)[0] > 0.8


class TestByDay:
    def test_the_seer_names_a_wolf_and_the_village_votes_and_gives_the_reason_once(self):
        match = night(village("WWSVVVVV"), {2: 0})
        assert choices(smart, match, 2) == {Report(0, wolf=True)}
        match.play(2, Report(0, wolf=True))
        assert choices(smart, match, 3) == {Accuse(0, Suspicion.NAMED)}
        match.play(3, Accuse(0, Suspicion.NAMED))
        assert choices(smart, match, 3, at=100) == {Vote(0)}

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
        assert 0 < len({said.seat for said in told(match, None, Said)}) < 7
        reasons = [voted.vote.reason for voted in told(match, None, Voted)]
        assert reasons.count(None) > len(reasons) / 2


class TestNotLed:
    def test_by_the_first_vote(self):
        match = night(village("WWSVVVVV"))
        match.play(7, Vote(5))
        match.play(3, Accuse(6, Suspicion.HUNCH))
        votes = [smart(match.observation(4, 100, [7]), Chance(str(seed))) for seed in range(70)]
        assert 0 < votes.count(Vote(5)) < 20

    def test_by_a_false_vision_that_the_seer_contests(self):
        match = night(village("WWSVVVVV"), {2: 4})
        match.play(0, Report(5, wolf=True))
        assert choices(smart, match, 2, at=100, people=[0]) == {Report(4, wolf=False)}
        match.play(2, Report(4, wolf=False))
        assert beliefs(match, 7)[0] > 2 * beliefs(match, 7)[5]

    def test_by_a_persons_silence(self):
        match = night(village("WWSVVVVV"))
        for seat in range(7):
            match.play(seat, Claim(Role.VILLAGER))
        moves = choices(smart, match, 4, at=200, people=[7])
        assert {move.reason for move in moves} == {None}
        assert len({move.target for move in moves}) == 7


class TestRoles:
    def test_the_hunter_shoots_a_named_wolf(self):
        match = night(table("werewolf*2 seer hunter villager*4"), {2: 0})
        match.play(2, Report(0, wolf=True))
        assert choices(smart, day(match, 3), 3) == {Choose(0)}

    def test_the_gunner_holds_fire_until_there_is_a_suspect(self):
        match = night(table("werewolf*2 seer gunner villager*4"), {2: 0})
        assert Use not in set(map(type, choices(smart, match, 3, at=100)))
        match.play(2, Report(0, wolf=True))
        assert choices(smart, match, 3, at=100) == {Use("shoot", 0)}

    def test_the_witch_saves_herself(self):
        match = table("werewolf witch villager*4")
        match.play(0, Choose(1))
        time_out(match)
        assert choices(smart, match, 1) == {Use("save", 1)}

    def test_a_wolf_neither_hunts_nor_accuses_its_lover(self):
        match = table("werewolf cupid villager*4")
        match.play(1, Use("lover", 2))
        night(match, {1: 0})
        assert {move.target for move in choices(smart, match, 0, at=100)} == {1, 3, 4, 5}
        assert {move.target for move in choices(smart, day(match), 0)} == {1, 3, 4, 5}

    def test_the_tracker_comes_out_to_name_who_called_on_the_dead(self):
        match = night(table("werewolf tracker villager*5"), {0: 6, 1: 0})
        assert choices(smart, match, 1) == {Claim(Role.TRACKER)}
        match.play(1, Claim(Role.TRACKER))
        assert choices(smart, match, 1) == {Accuse(0, Suspicion.FOUND_OUT)}
        match.play(1, Accuse(0, Suspicion.FOUND_OUT))
        assert {move.target for move in choices(smart, match, 3, at=100)} == {0}

    def test_a_mason_vouches_for_a_fellow_under_fire(self):
        match = night(table("werewolf mason*2 villager*4"))
        vote(match, 2, [0, 3])
        match.play(1, Claim(Role.MASON))
        assert choices(smart, match, 1) == {Defend(2, Trust.VOUCHED)}


def test_a_computer_words_a_reason_in_several_ways_and_a_person_is_quoted_as_they_chose():
    def said(seat, **who):
        accusal = Said(seat, Accuse(4, Suspicion.SPARED_WOLF))
        return GAME.screens.narrate(accusal, Names(NAMES, None, "", **who)).partition("“")[2]

    wordings = {said(seat, computers=[seat]) for seat in range(3)}
    assert len(wordings) == 3 and all(NAMES[4] in words for words in wordings)
    assert said(0) == said(0, computers=[0], minded=[0]) == "went easy on a wolf”"


@pytest.mark.parametrize(("wolves", "wins"), [(at_random, range(28, 41)), (smart, range(14, 27))])
def test_a_smart_village_over_forty_games(wolves, wins):
    games = series(GAME, Setup("1", 8, GAME.options()), 40, [smart, wolves], {"village": 0})
    assert sum(len(match.outcome.winners) == 6 for match, _ in games) in wins
