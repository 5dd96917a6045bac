"""The board and panel of Spades."""

from typing import Any

from engine.events import TimedOut
from engine.games.spades import pieces as p
from engine.games.spades.narration import TEAM_MARKS, SpadesNarrator, number
from engine.games.spades.pieces import NIL
from engine.mechanics.tricks import PLAYERS, partner_of
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Buttons, Choice, Screen, Tone, back
from engine.trick_screens import (
    CARD_ICONS,
    card_buttons,
    card_name,
    hand_picture,
    last_trick,
    marked,
)
from engine.words import N_, _, ngettext

BAGS = "🎒"
HIGH_BID = 8
"""Bids from here up are rare, so they are a press further away."""


class SpadesScreens(SpadesNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Bid how many of the 13 tricks you will take. Partners add their bids together."),
        N_("Follow suit if you can. The highest spade wins, or else the highest of the suit led."),
        N_("Make your bid and score 10 for each trick in it. Fall short, and lose as much."),
        N_("Each extra trick is a bag 🎒, worth 1. But ten bags cost you 100."),
        N_("Nil is a bid to take no tricks at all. It wins 100, or loses 100."),
    )
    crib_label = N_("Scoring")
    icons = CARD_ICONS

    def board(self, scene: Scene[p.View]) -> Screen:
        if scene.outcome:
            return Screen("♠️ " + _("Spades · The end"), [])
        blocks = [_teams(scene.view), _players(scene), _waiting(scene)]
        return Screen(_title(scene.view), blocks, recent=_news(scene))

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        hand = hand_picture(_("Your hand"), view.hand) if view.hand else _face_down()
        table = "\n".join(filter(None, [_teams(view), _players(scene)]))
        question, buttons = _decision(scene)
        # With no buttons there is room for the last hand's score, which a DM is not sent.
        recent = 1 if view.is_bidding and not scene.prompt else _news(scene)
        return Screen(_title(view), [hand, table, question], [buttons], recent)

    def crib(self, options: p.Options) -> str:
        lines = [
            _("**Bid made:** 10 for each trick bid, and 1 for each extra trick."),
            _("**Bid missed:** lose 10 for each trick bid."),
            _("**Nil:** 100, won or lost. Its tricks do not help a partner."),
        ]
        if options.blind_nil:
            lines.append(_("**Blind nil:** 200, won or lost. You must be 100 behind."))
        if options.bags:
            lines.append(f"{BAGS} " + _("**Bags** are extra tricks. Every ten cost 100."))
        if options.minimum:
            lines.append(_("A side must bid at least {minimum}.", minimum=options.minimum))
        if options.breaking:
            lines.append(_("Spades cannot be led until one has been played on another suit."))
        return "\n".join(
            [
                *lines,
                _("The game ends at {points}, or at −200.", points=options.points),
                "-# " + _("To bid, count your aces and kings, and each spade after your third."),
                "-# " + _("2/4 beside a player is two tricks taken, of four bid."),
            ]
        )

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        if field == "card":
            return card_name(value)
        return _("0 (nil)") if value == NIL else str(value)


def _title(view: p.View) -> str:
    goal = view.options.points
    return "♠️ " + _("Spades · Hand {number} · to {points}", number=view.number, points=goal)


def _face_down() -> str:
    return _("Your cards are face down, since you may bid blind nil on your turn.")


def _news(scene: Scene[p.View]) -> int:
    """The table shows the bids and the cards, so little else needs telling."""
    news = p.SpadesBroken | p.NilFailed | TimedOut
    return int(any(isinstance(event, news) for event in scene.events[-2:]))


# The table


def _teams(view: p.View) -> str:
    if view.options.teams == "solo":
        return ""
    sides = zip(TEAM_MARKS, view.options.sides, strict=True)
    return "\n".join(
        " · ".join(filter(None, [f"{mark} {_standing(view, side[0])}", _progress(view, side)]))
        for mark, side in sides
    )


def _standing(view: p.View, seat: Seat) -> str:
    standing = view.standings[view.options.side_of(seat)]
    points = f"**{number(standing.points)}**"
    return f"{points} {BAGS}{standing.bags}" if standing.bags else points


