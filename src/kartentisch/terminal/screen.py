"""Output and input that work in any terminal, and in a pipe."""

import locale
import subprocess
import sys
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.markdown import Markdown
from rich.text import Text

from kartentisch.core.text import printable

MAX_LINE_LENGTH = 1000
WIDEST = 100


class Screen:
    """The terminal's input and output. Strings are shown as they are, never read as markup."""

    def __init__(self) -> None:
        self._console = console = Console(markup=False, highlight=False, emoji=False)
        console.width = min(console.width, WIDEST)
        self.unicode = console.encoding.startswith("utf") and (
            sys.platform == "win32" or "utf" in locale.getencoding().lower()
        )

    def say(self, *lines: RenderableType) -> None:
        """Print each argument on a line of its own."""
        for line in lines:
            self._console.print(line)

    def say_unbroken(self, line: str) -> None:
        """Print a line that somebody may want to copy, such as one with a path."""
        self._console.print(printable(line), soft_wrap=True)

    def page(self, markdown: str) -> None:
        """Print a page of the manual, which is written in ASCII."""
        with self._console.capture() as page:
            self._console.print(Markdown(markdown, hyperlinks=False))
        drawn = page.get() if self.unicode else page.get().translate(_ASCII_DRAWING)
        self._console.file.write("".join(f"{line.rstrip()}\n" for line in drawn.splitlines()))

    def ask(self, prompt: str) -> str:
        """Read one line of input, or raise EOFError if there is no more."""
        self._console.print(Text(prompt, "bold"), end="")
        line = rest = sys.stdin.readline(MAX_LINE_LENGTH) if sys.stdin else ""
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE_LENGTH)
        line = printable(" ".join(line.split())).lstrip("\ufeff")
        if not sys.stdin.isatty():
            self.say(line)  # A terminal would have echoed it.
        return line

    def wipe(self) -> None:
        """Clear the screen, so that nothing can be read even by scrolling back."""
        if not self._console.is_terminal:
            self.say("")
        elif self._console.legacy_windows:  # Rich silently skips clearing the classic console.
            subprocess.run("cls", shell=True)
        elif self._console.is_dumb_terminal:
            self.say("\n" * self._console.height)
        else:
            self._console.clear()
            self._console.file.write("\x1b[3J")

    def hand(self, cards: Iterable[Text]) -> list[Text]:
        """Return two lines: the cards in a row, and each one's position under it."""
        faces, positions = Text("  hand    "), Text("  position", "dim")
        for position, card in enumerate(cards, 1):
            faces.append(" " * (4 - card.cell_len)).append(card)
            positions.append(f"{position:>4}")
        return [faces, positions]


_ASCII_DRAWING = str.maketrans("•─━│┃▌", "*--|||")
