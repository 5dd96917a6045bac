"""How far a measured share can be trusted."""

from math import sqrt


def wilson(won, games, z=1.96):
    middle = (won + z * z / 2) / (games + z * z)
    spread = z * sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return middle - spread, middle + spread
