"""Kartentisch with no server: `build` writes a static site, and `workers` runs in its browser."""
