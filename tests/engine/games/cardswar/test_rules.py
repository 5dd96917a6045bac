from collections import Counter

import pytest

from engine.chance import Chance
from engine.games.cardswar import GAME
from engine.games.cardswar import pieces as p
from engine.games.cardswar.deck import Camp, Role
from tests.engine.games.cardswar.positions import attack, cards, defend, hand, lives, table, use
from tests.engine.tables import arrange, deal, refused, time_out, told

THIRTEEN = "J♥ A♣ 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣ 10♣ A♥ 3♥"


def public(match, seat):
    return match.state.view(None).players[seat]


def turn(match):
    return match.state.turns.current


class TestDeal:
    def test_four_secret_roles_four_lives_and_five_cards_before_the_first_draw(self):
        match = deal(GAME, 4)
        assert {player.role for player in match.state.players} == set(Role)
        assert lives(match) == [4] * 4
        assert [len(hand(match, s)) for s in match.seats] == [
            5 + 2 * (s == turn(match)) for s in range(4)
        ]
        assert (len(match.state.deck), match.main_timer.length) == (104 - 22, 75)

    def test_allies_do_not_know_each_other(self):
        seen = table().state.view(0).players
        assert [(each.role, each.camp) for each in seen[1:]] == [(None, None)] * 3
        assert [table().state.side(seat) for seat in range(4)] == ["evil", "justice"] * 2

    def test_lives_hand_and_open_roles_are_options(self):
        match = deal(GAME, 4, lives=8, starting_hand=0, roles="open")
        assert lives(match) == [8] * 4
        assert sorted(len(hand(match, seat)) for seat in match.seats) == [0, 0, 0, 2]
        assert {public(match, seat).role for seat in match.seats} == set(Role)

    def test_varied_roles_trade_lives_for_cards(self):
        match = deal(GAME, 4, role_lives="varied")
        for _ in range(3):
            time_out(match)
        assert {each.role: (each.lives, len(each.hand)) for each in match.state.players} == {
            Role.WEREWOLF: (5, 7),
            Role.KNIGHT: (5, 7),
            Role.VAMPIRE: (3, 8),
            Role.HUNTER: (3, 8),
        }

    def test_varied_roles_never_start_dead(self):
        assert sorted(lives(deal(GAME, 4, role_lives="varied", lives=1))) == [1, 1, 2, 2]


class TestArmies:
    @pytest.mark.parametrize(("general", "most"), [("J♥", 2), ("Q♠", 3), ("K♦", 4)])
    def test_a_general_of_any_suit_leads_so_many_cards(self, general, most):
        soldiers = ["A♣", "2♣", "3♣", "4♣", "5♣"]
        match = table(f"{general} {' '.join(soldiers)}")
        refused(match, 0, attack(1, general, " ".join(soldiers[: most + 1])), f"leads {most}")
        match.play(0, attack(1, general, " ".join(soldiers[:most])))
        assert match.awaited() == [1]

    @pytest.mark.parametrize(
        ("move", "words"),
        [
            (attack(1, "J♥", ""), "at least one soldier"),
            (attack(1, "", "2♣"), "one of your generals"),
            (attack(1, "J♥ Q♥", "2♣"), "one of your generals"),
            (attack(1, "K♥", "2♣"), "one of your generals"),
            (attack(1, "Captain", "2♣"), "one of your generals"),
            (attack(1, "J♥", "Q♥"), "soldiers in your hand"),
            (attack(1, "J♥", "2♣ 2♣"), "twice"),
            (p.Attack(1, cards("J♥"), (-1, 999)), "soldiers in your hand"),
            (attack(0, "J♥", "2♣"), "another living"),
            (attack(3, "J♥", "2♣"), "another living"),
            (attack(9, "J♥", "2♣"), "another living"),
            (defend("J♥", "2♣"), "Nobody is attacking"),
        ],
    )
    def test_a_flawed_order_is_refused(self, move, words):
        refused(table("J♥ Q♥ 2♣ 3♣", lives=(4, 4, 4, 0)), 0, move, words)

    def test_every_army_is_counted_and_drawn_evenly(self):
        [armies] = table("J♥ Q♥ 2♣ 3♣ 4♣", lives=(4, 4, 4, 0)).prompt(0).unlisted
        chance = Chance("even")
        samples = (armies.sample(chance) for _ in range(2600))
        drawn = Counter((m.target, m.generals, frozenset(m.soldiers)) for m in samples)
        assert armies.count == len(drawn) == (6 + 7) * 2
        assert 65 < min(drawn.values()) <= max(drawn.values()) < 135

    def test_own_camp_generals_make_the_other_faces_soldiers(self):
        match = table("Q♠ J♥ Q♦ K♥ 2♣", "J♦ A♦", generals="own-camp")
        refused(match, 0, attack(1, "K♥", "2♣"), "one of your generals")
        match.play(0, attack(1, "Q♠", "J♥ Q♦ K♥"))
        match.play(1, defend("J♦", "A♦"))
        assert told(match, None, p.Fought)[0].attacker.strength == 11 + 12 + 13
        assert public(match, 0).camp is Camp.EVIL


