"""King and Assassin's boards and panels."""

from collections.abc import Sequence

from engine.events import Room
from engine.games.kingassassin import cast as c
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.cast_words import CHARACTERS, CHOICES
from engine.games.kingassassin.controls import board_controls, how_to_lead, panel_controls
from engine.games.kingassassin.narration import KingAndAssassinNarrator
from engine.games.kingassassin.pieces import ASSASSIN, KING, Phase, Team, team_of
from engine.games.kingassassin.words import CARDS, THE_ROLE, describe, face, icon, marked_room
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import CardEntry, Picker, Scene, Screens
from engine.screen import Block, Cards, Field, Pick, Screen
from engine.words import N_, _, ngettext

AIMS: dict[int | Team, str] = {
    KING: N_("**You are red's King.** Avoid the Assassin. Let others show first."),
    ASSASSIN: N_("**You are black's Assassin.** End in the King's room."),
    Team.RED: N_("**You are red.** Keep the King and the Assassin apart."),
    Team.BLACK: N_("**You are black.** Find the King, and bring the Assassin to him."),
    Team.GAMBLER: N_("**You play alone.** At the end, you bet on who has won."),
    **{card: character.aim for card, character in CHARACTERS.items()},
}
DUTIES = {
    KING: N_("Red cannot win until you swap cards with the Physician."),
    ASSASSIN: N_("Black cannot win until you swap cards with the Poisoner."),
    c.HEIR: N_("If so, you must swap cards with the Physician."),
    c.UNDERSTUDY: N_("If so, you must swap cards with the Poisoner."),
}
PLACES = (N_("Stand in the **Great Hall**."), N_("Stand in the **Rose Garden**."))
KEEPING_APART = {
    "threads": N_(
        "**The two rooms must not hear each other.** "
        "In a call? Mute it and type, or set **Rooms** to voice in **Settings**."
    ),
    "voice": N_(
        "**The two rooms must not hear each other.** "
        "Join a voice channel: I will move you to your room, and back at the end."
    ),
    "in-person": N_("**The two rooms must not hear each other.** Find two, with a door between."),
}


