"""The settings of the site's back end. Its files lie in the worker's own memory."""

from kartentisch.server.settings import Settings

SETTINGS = Settings("/tables.sqlite", is_alone=True, compile_ahead=False)
