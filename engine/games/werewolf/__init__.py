from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.werewolf import achievements, computer, deals, pieces, rules, screens, verbs
from engine.games.werewolf.roles import ROLES
from engine.versions import Upgrade
from engine.words import N_

GAME = Game(
    key="werewolf",
    title=N_("Werewolf"),
    tagline=N_("Wolves hide in the village. Find them by day, before they find you by night."),
    seats=range(5, 21),
    minutes=25,
    length=lambda players, options: 3 * (players - 1),
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Werewolf,
    screens=screens.WerewolfScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    presets=deals.PRESETS,
    terms={role.value: card.name for role, card in ROLES.items()},
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    # Version 2: a vote at the clock needs a third of the living, and only a pack needs Done.
    # Version 3 saves more roles and house rules, and changes no rule of version 2.
    upgrades=[Upgrade(), Upgrade()],
)
