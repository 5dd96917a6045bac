"""The Highwire deck: 55 cards that stand in for dominoes, letter tiles, dice and more."""
