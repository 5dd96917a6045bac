"""The question that a panel asks, and the controls that answer it."""

from typing import TypeAlias

from msgspec.structs import replace

from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Army, Forces, Generals, places, strength, worth
from engine.games.cardswar.deck import CAPTAIN, Camp, Card, printed, skill_of
from engine.games.cardswar.faces import SKILL_NAMES, SKILLS, army_pictured, face, icon, spelt_out
from engine.moves import Prompt
from engine.scene import Scene
from engine.screen import Buttons, Checklist, Choice, Control, Pick, Select, Tone, back, branch
from engine.text import labelled_in_bold
from engine.words import N_, _, ngettext, pgettext

Page: TypeAlias = tuple[str, list[Control]]
SHOW_ROLE = Choice(N_("Show my role"), p.Reveal(), draft=True)
DOUBLED = {
    Camp.EVIL: N_("Your black soldiers count double."),
    Camp.JUSTICE: N_("Your red soldiers count double."),
}


def page(scene: Scene[p.View], prompt: Prompt, forces: Forces) -> Page:
    """A draft that no longer fits the position falls back to the first page."""
    view, draft = scene.view, scene.draft
    attacks = prompt.unlisted_of(p.Attack)
    if isinstance(draft, p.Attack) and attacks and draft.target in attacks.choices["target"]:
        return _muster(_("Your army against {name}:", name=scene.name(draft.target)), draft, forces)
    if isinstance(draft, p.Defend) and prompt.unlisted_of(p.Defend):
        return _muster(_("Your army against {name}:", name=scene.name(view.turn)), draft, forces)
    if isinstance(draft, p.Use) and any(use.card == draft.card for use in prompt.of(p.Use)):
        return _aiming(draft.card, scene)
    reveal = [replace(SHOW_ROLE, label=_(SHOW_ROLE.label))] if p.Reveal() in prompt.moves else []
    if isinstance(draft, p.Reveal) and reveal:
        confirm = Choice(_("Show everyone"), draft, Tone.DANGER)
        return _("**Show your role?** There is no hiding it again."), [Buttons([confirm, back()])]
    if scene.seat == view.defender:
        return _defence(scene, forces)
    if view.defender is not None:
        return _("{name} is facing your army.", name=scene.name(view.defender)), [Buttons(reveal)]
    if view.phase is p.Phase.DISCARD:
        return _discard(forces, reveal)
    return _turn(scene, prompt, forces, reveal)


def _turn(scene: Scene[p.View], prompt: Prompt, forces: Forces, reveal: list[Choice]) -> Page:
    view, armies = scene.view, prompt.unlisted_of(p.Attack)
    best, only = forces.strongest(), _only_army(forces)
    attacks = [
        Choice(scene.label(target), p.Attack(target), Tone.MAIN, draft=True)
        if only is None
        else Choice(scene.label(target), p.Attack(target, only.generals, only.soldiers), Tone.MAIN)
        for target in (armies.choices["target"] if armies else ())
    ]
    skills = Select(_("Skill (shows your role)…") if reveal else _("Use a skill…"), _skills(scene))
    end = Choice(
        _("End turn")
        if view.has_attacked or view.has_used_skill
        else pgettext("do nothing this turn", "Pass"),
        p.Pass(),
    )
    if attacks and best:
        power = strength(best.soldiers, forces.camp)
        question = "⚔️ " + (
            _("**Your turn.** Attack whom, with a strength of {strength}?", strength=power)
            if only
            else _("**Your turn.** Attack whom? Your best army is {strength}.", strength=power)
        )
    elif skills.choices:
        question = _("**Your turn.** Use a skill?")
    elif view.has_attacked:
        question = _("That is all you can do this turn.")
    else:
        question = _("**Your turn,** but an army needs a general and a soldier.")
    return question, [Buttons(attacks), skills, Buttons([end, *reveal])]


def _only_army(forces: Forces) -> Army | None:
    """The army, where there is just one to choose from."""
    one_way = len(forces.soldiers) == len(set(map(_look, forces.commands))) == 1
    return forces.strongest() if one_way else None


def _skills(scene: Scene[p.View]) -> list[Choice]:
    choices = []
    for choice in branch(scene.moves(p.Use), p.Use, "card", lambda card: face(card).label, icon):
        use = choice.action
        assert isinstance(use, p.Use)
        skill = skill_of(use.card)
        label = f"{_(SKILL_NAMES[skill])} ({choice.label})"
        if use.target is not None:
            label += f" → {scene.label(use.target)}"
        choices.append(replace(choice, label=label, note=_(SKILLS[skill])))
    return choices


