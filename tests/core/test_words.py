import pytest

from kiosk.control.stored.codec import dumps, from_plain, loads, to_plain
from kiosk.core.errors import Malformed, quoted
from kiosk.core.figures import Ordinal, money
from kiosk.core.words import BLANK, Plural, Text, Verbatim, Words, both, capitalised, either, joined

SAID = [
    (Text("Bust: {left} left", left=1026), "Bust: 1,026 left"),
    (Text("{name} wins", name="{name} %s"), "{name} %s wins"),
    (Plural("{count} entry", "{count} entries", 1), "1 entry"),
    (joined(" · ", (BLANK, 0, "", Ordinal(22))), "0 · 22nd"),
    (capitalised(either(["a", "b", "c"])), "A or b or c"),
    (both([money(-1250, "£"), money(100_000, "kr"), quoted("x")]), '-£12.50 and 1,000 kr and "x"'),
]


@pytest.mark.parametrize(("words", "english"), SAID)
def test_words_are_said_and_stored_as_data(words, english):
    stored = from_plain(loads(dumps(to_plain(words))), Words)
    assert (str(words), stored, hash(stored)) == (english, words, hash(words))


def test_words_cannot_be_fixed_into_english_by_accident():
    with pytest.raises(TypeError):
        f"{Text('Undo')}"
    assert Text("Undo") not in ("Undo", Verbatim("Undo"))


@pytest.mark.parametrize("plain", ["Undo", {"Nothing": []}, {"Text": ["", "{gone}", ["left", 1]]}])
def test_stored_words_that_cannot_be_said_are_refused(plain):
    with pytest.raises(Malformed):
        from_plain(plain, Words)
