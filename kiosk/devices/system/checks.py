"""Looks at the machine without opening any device, and says what is wrong with it and how to fix that."""

import os
import re
import shutil
from pathlib import Path

from kiosk.control.parts.hardware.state import Check
from kiosk.devices.config.loading import Config, Wiring
from kiosk.devices.input.gpio_chip import header_chip, is_raspberry_pi
from kiosk.devices.sound import cards

ROOT = Path("/")
LOW_SPACE = 50 * 2**20
_FORGETFUL = ("overlay", "tmpfs", "ramfs", "aufs")
_INSTALL_AGAIN = "Run sudo scripts/install again, then restart the box."


def display(appliance: bool, fault: str = "", drawing: bool = False, root: Path = ROOT) -> Check:
    statuses = sorted(root.glob("sys/class/drm/card*-*/status"))
    sockets = [path.parent.name.partition("-")[2] for path in statuses if _read(path).strip() == "connected"]
    desktop = not appliance and (drawing or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if fault or not (sockets or desktop):
        cable = "Switch the TV on and check the cable. On a Pi 4 or 5, use the socket next to the power."
        return Check("display", False, fault or "No TV is connected.", _INSTALL_AGAIN if sockets else cable)
    return Check("display", True, "A desktop is running." if desktop else f"Connected: {', '.join(sockets)}.")


def sound(config: Config, fault: str = "", output: str = "", root: Path = ROOT) -> Check:
    found = cards.cards(root / "proc/asound")
    if fault or not (output or found):
        fix = "Switch the TV on, or plug in a USB speaker. A monitor on a DVI adapter has no sound."
        return Check("sound", False, f"{fault or 'No sound card was found'}.", fix)
    if output:
        return Check("sound", True, f"Playing through {output}.")
    return Check("sound", True, f"Found: {cards.outputs(config.audio, True, found)[0].title}.")


def buttons(wiring: Wiring | None, fault: str = "", complaint: str = "") -> Check:
    if wiring is None:
        return Check("buttons", True, "Switched off in the configuration.")
    if complaint:
        return Check("buttons", False, f"{complaint}.", "Look for a jammed button, or a loose or bare wire.")
    try:
        chip = header_chip() if wiring.chip is None else wiring.chip
    except PermissionError:
        return Check("buttons", False, "The GPIO header may not be opened by this user.", _INSTALL_AGAIN)
    if fault or (chip is None and (wiring != Wiring() or is_raspberry_pi())):
        fix = f"Check [gpio] and [buttons] in the configuration. If they are right: {_INSTALL_AGAIN.lower()}"
        return Check("buttons", False, f"{fault or 'No GPIO header was found'}.", fix)
    if chip is None:
        return Check("buttons", True, "This machine has no GPIO header, and needs none.")
    pins = ", ".join(f"{key} {pin}" for pin, key in sorted(wiring.buttons.items()))
    return Check("buttons", True, f"On gpiochip{chip}: {pins or 'none'}.")


def keypads(grabbed: tuple[str, ...] | None, fault: str = "", root: Path = ROOT) -> Check:
    """With no list of the clock's own, it names the keyboards that the kernel knows."""
    if fault:
        return Check("keypads", False, f"{fault}.", f"Close any desktop or key mapper. {_INSTALL_AGAIN}")
    if grabbed is None:
        blocks = _read(root / "proc/bus/input/devices").split("\n\n")
        names = (re.search(r'Name="(.*)"', block) for block in blocks if re.search(r"\bkbd\b", block))
        grabbed = tuple(sorted({name[1] for name in names if name}))
    return Check("keypads", True, f"{', '.join(grabbed) or 'None is plugged in'}.")


def storage(folder: Path, notices: tuple[str, ...] = (), root: Path = ROOT) -> Check:
    if failure := next((notice for notice in notices if notice.startswith("Not saving")), ""):
        return Check("storage", False, f"{failure}.", f"Make room in {folder}, or try a new card.")
    there = next(path for path in (folder.resolve(), *folder.resolve().parents) if os.path.exists(path))
    kind = file_system(there, root)
    if kind in _FORGETFUL:
        fix = "On a Pi, switch the overlay file system off: sudo raspi-config, Performance Options."
        return Check(
            "storage", False, f"{folder} is on {kind}, not real flash: games may be lost at power-off.", fix
        )
    if not (there.is_dir() and os.access(there, os.W_OK)):
        return Check("storage", False, f"{folder} cannot be written.", "Check its owner, or try a new card.")
    free = shutil.disk_usage(there).free
    detail = f"{folder} is on {kind or 'a disk'}, with {free // 2**20:,} MB free."
    if free < LOW_SPACE:
        return Check("storage", False, detail, "Make room: sudo apt clean; sudo journalctl --vacuum-size=20M")
    return Check("storage", True, detail)


def is_forgetful(folder: Path) -> bool:
    return file_system(folder.resolve()) in _FORGETFUL


def file_system(path: Path, root: Path = ROOT) -> str:
    """The type of the deepest, and then latest, mount that holds the path."""
    depth, kind = 0, ""
    for point, found in re.findall(r"(?m)^(?:\S+ ){4}(\S+) .*? - (\S+)", _read(root / "proc/self/mountinfo")):
        mount = Path(re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), point))
        if path.is_relative_to(mount) and len(mount.parts) >= depth:
            depth, kind = len(mount.parts), found
    return kind


def time_of_day(trusted: bool) -> Check:
    if trusted:
        return Check("time", True, "Set from the network, so the time of day can be trusted.")
    detail = "The time of day cannot be trusted, so it is not shown. Countdowns do not need it."
    return Check("time", False, detail, "To have it, join the box to a network that reaches the internet.")


def configuration(config: Config, path: Path | None) -> Check:
    if config.mistake:
        return Check("configuration", False, config.mistake, f"Correct {path}, then restart the clock.")
    return Check("configuration", True, f"Read from {path}." if path else "No file: the defaults are in use.")


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
