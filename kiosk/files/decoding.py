"""Turns the bytes of a text file into text, whichever way it was saved."""

import codecs
import re

from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.core.words import Text

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_A_PICTURE = Text("The file is a picture: paste its table as text, or save it as CSV or xlsx.")
_OTHER_FORMATS = {
    b"%PDF": Text("The file is a PDF: paste its table as text, or save it as CSV or xlsx."),
    b"{\\rtf": Text("The file is rich text: paste its table as text, or save it as CSV or xlsx."),
    b"\x89PNG": _A_PICTURE,
    b"\xff\xd8\xff": _A_PICTURE,
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]{0,20}m|[\ufeff\u200b\u200e\u200f\u00ad\u2060\u202a-\u202e]")
_LINE_END = re.compile(r"\r\n?|[\x0b\x0c\u2028\u2029]")


def check_size(data: bytes) -> None:
    if len(data) > limits.FILE_BYTES:
        most = limits.FILE_BYTES // limits.MIB
        raise Refusal(Text("The file is too large: at most {most} MiB can be read.", most=most))


def decode(data: bytes) -> str:
    """The text, with plain line ends and nothing invisible in it."""
    check_size(data)
    for start, advice in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise Refusal(advice)
    text, controls = _CONTROL.subn("", _INVISIBLE.sub("", _text(data)))
    if controls > 2 + len(text) // 50:
        raise Refusal(Text("The file is neither text nor a spreadsheet."))
    if not text.strip():
        raise Refusal(Text("The file is empty."))
    return _LINE_END.sub("\n", text)


def visible(text: str) -> str:
    """A cell's text on one line, with single spaces."""
    return _CONTROL.sub("", " ".join(_INVISIBLE.sub("", text).split()))


def _text(data: bytes) -> str:
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeError:
            continue
    raise Refusal(Text("The file is damaged, or is not text in UTF-8, UTF-16 or Windows-1252."))


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Without a mark, UTF-16 shows itself by the zero half of each digit, space and line end.
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if abs(even - odd) > 1 + len(data[:4000]) // 40:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp1252"]
