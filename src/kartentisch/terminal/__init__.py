"""Playing, replaying and reviewing matches in a terminal."""
