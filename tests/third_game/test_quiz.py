from kiosk.control.menus import views
from kiosk.games.catalogue import GAMES
from kiosk.tv.painter import Painter
from tests.club import Club
from tests.third_game.quiz import Quiz


def test_it_is_chosen_set_up_run_undone_recovered_and_drawn():
    club = Club(games={**GAMES, "quiz": Quiz()})
    assert club.view.panel.title == "Poker or bridge or quiz?"
    club.choose("Quiz").press("right", "undo").do("preset quickfire").press("start-pause").wait("0:25")
    assert (club.status["number"], club.status["remaining"], club.status["quiz"]) == (3, 5, {"questions": 11})
    assert len(club.heard()) == 2
    assert club.press("right").wait("0:02").press("undo").status["remaining"] == 3
    club.power_cut().choose("Resume question 3 at 0:03")
    drawn = "".join(text.text for text in Painter((1280, 720)).paint(views.view(club.session)).texts)
    assert "Question 3" in drawn and "0:03" in drawn
