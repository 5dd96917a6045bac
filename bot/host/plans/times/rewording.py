"""The many ways of saying an hour, put into the few that are read."""

import re

_NUMBERS = (
    "one|una|uma|une|eins",
    "two|duas|deux|zwei|(?<=las )dos",
    "three|tres|trois|drei",
    "four|cuatro|quatro|quatre|vier",
    "five|cinco|cinq|funf",
    "six|seis|sechs",
    "seven|siete|sete|sieben|sept(?= h)",  # Otherwise "sept" and "dez" are months.
    "eight|ocho|oito|huit|acht",
    "nine|nueve|nove|neuf|neun",
    "ten|diez|dix|zehn|(?<=as )dez",
    "eleven|(?<=las )once|onze|elf",
    "twelve|doce|doze|douze|zwolf",
)
_NUMBER = re.compile("|".join(rf"\b({words})\b" for words in _NUMBERS))
_HOUR = r"(?P<hour>\b(?:1[0-2]|[1-9]))"
_UNIT = r"(?: ?(?:h|heures?|horas?))?"
_BEFORE_THE_HOUR = {
    rf"\bhalb {_HOUR}\b": 30,
    rf"\b(?:(?:a )?quarter to|viertel vor|dreiviertel) {_HOUR}(?!\d)": 45,
    rf"{_HOUR}{_UNIT} (?:menos cuarto|moins le quart)\b": 45,
}
_END = r"\d\d?(:\d\d( ?(am|pm|h|uhr))?| ?(am|pm|h(\d\d)?|uhr))$"
_REWORDED = {
    r"(?<![a-z])([ap])\. ?m\b\.?": r"\1m",
    r"(?<=\d)p\b": "pm",
    r"(?<=[\dm])[ -]?ish\b|\bplease\b|^later ": "",
    # Of "8-10pm", only the start matters.
    rf"(?<=\d)[-–]{_END}": "",
    rf"(\d ?[ap]m|\dh(?:\d\d)?|:\d\d| uhr) ?([-–]|to|till|until|bis) ?{_END}": r"\1",
    r"\b(?:from|de|das|von) (\d[\d:]*(?: ?[ap]m|h\d*)?) (to|as?|bis) \d[\w:]*( uhr)?$": r"at \1",
    r" [-–] ": " ",
    r"\b(around|about|ab|a partir d(e|as)|(sobre|desde|a eso de) las|(as )?umas|pelas) (?=\d)": (
        "at "
    ),
    r"\btoni(ght|te)\b": "today night",
    r"\b(this|[dn]?esta|cet?) (?=evening|afternoon|morning|noche|tarde|noite|soir|apre|matin)": (
        "today "
    ),
    r"^(\d\d?) (?=today|tomorrow)": r"at \1 ",
    r"(?<=tag|och)(?=abend|nachmittag)": " ",
    r"(heute|tag|mittwoch) ?morgen\b": r"\1 morgens",
    # German's "am Freitag" is no morning.
    r"^am |\bam (?=\w+tag\b|mittwoch|sonnabend|(uber)?nachsten|kommenden|\d\d?\.)": " ",
    r"\b(12 )?(noon|midday|mediodia|meio.dia|(?<!apres.)midi|mittags?)\b": "12:00 pm",
    r"\b(12 )?(midnight|medianoche|meia.noite|minuit|mitternacht)\b": "12:00 am",
    r"\bhalf (?:past )?(\d\d?)(?!\d)": r"\1:30",
    r"\b(?:(?:a )?quarter past|viertel nach) (\d\d?)(?!\d)": r"\1:15",
    rf"(?<=\d){_UNIT} (y media|e meia|et demie?|thirty)\b": ":30",
    rf"(?<=\d){_UNIT} (y cuarto|et quart)\b": ":15",
    rf"(?<=\d){_UNIT} [ye] ([0-5]\d)\b": r":\1",
    r"(?<=\d) (15|30|45)(?= ?[ap]m\b)": r":\1",
    r"(?<!\S)(1?\d|2[0-3])(00|15|30|45)$": r"\1:\2",
}


def reworded(words: str) -> str:
    # Two numbers may be one, as in "dix huit".
    if len(_NUMBER.findall(words)) == 1:
        words = _NUMBER.sub(lambda number: str(number.lastindex), words)
    for theirs, ours in _REWORDED.items():
        words = re.sub(theirs, ours, words)
    for theirs, minute in _BEFORE_THE_HOUR.items():
        if found := re.search(theirs, words):
            words = words.replace(found[0], f"{int(found['hour']) - 1 or 12}:{minute}")
    return words
