from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.kingassassin import achievements, computer, pieces, rules, screens, verbs
from engine.versions import Upgrade
from engine.words import N_

GAME = Game(
    key="kingassassin",
    title=N_("King and Assassin"),
    tagline=N_("Two teams, two rooms, and a clock. Who is with the King at the last bell?"),
    seats=range(6, 31),
    minutes=10,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.KingAndAssassin,
    screens=screens.KingAndAssassinScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    terms={
        "king": N_("King"),
        "assassin": N_("Assassin"),
        "gambler": N_("Gambler"),
        "physician": N_("Physician"),
        "poisoner": N_("Poisoner"),
        "spy": N_("Spy"),
        "shy": N_("Shy"),
        "coy": N_("Coy"),
        "heir": N_("Heir"),
        "understudy": N_("Understudy"),
        "courtier": N_("Courtier"),
        "rival": N_("Rival"),
        "martyr": N_("Martyr"),
        "survivor": N_("Survivor"),
        "red": N_("Red"),
        "black": N_("Black"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    timed=True,
    upgrades=[Upgrade()],  # Version 2: everyone is told who crossed last.
)
