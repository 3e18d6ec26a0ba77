from dataclasses import replace

from kiosk.control.parts.hardware.state import Check, HardwareFacts, Learnt
from tests.club import Club


def box(**facts):
    club = Club("poker")
    club.session = replace(club.session, hardware=HardwareFacts(appliance=True, **facts))
    return club


def test_the_menus_picture_settings_come_before_the_files_and_are_kept():
    club = box(margin=3, rotation=180).choose("This box", "Fit the picture")
    assert (club.view.margin, club.view.rotation, club.view.panel.test_card) == (3, 180, True)
    assert club.press("right").view.margin == 4
    assert club.do("set rotation 0").view.rotation == 0
    assert club.do("set rotation auto").view.rotation == 180
    assert "from 0 to 10" in club.refused("set margin 11")
    assert club.power_cut().view.margin == 4


def test_shutting_down_asks_first_and_only_on_an_installed_box():
    club = box().choose("Shut down")
    assert club.view.panel.title == "Are you sure?"
    assert club.choose("Yes").answer.startswith("Shutting down")
    assert box().choose("This box", "Restart the box", "Yes").answer == "Restarting the box"
    assert "installed box" in Club("poker").refused("shut-down")


def test_a_check_opens_on_its_fix():
    club = box(checks=(Check("sound", False, "No card.", "Plug one in."),)).choose(
        "This box", "Check the box"
    )
    assert club.view.panel.rows[0].value == "Needs a look"
    assert club.choose("Sound").view.panel.text == ("No card.", "Plug one in.")


def test_a_button_has_one_learnt_meaning_which_can_be_undone_and_forgotten():
    club = box().do("learn bust f9 Odd Pad", "learn rebuy f9 Odd Pad")
    assert club.power_cut().session.box.hardware.learnt == (Learnt("Odd Pad", "f9", "rebuy"),)
    assert club.do("forget-buttons").session.box.hardware.learnt == ()
    assert club.do("undo", "undo").session.box.hardware.learnt == (Learnt("Odd Pad", "f9", "bust"),)
    assert "no key" in club.malformed("learn explode f9 Pad")
    assert "Write learn" in club.malformed("learn bust")
