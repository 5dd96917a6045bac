"""Open Table's buttons and menus: the everyday moves up front, and the rest a page away."""

from collections.abc import Sequence

from engine.games.opentable import pieces as p
from engine.games.opentable.decks import face_of
from engine.games.opentable.legality import MENU_LENGTH, largest_deal, others
from engine.games.opentable.pieces import Place
from engine.highwire.dice import MOST_DICE, MOST_SIDES
from engine.moves import Move
from engine.scene import Scene
from engine.screen import BACK, Buttons, Checklist, Choice, Control, Field, Form, Pick, Select, Tone
from engine.text import counted

USUAL_DEALS = range(1, 14)

# A page is opened by a draft: one of the moves on it, with nothing chosen yet.
HAND_PAGE, TABLE_PAGE, DICE_PAGE, HOST_PAGE = p.Give(), p.Sweep(), p.Score(), p.Deal()


def shared(view: p.View) -> list[Choice]:
    """The moves that depend on no secret, which the board offers too."""
    choices = (
        [Choice("Draw", p.Draw(), Tone.MAIN), Choice("Turn up", p.TurnUp())] if view.deck else []
    )
    if view.table:
        choices.append(Choice("Take the trick", p.Sweep(Place.PILE, view.table_edition), Tone.GOOD))
    return choices


def front(scene: Scene[p.View]) -> list[Control]:
    view, hosting = scene.view, scene.seat == scene.view.host
    pages = [_page("My cards", HAND_PAGE)] if view.hand else []
    pages += _page("Table", TABLE_PAGE), _page("Dice & score", DICE_PAGE)
    if hosting:
        pages.append(_page("Host", HOST_PAGE))
    if hosting and view.deck == view.deck_size:
        first = Select("Deal to each hand…", _deals(view))
    else:
        plays = [Choice(face_of(card).label, p.Play((card,))) for card in view.hand]
        first = Select("Play a card face up…", plays)
    return [first, Buttons(shared(view)), Buttons(pages)]


def hand_page(scene: Scene[p.View]) -> list[Control]:
    view, rest = scene.view, others(scene.view, scene.seat)
    uses = [
        _page("Play face up", p.Play()),
        _page("Play face down", p.Play(face_up=False)),
        _page("Discard", p.Discard()),
    ]
    passes = [Choice(scene.label(seat), p.Give(to=seat), draft=True) for seat in rest]
    shows = [Choice(scene.label(seat), p.Show(to=seat), draft=True) for seat in rest]
    return [
        Buttons(uses),
        Select("Pass cards to…", passes),
        Select("Show cards to…", [Choice("Everyone", p.Show(), draft=True), *shows]),
        Buttons([Choice("Show my whole hand", p.ShowHand(view.hand_edition), Tone.DANGER), BACK]),
    ]


def card_picker(view: p.View, draft: Move) -> list[Control]:
    picks = [Pick(face_of(card).label, card) for card in view.hand]
    back = Choice("Back", HAND_PAGE, draft=True)
    return [*_checklists("Choose cards", draft, "cards", picks), Buttons([back])]


def table_page(scene: Scene[p.View]) -> list[Control]:
    view = scene.view
    own, known = [], []
    for laid in view.table:
        if laid.card is not None:
            pick = Pick(face_of(laid.card).label + ("" if laid.face_up else " (down)"), laid.spot)
            known.append(pick)
            if laid.owner == scene.seat:
                own.append(pick)
    places = {Place.PILE: "my pile", Place.HAND: "my hand", Place.DISCARDS: "discards"}
    sweeps = [
        Choice(f"All to {name}", p.Sweep(to, view.table_edition)) for to, name in places.items()
    ]
    count = [Field("count", "How many cards?", hint=f"1 to {view.deck}", max_length=2)]
    several = [Form("Draw several", p.Draw(), count), Form("Turn up several", p.TurnUp(), count)]
    rest = [
        *(Choice("Pick up my pile", move) for move in scene.moves(p.PickUpPile)),
        *(Choice("Shuffle discards back", move) for move in scene.moves(p.Reshuffle)),
    ]
    return [
        *_checklists("Turn over", p.Flip(), "spots", own),
        *_checklists("Pick up", p.PickUp(), "spots", known),
        Buttons(sweeps if view.table else []),
        Buttons(several if view.deck else []),
        Buttons([*rest, BACK]),
    ]


def dice_page() -> list[Control]:
    dice = [
        Field("dice", "How many dice?", hint=f"1 to {MOST_DICE}", max_length=3),
        Field("sides", "How many sides has each?", hint=f"2 to {MOST_SIDES}", max_length=3),
    ]
    points = [Field("points", "Points to add", hint="10, or -10 to take away", max_length=10)]
    rolls = [Choice(f"🎲 {count}", p.Roll(count)) for count in (1, 2, 5)]
    steps = [Choice(f"Score {points:+}", p.Score(points)) for points in (1, -1)]
    return [
        Buttons([*rolls, Form("Other dice", p.Roll(), dice)]),
        Buttons([*steps, Form("Other score", p.Score(), points)]),
        Buttons([BACK]),
    ]


def host_page(view: p.View) -> list[Control]:
    def asked(label: str, gather: bool) -> Form:
        hint = f"1 to {largest_deal(view, gather)}"
        count = Field("count", "How many cards to each hand?", hint=hint, max_length=2)
        return Form(label, p.Deal(gather=gather), [count])

    fresh: list[Choice | Form] = [asked("New hand of…", gather=True)]
    if view.last_deal:
        again = p.Deal(view.last_deal, gather=True)
        fresh.insert(0, Choice(f"New hand of {view.last_deal}", again, Tone.MAIN))
    more = Choice("Deal 1 more", p.Deal(1)), asked("Deal more…", gather=False)
    close = Choice("Close the table…", p.Close(), Tone.DANGER, draft=True)
    return [
        Buttons(fresh),
        Buttons(more if view.deck else ()),
        Buttons([Choice("Gather the cards", p.Gather()), close, BACK]),
    ]


def _page(label: str, draft: Move) -> Choice:
    return Choice(f"{label}…", draft, draft=True)


def _deals(view: p.View) -> list[Choice]:
    most = largest_deal(view, gather=False)
    usual = [Choice(counted(count, "card"), p.Deal(count)) for count in USUAL_DEALS if count < most]
    return [*usual, Choice(f"The whole deck ({most})", p.Deal(most))]


def _checklists(verb: str, move: Move, field: str, picks: Sequence[Pick]) -> list[Checklist]:
    parts = [picks[at : at + MENU_LENGTH] for at in range(0, len(picks), MENU_LENGTH)]

    def placeholder(part: Sequence[Pick]) -> str:
        return f"{verb}: {part[0].label} to {part[-1].label}" if len(parts) > 1 else f"{verb}…"

    return [Checklist(placeholder(part), move, field, part, 1, len(part)) for part in parts]
