"""Seat the bots of an earlier commit: exec=python -m benchmarks.baseline BASELINE LEVEL [EFFORT]

BASELINE is a git ref, or the folder of a checkout. This program speaks the protocol of `exec=`, and
runs on that commit's source. It builds that commit's own views from the JSON, without the keys that
the commit does not know. So its bots play under newer house rules as if those were not there.
"""

import io
import marshal
import shlex
import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

from pydantic_core import from_json

ROOT = Path(__file__).parents[1]
MOVE_CODES = range(2**15)
MAX_EVENTS_KEPT = 20_000
MAX_ANSWERS_KEPT = 1024
SEED = 0


def source_of(baseline):
    """Return the baseline's `src` folder. A commit is unpacked once, so its cache stays warm."""
    if Path(baseline, "src/kartentisch").is_dir():
        return Path(baseline, "src").resolve()
    asked = ["git", "rev-parse", "--verify", "--quiet", f"{baseline}^{{commit}}"]
    commit = subprocess.run(asked, cwd=ROOT, stdout=subprocess.PIPE, text=True).stdout.strip()
    if not commit:
        sys.exit(f"{baseline} is neither a commit nor the folder of a checkout")
    folder = ROOT / ".venv/baselines" / commit
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", commit, "src", "training"], cwd=ROOT)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(Path(draft, commit), filter="data")
            with suppress(OSError):  # Another process was quicker.
                Path(draft, commit).rename(folder)
    return (folder / "src").resolve()


def spec_of(baseline, level, *effort):
    """Return the BOT that plays as this level does in the baseline."""
    words = [sys.executable, "-P", __file__, source_of(baseline).parent, level, *effort]
    return "exec=" + shlex.join(map(str, words))


class ViewBuilder:
    """Builds one game's views by following the baseline's type annotations. It checks nothing."""

    def __init__(self, name):
        import kartentisch as kt
        from kartentisch.games import load_game

        game = load_game(name)
        self._event_type, self._move_type, self._moves = kt.Event, kt.Move, {}
        notation = import_module(type(kt.Match(name, 4).legal_moves()[0]).__module__)
        for code in MOVE_CODES:
            with suppress(LookupError):
                self._moves[str(notation.move_with_code(code))] = notation.move_with_code(code)
        self._makers = {kind.type: self._dataclass(kind) for kind in game.event_types}
        self._events = {}
        self._view = self._dataclass(game.view_type, history=tuple)
        self._histories = {}

    def view(self, data):
        """A seat's history mostly continues its last one, so only the new events are looked at."""
        given = data["history"]
        known, events = self._histories.get(data["seat"], ([], []))
        if given[: len(known)] != known:
            known, events = [], []
        events += [self._event(new) for new in given[len(known) :] if new["type"] in self._makers]
        self._histories[data["seat"]] = given, events
        return self._view(data | {"history": events})

    def _event(self, data):
        key = marshal.dumps(data, 2)  # This is the quickest way to make it hashable.
        if key not in self._events:
            if len(self._events) > MAX_EVENTS_KEPT:
                self._events.clear()
            self._events[key] = self._makers[data["type"]](data)
        return self._events[key]

    def _dataclass(self, kind, **special):
        hints = get_type_hints(kind)
        parts = [
            (f.name, special.get(f.name) or self._builder(hints[f.name])) for f in fields(kind)
        ]
        return lambda data: kind(*[make(data[key]) if make else data[key] for key, make in parts])

    def _builder(self, hint):
        """Return a function from JSON to this type, or None if the JSON will do as it is."""
        origin, members = get_origin(hint), get_args(hint)
        if origin is tuple:
            item = self._builder(members[0])
            return (lambda data: tuple(map(item, data))) if item else tuple
        if origin in (Union, UnionType):
            some = self._builder(next(each for each in members if each is not NoneType))
            return some and (lambda data: None if data is None else some(data))
        if origin or hint in (int, str, bool):
            return None
        if issubclass(hint, self._event_type):
            return self._event
        if issubclass(hint, self._move_type):
            return self._moves.__getitem__
        return self._dataclass(hint) if is_dataclass(hint) else cache(hint)


def main(baseline, level, effort=None):
    source = source_of(baseline)
    sys.path.insert(0, str(source))
    import kartentisch as kt

    assert Path(kt.__file__).is_relative_to(source)
    bot, builder_for = kt.bot(level, SEED, effort and int(effort)), cache(ViewBuilder)

    # A built-in bot's move depends on the view alone, and a set's rotations begin with equal views.
    @lru_cache(MAX_ANSWERS_KEPT)
    def answer(line):
        request = from_json(line)
        if request["type"] != "choose":
            return b""
        view = builder_for(request["view"]["game"]).view(request["view"])
        return f'{{"move": "{bot.choose(view)}"}}\n'.encode()

    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(answer(line))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(*sys.argv[1:]) if 3 <= len(sys.argv) <= 4 else sys.exit(__doc__)
