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


def small_pc(asound, monkeypatch, tv_on=None, jack=True):
    """Intel's HDA, with HDMI on devices 3, 7 and 8, and a stand-in for amixer."""
    (asound / "cards").write_text(" 0 [PCH            ]: HDA-Intel - HDA Intel PCH\n")
    analogue = "00-00: ALC283 Analog : ALC283 Analog : playback 1 : capture 1\n"
    sockets = "".join(
        f"00-0{device}: HDMI {n} : SAMSUNG : playback 1\n" for n, device in enumerate((3, 7, 8))
    )
    (asound / "pcm").write_text(analogue * jack + sockets)
    (asound / "card0").mkdir(exist_ok=True)
    (asound / "card0/eld#2.4").write_text(f"monitor_present\t\t1\neld_valid\t\t{int(bool(tv_on))}\n")
    controls = "".join(
        f"numid={device},iface=CARD,name='HDMI/DP,pcm={device} Jack'\n"
        f"  ; type=BOOLEAN,access=r-------,values=1\n  : values={'on' if device == tv_on else 'off'}\n"
        for device in (3, 7, 8)
    )
    (asound / "amixer").write_text(f'#!/bin/sh\necho "{controls}"')
    (asound / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", str(asound))
    return cards(asound)


@pytest.mark.parametrize(
    ("device", "machine", "order"),
    [
        ("auto", {"tv_on": 3}, ["hdmi:CARD=PCH,DEV=0", "sysdefault:CARD=PCH"]),
        ("hdmi", {"tv_on": 7}, ["hdmi:CARD=PCH,DEV=1", "sysdefault:CARD=PCH"]),
        ("jack", {"tv_on": 7}, ["sysdefault:CARD=PCH", "hdmi:CARD=PCH,DEV=1"]),
        ("PCH", {"tv_on": 7}, ["sysdefault:CARD=PCH", "hdmi:CARD=PCH,DEV=1"]),
        ("auto", {}, ["sysdefault:CARD=PCH"]),
        ("auto", {"tv_on": 8, "jack": False}, ["hdmi:CARD=PCH,DEV=2"]),
        ("auto", {"jack": False}, []),
    ],
)
def test_a_pc_plays_through_the_hdmi_socket_that_has_the_tv(tmp_path, monkeypatch, device, machine, order):
    present = small_pc(tmp_path, monkeypatch, **machine)
    assert [output.alsa_name for output in outputs(device, True, present)] == order


def test_a_tv_on_a_pc_is_a_change_of_cards_and_without_amixer_the_first_socket_is_tried(
    tmp_path, monkeypatch
):
    assert small_pc(tmp_path, monkeypatch) != (present := small_pc(tmp_path, monkeypatch, tv_on=7))
    (tmp_path / "amixer").unlink()
    assert outputs("auto", True, present)[0].alsa_name == "hdmi:CARD=PCH,DEV=0"
