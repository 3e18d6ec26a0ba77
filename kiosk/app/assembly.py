"""Puts the loop and its adapters together, and runs them until told to stop."""

import asyncio
import signal

from kiosk.app.appliance import wiring
from kiosk.app.command_socket import CommandSocket
from kiosk.app.exchange import usb
from kiosk.app.loop import App
from kiosk.app.machine_time import MachineClocks
from kiosk.app.memory import Trimmer, share_one_heap
from kiosk.app.options import Options
from kiosk.app.phones import listener
from kiosk.app.screen import Screen
from kiosk.app.sounds import OWN_SOUNDS, Sounds
from kiosk.control.clock import Games
from kiosk.core.errors import Refusal
from kiosk.core.words import Text
from kiosk.devices.sound.speaker import Speaker


async def run(games: Games, options: Options) -> None:
    share_one_heap()
    app = App(games, options.state_dir, MachineClocks())
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, app.stop)
    app.attachments += [CommandSocket(app), Trimmer(app)]
    outputs = wiring.attach(app, options)
    app.speaker = Speaker(options.state_dir / OWN_SOUNDS, outputs.audio, options.appliance, app.wake)
    app.attachments.append(Sounds(app, app.speaker))
    if not options.headless:
        from kiosk.tv.display.window import Window

        app.window = Window(options.size or outputs.size, options.windowed, options.appliance, outputs.keymap)
        # An appliance waits for its TV. At a desk, somebody is there to read why there is no picture.
        if not app.window.open() and not options.appliance:
            raise Refusal(
                Text(
                    "{fault}. Use --headless to run with no picture.", fault=str(app.window.fault).rstrip(".")
                )
            )
        app.attachments.append(Screen(app, app.window))
    usb.attach(app, options)
    listener.attach(app, options)
    if options.appliance:
        from kiosk.app.upkeep import wiring as upkeep

        upkeep.attach(app)
    try:
        await app.run()
    finally:
        if app.window:
            app.window.close()
