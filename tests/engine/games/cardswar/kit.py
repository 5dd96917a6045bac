from itertools import chain, permutations

from engine.games.cardswar import pieces as p
from engine.games.cardswar.deck import DECK, Role


def conserved(state):
    hands = (player.hand for player in state.players)
    assert sorted(chain(state.deck, state.discards, *hands)) == list(DECK)


def reshuffle(state, viewer, chance):
    castings = [roles for roles in permutations(Role) if could_be_cast(state, viewer, roles)]
    for player, role in zip(state.players, chance.choice(castings), strict=True):
        player.role = role
    hands = [player.hand for seat, player in enumerate(state.players) if seat != viewer]
    hidden, attacker = [state.deck, state.discards, *hands], state.turns.current
    under_way = state.defender is not None and viewer != attacker
    while True:
        cards = chance.shuffled(chain(*hidden))
        for pile in hidden:
            pile[:] = [cards.pop() for _ in pile]
        if not under_way or state.forces(attacker).commands:
            break
    if under_way:
        target = state.defender
        [armies] = state.forces(attacker).armies(
            p.Attack, lambda army, _: p.Attack(target, army.generals, army.soldiers)
        )
        state.turn.attack = armies.sample(chance)


def could_be_cast(state, viewer, roles):
    varied = state.options.role_lives == "varied"
    return all(
        (role is player.role or not (player.role_shown or seat == viewer))
        and (role.camp is player.role.camp or not player.camp_shown)
        and (role.is_hardy == player.role.is_hardy or not varied)
        for seat, (player, role) in enumerate(zip(state.players, roles, strict=True))
    )


def reveals(event, viewer):
    if isinstance(event, p.Drew):
        return event.seat == viewer
    # Giving way shows how many cards the attacker spent, though not which.
    return isinstance(event, p.Fought | p.GaveWay | p.Revealed | p.Fell | p.Reshuffled)
