"""The Werewolf hunts with the pack."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Power, Role, Side, Use
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import ATTACKER, SECOND_VICTIM, Village
from engine.games.werewolf.tactics import Judgement, aimed
from engine.moves import Seat
from engine.step import Step
from engine.words import N_, NP_


class Werewolf(RoleRules):
    name = NP_("a role", "Werewolf")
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

    # How a computer plays it

    lies = True

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """It takes up a packmate's pick, and otherwise hunts whom the village would miss most."""
        prey = mind.strangers(targets)
        picks = [pick for pick in mind.pack_picks if pick in prey]
        return picks[0] if picks else mind.precious(prey)

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        if power.key != SECOND_VICTIM:
            return None
        first = mind.secrets.choices.get(mind.seat)
        prey = [seat for seat in mind.strangers(power.targets) if seat != first]
        picks = [uses.get(power.key) for uses in mind.secrets.uses.values()]
        agreed = [pick for pick in picks if pick in prey]
        return aimed(power, agreed[0] if agreed else mind.precious(prey))
