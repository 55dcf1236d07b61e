"""Helping people to play better: hints, reviews, lessons and the score pad."""
