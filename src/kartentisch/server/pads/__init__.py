"""Score pads, a player's own and those of a group's tables. Phones write them without a network."""
