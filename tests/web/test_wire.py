import json
from itertools import product

import pytest

from kiosk.control.parts.phones import remote
from kiosk.core.fields import Field, Kind
from kiosk.core.pages import Page, entry
from kiosk.core.view import Notice
from kiosk.core.words import BLANK, Text
from kiosk.web.wire import encode
from tests.club import Club
from tests.language import made_up

NIGHTS = {
    "poker": ("register Ana", "register Bo", "register Cy", "draw-seats", "chips standard", "start", "bust"),
    "bridge": ("set break_after 4", "start"),
}


@pytest.mark.parametrize("game", NIGHTS)
def test_every_setting_of_a_game_is_on_some_page_that_a_phone_can_reach(game):
    session = Club(game).do(*NIGHTS[game]).session
    waiting, seen, commands = ["menu"], set(), set()
    while waiting:
        page = json.loads(encode(remote.page(session, waiting.pop(), {})))
        for item in page["items"] + page["buttons"]:
            commands.add(" ".join(item["command"].split()[:2]))
            if item["opens"] and item["opens"][0] != "@" and item["opens"] not in seen:
                seen.add(item["opens"])
                waiting.append(item["opens"])
    settings = {field.name for field in session.game.fields(session.state)}
    assert {name for name in settings if f"set {name}" not in commands} == set()


def test_a_figure_that_stands_for_a_word_is_sent_as_that_word():
    page = json.loads(encode(remote.page(Club("poker").session, "settings cut-offs", {})))
    field = page["items"][0]["field"]
    assert (field["text"], field["shown"], field["in_words"]) == ("0", "Never", True)
    assert field["words"] == [{"word": "never", "label": "Never", "chosen": True}]


def test_a_secret_is_never_sent():
    asked = Field("password", Text("Password"), Kind.SECRET, "open sesame", 8, 63)
    sent = encode(Page(BLANK, (entry(asked, "join"),)))
    assert b"sesame" not in sent
    assert json.loads(sent)["items"][0]["field"]["kind"] == "secret"
    with pytest.raises(TypeError, match="Secret cannot be sent"):
        encode({"anywhere": [asked.parse("open sesame")]})


def test_a_notice_is_a_plain_string_in_the_boxs_language():
    notices = [Notice("muted", Text("Sound is muted"))]
    assert json.loads(encode(notices)) == ["Sound is muted"]
    assert json.loads(encode(notices, made_up.language())) == [made_up.translation("Sound is muted")]


@pytest.mark.parametrize("game", NIGHTS)
def test_an_item_keeps_its_key_when_a_draft_changes_its_command(game):
    """A tap that leaves a field must act on what was typed, so the phone finds the item again by its key."""

    def items(session, address, draft):
        page = json.loads(encode(remote.page(session, address, draft)))
        return page["items"] + page["buttons"]

    changed = set()
    for session in (Club(game).session, Club(game).do(*NIGHTS[game]).session):
        waiting = ["menu"]
        for address in waiting:
            before = items(session, address, {})
            waiting += {item["opens"] for item in before if item["opens"][:1] not in "@"} - set(waiting)
            for asked in (item["field"] for item in before if item["field"] and not item["command"]):
                other = next((word["word"] for word in asked["words"] if not word["chosen"]), "1")
                after = items(session, address, {asked["name"]: asked["more"] or other})
                for old, new in product(before, after):
                    if old["label"] == new["label"] and (old["command"], old["opens"]) != (
                        new["command"],
                        new["opens"],
                    ):
                        changed.add((address, old["label"], old["key"] == new["key"]))
    assert changed or game == "bridge"
    assert {(address, label) for address, label, kept in changed if not kept} == set()
