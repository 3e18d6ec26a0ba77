"""What a player can do with the spectators' page, on a real box."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser import shows

pytestmark = pytest.mark.system
NAMES = ["Élodie Marchand", "Łucja Żółć", "Søren", "Li", "Marcelo", "<b>Bo</b>", "李小龙"]


def seat_of(box, name):
    seat = next(seat for seat in box.get("/api/status").json["poker"]["seats"] if seat["name"] == name)
    return f"{name}Table {seat['table']}, seat {seat['seat']}"


def test_a_player_finds_their_seat_after_the_start_by_name_without_accents(box, phones):
    page = phones(box.codes["public_url"])
    shows(page, ".time", "20:00")
    expect(page.get_by_label("Find your seat")).to_be_hidden()
    box.send("set entries 0", f"register-list {json.dumps(NAMES)}", "draw-seats", "start")
    found = page.locator("#found li")
    for typed, names in {
        "elo": ["Élodie Marchand", "Marcelo"], "ZOLC luc": ["Łucja Żółć"], "soren": ["Søren"],
        "<b>": ["<b>Bo</b>"], "小": ["李小龙"],
    }.items():  # fmt: skip
        page.get_by_label("Find your seat").fill(typed)
        expect(found).to_have_text([seat_of(box, name) for name in names])
    box.send("bust 李小龙")
    expect(found).to_have_text(["Nobody of that name has a seat."])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("clear-codes", "The director has switched this page off"),
        ("erase-everything", "The box has been erased"),
        ("create-codes", "This link has been replaced"),
    ],
)
def test_a_second_tv_is_told_why_its_clock_has_gone(box, phones, line, words):
    page = phones(box.codes["public_url"], (1280, 720))
    shows(page, ".time", "20:00")
    box.send(line)
    shows(page, "#lost", words)
    expect(page.locator(".time")).to_have_count(0)
