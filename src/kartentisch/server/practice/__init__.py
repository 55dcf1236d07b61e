"""The course and the rating: both rest on reviews of a player's deals, which run at idle times."""
