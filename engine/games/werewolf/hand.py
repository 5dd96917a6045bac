"""The private part of a player's hand: who they are, what they know, and their powers."""

from collections.abc import Sequence
from itertools import takewhile

from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Phase
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.village import findings
from engine.games.werewolf.words import briefly, power_label, worded
from engine.scene import Scene
from engine.screen import Block, Buttons, Cards, Choice, Control, Field, Form, Select, Tone, back
from engine.words import _

MOST_BUTTONS, BUTTONS_A_ROW = 9, 3
"""A night with more choices, or one that needs Done, offers them in a menu."""
NOTES_SHOWN = 2
"""Of those that do not last. The history has them all."""


def identity(scene: Scene[p.View], secrets: p.Secrets) -> list[Block]:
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
    learnt = [event for event in scene.events if isinstance(event, p.Learnt)]
    lasting = {each.note.role: each.note for each in learnt if each.lasting}
    latest = [each.note for each in learnt if not each.lasting][-NOTES_SHOWN:]
    if view.phase is Phase.LATE:  # What was learnt in an earlier late step would mislead.
        tonight = takewhile(lambda event: event != p.Stirred(), reversed(scene.events))
        latest = [event.note for event in tonight if isinstance(event, p.Learnt)]
    notes = [*lasting.values(), *latest]
    lines += (f"🔒 {worded(note, scene, brief=True)}" for note in notes)
    target = secrets.choices.get(scene.seat)
    if card.by_day and not view.night and target is not None:
        lines.append("🔒 " + _(card.by_day, target=scene.name(target)))
    picture = Cards(_("Your role"), [card.face], captioned=False)
    return [picture if first_night else "", "\n".join(lines)]


def last_words(scene: Scene[p.View], secrets: p.Secrets) -> list[Control]:
    if not (scene.prompt and scene.prompt.unlisted_of(p.Will)):
        return []
    line = Field("text", _("Read out when you die"), max_length=p.LONGEST_WILL, typed=secrets.will)
    label = _("Change last words") if secrets.will else _("Write last words")
    return [Buttons([Form(label, p.Will(), [line])])]


# Night


def night(scene: Scene[p.View], secrets: p.Secrets) -> tuple[str, list[Control]]:
    if scene.view.phase is Phase.LATE:
        return _late_step(scene, secrets)
    card, has_chosen = ROLES[secrets.power], scene.seat in secrets.choices
    target = secrets.choices.get(scene.seat)
    if target is None:
        chosen = "🔒 " + _("You chose nobody.")
    else:
        chosen = "🔒 " + _("You chose {name}.", name=scene.name(target))
    pack, used = _pack_picks(scene, secrets) if card.wolf else [], _used(scene, secrets)
    if not scene.moves(p.Choose):
        waiting = "-# " + _("Dawn comes when everyone has chosen.")
        return "\n".join([*pack, chosen, *used, waiting]), []
    if not has_chosen:
        hint = _("If wolves pick different players, nobody dies.") if pack else _(card.hint)
    elif scene.moves(p.Done):
        hint = _("Press **Done** to make it final.")
    else:
        hint = _("You can change it until dawn, which comes when everyone has chosen.")
    text = "\n".join(
        [f"**{_(card.question)}**", *pack, *[chosen] * has_chosen, *used, f"-# {hint}"]
    )
    picks = targets(scene, [target] if has_chosen else [])
    if not scene.moves(p.Done):
        return text, menu_or_buttons(picks)
    menus, switches = _powers(scene, secrets)
    done = _("Done") if has_chosen or used else _("Done (choose nobody)")
    endings = [Choice(done, p.Done(), Tone.GOOD if has_chosen else Tone.PLAIN)]
    endings += [Choice(_("Go with the pack"), move) for move in scene.moves(p.Follow)]
    return text, [Select(_("Choose a player"), picks), *menus, Buttons([*switches, *endings])]


