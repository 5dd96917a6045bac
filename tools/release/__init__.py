"""Records what a release offers and writes, for the tests in tests/promises/."""
