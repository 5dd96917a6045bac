"""Love Letter's board and panel."""

from collections import Counter
from functools import partial

from engine.games.loveletter.beliefs import unseen_cards
from engine.games.loveletter.hints import cards_under, known_cards
from engine.games.loveletter.narration import LoveLetterNarrator, round_winners, spy_token
from engine.games.loveletter.pieces import (
    COPIES,
    COURT_COPIES,
    Card,
    Keep,
    Options,
    Play,
    RoundEnded,
    View,
)
from engine.games.loveletter.rules import AIMED_AT_ANOTHER
from engine.games.loveletter.words import face, icon, in_a_row, the, with_value
from engine.icons import pictured
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Screen, Tone, back, branch
from engine.words import N_, _, ngettext

EFFECTS = {
    Card.GUARD: N_("**Guard:** guess a card to put its holder out."),
    Card.PRIEST: N_("**Priest:** look at a player's card."),
    Card.BARON: N_("**Baron:** compare cards. The lower is out."),
    Card.HANDMAID: N_("**Handmaid:** be safe until your next turn."),
    Card.PRINCE: N_("**Prince:** make anyone discard and draw."),
    Card.KING: N_("**King:** trade cards with a player."),
    Card.COUNTESS: N_("**Countess:** must go if with King or Prince."),
    Card.PRINCESS: N_("**Princess:** discard her and you are out."),
    Card.SPY: N_("**Spy:** a token, if you alone last with one played."),
    Card.CHANCELLOR: N_("**Chancellor:** draw two, and keep one of three."),
}
WHOM = {
    Card.GUARD: N_("**Guard:** whose card will you guess?"),
    Card.PRIEST: N_("**Priest:** whose card will you see?"),
    Card.BARON: N_("**Baron:** with whom will you compare?"),
    Card.PRINCE: N_("**Prince:** who must discard?"),
    Card.KING: N_("**King:** with whom will you trade?"),
}
TOKEN = "❤️"


