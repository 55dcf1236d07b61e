"""Records as files: read as people save them, and written so that a crash loses nothing."""

import codecs
import json
import os
import re
import shutil
from pathlib import Path
from secrets import token_hex

import numpy as np

from kartentisch.core.errors import BadRecord
from kartentisch.core.text import quoted
from kartentisch.core.values import Json

MEGABYTE = 1024 * 1024
LARGEST_FILE = 8 * MEGABYTE
DEEPEST_NESTING = 16

FilePath = str | os.PathLike[str]

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, one down or one up
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
_HEAD = 4096  # characters, in which absurd nesting usually shows
_CURLY_QUOTES = str.maketrans("“”„", '"""')


def read_file(path: FilePath) -> object:
    """The JSON value in a file."""
    with open(path, "rb") as file:
        return read_bytes(file.read(LARGEST_FILE + 1))


def read_bytes(data: bytes) -> object:
    """The JSON value in a file's bytes."""
    if len(data) > LARGEST_FILE:
        raise BadRecord("too-large", f"the file is too large: the limit is {LARGEST_FILE >> 20} MB")
    text = _decoded(data).replace("\N{NO-BREAK SPACE}", " ").lstrip("\ufeff").rstrip("\x1a")
    if not text.isascii() and '"' not in text:  # typed in a word processor
        text = text.translate(_CURLY_QUOTES)
    if not text.strip():
        raise BadRecord("unreadable", "the file is empty")
    if nested_too_deeply(text):
        raise BadRecord("too-deep", f"the file is nested more than {DEEPEST_NESTING} levels deep")
    try:
        # Not strict, so that a long line of moves may be broken.
        return json.loads(text, strict=False, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord("unreadable", f"this is not JSON: {error.msg} ({place})") from None


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8):
            raise BadRecord(
                "unreadable", f"the file is not valid {encoding.upper()} text"
            ) from None
        return data.decode("cp1252", errors="replace")  # what Windows calls ANSI


def nested_too_deeply(text: str) -> bool:
    """Whether JSON text passes the limit, found without recursion."""
    if len(text) > _HEAD and nested_too_deeply(text[:_HEAD]):
        return True
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return False
    steps = _STRING.sub("", text).encode(errors="ignore").translate(_STEPS, _NOT_BRACKETS)
    return bool((np.frombuffer(steps, np.int8).cumsum(dtype=np.int32) > DEEPEST_NESTING).any())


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
    """JSON with one line for each key and each deal."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    lines = [f" {line(key)}: {line(value)}" for key, value in record.items() if key != "deals"]
    deals = ",\n".join(f"  {line(deal)}" for deal in record["deals"])
    return "{\n" + ",\n".join([*lines, f' "deals": [\n{deals}\n ]']) + "\n}\n"


def write_file(path: FilePath, record: Json) -> None:
    """Replace the file in one step, so that it is always either the old record or the new."""
    data = as_text(record).encode()
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():  # a device or a pipe must not be replaced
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
