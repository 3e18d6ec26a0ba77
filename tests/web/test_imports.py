"""A file that could be read in two ways, on a phone."""

from playwright.sync_api import expect

from tests.web.browser import says, shows, tap

UNCLEAR = "Ida;Ayr\nRex;<b>Rye</b>"


def test_the_route_asks_only_when_it_is_told_that_it_may(box):
    assert box.request("POST", "/api/previews/players", UNCLEAR).error[0] == 409
    asked = box.request("POST", "/api/previews/players?ask=1", UNCLEAR).json
    assert (asked["command"], asked["form"]["questions"][0]["name"]) == ("", "column-1")
    assert box.request("POST", "/api/previews/players?ask=1&column-1=name", UNCLEAR).json["rows"][1] == [
        "2",
        "Rex",
    ]
    assert box.request("POST", "/api/previews/players?ask=1&column-1=x", UNCLEAR).error[0] == 400


def test_the_director_says_which_column_has_the_names(box, remote_for):
    page = remote_for(box.send("set entries 0", "register Rex"))
    paste(page, "Player list", UNCLEAR)
    tap(page, "Read what I pasted")
    shows(page, "#page details table", "<b>Rye</b>")
    expect(page.get_by_role("button", name="Use this")).to_be_disabled()
    page.get_by_label("Column 1").select_option(label="Name")
    shows(page, "#page", "Rex (already in)")
    shows(page, "#page", "There will be 2 entries")
    tap(page, "Use this")
    says(page, "Registered 1 player")
    assert box.status["poker"]["entries"] == 2


def paste(page, kind, text):
    tap(page, "Set-up", "Import and export")
    page.get_by_role("button", name=kind).first.click()
    page.get_by_label("Paste it here").fill(text)


def test_an_imports_error_stays_until_it_is_dismissed(box, remote_for):
    page = remote_for(box)
    paste(page, "Structure", "%PDF-1.7")
    page.clock.install()
    tap(page, "Read what I pasted")
    error = page.get_by_role("button", name="The file is a PDF")
    expect(error).to_be_visible()
    page.clock.fast_forward(60_000)
    error.click()
    expect(error).to_have_count(0)


def test_a_preview_that_the_game_has_outrun_is_shown_afresh_before_it_is_used(box, remote_for):
    page = remote_for(box.send("start"))
    paste(page, "Structure", "SB,BB,Min\n10,20,12\n20,40,12")
    tap(page, "Read what I pasted")
    shows(page, "#page", "to 10 / 20")
    box.send("next")
    tap(page, "Use this")
    shows(page, "#page", "to 20 / 40")
    assert box.status["poker"]["big_blind"] == 150
    tap(page, "Use this")
    shows(page, ".headline", "20 / 40")
