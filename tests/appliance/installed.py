"""The x86-64 guest in which scripts/install has put the product."""

import os
import subprocess
from functools import cache
from pathlib import Path

from tests.appliance.machine import EMULATED, SIZE, Machine, until

CACHE = Path(os.environ.get("CLUBCLOCK_GUEST_CACHE", "/var/cache/clubclock-appliance"))


@cache
def accelerator():
    """KVM only if it can boot the kernel: inside another virtual machine it may open, and then hang."""
    probe = "qemu-system-x86_64 -accel kvm -cpu host -m 512 -nodefaults -nic none -display none -no-reboot"
    try:
        # With no disk the kernel panics, which ends QEMU.
        words = [*probe.split(), "-kernel", CACHE / "vmlinuz", "-append", "panic=-1"]
        subprocess.run(words, capture_output=True, timeout=6, check=True)
    except subprocess.SubprocessError:
        return "tcg -cpu Nehalem"
    return "kvm -cpu host"


class Installed(Machine):
    evidence = CACHE / "evidence"
    tools = "/opt/rig"

    def __init__(self, sound_card=True):
        super().__init__(sound_card)
        self._new_disk(CACHE / "disk.img", "raw")
        with (self.folder / "data.img").open("wb") as spare:
            spare.truncate(256 * 2**20)

    def board(self):
        options = f"""
            qemu-system-x86_64 -M q35 -accel {accelerator()} -smp 1
            -drive file=disk.qcow2,if=virtio,cache=unsafe
            -drive file=data.img,format=raw,if=virtio,cache=unsafe
            -device virtio-vga,id=gpu,xres={SIZE[0]},yres={SIZE[1]}
        """
        kernel = ["-kernel", CACHE / "vmlinuz", "-initrd", CACHE / "initrd.img"]
        kernel += ["-append", "root=/dev/vda rootfstype=ext4 rw console=ttyS0 quiet " + EMULATED]
        return [*options.split(), *kernel]

    def freeze(self):
        """Keeps the guest's memory and system disk as they are now, for `thaw`, and stops it."""
        self.qmp("stop")
        self.qmp("migrate-set-parameters", **{"max-bandwidth": 2**34})
        self.qmp("migrate", uri="exec:cat >memory")
        until("the memory to be saved", lambda: self.qmp("query-migrate").get("status") == "completed")
        self.pull_plug()
        (self.folder / "disk.qcow2").rename(self.folder / "frozen.qcow2")

    def thaw(self):
        """Starts from the moment of `freeze`. Only the spare disk keeps what has happened since."""
        self._new_disk(self.folder / "frozen.qcow2", "qcow2")
        self.launch("-incoming", "exec:cat memory")
        until("the memory to be loaded", lambda: self.qmp("query-status")["status"] != "inmigrate")
        self.qmp("cont")
