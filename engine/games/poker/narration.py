"""Poker's events in words. A hand that was not shown stays secret, in the recap too."""

from collections.abc import Sequence
from dataclasses import replace

from engine.events import Event
from engine.games.poker import pieces as p
from engine.games.poker.pieces import Deed, Stage
from engine.games.poker.ranking import Kind, kind_of, strength
from engine.moves import Seat
from engine.scene import Chapter, Honour, Names, Narrator, Scene, most
from engine.trick_screens import card_name, in_a_row
from engine.words import N_, NP_, _

KINDS = {
    Kind.ROYAL_FLUSH: N_("Royal flush"),
    Kind.STRAIGHT_FLUSH: N_("Straight flush"),
    Kind.FOUR_OF_A_KIND: N_("Four of a kind"),
    Kind.FULL_HOUSE: NP_("a poker hand", "Full house"),
    Kind.FLUSH: N_("Flush"),
    Kind.STRAIGHT: N_("Straight"),
    Kind.THREE_OF_A_KIND: N_("Three of a kind"),
    Kind.TWO_PAIR: N_("Two pair"),
    Kind.PAIR: N_("Pair"),
    Kind.HIGH_CARD: N_("High card"),
}
DEEDS = {
    Deed.FOLD: N_("{name} folds."),
    Deed.CHECK: N_("{name} checks."),
    Deed.CALL: N_("{name} calls {added}."),
    Deed.BET: N_("{name} bets {bet}."),
    Deed.RAISE: N_("{name} raises to {bet}."),
}
ALL_IN = {
    Deed.CALL: N_("{name} calls {added}, and is **all in**."),
    Deed.BET: N_("{name} goes **all in** for {bet}."),
    Deed.RAISE: N_("{name} raises **all in**, to {bet}."),
}
STREETS = {3: N_("The flop: {cards}"), 4: N_("The turn: {cards}"), 5: N_("The river: {cards}")}
WINS = {
    (False, False): N_("{name} wins {chips}."),
    (False, True): N_("{name} splits the pot, and takes {chips}."),
    (True, False): N_("{name} wins a side pot of {chips}."),
    (True, True): N_("{name} splits a side pot, and takes {chips}."),
}
"""By whether it is a side pot, and whether it is shared."""


def hand_name(cards: Sequence[int]) -> str:
    return _(KINDS[kind_of(cards)])


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"


class PokerNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Acted(seat, deed, bet=bet, added=added, all_in=all_in):
                words = (ALL_IN if all_in else DEEDS)[deed]
                return _(words, name=who.name(seat), bet=bet, added=added)
            case p.Turned(board):
                cards = board if len(board) == 3 else board[-1:]
                return _(STREETS[len(board)], cards=in_a_row(cards))
            case p.Showed(seat, cards):
                return _("{name} shows {cards}.", name=who.name(seat), cards=in_a_row(cards))
            case p.Mucked(seat):
                return _("{name} is beaten, and does not show.", name=who.name(seat))
            case p.Won(seat, chips, five, side_pot, shared):
                won = "💰 " + _(WINS[side_pot, shared], name=who.name(seat), chips=chips)
                return f"{won}\n{in_a_row(five)} · {hand_name(five)}" if five else won
            case p.BlindsRose(small):
                return "⏫ " + _(
                    "The blinds rise to {small} and {big}.", small=small, big=2 * small
                )
            case p.Rebought(seat, chips):
                return _("{name} buys {chips} more.", name=who.name(seat), chips=chips)
            case p.WentOut(seat, place):
                return "💀 " + _(
                    "{name} is out, in place {place}.", name=who.name(seat), place=place
                )
        return super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.WentOut) and event.seat == who.viewer:
            return "💀 " + _("You have lost your last chip, and are out.")
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        player = scene.view.player(scene.seat)
        if player is None or player.folded or scene.view.stage is not Stage.BETTING:
            return ""
        return " ".join(map(card_name, player.cards))

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners, names = scene.outcome.winners, scene.names(scene.outcome.winners)
        if not scene.view.options.is_cash:
            return "🏆 " + _("{name} has all the chips.", name=names)
        profit = signed(scene.outcome.scores[winners[0]])
        if len(winners) > 1:
            return "🏆 " + _("{names} share the win, on {profit}.", names=names, profit=profit)
        return "🏆 " + _("{name} made the most: {profit}.", name=names, profit=profit)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        began = max(n for n, event in enumerate(scene.events) if isinstance(event, p.HandBegan))
        ending = (event for event in scene.events[began:] if isinstance(event, p.Won | p.WentOut))
        return [self.narrate(event, scene) or "" for event in ending]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Hand {number}", number=event.number) if isinstance(event, p.HandBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.HandBegan(seats=seats, small_blind=small):
                return "-# " + _(
                    "{name} has the button. The blinds are {small} and {big}.",
                    name=who.name(seats[-1]),
                    small=small,
                    big=2 * small,
                )
            case p.Dealt(seat, cards):
                return "-# " + _(
                    "{name} holds {cards}.", name=who.name(seat), cards=in_a_row(cards)
                )
            case p.Returned(seat, chips):
                return "-# " + _(
                    "{name} takes back {chips} that nobody called.",
                    name=who.name(seat),
                    chips=chips,
                )
        return self.narrate(event, who)

    def recap(self, scene: Scene[p.View]) -> list[Chapter]:
        if scene.view.options.recap == "secret":
            scene = replace(scene, events=[e for e in scene.events if not isinstance(e, p.Dealt)])
        return self.history(scene)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        """Only from what the whole table saw."""
        wins = [event for event in scene.events if isinstance(event, p.Won)]
        if not wins:
            return []
        biggest = max(wins, key=lambda won: won.chips)
        honours = [Honour(_("Biggest pot"), (biggest.seat,), str(biggest.chips))]
        if shown := [won for won in wins if won.five]:
            best = max(shown, key=lambda won: strength(won.five))
            honours.append(Honour(_("Best hand"), (best.seat,), hand_name(best.five)))
        unseen: list[Seat] = [won.seat for won in wins if not won.five]
        all_in = [e.seat for e in scene.events if isinstance(e, p.Acted) and e.all_in]
        return [
            *honours,
            *most(_("Poker face"), unseen, _("pots won with no showdown: {count}"), least=3),
            *most(_("Nerves of steel"), all_in, _("times all in: {count}"), least=3),
        ]
