from engine.games.werewolf.pieces import Dawned, Finding, Judged, Role, Saw, Settled
from engine.games.werewolf.rules import special_roles


def conserved(state):
    players = len(state.roles)
    special = [role for role in state.roles if role is not Role.VILLAGER]
    assert sorted(special) == sorted(special_roles(players, state.options))
    assert sorted(state.living + [death.seat for death in state.deaths]) == list(range(players))


def reshuffle(state, viewer, chance):
    if state.outcome():
        return
    role = None if viewer is None else state.roles[viewer]
    redeal_roles(state, viewer, role, chance)
    if role is not Role.SEER:
        seer = state.roles.index(Role.SEER)
        targets = chance.sample(state.others(seer), chance.below(state.round))
        state.visions = [Finding(seer, target, state.is_wolf(target)) for target in targets]
    in_pack = role is Role.WEREWOLF and viewer in state.living
    redeal_night(state, state.pack if in_pack else [viewer], chance)


def redeal_roles(state, viewer, role, chance):
    """Swap cards at random, wherever that contradicts nothing the viewer has been shown."""
    roles, seats = state.roles, range(len(state.roles))
    fixed = {viewer, *(death.seat for death in state.deaths if death.role)}
    nature_known = {death.seat for death in state.deaths if death.wolf is not None}
    if role is Role.WEREWOLF:
        nature_known.update(seats)
    if role is Role.SEER:
        nature_known.update(vision.target for vision in state.visions)
    for one in chance.shuffled(seats):
        other = chance.choice(seats)
        crosses_sides = state.is_wolf(one) != state.is_wolf(other)
        if fixed & {one, other} or (crosses_sides and nature_known & {one, other}):
            continue
        roles[one], roles[other] = roles[other], roles[one]
        if state.outcome():
            roles[one], roles[other] = roles[other], roles[one]


def redeal_night(state, known, chance):
    strangers = [seat for seat in state.living if seat not in known]
    state.choices = {seat: target for seat, target in state.choices.items() if seat in known}
    state.following = [seat for seat in state.following if seat in known]
    for seat in chance.sample(strangers, chance.below(len(strangers) + 1)):
        state.choices[seat] = chance.choice([*state.targets(seat), None])
    if state.night:
        done = chance.sample(strangers, chance.below(len(strangers)))
        state.done = [seat for seat in state.done if seat in known] + done
        state.following += [seat for seat in done if state.is_wolf(seat) and chance.happens(0.5)]


def reveals(event, viewer):
    if isinstance(event, Saw):
        return event.finding.seer == viewer
    return isinstance(event, Dawned | Settled) or (
        isinstance(event, Judged) and event.accused is not None
    )
