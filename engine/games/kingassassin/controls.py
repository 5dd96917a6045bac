"""King and Assassin's buttons and menus. A panel has all that a room's board has."""

from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.objections import may_not_show
from engine.games.kingassassin.pieces import Part, Phase, Team
from engine.scene import Scene
from engine.screen import Buttons, Checklist, Choice, Control, Pick, Select, Tone, back
from engine.words import N_, _, ngettext, pgettext

Aimed = p.Show | p.Swap | p.Point | p.HandOver
MOST_NAME_BUTTONS = 5
ASKERS = {Part.CARD: N_("Swap cards with {name}"), Part.COLOUR: N_("Swap colours with {name}")}
SHOW_WHOM = {
    Part.CARD: N_("**Who may see your card?**"),
    Part.COLOUR: N_("**Who may see your colour?**"),
}
SWAP_WITH_WHOM = {
    Part.CARD: N_("**Swap with whom?** You see each other's cards, if they agree."),
    Part.COLOUR: N_("**Swap with whom?** You see each other's colours, if they agree."),
}


def board_controls(scene: Scene[p.View]) -> list[Control]:
    view, room = scene.view, scene.view.here
    if room is None:
        return [_bets()] if view.phase is Phase.PREDICTION else []
    if view.phase is Phase.HOSTAGES:
        return _hostages(room, scene)
    points = [Choice(scene.label(s), p.Point(s)) for s in room.seats if s not in room.retired]
    office = [_hand_over()] if room.heir is None else _handover_answers()
    pointing = "⭐ " + _("Name a leader") if room.leader is None else "👉 " + _("Point at a player")
    return [
        Buttons(_showing(view) + ([] if room.leader is None else office)),
        Select(pointing, [*points, _unpoint()] if room.pointing else points),
    ]


def panel_controls(scene: Scene[p.View]) -> tuple[str, list[Control]]:
    """The controls, with the question that they answer if it is not the room's."""
    view, room = scene.view, scene.view.here
    if scene.prompt is None:
        return "", []
    if room is None:
        return "🃏 " + _("**Your bet.** Who has won?"), [_bets()]
    if view.phase is Phase.HOSTAGES:
        return "🔔 " + _("**Who leaves?** Your choice is final."), _hostages(room, scene)
    if isinstance(scene.draft, Aimed):
        return _to_whom(scene.draft, room, scene)
    point = _("Name leader") if room.leader is None else pgettext("verb", "Point")
    showing = [
        choice
        for choice in _showing(view)
        if isinstance(choice.action, p.Show | p.Swap)
        and not may_not_show(view, scene.seat, choice.action.part)
    ]
    always = [*showing, Choice(point, p.Point(), draft=True)]
    office = [_hand_over()] if scene.moves(p.HandOver) else []
    answers = Buttons(_legal(_handover_answers(), scene))
    return "", [_offers(scene), answers, Buttons(always + office)]


def _legal(choices: list[Choice], scene: Scene[p.View]) -> list[Choice]:
    return [choice for choice in choices if scene.prompt and choice.action in scene.prompt.moves]


def _bets() -> Buttons:
    red = Choice("🔴 " + _("Red has won"), p.Predict(Team.RED))
    return Buttons([red, Choice("⚫ " + _("Black has won"), p.Predict(Team.BLACK))])


def _hand_over() -> Choice:
    return Choice(_("Hand over"), p.HandOver(), draft=True)


def _handover_answers() -> list[Choice]:
    return [
        Choice(_("Take the lead"), p.Accept(), Tone.GOOD),
        Choice(_("Call it off"), p.Decline()),
    ]


def _unpoint() -> Choice:
    return Choice(_("Stop pointing"), p.Unpoint())


def _showing(view: p.View) -> list[Choice]:
    if Part.COLOUR not in view.parts:
        return [
            Choice(_("Show"), p.Show(), Tone.MAIN, draft=True),
            Choice(
                pgettext("exchange cards with a player", "Swap"), p.Swap(), Tone.MAIN, draft=True
            ),
        ]
    return [
        Choice(_("Show card"), p.Show(), Tone.MAIN, draft=True),
        Choice(_("Swap cards"), p.Swap(), Tone.MAIN, draft=True),
        Choice(_("Show colour"), p.Show(part=Part.COLOUR), draft=True),
        Choice(_("Swap colours"), p.Swap(part=Part.COLOUR), draft=True),
    ]


def _offers(scene: Scene[p.View]) -> Control:
    answers = [
        Choice(_(ASKERS[o.part], name=scene.label(o.seat)), p.Swap(o.seat, o.part), Tone.GOOD)
        for o in scene.view.offers
        if o.target == scene.seat and not may_not_show(scene.view, scene.seat, o.part)
    ]
    if len(answers) < 2:
        return Buttons(answers)
    waiting = ngettext(
        "Accept a swap: {count} offer", "Accept a swap: {count} offers", len(answers)
    )
    return Select(f"🤝 {waiting}", answers)


def _to_whom(draft: Aimed, room: p.RoomView, scene: Scene[p.View]) -> tuple[str, list[Control]]:
    # A room's board offers every kind of showing to everyone.
    if isinstance(draft, p.Show | p.Swap) and (
        why := may_not_show(scene.view, scene.seat, draft.part)
    ):
        return why, [Buttons([back()])]
    moves: list[Aimed]
    match draft:
        case p.Show(part=part):
            question, nobody = _(SHOW_WHOM[part]), _("Everyone here has seen that.")
            moves = [move for move in scene.moves(p.Show) if move.part is part]
            extras = [Choice(_("The whole room"), p.ShowRoom(part), Tone.DANGER)]
        case p.Swap(part=part):
            question, nobody = _(SWAP_WITH_WHOM[part]), _("There is nobody left here to ask.")
            moves = [move for move in scene.moves(p.Swap) if move.part is part]
            extras = [Choice(_("Take back my offers"), p.Withdraw())]
        case p.Point():
            question = _("**Who should lead?**") + f" {how_to_lead(room)}"
            nobody = _("Nobody else can lead this round.")
            moves, extras = [*scene.moves(p.Point)], [_unpoint()]
        case p.HandOver():
            question = _("**Who should lead?** If they accept, you cannot lead again this round.")
            nobody = _("Only the leader can hand over, and only to someone who can lead.")
            moves, extras = [*scene.moves(p.HandOver)], []
    players = [Choice(scene.label(m.target), m, Tone.MAIN) for m in moves if m.target is not None]
    few = len(players) <= MOST_NAME_BUTTONS
    names = Buttons(players) if few else Select(_("Choose a player"), players)
    return question if players else nobody, [names, Buttons([*_legal(extras, scene), back()])]


def how_to_lead(room: p.RoomView) -> str:
    if room.leader is None:
        return _("The first player named by another leads.")
    majority = len(room.seats) // 2 + 1
    return ngettext("{count} 👉 makes a new leader.", "{count} 👉 make a new leader.", majority)


def _hostages(room: p.RoomView, scene: Scene[p.View]) -> list[Control]:
    missing = scene.view.hostages - len(room.hostages)
    if not missing:
        return []
    staying = (room.leader, *room.hostages)
    picks = [Pick(scene.label(seat), seat) for seat in room.seats if seat not in staying]
    ask = ngettext("Leader: name {count} hostage", "Leader: name {count} hostages", missing)
    return [Checklist(ask, p.Send(), "hostages", picks, least=1, most=missing)]
