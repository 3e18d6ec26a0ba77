"""An update from a stick, from two buttons to RAUC, and what the next start says."""

import shutil
from pathlib import Path

import pytest

from kiosk.app.upkeep import attempt
from kiosk.core.errors import Refusal
from tests.app.fakes import on_a_loop
from tests.club import Club

OLD, NEW = "1.0.0-20261201.0900", "1.1.0-20270105.1200"
INSTALL = ("This box", "Update", f"Version {NEW}", "Yes: install it")
WENT_BACK = f"Version {NEW} did not start, so the box went back to the one before."
SAMPLE = Path(__file__).parents[2] / "fixtures" / "update-1.json"


@pytest.fixture
def hall(hall):
    (hall.stick / "clubclock.raucb").write_text(NEW)
    (hall.stick / "._clubclock.raucb").write_text("cut-short")
    return hall


async def begun(box, *labels):
    await box.choose(*labels)
    await box.until(lambda: box.hall.rauc.installing)


async def installed(hall):
    async with hall.box("game poker") as box:
        await begun(box, *INSTALL)
        hall.rauc.finish()
        await box.settled()


@on_a_loop
async def test_the_tv_names_both_versions_asks_shows_progress_and_restarts(hall):
    async with hall.box("game poker") as box:
        await box.choose(*INSTALL[:3])
        assert f"This box has {OLD}. The stick has {NEW}." in box.text
        await box.press("start-pause")
        assert (list(box.rows), hall.rauc.installing) == ([f"Version {NEW}"], None)
        await begun(box, *INSTALL[2:])
        hall.rauc.percent = 46
        await box.until(lambda: "Updating: 46%" in box.text)
        box.leave_menu()
        await box.settled()
        assert (box.notices, hall.restarts) == (["Updating: 46%. Leave the stick in"], 0)
        hall.rauc.finish()
        await box.until(lambda: hall.restarts == 1)
    hall.runs("B", NEW)
    async with hall.box() as box:
        assert box.notices == [f"Updated to version {NEW}"]
    async with hall.box() as box:
        assert box.notices == []


@pytest.mark.parametrize(
    "game",
    [
        ("game poker", "start"),
        ("game poker", "start", "next", "pause"),
        ("game bridge", "set countdown 5:00", "start"),
    ],
)
@on_a_loop
async def test_it_is_refused_during_a_game(hall, game):
    async with hall.box(*game) as box:
        await box.choose(*INSTALL[:2])
        assert ("not updated during a game" in box.text, box.rows) == (True, {})
        with pytest.raises(Refusal, match="during a game"):
            box.app.apply(f"update-install {box.app.session.update.bundles[0].key}")


@on_a_loop
async def test_a_game_that_starts_meanwhile_is_not_interrupted(hall):
    async with hall.box("game poker", "set entries 9") as box:
        await begun(box, *INSTALL)
        await box.do("start")
        hall.rauc.finish()
        await box.settled()
        assert ("The update takes over at the next start" in box.notices, hall.restarts) == (True, 0)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("other-key", "not signed with this box's key"),
        ("other-machine", "for another kind of machine"),
        ("cut-short", "damaged or incomplete"),
    ],
)
@on_a_loop
async def test_a_bad_bundle_is_refused_with_its_cause(hall, content, cause):
    (hall.stick / "a certificate.RAUCB").write_text(content)
    async with hall.box("game poker") as box:
        await box.choose(*INSTALL[:2])
        assert list(box.rows.items()) == [(f"Version {NEW}", ""), ("a certificate.RAUCB", "Cannot be used")]
        await box.choose("a certificate.RAUCB")
        assert (cause in box.text, box.rows) == (True, {})
        with pytest.raises(Refusal, match=cause):
            box.app.apply(f"update-install {box.app.session.update.bundles[0].key}")


@on_a_loop
async def test_damage_that_shows_only_while_installing_is_said_and_a_good_copy_then_works(hall):
    (hall.stick / "old.raucb").write_text("damaged")
    async with hall.box("game poker") as box:
        await begun(box, *INSTALL[:2], "Version 9", INSTALL[3])
        hall.rauc.finish()
        await box.settled()
        assert "That update is damaged" in box.text
        assert (f"still has version {OLD}" in box.text, hall.restarts) == (True, 0)
    async with hall.box() as box:
        assert box.notices == []
    await installed(hall)
    assert hall.restarts == 1


