import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.core.json_size import values_in
from kiosk.files import long_json

DOCUMENTS = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text('a"\\,[{é', max_size=20),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('ab"', max_size=3), inner),
    max_leaves=10,
)


def read(text):
    return long_json.read((text[at : at + 7] for at in range(0, len(text), 7)), lambda path: None)


def count(value):
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(count, members))


@settings(derandomize=True, deadline=None)
@given(DOCUMENTS, st.sampled_from([None, 1]))
def test_it_reads_and_writes_as_json_does_wherever_the_pieces_are_cut(document, indent):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_json, "PIECE", 16)
        patch.setattr(long_json, "_DIGESTED_DEPTH", 1)
        assert read(json.dumps(document, indent=indent)) == document
    assert json.loads("".join(long_json.written({"in": iter([document] * 2)}))) == {"in": [document] * 2}
    assert count(document) <= values_in(json.dumps(document)) <= 2 * count(document)


@pytest.mark.parametrize(
    "text", ["", "[1,]", "[,1]", "[1 2]", '{"a" 1}', "{1:1}", '{"a":1,}', "[1", '"a', "[] x"]
)
def test_what_is_not_json_is_refused(text):
    with pytest.raises(ValueError):
        read(text)
