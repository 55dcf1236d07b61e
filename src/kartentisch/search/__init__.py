"""The policy network and the search on top of it. Both are compiled, and work for any game."""
