"""What the box checks before it carries out a phone's press."""

import json

import pytest

from tests.process import eventually


def key(box, command):
    rows = box.screen["remote"]["buttons"].values()
    return next(key for row in rows for key in row if key["command"] == command)


def made(box, ago=0):
    moment = box.screen["remote"]["moment"]
    return moment | {"at": moment["at"] - ago}


def players(box):
    return box.status["poker"]["players"]


def test_a_press_is_refused_once_what_it_is_about_has_changed(box):
    onward, bust = key(box, "next"), key(box, "bust")
    assert box.command("next", seen=onward["seen"]).status == 200
    assert box.command("next", seen=onward["seen"]).json["stale"]
    assert box.request("POST", "/api/questions", onward).status == 409
    assert box.request("POST", "/api/questions", bust).status == 200
    assert box.command("bust", seen=bust["seen"]).status == 200
    assert (box.status["number"], players(box)) == (2, 8)


def test_a_fields_token_is_about_its_value_alone(box):
    page = box.request("POST", "/api/page", {"address": "settings"}).json
    seen = next(item["seen"] for item in page["items"] if item["key"] == "buy_in")
    box.send("bust")
    assert [box.command(f"set buy_in {price}", seen=seen).status for price in (30, 40)] == [200, 409]


def test_a_press_is_never_applied_late_early_or_after_a_restart(box):
    for moment in (made(box, ago=3001), made(box, ago=-600_000), made(box) | {"run": "earlier"}):
        assert box.command("bust", made=moment).error == (409, "Not done: it reached the box too late.")
    assert players(box) == 9
    eventually(lambda: box.command("bust", made=made(box)).status == 200)


def test_a_press_keeps_its_first_fate_whichever_copy_comes_next(box):
    box.command("bust", id="refused", made=made(box, ago=3001))
    assert box.command("bust", id="refused", made=made(box)).status == 409
    box.command("bust", id="done")
    again = box.command("bust", id="done", made=made(box, ago=60_000))
    assert (json.loads(again.headers["Clock-Reply"])["said"], players(box)) == ("Bust: 8 left", 8)


def test_only_a_sender_that_can_ask_is_given_a_question(box):
    box.send("save-preset Friday")
    asked = box.command("save-preset friday", ask=True)
    assert (asked.error, asked.json["question"]) == (
        (409, "There is already a preset called Friday. Replace it?"),
        True,
    )
    assert box.command("save-preset friday", seen=asked.json["seen"]).status == 200


@pytest.mark.parametrize(
    "more",
    [{"seen": 1}, {"ask": "yes"}, {"made": 5}, {"made": {}}, {"made": {"run": "", "at": 1.5}}],
    ids=str,
)
def test_a_malformed_condition_gets_a_sentence(box, more):
    assert (box.command("bust", **more).status, players(box)) == (400, 9)


@pytest.mark.parametrize(
    ("line", "word"),
    [("create-codes", "replaced"), ("clear-codes", "cleared"), ("erase-everything", "erased")],
)
def test_the_pages_streams_end_with_the_reason_and_the_status_stream_just_ends(box, line, word):
    screens = [box.stream(code, "/api/screens") for code in (box.edit, box.public)]
    statuses = box.stream(box.public)
    box.send(line)
    assert [list(iter(stream.next, None))[-1] for stream in screens] == [{"ended": word}] * 2
    assert all("phase" in status for status in iter(statuses.next, None))
