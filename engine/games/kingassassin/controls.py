"""King and Assassin's buttons and menus. A panel has all that a room's board has."""

from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.narration import noun
from engine.games.kingassassin.pieces import Part, Phase, Team
from engine.scene import Scene
from engine.screen import BACK, Buttons, Checklist, Choice, Control, Pick, Select, Tone
from engine.text import counted

BETS = Buttons(
    [
        Choice("🔴 Red has won", p.Predict(Team.RED)),
        Choice("⚫ Black has won", p.Predict(Team.BLACK)),
    ]
)
HAND_OVER = Choice("Hand over the lead", p.HandOver(), draft=True)
ACCEPT = Choice("Take the lead", p.Accept(), Tone.GOOD)
DECLINE = Choice("Call off the handover", p.Decline())
WITHDRAW = Choice("Take back my offers", p.Withdraw())
UNPOINT = Choice("Stop pointing", p.Unpoint())


def board_controls(scene: Scene[p.View]) -> list[Control]:
    view, room = scene.view, scene.view.here
    if room is None:
        return [BETS] if view.phase is Phase.PREDICTION else []
    if view.phase is Phase.HOSTAGES:
        return _hostages(room, scene)
    points = [Choice(scene.label(s), p.Point(s)) for s in room.seats if s not in room.retired]
    office = [HAND_OVER] if room.heir is None else [ACCEPT, DECLINE]
    return [
        _showing(view),
        _pointing(room, [*points, UNPOINT] if room.pointing else points),
        Buttons([] if room.leader is None else office),
    ]


def panel_controls(scene: Scene[p.View]) -> tuple[str, list[Control]]:
    """The controls, with the question that they answer if it is not the room's."""
    view, room = scene.view, scene.view.here
    if scene.prompt is None:
        return "", []
    if room is None:
        return "", [BETS]
    if view.phase is Phase.HOSTAGES:
        return "🔔 **Name your hostages.** The choice is final.", _hostages(room, scene)
    if isinstance(scene.draft, p.Show | p.Swap | p.HandOver):
        return _to_whom(scene.draft, scene)
    points = [Choice(scene.label(point.target), point) for point in scene.moves(p.Point)]
    office = [HAND_OVER] if scene.seat == room.leader else []
    return "", [
        _offers(scene),
        _showing(view),
        _pointing(room, points + _legal([UNPOINT], scene)),
        Buttons(office + _legal([ACCEPT, DECLINE], scene)),
    ]


def _legal(choices: list[Choice], scene: Scene[p.View]) -> list[Choice]:
    return [choice for choice in choices if scene.prompt and choice.action in scene.prompt.moves]


def _showing(view: p.View) -> Buttons:
    choices = []
    for part in view.parts:
        tone = Tone.MAIN if part is Part.CARD else Tone.PLAIN
        choices.append(Choice(f"Show my {noun(part)}", p.Show(part=part), tone, draft=True))
        choices.append(Choice(f"Swap {noun(part)}s", p.Swap(part=part), tone, draft=True))
    return Buttons(choices)


def _pointing(room: p.RoomView, choices: list[Choice]) -> Select:
    return Select("⭐ Name a leader" if room.leader is None else "👉 Point at a player", choices)


def _offers(scene: Scene[p.View]) -> Select:
    answers = [
        Choice(scene.label(o.seat), p.Swap(o.seat, o.part), note=f"See each other's {noun(o.part)}")
        for o in scene.view.offers
        if o.target == scene.seat
    ]
    return Select(f"🤝 Accept a swap ({len(answers)} waiting)", answers)


def _to_whom(
    draft: p.Show | p.Swap | p.HandOver, scene: Scene[p.View]
) -> tuple[str, list[Control]]:
    moves: list[p.Show | p.Swap | p.HandOver]
    if isinstance(draft, p.HandOver):
        question = "**Who should lead?** If they accept, you cannot lead again this round."
        nobody = "Only the leader can hand over, and only to someone who can lead."
        moves, extras = [*scene.moves(p.HandOver)], []
    elif isinstance(draft, p.Show):
        question = f"**Show your {noun(draft.part)} to whom?** They need not show theirs."
        nobody = f"Everyone here has seen your {noun(draft.part)}."
        moves = [move for move in scene.moves(p.Show) if move.part is draft.part]
        extras = [Choice("The whole room", p.ShowRoom(draft.part), Tone.DANGER)]
    else:
        question = f"**I show if you show.** You both see a {noun(draft.part)}, or neither does."
        nobody = "There is nobody left here to ask."
        moves = [move for move in scene.moves(p.Swap) if move.part is draft.part]
        extras = [WITHDRAW]
    asking = {p.Swap(offer.seat, offer.part) for offer in scene.view.offers}
    players = [
        Choice(scene.label(move.target), move, note="Has asked you" if move in asking else "")
        for move in moves
        if move.target is not None
    ]
    buttons = Buttons([*_legal(extras, scene), BACK])
    return question if players else nobody, [Select("Choose a player", players), buttons]


def _hostages(room: p.RoomView, scene: Scene[p.View]) -> list[Control]:
    missing = scene.view.hostages - len(room.hostages)
    if not missing:
        return []
    staying = (room.leader, *room.hostages)
    picks = [Pick(scene.label(seat), seat) for seat in room.seats if seat not in staying]
    placeholder = f"Leader: name {counted(missing, 'hostage')}"
    return [Checklist(placeholder, p.Send(), "hostages", picks, least=1, most=missing)]
