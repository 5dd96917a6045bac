"""What card pictures cost, in CPU time and bytes: `python -m tests.bench.pictures`."""

from statistics import median
from time import process_time

from bot.art import picture
from bot.art.sprites import MOST_KEPT, packed
from engine.cards import STANDARD_DECK, Emblem, Face, Ink, playing_face

ROUNDS = 200
LARGEST_CARD_WIDTH = 194

PLAYING = [playing_face(card) for card in STANDARD_DECK]
CHARACTERS = [
    Face(emblem, list(Ink)[number % len(Ink)], emblem, emblem.title(), str(number % 9))
    for number, emblem in enumerate(Emblem)
]
COLOURED = [
    Face(f"{ink} {number}", ink, index=str(number), suit=suit)
    for ink, suit in zip(Ink, (Emblem.CIRCLE, Emblem.STAR, Emblem.TRIANGLE), strict=False)
    for number in range(10)
]
MANY_PURPOSE = [
    Face("card", Ink.RED, index="Q", suit=Emblem.HEARTS, domino=(n, 9 - n), letters="EW", die=n)
    for n in range(1, 6)
]
HANDS = {
    "1 character": CHARACTERS[-1:],
    "2 characters": CHARACTERS[-2:],
    "5 many-purpose cards": MANY_PURPOSE,
    "7 colour cards": COLOURED[::4][:7],
    "7 playing cards": PLAYING[::8],
    "7 characters": CHARACTERS[-7:],
    "108 colour cards": (COLOURED * 4)[:108],
}


def milliseconds(faces):
    began = process_time()
    picture(faces)
    return (process_time() - began) * 1000


def cold(faces):
    packed.cache_clear()
    return milliseconds(faces)


def main():
    print(f"{'':22}{'warm ms':>9}{'KB':>7}{'cold ms a sprite':>18}")
    for name, faces in HANDS.items():
        first = median(cold(faces) for _ in range(5))
        warm = median(milliseconds(faces) for _ in range(ROUNDS))
        drawing = (first - warm) / len(set(faces))
        print(f"{name:22}{warm:9.2f}{len(picture(faces)) / 1000:7.1f}{drawing:18.1f}")
    heaviest = max(len(packed(face, LARGEST_CARD_WIDTH)) for face in CHARACTERS)
    print(f"{MOST_KEPT} of the heaviest sprite would fill {heaviest * MOST_KEPT / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
