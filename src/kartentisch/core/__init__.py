"""What all games share: errors, values, checks of input, and the `Game` protocol."""
