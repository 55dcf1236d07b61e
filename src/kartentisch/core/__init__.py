"""What all games share: the protocols, the errors and the bridge to compiled code."""
