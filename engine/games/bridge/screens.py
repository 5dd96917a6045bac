"""Bridge's board and panel."""

from typing import Any

from engine.events import TimedOut
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import Strain
from engine.games.bridge.bidding.hands import Hand
from engine.games.bridge.narration import BridgeNarrator
from engine.games.bridge.words import (
    STRAIN_NAMES,
    auction_table,
    call_name,
    compass,
    contract_name,
    short_side,
    strain_mark,
)
from engine.mechanics.tricks import PLAYERS, partner_of, side_of
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Choice, Columns, Screen, Tone, back
from engine.trick_screens import (
    CARD_ICONS,
    by_suit,
    card_buttons,
    card_name,
    hand_picture,
    last_trick,
    marked,
)
from engine.words import N_, _, ngettext, pgettext

VULNERABLE = "🔴"
MOST_BUTTONS_WITH_A_PICTURE = 6
CARDS_IN_A_ROW = 3
"""As many buttons with an icon as fit across a phone."""


class BridgeScreens(BridgeNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("You and the player opposite are partners. First you bid, and then you play 13 tricks."),
        N_("A bid of 2♥ promises six tricks plus two, with hearts as trumps. NT is no trumps."),
        N_("Count 4 for an ace, 3 a king, 2 a queen and 1 a jack. Open with 12 or more."),
        N_("The side that bids highest plays the contract, with one hand face up as dummy."),
        N_("Follow suit if you can. The highest trump wins, or else the highest of the suit led."),
    )
    crib_label = N_("Bidding and scoring")
    icons = CARD_ICONS

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🌉 " + _("Bridge · The end"), [_score_sheet(scene)])
        if view.play is None:
            blocks: list[Block] = [_sides(scene), auction_table(view.auction), _waiting(scene)]
            return Screen(_title(view), blocks)
        dummy = view.hands[view.dummy] if view.dummy is not None else None
        picture = hand_picture(_("Dummy"), dummy, view.play.trumps) if dummy else ""
        caption = "\n-# " + _("Dummy's hand") if dummy else ""
        blocks = [
            _contract(view) + caption,
            picture,
            _trick(scene, pictured=view.dummy),
            _waiting(scene),
        ]
        answers = _answers() if view.claim is not None else []
        return Screen(_title(view), blocks, [Buttons(answers)], _news(scene))

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        cards = view.hands[scene.seat] or ()
        if view.play is None:
            question, controls = _bidding(scene)
            hand = hand_picture(_("Your hand"), cards)
            blocks: list[Block] = [hand, _sides(scene), auction_table(view.auction), question]
            return Screen(_title(view), blocks, controls, recent=_calls_to_tell(scene))
        question, controls = _playing(scene)
        hand = hand_picture(_("Your hand"), cards, view.play.trumps)
        # A long row of cards to press takes the picture's room. At a lead, it is the whole hand.
        is_crowded = len(scene.moves(p.Play)) > MOST_BUTTONS_WITH_A_PICTURE
        shown = view.turn if is_crowded and not view.play.current.cards else scene.seat
        table = f"{_contract(view)}\n{_trick(scene, pictured=shown)}"
        picture = hand if cards and not (is_crowded and shown == view.turn) else ""
        return Screen(_title(view), [picture, table, question], controls, _news(scene))

    def crib(self, options: p.Options) -> str:
        return "\n".join(
            [
                _(
                    "**Points:** ace 4, king 3, queen 2, jack 1. "
                    "A side needs about 25 for game, and 33 for a slam."
                ),
                _("**Open** with 12: a five-card major, or else your longer minor."),
                _(
                    "**1NT** is 15–17 and balanced, **2NT** 20–21, and **2♣** 22 or more. "
                    "Other twos are weak."
                ),
                _(
                    "**Answer** with 6. Raise a major with three cards: "
                    "to two with 6–9, to three with 10–12."
                ),
                _("**Over 1NT,** 2♣ asks for a major, 2♦ shows hearts and 2♥ shows spades."),
                _("**A low double** asks partner to bid. **4NT** asks for aces."),
                _("**Tricks:** ♣ and ♦ score 20, ♥ and ♠ 30, and NT 40 and then 30."),
                _("**Game** is 100 points bid and made: 3NT, 4♥, 4♠, 5♣ or 5♦."),
                f"{VULNERABLE} " + _("**Vulnerable:** bonuses and penalties are larger."),
                "-# " + _("**History** explains every bid so far."),
            ]
        )

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        if field == "strain":
            return f"{strain_mark(Strain(value))} {_(STRAIN_NAMES[value])}"
        return card_name(value) if field == "card" else str(value)


