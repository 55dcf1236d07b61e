"""A match, and the record that it is."""
