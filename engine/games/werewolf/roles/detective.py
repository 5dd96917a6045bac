"""The Detective compares two players."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Power, Side, Use, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues, Judgement, aimed
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Detective(RoleRules):
    name = N_("Detective")
    a_role = N_("the Detective")
    emoji = "🔎"
    ink = Ink.PURPLE
    emblem = Emblem.LENS
    power = N_("Learns whether two other players are on the same side.")
    briefing = N_(
        "Each night, learn whether two players are on the same side. You win with the village."
    )
    question = N_("Which two will you compare?")
    hint = N_("Choose two different players.")
    deed = N_("{name} investigates {target}.")
    labels = {"compare": N_("Compare with")}
    notes = {
        "same": N_("{names} are on the same side."),
        "different": N_("{names} are on different sides."),
        "one": N_("It takes two players to compare, so you learnt nothing."),
    }

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        return self.offer("compare", game.others(seat))

    def after_attacks(self, night: Night, seat: Seat, target: Seat | None) -> None:
        named = {target, night.game.used(seat, "compare")} - {None}
        if len(named) == 1:
            night.inform(self.note("one", seat))

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        other = night.game.used(seat, "compare")
        if other is not None and other != target:
            side = night.game.card(target).side
            same = side is night.game.card(other).side and side is not Side.ALONE
            night.inform(self.note("same" if same else "different", seat, target, other))

    # How a computer plays it

    value, informed = 3, True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        """Most players are of the village, so a pair that matches most likely is."""
        clues.looked_at.update(note.others)
        if note.what == "one":
            return
        same = note.what == "same"
        shown = {death.seat: death.wolf for death in view.deaths if death.wolf is not None}
        shown |= dict.fromkeys(view.shown.keys() - shown.keys(), False)
        for one, other in (note.others, note.others[::-1]):
            if other in shown:
                clues.weigh([one], 10 if shown[other] == same else 0.1)
            else:
                clues.weigh([one], 0.25 if same else 3)

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        """It compares its suspect with someone whom it trusts."""
        first = mind.secrets.choices.get(mind.seat)
        return aimed(power, mind.precious(seat for seat in power.targets if seat != first))
