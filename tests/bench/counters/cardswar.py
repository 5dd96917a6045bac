"""Plain Cards War: whom to attack and with how much, when to give way, and which skills to use."""

from engine.games.cardswar import GAME
from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Army, strength
from engine.games.cardswar.beliefs import ally_odds
from engine.games.cardswar.deck import Skill, skill_of
from tests.bench.counters.family import Family

NEVER, ALL = 999, 999


def army_of(forces, enough):
    """The least army that is strong enough, or else the strongest."""
    full = map(forces.filled, forces.commands)
    armies = (Army(a.generals, a.soldiers[: n + 1]) for a in full for n in range(len(a.soldiers)))
    fitting = (army for army in armies if strength(army.soldiers, forces.camp) >= enough)
    return next(fitting, forces.strongest())


def seems_unarmed(seat, seen):
    """They gave way or passed when they last had the choice."""
    for event in reversed(seen.events):
        if isinstance(event, p.GaveWay | p.Passed) and event.seat == seat:
            return True
        if isinstance(event, p.Attacked) and seat in (event.seat, event.target):
            return False
    return False


def generals(seen):
    return len(seen.view.forces.generals) + seen.view.players[seen.seat].captains


def defence(habits, seen):
    view, forces = seen.view, seen.view.forces
    if not forces.commands:
        return p.GiveWay()
    lives = view.players[seen.seat].lives - view.stake
    army = army_of(forces, habits.defends_with if lives > 0 else ALL)
    is_weak = strength(army.soldiers, forces.camp) < habits.gives_way_under
    if lives > 0 and (is_weak or lives >= habits.gives_way_with_lives):
        return p.GiveWay()
    return p.Defend(army.generals, army.soldiers)


def attack(habits, seen, allied, chance):
    view, forces, attacks = seen.view, seen.view.forces, seen.prompt.unlisted_of(p.Attack)
    if not attacks or view.round < habits.waits_until_round:
        return None
    doubt = habits.attacks_allied_under if view.round < habits.impatient_from_round else 0.5
    foes = [seat for seat in attacks.choices["target"] if allied[seat] <= doubt]

    def appeal(seat):
        player = view.players[seat]
        weakness = (
            -habits.picks_on_few_lives * player.lives - habits.picks_on_few_cards * player.cards
        )
        unarmed = habits.picks_on_unarmed * seems_unarmed(seat, seen)
        return (
            weakness + unarmed - habits.picks_on_known_foes * allied[seat] + chance.fraction() / 9
        )

    if not foes:
        return None
    target = max(foes, key=appeal)
    is_open = seems_unarmed(target, seen)
    army = army_of(forces, habits.attacks_unarmed_with if is_open else habits.attacks_with)
    is_weak = not is_open and strength(army.soldiers, forces.camp) < habits.holds_back_under
    keeps_a_guard = generals(seen) == 1 and view.players[seen.seat].lives <= habits.guards_at_lives
    finishes = habits.goes_for_the_kill and view.players[target].lives <= view.stake
    if (is_weak or keeps_a_guard) and not finishes:
        return None
    return p.Attack(target, army.generals, army.soldiers)


def wants(habits, use, seen, allied, plan):
    skill, view = skill_of(use.card), seen.view
    if generals(seen) < getattr(habits, f"{skill}_with_generals"):
        return False
    match skill:
        case Skill.HEAL:
            return allied[use.target] > 0.6 and view.players[use.target].lives <= habits.heals_at
        case Skill.REVIVE:
            return allied[use.target] > 0.6
        case Skill.STUN:
            return allied[use.target] < 0.3
        case Skill.FURY:
            return plan and generals(seen) > 1 and view.players[plan.target].lives > 1
    return True


def play(habits, seen, chance):
    view = seen.view
    if seen.seat == view.defender:
        return defence(habits, seen)
    if view.phase is p.Phase.DEFENCE:
        return None
    if view.phase is p.Phase.DISCARD:
        return p.Discard(view.forces.weakest(view.players[seen.seat].cards - p.HAND_LIMIT))
    if view.round >= habits.reveals_in_round and p.Reveal() in seen.prompt.moves:
        return p.Reveal()
    allied = ally_odds(seen)
    plan = attack(habits, seen, allied, chance)
    uses = (use for use in seen.prompt.of(p.Use) if wants(habits, use, seen, allied, plan))
    return next(uses, plan or p.Pass())


FAMILY = Family(
    GAME,
    players=4,
    allied=True,
    play=play,
    habits={
        "reveals_in_round": (NEVER, 1, 3),
        "waits_until_round": (1, 3, 5),
        "attacks_allied_under": (0.34, 0, 0.15, 0.5),
        "impatient_from_round": (8, 4, NEVER),
        "picks_on_few_lives": (1, 0, 3),
        "picks_on_few_cards": (0.3, 0, 1),
        "picks_on_unarmed": (2, 0, 6),
        "picks_on_known_foes": (10, 3, 30),
        # The strength of an army.
        "attacks_with": (ALL, 0, 20, 30),
        "attacks_unarmed_with": (0, 15, ALL),
        "holds_back_under": (0, 15, 25, 35),
        "defends_with": (ALL, 10, 20, 30),
        "gives_way_under": (0, 15, 25, 35),
        "gives_way_with_lives": (NEVER, 1, 2, 3),
        "guards_at_lives": (0, 1, 2, NEVER),
        "goes_for_the_kill": (True, False),
        "heals_at": (NEVER, 1, 2),
        **{f"{skill}_with_generals": (1, 2, 3, NEVER) for skill in Skill},
    },
    starts=[
        {},
        {"gives_way_with_lives": 1, "attacks_with": 0},
        {"attacks_allied_under": 0, "gives_way_under": 25, "stun_with_generals": 3},
        {"reveals_in_round": 1, "attacks_allied_under": 0},
        {"guards_at_lives": NEVER, "holds_back_under": 25},
    ],
    search_games=3600,
    fresh_games=1200,
)
