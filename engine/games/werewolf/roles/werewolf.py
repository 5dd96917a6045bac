"""The Werewolf hunts with the pack."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Role, Side
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import ATTACKER, SECOND_VICTIM, Village
from engine.moves import Seat
from engine.step import Step
from engine.words import N_


class Werewolf(RoleRules):
    name = N_("Werewolf")
    a_role = N_("a Werewolf")
    emoji = "🐺"
    ink = Ink.RED
    emblem = Emblem.WOLF
    power = N_("Kills by night and lies by day. Wins when wolves are half of the living.")
    briefing = N_("Kill by night and lie by day, until wolves are half of the living.")
    question = N_("Who dies tonight?")
    hint = N_("You may choose nobody.")
    deed = N_("{name} picks {target}.")
    labels = {SECOND_VICTIM: N_("Second victim"), ATTACKER: N_("Wolf to send")}
    notes = {"joined": N_("{target} has joined the pack.")}

    side = Side.WOLVES
    wolf = seen_as_wolf = plain = True

    def arrive(self, game: Village, seat: Seat, step: Step) -> None:
        for wolf in game.pack if game.round else ():
            if wolf != seat:
                game.inform(step, Note(Role.WEREWOLF, "joined", wolf, (seat,)))

    def acts_as(self, game: Village, seat: Seat) -> Role:
        return Role.WEREWOLF if game.pack_hunts else Role.VILLAGER

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return [other for other in game.living if not game.is_wolf(other)]

    def visits(self, game: Village, seat: Seat, target: Seat | None) -> list[Seat | None]:
        """Of the pack, only the attacker visits its victims."""
        uses = game.uses.get(seat, {})
        return [uses[key] for key in uses if key not in (SECOND_VICTIM, ATTACKER)]
