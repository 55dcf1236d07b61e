"""What the search and reinforcement learning need from this game, beyond its rules."""
