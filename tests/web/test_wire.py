import json

import pytest

from kiosk.control.parts.phones import remote
from kiosk.web.wire import encode
from tests.club import Club

NIGHTS = {
    "poker": ("register Ana", "register Bo", "register Cy", "draw-seats", "chips standard", "start", "bust"),
    "bridge": ("set break_after 4", "start"),
}


@pytest.mark.parametrize("game", NIGHTS)
def test_every_setting_of_a_game_is_on_some_page_that_a_phone_can_reach(game):
    session = Club(game).do(*NIGHTS[game]).session
    waiting, seen, commands = ["menu"], set(), set()
    while waiting:
        page = json.loads(encode(remote.page(session, waiting.pop(), {}, has_files=True)))
        for item in page["items"] + page["buttons"]:
            commands.add(" ".join(item["command"].split()[:2]))
            if item["opens"] and item["opens"][0] != "@" and item["opens"] not in seen:
                seen.add(item["opens"])
                waiting.append(item["opens"])
    settings = {field.name for field in session.game.fields(session.state)}
    assert {name for name in settings if f"set {name}" not in commands} == set()


def test_a_figure_that_stands_for_a_word_is_sent_as_that_word():
    page = json.loads(encode(Club("poker").page("settings cut-offs")))
    field = page["items"][0]["field"]
    assert (field["text"], field["shown"], field["in_words"]) == ("0", "Never", True)
    assert field["words"] == [{"word": "never", "label": "Never", "chosen": True}]
