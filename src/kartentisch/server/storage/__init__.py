"""The database: its schema, what is stored in it, and the host's commands on it."""
