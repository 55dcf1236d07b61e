"""Text that people type, made safe to compare and to show."""

import re
import unicodedata
from collections.abc import Iterable

MAX_QUOTE_LENGTH = 40

_DASHES = dict.fromkeys(map(ord, "\N{HYPHEN}\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}"), "-")
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u2060\ufeff\u00ad"))
_PLAIN = _DASHES | _INVISIBLE
# These are controls, lone surrogates, line breaks, and the marks that reverse the text after them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


def folded(text: str) -> str:
    """Return the text in upper case, with ordinary letters and dashes."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return text.upper()


def plain(text: str) -> str:
    """Return the text folded, and with single spaces."""
    return " ".join(folded(text).split())


def gap_width(gap: str) -> int:
    """Rank the spaces and punctuation between two words by how far apart they set them."""
    if "\n" in gap or "\r" in gap:
        return 5
    if ";" in gap:
        return 4
    if "," in gap:
        return 1 if gap == "," else 3
    return 2 if len(gap) > 1 or gap == "\t" else len(gap)


def lookup_key(name: str) -> str:
    """Return a key for looking a name up, in which case, spaces, `_` and `-` do not matter."""
    return re.sub("[ _-]", "", plain(name)).lower()


def printable(text: str) -> str:
    """Remove the characters that could steer a terminal or reverse a line."""
    return _UNSAFE.sub("", text)


def quoted(value: object) -> str:
    """Return somebody's input as it may stand in a message: short, and with controls escaped."""
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and abs(value) >= 10**MAX_QUOTE_LENGTH:
        return "a huge number"
    if isinstance(value, str) and len(value) > MAX_QUOTE_LENGTH:
        return repr(value[:MAX_QUOTE_LENGTH] + "...")
    text = repr(value)
    return text if len(text) <= 10 * MAX_QUOTE_LENGTH else f"a {type(value).__name__}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join the items as in a sentence: `a`, `a and b`, or `a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, noun: str) -> str:
    """Return the count with its noun: `1 card` or `2 cards`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
