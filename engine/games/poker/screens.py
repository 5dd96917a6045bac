"""Poker's board and panel."""

from itertools import takewhile

from engine.cards import face_down, playing_face
from engine.games.poker import pieces as p
from engine.games.poker.narration import KINDS, PokerNarrator, hand_name, signed
from engine.games.poker.pieces import RIVER, Player, Stage
from engine.games.poker.ranking import CODES, Kind, best_five, kind_of
from engine.icons import COIN, pictured
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Field, Form, Screen, Tone
from engine.trick_screens import CARD_ICONS, in_a_row
from engine.words import N_, _

BUTTON, FOLDED = "🔘", "✖️"
EXAMPLES = {
    Kind.STRAIGHT_FLUSH: "9h 8h 7h 6h 5h",
    Kind.FOUR_OF_A_KIND: "Qs Qh Qc Qd 4s",
    Kind.FULL_HOUSE: "8s 8h 8c Kd Ks",
    Kind.FLUSH: "Ad Jd 8d 6d 2d",
    Kind.STRAIGHT: "Ts 9h 8c 7d 6s",
    Kind.THREE_OF_A_KIND: "7s 7h 7c Kd 2s",
    Kind.TWO_PAIR: "Js Jh 4c 4d As",
    Kind.PAIR: "Ts Th Kc 6d 3s",
    Kind.HIGH_CARD: "As Qh 9c 5d 3s",
}


class PokerScreens(PokerNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("You get two secret cards. Five more come to the table, for everyone to use."),
        N_("The best five of your seven win the pot, unless everyone else folds first."),
        N_("On your turn, match the bet (call), put in more (raise) or give up (fold)."),
        N_("With no bet to match, you may check. 🔘 marks the button, who bets last."),
        N_("Finish with the most chips to win. They are only for this game."),
    )
    crib_label = N_("What beats what")
    icons = (COIN, *CARD_ICONS)

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("♠️ " + _("Poker · The end"), [_standings(scene)])
        faces = [*map(playing_face, view.board), *[face_down()] * (RIVER - len(view.board))]
        cards: Block = Cards(_("On the table"), faces, captioned=False) if view.board else ""
        lines = [_pot(view), *(_player(player, scene) for player in _in_seat_order(view))]
        blocks = [cards, "\n".join([*lines, *_arrivals(scene)]), _situation(scene)]
        return Screen(_title(view), blocks, recent=_news(scene))

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, me = scene.view, scene.view.player(scene.seat)
        if scene.outcome:
            return self.board(scene)
        if me is None:
            is_out = view.places[scene.seat]
            note = _("You are out.") if is_out else _("You will be dealt in at the next hand.")
            board = self.board(scene)
            return Screen(board.title, [note, *board.blocks], recent=board.recent)
        hole = Cards(_("Your cards"), list(map(playing_face, me.cards)), captioned=False)
        listed = [each for each in _in_seat_order(view) if each is me or not each.folded]
        table = "\n".join([_pot(view), *(_player(player, scene) for player in listed)])
        question, controls = _decision(scene, me)
        blocks: list[Block] = [hole, _holding(view, me), table, question]
        return Screen(_title(view), blocks, controls, recent=_news(scene))

    def crib(self, options: p.Options) -> str:
        rows = (
            f"{in_a_row([CODES.index(code) for code in codes.split()])} **{_(KINDS[kind])}**"
            for kind, codes in EXAMPLES.items()
        )
        ties = _("Each beats those below it. Between two of a sort, the higher cards win.")
        return "\n".join([*rows, f"-# {ties}"])


def _title(view: p.View) -> str:
    if view.options.is_cash:
        return "♠️ " + _(
            "Poker · Hand {number} of {all}", number=view.number, all=view.options.hands
        )
    return "♠️ " + _("Poker · Hand {number}", number=view.number)


def _news(scene: Scene[p.View]) -> int:
    """How many events to tell: all the winners of a hand, or else the last move."""
    if scene.view.stage is not Stage.SETTLED:
        return 1
    ending = takewhile(lambda event: not isinstance(event, p.HandBegan), reversed(scene.events))
    count = sum(isinstance(event, p.Won | p.WentOut) for event in ending)
    return count + isinstance(scene.events[-1], p.Showed)


# The table


def _in_seat_order(view: p.View) -> list[Player]:
    return sorted(view.players, key=lambda player: player.seat)


