"""Open Table's board and panel."""

from collections.abc import Sequence
from typing import Any

from engine.cards import JOKER, face_down, playing_face
from engine.games.opentable import controls, narration
from engine.games.opentable import pieces as p
from engine.games.opentable.decks import FIRST_HIGHWIRE, face_of, short_name, typed_name
from engine.games.opentable.narration import NAMED_IN_FULL, OpenTableNarrator
from engine.games.opentable.pieces import Place
from engine.icons import CARD_BACK, COIN, Icon, pictured
from engine.mechanics.dice import FACES, die_icon
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Screen, Tone, back
from engine.text import figure
from engine.words import N_, _, ngettext, pgettext

CARD_ICONS = [Icon.of(playing_face(card)) for card in range(JOKER + 1)]
AWAY, WAITING = "💤", "⏳"


class OpenTableScreens(OpenTableNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("There are no rules here: agree on a game you know, and the bot is your deck."),
        N_("The host deals, and nobody else can see your hand."),
        N_("Move whenever you like: draw, play a card, or take the trick."),
        N_("More moves has face-down play, passing, showing, scores, a pot and dice."),
        N_("Every move is announced. If yours showed nothing, you can undo it."),
    )
    icons = (CARD_BACK, COIN, *CARD_ICONS, *map(die_icon, FACES))

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            scores = _score_sheet(scene) if any(player.score for player in view.players) else ""
            pot = _("Left in the pot: {points}", points=_points(view.pot)) if view.pot else ""
            return Screen("🃏 " + _("Open Table · Closed"), [scores, pot])
        # Three buttons keep to one row on a phone.
        buttons = Buttons([*controls.shared(view), Choice("🎲 " + _("Roll"), p.Roll())][:3])
        blocks = [f"{_players(scene)}\n{_stacks(view)}", *_table_picture(view), _situation(scene)]
        return Screen(_title(view), blocks, [buttons], recent=1 if view.table else 2)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, title, hosting = scene.view, _title(scene.view), scene.seat == scene.view.host
        if scene.outcome:
            return self.board(scene)
        faces = [face_of(card) for card in view.hand]
        hand = [Cards(_("Your hand"), faces, captioned=False)] if faces else []
        # Pages about the hand show nothing else, so another's move does not reset an open menu.
        match scene.draft:
            case controls.HAND_PAGE if hand:
                return Screen(title, hand, controls.hand_page(scene), recent=0)
            case p.Play() | p.Discard() | p.Give() | p.Show() as draft if hand:
                picker = controls.card_picker(view, draft)
                return Screen(title, [*hand, _question(draft, scene)], picker, recent=0)
            case controls.TABLE_PAGE:
                blocks = [_players(scene), _middle(view), _stacks(view)]
                return Screen(title, blocks, controls.table_page(scene), recent=1)
            case controls.DICE_PAGE:
                return Screen(title, [_score_sheet(scene), _stacks(view)], controls.dice_page(view))
            case controls.HOST_PAGE if hosting:
                note = _("A new hand gathers and shuffles all the cards. Scores and the pot stay.")
                return Screen(title, [note, _stacks(view)], controls.host_page(view), recent=0)
            case p.Close() if hosting:
                buttons = Buttons([Choice(_("Close the table"), p.Close(), Tone.DANGER), back()])
                return Screen(title, [_("Close the table for everyone?")], [buttons], recent=0)
        table = "\n".join(filter(None, [_players(scene), _middle(view), _stacks(view)]))
        # A card that is played shows by its player, so it need not be told at length.
        recent = 1 if view.table else 2
        return Screen(title, [*hand, table, _situation(scene)], controls.front(scene), recent)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        if field == "spots":
            card = next(laid.card for laid in scene.view.table if laid.spot == value)
            return face_down().label if card is None else typed_name(card)
        if isinstance(value, Place):
            return {
                Place.HAND: pgettext("where cards go", "hand"),
                Place.PILE: pgettext("where cards go", "pile"),
                Place.DISCARDS: pgettext("where cards go", "discards"),
            }[value]
        return typed_name(value) if field == "cards" else str(value)


def _title(view: p.View) -> str:
    if not view.hand_number:
        return "🃏 " + _("Open Table")
    return "🃏 " + _("Open Table · Hand {number}", number=view.hand_number)


