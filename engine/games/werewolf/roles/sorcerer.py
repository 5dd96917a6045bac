"""The Sorcerer hunts the Seer for the wolves."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, Role, Side, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.tactics import Clues
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Sorcerer(RoleRules):
    name = N_("Sorcerer")
    a_role = N_("the Sorcerer")
    emoji = "🪄"
    ink = Ink.RED
    emblem = Emblem.CRYSTAL_BALL
    power = N_(
        "Learns whether a player is the Seer, a wolf or neither. Wins with the wolves, but "
        "knows none."
    )
    briefing = N_(
        "Each night, learn whether one player is the Seer, a wolf or neither. You win with "
        "the wolves."
    )
    question = N_("On whom will you cast your spell?")
    hint = N_("At dawn you learn if they are the Seer, a wolf or neither.")
    deed = N_("{name} casts a spell on {target}.")
    notes = {
        "seer": N_("{target} is the Seer."),
        "wolf": N_("{target} is a werewolf."),
        "neither": N_("{target} is neither the Seer nor a werewolf."),
    }

    side = Side.WOLVES

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        card = night.game.card(target)
        what = "seer" if card.role is Role.SEER else "wolf" if card.seen_as_wolf else "neither"
        night.inform(self.note(what, seat, target))

    # How a computer plays it

    lies, claims_visions = True, 0.2

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.looked_at.update(note.others)
        if note.what == "wolf":
            clues.allies.update(note.others)
        elif note.what == "seer":
            clues.quarry.update(note.others)
