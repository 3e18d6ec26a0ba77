"""Wi-Fi as the clock asks for it, from its own user and sandbox, on simulated radios."""

import json
import re
import shlex

from tests.appliance.machine import until

HOTSPOT = ("Club Clock 4F2A", "hotspot-secret")
HALL = ('The "Ünï" hall: \\ 1', "hall-secret")
PROFILES = {
    "hotspot": "connection.autoconnect-priority -10 wifi.mode ap wifi.band bg wifi-sec.proto rsn "
    "wifi-sec.pairwise ccmp wifi-sec.group ccmp wifi-sec.pmf disable "
    "ipv4.method shared ipv4.addresses 10.42.0.1/24 ipv6.method disabled",
    "hall": "",
}


class Wifi:
    def __init__(self, box):
        self.box = box

    def make_radios(self):
        self.box.run(f"{self.box.tools}/radios make")
        until("the radio", lambda: "wlan0" in self.box.attempt("nmcli device")[1], 200)

    def ask(self, command):
        code, output, errors = self.box.as_clock(f"export LC_ALL=C.UTF-8; {command}")
        assert code == 0, f"{command} exited with {code}: {output}{errors}"
        return output.strip()

    def switch_on(self):
        self.ask("nmcli radio wifi on")
        until("the radio to be ready", lambda: "unavailable" not in self.device("GENERAL.STATE"))

    def keep(self, profile, name, password):
        self.ask(f"""
            nmcli connection delete id {profile} 2>/dev/null || true
            nmcli connection add type wifi con-name {profile} ssid {shlex.quote(name)} \\
                wifi-sec.key-mgmt wpa-psk wifi-sec.psk {password} {PROFILES[profile]}
        """)

    def use(self, profile):
        """The error, or nothing."""
        code, _, errors = self.box.as_clock(f"nmcli --wait 120 connection up id {profile}")
        return errors if code else ""

    def device(self, field):
        return self.box.run(f"nmcli --get-values {field} device show wlan0")

    def open_hall(self):
        self.box.run(f"{self.box.tools}/radios hall {shlex.join(HALL)}")

    def join_phone(self):
        return self.box.run(f"{self.box.tools}/radios phone {shlex.join(HOTSPOT)}")

    def outside(self, place, command):
        """Runs one of BusyBox's programs on the phone, or on the hall's router."""
        return "".join(self.box.attempt(f"ip netns exec {place} {self.box.tools}/busybox {command}")[1:])

    def address_of(self, name):
        """As the phone finds it, from the hotspot's DNS."""
        return re.findall(r"Address: (\S+)", self.outside("phone", f"nslookup {name} 10.42.0.1"))

    def bust_from(self, place, address):
        """With no port in the address."""
        self.box.send("erase-everything", "game poker", "set entries 9", "start", "create-codes")
        code = json.loads(self.box.run("clubclock codes --json"))["edit_code"]
        request = ["--header", f"Authorization: Bearer {code}", "--header", "Content-Type: application/json"]
        request += ["--post-data", '{"command": "bust"}', f"http://{address}/api/commands"]
        said = self.outside(place, f"wget -O- {shlex.join(request)}")
        assert self.box.status()["poker"]["players"] == 8, said
