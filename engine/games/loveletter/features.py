"""A turn of Love Letter for two, as the trained policy is shown it."""

from heapq import nlargest

from engine.computer import Observation
from engine.games.loveletter.beliefs import Odds
from engine.games.loveletter.outlook import Outlook
from engine.games.loveletter.pieces import Card, Keep, Play, View, rank
from engine.mechanics.policy import Candidate, Decision, Features

NAMES = {card: card.name.lower() for card in Card}
LOG_ODDS_PER_ROUND = 12
GUESSES_WEIGHED = 4


def decision(seen: Observation[View]) -> Decision:
    outlook = Outlook(seen)
    if seen.view.keeping:
        return Decision([Candidate(max(seen.prompt.of(Keep), key=outlook.keeping))])
    prospects = {play: outlook.after(play) for play in _plays(seen, outlook)}
    best = max(prospects.values())
    candidates = [
        Candidate(play, LOG_ODDS_PER_ROUND * prospect, _play(outlook, play, prospect, best))
        for play, prospect in prospects.items()
        if prospect >= min(0, best)  # It is below 0 only for throwing the Princess away.
    ]
    return Decision(candidates, _table(outlook))


def _plays(seen: Observation[View], outlook: Outlook) -> list[Play]:
    """Every legal play but a Guard's long shots."""
    plays = seen.prompt.of(Play)

    def hit(play: Play) -> float:
        assert play.target is not None and play.guess
        return outlook.rivals[play.target].get(play.guess, 0)

    guesses = nlargest(GUESSES_WEIGHED, (play for play in plays if play.guess), key=hit)
    return [*(play for play in plays if not play.guess), *(list(filter(hit, guesses)) or guesses)]


def _table(outlook: Outlook) -> Features:
    view, beliefs = outlook.view, outlook.beliefs
    [(rival, odds)] = outlook.rivals.items()
    features: Features = {
        "bias": 1,
        "court": view.court,
        f"deck of {min(view.deck, 10)}": 1,
        "turns left": min(view.deck, 10) / 6,
        "rival is protected": rival in view.protected,
        "ahead on discards": sum(view.discards[outlook.seat]) > sum(view.discards[rival]),
        "played a spy": Card.SPY in view.discards[outlook.seat],
        "rival played a spy": Card.SPY in view.discards[rival],
        "rival is known": max(odds.values()),
    }
    for card, copies in beliefs.unseen.items():
        features[f"unseen {NAMES[card]}"] = copies / 2
    for card in (Card.GUARD, Card.BARON, Card.PRINCE, Card.PRINCESS):
        features[f"rival holds {NAMES[card]}"] = 3 * odds.get(card, 0)
    for who, seat in (("I", outlook.seat), ("rival", rival)):
        if last := beliefs.last_plays.get(seat):
            features[f"{who} played {NAMES[last.card]}"] = 1
    return features


def _play(outlook: Outlook, play: Play, prospect: float, best: float) -> Features:
    beliefs, (low, high) = outlook.beliefs, outlook.view.hand
    [(rival, odds)] = outlook.rivals.items()
    card, kept = play.card, high if play.card is low else low
    shown = beliefs.clues[outlook.seat]
    suspected = max(shown.values()) or 1
    aim = "nobody" if play.target is None else "me" if play.target == outlook.seat else "the rival"
    features: Features = {
        f"plays {NAMES[card]} on {aim}": 1,
        f"keeps {NAMES[kept]}": 1,
        "prospect": 2 * prospect - 1,
        "short of the best": 4 * (best - prospect),
        "keeps the lower": rank(kept) < rank(card),
        "keeps the last copy": not beliefs.unseen[kept],
        "keeps what was seen": kept is beliefs.exposed,
        "plays what was seen": card is beliefs.exposed,
        "more suspected of the kept": (shown[kept] - shown[card]) / suspected,
        "edge": _edge(kept, odds),
    }
    if play.guess:
        features[f"names {NAMES[play.guess]}"] = 1
        features["hit"] = 3 * odds.get(play.guess, 0)
        features["names the kept"] = play.guess is kept
        if last := beliefs.last_plays.get(rival):
            features["names what they named"] = play.guess is last.guess
            features[f"names {NAMES[play.guess]} after {NAMES[last.card]}"] = 1
    return features


def _edge(card: Card, odds: Odds) -> float:
    """How much likelier this card is to be the higher than the lower."""
    own = rank(card)
    return sum([p if rank(other) < own else -p for other, p in odds.items() if other is not card])
