"""The rules as small compiled functions. Matches, the search and training all run on them."""
