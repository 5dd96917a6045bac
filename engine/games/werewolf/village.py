"""The village as everyone sees it: who lives, what they claim and how they vote."""

from collections import Counter
from collections.abc import Iterable

from engine.games.werewolf.pieces import Death, Finding, View
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.words import briefly, nature
from engine.moves import Seat
from engine.roster import UNMARKED
from engine.scene import Scene
from engine.text import literal
from engine.words import _, ngettext

REPORTS_SHOWN = 10
CLAIMS_SHOWN = 4
"""Claims to more roles than this share one line."""


def village(scene: Scene[View]) -> list[str]:
    """Those with votes against them have a line each, the most first. The rest share one."""
    view = scene.view
    tally = Counter({choice: view.count(choice) for choice in view.votes.values()})
    living = [_votes(choice, scene) for choice, count in tally.most_common()]
    if rest := [seat for seat in view.living if seat not in tally]:
        living.append(f"{UNMARKED} {briefly(rest, scene)}")
    return ["\n".join(filter(None, [*living, record(scene)]))]


def record(scene: Scene[View]) -> str:
    """What has been claimed, and who is dead."""
    view = scene.view
    proved = (seat for seat in view.shown if seat in view.living)
    lines = [f"{ROLES[view.shown[seat]].label} · {briefly([seat], scene)}" for seat in proved]
    lines += _claims(scene)
    if view.deaths:
        lines.append("-# 💀 " + ", ".join(_grave(death, scene) for death in view.deaths))
    return "\n".join(lines)


def dealt(view: View) -> str:
    if not view.in_play:
        return "-# " + ngettext(
            "Dealt: {count} wolf. The roles are hidden.",
            "Dealt: {count} wolves. The roles are hidden.",
            view.wolves,
        )
    roles = (
        f"{_(ROLES[role].name)} ×{count}" if count > 1 else _(ROLES[role].name)
        for role, count in Counter(view.in_play).items()
    )
    return "-# " + _("Dealt: {roles}", roles=", ".join(roles))


def unmasked(scene: Scene[View]) -> str:
    """Who held each role, once the game is over or the viewer may see everything."""
    view = scene.view

    def fate(seat: Seat) -> str:
        return scene.name(seat) if seat in view.living else f"💀\u00a0{literal(scene.label(seat))}"

    lines = []
    for role in (role for role in ROLES if role in view.roles):
        holders = (seat for seat, held in enumerate(view.roles) if held is role)
        lines.append(f"{ROLES[role].label} · {', '.join(map(fate, holders))}")
    return "\n".join(lines)


def findings(found: Iterable[Finding], scene: Scene[View]) -> str:
    """ "🐺 Ann; not 🐺 Bob, Cat"."""
    natures = {finding.target: finding.wolf for finding in found}
    clauses = []
    if wolves := [seat for seat, wolf in natures.items() if wolf]:
        clauses.append(f"🐺 {briefly(wolves, scene)}")
    if others := [seat for seat, wolf in natures.items() if not wolf]:
        clauses.append(_("not {wolf} {names}", wolf="🐺", names=briefly(others, scene)))
    return "; ".join(clauses)


def _votes(choice: Seat | None, scene: Scene[View]) -> str:
    voters = scene.view.voters(choice)
    whom = "🕊️ " + _("Nobody") if choice is None else f"🗳️ {scene.name(choice)}"
    return f"{whom} ({scene.view.count(choice)}) ← {briefly(voters, scene)}"


def _grave(death: Death, scene: Scene[View]) -> str:
    name = literal(scene.label(death.seat))
    if death.role:
        return f"{name} ({_(ROLES[death.role].name)})"
    return name if death.wolf is None else f"{name} ({nature(death.wolf)})"


def _claims(scene: Scene[View]) -> list[str]:
    """The living's claims, then the latest claimed visions. A proven wolf's are dropped."""
    view = scene.view
    reports = (report for report in view.reports if report.seer not in view.caught)
    shown = sorted(reports, key=lambda report: report.target in view.living)[-REPORTS_SHOWN:]
    seers = sorted({report.seer for report in shown})
    lines = []
    claimed = {s: role for s, role in view.claims.items() if s in view.living and s not in seers}
    if len(set(claimed.values())) > CLAIMS_SHOWN:
        pairs = (f"{briefly([s], scene)} ({_(ROLES[role].name)})" for s, role in claimed.items())
        lines.append("💬 " + _("Claims: {claims}", claims=", ".join(pairs)))
        claimed = {}
    for role, card in ROLES.items():
        if seats := [seat for seat in claimed if claimed[seat] is role]:
            claim = ngettext(
                "{names} claims {role}",
                "{names} claim {role}",
                len(seats),
                names=briefly(seats, scene),
                role=card.label,
            )
            lines.append(f"💬 {claim}")
    for seer in seers:
        told = findings((report for report in shown if report.seer == seer), scene)
        name = briefly([seer], scene)
        lines.append("🔮 " + _("{name} says: {findings}", name=name, findings=told))
    return lines
