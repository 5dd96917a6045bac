"""The small words of each language, which make no difference to a typed guess."""

from typing import NamedTuple

from engine.words import ENGLISH


class Phrasing(NamedTuple):
    """Everything is written without accents. Alternatives are separated by bars."""

    joiner: str
    """It stands between the halves of "hero and sidekick"."""
    asking: str
    """What may come before a guess."""
    articles: str
    small_words: str
    """Having one of these in common with a phrase is no near miss."""
    elides: bool = False
    """An apostrophe ends a word, as in "l'échelle"."""


PHRASINGS = {
    ENGLISH: Phrasing(
        joiner="and",
        asking="is it|is that|it is|its|are you|you are|youre|maybe",
        articles="a|an|the",
        small_words="and|of|at|in|on|out|over",
    ),
    "es": Phrasing(
        joiner="y",
        asking="es|son|eres|estas|sera|quizas|tal vez",
        articles="el|la|los|las|un|una|unos|unas",
        small_words="y|a|al|de|del|en|con|por|sin|como",
    ),
    "pt-BR": Phrasing(
        joiner="e",
        asking="e|sao|voce e|voce esta|sera|seria|talvez",
        articles="o|a|os|as|um|uma|uns|umas",
        small_words="e|de|da|do|das|dos|em|na|no|nas|nos|com|sem|pelos",
    ),
    "fr": Phrasing(
        joiner="et",
        asking="est ce que c est|est ce|c est|cest|ce sont|tu es|t es|peut etre",
        articles="le|la|les|l|un|une|des",
        small_words="et|a|au|de|du|d|en|dans|sa|ses",
        elides=True,
    ),
    "de": Phrasing(
        joiner="und",
        asking="ist es|ist das|es ist|das ist|bist du|du bist|vielleicht",
        articles="der|die|das|den|dem|ein|eine|einen",
        small_words="und|auf|im|in|ins|vor|nach",
    ),
}
