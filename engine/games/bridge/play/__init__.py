"""How computers play the cards."""
