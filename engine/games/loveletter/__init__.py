from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.loveletter import achievements, computer, pieces, rules, screens, verbs
from engine.options import Preset
from engine.versions import Upgrade
from engine.words import N_

GAME = Game(
    key="loveletter",
    title=N_("Love Letter"),
    tagline=N_("One card in hand, a few in the deck. Outguess the other suitors."),
    seats=range(2, 5),
    minutes=15,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.LoveLetter,
    screens=screens.LoveLetterScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    presets=(
        Preset("classic", N_("Classic"), N_("16 cards, for 2–4"), {"edition": "classic"}),
        Preset(
            "court",
            N_("Court"),
            N_("Adds the Spy and the Chancellor, for up to six"),
            {"edition": "court"},
            seats=range(2, 7),
        ),
    ),
    upgrades=[Upgrade()],  # Version 2: the Court edition.
)
