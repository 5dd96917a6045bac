"""Uno's board and panel."""

from typing import Any

from engine.games.uno import pieces as p
from engine.games.uno.deck import (
    CARDS,
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    WILDS,
    Card,
    Colour,
    colour_of,
    coloured,
    name_of,
)
from engine.games.uno.faces import face, icon, in_a_row, marked, marked_colour
from engine.games.uno.hand_news import hand_news
from engine.games.uno.narration import UnoNarrator
from engine.games.uno.pairs import MASCOTS, pair_of, team_of
from engine.icons import CARD_BACK
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Screen, Tone, back
from engine.words import N_, _, ngettext, pgettext

POWERS = {
    coloured(Colour.RED, SKIP): N_("**Skip:** the next player misses a turn."),
    coloured(Colour.GREEN, REVERSE): N_(
        "**Reverse:** play turns the other way. With two players it is a Skip."
    ),
    coloured(Colour.BLUE, DRAW_TWO): N_("**Draw 2:** the next player draws two and misses a turn."),
    WILD: N_("**Wild:** goes on anything, and you name the colour."),
    DRAW_FOUR: N_("**Wild Draw 4:** a Wild, and the next player draws four and misses a turn."),
}


class UnoScreens(UnoNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Be the first to get rid of all your cards."),
        N_("On your turn, play a card of the top card's colour, number or sign, or a wild."),
        N_("If nothing fits, draw one. Only the cards that fit have buttons."),
        N_("A Wild Draw 4 is a bluff if you hold a matching card, and can be challenged."),
        N_("Press **Uno!** before your next-to-last card, or someone may **Catch** you."),
    )
    crib_label = N_("The cards")
    icons = (CARD_BACK, *map(icon, CARDS))

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🌈 " + _("Uno · The end"), [_final_hands(scene)])
        moves: list[Move] = [] if view.accused is None else [p.Accept(), p.Challenge()]
        if view.silent is not None:
            moves += [p.Call(), p.Catch()]
        elif (
            view.counts[view.turn] == 2
            and view.turn not in view.called
            and not (view.owed or view.trading)
        ):
            moves.append(p.Call())
        buttons = Buttons([_button(move, scene) for move in moves])
        recent = 1 if moves else 2
        top = Cards(_("Top card"), [face(view.top, view.colour)], captioned=False)
        return Screen(_title(view), [top, _table(scene), _waiting(scene)], [buttons], recent)

    def panel(self, scene: Scene[p.View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        view = scene.view
        hand = Cards(_("Your hand"), [face(card) for card in view.hand], captioned=False)
        question, choices = _decision(scene)
        moves = scene.prompt.moves if scene.prompt else ()
        others = [_button(move, scene) for move in moves if not isinstance(move, p.Play)]
        news = hand_news(scene)
        blocks: list[Block] = [hand, news, _table(scene), f"{_top_card(view)}\n{question}"]
        controls = [Buttons(choices), Buttons(others)]
        return Screen(_title(view), blocks, controls, recent=1 if news else 2)

    def crib(self, options: p.Options) -> str:
        lines = [f"{icon(card)} {_(power)}" for card, power in POWERS.items()]
        if options.rules == "published":
            bluff = _("**Bluff:** a Wild Draw 4 played while you hold the colour in force.")
            catch = _("**Catch:** a player silent on one card draws two.")
        else:
            bluff = _("**Bluff:** a Wild Draw 4 played while you hold a coloured card that fits.")
            catch = _("**Catch:** a player silent on one card draws four.")
        challenge = _("**Challenge:** a bluffer draws the four. If it was honest, you draw six.")
        lines += [bluff, challenge, catch]
        if options.stacking:
            lines.append(_("**Stacking:** answer a Draw card with its like, and the sum moves on."))
        if options.draw == "until playable":
            lines.append(_("**Drawing:** you draw until a card fits."))
        if options.seven_zero:
            lines.append(_("**7:** trade hands with a player of your choice."))
            lines.append(_("**0:** every hand moves on, the way play is going."))
        if options.jump_in:
            lines.append(_("**Jump in:** play the very same card as the top one, out of turn."))
        if options.teams == "pairs":
            lines.append(_("**Pairs:** if either partner goes out, both win."))
        if options.points:
            lines.append(_("**Points:** numbers at face value, actions 20, wilds 50."))
        return "\n".join(lines)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        return name_of(value) if field == "card" else str(value)


def _title(view: p.View) -> str:
    if goal := view.options.points:
        return "🌈 " + _("Uno · Round {number} · To {goal}", number=view.round, goal=goal)
    return "🌈 " + _("Uno")


# The table


def _table(scene: Scene[p.View]) -> str:
    return "\n".join(_player(seat, scene) for seat in range(len(scene.view.counts)))


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view = scene.view
    cards = f"{CARD_BACK} " + ngettext("{count} card", "{count} cards", view.counts[seat])
    call = "📣 " + _("Uno!") if seat in view.called else ""
    players = len(view.counts)
    is_next = players > 2 and seat == (view.turn + view.direction) % players
    following = pgettext("whose turn follows", "next") if is_next else ""
    facts = _pair(seat, scene), cards, _points(seat, view), call, following
    return player_line(scene, seat, *facts, turn=view.turn)


def _pair(seat: Seat, scene: Scene[p.View]) -> str:
    options, players = scene.view.options, len(scene.view.counts)
    if options.teams == "off":
        return ""
    if seat != scene.viewer and scene.viewer in team_of(seat, players, options):
        return pgettext("in a pair", "partner")
    return MASCOTS[pair_of(seat, players)]


def _points(seat: Seat, view: p.View) -> str:
    points = ngettext("{count} point", "{count} points", view.scores[seat])
    return points if view.options.points else ""


def _final_hands(scene: Scene[p.View]) -> str:
    ended = next(event for event in reversed(scene.events) if isinstance(event, p.WentOut))
    return "\n".join(
        player_line(scene, seat, _points(seat, scene.view), in_a_row(hand) if hand else "")
        for seat, hand in enumerate(ended.hands)
    )


def _top_card(view: p.View) -> str:
    if view.top in WILDS:
        return _("The colour is **{colour}**.", colour=marked_colour(view.colour))
    return _("The top card is **{card}**.", card=marked(view.top))


# What is being decided


def _waiting(scene: Scene[p.View]) -> str:
    view, name = scene.view, scene.name(scene.view.turn)
    if view.accused is not None:
        return _(
            "{name} may challenge {accused}, or draw {number}.",
            name=name,
            accused=scene.name(view.accused),
            number=view.owed,
        )
    if view.owed:
        return _("{name} must stack a Draw 2, or draw {number}.", name=name, number=view.owed)
    if view.trading:
        return _("{name} is choosing a hand to take.", name=name)
    if view.has_drawn:
        return _("{name} is looking at the card they drew.", name=name)
    return _("Waiting for {name} to play.", name=name)


def _decision(scene: Scene[p.View]) -> tuple[str, list[Choice]]:
    """A card is one press. So is a wild, if no other card fits."""
    view, draft, plays = scene.view, scene.draft, scene.moves(p.Play)
    if view.turn != scene.seat and plays:
        jump = Choice(_("Jump in"), plays[0], Tone.GOOD, icon=icon(view.top))
        return f"{_waiting(scene)}\n⚡ " + _("**You hold the same card.**"), [jump]
    if view.turn != scene.seat:
        return _waiting(scene), []
    cards = sorted({play.card for play in plays})
    drafted = isinstance(draft, p.Play) and draft.card in WILDS.intersection(cards)
    only_a_wild = (
        len(cards) == 1 and cards[0] in WILDS and not view.owed and not _is_bluff(cards[0], view)
    )
    if not drafted and not only_a_wild:
        return _question(scene), [_card_button(card, view) for card in cards]
    wild = draft.card if drafted and isinstance(draft, p.Play) else cards[0]
    colours = [_colour_button(play, view) for play in plays if play.card == wild]
    question = _("**Your turn.** Name a colour for {card}.", card=marked(wild))
    return question, colours if only_a_wild else [*colours, back()]


def _question(scene: Scene[p.View]) -> str:
    view, can_play = scene.view, bool(scene.moves(p.Play))
    if view.owed:
        faced = ngettext("**You face {count} card.**", "**You face {count} cards.**", view.owed)
        return f"{faced} {_way_out(scene)}"
    if view.trading:
        return _("**Trade hands.** Whose will you take?")
    if view.drawn is not None:
        return _("**It fits.** Play it?") if can_play else _("**It does not fit.**")
    if can_play:
        return _("**Your turn.** Play a card.")
    return _("**Your turn.** Nothing fits, so draw.")


def _way_out(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.accused is None:
        can_stack = scene.moves(p.Play)
        return _("Stack a Draw 2 to pass them on.") if can_stack else _("You have no Draw 2.")
    doubt = _("Did {name} hold a match?", name=scene.name(view.accused))
    stakes = _(
        "Challenge: if so, they draw {number}. If not, you draw {more}.",
        number=view.owed,
        more=view.owed + 2,
    )
    return f"{doubt}\n-# {stakes}"


def _is_bluff(card: Card, view: p.View) -> bool:
    return card == DRAW_FOUR and bool(view.matches)


def _card_button(card: Card, view: p.View) -> Choice:
    label = _("Wild Draw 4 (a bluff)") if _is_bluff(card, view) else name_of(card)
    return Choice(label, p.Play(card), draft=card in WILDS, icon=icon(card))


def _colour_button(play: p.Play, view: p.View) -> Choice:
    assert play.colour is not None
    held = sum(colour_of(card) is play.colour for card in view.hand)
    colour = marked_colour(play.colour)
    label = ngettext("{colour} ({count} held)", "{colour} ({count} held)", held, colour=colour)
    return Choice(label, play)


def _button(move: Move, scene: Scene[p.View]) -> Choice:
    view = scene.view
    match move:
        case p.Call():
            return Choice("📣 " + _("Uno!"), move, Tone.GOOD)
        case p.Catch() if view.silent is not None:
            return Choice(_("Catch {name}", name=scene.label(view.silent)), move, Tone.DANGER)
        case p.Challenge():
            return Choice(pgettext("verb: dispute a Wild Draw 4", "Challenge"), move, Tone.DANGER)
        case p.Accept():
            return Choice(_("Draw {number}", number=view.owed), move, Tone.MAIN, icon=CARD_BACK)
        case p.Trade(target):
            count, name = view.counts[target], scene.label(target)
            label = ngettext("{name} ({count} card)", "{name} ({count} cards)", count, name=name)
            return Choice(label, move)
        case p.Draw() if view.options.draw == "until playable":
            return Choice(_("Draw until one fits"), move, Tone.MAIN, icon=CARD_BACK)
        case p.Keep():
            return Choice(pgettext("the card just drawn", "Keep it"), move, Tone.MAIN)
    return Choice(_("Draw a card"), move, Tone.MAIN, icon=CARD_BACK)
