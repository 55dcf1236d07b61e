"""Krass Kariert. `rules.md` beside this file numbers the rules K1 to K13."""
