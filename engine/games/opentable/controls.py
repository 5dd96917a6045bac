"""Open Table's buttons and menus: the everyday moves up front, and the rest a page away."""

from collections.abc import Sequence

from engine.games.opentable import pieces as p
from engine.games.opentable.decks import face_of
from engine.games.opentable.legality import MENU_LENGTH, largest_deal, may_have_the_turn, others
from engine.games.opentable.pieces import Place
from engine.icons import COIN
from engine.mechanics.dice import MOST_DICE, MOST_SIDES
from engine.moves import Move
from engine.scene import Scene
from engine.screen import Buttons, Checklist, Choice, Control, Field, Form, Pick, Select, Tone, back
from engine.words import N_, _, ngettext, pgettext

USUAL_DEALS = range(1, 14)
SWEEPS = {
    Place.PILE: N_("All to my pile"),
    Place.HAND: N_("All to my hand"),
    Place.DISCARDS: N_("All to discards"),
}

# A page is opened by a draft: one of the moves on it, with nothing chosen yet.
HAND_PAGE, TABLE_PAGE, DICE_PAGE, HOST_PAGE = p.Give(), p.Sweep(), p.Score(), p.Deal()


def shared(view: p.View) -> list[Choice]:
    """The moves that depend on no secret, which the board offers too."""
    draw = Choice(pgettext("take a card", "Draw"), p.Draw(), Tone.MAIN)
    choices = [draw, Choice(_("Turn up"), p.TurnUp())] if view.deck else []
    if view.table:
        choices.append(Choice(_("Take trick"), p.Sweep(Place.PILE, view.table_edition), Tone.GOOD))
    return choices


def front(scene: Scene[p.View]) -> list[Control]:
    view, hosting = scene.view, scene.seat == scene.view.host
    pages = [
        (view.hand, HAND_PAGE, _("Cards…"), _("Play face down, discard, pass or show")),
        (True, TABLE_PAGE, _("Table…"), _("Turn over, pick up, your pile, the turn marker")),
        (True, DICE_PAGE, _("Points & dice…"), _("Score, bet, take the pot or roll")),
        (hosting, HOST_PAGE, _("Host…"), _("Deal, gather the cards or close the table")),
    ]
    more = [Choice(label, page, draft=True, note=note) for due, page, label, note in pages if due]
    if hosting and view.deck == view.deck_size:
        first = Select(_("Deal to each hand…"), _deals(view))
    else:
        plays = [Choice(face_of(card).label, p.Play((card,))) for card in view.hand]
        first = Select(_("Play a card face up…"), plays)
    buttons = Buttons([*shared(view), *_end_turn(scene), *_undo(scene)])
    return [first, buttons, Select(_("More moves…"), more)]


def hand_page(scene: Scene[p.View]) -> list[Control]:
    view, rest = scene.view, others(scene.view, scene.seat)
    uses = [
        _page(_("Play face up…"), p.Play()),
        _page(_("Play face down…"), p.Play(face_up=False)),
        _page(_("Discard…"), p.Discard()),
    ]
    passes = [_page(scene.label(seat), p.Give(to=seat)) for seat in rest]
    shows = [_page(scene.label(seat), p.Show(to=seat)) for seat in rest]
    show_all = Choice(_("Show my whole hand"), p.ShowHand(view.hand_edition), Tone.DANGER)
    return [
        Buttons(uses),
        Select(_("Pass cards to…"), passes),
        Select(_("Show cards to…"), [_page(_("Everyone"), p.Show()), *shows]),
        Buttons([show_all, back()]),
    ]


def card_picker(view: p.View, draft: Move) -> list[Control]:
    picks = [Pick(face_of(card).label, card) for card in view.hand]
    menus = _checklists(_("Choose cards…"), draft, "cards", picks)
    return [*menus, Buttons([_page(_("Back"), HAND_PAGE)])]


