"""Cards War's computer players."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Army, Forces, places, strength
from engine.games.cardswar.beliefs import Rival, ally_odds, size_up
from engine.games.cardswar.deck import Skill, skill_of
from engine.moves import Move, Seat

# What things are worth to a smart player, in lives.
GENERAL, PLACE, STRENGTH = 0.4, 0.02, 0.002
WEAKNESS, FALL = 0.6, 1
WHIM = 0.03
SCOUTING = 0.04
"""For each round that a camp has stayed unknown: without it, four wary players never fight."""


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Fights with all it has, against anyone not shown to be its ally, and uses some skills."""
    view, prompt, forces = seen.view, seen.prompt, seen.view.forces
    assert forces
    army = forces.strongest()
    if seen.seat == view.defender:
        return p.Defend(army.generals, army.soldiers) if army else p.GiveWay()
    if view.phase is not p.Phase.TURN:
        return _tidy_up(seen, forces)
    allies = [seat for seat, player in enumerate(view.players) if player.camp is forces.camp]
    uses = [
        use
        for use in prompt.of(p.Use)
        if use.target is None or (use.target in allies) != (skill_of(use.card) is Skill.STUN)
    ]
    if uses and chance.happens(0.4):
        return chance.choice(uses)
    foes = [seat for seat in _targets(seen) if seat not in allies]
    return (
        p.Attack(chance.choice(foes), army.generals, army.soldiers) if army and foes else p.Pass()
    )


def smart(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Works out its ally, spends no more than a battle needs, and weighs skills against armies."""
    view, forces = seen.view, seen.view.forces
    assert forces
    if seen.seat == view.defender:
        return _defence(seen, forces, chance)
    if view.phase is not p.Phase.TURN:
        return _tidy_up(seen, forces)
    allied = ally_odds(seen)
    merits: dict[Move, float] = {p.Pass(): 0}
    for target in _targets(seen):
        rival, hit = size_up(target, seen), _hit(target, seen, view.stake)
        lesson = SCOUTING * view.round if 0 < allied[target] < 0.5 else 0
        for army in _armies(forces):
            attack = p.Attack(target, army.generals, army.soldiers)
            gain = _attack_gain(army, forces, rival, hit) * (1 - 2 * allied[target])
            merits[attack] = gain + lesson - _cost(army, forces) + chance.between(0, WHIM)
    best = max(merits, key=merits.__getitem__)
    uses = {use: _skill_merit(use, best, seen, allied) for use in seen.prompt.of(p.Use)}
    use = max(uses, key=uses.__getitem__, default=None)
    return use if use and uses[use] > 0 else best


def _tidy_up(seen: Observation[p.View], forces: Forces) -> Move | None:
    if seen.view.phase is p.Phase.DEFENCE:
        return None
    return p.Discard(forces.weakest(seen.view.players[seen.seat].cards - p.HAND_LIMIT))


def _targets(seen: Observation[p.View]) -> list[Seat]:
    attacks = seen.prompt.unlisted_of(p.Attack)
    return list(attacks.choices["target"]) if attacks else []


def _armies(forces: Forces) -> list[Army]:
    """Each general's best army of each size, and a feint with the weakest soldier alone."""
    full = [forces.filled(generals) for generals in forces.commands]
    armies = [Army(a.generals, a.soldiers[: n + 1]) for a in full for n in range(len(a.soldiers))]
    return armies + [Army(army.generals, forces.soldiers[:1]) for army in full[:1]]


def _hit(seat: Seat, seen: Observation[p.View], stake: int = 1) -> float:
    """What a blow to this player matters: the more, the nearer they are to falling."""
    lives = seen.view.players[seat].lives
    return min(stake, lives) + WEAKNESS / lives + (FALL if lives <= stake else 0)


def _cost(army: Army, forces: Forces) -> float:
    generals = GENERAL * len(army.generals) + PLACE * places(army.generals)
    return generals + STRENGTH * strength(army.soldiers, forces.camp)


def _attack_gain(army: Army, forces: Forces, rival: Rival, hit: float) -> float:
    """Win or lose, a defender who fights spends a general."""
    beats = rival.odds_of_beating(strength(army.soldiers, forces.camp))
    return (1 - rival.armed + rival.armed * beats) * hit + rival.armed * GENERAL


def _defence(seen: Observation[p.View], forces: Forces, chance: Chance) -> Move:
    view = seen.view
    attacker, at_risk = (
        size_up(view.turn, seen),
        _hit(seen.seat, seen, view.stake),
    )
    last_stand = view.players[seen.seat].lives <= view.stake
    merits: dict[Move, float] = {p.GiveWay(): 0 if last_stand else chance.between(0, GENERAL)}
    for army in _armies(forces):
        holds = attacker.odds_of_beating(strength(army.soldiers, forces.camp))
        cost = 0 if last_stand else _cost(army, forces)
        merits[p.Defend(army.generals, army.soldiers)] = holds * at_risk - cost
    return max(merits, key=merits.__getitem__)


def _skill_merit(
    use: p.Use, plan: Move, seen: Observation[p.View], allied: dict[Seat, float]
) -> float:
    """Above zero when the skill is worth more now than the card is as a general."""
    view, forces = seen.view, seen.view.forces
    assert forces
    spare_generals = len(forces.generals) + forces.has_captain - 1
    match skill_of(use.card), use.target, plan:
        case Skill.REVIVE, int(target), _:
            return 2 * allied[target] - 1
        case Skill.HEAL, int(target), _:
            return (2 * allied[target] - 1) * _hit(target, seen) / 2 - GENERAL
        case Skill.STUN, int(target), _ if spare_generals > 1:
            return (1 - 2 * allied[target]) * GENERAL - GENERAL / 2
        case Skill.RECRUIT, _, _ if spare_generals and len(forces.soldiers) < 3:
            return GENERAL
        case Skill.PROMOTE, _, _ if view.exposed:
            return PLACE
        case Skill.FURY, _, p.Attack(target) if spare_generals and view.players[target].lives > 1:
            return 1 - GENERAL
    return 0
