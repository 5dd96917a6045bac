from dataclasses import replace
from itertools import product

import pytest
from msgspec import structs

from bot.conformance.pairs import covering, pairs_in
from bot.conformance.suite import (
    LOOKS_AT_A_PAIRING,
    check,
    check_computers_finish,
    check_declaration,
    check_game,
    pairings,
    setups,
)
from engine.computer import Level, Slow, at_random
from engine.events import EVERYONE
from engine.games import catalogue
from engine.games.coup import GAME as COUP
from engine.games.coup.rules import Coup
from engine.games.loveletter import GAME as LOVE_LETTER
from engine.games.loveletter.pieces import Drew
from engine.games.loveletter.rules import LoveLetter
from engine.games.uno import GAME as UNO
from engine.screen import Screen
from engine.standing_orders import StandingOrder
from engine.step import Step
from tests.engine.tables import kit


def without_expert(game):
    """An expert thinks for seconds a game, so its game's own tests check it."""
    others = {level: each for level, each in game.computers.items() if level is not Level.EXPERT}
    return replace(game, computers=others)


GAMES = [pytest.param(game, id=key) for key, game in catalogue().items()]
CASES = [
    pytest.param(
        game, players, chosen, id="-".join([key, str(players), *map("=".join, chosen.items())])
    )
    for key, game in catalogue().items()
    for players, chosen in setups(game)
]


@pytest.mark.parametrize(("game", "players", "chosen"), CASES)
def test_conforms(game, players, chosen):
    check_game(without_expert(game), kit(game), players, chosen, seed=f"{players}{chosen}")


@pytest.mark.parametrize("game", GAMES)
def test_every_pair_of_house_rules_conforms(game):
    for players, chosen in pairings(game):
        print(players, chosen)
        seed = f"{players}{chosen}"
        check_game(without_expert(game), kit(game), players, chosen, seed, LOOKS_AT_A_PAIRING)


def test_a_few_choices_hold_every_pair_that_can_be_played():
    values = dict.fromkeys("abcde", "012")

    def playable(chosen):
        return chosen.get("a") != "1" or chosen.get("b") == "2"

    everything = (dict(zip(values, words, strict=True)) for words in product(*values.values()))
    wanted = set().union(*map(pairs_in, filter(playable, everything)))
    choices = [dict.fromkeys(values, "0") | each for each in covering(values, [], playable)]
    assert set().union(*map(pairs_in, choices)) == wanted
    assert len(choices) < 20


@pytest.mark.parametrize("game", [param for param in GAMES if param.values[0].computers])
def test_computer_players_finish_a_game(game):
    check_computers_finish(without_expert(game))


@pytest.mark.parametrize("game", GAMES)
def test_is_well_declared(game):
    check_declaration(game)


def test_a_move_without_a_verb_is_named():
    verbs = {name: verb for name, verb in UNO.verbs.items() if name != "catch"}
    with pytest.raises(AssertionError, match="the move Catch has no verb"):
        check(replace(UNO, verbs=verbs), kit(UNO))


def test_a_slow_player_that_cannot_reach_a_worker_is_caught():
    slow = Slow(lambda seen, chance: None, 1, at_random)
    with pytest.raises(AssertionError, match="does not pickle"):
        check_game(replace(UNO, computers={Level.SMART: slow}), kit(UNO), 2, {}, seed="1")


def test_an_achievement_that_cannot_be_judged_is_caught():
    broken = replace(COUP.achievements[0], is_earned=lambda game, seat: game.state.no_such_field)
    with pytest.raises(AttributeError, match="no_such_field"):
        check_game(replace(COUP, achievements=[broken]), kit(COUP), 2, {}, "1", closer_looks=0)


class TestPlantedLeaks:
    def check(self):
        check_game(LOVE_LETTER, kit(LOVE_LETTER), 3, {}, seed="leak")

    def test_in_a_view(self, monkeypatch):
        honest = LoveLetter.view

        def view(self, viewer):
            seen = honest(self, viewer)
            return structs.replace(seen, face_up=tuple(self.unseen))

        monkeypatch.setattr(LoveLetter, "view", view)
        with pytest.raises(AssertionError, match="a secret shows"):
            self.check()

    def test_in_the_order_of_the_moves(self, monkeypatch):
        honest = LoveLetter.uses

        def uses(self, seat, card):
            return honest(self, seat, card)[:: 1 if self.deck[-1:] < self.unseen else -1]

        monkeypatch.setattr(LoveLetter, "uses", uses)
        with pytest.raises(AssertionError, match="secret"):
            self.check()

    def test_in_an_audience(self, monkeypatch):
        honest = Step.tell

        def tell(self, event, to):
            honest(self, event, EVERYONE if isinstance(event, Drew) else to)

        monkeypatch.setattr(Step, "tell", tell)
        with pytest.raises(AssertionError, match="an input gives a secret away"):
            self.check()

    def test_in_whom_an_alert_calls_a_target(self, monkeypatch):
        honest = Coup.prompt

        def prompt(self, seat):
            asked, hand = honest(self, seat), self.view(seat).hand
            return asked and structs.replace(asked, aimed=len(set(hand)) == 1)

        monkeypatch.setattr(Coup, "prompt", prompt)
        with pytest.raises(AssertionError, match="secret"):
            check_game(COUP, kit(COUP), 4, {}, seed="leak")

    def test_in_an_order_that_is_wrongly_called_public(self):
        order = StandingOrder("forced", "Forced", lambda seen: seen.prompt.only_move, public=True)
        with pytest.raises(AssertionError, match="secret"):
            check_game(replace(UNO, standing_orders=[order]), kit(UNO), 3, {}, seed="leak")

    def test_in_a_message_to_a_player(self, monkeypatch):
        honest, tops = LoveLetter.view, []

        def view(self, viewer):
            tops.append(self.deck[-1:])
            return honest(self, viewer)

        monkeypatch.setattr(LoveLetter, "view", view)
        monkeypatch.setattr(LOVE_LETTER.screens, "tell_player", lambda *_: str(tops[-1]))
        with pytest.raises(AssertionError, match="secret"):
            self.check()

    def test_and_a_screen_too_large(self, monkeypatch):
        monkeypatch.setattr(LOVE_LETTER.screens, "board", lambda _: Screen("", ["x" * 4000]))
        with pytest.raises(AssertionError, match="4,000 characters"):
            self.check()
