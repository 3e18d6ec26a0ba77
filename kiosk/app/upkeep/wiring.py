"""Gives an installed box whichever of Wi-Fi, updates and reports its system allows."""

from kiosk.app.exchange import usb
from kiosk.app.loop import App
from kiosk.app.upkeep.reports import Reports
from kiosk.devices.system.card import System


def attach(app: App) -> None:
    system, sticks = System(), usb.sticks()
    Reports(app, sticks, system)
    if system.allows_wifi:
        from kiosk.app.wifi.jobs import WifiJobs
        from kiosk.devices.wifi.region import Regions
        from kiosk.devices.wifi.station import Station

        app.attachments.append(WifiJobs(app, Station(), Regions(system.root), system))
    if system.version:
        from kiosk.app.upkeep.updates import Updates
        from kiosk.devices.system.rauc import Rauc

        app.attachments.append(Updates(app, sticks, Rauc(), system))
