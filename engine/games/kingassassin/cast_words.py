"""What each card of the cast is called, how it looks, and what its holder is told."""

from msgspec import Struct

from engine.cards import Emblem
from engine.games.kingassassin import cast as c
from engine.words import N_


class Character(Struct, frozen=True):
    name: str
    the_name: str
    emblem: Emblem
    aim: str


CHARACTERS = {
    c.PHYSICIAN: Character(
        N_("Physician"),
        N_("**the Physician**"),
        Emblem.CROSS,
        N_("**You are red's Physician.** Swap cards with the King, or red cannot win."),
    ),
    c.POISONER: Character(
        N_("Poisoner"),
        N_("**the Poisoner**"),
        Emblem.POTION,
        N_("**You are black's Poisoner.** Swap cards with the Assassin, or black cannot win."),
    ),
    c.RED_SPY: Character(
        N_("Red Spy"),
        N_("**the Red Spy**"),
        Emblem.SPYGLASS,
        N_("**You are red's Spy.** Your colour shows as black. Keep King and Assassin apart."),
    ),
    c.BLACK_SPY: Character(
        N_("Black Spy"),
        N_("**the Black Spy**"),
        Emblem.SPYGLASS,
        N_("**You are black's Spy.** Your colour shows as red. Bring the Assassin to the King."),
    ),
    c.RED_SHY: Character(
        N_("Shy Red"),
        N_("**the Shy Red**"),
        Emblem.MASK,
        N_("**You are red, and Shy:** you may show nothing. Keep King and Assassin apart."),
    ),
    c.BLACK_SHY: Character(
        N_("Shy Black"),
        N_("**the Shy Black**"),
        Emblem.MASK,
        N_("**You are black, and Shy:** you may show nothing. Bring the Assassin to the King."),
    ),
    c.RED_COY: Character(
        N_("Coy Red"),
        N_("**the Coy Red**"),
        Emblem.FAN,
        N_(
            "**You are red, and Coy:** you may show only your colour. Keep King and Assassin apart."
        ),
    ),
    c.BLACK_COY: Character(
        N_("Coy Black"),
        N_("**the Coy Black**"),
        Emblem.FAN,
        N_(
            "**You are black, and Coy:** you may show only your colour. "
            "Bring the Assassin to the King."
        ),
    ),
    c.HEIR: Character(
        N_("Heir"),
        N_("**the Heir**"),
        Emblem.CORONET,
        N_("**You are red's Heir.** If the King was not dealt, you are the King."),
    ),
    c.UNDERSTUDY: Character(
        N_("Understudy"),
        N_("**the Understudy**"),
        Emblem.SWORD,
        N_("**You are black's Understudy.** If the Assassin was not dealt, you are the Assassin."),
    ),
    c.COURTIER: Character(
        N_("Courtier"),
        N_("**the Courtier**"),
        Emblem.SCROLL,
        N_("**You are the Courtier**, alone. End in the King's room."),
    ),
    c.RIVAL: Character(
        N_("Rival"),
        N_("**the Rival**"),
        Emblem.TOWER,
        N_("**You are the Rival**, alone. End away from the King."),
    ),
    c.MARTYR: Character(
        N_("Martyr"),
        N_("**the Martyr**"),
        Emblem.CANDLE,
        N_("**You are the Martyr**, alone. End in the Assassin's room."),
    ),
    c.SURVIVOR: Character(
        N_("Survivor"),
        N_("**the Survivor**"),
        Emblem.LIFEBUOY,
        N_("**You are the Survivor**, alone. End away from the Assassin."),
    ),
}

CHOICES = {
    "physician": (
        N_("Physician and Poisoner"),
        N_("To win, the King must swap with the Physician, and the Assassin with the Poisoner."),
    ),
    "spies": (N_("Spies"), N_("Each shows as the other colour, unless the whole card is shown.")),
    "shy": (N_("The Shy"), N_("One on each team may show nothing.")),
    "coy": (N_("The Coy"), N_("One on each team may show only their colour.")),
    "heir": (
        N_("Heir and Understudy"),
        N_("One card is not dealt. They stand in if it is the King, or the Assassin."),
    ),
    "courtier": (N_("Courtier"), N_("Plays alone, and wins by ending in the King's room.")),
    "rival": (N_("Rival"), N_("Plays alone, and wins by ending away from the King.")),
    "martyr": (N_("Martyr"), N_("Plays alone, and wins by ending in the Assassin's room.")),
    "survivor": (N_("Survivor"), N_("Plays alone, and wins by ending away from the Assassin.")),
}
"""The title and the rule of each choice in the house rule."""
