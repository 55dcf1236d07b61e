"""The daily deal: the same few deals for every player of a server, on each day."""
