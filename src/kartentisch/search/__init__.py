"""The network and the search, compiled, for any game."""
