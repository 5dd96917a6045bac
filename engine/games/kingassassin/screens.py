"""King and Assassin's boards and panels."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import JOKER, Emblem, Face, Ink, playing_face
from engine.events import Room
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.controls import board_controls, panel_controls
from engine.games.kingassassin.narration import BADGES, KingAndAssassinNarrator, describe, ending
from engine.games.kingassassin.pieces import ASSASSIN, KING, ROOM_NAMES, Phase, Team, team_of
from engine.moves import Seat
from engine.roster import UNMARKED
from engine.scene import Scene, Screens
from engine.screen import Block, Cards, Screen
from engine.text import counted

TITLE = "👑 King and Assassin"
FACES = {
    KING: Face("K♥, the King", Ink.RED, Emblem.CROWN, "King", "K", Emblem.HEARTS),
    ASSASSIN: Face("A♠, the Assassin", Ink.BLACK, Emblem.DAGGER, "Assassin", "A", Emblem.SPADES),
    JOKER: Face("Joker, the Gambler", Ink.PURPLE, Emblem.JESTER, "Gambler"),
}
ADVICE = {
    KING: "End up away from the Assassin. Show only to those who have shown you first.",
    ASSASSIN: "End up in the King's room. Let your own team know you, and nobody else.",
    Team.RED: "Track the Assassin, and keep the King in the other room.",
    Team.BLACK: "Find the King, and bring the Assassin to him.",
    Team.GAMBLER: "Learn where the King and the Assassin are. At the end you bet on the winner.",
}


class KingAndAssassinScreens(KingAndAssassinNarrator, Screens[p.Options, p.View]):
    primer = (
        "Your card's colour is your team. Red has the King, and black has the Assassin.",
        "You are split between two rooms. Talk, and show your card to whoever you trust.",
        "Each room has a leader. Point at a player, and with over half the room they take over.",
        "When the bell rings, each leader sends hostages to the other room.",
        "After the last round, black wins if King and Assassin share a room. If not, red wins.",
    )

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if view.here:
            blocks = [_roster(view.here, scene), _orders(view.here, scene)]
            return Screen(_room_title(view.here, view), blocks, board_controls(scene), recent=3)
        if isinstance(scene.viewer, Room):
            return Screen(scene.viewer.title, ["This room is closed."], recent=0)
        if scene.outcome:
            return Screen(TITLE, [ending(scene), *_both_rooms(scene)], recent=0)
        blocks = [*_both_rooms(scene), _waiting_for(scene)]
        return Screen(_round_title(TITLE, view), blocks, board_controls(scene), recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        question, controls = panel_controls(scene)
        if not view.here:
            blocks = [*_identity(scene), *_both_rooms(scene), _waiting_for(scene)]
            return Screen(TITLE, blocks, controls, recent=0)
        verb = "Stand in" if view.in_person else "You are in"
        elsewhere = [seat for seat in view.rosters[1 - view.here.number] if seat in view.known]
        blocks = [
            *_identity(scene),
            f"📍 {verb} the **{ROOM_NAMES[view.here.number]}**.\n{_roster(view.here, scene)}",
            _listing("🔒 Cards you know in the other room:", elsewhere, scene) if elsewhere else "",
            question or _orders(view.here, scene),
        ]
        return Screen(_round_title(TITLE, view), blocks, controls, recent=3)


def _round_title(name: str, view: p.View) -> str:
    return f"{name} · Round {view.round}/{view.rounds}"


def _room_title(room: p.RoomView, view: p.View) -> str:
    return _round_title(f"🚪 {ROOM_NAMES[room.number]}", view)


def _identity(scene: Scene[p.View]) -> list[Block]:
    card = scene.view.known[scene.seat].card
    assert card is not None
    team = team_of(card)
    advice = ADVICE.get(card, ADVICE[team])
    if team is not Team.GAMBLER:
        advice = f"**You are {team}.** {advice} Get a {team} leader."
    return [Cards("Your card", [FACES.get(card, playing_face(card))]), f"{BADGES[team]} {advice}"]


def _known_as(seat: Seat, scene: Scene[p.View]) -> str:
    glimpse = scene.view.known.get(seat)
    return f"{scene.name(seat)} · {describe(glimpse)}" if glimpse else scene.name(seat)


def _listing(heading: str, seats: Sequence[Seat], scene: Scene[p.View]) -> str:
    return "\n".join([heading, *(_known_as(seat, scene) for seat in seats)])


def _both_rooms(scene: Scene[p.View]) -> list[str]:
    rooms = zip(ROOM_NAMES, scene.view.rosters, strict=True)
    if scene.view.known:
        return [_listing(f"🚪 __{name}__", seats, scene) for name, seats in rooms]
    return [f"🚪 __{name}__\n{scene.names(seats)}" for name, seats in rooms]


def _roster(room: p.RoomView, scene: Scene[p.View]) -> str:
    fingers = Counter(room.pointing.values())
    lines = []
    for seat in room.seats:
        mark = "⭐" if seat == room.leader else "🚪" if seat in room.hostages else UNMARKED
        notes = [
            f"{mark} {_known_as(seat, scene)}",
            "leader" if seat == room.leader else "",
            "hostage" if seat in room.hostages else "",
            "handed over" if seat in room.retired else "",
            f"👉 {fingers[seat]}" if fingers[seat] else "",
            "your choice" if (scene.viewer, seat) in room.pointing.items() else "",
            "🤝 asked" if any(o.target == seat != scene.viewer for o in scene.view.offers) else "",
        ]
        lines.append(" · ".join(filter(None, notes)))
    return "\n".join(lines)


def _orders(room: p.RoomView, scene: Scene[p.View]) -> str:
    """What the room has to settle."""
    hostages = counted(scene.view.hostages, "hostage")
    if room.leader is None:
        return f"**No leader yet.** The first player named leads, and sends {hostages} at the bell."
    if scene.view.phase is Phase.ROUND:
        majority = len(room.seats) // 2 + 1
        handover = "" if room.heir is None else f"\n{scene.name(room.heir)} is offered the lead."
        return (
            f"At the bell, the leader sends {hostages}.\n"
            f"-# {majority} fingers on one player make a new leader.{handover}"
        )
    if len(room.hostages) < scene.view.hostages:
        return f"🔔 {scene.name(room.leader)} is naming {hostages}."
    return "The choice is made. Both groups cross together."


def _waiting_for(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.gambler is not None:
        return f"🃏 {scene.name(view.gambler)} is the Gambler. Who has won: red or black?"
    if view.phase is Phase.HOSTAGES:
        return "🔔 The bell has rung, and the leaders are naming hostages."
    return f"At the bell, each room sends {counted(view.hostages, 'hostage')}."
