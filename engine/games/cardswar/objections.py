"""Why a move that is not on offer is refused, from what the player knows."""

from typing import TYPE_CHECKING

from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Army
from engine.games.cardswar.deck import Skill, skill_of
from engine.mechanics.turns import NOT_YOUR_TURN
from engine.moves import Move, Seat
from engine.text import counted

if TYPE_CHECKING:
    from engine.games.cardswar.rules import CardsWar


def objection(game: "CardsWar", seat: Seat, move: Move) -> str | None:
    if seat in game.turns.out:
        return "You have fallen. Only a red King can bring you back."
    if isinstance(move, p.Defend | p.GiveWay):
        if seat != game.defender:
            return "Nobody is attacking you."
        assert isinstance(move, p.Defend)
        return game.forces(seat).flaw(Army(move.generals, move.soldiers))
    if seat != game.turns.current:
        return NOT_YOUR_TURN
    if isinstance(move, p.Reveal):
        return "Everyone knows your role already."
    if game.turn.phase is p.Phase.DEFENCE:
        return "Wait for the defender to answer your attack."
    if game.turn.phase is p.Phase.DISCARD:
        cards = move.cards if isinstance(move, p.Discard) else ()
        held = set(cards).intersection(game.players[seat].hand)
        if len(cards) == len(held) == game.excess(seat):
            return None
        return f"Discard {counted(game.excess(seat), 'card')} of your hand to end your turn."
    if isinstance(move, p.Attack):
        return _to_attack(game, seat, move)
    if isinstance(move, p.Use):
        return _to_skill(game, seat, move)
    return f"You discard only at the end of your turn, and only down to {p.HAND_LIMIT}."


def _to_attack(game: "CardsWar", seat: Seat, attack: p.Attack) -> str | None:
    if game.turn.attack:
        return "You have made this turn's attack."
    if attack.target not in game.turns.others(seat):
        return "Attack another living player."
    return game.forces(seat).flaw(Army(attack.generals, attack.soldiers))


def _to_skill(game: "CardsWar", seat: Seat, use: p.Use) -> str:
    if game.turn.has_used_skill:
        return "You have used this turn's skill."
    if use.card not in game.skill_cards(seat):
        return f"A skill takes a J, Q or K of {game.players[seat].role.suit} from your hand."
    match skill_of(use.card):
        case Skill.HEAL:
            return "Choose a living player to gain the life."
        case Skill.REVIVE:
            return "A red King needs a fallen player to bring back."
        case Skill.STUN:
            return "Choose another living player, who is not already due to miss a turn."
        case Skill.FURY if game.turn.attack:
            return "A black King must come before your attack."
    return "That skill is not aimed at a player."
