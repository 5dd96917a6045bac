"""What holds of every deal of every role."""

import pytest
from msgspec.structs import replace

from bot.conformance.limits import assert_fits
from bot.conformance.suite import check_game, check_wording, random_inputs, start
from engine.chance import Chance
from engine.games.werewolf import GAME
from engine.games.werewolf.pieces import Choose, Phase, Role, Use
from engine.games.werewolf.roles import ROLES
from tests.engine.games.werewolf import kit
from tests.engine.games.werewolf.positions import dead, table
from tests.engine.tables import time_out

RULES = [
    {},
    {"role_list": "hidden", "last_words": "on", "reveal": "nothing"},
    {"vote": "trial", "ballot": "secret", "dead_see": "everything"},
    {"tie": "runoff", "reveal": "role", "jester": "ends"},
]
BY_LOT = {Role.HEADHUNTER, Role.FOOL}


def chaos(number):
    return {"roles": "chaos", **RULES[number % len(RULES)]}


@pytest.mark.parametrize("number", range(8))
def test_a_random_deal_conforms(number):
    check_game(GAME, kit, 6 + number, chaos(number), f"deal{number}", closer_looks=6)


def test_every_game_ends_and_can_be_told():
    for number in range(16):
        match = start(GAME, 5 + number % 16, chaos(number), f"end{number}")
        for given in random_inputs(match, Chance(str(number))):
            match.apply(given)
        kit.conserved(match.state)
        check_wording(match)


def test_twenty_seats_of_many_roles_fit_discords_limits():
    for number in range(2):
        match = start(GAME, 20, chaos(number), f"full{number}")
        for given in random_inputs(match, Chance(str(number))):
            match.apply(given)
            if match.progress.steps % 25 == 0:
                for viewer in (None, *match.state.pack[:1], match.progress.steps % 19):
                    assert_fits(match, viewer, None)


def test_a_night_resolves_alike_in_any_order_of_seats():
    for number in range(80):
        chance = Chance(f"order{number}")
        dealt = start(GAME, 14, {"roles": "chaos"}, f"order{number}").state.roles
        roles = [Role.VILLAGER if role in BY_LOT else role for role in dealt]
        places = chance.shuffled(range(14))
        moved = [roles[places.index(seat)] for seat in range(14)]
        one, other = (table(" ".join(role.value for role in each)) for each in (roles, moved))
        while one.state.night:
            for seat, move in whole_choices(one, chance):
                one.play(seat, move)
                target = None if move.target is None else places[move.target]
                other.play(places[seat], replace(move, target=target))
            time_out(one)
            time_out(other)
        assert sorted(places[seat] for seat in dead(one)) == dead(other)
        assert one.state.roles == [other.state.roles[place] for place in places]


def whole_choices(match, chance):
    """Everyone uses every power, mostly on the same few players, and leaves nothing to the lot."""
    state = match.state
    prey = chance.choice([seat for seat in range(14) if not state.is_wolf(seat)][:5])
    for seat in state.living:
        if state.phase is Phase.OPEN:
            wolf = ROLES[state.roles[seat]].wolf
            yield seat, Choose(prey if wolf else chance.choice(state.targets(seat)[:5]))
        for power in state.night_powers(seat):
            sent = power.key == "attacker"
            yield seat, Use(power.key, state.pack[0]) if sent else chance.choice(power.moves[:5])
