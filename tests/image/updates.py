"""Update bundles on a stick, good and bad, and RAUC as the clock asks it."""

import json
import os
import shutil
import unittest
from pathlib import Path

from tests.appliance.machine import until
from tests.image.card import MEBIBYTE, PROJECT, tool

BUNDLE = Path(os.environ.get("CLUBCLOCK_BUNDLE", ""))
KEYS = os.environ.get("CLUBCLOCK_KEYS", "/var/lib/clubclock-keys")
MACHINE = "clubclock-pi-1"
STICK = "/media/clubclock/UPDATES"
RAUC = "de.pengutronix.rauc / de.pengutronix.rauc.Installer"

needs_bundle = unittest.skipUnless(BUNDLE.name, "a quick build has no bundle")


def recipe(*words):
    """Runs one of the build's own functions."""
    tool("bash", "-ec", '. image/stages/common; . image/stages/bundle; "$@"', "-", *words, cwd=PROJECT)


def bad_bundles(folder):
    """Those that must be refused. They are small, as none should get as far as a whole slot."""
    image = folder / "small.img"
    image.write_bytes(os.urandom(4 * MEBIBYTE))
    recipe("make_key", folder / "other-keys")
    recipe("make_bundle", image, "2", MACHINE, folder / "other-keys", folder / "other-key.raucb")
    recipe("make_bundle", image, "2", "another-machine", KEYS, folder / "other-machine.raucb")
    recipe("make_bundle", image, "2", MACHINE, KEYS, folder / "damaged.raucb")
    content = bytearray((folder / "damaged.raucb").read_bytes())
    (folder / "cut-short.raucb").write_bytes(content[: len(content) // 2])
    content[2 * MEBIBYTE] ^= 1
    (folder / "damaged.raucb").write_bytes(content)
    return [folder / f"{name}.raucb" for name in ("other-key", "other-machine", "damaged", "cut-short")]


def dark_bundle(folder):
    """The real system, but its clock answers and never draws."""
    tool("unsquashfs", "-d", folder / "dark", BUNDLE, "system.img")
    image = folder / "dark/system.img"
    (folder / "dark.conf").write_text(
        "[Service]\nExecStart=\n"
        "ExecStart=/opt/clubclock/current/bin/clubclock run --appliance --headless "
        "--state-dir /var/lib/clubclock\n"
    )
    release = tool("debugfs", "-R", "cat /usr/lib/os-release", image)
    (folder / "os-release").write_bytes(release + b"IMAGE_VERSION=dark\n")
    edits = f"""cd /etc/systemd/system/clubclock.service.d
        write {folder}/dark.conf dark.conf
        cd /usr/lib
        rm os-release
        write {folder}/os-release os-release
    """
    tool("debugfs", "-wf", "-", image, input=edits.encode())
    recipe("make_bundle", image, "dark", MACHINE, KEYS, folder / "dark.raucb")
    shutil.rmtree(folder / "dark")
    return folder / "dark.raucb"


def stick_of(folder, *bundles):
    image = folder / "updates.img"
    tool("mkfs.vfat", "-C", "-F", "32", "-n", "UPDATES", image, str(1024 * 1024))
    tool("mcopy", "-i", image, *bundles, "::")
    return image


def plug(box, stick):
    box.plug_stick(stick)
    until("the stick", lambda: box.as_clock(f"ls {STICK}")[0] == 0, 200)


def inspect(box, name):
    """What the bundle says of itself, or the error."""
    code, output, errors = box.as_clock(
        f"busctl --json=short call {RAUC} InspectBundle 'sa{{sv}}' {STICK}/{name} 0"
    )
    if code:
        return errors
    return {
        key: value["data"] for key, value in json.loads(output)["data"][0]["update"]["data"]["data"].items()
    }


def install(box, name):
    """The exit code, and all that was said. It is also kept as evidence."""
    code, output, errors = box.as_clock(f"rauc install {STICK}/{name}")
    (box.evidence / f"install-{name}.log").write_text(output + errors)
    return code, output + errors
