"""How often five random Highwire cards spell a four-letter word.

python -m tools.measure_hands
"""

from engine.chance import Chance
from engine.games.fourletters.dictionary import built_in, by_letters
from engine.games.fourletters.pieces import HAND_SIZE
from engine.games.fourletters.spelling import best_word
from engine.highwire.deck import DECK

HANDS = 100_000


def share_that_spell(dictionary: str, hands: int) -> float:
    chance, words = Chance("hands"), by_letters(built_in(dictionary))
    dealt = (chance.sample(range(len(DECK)), HAND_SIZE) for _ in range(hands))
    return sum(best_word(hand, words) is not None for hand in dealt) / hands


if __name__ == "__main__":
    for name in ("full", "everyday"):
        print(f"{name}: {share_that_spell(name, HANDS):.2%} of {HANDS:,} hands")
