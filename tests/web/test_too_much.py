"""Too much input is refused, and keeps nobody else out. How quickly is for `scripts/bench-phones`."""

import gzip
import json
import socket
import zlib

import pytest

from kiosk.app.command_socket import UNFINISHED
from kiosk.core import limits
from kiosk.socket_address import socket_address
from kiosk.web import connections, guard, streams
from tests.process import eventually
from tests.web.callers import Callers, head, status
from tests.web.test_files import picture

BUST = b'{"command": "bust"}'


@pytest.fixture
def callers(box):
    eventually(lambda: box.get("/api/status").status == 200)
    with Callers(box.port) as made:
        yield made


@pytest.mark.parametrize(
    ("encoding", "body"),
    [("gzip", gzip.compress(BUST)), ("deflate", zlib.compress(BUST)), ("deflate", zlib.compress(BUST)[2:-4])],
    ids=["gzip", "deflate", "bare deflate"],
)
def test_a_compressed_command_is_read(box, callers, encoding, body):
    assert status(callers.asking("POST /api/commands", box.edit, body, Content_Encoding=encoding)) == 200
    assert status(callers.asking("POST /api/commands", box.edit, body[:-3], Content_Encoding=encoding)) == 400
    assert box.status["poker"]["players"] == 8


def test_a_body_is_unpacked_only_for_the_director_and_only_to_its_limit(box, callers):
    # Whoever unpacked all of it would find the damage at its end, and hang up.
    bomb = gzip.compress(BUST.ljust(8 * limits.MIB))[:-8] + bytes(8)
    for code, expected in ((None, 401), (box.public, 403), (box.edit, 413)):
        caller = callers.asking("POST /api/commands", code, bomb, Content_Encoding="gzip")
        assert status(caller) == expected
        caller.sendall(head("GET /api/status", box.public))
        assert status(caller) == 200


@pytest.mark.parametrize("before", [b"", head("GET /api/status")], ids=["at once", "after a request"])
def test_headers_without_end_are_refused(callers, before):
    caller = callers.sending(before)
    assert not before or status(caller) == 401
    caller.sendall(head("GET /", **{f"X{n}": "x" * 4000 for n in range(10)})[:-2])
    assert status(caller) == 431


def test_trailers_without_end_are_refused(box, callers):
    trailers = b"".join(b"X%d: %s\r\n" % (n, b"x" * 4000) for n in range(10))
    start = head("POST /api/commands", box.edit, Transfer_Encoding="chunked")
    caller = callers.sending(start + b"1\r\n{\r\n0\r\n" + trailers)
    caller.settimeout(20)  # less than the patience for a body
    assert status(caller) is None


def test_large_cookies_small_chunks_and_a_long_kept_connection_are_no_excess(box, callers):
    caller = callers.idle()
    start = head("POST /api/page", box.edit, Cookie="x" * 8000, Transfer_Encoding="chunked")
    for padding in [0] * 20 + [60_000] * 2:
        body = b'{"address": "menu"}' + b" " * padding
        pieces = [body[at : at + 10] for at in range(0, len(body), 10)]
        caller.sendall(start + b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in (*pieces, b"")))
        assert status(caller) == 200


def test_json_of_too_many_parts_is_refused_but_not_a_command_that_holds_as_many(box):
    assert box.command("bust", spare=[[]] * 3000).status == 400
    assert box.command("set notice " + "[," * 3000).error == (
        409,
        "That is too long: at most 160 characters fit.",
    )
    assert box.status["poker"]["players"] == 9


def test_a_picture_that_stops_half_way_holds_up_nobody(box, callers):
    data = picture().ljust(limits.PICTURE_BYTES, b"\0")
    start = head("PUT /api/background", box.edit, Content_Length=len(data))
    stalled = callers.sending(start + data[: len(data) // 2])
    assert box.request("POST", "/api/previews/players", b"Ana\nBo").status == 200
    stalled.sendall(data[len(data) // 2 :])
    assert status(stalled) == 200
    stalled.sendall(start + data[: len(data) // 2])
    assert box.request("PUT", "/api/background", data).status == 200
    assert status(stalled) is None, "there is no room for both, so it gave way"


def test_idle_connections_cut_neither_an_upload_nor_another_phone(box, callers):
    data = picture().ljust(8 * limits.MIB, b"\0")  # more than the sockets hold, so the box has begun on it
    upload = callers.sending(head("PUT /api/background", box.edit, Content_Length=len(data)) + data[:-1])
    other = callers.idle(host=2)
    idle = [callers.idle() for _ in range(connections.CONNECTIONS + 100)]
    assert idle[99].recv(1) == b""
    upload.sendall(data[-1:])
    other.sendall(head("GET /api/status", box.public))
    assert (status(upload), status(other)) == (200, 200)


def test_an_address_with_every_stream_gives_way_to_others(box, callers):
    def watch(host):
        return status(callers.asking("GET /api/events", box.public, host=host))

    most = limits.EVENT_STREAMS - streams.KEPT_FOR_REMOTES
    assert [watch(3) for _ in range(most + 1)] == [200] * most + [429]
    assert [watch(4), watch(4), watch(5), watch(3)] == [200, 200, 200, 429]


def test_the_right_code_works_behind_guessers_and_those_who_hang_up_lose_their_turn(box, callers):
    for _ in range(guard.FREE_GUESSES):
        assert status(callers.asking("GET /api/status", "WRONG", host=6)) == 401
    guessers = [callers.asking("GET /api/status", "WRONG", host=6) for _ in range(400)]
    director = callers.asking("POST /api/commands", box.edit, BUST, host=6)
    assert status(guessers[0]) == 429
    for guesser in guessers:
        guesser.close()
    assert status(director) == 200


def test_the_command_socket_refuses_too_much_and_makes_room(box, callers):
    def sending(data):
        caller = callers.enter_context(socket.socket(socket.AF_UNIX))
        with socket_address(box.folder) as address:
            caller.connect(address)
        caller.settimeout(30)
        caller.sendall(data)
        return caller

    assert "64 KiB" in json.loads(sending(b"x" * (7 * limits.COMMAND_BYTES + 1)).recv(999))["error"]
    crowded = json.dumps({"command": "bust", "spare": [[]] * 3000}).encode()
    assert json.loads(sending(crowded + b"\n").recv(999))["exit"] == 2
    unfinished = [sending(b"{") for _ in range(UNFINISHED + 1)]
    assert unfinished[0].recv(1) == b""
    unfinished[-1].sendall(b'"command": "bust"}\n')
    assert json.loads(unfinished[-1].recv(999))["exit"] == 0
    assert box.status["poker"]["players"] == 8