@on_a_loop
async def test_a_stick_that_is_pulled_before_the_answer_is_said(hall):
    async with hall.box("game poker") as box:
        await box.choose(*INSTALL[:3])
        hall.pull_stick()
        await box.choose(INSTALL[3])
        assert "That file is no longer on the stick." in box.text


@pytest.mark.parametrize(
    "error",
    [
        "Failed mounting bundle: Failed to open /dev/loop-control: No such file or directory",
        "Failed mounting bundle: Unexpected dm-verity status 'V -' (instead of '\\0')",
    ],
)
@on_a_loop
async def test_a_fault_of_the_systems_own_is_not_blamed_on_the_stick(hall, error):
    async with hall.box("game poker") as box:
        await begun(box, *INSTALL)
        hall.rauc.installing, hall.rauc.error = None, error
        await box.settled()
        assert f"The update was refused: {error}" in box.text


@on_a_loop
async def test_an_updater_that_dies_is_not_taken_for_one_that_has_finished(hall):
    async with hall.box("game poker") as box:
        await begun(box, *INSTALL)
        box.leave_menu()
        hall.rauc.installing = None
        await box.settled()
        assert (box.notices, hall.restarts) == (["The update stopped before it was complete."], 0)


@pytest.mark.parametrize(("version", "said"), [(OLD, "the same version"), ("0.9.10", "That is older")])
@on_a_loop
async def test_a_version_that_is_not_newer_is_pointed_out(hall, version, said):
    (hall.stick / "clubclock.raucb").write_text(version)
    async with hall.box("game poker") as box:
        await box.choose(*INSTALL[:2], f"Version {version}")
        assert said in box.text


@on_a_loop
async def test_a_stick_shows_when_it_is_put_in_and_goes_when_it_is_pulled(hall):
    hall.pull_stick()
    async with hall.box("game poker") as box:
        await box.choose(*INSTALL[:2])
        assert "Put in a USB stick" in box.text
        hall.stick.mkdir()
        (hall.stick / "new.raucb").write_text(NEW)
        await box.wait(3)
        assert list(box.rows) == [f"Version {NEW}"]
        hall.pull_stick()
        await box.wait(3)
        assert box.rows == {}


@pytest.mark.parametrize("new_clock_ran", [False, True])
@on_a_loop
async def test_a_rollback_is_told_until_it_has_been_seen(hall, new_clock_ran):
    await installed(hall)
    if new_clock_ran:
        hall.runs("B", NEW)
        async with hall.box():
            hall.runs("A", OLD)
    async with hall.box() as box:
        assert box.notices == [WENT_BACK]
    async with hall.box() as box:
        assert box.notices == [WENT_BACK]
        await box.choose(*INSTALL[:2])
        assert WENT_BACK in box.text
        await box.until(lambda: not (hall.folder / "state/update.json").exists())
    async with hall.box() as box:
        assert box.notices == []


@on_a_loop
async def test_a_power_cut_in_mid_update_is_told_and_a_restarted_clock_follows_on(hall):
    async with hall.box("game poker") as box:
        await begun(box, *INSTALL)
    async with hall.box(same_boot=True) as box:
        assert box.notices == ["Updating: 0%. Leave the stick in"]
    hall.rauc.installing = None
    async with hall.box() as box:
        assert box.notices == ["The update was cut short, so the box still has the version before."]


@on_a_loop
async def test_the_stored_note_of_format_1_is_read(hall):
    (hall.folder / "state").mkdir()
    shutil.copy(SAMPLE, hall.folder / "state/update.json")
    async with hall.box() as box:
        assert box.notices == [WENT_BACK]


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"format": 1}', b'{"format": 2}'])
def test_a_note_that_cannot_be_read_is_passed_over(tmp_path, content):
    (tmp_path / "note").write_bytes(content)
    assert attempt.read(tmp_path / "note") is None


def test_only_the_card_is_updated_this_way():
    assert "own card" in Club("poker").refused("update-look")
