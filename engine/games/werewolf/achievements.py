"""What is worth telling of a game of Werewolf."""

from engine.achievements import Finished, achievement
from engine.games.werewolf import pieces as p
from engine.games.werewolf.rules import Werewolf
from engine.moves import Seat
from engine.words import N_


def _was_always_a_wolf(game: Finished[Werewolf], seat: Seat | None) -> bool:
    return seat is not None and game.state.is_wolf(seat) and seat not in game.state.former


def _wolves(game: Finished[Werewolf]) -> list[Seat]:
    return list(filter(game.state.is_wolf, game.seats))


def _wolf_won(game: Finished[Werewolf], seat: Seat) -> bool:
    return game.won(seat) and game.state.is_wolf(seat) and game.state.side(seat) == p.Side.WOLVES


def _village_won(game: Finished[Werewolf], seat: Seat) -> bool:
    return game.won(seat) and game.state.side(seat) == p.Side.VILLAGE


def _won_as(game: Finished[Werewolf], seat: Seat, role: p.Role) -> bool:
    return game.won(seat) and game.state.roles[seat] is role


def _votes(game: Finished[Werewolf], seat: Seat) -> list[Seat]:
    """Whom this player's vote was on at the end of each day. A secret ballot shows none."""
    votes = (dict(day.votes).get(seat) for day in game.every(p.Judged))
    return [target for target in votes if target is not None]


def _helped_vote_out(day: p.Judged, seat: Seat) -> bool:
    return day.death is not None and (seat, day.accused) in day.votes


def _wolves_shot(game: Finished[Werewolf], seat: Seat, role: p.Role) -> list[Seat]:
    return [
        died.death.seat
        for died in game.every(p.Died)
        if (died.note.role, died.note.what, died.note.seat) == (role, "shot", seat)
        if game.state.is_wolf(died.death.seat)
    ]


def _killed_a_wolf(night: Finished[Werewolf], target: Seat | None) -> bool:
    dead = [death.seat for dawn in night.every(p.Dawned) for death in dawn.deaths]
    return target in dead and _was_always_a_wolf(night, target)


# The village


@achievement(
    N_("A nose for wolves"),
    N_("On the village's side, vote on three days or more, and only ever for wolves."),
)
def three_wolf_votes(game: Finished[Werewolf], seat: Seat) -> bool:
    votes, is_villager = _votes(game, seat), game.state.side(seat) == p.Side.VILLAGE
    return is_villager and len(votes) >= 3 and all(_was_always_a_wolf(game, s) for s in votes)


@achievement(
    N_("Justice is done"),
    N_("Help to vote out two wolves, in a game that the village wins by voting out only wolves."),
)
def no_innocent(game: Finished[Werewolf], seat: Seat) -> bool:
    days = [day for day in game.every(p.Judged) if day.death]
    only_wolves = all(map(game.state.is_wolf, game.state.voted_out))
    helped = sum(_helped_vote_out(day, seat) for day in days)
    return _village_won(game, seat) and only_wolves and helped >= 2


@achievement(N_("Down to three"), N_("Vote out the last wolf when only three players are alive."))
def final_three(game: Finished[Werewolf], seat: Seat) -> bool:
    state, days = game.state, game.every(p.Judged)
    if not (len(state.living) == 2 and days and days[-1].death == state.deaths[-1]):
        return False
    was_a_wolf = state.is_wolf(state.deaths[-1].seat)
    return _village_won(game, seat) and was_a_wolf and _helped_vote_out(days[-1], seat)


@achievement(N_("Second sight"), N_("As the Seer, find two wolves in one game."))
def two_visions(game: Finished[Werewolf], seat: Seat) -> bool:
    seen = {v.target for v in game.state.visions if v.seer == seat and v.wolf}
    return game.state.roles[seat] is p.Role.SEER and len(seen & set(_wolves(game))) >= 2


@achievement(N_("The last arrow"), N_("As the Hunter, win the game by shooting the last wolf."))
def hunters_shot(game: Finished[Werewolf], seat: Seat) -> bool:
    shot = _wolves_shot(game, seat, p.Role.HUNTER)
    return _village_won(game, seat) and game.state.deaths[-1].seat in shot


@achievement(N_("Silver bullets"), N_("As the Gunner, shoot a wolf with each of your bullets."))
def two_bullets(game: Finished[Werewolf], seat: Seat) -> bool:
    return len(_wolves_shot(game, seat, p.Role.GUNNER)) >= 2


