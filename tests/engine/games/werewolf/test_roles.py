"""Each role does what its card says. Seat 0 is a wolf, and seat 1 has the role."""

import pytest

from bot.conformance.suite import knowledge
from engine.games.werewolf import GAME
from engine.games.werewolf.pieces import Choose, Judged, Phase, Role, Saw, Use, Vote
from engine.games.werewolf.roles import ROLES
from tests.engine.games.werewolf.positions import day, dead, learnt, sleep, table, vote
from tests.engine.tables import NAMES, refused, time_out, told


def having(cards, players=8, **options):
    fill = players - 1 - len(cards.split())
    return table(f"werewolf {cards} villager*{fill}", **options)


def result(match):
    return GAME.screens.result(match.scene(None, NAMES))


@pytest.mark.parametrize("card", ROLES.values(), ids=lambda card: card.role.value)
def test_a_card_is_short_and_its_name_is_its_key(card):
    assert len(card.briefing) <= 125 and len(card.power) <= 125
    assert card.name.replace("ä", "a") == str(card.role)
    assert bool(card.question) == bool(card.hint) == bool(card.deed)


def test_the_hunter_is_revealed_and_has_twenty_seconds_to_shoot():
    match = sleep(having("hunter"), {0: 1})
    assert match.state.view(None).deaths[0].role is Role.HUNTER
    assert (match.awaited(), match.main_timer.length) == ([1], 20)
    refused(match, 2, Vote(0), "last shot")
    match.play(1, Choose(2))
    assert (dead(match), match.main_timer.length) == ([1, 2], 300)


def test_a_hunter_who_is_voted_out_may_hold_fire_and_night_follows():
    match = day(sleep(having("hunter")), 1)
    time_out(match)
    assert (dead(match), match.state.night) == ([1], True)


def test_the_witch_sees_the_victim_and_has_each_potion_once():
    match = sleep(having("witch"), {0: 2}, late=[(1, Use("save", 2)), (1, Use("poison", 3))])
    assert "went for P2" in learnt(match, 1) and dead(match) == [3]
    day(match).play(0, Choose(2))
    time_out(match)
    refused(match, 1, Use("save", 2), "no such power")
    refused(match, 1, Use("poison", 0), "no such power")


def test_the_witch_can_take_a_potion_back():
    late = [(1, Use("poison", 3)), (1, Use("poison", off=True))]
    assert not dead(sleep(having("witch"), late=late))


def test_cupids_lovers_know_each_other_whisper_and_die_together():
    match = sleep(having("cupid"), {1: [2, Use("lover", 3)]})
    assert "You love P3" in learnt(match, 2) and "You love P2" in learnt(match, 3)
    assert match.state.circle(2).seats == (2, 3) and match.state.circle(1) is None
    assert dead(day(match, 3)) == [3, 2]


def test_lovers_who_are_the_last_two_win_with_cupid():
    match = sleep(having("cupid", 5), {1: [0, Use("lover", 2)], 0: 1})
    sleep(day(match, 3), {0: 4})
    assert match.outcome.winners == (0, 1, 2) and "lovers win" in result(match)
    assert [match.state.side(seat) for seat in (0, 3)] == ["lovers", "village"]


def test_a_cupid_who_names_one_player_is_the_other_lover():
    assert "You love P1" in learnt(sleep(having("cupid"), {1: 4}), 4)


@pytest.mark.parametrize("role", ["healer", "jailer"])
def test_a_shield_stops_blows_but_not_poison_and_never_twice_running(role):
    match = sleep(having(f"{role} serial_killer witch"), {0: 5, 1: 5, 2: 5})
    assert not dead(match)
    refused(day(match), 1, Choose(5), "cannot choose that player")
    assert dead(sleep(match, {1: 6}, late=[(3, Use("poison", 6))])) == [6]
    day(match).play(1, Choose(5))


def test_the_bodyguard_dies_in_anothers_place_but_not_of_poison():
    assert dead(sleep(having("bodyguard"), {0: 4, 1: 4})) == [1]
    assert dead(sleep(having("bodyguard witch"), {1: 4}, late=[(2, Use("poison", 4))])) == [4]


