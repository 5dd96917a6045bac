"""The question that a panel asks, and the controls that answer it."""

from typing import TypeAlias

from msgspec.structs import replace

from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Army, Forces, Generals, places, strength, worth
from engine.games.cardswar.deck import CAPTAIN, Card, printed, skill_of
from engine.games.cardswar.faces import SKILLS, army_name, face, spelt_out
from engine.games.cardswar.narration import lives
from engine.moves import Prompt
from engine.scene import Scene
from engine.screen import BACK, Buttons, Checklist, Choice, Control, Pick, Select, Tone, branch
from engine.text import counted

Page: TypeAlias = tuple[str, list[Control]]
SHOW_ROLE = Choice("Show my role", p.Reveal(), draft=True)


def page(scene: Scene[p.View], prompt: Prompt, forces: Forces) -> Page:
    """A draft that no longer fits the position falls back to the first page."""
    view, draft = scene.view, scene.draft
    attacks = prompt.unlisted_of(p.Attack)
    if isinstance(draft, p.Attack) and attacks and draft.target in attacks.choices["target"]:
        return _muster(f"**Attack** {scene.name(draft.target)}.", draft, forces)
    if isinstance(draft, p.Defend) and prompt.unlisted_of(p.Defend):
        return _muster(f"**Defend** against {scene.name(view.turn)}.", draft, forces)
    if isinstance(draft, p.Use) and any(use.card == draft.card for use in prompt.of(p.Use)):
        return _skill(draft.card, scene)
    reveal = [SHOW_ROLE] if p.Reveal() in prompt.moves else []
    if isinstance(draft, p.Reveal) and reveal:
        confirm = Choice("Show everyone", draft, Tone.DANGER)
        return "**Show your role?** There is no hiding it again.", [Buttons([confirm, BACK])]
    if scene.seat == view.defender:
        return _defence(scene, forces)
    if view.phase is p.Phase.DEFENCE:
        return "Your army is on its way.", [Buttons(reveal)]
    if view.phase is p.Phase.DISCARD:
        return _discard(forces, reveal)
    return _turn(scene, prompt, reveal)


def _turn(scene: Scene[p.View], prompt: Prompt, reveal: list[Choice]) -> Page:
    view, armies = scene.view, prompt.unlisted_of(p.Attack)
    attacks = [
        Choice(f"⚔️ {scene.label(target)}", p.Attack(target), Tone.MAIN, draft=True)
        for target in (armies.choices["target"] if armies else ())
    ]
    cards = {skill_of(use.card): use.card for use in prompt.of(p.Use)}
    skills = [
        Choice(f"✨ {skill.title()} ({face(card).label})", p.Use(card), draft=True)
        for skill, card in cards.items()
    ]
    end = Choice("End turn" if view.has_attacked or view.has_used_skill else "Pass", p.Pass())
    if attacks:
        advice = "Whom will you attack?" + (" You may use a skill too." if skills else "")
    elif skills:
        advice = "You may use a skill."
    else:
        advice = "That is all you can do." if view.has_attacked else "You have no army to send."
    return f"**Your turn.** {advice}", [Buttons(attacks), Buttons([*skills, end, *reveal])]


def _skill(card: Card, scene: Scene[p.View]) -> Page:
    uses = branch(
        scene.moves(p.Use),
        p.Use(card),
        "target",
        lambda target: "Use it" if target is None else scene.label(target),
    )
    skill = skill_of(card)
    question = f"**{skill.title()}:** {SKILLS[skill]} Everyone sees the card, and so your role."
    return question, [Buttons([*uses, BACK])]


def _defence(scene: Scene[p.View], forces: Forces) -> Page:
    view = scene.view
    give_way = Choice(f"Give way (lose {lives(view.stake)})", p.GiveWay(), Tone.DANGER)
    alarm = f"{scene.name(view.turn)} **attacks you**, with an army that you cannot see."
    if not forces.commands:
        return f"{alarm} You have none to meet it.", [Buttons([give_way])]
    choose = Choice("Choose an army", p.Defend(), draft=True)
    buttons = Buttons([_strongest(p.Defend(), forces), choose, give_way])
    return f"{alarm} Match its strength and you lose no life.", [buttons]


def _muster(heading: str, draft: p.Attack | p.Defend, forces: Forces) -> Page:
    strongest = forces.strongest()
    assert strongest
    generals = draft.generals if draft.generals in forces.commands else strongest.generals
    ticked = [card for card in forces.soldiers[::-1] if card in draft.soldiers]
    army = Army(generals, tuple(ticked[: places(generals)]))
    order = replace(draft, generals=generals, soldiers=army.soldiers)

    unlike = {_look(command): command for command in [*forces.commands, generals]}.values()
    leaders = [Choice(_command(g), replace(order, generals=g), draft=True) for g in unlike]
    picks = [
        Pick(f"{face(card).label} · worth {worth(card, forces.camp)}", card, card in army.soldiers)
        for card in forces.soldiers[::-1]
    ]
    most = min(places(generals), len(picks))
    soldiers = Checklist(
        f"Soldiers: up to {most}", replace(order, soldiers=()), "soldiers", picks, 1, most, True
    )
    buttons = [_strongest(draft, forces), BACK]
    if army.soldiers:
        power = strength(army.soldiers, forces.camp)
        status = f"{army_name(army)}: strength **{power}**."
        buttons.insert(0, Choice(f"Send this army ({power})", order, Tone.GOOD))
    else:
        status = f"Pick soldiers, or send your strongest: {army_name(strongest)}."
    general = Select(f"General: {_command(generals)}", leaders)
    return f"{heading}\n{status}", [general, soldiers, Buttons(buttons)]


def _look(generals: Generals) -> tuple[int, ...]:
    """The same for twin cards, which need only one line in a menu."""
    return tuple(card if card == CAPTAIN else printed(card) for card in generals)


def _command(generals: Generals) -> str:
    return f"{spelt_out(generals, ' and ')}, leading up to {places(generals)}"


def _strongest(draft: p.Attack | p.Defend, forces: Forces) -> Choice:
    army = forces.strongest()
    assert army
    order = replace(draft, generals=army.generals, soldiers=army.soldiers)
    return Choice(f"Strongest army ({strength(army.soldiers, forces.camp)})", order, Tone.MAIN)


def _discard(forces: Forces, reveal: list[Choice]) -> Page:
    hand = (*forces.soldiers, *forces.generals)
    excess = len(hand) - p.HAND_LIMIT
    weakest = forces.weakest(excess)
    picks = [Pick(face(card).label, card) for card in hand]
    menu = Checklist(f"Discard {excess}", p.Discard(), "cards", picks, excess, excess)
    quick = Choice(f"Discard the weakest ({spelt_out(weakest)})", p.Discard(weakest), Tone.MAIN)
    question = f"**You may keep {p.HAND_LIMIT}.** Discard {counted(excess, 'card')}."
    return question, [menu, Buttons([quick, *reveal])]
