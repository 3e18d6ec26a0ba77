import io
import math
import subprocess
import wave
from array import array

import pytest

from kiosk.core import limits
from kiosk.core.errors import Refusal
from kiosk.devices.sound.upload import bring_back, own_end_sounds, remove_end_sound, save_end_sound
from kiosk.resources import ASSETS
from tests.devices.sound.listening import RATE, pitch, samples_of


def wav(seconds, hertz=880, rate=8000, channels=1, peak=20_000):
    second = array("h", (round(peak * math.sin(math.tau * hertz * at / rate)) for at in range(rate)))
    frames = array("h", (sample for sample in second for _ in range(channels))) * math.ceil(seconds)
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(frames[: round(seconds * rate) * channels].tobytes())
    return data.getvalue()


def mp3(seconds):
    """MPEG-1 layer III frames, 32 kbit/s at 32 kHz, whose granules each hold one spectral line."""
    granule = f"{5:012b}{0:09b}{205:08b}" + "0" * 29 + "1"
    bits = f"{0xFFFB18C0:032b}" + "0" * 18 + granule * 2 + "11100" * 2
    return int(bits.ljust(144 * 8, "0"), 2).to_bytes(144) * round(seconds / 0.036)


@pytest.fixture(autouse=True)
def no_sound_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (22_050, 2), (44_100, 1), (80_000, 1)])
def test_thirty_seconds_are_kept_ready_to_play(tmp_path, rate, channels):
    save_end_sound(wav(30, rate=rate, channels=channels), tmp_path / "new")
    [kept] = own_end_sounds(tmp_path / "new")
    assert len(samples_of(kept)) / RATE == pytest.approx(30, abs=0.01)
    assert pitch(samples_of(kept), 29) == 880


def test_ogg_and_mp3_are_taken_and_what_is_kept_can_be_restored(tmp_path):
    save_end_sound((ASSETS / "voice/en/time-is-up.ogg").read_bytes(), tmp_path)
    save_end_sound(mp3(2), tmp_path)
    [kept] = own_end_sounds(tmp_path)
    assert len(samples_of(kept)) / RATE == pytest.approx(2, abs=0.1)
    save_end_sound(kept.read_bytes(), tmp_path / "restored")
    assert own_end_sounds(tmp_path / "restored")[0].read_bytes() == kept.read_bytes()


def test_the_largest_file_is_taken(tmp_path):
    save_end_sound(wav(27, rate=RATE, channels=2).ljust(limits.SOUND_BYTES, b"\0"), tmp_path)
    assert own_end_sounds(tmp_path)


BAD = {
    "just too long": (lambda: wav(30.2), "too long"),
    "a day at ten samples a second": (lambda: wav(86_400, hertz=3, rate=10), "too long|not a sound"),
    "twenty minutes of MP3": (lambda: mp3(1200), "too long"),
    "just too big": (lambda: wav(1).ljust(limits.SOUND_BYTES + 1, b"\0"), "too big"),
    "silent": (lambda: wav(1, peak=0), "silent"),
    "no samples": (lambda: wav(0), "silent|not a sound"),
    "empty": (bytes, "not a sound"),
    "a photo": (lambda: b"\xff\xd8\xff\xe0" + bytes(999), "not a sound"),
    "a cut header": (lambda: wav(1)[:30], "not a sound"),
    "a broken OGG": (lambda: b"OggS" + bytes(999), "not a sound"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_is_refused_and_the_old_sound_stays(tmp_path, case):
    make, reason = BAD[case]
    (tmp_path / "level-end.wav").write_bytes(b"old")
    with pytest.raises(Refusal, match=reason):
        save_end_sound(make(), tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.system
def test_a_small_ogg_that_holds_half_an_hour_is_refused(tmp_path):
    command = ["sox", "-r", "8000", "-c", "1", "-n", "-C", "-1", tmp_path / "long.ogg", "trim", "0", "1800"]
    subprocess.run(command, check=True)
    with pytest.raises(Refusal, match="too long"):
        save_end_sound((tmp_path / "long.ogg").read_bytes(), tmp_path)


def test_a_disk_that_will_not_take_it_gives_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="could not be saved"):
        save_end_sound(wav(1), tmp_path / "file/sounds")


def test_removing_takes_every_end_sound_and_nothing_else(tmp_path):
    for name in ("level-end.wav", "level-end.mp3", "notes.txt"):
        (tmp_path / name).touch()
    remove_end_sound(tmp_path)
    remove_end_sound(tmp_path / "never-made")
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["notes.txt"]
    bring_back(tmp_path)
    assert [path.name for path in own_end_sounds(tmp_path)] == ["level-end.wav", "level-end.mp3"]