def _title(view: p.View) -> str:
    if view.options.scoring == "rubber":
        return "🌉 " + _("Bridge · Deal {number}", number=view.number)
    deals = view.options.deals
    return "🌉 " + _("Bridge · Deal {number} of {deals}", number=view.number, deals=deals)


def _news(scene: Scene[p.View]) -> int:
    """The table shows the play, so only a claim, a hand-over or a timeout is told."""
    return int(
        any(isinstance(e, p.ClaimRefused | p.HandedOver | TimedOut) for e in scene.events[-1:])
    )


def _calls_to_tell(scene: Scene[p.View]) -> int:
    """Back to partner's call, if a computer made it."""
    return 2 if partner_of(scene.seat) in scene.computers and scene.view.auction.calls[1:] else 1


# The table


def _sides(scene: Scene[p.View]) -> str:
    """A hand has room for the score only when a part score bears on the bidding."""
    view = scene.view

    def line(side: int) -> str:
        names = (f"{compass(seat)} {scene.name(seat)}" for seat in (side, partner_of(side)))
        is_vulnerable = view.vulnerable[side]
        if scene.viewer is not None and not any(view.sheet.part_scores):
            return " · ".join(names) + f" {VULNERABLE}" * is_vulnerable
        facts = [_standing(view, side)] + [f"{VULNERABLE} " + _("vulnerable")] * is_vulnerable
        return " · ".join(names) + "\n-# " + " · ".join(facts)

    return f"{line(0)}\n{line(1)}"


def _standing(view: p.View, side: int) -> str:
    points = ngettext("{count} point", "{count} points", view.sheet.totals[side])
    part_score = view.sheet.part_scores[side]
    return f"{points} · " + _("{points} towards game", points=part_score) if part_score else points


def _contract(view: p.View) -> str:
    assert view.contract and view.play
    contract, side = view.contract, side_of(view.contract.declarer)
    won = view.play.won_by(side, partner_of(side))
    line = _(
        "**{contract}** by {seat} · won {won} of {target}, lost {lost}",
        contract=contract_name(contract),
        seat=compass(contract.declarer),
        won=won,
        target=contract.target,
        lost=len(view.play.finished) - won,
    )
    return f"{line} {VULNERABLE}" if view.vulnerable[side] else line


def _trick(scene: Scene[p.View], pictured: Seat | None) -> str:
    """The players from the leader round, each with their card, and any hand that is face up."""
    view, play = scene.view, scene.view.play
    assert play
    lines = []
    for place in range(PLAYERS):
        seat = (play.current.leader + place) % PLAYERS
        card, hand = play.current.card_of(seat), view.hands[seat]
        role = _("dummy") if seat == view.dummy else ""
        facts = compass(seat), role, "" if card is None else marked(card)
        lines.append(player_line(scene, seat, *facts, turn=view.turn))
        lines += [f"╰ {by_suit(hand)}"] if hand and seat != pictured else []
    return "\n".join(filter(None, [*lines, last_trick(play, scene)]))


def _score_sheet(scene: Scene[p.View]) -> Columns:
    rows = [["", "", short_side(0), short_side(1)]]
    scored = [event for event in scene.events if isinstance(event, p.Scored)]
    for event in scored:
        if contract := event.board.auction.contract():
            over = event.board.tricks - contract.target
            name = call_name(event.board.auction.highest) + "X" * contract.doubled
            gains = (event.after.totals[side] - event.before.totals[side] for side in (0, 1))
            result = f"{name} {over:+}" if over else f"{name} ="
            rows.append([compass(contract.declarer), result, *(str(gain or "") for gain in gains)])
    return Columns([*rows, ["", _("Total"), *map(str, scene.view.sheet.totals)]])