class TestBattle:
    def attacked(self, defenders="", **position):
        match = table("J♥ 5♠ 4♥ 9♣", defenders, **position)
        match.play(0, attack(1, "J♥", "5♠ 4♥"))
        return match

    @pytest.mark.parametrize(
        ("soldiers", "strength", "left"), [("6♦ A♣", 13, 3), ("7♥", 14, 4), ("7♥ A♠", 15, 4)]
    )
    def test_own_colour_doubles_and_only_a_stronger_attack_succeeds(self, soldiers, strength, left):
        match = self.attacked(f"Q♣ {soldiers}")
        match.play(1, defend("Q♣", soldiers))
        [fought] = told(match, None, p.Fought)
        assert (fought.attacker.strength, fought.defender.strength) == (14, strength)
        assert lives(match) == [4, left, 4, 4]
        assert (hand(match, 0), hand(match, 1)) == (cards("9♣"), ())

    def test_fighting_gives_away_the_camp_but_not_the_role(self):
        match = self.attacked("Q♣ 3♥ 3♠")
        match.play(1, defend("Q♣", "3♥ 3♠"))
        assert (public(match, 0).camp, public(match, 0).role) == (Camp.EVIL, None)
        assert public(match, 1).camp is None, "that army is worth 9 to either camp"

    def test_the_size_of_the_attack_is_unseen(self):
        small = table("J♥ 5♠ 4♥ 9♣")
        small.play(0, attack(1, "J♥", "9♣"))
        assert small.scene(1, "ABCD") == self.attacked().scene(1, "ABCD")

    def test_a_defender_with_no_army_is_asked_all_the_same(self):
        match = self.attacked()
        assert (match.awaited(), match.main_timer.length) == ([1], 45)
        refused(match, 1, defend("", ""), "cannot raise an army")
        refused(match, 0, p.Pass(), "Wait for the defender")

    @pytest.mark.parametrize("answer", [time_out, lambda match: match.play(1, p.GiveWay())])
    def test_giving_way_costs_a_life_and_the_army_goes_unshown(self, answer):
        match = self.attacked("K♦ 10♦")
        answer(match)
        assert (lives(match), hand(match, 0), hand(match, 1)) == (
            [4, 3, 4, 4],
            cards("9♣"),
            cards("K♦ 10♦"),
        )
        assert not told(match, 1, p.Fought | p.Unopposed)
        assert public(match, 0).camp is None

    def test_an_ally_may_be_attacked_but_only_one_attack_made(self):
        match = table("J♥ Q♥ 2♣ 3♣")
        match.play(0, attack(2, "J♥", "2♣"))
        match.play(2, p.GiveWay())
        assert lives(match) == [4, 4, 3, 4]
        refused(match, 0, attack(1, "Q♥", "3♣"), "made this turn's attack")

    def test_the_dead_show_their_role_lose_their_cards_and_have_no_turn(self):
        match = self.attacked("2♦ 3♦", lives=(4, 1, 4, 4))
        match.play(1, p.GiveWay())
        match.play(0, p.Pass())
        assert (public(match, 1).role, hand(match, 1), turn(match)) == (Role.HUNTER, (), 2)
        assert set(cards("2♦ 3♦")) <= set(match.state.discards)
        refused(match, 1, p.Pass(), "fallen")


