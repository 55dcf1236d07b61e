"""Progress displays on standard error, for compiling and for long jobs."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeElapsedColumn

from kartentisch.jit import on_first_compile

_COMPILING = "Compiling, only this once. It can take a minute."


@cache
def _console() -> Console:
    """Displays can be nested only if they share a console."""
    return Console(stderr=True)


@cache
def _say_once(line: str) -> None:
    _console().print(line, soft_wrap=True, highlight=False)


@contextmanager
def compile_progress() -> Iterator[None]:
    """Show a running bar from the first compilation in the block until the block ends.

    Where standard error is no terminal, the program prints one plain line instead.
    """

    def show() -> None:
        if not _console().is_interactive:
            _say_once(_COMPILING)
            return
        columns = (_COMPILING, BarColumn(12), TimeElapsedColumn())
        bar = displays.enter_context(Progress(*columns, console=_console(), transient=True))
        bar.add_task("", total=None)

    with ExitStack() as displays, on_first_compile(show):
        yield


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Show a bar if standard error is a terminal, and yield the function that advances it."""
    console = _console()
    with Progress(console=console, transient=True, disable=not console.is_interactive) as bar:
        yield partial(bar.advance, bar.add_task("", total=total))