def test_the_jailers_prisoner_does_nothing_and_is_told():
    match = sleep(having("jailer seer"), {1: 2, 2: 0})
    assert not told(match, 2, Saw) and "You were blocked" in learnt(match, 2)
    assert not dead(sleep(day(match), {1: 0, 0: 5}))


def test_masons_know_each_other_and_whisper():
    match = having("mason mason")
    assert "Masons with you: P2" in learnt(match, 1)
    assert match.state.circle(2).seats == (1, 2) and match.state.circle(3) is None


def test_the_apprentice_becomes_a_seer_when_none_lives():
    match = sleep(having("apprentice seer"), {0: 2})
    assert "You are now the Seer" in learnt(match, 1)
    assert "P0 is a werewolf" in learnt(sleep(day(match), {1: 0}), 1)


def test_the_beholder_is_told_the_real_seer():
    assert learnt(having("beholder fool seer"), 1).endswith("The real Seer: P3")


def test_the_fool_sees_wolves_at_their_true_share_and_the_same_on_a_second_look():
    wolves = 0
    for seed in range(100):
        match = sleep(having("fool seer", 5, seed=str(seed)), {1: 3})
        first, second = told(sleep(day(match), {1: 3}), 1, Saw)
        assert first == second
        wolves += first.finding.wolf
    assert 13 <= wolves <= 37


@pytest.mark.parametrize("pair", ["fool seer", "woodsman villager"])
def test_a_deceived_player_cannot_tell(pair):
    deceived, honest = having(pair), having(" ".join(pair.split()[::-1]))
    assert knowledge(deceived, 1) == knowledge(honest, 1)
    histories = [GAME.screens.history(each.scene(1, NAMES)) for each in (deceived, honest)]
    assert histories[0] == histories[1]


@pytest.mark.parametrize(
    ("cards", "choices", "words"),
    [
        ("aura_reader", {1: 0}, "P0 is a Villager or a plain Werewolf"),
        ("aura_reader cub", {1: 2}, "P2 has a special role"),
        ("detective minion", {1: [0, Use("compare", 2)]}, "P0 and P2 are on the same side"),
        ("detective", {1: [0, Use("compare", 2)]}, "different sides"),
        ("detective jester survivor", {1: [2, Use("compare", 3)]}, "different sides"),
        ("detective", {1: [Use("compare", 2)]}, "takes two"),
        ("tracker", {1: 0, 0: 5}, "P0 visited P5"),
        ("tracker", {1: 4, 4: 5}, "P4 visited nobody"),
        ("tracker seer jailer", {1: 2, 2: 5, 3: 2}, "P2 visited nobody"),
        ("lookout seer", {1: 5, 0: 5, 2: 5}, "P5 was visited by P0 and P2"),
        ("lookout", {1: 5}, "Nobody visited P5"),
        ("fox", {1: 7}, "a werewolf among P6, P7 and P0"),
        ("fox", {1: 4}, "no werewolf among P3, P4 and P5"),
        ("seer woodsman", {1: 2}, "P2 is a werewolf"),
        ("seer shadow_wolf", {1: 2}, "P2 is not a werewolf"),
        ("seer cursed", {1: 2, 0: 2}, "P2 is not a werewolf"),
        ("wolf_seer elder", {1: [Use("look", 2)]}, "P2 is the Elder"),
        ("sorcerer seer", {1: 2}, "P2 is the Seer"),
        ("sorcerer", {1: 0}, "P0 is a werewolf"),
        ("sorcerer", {1: 3}, "P3 is neither"),
        ("minion", {}, "The pack: P0"),
    ],
)
def test_what_is_learnt(cards, choices, words):
    assert words in learnt(sleep(having(cards), choices), 1)


@pytest.mark.parametrize(("target", "power"), [(7, Role.FOX), (4, Role.VILLAGER)])
def test_the_fox_loses_its_power_after_a_no(target, power):
    assert day(sleep(having("fox"), {1: target})).state.power(1) is power


def test_the_coroner_learns_the_role_of_a_dead_player():
    match = day(sleep(having("coroner seer"), {0: 2}))
    assert "P2 was the Seer" in learnt(sleep(match, {1: 2}), 1)


