"""The Wi-Fi and update pages on a phone, in Chromium."""

import sys

import pytest
from playwright.sync_api import expect

from tests.app.installed import HALL, PASSWORD
from tests.web.browser import fill, shows, tap

pytestmark = pytest.mark.system


@pytest.fixture
def page(boxes, remote_for):
    box = boxes(command=[sys.executable, "-m", "tests.app.installed"]).send("game poker").create_codes()
    page = remote_for(box, timezone_id="Europe/London")
    tap(page, "Set-up", "This box")
    return page


def test_a_phone_that_is_cut_off_keeps_its_instructions_and_hears_the_outcome_when_it_is_back(page):
    tap(page, "Wi-Fi", "Start the box's own Wi-Fi")
    shows(page, "#page", "Password: ")
    tap(page, "Back", "Join the hall's Wi-Fi")
    shows(page, "#page .item", "United Kingdom")
    tap(page, "United Kingdom", HALL)
    fill(page, "Type the password", "not the one")
    shows(page, "#page", f'If so, put your phone on "{HALL}"')
    page.route("**/api/page", lambda route: route.abort())
    shows(page, "#notices", "did not take that password")
    shows(page, "#page", "If not, the box comes back")
    page.unroute("**/api/page")
    shows(page, "#page", "did not take that password")
    fill(page, "Type the password", PASSWORD)
    shows(page, "#page", f'The box is on "{HALL}".')
    assert "sesame" not in page.content()


def test_a_phone_starts_an_update_and_saves_a_report(page):
    tap(page, "Save a report")
    shows(page, "#page", "safe to remove the stick")
    tap(page, "Back", "Update", "Version 2.0")
    shows(page, "#page", "The stick has 2.0.")
    tap(page, "Yes: install it")
    expect(page.locator("#page")).to_contain_text("Updating: 0%")
