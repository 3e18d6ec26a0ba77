import pytest

from kiosk.core.view import Notice
from kiosk.core.words import Verbatim
from kiosk.devices.config.loading import Wiring
from kiosk.devices.system import checks
from tests.english import english


def machine(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.mark.parametrize(
    ("mounts", "ok", "kind"),
    [
        ([("/", "ext4")], True, "ext4"),
        ([("/", "overlay")], False, "overlay"),
        ([("/", "overlay"), ("{}", "ext4")], True, "ext4"),
        ([("/", "ext4"), ("{}", "ext4"), ("{}", "tmpfs")], False, "tmpfs"),
        ([("/", "ext4"), ("{}x", "tmpfs")], True, "ext4"),
    ],
)
def test_the_state_is_on_real_flash_or_not(tmp_path, mounts, ok, kind):
    folder = tmp_path / "club data"
    folder.mkdir()
    escaped = str(folder).replace(" ", r"\040")
    table = "".join(f"30 1 8:1 / {at.format(escaped)} rw shared:1 - {fs} src rw\n" for at, fs in mounts)
    check = checks.storage(folder, root=machine(tmp_path, {"proc/self/mountinfo": table}))
    assert (check.ok, f"is on {kind}" in english(check.detail), bool(check.fix)) == (ok, True, not ok)


def test_a_failing_save_is_a_storage_fault(tmp_path):
    assert (
        english(
            checks.storage(tmp_path, (Notice("not-saving", Verbatim("Not saving: the disk is full")),)).detail
        )
        == "Not saving: the disk is full."
    )


def test_the_display_is_named_by_its_socket(tmp_path):
    machine(tmp_path, {"sys/class/drm/card1-HDMI-A-1/status": "disconnected\n"})
    assert english(checks.display(True, root=tmp_path).detail) == "No TV is connected."
    machine(tmp_path, {"sys/class/drm/card1-HDMI-A-2/status": "connected\n"})
    assert english(checks.display(True, root=tmp_path).detail) == "Connected: HDMI-A-2."
    assert not checks.display(True, Verbatim("It would not open."), root=tmp_path).ok


def test_keypads_are_listed_without_opening_them(tmp_path):
    devices = 'N: Name="Pad"\nH: Handlers=sysrq kbd event1\n\nN: Name="Mouse"\nH: Handlers=mouse0 event2\n'
    assert (
        english(checks.keypads(None, root=machine(tmp_path, {"proc/bus/input/devices": devices})).detail)
        == "Pad."
    )


def test_a_plain_framebuffer_is_a_display(tmp_path):
    machine(tmp_path, {"dev/fb0": ""})
    assert english(checks.display(True, root=tmp_path).detail) == "The picture goes to the plain framebuffer."
    machine(tmp_path, {"sys/class/drm/card1-HDMI-A-1/status": "disconnected\n"})
    assert not checks.display(True, root=tmp_path).ok
    assert checks.display(True, drawing=True, plain=True, root=tmp_path).ok


@pytest.mark.parametrize("card", [False, True])
def test_the_owner_of_a_ready_made_card_is_never_sent_to_a_console(tmp_path, card):
    files = {
        "etc/os-release": "ID=debian\n" + "IMAGE_ID=clubclock\n" * card,
        "sys/class/drm/card1-HDMI-A-1/status": "connected\n",
        "proc/self/mountinfo": "30 1 8:1 / / rw shared:1 - tmpfs src rw\n",
    }
    root, fault = machine(tmp_path, files), Verbatim("It failed")
    found = (
        checks.display(True, fault, root=root),
        checks.buttons(Wiring(chip=0), fault, root=root),
        checks.keypads((), fault, root),
        checks.storage(tmp_path, root=root),
    )
    assert ["sudo" in english(check.fix) for check in found] == [not card] * 4
