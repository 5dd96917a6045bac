"""The board and panel of Win, Lose, Banana."""

from engine.cards import Emblem, Face, Ink, face_down
from engine.games.banana.narration import BananaNarrator
from engine.games.banana.pieces import Believe, Card, Flip, Options, Place, Plead, View
from engine.icons import CARD_BACK, Icon, pictured
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Screen, Tone
from engine.words import N_, _

LOOKS = {
    Card.WIN: (Ink.GREEN, Emblem.TROPHY),
    Card.LOSE: (Ink.RED, Emblem.SKULL),
    Card.BANANA: (Ink.YELLOW, Emblem.BANANA),
}
ICONS = {card: Icon(emblem, ink) for card, (ink, emblem) in LOOKS.items()}
ADVICE = {
    Card.WIN: N_("**Find the banana**, and you and its holder win."),
    Card.LOSE: N_("**Lie.** Pass this off as the banana, and you win alone."),
    Card.BANANA: N_("**Tell the truth.** If you are believed, you both win."),
}


class BananaScreens(BananaNarrator, Screens[Options, View]):
    primer = (
        N_("There are three cards: WIN, LOSE and BANANA."),
        N_("With one or two players, pick a card. BANANA means that you are owed one."),
        N_("With three, you each get a card, and WIN is revealed."),
        N_("The other two both claim the banana, and the holder of WIN picks one."),
        N_("Right, and WIN and BANANA win together. Wrong, and LOSE wins alone."),
    )
    icons = (CARD_BACK, *ICONS.values())

    def board(self, scene: Scene[View]) -> Screen:
        if scene.outcome:
            return Screen(_title(), [_table(scene)])
        return Screen(_title(), [_table(scene), _question(scene)], [Buttons(_choices(scene))])

    def panel(self, scene: Scene[View]) -> Screen:
        if scene.outcome:
            return self.board(scene)
        blocks = [_table(scene)]
        if scene.view.dealt_out and (card := scene.view.cards[scene.seat]) is not None:
            blocks = [Cards(_("Your card"), [_face(card)], captioned=False), _(ADVICE[card])]
        moves = scene.prompt.moves if scene.prompt else ()
        mine = [choice for choice in _choices(scene) if choice.action in moves]
        return Screen(_title(), [*blocks, _question(scene)], [Buttons(mine)])


def _title() -> str:
    return "🍌 " + _("Win, Lose, Banana")


def _face(card: Card | None) -> Face:
    return face_down() if card is None else Face(str(card), *LOOKS[card], str(card))


def _table(scene: Scene[View]) -> Block:
    view = scene.view
    if view.dealt_out:
        return "\n".join(_player(seat, scene) for seat in range(view.players))
    return Cards(_("On the table"), list(map(_face, view.cards)), captioned=False)


def _player(seat: Seat, scene: Scene[View]) -> str:
    card = scene.view.cards[seat]
    held = pictured([CARD_BACK], "?") if card is None else f"{ICONS[card]} {card}"
    return player_line(scene, seat, held, turn=scene.view.turn)


def _question(scene: Scene[View]) -> str:
    view, picker = scene.view, scene.name(scene.view.turn)
    if not view.dealt_out:
        if scene.viewer == view.turn:
            return _("**Pick a card.**")
        return _("{name}, pick a card.", name=picker)
    if scene.viewer == view.turn:
        return _("**Who has the banana?**")
    if scene.viewer is not None:
        return _("Convince {name} that you have it.", name=picker)
    return _("{name}, who has the banana?", name=picker)


def _choices(scene: Scene[View]) -> list[Choice]:
    view = scene.view
    if not view.dealt_out:
        hidden = [place for place in Place if view.cards[place] is None]
        return [Choice(str(place), Flip(place), Tone.MAIN) for place in hidden]
    suspects = [seat for seat in range(view.players) if seat != view.turn]
    choices = [Choice(scene.label(seat), Believe(seat), Tone.MAIN) for seat in suspects]
    if len(view.pleaders) < len(suspects):
        choices.append(Choice(_("I have the banana!"), Plead(), Tone.GOOD, icon=ICONS[Card.BANANA]))
    return choices
