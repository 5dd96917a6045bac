"""Werewolf's board and panels."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Role
from engine.games.werewolf.recap import WerewolfRecap
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.rules import special_roles
from engine.games.werewolf.village import briefly, dealt, findings, record, unmasked, village
from engine.games.werewolf.words import REASONS, nature
from engine.moves import Seat
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Control, Screen, Select, Tone, back, branch
from engine.words import N_, _, ngettext

MOST_BUTTONS, BUTTONS_A_ROW = 9, 3
"""A night with more choices, or one that needs Done, offers them in a menu."""


class WerewolfScreens(WerewolfRecap, Screens[p.Options, p.View]):
    primer = (
        N_("Your role is secret. A few players are werewolves, and they know each other."),
        N_("Each night everyone makes one private choice, and the wolves choose a victim."),
        N_("Each day you talk, then vote someone out. Anyone may claim anything."),
        N_("The Seer checks one player a night. The dead stay silent, but win with their side."),
        N_("The village wins by killing every wolf; the wolves, by being half of the living."),
    )
    crib_label = N_("The roles")
    icons = tuple(card.icon for card in ROLES.values())

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🌕 " + _("Werewolf · The end"), [unmasked(scene)])
        if view.night:
            asleep = _("**Everyone has a secret choice to make,** in their DM or under My hand.")
            return Screen(_title(view), [*village(scene), dealt(view), asleep], recent=0)
        controls = [_ballot(view.living, scene), *_say(scene)]
        return Screen(_title(view), [*village(scene), self._standing(scene)], controls, recent=1)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, secrets = scene.view, scene.view.secrets
        assert secrets
        if scene.outcome:
            return self.board(scene)
        identity = _identity(scene, secrets)
        if scene.seat not in view.living:
            dead = "💀 " + _("**You are dead.** Say nothing to the living.")
            return Screen(_title(view), [*identity, *village(scene), dead])
        if view.night:
            question, controls = _night(scene, secrets)
            blocks = [*identity, record(scene), dealt(view), question]
            return Screen(_title(view), blocks, controls, recent=1)
        may_speak = bool(scene.moves(p.Claim))
        if may_speak and (speech := _speech(scene)):
            question, controls = speech[0], [*speech[1], Buttons([back()])]
        else:
            question = f"{self._standing(scene)}\n{_own_vote(scene)}".strip()
            ballot = _ballot((seat for seat in view.living if seat != scene.seat), scene)
            controls = [ballot, *(_say(scene) if may_speak else ())]
        blocks = [*identity, *village(scene), dealt(view), question]
        return Screen(_title(view), blocks, controls, recent=1)

    def crib(self, options: p.Options) -> str:
        roles = dict.fromkeys([*special_roles(players=5, options=options), Role.VILLAGER])
        cards = (ROLES[role] for role in roles)
        return "\n".join(f"{card.mark} **{_(card.name)}** · {_(card.power)}" for card in cards)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        if field == "wolf":
            return nature(value)
        if field == "role":
            return _(ROLES[value].name)
        return _(REASONS[value]) if value in REASONS else str(value)

    def _standing(self, scene: Scene[p.View]) -> str:
        view = scene.view
        if view.closing:
            return f"⚖️ {self.forecast(scene)} " + _("**Last chance to change.**")
        if view.quorum < view.needed:
            needed = ngettext(
                "It takes {count} vote, or {fewer} at the clock.",
                "It takes {count} votes, or {fewer} at the clock.",
                view.needed,
                fewer=view.quorum,
            )
        else:
            needed = ngettext("It takes {count} vote.", "It takes {count} votes.", view.needed)
        if view.accused is None:
            return _("**Who is a werewolf?**") + f"\n-# {needed}"
        return "⚖️ " + _("For now, {name} goes.", name=scene.name(view.accused))


def _title(view: p.View) -> str:
    if view.night:
        return "🌙 " + _("Werewolf · Night {number}", number=view.round)
    return "☀️ " + _("Werewolf · Day {number}", number=view.round)


def _identity(scene: Scene[p.View], secrets: p.Secrets) -> list[Block]:
    """After the first night a line stands in for the card, as the village needs the room."""
    view, card = scene.view, ROLES[secrets.role]
    you = _("You are **{a_role}**.", a_role=_(card.a_role))
    first_night = view.night and view.round == 1
    lines = [f"{you} {_(card.briefing)}" if first_night else f"{card.mark} {you}"]
    if packmates := [wolf for wolf in secrets.pack if wolf != scene.seat]:
        lines.append("🔒 " + _("Your pack: {names}", names=scene.names(packmates)))
    elif secrets.pack:
        lines.append("🔒 " + _("You hunt alone."))
    if secrets.visions:
        lines.append("🔒 " + _("You saw: {findings}", findings=findings(secrets.visions, scene)))
    target = secrets.choices.get(scene.seat)
    if card.by_day and not view.night and target is not None:
        lines.append("🔒 " + _(card.by_day, target=scene.name(target)))
    picture = Cards(_("Your role"), [card.face], captioned=False)
    return [picture if first_night else "", "\n".join(lines)]


# Night


def _night(scene: Scene[p.View], secrets: p.Secrets) -> tuple[str, list[Control]]:
    card, has_chosen = ROLES[secrets.power], scene.seat in secrets.choices
    target = secrets.choices.get(scene.seat)
    if target is None:
        chosen = "🔒 " + _("You chose nobody.")
    else:
        chosen = "🔒 " + _("You chose {name}.", name=scene.name(target))
    pack = _pack_picks(scene, secrets) if secrets.power is Role.WEREWOLF else []
    if not scene.prompt:
        return "\n".join([*pack, chosen, "-# " + _("Dawn comes when everyone has chosen.")]), []
    if not has_chosen:
        hint = _("If wolves pick different players, nobody dies.") if pack else _(card.hint)
    elif scene.moves(p.Done):
        hint = _("Press **Done** to make it final.")
    else:
        hint = _("You can change it until dawn, which comes when everyone has chosen.")
    lines = [f"**{_(card.question)}**", *pack, *[chosen] * has_chosen, f"-# {hint}"]
    picks = [
        Choice(
            _("Nobody") if move.target is None else scene.label(move.target),
            move,
            Tone.MAIN if has_chosen and move.target == target else Tone.PLAIN,
        )
        for move in scene.moves(p.Choose)
    ]
    endings = [Choice(_("Go with the pack"), move) for move in scene.moves(p.Follow)]
    if scene.moves(p.Done):
        done = _("Done") if has_chosen else _("Done (choose nobody)")
        endings.insert(0, Choice(done, p.Done(), Tone.GOOD if has_chosen else Tone.PLAIN))
    if endings or len(picks) > MOST_BUTTONS:
        return "\n".join(lines), [Select(_("Choose a player"), picks), Buttons(endings)]
    starts = range(0, len(picks), BUTTONS_A_ROW)
    return "\n".join(lines), [Buttons(picks[start : start + BUTTONS_A_ROW]) for start in starts]


def _pack_picks(scene: Scene[p.View], secrets: p.Secrets) -> list[str]:
    lines = []
    for wolf in secrets.pack:
        if wolf == scene.seat or wolf not in scene.view.living:
            continue
        name, target = briefly([wolf], scene), secrets.choices.get(wolf)
        if target is None:
            line = _("{name} has no pick.", name=name)
        else:
            line = _("{name} picks {target}.", name=name, target=briefly([target], scene))
        if wolf in secrets.following:
            line += " " + _("(Will go with the pack.)")
        elif wolf in secrets.done:
            line += " " + _("(Final.)")
        lines.append(f"🐾 {line}")
    return lines


# Day


def _own_vote(scene: Scene[p.View]) -> str:
    votes = scene.view.votes
    if scene.seat not in votes:
        return _("**You have not voted.**") if scene.view.accused is not None else ""
    if (target := votes[scene.seat]) is None:
        return _("You vote to spare everyone.")
    return _("You vote against {name}.", name=scene.name(target))


def _ballot(candidates: Iterable[Seat], scene: Scene[p.View]) -> Select:
    votes = [Choice(scene.label(seat), p.Vote(seat)) for seat in candidates]
    spare = Choice(_("Nobody: spare everyone"), p.Vote(None))
    changes = scene.viewer in scene.view.votes
    return Select(_("Change your vote") if changes else _("Vote someone out"), [*votes, spare])


def _say(scene: Scene[p.View]) -> list[Control]:
    """People can simply talk. Computers hear only this."""
    statements = [
        Choice(_("Claim a role"), p.Claim(), draft=True),
        Choice(_("Claim a vision"), p.Report(), draft=True),
        Choice(_("Accuse"), p.Accuse(), draft=True),
        Choice(_("Defend"), p.Defend(), draft=True),
    ]
    return [Select(_("Say it to the computers"), statements)] if scene.computers else []


def _speech(scene: Scene[p.View]) -> tuple[str, list[Control]] | None:
    """The next step of the statement being drafted."""
    match draft := scene.draft:
        case p.Claim():
            roles = branch(
                scene.moves(p.Claim),
                p.Claim,
                "role",
                lambda role: _(ROLES[role].name),
                lambda role: ROLES[role].icon,
            )
            return _("**Which role do you claim?** It need not be true."), [Buttons(roles)]
        case p.Report():
            reports = scene.moves(p.Report)
            return _("**What do you say you saw, as the Seer?** It need not be true."), [
                Select(hint, branch(reports, p.Report(wolf=wolf), "target", scene.label))
                for wolf, hint in ((True, _("… is a werewolf")), (False, _("… is not a werewolf")))
            ]
        case p.Accuse() | p.Defend():
            accuses = isinstance(draft, p.Accuse)
            moves: Sequence[p.Accuse | p.Defend] = scene.moves(type(draft))
            if draft.target is None or draft.target not in {move.target for move in moves}:
                players = branch(moves, type(draft), "target", scene.label)
                whom = _("**Whom do you accuse?**") if accuses else _("**Whom do you defend?**")
                return whom, [Select(_("Choose a player"), players)]
            why = N_("Why do you accuse {name}?") if accuses else N_("Why do you defend {name}?")
            reasons = branch(moves, draft, "reason", lambda reason: _(REASONS[reason]))
            return _(why, name=scene.name(draft.target)), [Select(_("Because…"), reasons)]
    return None