def test_the_mayor_has_two_votes_once_revealed():
    match = vote_against_four(sleep(having("mayor")))
    assert not match.state.closing()
    match.play(1, Use("reveal"))
    assert match.next_timer.length == 10
    time_out(match)
    (verdict,) = told(match, None, Judged)
    assert "by 5 votes" in GAME.screens.narrate(verdict, match.scene(None, NAMES))


def vote_against_four(match):
    vote(match, 4, [0, 1, 2, 3])
    return match


def test_the_prince_survives_the_first_vote_only():
    match = day(sleep(having("prince")), 1)
    assert not dead(match) and match.state.view(None).shown == {1: Role.PRINCE}
    assert dead(day(sleep(match), 1)) == [1]


def test_the_gunner_fires_one_a_day_and_two_in_all_and_the_day_goes_on():
    match = vote_against_four(sleep(having("gunner")))
    match.play(1, Use("shoot", 4), at=match.main_timer.since + 100)
    assert (dead(match), match.state.votes, match.main_timer.length) == ([4], {}, 200)
    refused(match, 1, Use("shoot", 5), "no such power")
    sleep(day(match)).play(1, Use("shoot", 5))
    refused(sleep(day(match)), 1, Use("shoot", 6), "no such power")


def test_the_pacifist_ends_one_day():
    match = vote_against_four(sleep(having("pacifist")))
    match.play(1, Use("peace"))
    assert match.state.night and not dead(match)
    refused(sleep(match), 1, Use("peace"), "no such power")


def test_the_blacksmith_stops_one_nights_attack():
    match = sleep(having("blacksmith"))
    match.play(1, Use("silver"))
    assert not dead(sleep(day(match), {0: 4}))
    refused(match, 1, Use("silver"), "no such power")
    assert dead(sleep(day(match), {0: 4})) == [4]


def test_the_elder_survives_the_first_attack_and_is_told():
    match = sleep(having("elder"), {0: 1})
    assert not dead(match) and "You survived" in learnt(match, 1)
    assert dead(sleep(day(match), {0: 1})) == [1]


def test_the_drunk_costs_the_pack_a_night():
    match = sleep(day(sleep(having("drunk"), {0: 1})), {0: 2})
    assert dead(match) == [1] and "must miss a night" in learnt(match, 0)
    assert dead(sleep(day(match), {0: 2})) == [1, 2]


@pytest.mark.parametrize(
    ("choices", "killed"),
    [({1: 4, 0: 1}, []), ({1: 0}, [1]), ({1: 4, 0: 4}, [1, 4]), ({0: 1}, [1])],
)
def test_the_wanderer(choices, killed):
    assert dead(sleep(having("wanderer"), choices)) == killed


def test_the_cursed_joins_the_pack_which_is_told():
    match = sleep(having("cursed"), {0: 1})
    assert match.state.pack == [0, 1] and not dead(match)
    assert "now a Werewolf" in learnt(match, 1) and "P1 has joined" in learnt(match, 0)
    assert Role.CURSED in match.state.view(None).in_play


def test_the_wild_child_turns_when_the_model_dies():
    match = sleep(having("wild_child"), {1: 4})
    assert match.state.pack == [0] and day(match, 4).state.pack == [0, 1]
    assert "Your model is" in learnt(sleep(having("wild_child")), 1)


def test_the_alpha_bites_once_and_only_a_bite_that_takes_is_spent():
    match = sleep(having("alpha duke", 9), {1: [4, Use("bite")], 2: 4})
    sleep(day(match), {1: [4, Use("bite")]})
    assert match.state.pack == [0, 1, 4] and not dead(match)
    refused(day(match), 1, Use("bite"), "no such power")


def test_the_pack_attacks_two_on_the_night_after_the_cub_dies():
    match = sleep(day(sleep(having("cub")), 1), {0: [2, Use("victim", 3)]})
    assert dead(match) == [1, 2, 3]
    refused(day(match), 0, Use("victim", 4), "no such power")


def test_the_snow_wolf_blocks_but_not_twice_running():
    match = sleep(having("snow_wolf duke"), {1: [4, Use("freeze", 2)], 2: 4})
    assert dead(match) == [4]
    refused(day(match), 1, Use("freeze", 2), "one of the players")


def test_the_minion_is_unknown_to_the_wolves_and_counts_for_them():
    match = having("minion", 5)
    assert match.state.view(0).secrets.pack == (0,)
    assert sleep(match, {0: 4}).outcome.winners == (0, 1)