# What is being decided


def _waiting(scene: Scene[p.View]) -> str:
    view, names = scene.view, scene.names(scene.view.awaited)
    if view.play is None:
        return _("Waiting for {name} to call.", name=names)
    if view.claim is not None:
        return _claim(scene) + "\n-# " + _("Waiting for {names}.", names=names)
    if view.turn == view.dummy:
        return _("Waiting for {name} to play from dummy.", name=names)
    if not view.play.current.cards:
        return _("Waiting for {name} to lead.", name=names)
    return _("Waiting for {name} to play.", name=names)


def _claim(scene: Scene[p.View]) -> str:
    view = scene.view
    assert view.play and view.in_charge is not None and view.claim is not None
    return ngettext(
        "{name} claims {count} trick of the last {left}.",
        "{name} claims {count} tricks of the last {left}.",
        view.claim,
        name=scene.name(view.in_charge),
        left=view.play.left,
    )


def _bidding(scene: Scene[p.View]) -> tuple[str, list[Buttons]]:
    """A bid is two presses: its level, and then its strain."""
    if not scene.prompt:
        return _waiting(scene), []
    bids, draft = scene.moves(p.Bid), scene.draft
    if isinstance(draft, p.Bid) and (strains := [b for b in bids if b.level == draft.level]):
        choices = [Choice(call_name(p.CALLS[bid]), bid, Tone.MAIN) for bid in strains]
        return _("**Which bid?**"), [Buttons([*choices, back()])]
    levels = dict.fromkeys(bid.level for bid in bids)
    choices = [_call_button(move) for move in scene.prompt.moves if not isinstance(move, p.Bid)]
    choices += [Choice(str(level), p.Bid(level), Tone.MAIN, draft=True) for level in levels]
    points = Hand(scene.view.hands[scene.seat] or ()).points
    question = ngettext(
        "**Your call.** You hold {count} point.", "**Your call.** You hold {count} points.", points
    )
    return question, [Buttons(choices)]


def _call_button(move: Move) -> Choice:
    if isinstance(move, p.Pass):
        return Choice(pgettext("a call at bridge", "Pass"), move, Tone.GOOD)
    return Choice(_("Double") if isinstance(move, p.Double) else _("Redouble"), move, Tone.DANGER)


def _answers() -> list[Choice]:
    return [
        Choice(_("Accept"), p.Accept(), Tone.GOOD),
        Choice(pgettext("refuse a claim of tricks", "Play on"), p.PlayOn()),
    ]


def _playing(scene: Scene[p.View]) -> tuple[str, list[Buttons]]:
    view, play = scene.view, scene.view.play
    assert play
    if not scene.prompt:
        return _waiting(scene), []
    if view.claim is not None:
        return _claim(scene), [Buttons(_answers())]
    claims = scene.moves(p.Claim)
    if claims and isinstance(scene.draft, p.Claim):
        every = Choice(_("All the rest"), claims[-1], Tone.MAIN)
        fewer = [Choice(str(claim.tricks), claim) for claim in reversed(claims[:-1])]
        question = _("**How many more tricks will you take?** A claim shows your cards.")
        return question, [Buttons([every, *fewer, back()])]
    cards = card_buttons((move.card for move in scene.moves(p.Play)), p.Play, play.trumps)
    claim = [Choice(pgettext("the remaining tricks", "Claim"), p.Claim(), draft=True)] * bool(
        claims
    )
    leads = not play.current.cards
    if view.turn == scene.seat:
        question = _("**Your lead.**") if leads else _("**Your turn.** Play a card.")
    elif view.turn == view.dummy:
        question = _("**Lead from dummy.**") if leads else _("**Play from dummy.**")
    else:
        question = (
            _("**Lead from partner's hand.**") if leads else _("**Play from partner's hand.**")
        )
    choices = [*cards.choices, *claim]
    rows = range(0, len(choices), CARDS_IN_A_ROW)
    return question, [Buttons(choices[row : row + CARDS_IN_A_ROW]) for row in rows]
