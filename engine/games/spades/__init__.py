from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.spades import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="spades",
    title=N_("Spades"),
    tagline=N_("Say how many tricks you'll take. Then take them."),
    seats=range(4, 5),
    minutes=25,
    length=lambda players, options: options.points / (7 if options.teams == "solo" else 10),
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Spades,
    screens=screens.SpadesScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    terms={"nils": N_("Nils made")},
)
