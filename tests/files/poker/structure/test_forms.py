"""One table, saved in the ways that people save it, always gives one structure."""

import csv
import io
from datetime import time, timedelta
from itertools import product
from random import Random

import pytest

from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.files.poker.structure.reader import read_structure
from tests.english import english
from tests.files.poker.structure.test_cases import brief
from tests.files.sheets import ods, xlsx, zipped

HEADINGS = ["Level", "Small Blind", "Big Blind", "Ante", "Durée"]
TABLE = [
    [1, 75, 150, 0, 18],
    [2, 250, 500, 0, 18],
    ["Break", "", "", "", 7],
    [3, 600, 1200, 1200, 18],
    [4, 1500, 3000, 3000, 14],
    [5, 6500, 13000, 13000, 14],
]
RIGHT = "75/150@18 250/500@18 B@7 600/1200+1200@18 1500/3000+3000@14 6500/13000+13000@14"
CHIPS = [
    str,
    "{:,}".format,
    "${:,}".format,
    lambda n: f"{n:,}".replace(",", "."),
    lambda n: f"{n:,}".replace(",", " "),
    lambda n: f"{n:,}".replace(",", "\xa0"),
    lambda n: f"{n / 1000:g}k" if n >= 1000 else str(n),
]
LENGTHS = [str, "{}m".format, "{} min".format, "0:{:02}:00".format, "{}:00".format]


def spelled(chips, length):
    return [[row[0], *(chips(n) if n != "" else n for n in row[1:4]), length(row[4])] for row in TABLE]


def delimited(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def reading(data):
    return brief(read_structure(data).value)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("headed", [True, False])
def test_any_separator_and_spelling(separator, headed):
    for chips, length in product(CHIPS, LENGTHS):
        text = delimited([HEADINGS] * headed + spelled(chips, length), separator)
        assert reading(text.encode()) == RIGHT, text


@pytest.mark.parametrize("headed", [True, False])
def test_any_mixture_of_title_order_case_and_encoding(headed):
    random = Random(33)
    for _ in range(150):
        rows = [HEADINGS] * headed + spelled(random.choice(CHIPS), random.choice(LENGTHS))
        if random.random() < 0.3:
            rows = [[row[0], f"{row[1]}/{row[2]}".strip("/"), *row[3:]] for row in rows]
            rows[0][1] = "Blinds" if headed else rows[0][1]
        order = random.sample(range(len(rows[0])), len(rows[0])) if headed else range(len(rows[0]))
        titles = random.choice([[], [["Friday's £20 game, 2031"], []], [["Exported", "2031-05-10 19:30"]]])
        text = delimited(titles + [[row[n] for n in order] for row in rows], random.choice(",;\t|"))
        text = random.choice([str, str.upper, str.lower])(text).replace("\r\n", random.choice(["\n", "\r"]))
        encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
        told = {"encoding": encoding} if encoding == "cp1252" else {}  # each guess takes a process
        assert brief(read_structure(text.encode(encoding), answers=told).value) == RIGHT, text


@pytest.mark.parametrize("make", [xlsx, ods])
def test_spreadsheets(make):
    assert reading(make([["Friday"], [], HEADINGS, *TABLE])) == RIGHT


@pytest.mark.parametrize("length", [lambda n: time(0, n), lambda n: timedelta(minutes=n), lambda n: time(n)])
def test_lengths_that_a_spreadsheet_holds_as_times(length):
    assert reading(xlsx([HEADINGS, *spelled(int, length)])) == RIGHT


def test_a_length_merged_down_its_levels():
    rows = [HEADINGS, *TABLE[:-1], TABLE[-1][:4]]
    assert reading(xlsx(rows, lambda book: book.active.merge_cells("E6:E7"))) == RIGHT


def test_a_decimal_in_a_sheet_is_not_a_group_of_thousands():
    with pytest.raises(Refusal, match=r"Line 2: .*not a whole number"):
        read_structure(xlsx([HEADINGS, [1, 1.125, 2.125, 0, 10]]))


def test_the_one_sheet_with_a_structure_is_read_but_two_are_never_chosen_between():
    read = read_structure(xlsx([["Read me first"]], Blinds=[HEADINGS, *TABLE]))
    assert (brief(read.value), english(read.warnings)) == (
        RIGHT,
        ('Only "Blinds" was read, and not "Sheet".',),
    )
    with pytest.raises(Refusal, match='"Sheet", "Turbo"'):
        read_structure(xlsx([HEADINGS, *TABLE], Turbo=[HEADINGS, *TABLE[:2]]))


def with_far_cell(address):
    return xlsx([HEADINGS, *TABLE], lambda book: book.active.__setitem__(address, 1))


def understated():
    data = bytearray(zipped({"xl/workbook.xml": b" " * (limits.UNPACKED_BYTES + 1)}))
    entry = data.rindex(b"PK\x01\x02")
    data[entry + 24 : entry + 28] = (100).to_bytes(4, "little")
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"10,20\n" * 400_000, "2 MiB"),
        (lambda: b"10,20\n" * 300_000, "500 rows"),
        (lambda: b"SB,BB\n" + b"10,20\n" * 501, "500 rows"),
        (lambda: (b"10/20, " * 200 + b"\n") * 50, "500 rows"),
        (lambda: b"1" * limits.FILE_BYTES, "Line 1 is too long"),
        (lambda: b"[" * limits.FILE_BYTES, "nested"),
        (lambda: zipped({"xl/workbook.xml": b" " * (limits.UNPACKED_BYTES + 1)}), "40 MiB"),
        (understated, "damaged"),
        (lambda: with_far_cell("XFD1048576"), "far from its table"),
        (lambda: with_far_cell("BZ1000000"), "far from its table"),  # 2 GB as a grid
        (lambda: with_far_cell("Z20000"), "far from its table"),
        (lambda: ods([[1, 2]], row_repeats=1_000_000, cell_repeats=8000), "too large"),
        (lambda: xlsx([HEADINGS, *TABLE])[:-50], "damaged"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (lambda: xlsx([]), "empty"),
        (lambda: Random(1).randbytes(5000), "text"),
    ],
)
def test_limits_and_damage(make, cause):
    with pytest.raises(Refusal, match=cause):
        read_structure(make())


def test_the_most_rows():
    assert len(read_structure(b"SB,BB\n" + b"10,20\n" * 500).value) == 500
