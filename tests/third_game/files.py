"""The quiz's list of questions: one on each line, in text or the first column of a table."""

import json

from kiosk.core.commands import clean_text
from kiosk.core.errors import Refusal
from kiosk.core.exchange import Preview
from kiosk.core.face import Sheet
from kiosk.core.words import Plural, Text, Verbatim
from kiosk.files import tables
from kiosk.files.csv_writing import as_csv, unguarded
from kiosk.files.decoding import decode
from tests.third_game.quiz import MOST_QUESTIONS

EXTENT = tables.Extent(MOST_QUESTIONS, Text("That is too many questions."))


def read(data):
    wordings, warnings = [], []
    for line in tables.split(tables.text_lines(decode(data), EXTENT), "\t"):
        with line.blamed():
            wording = clean_text(unguarded(line.cell(0)))
        if wording.endswith("?"):
            wordings.append(wording)
        else:
            warnings.append(tables.left_out(line))
    if not wordings:
        raise Refusal(Text("No line ends with a question mark."))
    sheet = Sheet(
        Plural("{count} question to ask.", "{count} questions to ask.", len(wordings)),
        (Text("Number"), Text("Question")),
        tuple((Verbatim(str(number)), Verbatim(wording)) for number, wording in enumerate(wordings, 1)),
    )
    return Preview(sheet, tables.few(warnings), f"load-questions {json.dumps(wordings)}")


def write(state, world):
    if not state.setup.wordings:
        raise Refusal(Text("No questions have been loaded."))
    return "Quiz night", as_csv([wording] for wording in state.setup.wordings)