class TestTurn:
    @pytest.mark.parametrize("end", [time_out, lambda match: match.play(0, p.Pass())])
    def test_after_a_pass_the_next_player_draws_two(self, end):
        match = table(deck="2♥ K♠")
        end(match)
        assert (turn(match), hand(match, 1)) == (1, cards("2♥ K♠"))

    def test_a_role_may_be_shown_at_any_time_on_ones_own_turn(self):
        match = table("J♥ 2♣")
        refused(match, 1, p.Reveal(), "not your turn")
        match.play(0, attack(1, "J♥", "2♣"))
        moment = match.progress.moment
        match.play(0, p.Reveal())
        assert (public(match, 0).role, match.progress.moment) == (Role.WEREWOLF, moment)

    def test_it_ends_by_discarding_down_to_twelve(self):
        match = table(THIRTEEN)
        refused(match, 0, p.Discard(cards("A♣")), "only at the end")
        match.play(0, p.Pass())
        for wrong in ("", "A♣ 2♣", "K♠"):
            refused(match, 0, p.Discard(cards(wrong)), "Discard 1 card")
        match.play(0, p.Discard(cards("J♥")))
        assert (len(hand(match, 0)), turn(match)) == (12, 1)

    def test_a_timeout_discards_the_weakest(self):
        match = table(f"{THIRTEEN} 9♥")
        time_out(match)
        assert (sorted(match.state.discards), turn(match)) == (sorted(cards("A♥ A♣")), 1)

    def test_an_empty_deck_is_made_again_from_the_discards(self):
        match = arrange(table(), deck=[*cards("2♥")], discards=[*cards("3♥")])
        match.play(0, p.Pass())
        assert (hand(match, 1), match.state.discards) == (cards("2♥ 3♥"), [])


