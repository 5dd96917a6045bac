"""All that a game's author imports. These names stay, wherever their modules move."""

from engine.achievements import Finished, achievement, declared_in
from engine.asks import Number, OneOf, Player, Text
from engine.cards import Emblem, Face, Ink, Suit, playing_card, playing_face, rank_of, suit_of
from engine.chance import Chance
from engine.clocks import Clock
from engine.computer import Level, Observation, Slow, at_random
from engine.events import EVERYONE, RECAP_ONLY, Circle, Event, Room, TimedOut, Venue, Viewer
from engine.game import Export, Game
from engine.icons import CARD_BACK, COIN, Icon, Shape, pictured
from engine.inputs import Setup
from engine.mechanics.teams import Position
from engine.mechanics.turns import Rounds, Turns
from engine.mechanics.windows import Window
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.options import Preset
from engine.roster import player_line, waiting_for
from engine.rules import Feat, Outcome, Rules, Tally
from engine.scene import Honour, Names, Scene, Screens
from engine.screen import (
    Buttons,
    Cards,
    Cell,
    Checklist,
    Choice,
    Columns,
    Field,
    Form,
    Grid,
    Pick,
    Screen,
    Select,
    Tone,
    back,
    branch,
)
from engine.standing_orders import ALLOW_UNLESS_AIMED, FORCED_MOVES, StandingOrder
from engine.step import Step
from engine.text import listed, literal
from engine.verbs import verb
from engine.versions import Upgrade
from engine.words import N_, _, ngettext, pgettext

__all__ = [  # noqa: RUF022 (grouped by use)
    # The declaration
    "Game", "Export", "Upgrade", "Preset",
    # Rules
    "Rules", "Setup", "Step", "Chance", "Clock", "Seat", "Move", "Prompt", "Need", "Unlisted",
    "Outcome", "Tally", "Feat", "Turns", "Rounds", "Window",
    "Position", "StandingOrder", "FORCED_MOVES", "ALLOW_UNLESS_AIMED",
    # Who learns what
    "Event", "TimedOut", "Viewer", "EVERYONE", "RECAP_ONLY", "Room", "Venue", "Circle",
    # Cards
    "Face", "Ink", "Emblem", "Suit", "playing_card", "playing_face", "rank_of", "suit_of",
    "Icon", "Shape", "pictured", "CARD_BACK", "COIN",
    # Screens
    "Screens", "Scene", "Names", "Honour", "Screen", "Cards", "Buttons", "Select", "Checklist",
    "Columns", "Grid", "Cell",
    "Choice", "Form", "Field", "Pick", "Tone", "back", "branch", "player_line", "waiting_for",
    # Words
    "_", "N_", "ngettext", "pgettext", "listed", "literal",
    # Slash commands
    "verb", "Player", "OneOf", "Number", "Text",
    # Achievements
    "achievement", "declared_in", "Finished",
    # Computer players
    "Level", "Observation", "Slow", "at_random",
]  # fmt: skip