def _aiming(card: Card, scene: Scene[p.View]) -> Page:
    uses = branch(
        scene.moves(p.Use),
        p.Use(card),
        "target",
        lambda target: _("Use it") if target is None else scene.label(target),
    )
    skill = skill_of(card)
    return labelled_in_bold(_(SKILL_NAMES[skill]), _(SKILLS[skill])), [Buttons([*uses, back()])]


def _defence(scene: Scene[p.View], forces: Forces) -> Page:
    view, name = scene.view, scene.name(scene.view.turn)
    label = ngettext("Give way: lose {count} life", "Give way: lose {count} lives", view.stake)
    give_way = Choice(label, p.GiveWay(), Tone.DANGER)
    if not forces.commands:
        return "⚔️ " + _("{name} attacks you, and you have no army.", name=name), [
            Buttons([give_way])
        ]
    choose = [] if _only_army(forces) else [Choice(_("Choose…"), p.Defend(), draft=True)]
    question = _("{name} attacks you! Match their hidden army to lose no life.", name=name)
    return f"⚔️ {question}", [Buttons([_strongest(p.Defend(), forces), *choose, give_way])]


def _muster(heading: str, draft: p.Attack | p.Defend, forces: Forces) -> Page:
    """It opens on the strongest army, so that most attacks take one more press."""
    strongest = forces.strongest()
    assert strongest
    generals = draft.generals if draft.generals in forces.commands else strongest.generals
    best_first = forces.soldiers[::-1]
    ticked = [card for card in best_first if card in draft.soldiers] or best_first
    army = Army(generals, tuple(ticked[: places(generals)]))
    order = replace(draft, generals=generals, soldiers=army.soldiers)

    unlike = {_look(command): command for command in [*forces.commands, generals]}.values()
    leaders = [Choice(_command(g), replace(draft, generals=g), draft=True) for g in unlike]
    picks = [
        Pick(
            face(card).label,
            card,
            card in army.soldiers,
            _("Worth {strength}", strength=worth(card, forces.camp)),
        )
        for card in best_first
    ]
    most = min(places(generals), len(picks))
    menus: list[Control] = [Select(_command(generals), leaders)] if len(leaders) > 1 else []
    if len(picks) > 1:
        placeholder = ngettext("Up to {count} soldier", "Up to {count} soldiers", most)
        unled = replace(order, soldiers=())
        menus.append(Checklist(placeholder, unled, "soldiers", picks, 1, most, draft=True))
    power = strength(army.soldiers, forces.camp)
    send = Choice(_("Send this army ({strength})", strength=power), order, Tone.GOOD)
    status = f"{heading}\n{army_pictured(army)} = **{power}**\n-# {_(DOUBLED[forces.camp])}"
    return status, [*menus, Buttons([send, back()])]


def _look(generals: Generals) -> tuple[int, ...]:
    """The same for twin cards, which need only one line in a menu."""
    return tuple(card if card == CAPTAIN else printed(card) for card in generals)


def _command(generals: Generals) -> str:
    return ngettext(
        "{generals}, leading {count} soldier",
        "{generals}, leading up to {count}",
        places(generals),
        generals=spelt_out(generals, " + "),
    )


def _strongest(draft: p.Defend, forces: Forces) -> Choice:
    army = forces.strongest()
    assert army
    order = replace(draft, generals=army.generals, soldiers=army.soldiers)
    label = _("Defend with {strength}", strength=strength(army.soldiers, forces.camp))
    return Choice(label, order, Tone.MAIN)


def _discard(forces: Forces, reveal: list[Choice]) -> Page:
    hand = (*forces.soldiers, *forces.generals)
    excess = len(hand) - p.HAND_LIMIT
    weakest = forces.weakest(excess)
    picks = [Pick(face(card).label, card) for card in hand]
    menu = Checklist(_("Choose for myself…"), p.Discard(), "cards", picks, excess, excess)
    quick = Choice(_("Discard {cards}", cards=spelt_out(weakest)), p.Discard(weakest), Tone.MAIN)
    question = ngettext(
        "**Discard {count} card.** You may keep {limit}.",
        "**Discard {count} cards.** You may keep {limit}.",
        excess,
        limit=p.HAND_LIMIT,
    )
    return question, [Buttons([quick, *reveal]), menu]
