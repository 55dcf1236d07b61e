"""Where the terminal table keeps its matches."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from kartentisch.core.errors import BadInput, BadRecord
from kartentisch.core.folders import data_folder
from kartentisch.match.match import Match


def _folder() -> Path:
    return data_folder() / "matches"


def is_ours(path: Path) -> bool:
    """Return whether the file is one that the terminal table keeps, and not the user's own."""
    return path.resolve().parent == _folder().resolve()


class SaveFile:
    """The file in which a running match is kept. Without a path, nothing is saved."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._written = self._contents()

    def save(self, match: Match) -> None:
        """Save the match. If another program has changed the file, start a new one."""
        if self.path:
            if self._contents() not in (self._written, None):
                self.path = new_path(match.game)
            match.save(self.path)
            self._written = self._contents()

    def _contents(self) -> bytes | None:
        return self.path.read_bytes() if self.path and self.path.is_file() else None


def new_path(game: str) -> Path:
    """Create a file of its own for a new match, so that no older match is overwritten."""
    _folder().mkdir(parents=True, exist_ok=True)
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M%S}"
    for number in count(1):
        path = _folder() / (f"{stem}.json" if number == 1 else f"{stem}-{number}.json")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def latest_unfinished(game: str | None = None) -> Path:
    """Return the file of the most recently played match that is not over."""
    paths = _folder().glob(f"{game or ''}*.json")
    for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(BadRecord):
            if not Match.load(path).is_over:
                return path
    raise BadInput(
        "nothing-to-resume",
        f"no unfinished match in {_folder()}; name its file, or start one with: play GAME",
    )
