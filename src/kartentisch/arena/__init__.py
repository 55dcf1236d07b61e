"""Who is stronger: one bot at a table of another, on duplicate cards."""
