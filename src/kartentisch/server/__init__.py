"""The server behind the browser table. `docs/http.md` has its routes."""
