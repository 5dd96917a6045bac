"""One person at King and Assassin for six: whom to show, whom to back, and whom to send."""

from engine.games.kingassassin import GAME
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.beliefs import Beliefs
from engine.games.kingassassin.computer import smart
from tests.bench.counters.family import Family

NEVER = 9


def showings(habits, seen, beliefs):
    view, others = seen.view, [seat for seat in beliefs.room.seats if seat != seen.seat]
    habit = habits.marked_shows if beliefs.is_marked(seen.seat) else habits.plain_shows
    if view.round < habits.shows_from_round or seen.time_used < habits.shows_after:
        return []
    to_friends = [p.Show(seat) for seat in beliefs.friends]
    answers = [p.Swap(offer.seat) for offer in view.offers if offer.target == seen.seat]
    return {
        "nobody": [],
        "friends": to_friends,
        "answers": to_friends + answers,
        "swaps": [*to_friends, *answers, *map(p.Swap, others)],
        "room": [p.ShowRoom()],
    }[habit]


def politics(habits, seen, beliefs):
    room, me = beliefs.room, seen.seat
    friends = beliefs.friends
    strangers = [seat for seat in room.seats if seat not in seen.view.known]
    if room.heir == me:
        return [p.Accept()]
    if room.leader == me:
        steps_down = habits.marked_steps_down and beliefs.is_marked(me) and room.heir is None
        return [p.HandOver(seat) for seat in friends if steps_down]
    if room.leader is None:
        named = {"nobody": [], "friend": friends, "anyone": friends + strangers}[habits.names]
        return [p.Point(seat) for seat in named]
    if room.leader in friends and not habits.takes_over_from_friends:
        return [p.Unpoint()]
    if seen.time_used < habits.bids_for_the_lead_after:
        return []
    backed = [room.pointing[seat] for seat in friends if seat in room.pointing]
    wanted = {"self": [], "friend": friends, "friend's choice": backed}[habits.backs]
    return [p.Point([*wanted, me][0])]


def hostage(habits, seen, beliefs, chance):
    """By the team, and by how many of the King and the Assassin seem to be here."""
    view = seen.view
    when = "last" if view.round == view.rounds else "early"
    habit = getattr(habits, f"{beliefs.team}_sends_{when}_with_{len(beliefs.likely_here)}")
    if habit is None:
        return smart(seen, chance)
    king, assassin = map(beliefs.sendable_odds, (p.KING, p.ASSASSIN))

    def keenness(seat):
        marked, friend = king[seat] + assassin[seat], seat in beliefs.friends
        return {"marked": marked, "friend": friend - 3 * marked, "foe": -friend - 3 * marked}[habit]

    return p.Send((max(chance.shuffled(king), key=keenness),))


def play(habits, seen, chance):
    beliefs = Beliefs(seen)
    if seen.view.phase is p.Phase.HOSTAGES:
        return hostage(habits, seen, beliefs, chance)
    parts = (politics, showings) if habits.politics_first else (showings, politics)
    wishes = (move for part in parts for move in part(habits, seen, beliefs))
    return next((move for move in wishes if move in seen.prompt.moves), None)


SHOWINGS = ("swaps", "answers", "friends", "room", "nobody")

FAMILY = Family(
    GAME,
    players=6,
    allied=True,
    play=play,
    habits={
        "plain_shows": SHOWINGS,
        "marked_shows": SHOWINGS,
        "shows_from_round": (1, 2, 3),
        "shows_after": (0, 0.3),
        "politics_first": (True, False),
        "names": ("friend", "anyone", "nobody"),
        "backs": ("friend's choice", "self", "friend"),
        "takes_over_from_friends": (False, True),
        "bids_for_the_lead_after": (0, 0.5, NEVER),
        "marked_steps_down": (True, False),
        # `None` leaves the choice to `smart`.
        **{
            f"{team}_sends_{when}_with_{here}": (None, "marked", "friend", "foe")
            for team in ("red", "black")
            for when in ("early", "last")
            for here in range(3)
        },
    },
    starts=[
        {},
        {"plain_shows": "room", "marked_shows": "room"},
        {"plain_shows": "friends", "marked_shows": "friends"},
        {"backs": "self", "takes_over_from_friends": True, "marked_steps_down": False},
    ],
    search_games=3000,
    fresh_games=1200,
)
