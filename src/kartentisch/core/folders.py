"""Where Kartentisch keeps its files on this computer."""

import os
from pathlib import Path

import platformdirs

_NAME = "kartentisch"


def data_folder() -> Path:
    """Return the folder of saved matches and of the server's database."""
    chosen = os.environ.get("KARTENTISCH_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path(_NAME, appauthor=False)


def cache_folder() -> Path:
    """Return the folder of compiled code, which can be deleted at any time."""
    chosen = os.environ.get("KARTENTISCH_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path(_NAME, appauthor=False)
