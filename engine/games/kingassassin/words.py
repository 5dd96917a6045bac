"""How King and Assassin's cards and rooms are spoken of, and how they look."""

from engine.cards import JOKER, QUEEN, Emblem, Face, Ink, Suit, playing_card, playing_face
from engine.games.kingassassin.cast_words import CHARACTERS
from engine.games.kingassassin.pieces import ASSASSIN, KING, ROOM_NAMES, Glimpse, Team, team_of
from engine.icons import Icon, pictured
from engine.words import N_, NP_, _

ROOM_MARKS = ("🏰", "🌹")
BADGES = {Team.RED: "🔴", Team.BLACK: "⚫", Team.GAMBLER: "🃏", Team.GREY: "⚪"}
LOOKS = {
    Team.RED: (Ink.RED, Emblem.HEARTS),
    Team.BLACK: (Ink.BLACK, Emblem.SPADES),
    Team.GREY: (Ink.PURPLE, Emblem.NONE),
}
"""A team's ink, and its mark for those who cannot tell inks apart."""
COLOURS = {
    Team.RED: NP_("a side in King and Assassin", "red"),
    Team.BLACK: N_("black"),
    Team.GAMBLER: N_("neither colour"),
}
THE_ROLE = {
    KING: N_("**the King**"),
    ASSASSIN: N_("**the Assassin**"),
    JOKER: N_("**the Gambler**"),
    **{card: character.the_name for card, character in CHARACTERS.items()},
}
CARDS = (*THE_ROLE, *(playing_card(rank, suit) for suit in Suit for rank in range(2, QUEEN + 1)))


def face(card: int) -> Face:
    if card == KING:
        return Face(_("K♥, the King"), Ink.RED, Emblem.CROWN, _("King"), "K", Emblem.HEARTS)
    if card == ASSASSIN:
        label = _("A♠, the Assassin")
        return Face(label, Ink.BLACK, Emblem.DAGGER, _("Assassin"), "A", Emblem.SPADES)
    if card == JOKER:
        return Face(_("Joker, the Gambler"), Ink.PURPLE, Emblem.JESTER, _("Gambler"))
    if card in CHARACTERS:
        name, (ink, mark) = _(CHARACTERS[card].name), LOOKS[team_of(card)]
        return Face(name, ink, CHARACTERS[card].emblem, name, suit=mark)
    return playing_face(card)


def icon(card: int) -> Icon:
    look = face(card)
    return Icon(look.emblem, look.ink) if card in (KING, ASSASSIN, JOKER) else Icon.of(look)


def describe(glimpse: Glimpse) -> str:
    badge, card = BADGES[glimpse.team], glimpse.card
    if card is None:
        # A colour does not tell the Gambler from a grey card.
        badge = BADGES[Team.GREY] if glimpse.team is Team.GAMBLER else badge
        return f"{badge} {_(COLOURS[glimpse.team])}"
    if card in THE_ROLE:
        return f"{pictured([icon(card)], badge)} {_(THE_ROLE[card])}"
    return pictured([icon(card)], f"{badge} {face(card).label}")


def marked_room(number: int) -> str:
    return f"{ROOM_MARKS[number]} {_(ROOM_NAMES[number])}"
