"""Four Letters' computer players. They know only the everyday words."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.fourletters.pieces import HAND_SIZE, Pass, Spell, Take, View
from engine.games.fourletters.spelling import best_word, letters_of, pips_of, spellings
from engine.moves import Move

IMAGINED_HANDS = 48
"""How many finished hands `smart` tries before a pick, shared among the cards on offer."""
STRIKE_COST = 15
BLANK_MIND = 0.1
"""How often `easy` fails to see any word."""


def easy(seen: Observation[View], chance: Chance) -> Move:
    """Makes sure of two vowels, and plays the first word that it happens to see."""
    view, hand = seen.view, seen.view.hands[seen.seat]
    if view.offer:
        wanted = [card for card in view.offer if _vowels(card) and _vowels(*hand) < 2]
        return Take(chance.choice(wanted or view.offer))
    words = list(spellings(hand, view.dictionary.sayable))
    return Spell(chance.choice(words).text) if words and not chance.happens(BLANK_MIND) else Pass()


def smart(seen: Observation[View], chance: Chance) -> Move:
    """Takes the card that scores best however the hand fills up, and plays its best word."""
    view, hand = seen.view, seen.view.hands[seen.seat]
    words = view.dictionary.sayable
    if not view.offer:
        best = best_word(hand, words)
        return Spell(best.text) if best else Pass()

    to_come = HAND_SIZE - len(hand) - 1
    tries = IMAGINED_HANDS // len(view.offer) if to_come else 1
    futures = [_later_picks(view, to_come, chance) for _ in range(tries)]

    def promise(card: int) -> int:
        found = (best_word([*hand, card, *future], words) for future in futures)
        return sum(word.points if word else -STRIKE_COST for word in found)

    return Take(max(view.offer, key=promise))


def _later_picks(view: View, count: int, chance: Chance) -> list[int]:
    """Every pick is from two cards or more, so imagine the heavier of two."""
    cards = chance.sample(view.stock, 2 * count)
    pairs = zip(cards[:count], cards[count:], strict=True)
    return [max(pair, key=lambda card: pips_of([card])) for pair in pairs]


def _vowels(*cards: int) -> int:
    return sum(letter in "aeiou" for letter in letters_of(cards))
