"""Real games, played only by pressing what the panels offer."""

import re

from msgspec.structs import replace

from bot.conformance.suite import check_screens, choices_of, pages, screen_of
from engine.cards import ACE, Suit, rank_of, suit_of
from engine.games.opentable import GAME
from engine.games.opentable.decks import face_of
from engine.games.opentable.pieces import Deal, Play, ShowHand, TurnUp
from engine.screen import Checklist, Choice, Form
from tests.engine.tables import NAMES, deal


class Evening:
    """After each move, checks that nobody can read a card that they were not meant to see."""

    def __init__(self, players, **options):
        self.match = deal(GAME, players, **options)
        self.public = set()
        self.dealt = {viewer: set() for viewer in (None, *self.match.seats)}

    def hand(self, seat):
        return self.match.state.view(seat).hand

    def press(self, seat, *labels, cards=(), **typed):
        """Press these in turn, and then tick cards or fill in the form."""
        assert len(labels) + bool(cards or typed) <= 3
        move = None
        for label in labels:
            controls = choices_of(screen_of(self.match, seat, move))
            (move,) = [c.action for c in controls if getattr(c, "label", None) == label]
        if cards:
            menus = choices_of(screen_of(self.match, seat, move))
            (menu,) = [m for m in menus if isinstance(m, Checklist)]
            assert set(cards) <= {pick.value for pick in menu.picks}
            move, typed = menu.action, {menu.field: tuple(cards)}
        self.match.play(seat, replace(move, **typed))
        for viewer, dealt in self.dealt.items():
            dealt.update(self.hand(viewer))
            assert self.legible_to(viewer) <= {face_of(card).label for card in dealt | self.public}

    def legible_to(self, viewer):
        scene = self.match.scene(viewer, NAMES)
        told = [GAME.screens.narrate(event, scene) for event in scene.events]
        screens = [screen_of(self.match, viewer, page) for page in self.drafts(viewer)]
        return set(re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", str((told, screens))))

    def drafts(self, viewer):
        front = choices_of(screen_of(self.match, viewer))
        return [None, *(c.action for c in front if isinstance(c, Choice) and c.draft)]


def test_four_people_play_a_hand_of_spades():
    evening = Evening(4)
    evening.press(0, "The whole deck (13)")
    leader, tricks = 1, [0] * 4
    for _ in range(13):
        trick, led = {}, None
        for seat in ((leader + place) % 4 for place in range(4)):
            hand = evening.hand(seat)
            card = next((card for card in hand if suit_of(card) == led), hand[0])
            led = suit_of(card) if led is None else led
            trick[seat] = suit_of(card) is Suit.SPADES, suit_of(card) is led, aces_high(card)
            evening.public.add(card)
            evening.press(seat, face_of(card).label)
        leader = max(trick, key=trick.get)
        tricks[leader] += 1
        evening.press(leader, "Take trick")
    for seat in (seat for seat in range(4) if tricks[seat]):
        evening.press(seat, "Points & dice…", "Score…", points=10 * tricks[seat])

    seen = evening.match.state.view(None).players
    assert [(p.held, p.tricks, p.score) for p in seen] == [(0, won, 10 * won) for won in tricks]
    assert len(evening.legible_to(None)) == 52
    evening.match.play(0, Deal(13, gather=True))
    assert [len(evening.hand(seat)) for seat in range(4)] == [13] * 4


def aces_high(card):
    return 14 if rank_of(card) == ACE else rank_of(card)


def test_two_people_play_a_hand_of_five_card_draw():
    evening = Evening(2)
    evening.press(0, "5 cards")
    for seat, changed in ((1, 3), (0, 2)):
        evening.press(seat, "Points & dice…", "Score -1")
        evening.press(seat, "Cards…", "Discard…", cards=evening.hand(seat)[:changed])
        evening.press(seat, "Table…", "Draw several", count=changed)
    assert [len(evening.legible_to(viewer)) for viewer in (None, 0, 1)] == [0, 7, 8]

    for seat in (1, 0):
        evening.public.update(evening.hand(seat))
        evening.press(seat, "Cards…", "Show my whole hand")
    evening.press(1, "Points & dice…", "Score…", points=2)
    assert len(evening.legible_to(None)) == 10
    assert [player.score for player in evening.match.state.players] == [-1, 1]


def test_the_recap_tells_what_lay_face_down():
    evening = Evening(2)
    evening.press(0, "2 cards")
    first, second = evening.hand(1)
    evening.press(1, "Cards…", "Play face down…", cards=[first])
    evening.press(1, "Cards…", "Discard…", cards=[second])
    evening.press(0, "Host…", "Close the table…", "Close the table")
    (chapter,) = GAME.screens.recap(evening.match.story(NAMES))
    assert chapter.lines[-5:] == [
        "**P1** plays a card face down.",
        f"-# Face down: {face_of(first).label}.",
        "**P1** discards a card.",
        f"-# Face down: {face_of(second).label}.",
        "**P0** closes the table.",
    ]


def test_a_table_closed_at_once_still_has_a_recap():
    evening = Evening(1)
    evening.press(0, "Host…", "Close the table…", "Close the table")
    (chapter,) = GAME.screens.recap(evening.match.story(NAMES))
    assert chapter.lines == ["**P0** closes the table."]


def picks_in(match, seat, field):
    controls = (c for page in pages(match, seat).values() for c in choices_of(page))
    return {p.value for c in controls if getattr(c, "field", "") == field for p in c.picks}


def test_all_55_cards_fit_and_can_be_reached_in_hand_or_on_the_table():
    match = deal(GAME, 10, deck="highwire")
    match.play(0, TurnUp(55))
    check_screens(match, 0)
    assert len(picks_in(match, 0, "spots")) == 55

    (sweep,) = [c.action for c in every_button(match, 0) if c.label == "All to my hand"]
    match.play(0, sweep)
    match.play(0, ShowHand())
    for viewer in (None, 0, 1):
        check_screens(match, viewer)
    hand = match.state.view(0).hand
    assert picks_in(match, 0, "cards") == set(hand)

    match.play(0, Play(hand[1:], face_up=False))
    for viewer in (None, 0, 1):
        check_screens(match, viewer)


def every_button(match, seat):
    controls = (c for page in pages(match, seat).values() for c in choices_of(page))
    return [control for control in controls if isinstance(control, Choice | Form)]


def test_a_menu_of_ones_own_cards_stands_still_while_others_play():
    match = deal(GAME, 2)
    match.play(0, Deal(5))
    before = screen_of(match, 0, Play(face_up=False))
    match.play(1, Play(match.state.view(1).hand[:1]))
    assert screen_of(match, 0, Play(face_up=False)) == before
    assert before.recent == 0