@pytest.mark.parametrize(("jester", "winners"), [("ends", (1,)), ("plays-on", (1, 2, 3, 4, 5))])
def test_the_jester_wins_if_voted_out(jester, winners):
    match = day(sleep(having("jester", 6, jester=jester)), 1)
    if jester == "plays-on":
        day(sleep(match), 0)
    assert match.outcome.winners == winners and "Jester" in result(match)


def test_a_jester_killed_by_night_loses():
    assert 1 not in day(sleep(having("jester"), {0: 1}), 0).outcome.winners


@pytest.mark.parametrize("lives", [True, False])
def test_the_headhunter_wins_by_living_to_see_the_target_voted_out(lives):
    match = having("headhunter")
    (target,) = match.state.kept(1, "target")
    assert f"Your target is P{target}" in learnt(match, 1) and target > 1
    day(sleep(match, {} if lives else {0: 1}), target)
    assert (1 in day(sleep(match), 0).outcome.winners) is lives


def test_a_headhunter_whose_target_dies_otherwise_is_a_jester():
    match = having("headhunter")
    assert sleep(match, {0: match.state.kept(1, "target")[0]}).state.roles[1] is Role.JESTER


def test_the_survivor_has_two_shields_and_wins_only_alive():
    match = having("survivor")
    for _ in range(2):
        day(sleep(match, {0: 1, 1: 1}))
    refused(match, 1, Choose(1), "other than yourself")
    assert 1 in day(sleep(match.copy(), {0: 2}), 0).outcome.winners
    assert 1 not in day(sleep(match, {0: 1}), 0).outcome.winners


def test_the_doppelganger_takes_a_role_unspent_and_cannot_win_before():
    match = sleep(having("doppelganger gunner"), {1: 2})
    assert 1 not in day(match.copy(), 0).outcome.winners
    match.play(2, Use("shoot", 7))
    sleep(day(match, 2))
    assert match.state.roles[1] is Role.GUNNER and not match.state.kept(1, "fired")


def test_the_serial_killer_outlives_the_pack_and_keeps_the_village_from_winning():
    match = sleep(having("serial_killer", 5), {0: 1, 1: 0})
    assert dead(match) == [0] and not match.outcome
    assert sleep(day(match, 2), {1: 3}).outcome.winners == (1,)
    assert match.state.side(1) == "serial_killer" and "Serial Killer wins" in result(match)


def test_the_arsonist_burns_all_the_doused_through_any_shield():
    match = sleep(day(sleep(having("arsonist healer"), {1: 4})), {1: 5})
    assert not learnt(match, 4) and "doused P4 and P5" in learnt(match, 1)
    assert dead(sleep(day(match), {1: [Use("burn")], 2: 4})) == [4, 5]


def test_the_piper_wins_when_all_others_are_charmed():
    match = sleep(having("piper", 5), {1: [0, Use("charm", 2)]})
    assert "Charmed by the Piper: P0 and P2" in learnt(match, 2) and not learnt(match, 3)
    assert sleep(day(match), {1: [3, Use("charm", 4)]}).outcome.winners == (1,)