def table_page(scene: Scene[p.View]) -> list[Control]:
    view = scene.view
    own, known = [], []
    for laid in view.table:
        if laid.card is not None:
            name = face_of(laid.card).label
            pick = Pick(name if laid.face_up else _("{card} (down)", card=name), laid.spot)
            known.append(pick)
            if laid.owner == scene.seat:
                own.append(pick)
    sweeps = [Choice(_(label), p.Sweep(to, view.table_edition)) for to, label in SWEEPS.items()]
    count = [Field("count", _("How many cards?"), hint=_between(1, view.deck), max_length=2)]
    several = [
        Form(_("Draw several"), p.Draw(), count),
        Form(_("Turn up several"), p.TurnUp(), count),
    ]
    rest = [
        *(Choice(_("Look at my pile"), move) for move in scene.moves(p.LookAtPile)),
        *(Choice(_("Pick up my pile"), move) for move in scene.moves(p.PickUpPile)),
        *(Choice(_("Shuffle discards back"), move) for move in scene.moves(p.Reshuffle)),
    ]
    turns = [Choice(scene.label(seat), p.PassTurn(seat)) for seat in may_have_the_turn(view)]
    return [
        *_checklists(_("Turn over…"), p.Flip(), "spots", own),
        *_checklists(_("Pick up…"), p.PickUp(), "spots", known),
        Select(_("Give the turn to…"), turns),
        Buttons([*(sweeps if view.table else []), *(several if view.deck else [])]),
        Buttons([*rest, back()]),
    ]


def dice_page(view: p.View) -> list[Control]:
    dice = [
        Field("dice", _("How many dice?"), hint=_between(1, MOST_DICE), max_length=3),
        Field("sides", _("How many sides has each?"), hint=_between(2, MOST_SIDES), max_length=3),
    ]
    points = [Field("points", _("Points to add"), hint=_("10, or -10 to take away"), max_length=10)]
    amount = [Field("points", _("How many points?"), max_length=10)]
    rolls = [Choice(f"🎲 {count}", p.Roll(count)) for count in (1, 2, 5)]
    steps = [Choice(_("Score {points}", points=f"{n:+}"), p.Score(n)) for n in (1, -1)]
    bets = [Choice(_("Bet {points}", points=n), p.Bet(n), icon=COIN) for n in (1, 5)]
    takes: list[Choice | Form] = []
    if view.pot:
        takes.append(Choice(_("Take the pot"), p.TakePot(view.pot), Tone.GOOD))
        takes.append(Form(_("Take some…"), p.TakePot(0), amount))
    return [
        Buttons([*steps, Form(_("Score…"), p.Score(), points)]),
        Buttons([*bets, Form(_("Bet…"), p.Bet(), amount)]),
        Buttons([*rolls, Form(_("Roll…"), p.Roll(), dice)]),
        Buttons([*takes, back()]),
    ]


def host_page(view: p.View) -> list[Control]:
    def asked(label: str, gather: bool) -> Form:
        hint = _between(1, largest_deal(view, gather))
        count = Field("count", _("How many cards to each hand?"), hint=hint, max_length=2)
        return Form(label, p.Deal(gather=gather), [count])

    fresh: list[Choice | Form] = [asked(_("New hand of…"), gather=True)]
    if count := min(view.last_deal, largest_deal(view, gather=True)):
        again = p.Deal(count, gather=True)
        fresh.insert(0, Choice(_("New hand of {number}", number=count), again, Tone.MAIN))
    more = Choice(_("Deal 1 more"), p.Deal(1)), asked(_("Deal more…"), gather=False)
    close = Choice(_("Close the table…"), p.Close(), Tone.DANGER, draft=True)
    return [
        Buttons(fresh),
        Buttons(more if view.deck else ()),
        Buttons([Choice(_("Gather the cards"), p.Gather()), close, back()]),
    ]


def _end_turn(scene: Scene[p.View]) -> list[Choice]:
    following = scene.view.after(scene.seat)
    mine = scene.view.turn == scene.seat != following
    return [Choice(_("End turn"), p.PassTurn(following), Tone.GOOD)] if mine else []


def _undo(scene: Scene[p.View]) -> list[Choice]:
    return [Choice(_("Undo"), move) for move in scene.moves(p.Undo)]


def _page(label: str, draft: Move) -> Choice:
    return Choice(label, draft, draft=True)


def _between(least: int, most: int) -> str:
    return _("{least} to {most}", least=least, most=most)


def _deals(view: p.View) -> list[Choice]:
    most = largest_deal(view, gather=False)
    usual = [
        Choice(ngettext("{count} card", "{count} cards", count), p.Deal(count))
        for count in USUAL_DEALS
        if count < most
    ]
    return [*usual, Choice(_("The whole deck ({number})", number=most), p.Deal(most))]


def _checklists(question: str, move: Move, field: str, picks: Sequence[Pick]) -> list[Checklist]:
    parts = [picks[at : at + MENU_LENGTH] for at in range(0, len(picks), MENU_LENGTH)]

    def placeholder(part: Sequence[Pick]) -> str:
        return f"{question} {part[0].label} – {part[-1].label}" if len(parts) > 1 else question

    return [Checklist(placeholder(part), move, field, part, 1, len(part)) for part in parts]
