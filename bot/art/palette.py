"""Every colour that the cards use, and the one palette that all pictures share."""

from PIL import Image

from engine.cards import Ink

Colour = tuple[int, int, int]

OUTLINE = (32, 26, 40)
PAPER = (252, 244, 224)
GOLD = (252, 200, 72)
STEEL = (204, 216, 228)
RUBY = (228, 64, 64)
SKY = (92, 188, 236)
WOOD = (184, 120, 68)
FUR = (148, 156, 176)
_AMBER = (156, 80, 16)

INKS: dict[Ink, Colour] = {
    Ink.RED: (200, 44, 48),
    Ink.YELLOW: (240, 176, 28),
    Ink.GREEN: (32, 148, 100),
    Ink.BLUE: (36, 100, 200),
    Ink.PURPLE: (124, 64, 164),
    Ink.BLACK: (56, 56, 76),
}


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def shaded(colour: Colour) -> Colour:
    return blend(colour, OUTLINE, 1 / 6)


def deepened(colour: Colour) -> Colour:
    """Much darker. Yellow goes to amber, as darkening alone would turn it to mud."""
    return _AMBER if colour == INKS[Ink.YELLOW] else blend(colour, OUTLINE, 1 / 2)


def lit(colour: Colour) -> Colour:
    return blend(colour, PAPER, 1 / 8)


# Each colour with the steps that smooth its edge against an outline, or against the paper.
_SOLID = [
    OUTLINE,
    _AMBER,
    *(
        blend(colour, OUTLINE, share)
        for colour in (PAPER, GOLD, STEEL, RUBY, SKY, WOOD, FUR, *INKS.values())
        for share in (0, 1 / 6, 1 / 2, 3 / 4)
    ),
    *(blend(ink, PAPER, share) for ink in INKS.values() for share in (1 / 8, 1 / 2)),
]
# After them comes the outline fading to nothing, for a card's corners on any background.
_FADES = (0, 85, 170)

CLEAR = len(_SOLID)
RGBA = bytes(
    [
        *(channel for colour in _SOLID for channel in (*colour, 255)),
        *(channel for alpha in _FADES for channel in (*OUTLINE, alpha)),
    ]
)


def quantised(image: Image.Image, alpha: Image.Image) -> Image.Image:
    """The image in the shared palette. Where it is not opaque it takes the outline's colour."""
    solid = Image.new("P", (1, 1))
    solid.putpalette([channel for colour in _SOLID for channel in colour])
    indexed = image.quantize(palette=solid, dither=Image.Dither.NONE)
    fades = alpha.point([CLEAR + level * len(_FADES) // 256 for level in range(256)])
    indexed.paste(fades.convert("P"), mask=alpha.point([255] * 224 + [0] * 32))
    return indexed
