"""The arena measures one bot against a table of another, on duplicate cards."""
