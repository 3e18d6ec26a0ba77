"""Hints name the keys that are there, and each one that they name does what they say."""

from dataclasses import replace

import pytest

from kiosk.core.keys import Keyset, Stroke
from kiosk.core.names import folded
from tests.club import Club


def using(keyset):
    club = Club("poker")
    club.session = replace(club.session, hardware=replace(club.session.hardware, keyset=keyset))
    return club


@pytest.mark.parametrize("keyset", [keyset for keyset in Keyset if keyset is not Keyset.KEYBOARD])
def test_only_a_keyboard_is_told_of_esc(keyset):
    club = using(keyset).press("menu")
    assert club.view.panel.keys
    assert "Esc" not in club.view.panel.keys + club.choose("Settings", "Buy-in").view.panel.keys


def test_two_buttons_are_told_of_those_two():
    keys = using(Keyset.TWO_BUTTONS).hold("start-pause", "0:01").view.panel.keys
    assert keys == "Bust: next  ·  Start/Pause: choose  ·  Hold Start/Pause: back"


def test_at_a_desk_the_last_stroke_tells():
    club = Club("poker").press(Stroke("menu", char="5", pad=True))
    assert club.view.panel.keys.startswith("8, 2: move")
    assert club.press("down").view.panel.keys.startswith("Up, Down: move")


def test_a_name_is_found_without_its_accent():
    club = Club("poker").do('register-list ["Li", "Élodie", "Łukasz"]').choose("Players", "List of players")
    club.type("elo")
    assert [row.label for row in club.view.panel.rows if row.focused] == ["Élodie"]
    assert sorted(["Li", "Élodie", "Łukasz", "Ed"], key=folded) == ["Ed", "Élodie", "Li", "Łukasz"]
