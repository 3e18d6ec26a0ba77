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
    tap(page, "Set-up", "Import and export")
    page.get_by_role("button", name="Player list").click()
    page.get_by_label("Paste it here").fill(UNCLEAR)
    tap(page, "Read what I pasted")
    shows(page, "#page details table", "<b>Rye</b>")
    expect(page.get_by_role("button", name="Use this")).to_be_disabled()
    page.get_by_label("Column 1").select_option(label="Name")
    shows(page, "#page", "Rex (already in)")
    shows(page, "#page", "There will be 2 entries")
    tap(page, "Use this")
    says(page, "Registered 1 player")
    assert box.status["poker"]["entries"] == 2
