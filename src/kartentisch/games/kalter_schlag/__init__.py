"""Kalter Schlag. `rules.md` beside this file numbers the rules S1 to S11."""
