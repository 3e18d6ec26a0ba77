"""Finds a running clock and talks to it."""

import argparse
import json
import os
import socket
from pathlib import Path
from typing import Any

from kiosk.core.errors import Malformed, Refusal, Rejection
from kiosk.core.words import Verbatim
from kiosk.socket_address import peer_user, socket_address, spare_address

_PATIENCE = 30.0


class NotRunning(Refusal):
    """No clock is listening in the state folder."""


class NotSaved(Rejection):
    """The change is in effect, but is not on flash."""


def add_state_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--state-dir", type=Path, metavar="DIR", help="the folder that holds the clock's state"
    )


def state_dir(args: argparse.Namespace) -> Path:
    given = args.state_dir or os.environ.get("CLUBCLOCK_STATE_DIR")
    if given:
        return Path(given).absolute()
    from platformdirs import user_data_path

    return user_data_path("clubclock")


def ask(folder: Path, **request: str) -> Any:
    """Takes `command=LINE` or `ask=NAME`, and gives the clock's answer."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_PATIENCE)
        try:
            _connect(connection, folder)
        except PermissionError:
            raise Refusal(Verbatim(f"This user may not reach the clock in {folder}: try sudo.")) from None
        except OSError:
            raise NotRunning(Verbatim(f"No clock is running on {folder}.")) from None
        try:
            connection.sendall(json.dumps(request).encode() + b"\n")
            with connection.makefile("rb") as replies:
                reply = json.loads(replies.readline())
        except (OSError, ValueError):
            raise Refusal(Verbatim("The clock stopped before it answered: check its status.")) from None
    if reply["exit"]:
        raise {1: Refusal, 2: Malformed, 3: NotSaved}[reply["exit"]](Verbatim(reply["error"]))
    return reply["answer"]


def _connect(connection: socket.socket, folder: Path) -> None:
    try:
        with socket_address(folder) as address:
            connection.connect(address)
    except (ConnectionRefusedError, FileNotFoundError):
        connection.connect(spare_address(folder))
        if peer_user(connection) not in (0, folder.stat().st_uid):
            raise
