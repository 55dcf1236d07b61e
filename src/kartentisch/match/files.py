"""Reading records as people save them, and writing them so that a crash loses nothing."""

import json
import os
import re
import shutil
from array import array
from itertools import accumulate
from pathlib import Path
from secrets import token_hex

from kartentisch.core.errors import BadRecord
from kartentisch.core.text import quoted
from kartentisch.core.values import Json

MEGABYTE = 1024 * 1024
MAX_FILE_SIZE = 8 * MEGABYTE
MAX_NESTING = 16

FilePath = str | os.PathLike[str]

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # As signed bytes, these are 1 and -1.
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
_HEAD = 4096  # Absurd nesting usually shows within this many characters, which saves time.
_CURLY_QUOTES = str.maketrans("“”„", '"""')


def read_file(path: FilePath) -> object:
    """Return the JSON value in a file."""
    with open(path, "rb") as file:
        return read_bytes(file.read(MAX_FILE_SIZE + 1))


def read_bytes(data: bytes) -> object:
    """Return the JSON value in a file's bytes."""
    if len(data) > MAX_FILE_SIZE:
        raise BadRecord(
            "too-large", f"the file is too large: the limit is {MAX_FILE_SIZE >> 20} MB"
        )
    text = _decoded(data).replace("\N{NO-BREAK SPACE}", " ").lstrip("\ufeff").rstrip("\x1a")
    if not text.isascii() and '"' not in text:  # A word processor has curled all the quotes.
        text = text.translate(_CURLY_QUOTES)
    text = _without_comments_and_trailing_commas(text)
    if not text.strip():
        raise BadRecord("unreadable", "the file is empty")
    if nested_too_deeply(text):
        raise BadRecord("too-deep", f"the file is nested more than {MAX_NESTING} levels deep")
    try:
        # Parsing is not strict, so that a long line of moves may be broken.
        return json.loads(text, strict=False, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        rest = text[error.pos :].partition("\n")[0].strip()
        place += f", at {quoted(rest)}" if rest else ""
        raise BadRecord("unreadable", f"this is not JSON: {error.msg} ({place})") from None


def _without_comments_and_trailing_commas(text: str) -> str:
    """Put spaces in their place, so that an error still names the right line and column."""
    from pygments.lexers.data import JsonLexer
    from pygments.token import Comment, Error, Punctuation, Whitespace

    pieces: list[str] = []
    comma = None  # This is the index of the last piece, if only blanks have followed its comma.
    # The lexer knows only `//` and `/* */`, so each `#` gets two slashes until it has been read.
    marked = text.replace("#", "//#")
    for start, kind, token in JsonLexer().get_tokens_unprocessed(marked):
        if kind is Error:  # The parser stops here too, so other kinds of file fail quickly.
            return "".join(pieces) + marked[start:].replace("//#", "#")
        token = token.replace("//#", "#")
        if kind in Comment or kind is Whitespace:
            pieces.append(re.sub(r"\S", " ", token))
            continue
        if kind is Punctuation:
            if comma is not None and token[0] in "]}":
                pieces[comma] = pieces[comma][:-1] + " "
            token = token.replace(",]", " ]").replace(",}", " }")
        comma = len(pieces) if kind is Punctuation and token[-1] == "," else None
        pieces.append(token)
    return "".join(pieces)


def _decoded(data: bytes) -> str:
    """Return the text in the first encoding that fits: JSON's own, or what Windows calls ANSI."""
    from bs4 import UnicodeDammit  # It is slow to import, and most programs load no file.

    encodings = [json.detect_encoding(data), "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def nested_too_deeply(text: str) -> bool:
    """Return whether JSON text is nested beyond the limit, without parsing it."""
    if len(text) > _HEAD and nested_too_deeply(text[:_HEAD]):
        return True
    steps = _STRING.sub("", text).encode(errors="ignore").translate(_STEPS, _NOT_BRACKETS)
    return MAX_NESTING + 1 in accumulate(array("b", steps))


def _object(pairs: list[tuple[str, object]]) -> Json:
    entries: Json = {}
    for key, value in pairs:
        if key in entries:
            raise BadRecord("bad-value", f"the key {quoted(key)} is there twice")
        entries[key] = value
    return entries


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise BadRecord("bad-value", f"a number has {len(digits)} digits")
    return int(digits)


def as_text(record: Json) -> str:
    """Return the record as indented JSON, with a line for each hand and each deal's moves."""
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def write_file(path: FilePath, record: Json) -> None:
    """Replace the file in one step, so that it is always either the old record or the new."""
    data = as_text(record).encode()
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():  # A device or a pipe must not be replaced.
        target.write_bytes(data)
        return
    draft = target.with_name(f".{token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
