"""What the guest's sound card plays, compared with the tones' own files."""

import math
import operator
import time
import wave
from array import array
from pathlib import Path

from tests.appliance.machine import SOUND_RATE, until
from tests.appliance.proof import Proof

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"
WINDOW = SOUND_RATE // 20
PITCHES = [200 * 2 ** (step / 24) for step in range(100)]


def from_first_sound(samples):
    return samples[next((at for at, sample in enumerate(samples) if abs(sample) > 200), len(samples)) :]


def spectrum(samples):
    """The energy at each quarter tone. A gap from a busy host changes it little, and another tone much."""
    windows = [samples[at : at + WINDOW : 4] for at in range(0, len(samples) - WINDOW, WINDOW)]
    energies = []
    for pitch in PITCHES:
        phases = [2 * math.pi * pitch * at / SOUND_RATE for at in range(0, WINDOW, 4)]
        waves = [list(map(shape, phases)) for shape in (math.sin, math.cos)]
        energies.append(sum(sum(map(operator.mul, part, one)) ** 2 for part in windows for one in waves))
    return [energy / (math.hypot(*energies) or 1) for energy in energies]


def likeliest_tone(recording):
    heard = spectrum(from_first_sound(array("h", recording[: len(recording) // 4 * 4])[::2])[:SOUND_RATE])
    likeness = {}
    for path in SOUNDS.glob("*.wav"):
        with wave.open(str(path)) as file:
            tone = from_first_sound(array("h", file.readframes(file.getnframes())))[:SOUND_RATE]
        likeness[path.stem] = sum(map(operator.mul, heard, spectrum(tone)))
    best = max(likeness, key=likeness.get)
    return best if likeness[best] > 0.9 else f"no known tone: {likeness}"


class Sound(Proof):
    def heard_after(self, name, *commands):
        start = len(self.box.sound()) // 4 * 4
        self.box.send(*commands)
        time.sleep(7)
        recording = self.box.sound()[start:]
        with wave.open(str(self.box.evidence / f"{name}.wav"), "wb") as file:
            file.setparams((2, 2, SOUND_RATE, 0, "NONE", ""))
            file.writeframes(recording)
        return likeliest_tone(recording)

    def test_the_sound_card_plays_the_warning_and_the_level_change(self):
        self.new_game("game poker", "set speech off")
        until("the speaker", lambda: "Playing" in self.box.doctor()["sound"]["detail"])
        self.assertIn(
            "RUNNING", self.box.run("cat /proc/asound/card0/pcm0p/sub0/status"), "open while silent"
        )
        left = round(self.box.status()["remaining"]) - 62
        self.assertEqual(
            self.heard_after("warning", f"adjust -{left // 60}:{left % 60:02}", "start"), "warning"
        )
        self.box.send("pause")
        left = round(self.box.status()["remaining"]) - 2
        self.assertEqual(self.heard_after("level-change", f"adjust -0:{left:02}", "start"), "level-end-chime")
        self.expect(number=2)

    def test_a_usb_speaker_takes_over_and_the_card_returns_when_it_is_pulled_out(self):
        def output():
            return self.box.doctor()["sound"]["detail"]

        self.new_game("game poker", "set speech off")
        self.box.qmp("device_add", driver="usb-audio", bus="xhci.0", id="speaker", audiodev="nowhere")
        until("the USB speaker", lambda: "Playing through QEMU USB" in output())
        self.box.qmp("device_del", id="speaker")
        until("the built-in card", lambda: "Playing through HDA" in output())
        until("the tone", lambda: self.heard_after("after-unplugging", "test-sound warning") == "warning", 30)
