"""Matches, and the records in which they are stored."""
