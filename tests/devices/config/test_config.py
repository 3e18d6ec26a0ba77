import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.devices.config.loading import DEFAULT_PINS, Config, Keypad, Wiring, load_config
from kiosk.devices.config.toml_table import Mistake, read_table
from tests.english import english

SHIPPED = Path(__file__).parents[3] / "systemd" / "clubclock.toml"
SAMPLE = '# Café\n[display]\nrotation = 90\n\n[audio]\ndevice = "hdmi"\n'


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "clubclock.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_config(path)

    return load


def test_the_shipped_file_states_the_real_defaults(load):
    assert load_config(SHIPPED) == Config()
    config = load(re.sub(r"(?m)^# (?=\[|[\w-]+ = )", "", SHIPPED.read_text()))
    assert config == Config(keys=config.keys, keypads=config.keypads)
    assert config.keys and config.keypads


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r").encode(),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace('"hdmi"', "“hdmi”").replace(" = ", "\u00a0= ").encode(),
    ],
)
def test_however_an_editor_saved_it(load, data):
    assert load(data) == Config(rotation=90, audio="hdmi")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[display]\r\n\r\nrotation = 45\r\n", "line 3: rotation must be 0, 90, 180 or 270"),
        ("[display]\nrotation = false", "line 2: rotation must be"),
        (
            "[display]\nmargin = 2\nrotaton = 90",
            'line 3: [display] has no setting "rotaton" (did you mean "rot',
        ),
        ("# margin = 50\n[display]\nmargin = 50", "line 3: margin must be a whole number from 0 to 10"),
        ('[display]\nsize = "3840x2160"', "line 2: size must be"),
        ("\n[dispaly]\n", 'line 2: there is no section "dispaly" (did you mean "display"?)'),
        ("display = 4", 'line 1: "display" must be a section'),
        ("[audio]\ndevice = hdmi", 'line 2: "device = hdmi" cannot be understood'),
        ("[buttons]\nbust = [6,\n\n", 'line 2: "bust = [6," cannot be understood'),
        ("[buttons]\nbust = 6\nbust = 7", 'line 3: "bust = 7" repeats an earlier line'),
        ("[buttons]\nbust = [\n 6,\n 40,\n]", "line 2: bust must be a GPIO number from 2 to 27"),
        ("[buttons]\nbust = 12\n[gpio]\nled = 12", "line 4: GPIO 12 is already used for bust"),
        ("[gpio]\nencoder = 20", "line 2: encoder needs two pins"),
        ('[gpio]\nenabled = "no"', "line 2: enabled must be true or false"),
        ('[keys]\nnum-lock = "bust"', "line 2: num-lock cannot be used"),
        ('[keys]\ncode-69 = "bust"', "line 2: num-lock cannot be used"),
        ('[keys]\npad5 = "bust"', 'line 2: no key is called "pad5" (did you mean "pad-5"?)'),
        ('[keys]\nx = "bust"\n[keypads.a]\nx = "bost"', 'line 4: x cannot be "bost" (did you mean "bust"?)'),
        ("[display]\nmargin = " + "9" * 5000, "line 2: "),
        ("a = " + "[" * 5000, "line 1: "),
        ("#" * 40_000, "is too large"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_line_and_gives_the_defaults(load, text, said):
    config = load(text)
    assert english(config.mistake).startswith(f"clubclock.toml {said}")
    assert config == Config(mistake=config.mistake)


def test_a_missing_file_is_named(tmp_path):
    assert "gone.toml cannot be read" in english(load_config(tmp_path / "gone.toml").mistake)


def test_a_usual_button_gives_way_to_what_the_file_says(load):
    wiring = load('[buttons]\nbust = [4, 5]\nundo = "none"\n[gpio]\nled = 27\nencoder = [20, 21]').wiring
    kept = {pin: DEFAULT_PINS[pin] for pin in (16, 17, 22, 23, 24, 26)}
    assert wiring == Wiring({4: "bust", 5: "bust", **kept}, led=27, encoder=(20, 21))
    assert load("[gpio]\nenabled = false").wiring is None


def test_a_device_has_its_own_keys_over_the_common_ones(load):
    config = load('[keys]\nX = "Bust"\nb = "none"\n[keypads.acme]\nkind = "pad"\nx = "undo"')
    assert config.keypad("ACME pad") == Keypad("pad", {"x": "undo", "b": ""})
    assert config.keypad("Other") == Keypad("", {"x": "bust", "b": ""})


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=40) | st.text('[]="\n\r a1.#', max_size=30).map(str.encode))
def test_no_bytes_raise_anything_but_a_mistake(data):
    with suppress(Mistake):
        assert isinstance(read_table(data).values, dict)


def test_a_file_of_the_first_release_means_what_it_did():
    usual = {5: "start-pause", 17: "right", 22: "up", 23: "down", 24: "menu", 25: "undo", 27: "register"}
    assert load_config(Path(__file__).parents[2] / "fixtures" / "config-1.toml") == Config(
        size=(1280, 720),
        rotation=270,
        margin=3,
        wake_tv=False,
        audio="sysdefault:CARD=vc4hdmi1",
        wiring=Wiring({**usual, 4: "bust", 6: "bust", 26: "start"}, 30, 4, (20, 21), 12, True, 13),
        keys={"pad-0": "add-on", "b": ""},
        keypads={"USB Receiver": Keypad("pad", {"code-288": "bust"})},
    )
