"""Poor Wi-Fi between one phone and the box, on loopback."""

import socket
import struct
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, box):
        self._box = box
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self._sockets = set()
        self._flowing, self._closed = threading.Event(), threading.Event()
        self.answers_lost = 0
        self.mend()
        threading.Thread(target=self._accept, daemon=True).start()

    def mend(self):
        """Whatever was held now arrives."""
        self._delay, self._losing = 0, False
        self._flowing.set()

    def stall(self):
        """Holds every byte and closes nothing, as when walking out of range."""
        self._flowing.clear()

    def delay(self, seconds):
        self._delay = seconds

    def lose_answers(self):
        """Commands reach the box, and nothing is heard of them."""
        self._losing = True

    def reset(self):
        for one in list(self._sockets):
            _cut(one)

    def close(self):
        self._closed.set()
        self.mend()
        _cut(self._listener)
        self.reset()

    def _accept(self):
        with self._listener, suppress(OSError):
            while True:
                threading.Thread(target=self._join, args=[self._listener.accept()[0]], daemon=True).start()

    def _join(self, phone):
        with phone, suppress(OSError), socket.create_connection(("127.0.0.1", self._box.port)) as box:
            self._sockets |= {phone, box}
            for one in (phone, box):
                one.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            commanded = threading.Event()
            answers = threading.Thread(target=self._carry, args=(box, phone, commanded, True), daemon=True)
            answers.start()
            self._carry(phone, box, commanded, False)
            answers.join()
            self._sockets -= {phone, box}

    def _carry(self, source, sink, commanded, is_answer):
        with suppress(OSError):
            while data := source.recv(65536):
                self._closed.wait(self._delay)
                self._flowing.wait()
                if data.startswith(b"POST /api/commands") and self._losing:
                    commanded.set()
                if is_answer and commanded.is_set():
                    self.answers_lost += 1
                else:
                    sink.sendall(data)
        self._flowing.wait()
        # A request that the phone has given up on is still read by the box, as a real late one would be.
        if not is_answer:
            self._closed.wait(0.2)
        _cut(sink, abruptly=False)


def _cut(connection, abruptly=True):
    with suppress(OSError):
        if abruptly:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        connection.shutdown(socket.SHUT_RDWR)
