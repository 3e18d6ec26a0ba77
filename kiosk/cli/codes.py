"""Shows the codes and addresses for phones."""

import argparse
import json

from kiosk.cli import client
from kiosk.core.errors import Refusal
from kiosk.core.words import Verbatim

_LABELS = {
    "edit_code": "Edit code",
    "url": "Remote",
    "public_code": "Public code",
    "public_url": "Spectators",
}


def arguments(parser: argparse.ArgumentParser) -> None:
    client.add_state_dir(parser)
    parser.add_argument("--json", action="store_true", help="print them as JSON")


def run(args: argparse.Namespace) -> int:
    codes = client.ask(client.state_dir(args), ask="codes")
    if not codes:
        raise Refusal(
            Verbatim("There are no codes yet: choose Phones in the menu, or run clubclock send create-codes.")
        )
    lines = (f"{label + ':':<13}{codes[name]}" for name, label in _LABELS.items())
    print(json.dumps(codes) if args.json else "\n".join(lines))
    return 0
