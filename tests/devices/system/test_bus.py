"""The real D-Bus client, on a bus of the test's own."""

import subprocess

import pytest

from kiosk.devices.system.bus import BusError, Remote, connected
from kiosk.devices.wifi.station import Station
from tests.app.fakes import on_a_loop

BUS = "org.freedesktop.DBus"


@pytest.fixture
def daemon(tmp_path):
    address = f"unix:path={tmp_path}/bus"
    words = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield address, process
        process.kill()


@pytest.mark.system
@on_a_loop
async def test_calls_signals_and_errors_and_a_bus_that_dies(daemon):
    address, process = daemon
    with pytest.raises(BusError):
        async with connected(address) as router:
            bus = Remote(router, BUS, "/org/freedesktop/DBus", BUS)
            async with bus.signals("NameOwnerChanged") as following:
                assert await bus.call("RequestName", "su", "club.clock", 0) == (1,)
                assert (await following())[0] == "club.clock"
            assert "Features" in await bus.properties()
            with pytest.raises(BusError, match="NameHasNoOwner") as refused:
                await Remote(router, "no.body", "/", "no.body").call("Join", "s", "sesame")
            assert "sesame" not in repr(refused.value)
            process.kill()
            process.wait()
            await bus.call("GetId")
    assert process.returncode is not None


@on_a_loop
async def test_with_no_bus_there_is_no_radio(tmp_path):
    station = Station(lambda: connected(f"unix:path={tmp_path}/none"))
    assert (await station.look()).mode.name == "ABSENT"
