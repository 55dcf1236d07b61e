"""CSV that this computer's spreadsheet opens as it was meant."""

import csv
import io
import locale
import re
from contextlib import suppress
from pathlib import Path

from kartentisch.core.values import Json

# A spreadsheet reads such text as a formula or a number, or as a date like "Jan 2".
_NOT_READ_AS_TEXT = re.compile(r"[\W\d].*|[^\W\d]+[\s./-]*\d[\d\s.,/-]*", re.DOTALL)


def write_csv(rows: list[Json], path: Path) -> None:
    """Write the rows. Where numbers have a decimal comma, Excel expects semicolons."""
    point, text = _decimal_point(), io.StringIO()
    writer = csv.DictWriter(text, rows[0], delimiter=";" if point == "," else ",")
    writer.writeheader()
    writer.writerows({key: _cell(value, point) for key, value in row.items()} for row in rows)
    # Excel reads UTF-8 only after a byte-order mark, which other programs are better off without.
    path.write_bytes(text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig"))


def _decimal_point() -> str:
    before = locale.setlocale(locale.LC_NUMERIC)
    with suppress(locale.Error):  # The user's locale may not be installed.
        locale.setlocale(locale.LC_NUMERIC, "")
    point = locale.localeconv()["decimal_point"]
    locale.setlocale(locale.LC_NUMERIC, before)
    return point


def _cell(value: object, point: str) -> str:
    if isinstance(value, str):
        return f"'{value}" if _NOT_READ_AS_TEXT.fullmatch(value) else value
    return str(value).replace(".", point)
