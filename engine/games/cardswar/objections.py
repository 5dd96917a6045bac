"""Why a move that is not on offer is refused, from what the player knows."""

from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Army
from engine.games.cardswar.deck import Card, Skill, skill_of
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.words import _, ngettext


def objection(
    view: p.View, seat: Seat, move: Move, hand: list[Card], skill_cards: list[Card]
) -> str | None:
    assert view.forces
    if not view.players[seat].lives:
        return _("You have fallen. Only a red King can bring you back.")
    if isinstance(move, p.Defend | p.GiveWay):
        if seat != view.defender:
            return _("Nobody is attacking you.")
        assert isinstance(move, p.Defend)
        return view.forces.flaw(Army(move.generals, move.soldiers))
    if seat != view.turn:
        return _(NOT_YOUR_TURN)
    if isinstance(move, p.Reveal):
        return _("Everyone knows your role already.")
    if view.phase is p.Phase.DEFENCE:
        return _("Wait for the defender to answer your attack.")
    if view.phase is p.Phase.DISCARD:
        cards = move.cards if isinstance(move, p.Discard) else ()
        excess = len(hand) - p.HAND_LIMIT
        held = set(cards).intersection(hand)
        if len(cards) == len(held) == excess:
            return None
        return ngettext(
            "Discard {count} card of your hand to end your turn.",
            "Discard {count} cards of your hand to end your turn.",
            excess,
        )
    if isinstance(move, p.Attack):
        return _to_attack(view, seat, move)
    if isinstance(move, p.Use):
        return _to_skill(view, seat, move, skill_cards)
    return _(
        "You discard only at the end of your turn, and only down to {limit}.", limit=p.HAND_LIMIT
    )


def _to_attack(view: p.View, seat: Seat, attack: p.Attack) -> str | None:
    if view.has_attacked:
        return _("You have made this turn's attack.")
    living = [other for other, player in enumerate(view.players) if player.lives]
    if attack.target == seat or attack.target not in living:
        return _("Attack another living player.")
    assert view.forces
    return view.forces.flaw(Army(attack.generals, attack.soldiers))


def _to_skill(view: p.View, seat: Seat, use: p.Use, skill_cards: list[Card]) -> str:
    if view.has_used_skill:
        return _("You have used this turn's skill.")
    role = view.players[seat].role
    assert role
    if use.card not in skill_cards:
        return _("A skill takes a J, Q or K of {suit} from your hand.", suit=role.suit)
    match skill_of(use.card):
        case Skill.HEAL:
            return _("Choose a living player to gain the life.")
        case Skill.REVIVE:
            return _("A red King needs a fallen player to bring back.")
        case Skill.STUN:
            return _("Choose another living player, who is not already due to miss a turn.")
        case Skill.FURY if view.has_attacked:
            return _("A black King must come before your attack.")
    return _("That skill is not aimed at a player.")
