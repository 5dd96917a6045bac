"""The Fox sniffs three players at once."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Note, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_


class Fox(RoleRules):
    name = N_("Fox")
    a_role = N_("the Fox")
    emoji = "🦊"
    ink = Ink.YELLOW
    emblem = Emblem.FOX
    power = N_(
        "Learns whether a player or either living neighbour is a werewolf. After a no, has no"
        " more power."
    )
    briefing = N_(
        "Sniff three neighbours each night for a wolf. If you find none, your power is gone. "
        "You win with the village."
    )
    question = N_("Around whom will you sniff?")
    hint = N_("Their neighbours are the names before and after theirs, counting your own.")
    deed = N_("{name} sniffs around {target}.")
    notes = {
        "wolf": N_("There is a werewolf among {names}."),
        "none": N_("There is no werewolf among {names}. Your power is gone."),
    }

    def wakes(self, game: Village, seat: Seat) -> bool:
        return not game.kept(seat, "spent")

    def learn(self, night: Night, seat: Seat, target: Seat) -> None:
        game = night.game
        at = game.living.index(target)
        three = dict.fromkeys(game.living[(at + step) % len(game.living)] for step in (-1, 0, 1))
        found = any(game.card(each).seen_as_wolf for each in three)
        if not found:
            game.keep(seat, "spent", game.round)
        night.inform(self.note("wolf" if found else "none", seat, *three))

    # How a computer plays it

    value, informed = 3, True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        clues.looked_at.update(note.others)
        if note.what == "none":
            clues.weigh(note.others, 0.1)
        elif not view.caught.intersection(note.others):
            clues.weigh(note.others, 2.2)
