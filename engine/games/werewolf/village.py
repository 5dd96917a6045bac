"""The village as everyone sees it: who lives, what they claim and how they vote."""

from collections import Counter
from collections.abc import Iterable

from engine.games.werewolf.pieces import Death, Finding, Role, View
from engine.games.werewolf.words import ICONS, nature
from engine.moves import Seat
from engine.roster import UNMARKED, player_line
from engine.scene import Scene
from engine.text import counted, literal, shortened

REPORTS_SHOWN = 10
BRIEF_NAME = 14
"""Each name stands once in full. Twenty seats fit only if it is shortened where it recurs."""


def village(scene: Scene[View]) -> list[str]:
    view = scene.view
    noticed = [seat for seat in view.living if seat in view.claims or view.voters(seat)]
    living = [_villager(seat, scene) for seat in noticed]
    if rest := [seat for seat in view.living if seat not in noticed]:
        # A line each would push a large village's buttons off a phone's screen.
        living.append(f"{UNMARKED} {', '.join(map(scene.name, rest))}")
    if view.voters(None):
        living.append(f"🕊️ Spare everyone{_votes(None, scene)}")
    roles = (
        f"{role} ×{count}" if count > 1 else str(role)
        for role, count in Counter(view.in_play).items()
    )
    return [
        "\n".join(living),
        "\n".join(_grave(death, scene) for death in view.deaths),
        _reports(scene),
        f"-# Dealt: {', '.join(roles)}",
    ]


def unmasked(scene: Scene[View]) -> str:
    """Every role, once the game is over."""
    view = scene.view
    fates = {death.seat: f"died {_when(death)}" for death in view.deaths}
    return "\n".join(
        f"{ICONS[role]} {scene.name(seat)} · {role} · {fates.get(seat, '**survived**')}"
        for seat, role in enumerate(view.roles)
    )


def findings(found: Iterable[Finding], scene: Scene[View]) -> str:
    """ "Ann is a werewolf; Bob, Cat are not werewolves"."""
    natures = {finding.target: finding.wolf for finding in found}
    clauses = []
    for wolf, plural in ((True, "werewolves"), (False, "not werewolves")):
        if seats := [seat for seat in natures if natures[seat] is wolf]:
            verdict = f"is {nature(wolf)}" if len(seats) == 1 else f"are {plural}"
            clauses.append(f"{briefly(seats, scene)} {verdict}")
    return "; ".join(clauses)


def briefly(seats: Iterable[Seat], scene: Scene[View]) -> str:
    return ", ".join(literal(shortened(scene.label(seat), BRIEF_NAME)) for seat in seats)


def _villager(seat: Seat, scene: Scene[View]) -> str:
    claim = scene.view.claims.get(seat)
    return player_line(scene, seat, f"says {claim}" if claim else "") + _votes(seat, scene)


def _votes(choice: Seat | None, scene: Scene[View]) -> str:
    voters = scene.view.voters(choice)
    return (
        f" · **{counted(len(voters), 'vote')}**\n-# from {briefly(voters, scene)}" if voters else ""
    )


def _grave(death: Death, scene: Scene[View]) -> str:
    shown = death.role or (None if death.wolf is None else nature(death.wolf))
    icon = ICONS[Role.WEREWOLF] if death.wolf else "💀"
    line = f"-# {icon} {literal(scene.label(death.seat))} · {_when(death)}"
    return f"{line} · {shown}" if shown else line


def _when(death: Death) -> str:
    return f"{'night' if death.by_night else 'day'} {death.round}"


def _reports(scene: Scene[View]) -> str:
    """The latest claimed visions, those about the living first. A proven wolf's are dropped."""
    view = scene.view
    reports = (report for report in view.reports if report.seer not in view.caught)
    shown = sorted(reports, key=lambda report: report.target in view.living)[-REPORTS_SHOWN:]
    return "\n".join(
        f"🔮 {briefly([seer], scene)} says: {findings((r for r in shown if r.seer == seer), scene)}"
        for seer in sorted({report.seer for report in shown})
    )
