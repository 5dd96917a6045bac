"""What Werewolf's roles and reasons are called, wherever they appear."""

from engine.cards import Emblem, Face, Ink
from engine.games.werewolf.pieces import Role, Suspicion, Trust

ICONS = {
    Role.WEREWOLF: "🐺",
    Role.SEER: "🔮",
    Role.ASSASSIN: "🗡️",
    Role.DUKE: "🛡️",
    Role.CONTESSA: "🪭",
    Role.VILLAGER: "🏠",
}
LOOKS = {
    Role.WEREWOLF: (Ink.RED, Emblem.WOLF),
    Role.SEER: (Ink.PURPLE, Emblem.EYE),
    Role.ASSASSIN: (Ink.BLACK, Emblem.DAGGER),
    Role.DUKE: (Ink.BLUE, Emblem.SHIELD),
    Role.CONTESSA: (Ink.YELLOW, Emblem.FAN),
    Role.VILLAGER: (Ink.GREEN, Emblem.HOUSE),
}
POWERS = {
    Role.WEREWOLF: "Kills by night and lies by day. Wins when wolves are half of the living.",
    Role.SEER: "Learns each night whether one player is a werewolf.",
    Role.ASSASSIN: "May kill each night, unless the wolves come for the Assassin.",
    Role.DUKE: "Guards one player from the wolves each night.",
    Role.CONTESSA: "Shields another player from the next day's vote.",
    Role.VILLAGER: "Has a voice and a vote. Wins when every wolf is dead.",
}
REASONS: dict[Suspicion | Trust, str] = {
    Suspicion.HUNCH: "just a hunch",
    Suspicion.QUIET: "too quiet",
    Suspicion.NAMED: "named by a Seer",
    Suspicion.FALSE_CLAIM: "that claim rings false",
    Suspicion.SPARED_WOLF: "went easy on a wolf",
    Suspicion.HOUNDED: "voted out an innocent",
    Suspicion.AGAINST_ME: "too keen to blame me",
    Suspicion.CROWD: "we have to agree on someone",
    Trust.NO_EVIDENCE: "there is no evidence",
    Trust.CLEARED: "cleared by a Seer",
    Trust.TRUE_CLAIM: "that claim rings true",
    Trust.CAUGHT_WOLF: "helped to catch a wolf",
}


def face(role: Role) -> Face:
    return Face(str(role), *LOOKS[role], title=str(role))


def a_role(role: Role) -> str:
    """ "a Villager", "the Seer"."""
    return f"a {role}" if role in (Role.WEREWOLF, Role.VILLAGER) else f"the {role}"


def nature(wolf: bool) -> str:
    return "a werewolf" if wolf else "not a werewolf"
