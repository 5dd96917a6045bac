from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.uno import achievements, computer, pieces, rules, screens, verbs
from engine.options import Preset
from engine.words import N_

GAME = Game(
    key="uno",
    title=N_("Uno"),
    tagline=N_("Match the colour or the number, shed your hand, and remember to say it."),
    seats=range(2, 11),
    minutes=10,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Uno,
    screens=screens.UnoScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    presets=(
        Preset(
            "highwire",
            N_("Play if you can"),
            N_("Draw only if nothing fits, and play that card if it does"),
            {"rules": "highwire"},
        ),
        Preset(
            "published",
            N_("Printed rules"),
            N_("Draw whenever you like, and keep the card if you wish"),
            {"rules": "published"},
        ),
    ),
)