class KingAndAssassinScreens(KingAndAssassinNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Your card's colour is your team. Red has the King, and black has the Assassin."),
        N_("You are split between two rooms. **Show** your card, or **Swap** a look for a look."),
        N_("Get a leader ⭐ from your team: whoever most of the room points at 👉 takes over."),
        N_("When the bell rings, each leader sends hostages to the other room."),
        N_("After the last round, black wins if King and Assassin share a room. If not, red wins."),
    )
    icons = tuple(map(icon, CARDS))
    crib_label = N_("The cast")

    def crib(self, options: p.Options) -> str:
        return "\n".join(map(_entry, c.chosen(options.cast)))

    def cards(self) -> list[CardEntry]:
        return [
            CardEntry(str(card), face(card), _entry(key))
            for key, cards in c.CHOICES.items()
            for card in cards
        ]

    def picker(self, options: p.Options) -> Picker:
        chosen = c.chosen(options.cast)
        picks = [
            Pick(_(title), key, key in chosen, note=_(rule))
            for key, (title, rule) in CHOICES.items()
        ]
        note = _("Spies and the Coy turn on Show colours, which takes 11 players.")
        question = Field("values", _("Who else is at court?"), picks, note=note, several=True)
        return Picker(_("Pick the cast"), [question])

    def picked(self, answers: Sequence[str]) -> dict[str, str]:
        cast = c.tidy_cast(" ".join(answers))
        return {"cast": cast} | ({"colours": "on"} if c.needs_colours(c.cards_of(cast)) else {})

    def lobby_note(self, options: p.Options) -> str:
        return "🔇 " + _(KEEPING_APART[options.rooms])

    def room_name(self, room: Room) -> str:
        round_, number = map(int, room.key.split("-"))
        return _("{room}, round {number}", room=marked_room(number), number=round_)

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if room := view.here:
            blocks = [_roster(room, scene), _to_settle(room, scene)]
            return Screen(_title(view), blocks, board_controls(scene))
        if isinstance(scene.viewer, Room):
            return Screen(self.room_name(scene.viewer), [_("This room is closed.")], recent=0)
        if scene.outcome:
            return Screen(_title(view), _both_rooms(scene))
        blocks = [*_both_rooms(scene), _situation(scene)]
        return Screen(_title(view), blocks, board_controls(scene), recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, room = scene.view, scene.view.here
        if scene.outcome:
            return self.board(scene)
        question, controls = panel_controls(scene)
        if room is None:
            blocks = [*_identity(scene), *_both_rooms(scene), question or _situation(scene)]
            return Screen(_title(view), blocks, controls, recent=0)
        blocks = [
            *_identity(scene),
            "📍 " + _(PLACES[room.number]) if view.in_person else "",
            _roster(room, scene),
            _known_elsewhere(1 - room.number, scene),
            question or _to_settle(room, scene),
        ]
        return Screen(_title(view), blocks, controls, recent=0 if scene.draft else 1)


def _entry(key: str) -> str:
    title, rule = CHOICES[key]
    return f"{''.join(str(icon(card)) for card in c.CHOICES[key])} **{_(title)}** · {_(rule)}"


def _title(view: p.View) -> str:
    if view.phase in (Phase.PREDICTION, Phase.OVER):
        return "👑 " + _("King and Assassin")
    place = marked_room(view.here.number) if view.here else "👑 " + _("King and Assassin")
    return _(
        "{place} · Round {number}/{rounds}", place=place, number=view.round, rounds=view.rounds
    )


def _identity(scene: Scene[p.View]) -> list[Block]:
    """The picture gives way to the game once there is a game to look at."""
    view, card = scene.view, scene.view.known[scene.seat].card
    assert card is not None
    aim = "\n".join(filter(None, [_(AIMS.get(card) or AIMS[team_of(card)]), _duty(card, view)]))
    if view.round == 1 and len(view.known) == 1 and not view.offers:
        return [Cards(_("Your card"), [face(card)], captioned=False), aim]
    return [f"{icon(card)} {aim}"]


def _duty(card: int, view: p.View) -> str:
    """The swap that a team needs, and whether this player has made it."""
    partners = p.partners(card, view.cast)
    for seat in view.swapped:
        if (other := view.card_of(seat)) in partners:
            return "-# ✅ " + _("You have swapped with {the_card}.", the_card=_(THE_ROLE[other]))
    return f"-# {_(DUTIES[card])}" if partners and card in DUTIES else ""


# Who is where


def _card_of(seat: Seat, scene: Scene[p.View]) -> str:
    glimpse = scene.view.known.get(seat)
    return describe(glimpse) if glimpse else ""


def _listing(seats: Sequence[Seat], scene: Scene[p.View]) -> str:
    if not any(seat in scene.view.known for seat in seats):
        return scene.names(seats)
    return "\n".join(player_line(scene, seat, _card_of(seat, scene)) for seat in seats)


def _both_rooms(scene: Scene[p.View]) -> list[str]:
    rosters = enumerate(scene.view.rosters)
    return [f"{marked_room(number)}\n{_listing(seats, scene)}" for number, seats in rosters]


def _known_elsewhere(number: int, scene: Scene[p.View]) -> str:
    seats = [seat for seat in scene.view.rosters[number] if seat in scene.view.known]
    return "-# " + _("In the other room") + f"\n{_listing(seats, scene)}" if seats else ""


def _roster(room: p.RoomView, scene: Scene[p.View]) -> str:
    return "\n".join(_player(seat, room, scene) for seat in room.seats)


def _player(seat: Seat, room: p.RoomView, scene: Scene[p.View]) -> str:
    backers = [backer for backer, target in room.pointing.items() if target == seat]
    fingers = f"👉 {len(backers)}" if backers else ""
    if scene.viewer in backers:
        fingers = "👉 " + _("{count}, with yours", count=len(backers))
    asked = any(offer.target == seat != scene.viewer for offer in scene.view.offers)
    return player_line(
        scene,
        seat,
        _card_of(seat, scene),
        _("leader") if seat == room.leader else _("hostage") if seat in room.hostages else "",
        _("handed over") if seat in room.retired else "",
        fingers,
        "🤝 " + _("asked") if asked else "",
        mark="⭐" if seat == room.leader else "🚪" if seat in room.hostages else "",
    )


# What is being decided


def _to_settle(room: p.RoomView, scene: Scene[p.View]) -> str:
    hostages = scene.view.hostages
    if room.leader is None:
        return ngettext(
            "**Name a leader**, to send {count} hostage.",
            "**Name a leader**, to send {count} hostages.",
            hostages,
        )
    if room.heir is not None:
        return _("Will {name} take the lead?", name=scene.name(room.heir))
    if scene.view.phase is Phase.ROUND:
        due = ngettext(
            "{count} hostage leaves at the bell.", "{count} hostages leave at the bell.", hostages
        )
        return f"{due}\n-# {how_to_lead(room)}" if room.pointing else due
    if len(room.hostages) < hostages:
        return "🔔 " + _("{name} is choosing who leaves.", name=scene.name(room.leader))
    return _("Waiting for the other room.")


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.gambler is not None:
        return "🃏 " + _("{name}, who has won?", name=scene.name(view.gambler))
    if view.phase is Phase.HOSTAGES:
        return "🔔 " + _("The leaders are naming hostages.")
    return ngettext(
        "Each room will send {count} hostage.",
        "Each room will send {count} hostages.",
        view.hostages,
    )
