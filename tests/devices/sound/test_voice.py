import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.devices.sound.voice import COMMA_PAUSE, SENTENCE_PAUSE, WORD_PAUSE, announcement, recordings
from kiosk.resources import ASSETS


def said(*words, own=None):
    return " ".join(clip.name for clip in announcement(words, own))


def value(names):
    """The number that a listener would take these clips for."""
    total = group = 0
    for name in names:
        number = name.removesuffix("-and")
        if name in ("thousand", "million"):
            total, group = total + group * (1000 if name == "thousand" else 10**6), 0
        elif number.isdigit() and int(number) >= 1000:
            assert not group
            total += int(number)
        elif name != "and":
            assert group % 100 == 0
            group += int(number)
    return total + group


@pytest.mark.parametrize(
    ("sentence", "clips"),
    [
        ("East-West, skip a table.", "east-west-skip-a-table"),
        ("Please move for round 40.", "please-move-for-round-40"),
        ("Level 60.", "level-60"),
        ("Level 61.", "level 61"),
        ("Blinds are 200, 400.", "blinds-are-200 400"),
        ("Blinds are 1,500, 3,000.", "blinds-are-1500 3000"),
        ("Blinds are 1500, 3000.", "blinds-are-1500 3000"),
        ("Blinds are 175, 350.", "blinds-are 100-and 75 300-and 50"),
        ("Ante 1,050.", "ante 1000 and 50"),
        ("Ante 17,500.", "ante 17 thousand 500"),
        ("Ante 3,500,000.", "ante 3000000 500000"),
    ],
)
def test_the_longest_recordings_are_used(sentence, clips):
    assert said(sentence) == clips


def test_pauses_follow_the_punctuation():
    pauses = [clip.pause for clip in announcement(["Blinds are 200, 400.", "Ante 1,700."])]
    assert pauses == [SENTENCE_PAUSE, COMMA_PAUSE, SENTENCE_PAUSE, COMMA_PAUSE, WORD_PAUSE]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.builds(lambda head, zeros: head * 10**zeros, st.integers(1, 9999), st.integers(0, 5)))
def test_any_figure_under_a_billion_is_spoken_as_itself(number):
    opening, *figure = said(f"Blinds are 1, {number:,}.").split()
    assert (opening, value(figure)) == ("blinds-are-1", number)


@pytest.mark.parametrize(
    "sentence",
    ["Round 999.", "Ante 1,000,000,000.", "Ante 2.5.", "Level -1.", "Ante 1,00.", "", "../x", "Hello " * 99],
)
def test_one_sentence_that_cannot_be_spoken_leaves_the_tone_alone(sentence):
    assert said("Level 5.", sentence) == ""


def test_a_club_can_replace_a_clip_or_add_a_longer_one(tmp_path):
    (tmp_path / "voice").mkdir()
    for name in ("level-5.wav", "blinds-are-200-400.ogg"):
        (tmp_path / "voice" / name).touch()
    assert recordings("level-5", tmp_path) == [tmp_path / "voice/level-5.wav", ASSETS / "voice/level-5.ogg"]
    assert said("Blinds are 200, 400.", own=tmp_path) == "blinds-are-200-400"


def test_the_voice_is_under_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in (ASSETS / "voice").iterdir()) < 5_000_000
