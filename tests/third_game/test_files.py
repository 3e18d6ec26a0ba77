"""The quiz brings a file of its own in and out, though nothing outside this folder has heard of it."""

import sys

import pytest

from kiosk.app.exchange import declared
from kiosk.control.menus import views
from kiosk.games.catalogue import GAMES
from tests.app.exchange.director import at_the_box
from tests.app.fakes import on_a_loop
from tests.club import Club
from tests.english import english
from tests.third_game.quiz import Quiz
from tests.web.running import RunningBox

WITH_QUIZ = {**GAMES, "quiz": Quiz()}
WRITTEN = "Round one\nWho wrote Emma, and when?\n=2+2 makes what?\n".encode("utf-16")
SAVED = '"Who wrote Emma, and when?"\r\n\'=2+2 makes what?\r\n'.encode("utf-8-sig")


@on_a_loop
async def test_from_a_usb_stick_and_back(tmp_path):
    stick = tmp_path / "media" / "CLUB"
    stick.mkdir(parents=True)
    (stick / "pub.txt").write_bytes(WRITTEN)
    (stick / "blinds.tdt").touch()
    async with at_the_box(stick, "quiz", WITH_QUIZ) as director:
        await director.choose("USB stick")
        assert [item.label for item in director.page.items] == [
            "Load: Questions",
            "Load: Set-up or backup",
            "Save: Questions",
            "Save: This set-up",
            "Save: Backup of the whole box",
        ]
        await director.choose("Save: Questions")
        assert director.page.text == ("No questions have been loaded.",)
        await director.choose("Back", "Load: Questions")
        assert [item.label for item in director.page.items] == ["pub.txt"]
        await director.choose("pub.txt")
        assert director.page.text == ("2 questions to ask. 1 warning to check.",)
        assert director.app.session.state.setup.wordings == ()
        await director.choose("Load it")
        assert english(views.face(director.app.session).detail) == "Who wrote Emma, and when?"
        await director.choose("USB stick", "Save: Questions")
        assert director.page.text == ("Saved as Quiz-night-questions.csv. It is safe to remove the stick.",)
    assert (stick / "Quiz-night-questions.csv").read_bytes() == SAVED


@pytest.fixture
def box(tmp_path):
    box = RunningBox(tmp_path, command=[sys.executable, "-m", "tests.third_game"])
    yield box
    box.kill()


def test_over_http_and_back(box):
    box.send("game quiz").create_codes()
    offered = box.screen["remote"]
    assert offered["imports"] == offered["exports"] == {"questions": "Questions"}
    found = box.request("POST", "/api/previews/questions", WRITTEN).json
    command = found.pop("command")
    assert found == {
        "summary": "2 questions to ask.",
        "headings": ["Number", "Question"],
        "rows": [["1", "Who wrote Emma, and when?"], ["2", "=2+2 makes what?"]],
        "warnings": ['Line 1: "Round one" was left out.'],
    }
    assert box.status["quiz"] == {"questions": 10}
    assert box.command(command).json["quiz"] == {"questions": 2}
    saved = box.get("/api/exports/questions")
    assert saved.body == SAVED
    assert "Quiz-night-questions" in saved.headers["Content-Disposition"]
    assert box.request("POST", "/api/previews/questions", saved.body).json["command"] == command
    assert box.request("POST", "/api/previews/questions?name=a.txt", b"Hello").error == (
        409,
        '"a.txt" was not read. No line ends with a question mark.',
    )
    assert box.command("undo").json["quiz"] == {"questions": 10}


def test_where_two_games_have_a_kind_of_one_name_the_one_that_is_on_has_it():
    quiz = Quiz()
    quiz.readers, quiz.exports = (
        {"players": Quiz.readers["questions"]},
        {"structure": Quiz.exports["questions"]},
    )
    club = Club("quiz", {**GAMES, "quiz": quiz})
    club.do(declared.preview("players", WRITTEN, club.session).command)
    assert declared.export("structure", club.session) == ("Quiz-night-structure.csv", SAVED)
    session = club.do("game poker").session
    assert declared.preview("players", WRITTEN, session).command.startswith("check-in-list ")
    assert declared.export("structure", session)[0] == "structure.csv"
