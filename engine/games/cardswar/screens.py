"""Cards War's board and panel."""

from typing import Any

from engine.games.cardswar import orders
from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Forces
from engine.games.cardswar.deck import CAPTAIN, Camp, Role, Skill, suit_of
from engine.games.cardswar.faces import CAMP_MARKS, SKILLS, face, role_face, role_name
from engine.games.cardswar.narration import CardsWarNarrator, lives
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Cards, Screen
from engine.text import counted

COLOURS = {Camp.EVIL: "black", Camp.JUSTICE: "red"}
SKILL_CARDS = ("Red J", "Red Q", "Red K", "Black J", "Black Q", "Black K")


class CardsWarScreens(CardsWarNarrator, Screens[p.Options, p.View]):
    primer = (
        "Two play for Evil and two for Justice, and you do not know your ally.",
        "Each turn you draw two, and may attack once and use one skill.",
        "An army is a J, Q or K leading 2, 3 or 4 number cards. Your camp's colour counts double.",
        "A defender who gives way, or lays a weaker army, loses a life.",
        "Battles give camps away. Find both enemies and bring them down.",
    )
    crib_label = "Armies and skills"

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            roles = [role_face(player.role) for player in view.players if player.role]
            return Screen("⚔️ Cards War · The end", [_players(scene), Cards("The roles", roles)])
        return Screen(_title(view), [_players(scene), *_last_battle(scene), _waiting(scene)])

    def panel(self, scene: Scene[p.View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        view = scene.view
        me, forces = view.players[scene.seat], view.forces
        assert me.role and forces
        blocks: list[Block] = [_players(scene), _identity(me.role, view.exposed)]
        if me.lives:
            blocks.append(_hand(forces, me.captains))
        else:
            blocks.append("You have fallen, but you still win if your camp does.")
        if not scene.prompt:
            return Screen(_title(view), [*blocks, _waiting(scene)])
        question, controls = orders.page(scene, scene.prompt, forces)
        return Screen(_title(view), [*blocks, question], controls)

    def crib(self, options: p.Options) -> str:
        lines = [
            "🌙 **Evil**, black: Werewolf ♣ and Vampire ♠",
            "☀️ **Justice**, red: Hunter ♦ and Knight ♥",
            "**Soldiers:** Ace to 10, worth their number, and double in your camp's colour.",
            "**Generals:** a J leads 2 soldiers, a Q 3 and a K 4.",
        ]
        if options.generals == "own-camp":
            lines.append("The other colour's J, Q and K are soldiers, worth 11, 12 and 13.")
        lines.append("**Skills** need a face card of your role's own suit:")
        skills = zip(SKILL_CARDS, Skill, strict=True)
        lines += [f"- **{card}, {skill.title()}:** {SKILLS[skill]}" for card, skill in skills]
        return "\n".join(lines)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        """Suits are spelt out, for a phone's keyboard."""
        if value == CAPTAIN:
            return face(value).label
        return f"{face(value).index} {suit_of(value).name.lower()}"


def _title(view: p.View) -> str:
    return f"⚔️ Cards War · Round {view.round} of {p.ROUNDS}"


def _players(scene: Scene[p.View]) -> str:
    return "\n".join(_player(seat, scene) for seat in range(len(scene.view.players)))


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view, player = scene.view, scene.view.players[seat]
    mark = "💀" if not player.lives else "🛡️" if seat == view.defender else ""
    facts = [f"{CAMP_MARKS[player.camp]} {player.camp.title()}" if player.camp else "Camp unknown"]
    if player.role:
        facts.append(role_name(player.role))
    if player.lives and not scene.outcome:
        facts.append(counted(player.cards, "card"))
    if player.captains:
        facts.append(counted(player.captains, "Captain"))
    if player.stunned:
        facts.append("stunned")
    health = f"❤️ {player.lives}" if player.lives else "fallen"
    return player_line(scene, seat, health, turn=view.turn, mark=mark, note=" · ".join(facts))


def _identity(role: Role, exposed: bool) -> str:
    secrecy = "Everyone knows your camp." if exposed else "You have not shown your camp."
    return (
        f"🔒 You are the **{role_name(role)}**, for **{role.camp.title()}**. {secrecy}\n"
        f"-# Your {COLOURS[role.camp]} soldiers count double. Your {role.suit} faces have skills."
    )


def _hand(forces: Forces, captains: int) -> Cards:
    cards = [*[CAPTAIN] * captains, *forces.generals[::-1], *forces.soldiers[::-1]]
    return Cards("Your hand", [face(card) for card in cards])


def _last_battle(scene: Scene[p.View]) -> list[Block]:
    """The armies stay on the table until the next attack."""
    last = next((e for e in scene.events[::-1] if isinstance(e, p.Fought | p.Attacked)), None)
    if not isinstance(last, p.Fought):
        return []
    armies = {"The attack": last.attacker, "The defence": last.defender}
    return [
        Cards(
            f"{side}, {fielded.strength}",
            [*map(face, fielded.army.generals + fielded.army.soldiers)],
        )
        for side, fielded in armies.items()
    ]


def _waiting(scene: Scene[p.View]) -> str:
    view, name = scene.view, scene.name(scene.view.turn)
    if view.defender is not None:
        return f"{scene.name(view.defender)} must fight {name}, or lose {lives(view.stake)}."
    if view.phase is p.Phase.DISCARD:
        return f"{name} is discarding down to {p.HAND_LIMIT}."
    return f"{name} is {'finishing the turn' if view.has_attacked else 'planning a move'}."