@achievement(
    N_("Kill and cure"), N_("As the Witch, save the wolves' victim and poison a wolf in one game.")
)
def both_potions(game: Finished[Werewolf], seat: Seat) -> bool:
    return game.has(p.Used, seat=seat, role=p.Role.WITCH, power="save") and any(
        _killed_a_wolf(night, used.target)
        for night in game.split(p.NightFell)
        for used in night.every(p.Used, seat=seat, role=p.Role.WITCH, power="poison")
    )


@achievement(
    N_("Not tonight"),
    N_("As the Duke or the Healer, protect the very player whom the wolves attack."),
)
def guarded(game: Finished[Werewolf], seat: Seat) -> bool:
    return any(
        night.has(p.Chose, seat=seat, power=hunted.by, target=hunted.victim)
        for night in game.split(p.NightFell)
        for hunted in night.every(p.Hunted, guarded=True)
        if hunted.by in (p.Role.DUKE, p.Role.HEALER) and not night.has(p.Blocked, seat=seat)
    )


@achievement(N_("A knife in the dark"), N_("As the Assassin, kill a wolf by night."))
def assassins_knife(game: Finished[Werewolf], seat: Seat) -> bool:
    return any(
        _killed_a_wolf(night, chose.target)
        for night in game.split(p.NightFell)
        for chose in night.every(p.Chose, seat=seat, power=p.Role.ASSASSIN)
        if not (night.has(p.Blocked, seat=seat) or night.has(p.Foiled))
    )


# The wolves


@achievement(N_("The whole pack"), N_("Win in a pack of two or more, with every wolf alive."))
def whole_pack(game: Finished[Werewolf], seat: Seat) -> bool:
    return _wolf_won(game, seat) and len(game.state.pack) == len(_wolves(game)) >= 2


@achievement(
    N_("The last of the pack"), N_("Win as the only wolf left alive from a pack of two or more.")
)
def last_wolf(game: Finished[Werewolf], seat: Seat) -> bool:
    return _wolf_won(game, seat) and game.state.pack == [seat] and len(_wolves(game)) >= 2


@achievement(
    N_("In sheep's clothing"),
    N_("Win as a living wolf after three days of open voting, without one vote against you."),
)
def unsuspected(game: Finished[Werewolf], seat: Seat) -> bool:
    days = [day for day in game.every(p.Judged) if day.votes]
    suspected = any(voted.vote.target == seat for voted in game.every(p.Voted))
    return _wolf_won(game, seat) and seat in game.state.pack and len(days) >= 3 and not suspected


@achievement(
    # Translators: a twist on "thrown to the wolves".
    N_("Thrown to the sheep"),
    N_("As a wolf, help to vote out another wolf, and go on to win."),
)
def packmate_sacrificed(game: Finished[Werewolf], seat: Seat) -> bool:
    return (
        _wolf_won(game, seat)
        and _was_always_a_wolf(game, seat)
        and any(
            _helped_vote_out(day, seat) and day.accused != seat and day.accused in _wolves(game)
            for day in game.every(p.Judged)
        )
    )


@achievement(
    N_("A miscarriage of justice"), N_("As a wolf, be acquitted at a trial, and go on to win.")
)
def acquitted(game: Finished[Werewolf], seat: Seat) -> bool:
    is_guilty = _was_always_a_wolf(game, seat)
    return _wolf_won(game, seat) and is_guilty and game.has(p.Acquitted, seat=seat)


# Those who play for themselves


@achievement(N_("The joke is on you"), N_("As the Jester, get yourself voted out."))
def jester(game: Finished[Werewolf], seat: Seat) -> bool:
    return _won_as(game, seat, p.Role.JESTER)


@achievement(
    N_("Love conquers all"),
    N_("Win as one of the lovers, or as their Cupid, when they are the last two alive."),
)
def lovers(game: Finished[Werewolf], seat: Seat) -> bool:
    return game.state.side(seat) == p.Side.LOVERS


@achievement(N_("Nobody left to tell"), N_("Win as the Serial Killer."))
def serial_killer(game: Finished[Werewolf], seat: Seat) -> bool:
    return _won_as(game, seat, p.Role.SERIAL_KILLER)


@achievement(N_("Follow the music"), N_("Win as the Piper."))
def piper(game: Finished[Werewolf], seat: Seat) -> bool:
    return _won_as(game, seat, p.Role.PIPER)
