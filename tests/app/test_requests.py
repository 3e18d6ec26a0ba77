"""Requests with replies, and a secret on its way from the keys to the machine."""

from dataclasses import dataclass

import pytest

from kiosk.control import dispatch
from kiosk.control.menus import pages
from kiosk.control.requests import Request
from kiosk.control.session import Place
from kiosk.control.stored.codec import to_plain
from kiosk.core.errors import Refusal
from kiosk.core.fields import Field, Kind, Secret
from kiosk.core.game import Done
from kiosk.core.pages import Page, entry
from kiosk.core.words import BLANK, Verbatim
from tests.app.fakes import on_a_loop, running, turn
from tests.club import Club

PASSWORD = Field("password", Verbatim("Password"), Kind.SECRET, "", low=8, high=63)


@dataclass(frozen=True)
class Unlock(Request[int]):
    password: Secret

    def replied(self, session, reply):
        return session.answering(Verbatim(f"{reply} characters"))


@pytest.fixture(autouse=True)
def door(monkeypatch):
    def unlock(session, text, world):
        return Done(session.requesting(Unlock(PASSWORD.parse(text))), BLANK)

    monkeypatch.setitem(dispatch._VERBS, "unlock", unlock)
    monkeypatch.setitem(pages._PAGES, "door", lambda *_: Page(BLANK, (entry(PASSWORD, "unlock"),)))


async def counting(request):
    return len(request.password.reveal())


async def refusing(request):
    raise Refusal(Verbatim("Wrong password."))


async def crashing(request):
    raise RuntimeError(request)


@pytest.mark.parametrize(
    ("handler", "answer"),
    [
        (counting, "11 characters"),
        (refusing, "Wrong password."),
        (crashing, "Something went wrong. Nothing was changed."),
    ],
)
@on_a_loop
async def test_every_request_gets_its_reply_and_its_secret_goes_nowhere_else(
    tmp_path, caplog, handler, answer
):
    async with running(tmp_path) as app:
        app.serve(Unlock, handler)
        await app.command("set entries 4")
        await app.command("unlock open sesame")
        await turn(app)
        assert str(app.session.answer.text) == answer
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert "sesame" not in f"{stored}{caplog.text}{app.session}"


def test_a_secret_is_typed_unseen_and_arrives_exactly():
    club = Club("poker")
    club.session = club.session.showing((Place("door"),))
    club.press("menu").type(' "open  sesame ')
    assert (club.view.panel.value, "sesame" in repr(club.session)) == ("•" * 15, False)
    assert club.press("menu").session.requests[0].password.reveal() == ' "open  sesame '


def test_a_secret_is_in_no_refusal_field_draft_or_store():
    assert "sesame" not in Club("poker").refused("unlock sesame")
    assert Field("password", BLANK, Kind.SECRET, "sesame").value == ""
    with pytest.raises(ValueError, match="no draft"):
        entry(PASSWORD)
    with pytest.raises(TypeError):
        to_plain(Secret("sesame"))
