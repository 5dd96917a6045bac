from engine.cards import JOKER
from engine.events import Room
from engine.games.kingassassin.cast import HEIR, cards_of
from engine.games.kingassassin.pieces import (
    ASSASSIN,
    HELPERS,
    KING,
    DoorsLocked,
    Led,
    Part,
    Phase,
    RoundBegan,
    Route,
    Showed,
    Team,
    colour_of,
    team_of,
)


def conserved(state):
    cards, (first, second) = state.cards, state.chambers
    cast = cards_of(state.options.cast)
    deck = [*cards, state.undealt] if HEIR in cast else cards
    teams = [team_of(card) for card in deck]
    assert len(set(deck)) == len(deck) and {KING, ASSASSIN, *cast} <= set(deck)
    assert (
        teams.count(Team.RED)
        == teams.count(Team.BLACK)
        == (len(deck) - teams.count(Team.GREY)) // 2
    )
    assert sorted(first.seats + second.seats) == list(range(len(cards)))
    assert len(first.seats) - len(second.seats) in (0, 1)
    for chamber in state.chambers:
        assert chamber.leader in (None, *chamber.seats)
        assert chamber.leader not in chamber.retired + chamber.hostages


def reshuffle(state, viewer, chance):
    if isinstance(viewer, Room):
        here = state.chambers[state.rooms().index(viewer)]
        known = dict(here.shown)
    elif viewer is None:
        here, known = None, {}
    else:
        here, known = state.chamber_of(viewer), state.seen[viewer] | {viewer: Part.CARD}
    if not state.in_rooms and JOKER in state.cards:
        known[state.gambler] = Part.CARD
    if state.undealt is not None and (state.in_rooms or state.undealt != JOKER):
        leave_another_undealt(state, known, chance)
    redeal(state, known, chance)
    state.offers = [offer for offer in state.offers if viewer in (offer.seat, offer.target)]
    for watcher, seen in enumerate(state.seen):
        if watcher != viewer:
            state.seen[watcher] = {seat: part for seat, part in seen.items() if seat == viewer}
    for chamber in state.chambers:
        if chamber is not here:
            rearrange(chamber, state, chance)


def leave_another_undealt(state, known, chance):
    cards = state.cards
    unseen = [s for s, card in enumerate(cards) if s not in known and card not in HELPERS.values()]
    for seat in chance.sample(unseen, 1):
        cards[seat], state.undealt = state.undealt, cards[seat]


def redeal(state, known, chance):
    cards = state.cards
    hidden = [seat for seat in range(len(cards)) if known.get(seat) is not Part.CARD]
    pile = chance.shuffled(cards[seat] for seat in hidden)
    for seat in sorted(hidden, key=lambda seat: seat not in known):
        fits = [
            card for card in pile if seat not in known or colour_of(card) is colour_of(cards[seat])
        ]
        cards[seat] = chance.choice(fits)
        pile.remove(cards[seat])


def rearrange(chamber, state, chance):
    """Anything may have happened behind the other door."""
    chamber.leader, *others = chance.shuffled(chamber.seats)
    chamber.heir, chamber.retired = None, others[:1]
    chamber.shown = dict.fromkeys(chance.sample(others, 2), Part.CARD)
    if state.phase is Phase.ROUND:
        chamber.pointing = {seat: seat for seat in others[1:]}
    elif state.phase is Phase.HOSTAGES:
        chamber.hostages = others[: chance.below(state.hostages + 1)]


def reveals(event, viewer):
    if isinstance(event, Showed):
        return event.seat != viewer and event.target in (viewer, None)
    if isinstance(event, Led):
        return event.route is Route.DRAWN
    return isinstance(event, RoundBegan | DoorsLocked)
