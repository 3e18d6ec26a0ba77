"""The card on QEMU's Raspberry Pi 3, from U-Boot to the first question, judged by the screen alone."""

import time
import unittest

from tests.appliance.machine import until
from tests.appliance.proof import new_guest
from tests.image.card import PROJECT, Pi3, tool

SIZE = "640x480"


def pixels(picture):
    """RGB bytes, on black and in the middle of the Pi's screen. Debian's Python has Pillow, for the build."""
    program = """import sys, PIL.Image as image
shown, screen = image.open(sys.argv[1]), image.new("RGB", (640, 480))
screen.paste(shown, ((640 - shown.width) // 2, (480 - shown.height) // 2))
sys.stdout.buffer.write(screen.tobytes())"""
    return tool("/usr/bin/python3", "-c", program, picture)


def alike(shown, wanted):
    """A framebuffer may keep as few as five bits of a colour."""
    different = sum(abs(a - b) > 16 for a, b in zip(shown[1::3], wanted[1::3], strict=False))
    return len(shown) == len(wanted) and different < len(wanted) / 3 / 200


class Pi(unittest.TestCase):
    def test_power_on_shows_the_clocks_picture_and_then_poker_or_bridge_and_nothing_else(self):
        box = new_guest(Pi3)
        question = box.folder / "question.png"
        tool(
            PROJECT / "scripts/run",
            "rehearse",
            "--size",
            SIZE,
            "-",
            input=f"screenshot {question}\n".encode(),
        )
        known = {"splash": pixels(box.folder / "splash.bmp"), "question": pixels(question)}
        seen = []

        def look():
            shown = box.screen("pi")
            name = next((name for name, wanted in known.items() if alike(shown, wanted)), "other")
            # One look may catch a picture half drawn. Text would stay.
            seen.append(name if any(shown) else "black")
            if seen[-2:] == ["other", "other"]:
                box.screen("pi-unexpected")
            return name == "question"

        box.launch()
        try:
            until("Poker or bridge?", lambda: look() or time.sleep(1), 1200)
        finally:
            (box.evidence / "pi-console.log").write_text(box.console())
            (box.evidence / "pi-screens.log").write_text(" ".join(seen))
        self.assertIn("Club Clock: starting slot A", box.console())
        self.assertIn("splash", seen)
        self.assertNotIn("other other", " ".join(seen))