class TestSkills:
    def test_only_a_face_of_the_roles_own_suit_has_one(self):
        match = table("Q♠ Q♥ 10♣ Q♣ Q♣'")
        assert match.prompt(0).of(p.Use) == [use("Q♣")]
        refused(match, 0, use("Q♠"), "J, Q or K of ♣")

    def test_one_a_turn_and_it_shows_the_card(self):
        match = table("Q♣ K♣")
        match.play(0, use("Q♣"))
        assert told(match, None, p.Used) == [p.Used(0, *cards("Q♣"), None)]
        assert (public(match, 0).role, hand(match, 0)) == (Role.WEREWOLF, cards("K♣"))
        refused(match, 0, use("K♣"), "used this turn's skill")

    @pytest.mark.parametrize("order", [(0, 1, 2), (1, 2, 0)])
    def test_a_skill_and_an_attack_in_either_order_end_the_turn(self, order):
        match = table("Q♣ J♥ 2♣")
        moves = [(0, use("Q♣")), (0, attack(1, "J♥", "2♣")), (1, p.GiveWay())]
        for index in order:
            assert turn(match) == 0
            match.play(*moves[index])
        assert turn(match) == 1

    def test_red_jack_takes_the_next_three_numbers_and_leaves_the_faces(self):
        match = table("", "J♦", turn=1, deck="2♣ K♠ 3♣ Q♥ 4♣ 5♣")
        match.play(1, use("J♦"))
        assert hand(match, 1) == cards("2♣ 3♣ 4♣")
        assert tuple(match.state.deck[-3:]) == cards("5♣ Q♥ K♠")

    def test_red_jack_reaches_into_the_discards_when_the_deck_is_short(self):
        match = table("", "J♦", turn=1)
        match = arrange(match, deck=[*cards("K♠ 2♣")], discards=[*cards("3♣ 4♣")])
        match.play(1, use("J♦"))
        assert sorted(hand(match, 1)) == sorted(cards("2♣ 3♣ 4♣"))

    @pytest.mark.parametrize("target", [0, 1])
    def test_red_queen_gives_any_living_player_a_life(self, target):
        match = table("", "Q♦", turn=1, lives=(4, 4, 4, 0))
        refused(match, 1, use("Q♦", 3), "living player")
        match.play(1, use("Q♦", target))
        assert lives(match)[target] == 5

    def test_red_king_brings_one_back_with_a_life_and_no_cards(self):
        match = table("", "K♦", turn=1, lives=(4, 4, 0, 4))
        refused(match, 1, use("K♦", 0), "fallen player")
        match.play(1, use("K♦", 2))
        assert (lives(match)[2], hand(match, 2)) == (1, ())
        match.play(1, p.Pass())
        assert turn(match) == 2

    def test_black_jack_takes_a_turn_and_its_draw_but_not_a_defence(self):
        match = table("J♣ J♥ 2♣", "K♠ 9♦ 3♦")
        refused(match, 0, use("J♣", 0), "another living")
        match.play(0, use("J♣", 1))
        match.play(0, attack(1, "J♥", "2♣"))
        match.play(1, defend("K♠", "9♦"))
        assert (turn(match), hand(match, 1), public(match, 1).stunned) == (2, cards("3♦"), False)

    def test_black_jack_does_not_stack(self):
        match = table("J♣")
        match.state.players[1].stunned = True
        refused(match, 0, use("J♣", 1), "not already due to miss")

    @pytest.mark.parametrize(("generals", "most"), [("Captain", 3), ("Captain J♥", 5)])
    def test_black_queen_gains_a_face_up_captain_who_serves_once(self, generals, most):
        soldiers = ["A♣", "2♣", "3♣", "4♣", "5♣", "6♣"]
        match = table(f"Q♣ J♥ {' '.join(soldiers)}")
        match.play(0, use("Q♣"))
        assert public(match, 0).captains == 1
        refused(match, 0, attack(1, generals, " ".join(soldiers[: most + 1])), f"leads {most}")
        match.play(0, attack(1, generals, " ".join(soldiers[:most])))
        match.play(1, p.GiveWay())
        assert public(match, 0).captains == 0

    @pytest.mark.parametrize(
        ("answer", "left"), [(p.GiveWay(), 2), (defend("J♦", "A♦"), 2), (defend("J♦", "9♦"), 4)]
    )
    def test_black_king_makes_this_turns_attack_cost_two(self, answer, left):
        match = table("K♣ J♥ 5♣", "J♦ A♦ 9♦")
        match.play(0, use("K♣"))
        match.play(0, attack(1, "J♥", "5♣"))
        match.play(1, answer)
        assert (lives(match)[1], match.state.turn.stake) == (left, 1)

    def test_black_king_is_no_use_after_the_attack(self):
        match = table("K♣ J♥ 5♣")
        match.play(0, attack(1, "J♥", "5♣"))
        match.play(1, p.GiveWay())
        refused(match, 0, use("K♣"), "before your attack")


class TestWinning:
    def test_the_fallen_share_the_win_and_the_survivors_are_named(self):
        match = table("K♣ J♥ 5♣", lives=(4, 1, 0, 0))
        match.play(0, use("K♣"))
        match.play(0, attack(1, "J♥", "5♣"))
        match.play(1, p.GiveWay())
        assert (match.outcome.winners, lives(match)) == ((0, 2), [4, 0, 0, 0])
        result = GAME.screens.result(match.scene(None, "ABCD"))
        assert "Victory to **A**!\n**C** fell" in result

    @pytest.mark.parametrize(("left", "winners"), [((1, 2, 1, 1), (1, 3)), ((3, 2, 1, 2), ())])
    def test_after_thirty_rounds_the_camp_with_more_lives_wins(self, left, winners):
        match = table(lives=left)
        match.state.turns.round = 30
        for _ in range(4):
            assert not match.outcome
            time_out(match)
        assert match.outcome.winners == winners

    def test_rounds_are_counted_when_the_starter_is_dead(self):
        match = table(lives=(0, 4, 4, 4), turn=3)
        match.play(3, p.Pass())
        assert (match.state.turns.round, turn(match)) == (2, 1)
