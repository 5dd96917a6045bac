"""A finished game as a file, which anyone can replay and check against the board's seal."""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from msgspec import DecodeError, Struct, ValidationError, convert, json
from msgspec.structs import asdict, replace

from engine import saving
from engine.chance import SEAL_DIGITS, commitment, seal
from engine.game import AnyGame
from engine.games import catalogue
from engine.inputs import Hosted, Played
from engine.keys import as_key
from engine.match import Match
from engine.moves import Refusal
from engine.rules import Outcome
from engine.selfplay import MOST_INPUTS
from engine.text import one_line, shortened

FORMAT = 1
MOST_BYTES = 8 * 2**20
"""Less than Discord lets a bot attach."""
_AGAIN = "Download it again from the game's recap."


class _Heading(Struct):
    """All that every format promises."""

    gamenight_record: int


class Record(_Heading, forbid_unknown_fields=True):
    """Its parts are plain data, since they may need upgrading before the rules can read them."""

    game: str
    version: int
    """The version of the game that wrote it. The set-up names the one that dealt it."""
    seal: str
    setup: dict[str, Any]
    outcome: dict[str, Any] | None
    """Nothing, if the game was stopped."""
    inputs: list[dict[str, Any]]
    checksum: str = ""
    """Shows up damage and casual edits. Anyone can work it out, so it is no signature."""

    def summed(self) -> "Record":
        """Spacing and the order of keys do not count."""
        content = json.encode(replace(self, checksum=""), order="sorted")
        return replace(self, checksum=sha256(content).hexdigest())


def write(match: Match, version: int, log: Iterable[bytes], *, stopped: bool = False) -> bytes:
    """The record of a match, from its inputs as this version of its game saved them."""
    if not (match.outcome or stopped):
        raise Refusal("The record holds every secret, so it opens when the game is over.")
    game = match.game
    parts = (saving.upgraded_inputs(game, version, part) for part in log)
    inputs = [given for part in parts for given in json.decode(part)]
    setup, outcome = json.decode(json.encode((match.setup, match.outcome)))
    record = Record(FORMAT, game.key, game.version, seal(match.setup.seed), setup, outcome, inputs)
    content = _laid_out(record.summed())
    if len(content) > MOST_BYTES or len(inputs) > MOST_INPUTS:
        raise Refusal("This game's record is too large to send.")
    return content


def exported(match: Match) -> bytes:
    """In the game's own format. Like a record, it names nobody."""
    assert match.game.export
    names = [f"Seat {seat + 1}" for seat in match.seats]
    return match.game.export.write(match.story(names)).encode()


def verify(content: bytes, noted_seal: str | None = None) -> Match:
    """The match that a record replays to. If anything is amiss, a refusal says what."""
    record = _read(content)
    game = _rules_for(record)
    try:
        setup = saving.read_setup(game, json.encode(record.setup), record.version)
        log = saving.upgraded_inputs(game, record.version, json.encode(record.inputs))
        inputs = saving.read_log(game, [log])
        outcome = None if record.outcome is None else convert(record.outcome, Outcome)
    except (ValidationError, LookupError, TypeError, ValueError, AttributeError) as error:
        # An upgrade trusts the shape that it is given, and a file can have any.
        raise Refusal(f"This is no record of {game.title} ({_said(error)}). {_AGAIN}") from None
    if not 1 <= setup.version <= record.version:
        raise Refusal(f"This record names no version of the rules that could deal it. {_AGAIN}")
    if record.seal != seal(setup.seed):
        raise Refusal("This record's seed does not give the seal that the record itself names.")
    if noted_seal is not None and not commitment(setup.seed).startswith(_digits(noted_seal)):
        raise Refusal(
            f"The seals differ: this record's is {record.seal}. "
            "Either it is from another game, or the seed was changed after you saw the seal."
        )
    place = "The deal"
    try:
        match = Match.deal(game, setup)
        for number, given in enumerate(inputs, start=1):
            place = f"Input {number:,} of {len(inputs):,}"
            if isinstance(given, Played | Hosted) and given.seat not in match.seats:
                raise Refusal("There is no such seat.")
            match.apply(given)
    except Refusal as refusal:
        raise Refusal(f"{place} breaks the rules: {_said(refusal)}") from None
    except Exception:
        # The rules trust what only the host can give them, and a file can give them anything.
        raise Refusal(f"{place} cannot have come from a game of {game.title}.") from None
    if outcome is None:
        if match.outcome:
            raise Refusal("This record claims an unfinished game, but its moves finish it.")
        return match
    if match.outcome is None:
        raise Refusal("This record stops before the game is over.")
    if _keyed(match.outcome) != _keyed(outcome):
        raise Refusal("This record's moves lead to a different result from the one it claims.")
    return match


def _keyed(outcome: Outcome) -> Outcome:
    """A record from release 1.0.0 gives its tallies and its feat by their English names."""
    tallies = tuple(replace(tally, name=as_key(tally.name)) for tally in outcome.tallies)
    feat = outcome.feat and replace(outcome.feat, name=as_key(outcome.feat.name))
    return replace(outcome, tallies=tallies, feat=feat)


def _laid_out(record: Record) -> bytes:
    """A line for each field and each input, so that a person can read it."""
    fields = {name: json.encode(value) for name, value in asdict(record).items()}
    fields["inputs"] = b"[\n%s\n]" % b",\n".join(map(json.encode, record.inputs))
    lines = (b'"%s": %s' % (name.encode(), value) for name, value in fields.items())
    return b"{\n%s\n}\n" % b",\n".join(lines)


def _read(content: bytes) -> Record:
    if len(content) > MOST_BYTES:
        raise Refusal(f"This file is too large: no record is over {MOST_BYTES >> 20} MiB.")
    try:
        text = content.decode("utf-8-sig")
        if json.decode(text, type=_Heading).gamenight_record != FORMAT:
            raise Refusal("This record is in a format that needs a newer Game Night: upgrade.")
        record = json.decode(text, type=Record)
        intact = record.checksum == record.summed().checksum
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(
            f"This file is damaged, or is not a game's record ({_said(error)}). {_AGAIN}"
        ) from None
    if not intact:
        raise Refusal(f"This record has been changed since it was made. {_AGAIN}")
    if len(record.inputs) > MOST_INPUTS:
        raise Refusal(f"This record is too long: no game has over {MOST_INPUTS:,} inputs.")
    return record


def _rules_for(record: Record) -> AnyGame:
    game = catalogue().get(record.game)
    if game is None:
        raise Refusal(f"This Game Night has no game called “{_said(record.game)}”: upgrade.")
    if record.version > game.version:
        raise Refusal(
            f"This record was written under version {_said(record.version)} of the rules of "
            f"{game.title}, and these are version {game.version}: "
            "upgrade Game Night to check it."
        )
    return game


def _digits(noted_seal: str) -> str:
    """A seal as it is copied from the board, or typed from a screenshot."""
    digits = re.sub(r"\W", "", noted_seal.lower()).removeprefix("seal")
    if not re.fullmatch(f"[0-9a-f]{{{SEAL_DIGITS},64}}", digits):
        raise Refusal(f"A seal is {SEAL_DIGITS} characters, 0-9 and a-f: copy it from the board.")
    return digits


def _said(anything: object) -> str:
    """Words that may come from the file, made safe for a terminal."""
    return one_line(shortened(str(anything), 120))