def _progress(view: p.View, side: p.Side) -> str:
    bid, needs = view.contract(side), view.needs(side)
    if not bid:
        return ""
    if view.is_bidding:
        return _("bid {bid}", bid=bid)
    if needs > view.tricks.left:
        return _("bid {bid}, and is set", bid=bid)
    if needs > 0:
        return ngettext(
            "bid {bid}, needs {count} more", "bid {bid}, needs {count} more", needs, bid=bid
        )
    if needs < 0:
        return ngettext(
            "made {bid}, and {count} over", "made {bid}, and {count} over", -needs, bid=bid
        )
    return _("made {bid}", bid=bid)


def _players(scene: Scene[p.View]) -> str:
    """From the leader round, so that the cards read in the order played."""
    view, trick = scene.view, scene.view.tricks.current
    lines = []
    for place in range(PLAYERS):
        seat = (trick.leader + place) % PLAYERS
        card, bid = trick.card_of(seat), _bid(view, seat)
        if view.options.teams == "solo":
            facts = [_standing(view, seat), bid]
        else:
            facts = [f"{TEAM_MARKS[seat % 2]} {bid}".strip()]
        played = "" if card is None else marked(card)
        lines.append(player_line(scene, seat, *facts, played, turn=view.turn))
    return "\n".join(filter(None, [*lines, last_trick(view.tricks, scene)]))


def _bid(view: p.View, seat: Seat) -> str:
    bid, won = view.bids[seat], view.tricks.won_by(seat)
    if bid is None:
        return ""
    if bid == NIL:
        nil = _("blind nil") if seat in view.blind else _("nil")
        return f"{won}/~~{nil}~~" if won else nil
    return _("bid {bid}", bid=bid) if view.is_bidding else f"{won}/{bid}"


# What is being decided


def _waiting(scene: Scene[p.View]) -> str:
    view, name = scene.view, scene.name(scene.view.turn)
    if view.is_bidding:
        return _("Waiting for {name} to bid.", name=name)
    if view.tricks.current.cards:
        return _("Waiting for {name} to play.", name=name)
    return _("Waiting for {name} to lead.", name=name)


def _decision(scene: Scene[p.View]) -> tuple[str, Buttons]:
    view = scene.view
    if not scene.prompt:
        return _waiting(scene), Buttons([])
    if not view.hand:
        look = Choice(_("See my cards"), p.Look(), Tone.MAIN)
        blind = Choice(_("Blind nil"), p.BlindNil(), Tone.DANGER)
        return _("**Bid blind nil?** It wins or loses 200."), Buttons([look, blind])
    if bids := scene.moves(p.Bid):
        return _bid_question(scene), _bid_buttons(bids, high=scene.draft is not None)
    cards = [move.card for move in scene.moves(p.Play)]
    if view.tricks.current.cards:
        question = _("**Your turn.** Play a card.")
    elif len(cards) < len(view.hand):
        question = _("**Your lead.** Spades are not broken.")
    else:
        question = _("**Your lead.**")
    return question, card_buttons(cards, p.Play)


def _bid_question(scene: Scene[p.View]) -> str:
    view, question = scene.view, _("**How many tricks will you take?**")
    if len(scene.moves(p.Bid)) < len(p.BIDS):
        note = _("Your side must bid at least {minimum} in all.", minimum=view.options.minimum)
    elif view.options.teams == "partners":
        note = _("Your partner is {name}.", name=scene.name(partner_of(scene.seat)))
    else:
        return question
    return f"{question}\n-# {note}"


def _bid_buttons(bids: list[p.Bid], *, high: bool) -> Buttons:
    choices = [
        Choice(_("Nil"), bid, Tone.DANGER) if bid.tricks == NIL else Choice(str(bid.tricks), bid)
        for bid in bids
        if (bid.tricks >= HIGH_BID) == high
    ]
    more = Choice(f"{HIGH_BID}+", p.Bid(HIGH_BID), draft=True)
    return Buttons([*choices, back() if high else more])
