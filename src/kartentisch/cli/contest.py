"""What the commands `arena` and `tournament` share."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from kartentisch.cli import common
from kartentisch.core.errors import BadInput
from kartentisch.core.text import listed

PICTURES = (".png", ".svg", ".pdf")


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options that both commands take."""

    players: Annotated[int, typer.Option(metavar="N", help="Seats.")] = common.DEFAULT_SEATS
    deals: Annotated[
        int | None, typer.Option(metavar="N", help="Duplicate sets of one deal; 1000 unless given.")
    ] = None
    matches: Annotated[int | None, typer.Option(metavar="N", help="Whole matches instead.")] = None
    rule: common.RuleOption = None
    effort: common.EffortOption = None
    seed: common.SeedOption = None
    as_json: common.JsonOption = False
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the result into a new file.")
    ] = None
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None
    time_limit: common.TimeLimitOption = None


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Offer the fields of `Options` in place of the command's first parameter, which gets them."""
    shared = inspect.signature(Options).parameters
    _, *own = inspect.signature(command).parameters.values()

    @wraps(command)
    def run(**values: Any) -> None:
        command(Options(**{name: values.pop(name) for name in shared}), **values)

    run.__signature__ = inspect.Signature([*own, *shared.values()])  # type: ignore[attr-defined]
    run.__annotations__ = command.__annotations__ | Options.__annotations__
    return run


def check_outputs(plot: Path | None, *others: Path | None) -> None:
    """Refuse files that exist or cannot be written, before a long run and not after it."""
    if plot and plot.suffix.lower() not in PICTURES:
        raise BadInput("bad-value", f"--plot needs a file that ends in {listed(PICTURES, 'or')}")
    paths = [path for path in (plot, *others) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise BadInput("bad-value", "each result needs a file of its own")
    for path in paths:
        common.refuse_to_replace(path, "delete it, or name another file")
        if not path.parent.is_dir():
            raise BadInput("bad-value", f"there is no folder {path.parent}")
        if path.is_dir():
            raise BadInput("bad-value", f"{path} is a folder")


@contextmanager
def playing(game: str, specs: Iterable[str], sets: int) -> Iterator[Callable[[int], None]]:
    """Yield the function that advances a progress bar. If a bot fails, save the record."""
    from kartentisch.bots.loading import BotFault
    from kartentisch.terminal.progress import progress_bar

    common.compile_bots(game, specs)  # The workers then find them in the cache.
    try:
        with progress_bar(sets) as advance, common.compile_notice():
            yield advance
    except BotFault as fault:
        raise common.with_record(fault) from None
