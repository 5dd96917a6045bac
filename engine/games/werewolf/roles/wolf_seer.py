"""The Wolf Seer learns roles for the pack."""

from engine.cards import Emblem
from engine.games.werewolf.pieces import Note, Power, Use, View
from engine.games.werewolf.roles.werewolf import Werewolf
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues, Judgement, aimed
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class WolfSeer(Werewolf):
    name = N_("Wolf Seer")
    a_role = N_("the Wolf Seer")
    emoji = "🧿"
    emblem = Emblem.SEEING_WOLF
    power = N_("A wolf who also learns one player's role each night.")
    briefing = N_("You are a werewolf, and each night you also learn one player's role.")
    labels = {"look": N_("Learn the role of")}
    notes = {"is": N_("{target} is {a_role}.")}

    plain = False
    learns_by = "look"

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        return self.offer("look", self.targets(game, seat))

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        night.inform(self.note("is", seat, target, shown=night.game.roles[target]))

    # How a computer plays it

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.looked_at.update(note.others)
        if note.shown:
            clues.roles[note.others[0]] = note.shown

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        if power.key != "look":
            return super().plan(mind, power)
        prey = mind.secrets.choices.get(mind.seat)
        return aimed(power, mind.precious(mind.unexamined(s for s in power.targets if s != prey)))
