"""Cards War's board and panel."""

from typing import Any

from engine.cards import STANDARD_DECK, Suit
from engine.games.cardswar import orders
from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Forces
from engine.games.cardswar.deck import CAPTAIN, Camp, Role, Skill, suit_of
from engine.games.cardswar.faces import (
    CAMP_MARKS,
    SKILL_NAMES,
    SKILLS,
    camp_name,
    face,
    icon,
    role_icon,
    role_name,
    role_words,
)
from engine.games.cardswar.narration import CardsWarNarrator
from engine.icons import CARD_BACK, pictured
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Cards, Screen
from engine.text import labelled_in_bold
from engine.words import N_, _, ngettext

SKILL_CARDS = {
    Skill.RECRUIT: N_("Red J"),
    Skill.HEAL: N_("Red Q"),
    Skill.REVIVE: N_("Red K"),
    Skill.STUN: N_("Black J"),
    Skill.PROMOTE: N_("Black Q"),
    Skill.FURY: N_("Black K"),
}
TYPED_CARDS = {
    Suit.CLUBS: N_("{rank} clubs"),
    Suit.DIAMONDS: N_("{rank} diamonds"),
    Suit.HEARTS: N_("{rank} hearts"),
    Suit.SPADES: N_("{rank} spades"),
}


class CardsWarScreens(CardsWarNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Two play for Evil and two for Justice, and you do not know your ally."),
        N_("Each turn you draw two, and may attack once and use one skill."),
        N_("An army is a J, Q or K leading 2, 3 or 4 number cards. Your camp's colour is doubled."),
        N_("A defender who gives way, or lays a weaker army, loses a life."),
        N_("Battles give camps away. Find both enemies and bring them down."),
    )
    crib_label = N_("Armies and skills")
    icons = (CARD_BACK, *map(role_icon, Role), *map(icon, [*STANDARD_DECK, CAPTAIN]))

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("⚔️ " + _("Cards War · The end"), [_table(scene)])
        return Screen(_title(view), [_table(scene), _situation(scene)], recent=self._news(scene))

    def panel(self, scene: Scene[p.View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        view = scene.view
        me, forces = view.players[scene.seat], view.forces
        assert me.role and forces
        # After the first round, a player's own line at the table says who they are.
        is_new = view.round == 1 and not scene.draft
        blocks: list[Block] = [_identity(me.role) if is_new else ""]
        if me.lives:
            blocks.append(_hand(forces, me.captains))
        else:
            blocks.append(_("You have fallen, but you still win if your camp does."))
        blocks.append(_table(scene))
        recent = 0 if scene.draft or view.defender is not None else 1
        if not scene.prompt:
            return Screen(_title(view), [*blocks, _situation(scene)], recent=recent)
        question, controls = orders.page(scene, scene.prompt, forces)
        if is_new and not view.has_attacked:
            recent = 0
        return Screen(_title(view), [*blocks, question], controls, recent)

    def crib(self, options: p.Options) -> str:
        lines = [
            f"{CAMP_MARKS[camp]} "
            + labelled_in_bold(
                camp_name(camp),
                ", ".join(f"{role_icon(r)} {role_name(r)}" for r in Role if r.camp is camp),
            )
            for camp in Camp
        ]
        lines += [
            _("**Soldiers:** Ace to 10, worth their number, and double in your camp's colour."),
            _("**Generals:** a J leads 2 soldiers, a Q 3 and a K 4."),
        ]
        if options.generals == "own-camp":
            lines.append(_("The other colour's J, Q and K are soldiers, worth 11, 12 and 13."))
        lines.append(_("**Skills** need a face card of your role's own suit:"))
        lines += [
            "- " + labelled_in_bold(f"{_(card)} · {_(SKILL_NAMES[skill])}", _(SKILLS[skill]))
            for skill, card in SKILL_CARDS.items()
        ]
        lines.append("-# " + _("A camp is marked ❓ until it is known, and yours 🔒 while secret."))
        return "\n".join(lines)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        """Suits are spelt out, for a phone's keyboard."""
        if value == CAPTAIN:
            return face(value).label
        return _(TYPED_CARDS[suit_of(value)], rank=face(value).index)

    def _news(self, scene: Scene[p.View]) -> int:
        """How many events to tell. The question tells an open attack, and a battle is long."""
        if scene.view.defender is not None:
            return 0
        latest = [event for event in scene.events[-8:] if self.narrate(event, scene)][-1:]
        return 1 if latest and isinstance(latest[0], p.Fought) else 2


def _title(view: p.View) -> str:
    return "⚔️ " + _("Cards War · Round {number} of {last}", number=view.round, last=p.ROUNDS)


def _identity(role: Role) -> str:
    return "🔒 " + _("You are {the_role}, of **{camp}**.", **role_words(role))


def _hand(forces: Forces, captains: int) -> Cards:
    cards = [*[CAPTAIN] * captains, *forces.generals[::-1], *forces.soldiers[::-1]]
    return Cards(_("Your hand"), [face(card) for card in cards], captioned=not cards)


def _table(scene: Scene[p.View]) -> str:
    return "\n".join(_player(seat, scene) for seat in range(len(scene.view.players)))


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view, player = scene.view, scene.view.players[seat]
    allegiance = _allegiance(player)
    if seat == scene.viewer and not view.exposed and not scene.outcome:
        allegiance += " 🔒"
    if not player.lives:
        return player_line(scene, seat, allegiance, mark="💀")
    if scene.outcome:
        return player_line(scene, seat, f"❤️{player.lives} {allegiance}")
    notes = []
    if player.captains:
        notes.append(ngettext("{count} Captain", "{count} Captains", player.captains))
    if player.stunned:
        notes.append(_("misses a turn"))
    mark = "🛡️" * (seat == view.defender)
    line = f"❤️{player.lives} {pictured([CARD_BACK], '🃏')}{player.cards} {allegiance}"
    return player_line(scene, seat, line, turn=view.turn, mark=mark, note=" · ".join(notes))


def _allegiance(player: p.Standing) -> str:
    if player.camp is None:
        return "❓"
    mark, camp = CAMP_MARKS[player.camp], camp_name(player.camp)
    if player.role is None:
        return f"{mark} {camp}"
    return pictured([role_icon(player.role)], f"{mark} {role_name(player.role)},") + f" {camp}"


def _situation(scene: Scene[p.View]) -> str:
    view, name = scene.view, scene.name(scene.view.turn)
    if view.defender is not None:
        return "⚔️ " + ngettext(
            "{name} attacks {target}, who must fight or lose {count} life.",
            "{name} attacks {target}, who must fight or lose {count} lives.",
            view.stake,
            name=name,
            target=scene.name(view.defender),
        )
    if view.phase is p.Phase.DISCARD:
        return _("{name} is discarding.", name=name)
    if view.has_attacked:
        return _("{name} may use a skill.", name=name)
    return _("{name} is planning a move.", name=name)