class TestMeetings:
    def test_a_hunter_who_dies_of_grief_still_shoots(self):
        match = sleep(having("hunter cupid"), {2: [1, Use("lover", 3)], 0: 3})
        assert dead(match) == [1, 3]
        match.play(1, Choose(0))
        assert match.outcome.winners == tuple(range(1, 8))

    def test_nobody_wins_until_a_chain_of_deaths_has_run_out(self):
        match = sleep(having("hunter cupid hunter", 5), {2: [3, Use("lover", 4)], 0: 2})
        day(match, 1).play(1, Choose(4))
        assert match.state.living == [0] and not match.outcome
        match.play(3, Choose(0))
        assert match.outcome.winners == () and "Nobody is left" in result(match)

    def test_two_hunters_shoot_together(self):
        match = sleep(having("hunter hunter assassin"), {0: 1, 3: 2})
        match.play(1, Choose(5))
        assert dead(match) == [1, 2]
        match.play(2, Choose(5))
        assert (dead(match), match.state.phase) == ([1, 2, 5], Phase.OPEN)

    @pytest.mark.parametrize(("guard", "pack"), [("duke", [0]), ("bodyguard", [0, 1])])
    def test_a_guarded_cursed(self, guard, pack):
        match = sleep(having(f"cursed {guard}"), {0: 1, 2: 1})
        assert (match.state.pack, dead(match)) == (pack, [])

    def test_a_blocked_witch_sees_nothing_and_keeps_her_potions(self):
        match = having("witch jailer")
        match.play(0, Choose(5))
        match.play(2, Choose(1))
        time_out(match)
        assert (match.state.phase, match.prompt(1)) == (Phase.LATE, None)
        time_out(match)
        assert learnt(match, 1) == "🔒 You were blocked in the night, and could do nothing."
        assert dead(sleep(day(match), {0: 6}, late=[(1, Use("save", 6))])) == [5]

    def test_a_bodyguard_takes_both_of_two_attacks(self):
        assert dead(sleep(having("bodyguard serial_killer"), {0: 5, 1: 5, 2: 5})) == [1]

    def test_a_doppelgangers_model_who_turned_wolf_leaves_a_wolf(self):
        match = day(sleep(having("doppelganger cursed"), {1: 2, 0: 2}), 2)
        assert match.state.pack == [0, 1]

    def test_the_last_wolf_dies_beside_a_traitor(self):
        match = day(sleep(having("traitor")), 0)
        assert match.state.pack == [1] and not match.outcome

    def test_the_last_wolf_and_the_traitor_die_together(self):
        match = sleep(having("traitor assassin"), {0: 1, 2: 0})
        assert match.outcome.winners == tuple(range(2, 8))

    def test_a_wild_child_takes_the_last_wolfs_place_before_the_traitor(self):
        assert day(sleep(having("traitor wild_child"), {2: 0}), 0).state.pack == [2]

    @pytest.mark.parametrize(("sent", "killed"), [(0, []), (1, [5])])
    def test_only_blocking_the_wolf_who_is_sent_stops_the_pack(self, sent, killed):
        match = sleep(having("werewolf jailer"), {1: [5, Use("attacker", sent)], 2: 0})
        assert dead(match) == killed

    def test_a_dead_wolf_does_not_learn_who_joins_the_pack(self):
        match = sleep(day(sleep(having("werewolf cursed")), 1), {0: 2})
        assert [match.state.view(seat).secrets.pack for seat in (0, 1)] == [(0, 1, 2), (0, 1)]

    def test_blocks_cannot_be_blocked(self):
        match = sleep(having("snow_wolf jailer seer"), {1: [Use("freeze", 2)], 2: 3, 3: 0})
        assert not told(match, 3, Saw)

    def test_two_killers_draw(self):
        match = sleep(having("serial_killer arsonist", 5), {0: 3, 1: 0})
        assert day(match, 4).outcome.winners == ()

    def test_a_wolf_in_love_whispers_to_the_pack_by_night_and_the_lover_by_day(self):
        match = sleep(having("werewolf cupid"), {2: [0, Use("lover", 5)]})
        assert match.state.circle(0).seats == (0, 5)
        assert day(match).state.circle(0).seats == (0, 1)

    def test_a_shielded_prince_keeps_his_own_escape(self):
        match = day(sleep(having("prince contessa"), {2: 1}), 1)
        assert not match.state.shown and not dead(day(sleep(match), 1))


class TestTheWitchsStep:
    def test_looks_and_lasts_the_same_whether_she_lives_acts_or_not(self):
        alive, gone = having("witch villager"), having("villager witch")
        for match in (alive, gone):
            day(sleep(match, {0: 2}))
            time_out(match)
        alive.play(1, Use("poison", 5))
        for viewer in (None, 0, 4):
            assert knowledge(alive, viewer) == knowledge(gone, viewer)
        assert gone.state.phase is Phase.LATE and gone.next_timer.length == 15

    def test_runs_without_a_witch_only_if_the_list_is_hidden(self):
        for role_list, phase in (("hidden", Phase.LATE), ("shown", Phase.OPEN)):
            match = having("seer", roles="chaos", custom="none", role_list=role_list)
            time_out(match)
            assert match.state.phase is phase
            assert bool(match.state.view(1).in_play) is (role_list == "shown")
