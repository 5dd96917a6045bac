"""The Aura Reader learns who has a power."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Role, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Clues
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class AuraReader(RoleRules):
    name = N_("Aura Reader")
    a_role = N_("the Aura Reader")
    emoji = "✨"
    ink = Ink.PURPLE
    emblem = Emblem.AURA
    power = N_("Learns whether a player is anything but a Villager or a plain Werewolf.")
    briefing = N_(
        "Each night, learn whether one player has a special role, good or bad. You win with "
        "the village."
    )
    question = N_("Whose aura will you read?")
    hint = N_("Villagers and plain Werewolves have none.")
    deed = N_("{name} reads the aura of {target}.")
    notes = {
        "aura": N_("{target} has a special role."),
        "plain": N_("{target} is a Villager or a plain Werewolf."),
    }

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        night.inform(self.note("plain" if night.game.card(target).plain else "aura", seat, target))

    # How a computer plays it

    value, informed = 2, True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        """A claim that does not fit the aura is a lie."""
        (target,) = note.others
        clues.looked_at.add(target)
        claim = view.claims.get(target)
        if claim and (claim is Role.VILLAGER) != (note.what == "plain"):
            clues.weigh([target], 8)
        else:
            clues.weigh([target], 1.5 if note.what == "plain" else 0.6)
