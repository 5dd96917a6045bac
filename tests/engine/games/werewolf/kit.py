from engine.games.werewolf import deals
from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Phase, Role
from engine.games.werewolf.roles import ROLES

REVEALING = (p.Dawned, p.Settled, p.Stirred, p.Died, p.Announced, p.Saw, p.Tied, p.Acquitted)


def conserved(state):
    players = len(state.roles)
    assert sorted(state.living + [death.seat for death in state.deaths]) == list(range(players))
    if state.options.roles != "chaos":
        special = deals.special_roles(players, state.options)
        assert sorted(state.in_play) == sorted(special + [Role.VILLAGER] * (players - len(special)))


def reshuffle(state, viewer, chance):
    if state.outcome():
        return
    if viewer not in state.onlookers:
        redeal_roles(state, viewer, chance)
    in_pack = viewer in state.pack
    strangers = [seat for seat in state.living if seat != viewer]
    redeal_night(state, [s for s in strangers if not (in_pack and state.is_wolf(s))], chance)
    if state.phase is Phase.LATE and viewer not in state.late_wakers():
        state.attacked = chance.sample(state.living, chance.below(2))
    redeal_ballot(state, strangers, chance)
    state.visions = [vision for vision in state.visions if vision.seer == viewer]
    state.wills = {seat: will for seat, will in state.wills.items() if seat == viewer}


def redeal_roles(state, viewer, chance):
    """Swap cards at random, wherever that changes nothing that the viewer is entitled to see."""
    fixed = {*state.shown, *(death.seat for death in state.deaths if death.role)}
    nature_known = {death.seat for death in state.deaths if death.wolf is not None}
    if viewer is not None and state.is_wolf(viewer):
        nature_known.update(state.seats)
    if viewer is not None and state.roles[viewer] is Role.MASON:
        fixed.update(state.holders(Role.MASON))
    if viewer is not None and state.phase is Phase.LATE and state.card(viewer).wakes_late:
        fixed.update(s for s in state.living if state.card(s).blocks(state, s) is not None)
        fixed.update(state.holders(Role.JAILER))
    for one in chance.shuffled(state.seats):
        other = chance.choice(state.seats)
        crosses_sides = state.is_wolf(one) != state.is_wolf(other)
        if fixed & {one, other} or (crosses_sides and nature_known & {one, other}):
            continue
        # The Fool may be the Seer, for all they know, and a Villager the Woodsman.
        if viewer in (one, other) and (believed(state, one) != believed(state, other)):
            continue
        swap(state, one, other, viewer)
        if state.outcome():
            swap(state, one, other, viewer)
    if state.options.hides_roles:
        replace_roles(state, set(state.seats) - fixed - {viewer} - state.former.keys(), chance)


def believed(state, seat):
    return state.card(seat).told_as or state.roles[seat]


def swap(state, one, other, viewer):
    state.roles[one], state.roles[other] = state.roles[other], state.roles[one]
    places = {one: other, other: one}
    state.former = {places.get(seat, seat): role for seat, role in state.former.items()}
    if viewer not in places:
        state.memory = {places.get(seat, seat): kept for seat, kept in state.memory.items()}


def replace_roles(state, seats, chance):
    """With the list hidden, a stranger could have had any other role of the village's."""
    village = [Role.WITCH, Role.HUNTER, Role.TRACKER, Role.ELDER, Role.VILLAGER]
    for seat in sorted(seats):
        if ROLES[state.roles[seat]].side is p.Side.VILLAGE and state.roles[seat] is not Role.CUPID:
            state.roles[seat] = chance.choice(village)
            state.memory.pop(seat, None)


def redeal_night(state, strangers, chance):
    late = state.phase is Phase.LATE
    blockers = [s for s in strangers if late and state.card(s).blocks(state, s) is not None]
    for seat in (seat for seat in strangers if seat not in blockers):
        state.choices.pop(seat, None)
        state.uses.pop(seat, None)
        if chance.happens(0.5) and not (late and state.roles[seat] is Role.JAILER):
            state.choices[seat] = chance.choice([*state.targets(seat), None])
        for power in state.night_powers(seat) if state.night else ():
            if chance.happens(0.5) and not (late and state.is_wolf(seat)):
                state.take(seat, chance.choice(power.moves))
    state.following = [seat for seat in state.following if seat not in strangers]
    if state.night:
        done = chance.sample(strangers, chance.below(len(strangers)))
        state.done = [seat for seat in state.done if seat not in strangers] + done
        state.following += [seat for seat in done if state.is_wolf(seat) and chance.happens(0.5)]


def redeal_ballot(state, strangers, chance):
    for seat in strangers:
        if state.votes_are_secret and seat in state.votes:
            state.votes[seat] = chance.choice([*(state.candidates or state.living), None])
        if state.options.ballot == "secret" and seat in state.verdicts:
            state.verdicts[seat] = chance.happens(0.5)


def reveals(event, viewer):
    if isinstance(event, p.Judged):
        return event.accused is not None or bool(event.totals)
    return isinstance(event, REVEALING)
