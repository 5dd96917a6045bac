"""Teaches the network with which `smart` judges two-player Uno, by self-play."""
