"""The tables that are in memory, their sockets, and the work that keeps them going."""
