"""The files in systemd/ and image/root/. scripts/test-appliance and scripts/test-image run them."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SYSTEMD = ROOT / "systemd"
FILES = {
    path.name: path
    for folder in ("systemd", "image/root")
    for path in sorted((ROOT / folder).rglob("*"))
    if path.suffix in (".service", ".socket")
}
UNITS = tuple(FILES)


def analyse(folder, *words, change=lambda text: text):
    """The units are copied, as verify wants their programs to exist."""
    for name in UNITS:
        text = re.sub(r"^(Exec\w+=-?)/\S+", r"\1/bin/true", FILES[name].read_text(), flags=re.M)
        (folder / name).write_text(change(text))
    return subprocess.run(["systemd-analyze", *words], cwd=folder, capture_output=True, text=True)


@pytest.mark.system
@pytest.mark.parametrize("unit", UNITS)
def test_a_unit_verifies_and_would_not_with_a_misspelt_key(tmp_path, unit):
    words = ("verify", "--recursive-errors=no", f"./{unit}")
    good = analyse(tmp_path, *words)
    assert good.returncode == 0, good.stderr
    assert analyse(tmp_path, *words, change=lambda text: text.replace("Description=", "Typo=")).returncode


@pytest.mark.system
def test_the_service_is_hardened(tmp_path):
    done = analyse(tmp_path, "security", "--offline=true", "--threshold=35", "./clubclock.service")
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_file_is_placed_or_used():
    files = [path for path in SYSTEMD.rglob("*") if path.is_file()]
    placed = [line.split()[0] for line in (SYSTEMD / "places").read_text().splitlines()[1:]]
    users = "".join(path.read_text() for path in (ROOT / "scripts" / "install", *FILES.values()))
    names = [str(path.relative_to(SYSTEMD)) for path in files]
    assert set(placed) <= set(names)
    assert [name for name in names if name not in placed and f"systemd/{name}" not in users] == []


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/generate_204", b"204", b""),
        ("/hotspot-detect.html", b"200", b"<BODY>Success</BODY>"),
        ("/connecttest.txt", b"200", b"Microsoft Connect Test"),
    ],
)
def test_a_phones_check_of_the_hotspot_gets_the_answer_it_expects(path, status, words):
    request = f"GET {path} HTTP/1.1\r\nHost: phone\r\n\r\n".encode()
    answer = subprocess.run(
        [SYSTEMD / "network/probe"], input=request, capture_output=True, check=True
    ).stdout
    head, body = answer.split(b"\r\n\r\n")
    assert head.split()[1] == status
    assert words in body
    assert f"Content-Length: {len(body)}\r".encode() in head


def netplan(root, renderer="NetworkManager", kind="wifi"):
    """As netplan leaves a box: its own file, and the profile that it makes from it at each start."""
    profile = f"[connection]\nid=netplan-wlan0-Our hall\ntype={kind}\n[wifi-security]\npsk=secret\n"
    for name, text in {
        "etc/netplan/50-cloud-init.yaml": f"network:\n  renderer: {renderer}\n",
        "run/NetworkManager/system-connections/netplan-wlan0-Our%20hall.nmconnection": profile,
    }.items():
        (root / name).parent.mkdir(parents=True)
        (root / name).write_text(text)
    for _ in range(2):
        subprocess.run([SYSTEMD / "network/keep-profiles", root], check=True)
    return list(root.glob("etc/NetworkManager/system-connections/*")), list(root.glob("etc/netplan/*.yaml"))


def test_netplans_wifi_becomes_a_private_keyfile_and_netplan_lets_go_of_it(tmp_path):
    (keyfile,), left = netplan(tmp_path)
    assert keyfile.read_text() == "[connection]\nid=wlan0-Our hall\ntype=wifi\n[wifi-security]\npsk=secret\n"
    assert keyfile.stat().st_mode & 0o777 == 0o600
    assert left == []
    assert (tmp_path / "etc/netplan/50-cloud-init.yaml.converted").exists()


@pytest.mark.parametrize("other", [{"renderer": "networkd"}, {"kind": "ethernet"}])
def test_other_uses_of_netplan_are_left_alone(tmp_path, other):
    assert netplan(tmp_path, **other) == ([], [tmp_path / "etc/netplan/50-cloud-init.yaml"])