def _pot(view: p.View) -> str:
    blinds = _("blinds {small}/{big}", small=view.big_blind // 2, big=view.big_blind)
    line = "**" + _("Pot {chips}", chips=view.pot) + f"** · {blinds}"
    if len(view.pots) < 2:
        return line
    sides = " + ".join(map(str, view.pots[1:]))
    return f"{line}\n-# " + _("Main pot {main}, side {sides}", main=view.pots[0], sides=sides)


def _player(player: Player, scene: Scene[p.View]) -> str:
    view = scene.view
    chips = f"{pictured([COIN], '🪙')}{player.stack}"
    if not player.stack and view.stage in (Stage.BETTING, Stage.RUNNING_OUT):
        chips = "**" + _("all in") + "**"
    if player.seat == view.players[-1].seat:
        chips += f" {BUTTON}"
    if player.shown:
        doing = in_a_row(player.cards)
    elif player.folded:
        doing = _("folded")
    elif player.bet:
        doing = _("bet {chips}", chips=player.bet)
    else:
        doing = "" if player.acted_at is None else _("checked")
    return player_line(
        scene, player.seat, chips, doing, turn=view.turn, mark=FOLDED * player.folded
    )


def _arrivals(scene: Scene[p.View]) -> list[str]:
    waiting = [seat for seat in scene.view.seated if scene.view.player(seat) is None]
    return ["-# " + _("In next hand: {names}", names=scene.names(waiting))] if waiting else []


def _holding(view: p.View, me: Player) -> str:
    table = _("On the table: {cards}", cards=in_a_row(view.board)) if view.board else ""
    if me.folded:
        return table
    cards = [*me.cards, *view.board]
    if not view.board and kind_of(cards) is Kind.HIGH_CARD:
        return ""
    best = _("You have: **{hand}**", hand=hand_name(cards))
    return f"{table}\n{best} {in_a_row(_counting(cards))}" if view.board else best


def _counting(cards: list[int]) -> list[int]:
    """The cards that make the hand, without its kickers."""
    sizes = {Kind.HIGH_CARD: 1, Kind.PAIR: 2, Kind.THREE_OF_A_KIND: 3, Kind.TWO_PAIR: 4}
    return best_five(cards)[: sizes.get(kind_of(cards), 5)]


def _standings(scene: Scene[p.View]) -> str:
    assert scene.outcome
    view, scores = scene.view, scene.outcome.scores

    def line(seat: Seat) -> str:
        player = view.player(seat)
        shown = in_a_row(player.cards) if player and player.shown else ""
        if view.options.is_cash:
            return player_line(scene, seat, signed(scores[seat]), shown)
        return player_line(scene, seat, shown, mark=f"`{view.places[seat]}`")

    played = [seat for seat, bought in enumerate(view.bought) if bought]
    lines = [line(seat) for seat in sorted(played, key=lambda seat: -scores[seat])]
    table = ["-# " + _("On the table: {cards}", cards=in_a_row(view.board))] if view.board else []
    return "\n".join([*lines, *table])


# What is being decided


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.turn is not None:
        return _("{name} is deciding.", name=scene.name(view.turn))
    if view.stage is Stage.RUNNING_OUT:
        return _("No more bets. Here come the cards…")
    if view.stage is Stage.SHORT_HANDED:
        return _("Poker needs two. Press **Join** to sit down.")
    return "-# " + _("The next hand is on its way.")


def _decision(scene: Scene[p.View], me: Player) -> tuple[str, list[Buttons]]:
    view = scene.view
    if not scene.prompt:
        return _situation(scene), []
    if scene.moves(p.Show):
        return _situation(scene), [Buttons([Choice(_("Show my cards"), p.Show())])]
    if view.turn != me.seat:
        choices = [_order(move, view) for move in scene.prompt.moves]
        return "\n".join(filter(None, [_situation(scene), _order_given(view)])), [Buttons(choices)]
    if not view.owed:
        question, plain = _("**Your turn.**"), [Choice(_("Check"), p.Check(), Tone.GOOD)]
    else:
        question = _("**Your turn.** It is {chips} to call.", chips=view.owed)
        call = N_("Call {chips}, all in") if view.owed == me.stack else N_("Call {chips}")
        plain = [
            Choice(_("Fold"), p.Fold(), Tone.DANGER),
            Choice(_(call, chips=view.owed), p.Call(), Tone.GOOD),
        ]
    if view.order and view.order.call not in (None, view.owed):
        question += "\n" + _order_given(view)
    sizes: list[Choice | Form] = [_raise(move, view) for move in scene.moves(p.Raise)]
    if scene.moves(p.AllIn):
        sizes.append(Choice(_("All in {chips}", chips=me.most), p.AllIn(), Tone.MAIN))
    return question, [Buttons([*plain, *_another_amount(view)]), Buttons(sizes)]


def _raise(move: p.Raise, view: p.View) -> Choice:
    if move.to == view.raise_by(1):
        label = _("Pot {chips}", chips=move.to)
    elif view.raise_range and move.to != view.raise_range[0]:
        label = _("½ pot {chips}", chips=move.to)
    elif view.price:
        label = _("Raise to {chips}", chips=move.to)
    else:
        label = _("Bet {chips}", chips=move.to)
    return Choice(label, move, Tone.MAIN)


def _another_amount(view: p.View) -> list[Form]:
    least, most = view.raise_range or (0, 0)
    if least == most:
        return []
    hint = _("From {least} to {most}", least=least, most=most)
    field = Field("to", _("Raise to") if view.price else _("Bet"), hint=hint, max_length=12)
    return [Form(_("Raise…") if view.price else _("Bet…"), p.Raise(0), [field])]


def _order(move: Move, view: p.View) -> Choice:
    if isinstance(move, p.OrderCheckOrFold):
        return Choice(_("Will check or fold"), move)
    if isinstance(move, p.OrderCall):
        return Choice(_("Will call {chips}", chips=view.owed), move)
    return Choice(_("Cancel"), move)


def _order_given(view: p.View) -> str:
    if view.order is None:
        return ""
    if view.order.call is None:
        return "🔒 " + _("You will check, or fold to a bet.")
    if view.order.call == view.owed:
        return "🔒 " + _("You will call {chips}, but no more.", chips=view.owed)
    return "🔒 " + _("The bet has risen, so your call of {chips} is off.", chips=view.order.call)
