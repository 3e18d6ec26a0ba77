"""The report that the menu saves to a stick."""

from tests.app.fakes import on_a_loop
from tests.app.installed import PASSWORD
from tests.app.wifi.test_hall import joining
from tests.club import Club

SAVE = ("This box", "Save a report")
SYSTEM = "run/clubclock-report/system.txt"


@on_a_loop
async def test_it_holds_both_sides_and_no_code_password_or_player_even_if_one_was_logged(hall):
    async with hall.box("game poker", "register Ada Lovelace", "wifi-own") as box:
        phones, own = box.app.session.box.phones, hall.network.password
        await box.do(joining(password="wrong sesame"), joining())
        secrets = (phones.edit_code, phones.edit_code.replace("-", "").lower(), phones.public_code, own)
        hall.write(
            SYSTEM, f"Under-voltage detected!\n{' '.join(secrets)}\nGET /p/0LDC0DE5 Bearer 0LDE-D1TC-0DE5\n"
        )
        await box.choose(*SAVE)
        assert "Saved as clubclock-report.txt" in box.text
    report = (hall.stick / "clubclock-report.txt").read_text()
    for wanted in ("1.0.0-20261201.0900", "game poker", "Wi-Fi: hall", "LOOK  time", "Under-voltage"):
        assert wanted in report
    assert [word for word in (*secrets, PASSWORD, "sesame", "0LD", "Lovelace") if word in report] == []


@on_a_loop
async def test_with_no_stick_it_says_so_and_one_press_tries_again(hall):
    hall.pull_stick()
    async with hall.box("game poker") as box:
        await box.choose(*SAVE)
        assert "Put a USB stick into the box" in box.text
        hall.stick.mkdir()
        await box.press("start-pause")
        assert "safe to remove" in box.text


@on_a_loop
async def test_a_broken_system_still_gives_the_clocks_side_and_no_report_replaces_another(hall):
    hall.broken_units.add("clubclock-report")
    async with hall.box("game bridge", "save-report", "save-report") as box:
        assert box.view.answer.text.startswith("Saved as clubclock-report-2.txt")
    report = (hall.stick / "clubclock-report.txt").read_text()
    assert ("game bridge" in report, "could not be gathered" in report) == (True, True)


def test_a_desktop_is_sent_to_the_doctor():
    assert "clubclock doctor" in Club("poker").refused("save-report")
