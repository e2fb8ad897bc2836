"""From a file as somebody saved or mailed it to the numbered lines that matter."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from twohearts._game.record.model import LARGEST_RECORD, NEWEST_VERSION, RecordError

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
_DOCUMENTS = {"{\\rtf": "rich text", "PK\x03\x04": "a Word or zip file", "%PDF": "a PDF"}
_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\n\v\u2028\u2029]")
_FIRST_LINE = re.compile(
    r"(?P<margin>[> ]*+)\W*+two[ -]?hearts ?record[ :,]*+(?:version ?|v)?(?P<version>[0-9]{1,9})"
    r"(?:\.0)?[^\w#]*+(?:#.*)?",
    re.IGNORECASE,
)
_HAS_A_WORD = re.compile(r"\w")


class Line(NamedTuple):
    number: int
    text: str
    """Trimmed and single-spaced."""


def record_lines(data: bytes | str) -> tuple[int, Iterator[Line]]:
    """The number of the `twohearts record` line, and the lines after it that say something."""
    text = _decoded(data).replace("\ufeff", "")
    lines = (
        Line(number, " ".join(line.split()))
        for number, line in enumerate(_LINE_BREAK.split(text), 1)
        if line
    )
    for line in lines:
        if first := _FIRST_LINE.fullmatch(line.text):
            _check_version(line.number, int(first["version"]))
            return line.number, _statements(lines, mailed=">" in first["margin"])
    raise RecordError(1, _why_no_record(text))


def is_first_line(text: str) -> bool:
    return _FIRST_LINE.fullmatch(text) is not None


def _decoded(data: bytes | str) -> str:
    if len(data) > LARGEST_RECORD or (
        isinstance(data, str) and len(data.encode(errors="replace")) > LARGEST_RECORD
    ):
        raise RecordError(1, "This is too large: a record can be at most 1 MB")
    if isinstance(data, str):
        return data
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even_zeros, odd_zeros = data[::2].count(0), data[1::2].count(0)
    if abs(even_zeros - odd_zeros) > len(data) // 4:
        return data.decode("utf-16-be" if even_zeros > odd_zeros else "utf-16-le", "replace")
    # Byte by byte, so that a file which two editors have saved in turn reads too.
    return data.decode("utf-8", "surrogateescape").translate(_WINDOWS_1252)


def _check_version(line: int, version: int) -> None:
    if version > NEWEST_VERSION:
        raise RecordError(
            line,
            f"This record is version {version}, from a newer twohearts; "
            f"this one reads up to version {NEWEST_VERSION}. Update twohearts to read it",
        )
    if version < 1:
        raise RecordError(line, f"There is no version {version}; write 'twohearts record 1'")


def _statements(lines: Iterator[Line], *, mailed: bool) -> Iterator[Line]:
    for number, text in lines:
        unquoted = text.lstrip("> ") if mailed else text
        # A line with no letter or digit is a ruler, a code fence or an end-of-file mark.
        if not unquoted.startswith("#") and _HAS_A_WORD.search(unquoted):
            yield Line(number, unquoted)


def _why_no_record(text: str) -> str:
    if not text.strip():
        return "This is empty; a record starts with the line 'twohearts record 1'"
    for start, kind in _DOCUMENTS.items():
        if text.startswith(start):
            return f"This is {kind}; save the record as plain text"
    return "This is not a game record: it has no line 'twohearts record 1'"
