import pytest

from kiosk.devices.sound.cards import cards, is_stopped, outputs

DRIVERS = {
    "Headphones": "bcm2835_headpho - bcm2835 Headphones",
    "vc4hdmi0": "vc4-hdmi - vc4-hdmi-0",
    "vc4hdmi1": "vc4-hdmi - vc4-hdmi-1",
    "UACDemoV10xxxxx": "USB-Audio - UAC Demo - V1.0",
    "Webcam": "USB-Audio - HD Webcam",
}
JACK, HDMI0, HDMI1, USB, WEBCAM = DRIVERS


def plug(asound, *names):
    listed = list(enumerate(names))
    streams = {name: "capture" if name == WEBCAM else "playback" for name in names}
    (asound / "pcm").write_text("".join(f"{n:02}-00: PCM : PCM : {streams[name]} 1\n" for n, name in listed))
    lines = "".join(f"{n:2} [{name:15}]: {DRIVERS[name]}\n{'':22}Its long name\n" for n, name in listed)
    (asound / "cards").write_text(lines or "--- no soundcards ---\n")


def set_state(asound, number, subdevice, state):
    folder = asound / f"card{number}/pcm0p/sub{subdevice}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "status").write_text(f"{state}\n")


@pytest.mark.parametrize(
    ("device", "order"),
    [
        ("auto", [USB, HDMI0, HDMI1, JACK]),
        ("jack", [JACK, USB, HDMI0, HDMI1]),
        ("HDMI", [HDMI0, HDMI1, USB, JACK]),
        ("vc4hdmi1", [HDMI1, USB, HDMI0, JACK]),
    ],
)
def test_an_appliance_tries_the_configured_card_then_usb_hdmi_and_jack(tmp_path, device, order):
    plug(tmp_path, JACK, HDMI0, HDMI1, WEBCAM, USB)
    tried = [output.alsa_name for output in outputs(device, True, cards(tmp_path))]
    assert tried == [f"sysdefault:CARD={name}" for name in order]


def test_any_alsa_device_can_be_named_and_its_card_is_watched(tmp_path):
    plug(tmp_path, JACK, HDMI0)
    first = outputs("hdmi:CARD=vc4hdmi0,DEV=0", True, cards(tmp_path))[0]
    assert (first.alsa_name, first.card.name) == ("hdmi:CARD=vc4hdmi0,DEV=0", HDMI0)


def test_a_desktop_chooses_for_itself_unless_told(tmp_path):
    plug(tmp_path, JACK, USB)
    assert [output.alsa_name for output in outputs("auto", False, cards(tmp_path))] == [None]
    assert [output.card and output.card.name for output in outputs("jack", False, cards(tmp_path))] == [
        JACK,
        None,
    ]


def test_no_cards_means_nothing_to_try(tmp_path):
    assert outputs("usb", True, cards(tmp_path)) == []
    plug(tmp_path)
    assert outputs("auto", True, cards(tmp_path)) == []


def test_a_card_counts_as_stopped_only_when_the_kernel_says_so_of_every_stream(tmp_path):
    plug(tmp_path, JACK)
    [card] = cards(tmp_path)
    assert not is_stopped(card, tmp_path)
    set_state(tmp_path, 0, 0, "closed")
    assert is_stopped(card, tmp_path)
    set_state(tmp_path, 0, 1, "state: XRUN")
    assert is_stopped(card, tmp_path)
    set_state(tmp_path, 0, 1, "state: RUNNING")
    assert not is_stopped(card, tmp_path)
