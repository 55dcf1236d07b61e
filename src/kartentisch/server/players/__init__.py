"""Players: a key and a name, under which the server keeps somebody's matches and results."""