def _players(scene: Scene[p.View]) -> str:
    players = enumerate(scene.view.players)
    return "\n".join(
        _player(s, scene) for s, who in players if who.present or who.dealt_in or who.held
    )


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view, player = scene.view, scene.view.players[seat]
    facts = []
    if player.held:
        facts.append(f"{pictured([CARD_BACK], '✋')} {player.held}")
    if player.pile:
        facts.append(ngettext("{count} trick", "{count} tricks", player.tricks))
    if player.score:
        facts.append(_points(player.score))
    if before := [laid for laid in view.table if laid.owner == seat]:
        facts.append(_played(before))
    naming = narration.named if seat == scene.viewer else narration.in_full
    note = _("Shows {cards}", cards=naming(player.showing)) if player.showing else ""
    waiting = not (player.dealt_in or player.held or seat == view.turn)
    mark = AWAY if not player.present else WAITING if waiting else ""
    return player_line(scene, seat, *facts, turn=view.turn, mark=mark, note=note)


def _points(points: int) -> str:
    return f"{pictured([COIN], '🪙')} {figure(points)}"


def _played(cards: Sequence[p.Laid]) -> str:
    up = [laid.card for laid in cards if laid.face_up and laid.card is not None]
    down = [laid.card for laid in cards if not laid.face_up]
    parts = [_small(up)] if up else []
    if known := [card for card in down if card is not None]:
        parts.append(f"🔒 {_small(known)}")
    elif down:
        parts.append(ngettext("{count} face down", "{count} face down", len(down)))
    return " ".join(parts)


def _small(cards: Sequence[int]) -> str:
    """Cards within a line of text."""
    names = " ".join(map(short_name, cards))
    if len(cards) > NAMED_IN_FULL:
        return names
    if cards[0] >= FIRST_HIGHWIRE:
        return narration.in_full(cards)
    return pictured([CARD_ICONS[min(card, JOKER)] for card in cards], names)


def _middle(view: p.View) -> str:
    cards = [laid.card for laid in view.table if laid.owner is None and laid.card is not None]
    return _("In the middle: {cards}", cards=_small(cards)) if cards else ""


def _table_picture(view: p.View) -> list[Block]:
    faces = [
        face_of(c.card) if c.face_up and c.card is not None else face_down() for c in view.table
    ]
    return [Cards(_("On the table"), faces, captioned=False)] if faces else []


def _stacks(view: p.View) -> str:
    stacks = [_("Deck {number}", number=view.deck)]
    if view.discards:
        stacks.append(_("Discards {number}", number=view.discards))
    if view.pot:
        return " · ".join([_("**Pot** {points}", points=_points(view.pot)), *stacks])
    return f"-# {' · '.join(stacks)}"


def _situation(scene: Scene[p.View]) -> str:
    view, viewer = scene.view, scene.viewer
    if view.turn is not None:
        theirs = _("It is {name}'s turn.", name=scene.name(view.turn))
        usual = _("**Your turn.**") if viewer == view.turn else theirs
    elif view.deck == view.deck_size:
        theirs = _("{name} deals when ready.", name=scene.name(view.host))
        usual = _("**You deal.**") if viewer == view.host else theirs
    else:
        usual = _("Anyone may move.")
    late = isinstance(viewer, int) and not view.players[viewer].dealt_in and viewer != view.turn
    return _("You will be dealt in next hand.") if late else usual


def _score_sheet(scene: Scene[p.View]) -> str:
    players = scene.view.players
    seats = [seat for seat, player in enumerate(players) if player.present or player.score]
    ranked = sorted(seats, key=lambda seat: -players[seat].score)
    return "\n".join(player_line(scene, seat, _points(players[seat].score)) for seat in ranked)


def _question(draft: Move, scene: Scene[p.View]) -> str:
    match draft:
        case p.Play(face_up=True):
            return _("Which cards will you play face up?")
        case p.Play():
            return _("Which cards will you play face down?")
        case p.Give(to=int(to)) if to in range(len(scene.labels)):
            return _("Which cards will you pass to {name}?", name=scene.name(to))
        case p.Show(to=int(to)) if to in range(len(scene.labels)):
            return _("Which cards will you show to {name}?", name=scene.name(to))
        case p.Give():
            return _("Which cards will you pass?")
        case p.Show():
            return _("Which cards will you show to everyone?")
    return _("Which cards will you discard?")
