"""What stands between a connection and a route: limits, errors, and running uvicorn."""