class LoveLetterScreens(LoveLetterNarrator, Screens[Options, View]):
    primer = (
        N_("You hold one card. On your turn you draw a second and play one of the two."),
        N_("Each card has a power: guess a card, peek, duel, hide or swap."),
        N_("Be the last one in, or hold the highest card when the deck runs out."),
        N_("Played cards lie beside each name. The deck is small, so see what is left."),
        N_("Each round you win earns a token, ❤️. Collect enough and the game is yours."),
    )
    crib_label = N_("The cards")
    icons = tuple(
        dict.fromkeys(
            icon(card, court, spent=spent)
            for court, cards in ((False, COPIES), (True, COURT_COPIES))
            for card in cards
            for spent in (False, True)
        )
    )

    def board(self, scene: Scene[View]) -> Screen:
        view = scene.view
        if scene.outcome:
            scores = (player_line(scene, s, f"{TOKEN}{n}") for s, n in enumerate(view.tokens))
            return Screen("💌 " + _("Love Letter · The end"), ["\n".join(scores)])
        return self._framed(scene, [_table(scene)], _waiting(scene), [])

    def panel(self, scene: Scene[View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        if not view.hand:
            out = "💀 " + _("You are out until the next round.")
            return self._framed(scene, [out, _table(scene)], _waiting(scene), [])
        hand = Cards(
            _("Your hand"), [face(card, view.court) for card in view.hand], captioned=False
        )
        effects = "\n".join(f"-# {_(EFFECTS[card])}" for card in dict.fromkeys(view.hand))
        blocks: list[Block] = [
            hand,
            "" if scene.draft else effects,
            _table(scene),
            _knowledge(scene),
        ]
        return self._framed(scene, blocks, *_decision(scene))

    def _framed(
        self, scene: Scene[View], blocks: list[Block], question: str, choices: list[Choice]
    ) -> Screen:
        """A play is told whole. The one that ended a round stays until the next is made."""
        view, news = scene.view, self.last_move(scene)
        if view.round > 1 and not any(view.discards):
            ended = next(e for e in reversed(scene.events) if isinstance(e, RoundEnded))
            news += filter(None, [round_winners(ended, scene), spy_token(ended, scene)])
        title = "💌 " + _("Love Letter · Round {number}", number=view.round)
        quote = "> " if scene.viewer is None else "> -# "
        quoted = "" if scene.draft else "\n".join(quote + line for line in news)
        return Screen(title, [*blocks, quoted, question], [Buttons(choices)], recent=0)

    def crib(self, options: Options) -> str:
        court = options.edition == "court"
        return "\n".join(
            f"{pictured([icon(card, court)], f'({card.number(court)})')} {_(EFFECTS[card])} ×{n}"
            for card, n in (COURT_COPIES if court else COPIES).items()
        )


# The table


def _table(scene: Scene[View]) -> str:
    view = scene.view
    lines = [_player(seat, scene) for seat in range(len(view.tokens))]
    if view.face_up:
        lines.append(_("Set aside: {cards}", cards=in_a_row(view.face_up, view.court)))
    deck = ngettext("{count} card in the deck", "{count} cards in the deck", view.deck)
    goal = _("First to {number} ❤️", number=view.goal)
    return "\n".join([*lines, f"-# {deck} · {goal}"])


def _player(seat: Seat, scene: Scene[View]) -> str:
    view = scene.view
    mark = "💀" if seat in view.out else "🛡️" if seat in view.protected else ""
    tokens, played = f"{TOKEN}{view.tokens[seat]}", in_a_row(view.discards[seat], view.court)
    return player_line(scene, seat, tokens, played, turn=view.turn, mark=mark)


def _unseen(scene: Scene[View]) -> Counter[Card]:
    return unseen_cards(scene.view) - Counter(cards_under(scene.view.deck, scene.events))


def _knowledge(scene: Scene[View]) -> str:
    under = cards_under(scene.view.deck, scene.events)
    unseen = _unseen(scene).items()
    counts = ", ".join(f"{card} ×{copies}" if copies > 1 else str(card) for card, copies in unseen)
    if scene.view.court:
        # Ten names would take three lines.
        counts = " ".join(
            pictured([icon(card, court=True)], str(card)) + f"×{copies}" * (copies > 1)
            for card, copies in unseen
        )
    lines = ["-# " + _("**Still unseen:** {cards}", cards=counts)] if unseen else []
    if under:
        lines.append("🔒 " + _("Under the deck: {cards}", cards=", ".join(map(str, under))))
    for seat, card in known_cards(scene.seat, scene.events).items():
        lines.append(
            "🔒 " + _("{name} holds {the_card}.", name=scene.name(seat), the_card=the(card))
        )
    return "\n".join(lines)


# What is being decided


def _waiting(scene: Scene[View]) -> str:
    return _("{name} is choosing a card.", name=scene.name(scene.view.turn))


def _decision(scene: Scene[View]) -> tuple[str, list[Choice]]:
    """Which card, on whom, and what guess. A question with one answer is not asked."""
    plays, draft = scene.moves(Play), scene.draft
    if keeps := scene.moves(Keep):
        return _what_to_keep(keeps, scene)
    if not plays:
        return _waiting(scene), []
    if not isinstance(draft, Play) or not _with_card(plays, draft.card)[1:]:
        draft = None
    left = _with_card(plays, draft.card) if draft else plays
    if len(left) == 1 or len({play.card for play in left}) > 1:
        return _which_card(scene)
    card, targets = left[0].card, [play.target for play in left]
    target = draft.target if draft and draft.target in targets else None
    if len(set(targets)) == 1:
        target = targets[0]
    if card is Card.GUARD and target is not None:
        question = _("**Guard:** what does {name} hold?", name=scene.name(target))
        choices = [_guess(play, scene) for play in left if play.target == target]
    else:
        question, choices = _(WHOM[card]), _targets(left, scene)
    if draft:
        return question, [*choices, back()]
    return _("**Your turn.** You hold two alike.") + f"\n{question}", choices


def _what_to_keep(keeps: list[Keep], scene: Scene[View]) -> tuple[str, list[Choice]]:
    court, draft = scene.view.court, scene.draft
    label, picture = partial(with_value, court=court), partial(icon, court=court)
    if isinstance(draft, Keep) and (bottoms := branch(keeps, draft, "bottom", label, picture)):
        question = _(
            "You keep {the_card}. **Which goes at the very bottom?**", the_card=the(draft.card)
        )
        return question, [*bottoms, back()]
    return _("**Chancellor:** which card will you keep?"), branch(
        keeps, Keep, "card", label, picture
    )


def _with_card(plays: list[Play], card: Card) -> list[Play]:
    return [play for play in plays if play.card == card]


def _which_card(scene: Scene[View]) -> tuple[str, list[Choice]]:
    plays, court = scene.moves(Play), scene.view.court

    def label(card: Card) -> str:
        nothing_to_draw = card is Card.CHANCELLOR and not scene.view.deck
        if nothing_to_draw or (card in AIMED_AT_ANOTHER and Play(card) in plays):
            return _("{card} (no effect)", card=card)
        if _with_card(plays, card) == [Play(Card.PRINCE, scene.seat)]:
            return _("Prince (on yourself)")
        return with_value(card, court)

    choices = [
        Choice(_("Princess (you go out)"), choice.action, Tone.DANGER, icon=choice.icon)
        if choice.action == Play(Card.PRINCESS)
        else choice
        for choice in branch(plays, Play, "card", label, partial(icon, court=court))
    ]
    if plays == [Play(Card.COUNTESS)]:
        return _("**Your turn.** The Countess must go."), choices
    return _("**Your turn.** Play a card."), choices


def _targets(plays: list[Play], scene: Scene[View]) -> list[Choice]:
    yourself = _("Yourself (you go out)") if Card.PRINCESS in scene.view.hand else _("Yourself")
    return branch(
        plays,
        Play(plays[0].card),
        "target",
        lambda seat: yourself if seat == scene.seat else scene.label(seat),
    )


def _guess(play: Play, scene: Scene[View]) -> Choice:
    """A card that nobody can hold may still be named, as a way to spare someone."""
    card, view = play.guess, scene.view
    assert card
    if copies := _unseen(scene)[card]:
        return Choice(f"{card} ×{copies}", play, Tone.MAIN, icon=icon(card, view.court))
    return Choice(_("{card} (none left)", card=card), play, icon=icon(card, view.court, spent=True))
