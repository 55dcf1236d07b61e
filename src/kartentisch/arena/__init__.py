"""The arena measures one bot against a table of another, and a tournament rates several."""
