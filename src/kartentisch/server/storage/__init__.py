"""The database: its schema, what is stored in it, and the operator's commands on it."""
