"""Runs in the guest, and answers JSON lines on a virtio serial port.

A string is a shell command, and an object with "write" is a file. Any other goes straight to the clock's
socket, as `clubclock send` would put it there: under emulation, starting Python for each would take seconds.
"""

import base64
import json
import os
import socket
import subprocess
import time
from pathlib import Path

# By the kernel's name for it, as udev can be minutes behind under emulation.
PORTS = "vport*p1"


def shell(command):
    done = subprocess.run(["bash", "-ec", command], stdin=subprocess.DEVNULL, capture_output=True)
    return [done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")]


def clock(request):
    try:
        with socket.socket(socket.AF_UNIX) as line:
            line.connect("/var/lib/clubclock/clock.sock")
            line.sendall(json.dumps(request).encode() + b"\n")
            return json.loads(line.makefile("rb").readline())
    except (OSError, ValueError) as error:
        return {"exit": 1, "error": str(error)}


def answer(request):
    if isinstance(request, str):
        return shell(request)
    if "write" in request:
        return Path(request["write"]).write_bytes(base64.b64decode(request["content"]))
    return clock(request)


def serve():
    while not (node := next(Path("/dev").glob(PORTS), None)):
        time.sleep(0.1)
    port = os.open(node, os.O_RDWR)
    with open(port, "rb") as requests, open(port, "wb", closefd=False) as answers:
        while True:
            if not (text := requests.readline()):  # the host is not connected
                time.sleep(0.05)
                continue
            answers.write(json.dumps(answer(json.loads(text))).encode() + b"\n")
            answers.flush()


if __name__ == "__main__":
    serve()