def targets(scene: Scene[p.View], chosen: Sequence[int | None] = ()) -> list[Choice]:
    return [
        Choice(
            _("Nobody") if move.target is None else scene.label(move.target),
            move,
            Tone.MAIN if move.target in chosen else Tone.PLAIN,
        )
        for move in scene.moves(p.Choose)
    ]


def menu_or_buttons(picks: Sequence[Choice]) -> list[Control]:
    if len(picks) > MOST_BUTTONS:
        return [Select(_("Choose a player"), picks)]
    starts = range(0, len(picks), BUTTONS_A_ROW)
    return [Buttons(picks[start : start + BUTTONS_A_ROW]) for start in starts]


def _late_step(scene: Scene[p.View], secrets: p.Secrets) -> tuple[str, list[Control]]:
    used = _used(scene, secrets)
    if not scene.moves(p.Use):
        return "\n".join([*used, _("The choices are in. Dawn is near.")]), []
    menus, switches = _powers(scene, secrets)
    lines = [_("**Will you act before dawn?**"), *used, "-# " + _("You may do nothing.")]
    return "\n".join(lines), [*menus, Buttons(switches)]


def _powers(scene: Scene[p.View], secrets: p.Secrets) -> tuple[list[Control], list[Choice]]:
    """A menu for each power that needs a player, and a button for each other."""
    menus: list[Control] = []
    switches = []
    for power in secrets.powers:
        label, is_on = power_label(power.role, power.key), power.key in _own_uses(scene, secrets)
        off = p.Use(power.key, off=True)
        if power.targets:
            picks = [Choice(scene.label(seat), p.Use(power.key, seat)) for seat in power.targets]
            menus.append(Select(label, [*picks, *[Choice(_("Nobody"), off)] * is_on]))
        elif is_on:
            switches.append(Choice(_("Take back: {power}", power=label), off))
        else:
            switches.append(Choice(label, p.Use(power.key), Tone.DANGER))
    return menus, switches


def _own_uses(scene: Scene[p.View], secrets: p.Secrets) -> dict[str, int | None]:
    return dict(secrets.uses.get(scene.seat, {}))


def _used(scene: Scene[p.View], secrets: p.Secrets) -> list[str]:
    uses, lines = _own_uses(scene, secrets), []
    for power in (power for power in secrets.powers if power.key in uses):
        label, target = power_label(power.role, power.key), uses[power.key]
        if target is not None:
            label = _("{power}: {name}", power=label, name=scene.name(target))
        lines.append(f"🔒 {label}")
    return lines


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
        for key, label in ROLES[secrets.power].labels.items():
            if (pick := secrets.uses.get(wolf, {}).get(key)) is not None:
                line += " " + _("({power}: {name})", power=_(label), name=briefly([pick], scene))
        if wolf in secrets.following:
            line += " " + _("(Will go with the pack.)")
        elif wolf in secrets.done:
            line += " " + _("(Final.)")
        lines.append(f"🐾 {line}")
    return lines


# Day


def day_powers(secrets: p.Secrets) -> Buttons:
    """Each asks again before it acts, since it cannot be taken back."""
    return Buttons(
        [
            Choice(power_label(power.role, power.key), p.Use(power.key), draft=True)
            for power in secrets.powers
        ]
    )


def drafted_power(scene: Scene[p.View], secrets: p.Secrets) -> tuple[str, list[Control]] | None:
    for power in (power for power in secrets.powers if scene.draft == p.Use(power.key)):
        label = power_label(power.role, power.key)
        text = f"{_(ROLES[power.role].power)}\n" + _("**Everyone will see it, and it is final.**")
        if not power.targets:
            return text, [Buttons([Choice(label, p.Use(power.key), Tone.DANGER), back()])]
        picks = [Choice(scene.label(seat), p.Use(power.key, seat)) for seat in power.targets]
        return text, [Select(label, picks), Buttons([back()])]
    return None
