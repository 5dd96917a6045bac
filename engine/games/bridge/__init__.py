from engine.achievements import declared_in
from engine.computer import Computer, Level, Slow
from engine.game import Export, Game
from engine.games.bridge import achievements, computer, pbn, pieces, rules, screens, verbs
from engine.games.bridge.narration import HAS_SOLVER
from engine.games.bridge.play.expert import SOLVER
from engine.words import N_

COMPUTERS: dict[Level, Computer[pieces.View]] = {
    Level.EASY: computer.easy,
    Level.SMART: computer.smart,
}
if HAS_SOLVER:
    COMPUTERS[Level.EXPERT] = Slow(computer.expert, 2, computer.smart, imports=(SOLVER,))

GAME = Game(
    key="bridge",
    title=N_("Bridge"),
    tagline=N_("Bid with your partner, then make it good."),
    seats=range(4, 5),
    minutes=25,
    length=lambda players, options: 6 * (7 if options.scoring == "rubber" else options.deals),
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Bridge,
    screens=screens.BridgeScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    computers=COMPUTERS,
    export=Export(".pbn", pbn.write),
    terms={"slams": N_("Slams made")},
)
