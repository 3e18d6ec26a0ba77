"""The pages in a real Chromium at the size of a small phone, beside a real window under Xvfb."""

import signal

import pytest
from PIL import ImageGrab
from playwright.sync_api import expect

from kiosk.core.face import Face, Layout, Mood
from kiosk.core.fields import Field, Kind
from kiosk.core.pages import Page, entry
from kiosk.core.words import BLANK, Text
from kiosk.tv.drawing import palette
from kiosk.tv.drawing.items import qr_modules
from kiosk.web.wire import encode, offered
from tests.process import eventually, virtual_screen
from tests.web.browser import fill, says, shows, tap, upload
from tests.web.test_files import picture, sound

pytestmark = pytest.mark.system

SCRIPT = "<script>alert(1)</script><img src=x>"


@pytest.fixture
def display():
    with virtual_screen("1280x720") as environment:
        yield environment


def tv(box):
    return ImageGrab.grab(xdisplay=box.environment["DISPLAY"]).convert("RGB")


def tv_is_mostly_red(box):
    _, (red, green, _) = max(tv(box).getcolors(1280 * 720))
    return red > 2 * green


def tv_shows_qr(box):
    """Whether some row of pixels crosses the middle row of the public link's QR code, at some whole scale."""
    modules = qr_modules(box.codes["public_url"])
    dark = tv(box).convert("L").point(lambda grey: grey < 128).tobytes()
    row = modules[len(modules) // 2]
    return any(bytes(module for module in row for _ in range(scale)) in dark for scale in range(2, 9))


def test_a_poker_night(boxes, display, phones, remote_for):
    box = boxes(display=display).create_codes()
    remote, watcher = remote_for(box), phones(box.codes["public_url"])
    tap(remote, "Poker", "Skip", "Set-up", "Settings")
    fill(remote, "Buy-in", "12,50")
    remote.get_by_role("textbox", name="name").fill(SCRIPT)
    tap(remote, "Structure")
    shows(watcher, ".title", SCRIPT)
    fill(remote, "Level 1: big", "120")
    fill(remote, "Level 1: minutes", "15")
    shows(watcher, "#schedule tbody tr", "120")
    shows(watcher, ".time", "15:00")
    tap(remote, "Back", "Back", "Import and export")
    remote.get_by_role("button", name="Player list").click()
    remote.get_by_label("Paste it here").fill(f"Ana\nBo\nCy\n{SCRIPT}")
    tap(remote, "Read what I pasted")
    shows(remote, "#page table", SCRIPT)
    assert box.status["poker"]["entries"] == 0
    tap(remote, "Use this")
    for label in ("Start", "Bust", "Undo", "Rebuy", "Next", "+2:00"):
        expect(remote.get_by_role("button", name=label, exact=True)).to_be_in_viewport(ratio=1)
    tap(remote, "Start", "Rebuy", "Ana", "Next", "Pause", "Restart", "−2:00")
    shows(watcher, ".time", "18:00")
    shows(watcher, ".headline", "75 / 150")
    shows(watcher, ".column.left", "62.50")
    shows(remote, ".stats", "62.50")
    eventually(lambda: tv_shows_qr(box))

    tap(remote, "Set-up", "Background picture")
    upload(remote, "Upload a picture", "notes.jpg", b"not a picture")
    says(remote, "not a JPEG, PNG or WebP")
    with watcher.expect_response("**/background*") as fetched:
        upload(remote, "Upload a picture", "red.png", picture(kind="PNG"))
    assert fetched.value.ok
    eventually(lambda: tv_is_mostly_red(box))
    tap(remote, "Remove the picture", "Remove")
    eventually(lambda: not tv_is_mostly_red(box))

    remote.locator("#glance").click()
    tap(remote, "Bust", "Not now", "Undo", "Bust", SCRIPT, "Bust", "Cy", "Bust", "Bo")
    shows(watcher, "#face .sheet", SCRIPT)
    places = {finisher["name"]: finisher["place"] for finisher in box.status["poker"]["finishers"]}
    assert places == {"Ana": 1, "Bo": 2, "Cy": 3, SCRIPT: 4}
    tap(remote, "Set-up", "Import and export")
    with remote.expect_download() as download:
        tap(remote, "Results")
    assert "Ana" in download.value.path().read_text()
    assert not watcher.locator("#face img, #face script").count()


def test_a_bridge_game(boxes, display, phones, remote_for):
    def tv_turns(mood):
        expect(watcher.locator(f".face.mood-{mood}")).to_be_visible()
        colour = palette.of_screen(Face(Layout.TIMER, mood, BLANK, "")).ground
        eventually(lambda: tv(box).getpixel((3, 360)) == colour)

    box = boxes(display=display).create_codes()
    remote = remote_for(box, timezone_id="Asia/Tokyo")
    watcher = phones(box.codes["public_url"], (1280, 720))
    tap(remote, "Bridge")
    fill(remote, "Rounds", "99")
    says(remote, "from 1 to 40")
    fill(remote, "Rounds", "2")
    shows(watcher, ".heading", "of 2")
    box.send("set move_time 1:00", "set board_time 3:00", "set boards 1")
    expect(remote.get_by_label("Boards per round", exact=True)).to_have_value("1")
    tap(remote, "Start", "−1:00")
    tv_turns(Mood.WARNING)
    tap(remote, "Call move", "Cancel")
    assert box.status["phase"] == "play"
    tap(remote, "Call move", "Yes")
    tv_turns(Mood.MOVE)
    tap(remote, "Next")
    shows(watcher, ".heading", "Round 2 of 2")
    expect(watcher.locator(".time-of-day")).to_contain_text(":")
    tap(remote, "Call move", "Yes")
    shows(watcher, ".heading", "Game Over")


def test_the_door_turns_away_a_public_code_and_a_phone_can_forget_its_code(box, phones):
    page = phones(box.url)
    fill(page, "Edit code", box.public)
    shows(page, "#turned-away", "public code, which can only watch")
    fill(page, "Edit code", box.edit)
    shows(page, "#mode", "Edit mode")
    page.reload()
    shows(page, "#mode", "Edit mode")
    tap(page, "Set-up", "Phones", "Copy public link")
    assert page.evaluate("navigator.clipboard") is None
    tap(page, "Forget the code on this phone")
    page.reload()
    page.get_by_label("Edit code").press("Control+V")
    assert page.get_by_label("Edit code").input_value() == box.codes["public_url"]


def test_a_stale_editor_never_overwrites(box, remote_for):
    page = remote_for(box)
    tap(page, "Set-up", "Settings")
    page.get_by_label("Buy-in", exact=True).fill("30")
    box.send("set buy_in 50")
    page.keyboard.press("Enter")
    says(page, "someone else has just changed this")
    expect(page.get_by_label("Buy-in", exact=True)).to_have_value("50")
    page.get_by_label("Buy-in", exact=True).fill("30")
    box.send("bust")
    page.keyboard.press("Enter")
    says(page, "Buy-in: 30")
    tap(page, "Structure")
    page.get_by_label("Level 1: big", exact=True).fill("999")
    box.send("delete-row 1")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Level 1: big", exact=True)).to_have_value("150")
    assert box.status["poker"]["big_blind"] == 150


def test_quick_edits_all_land(box, remote_for):
    page = remote_for(box)
    tap(page, "Set-up", "Structure")
    page.get_by_label("Level 1: minutes", exact=True).focus()
    page.keyboard.type("7")
    for figure in ("300", "500", "15"):
        page.keyboard.press("Tab")
        page.keyboard.type(figure)
    tap(page, "Add break")
    shows(page, "#page h1", "19 rows")
    blinds = [box.status["poker"][name] for name in ("small_blind", "big_blind", "ante")]
    assert (box.status["remaining"], blinds) == (420, [300, 500, 15])
    tap(page, "Back", "Settings", *["Entries: more"] * 5)
    eventually(lambda: box.status["poker"]["entries"] == 14)


def test_a_calculator_takes_a_figure_that_is_left_by_pressing_its_button(box, remote_for):
    page = remote_for(box)
    tap(page, "Set-up", "New game", "Yes, start a new game")
    fill(page, "Players", "many")
    says(page, "not a whole number")
    page.get_by_label("Players", exact=True).fill("23")
    tap(page, "Go to the clock")
    eventually(lambda: box.status["poker"]["entries"] == 23)


def test_a_press_whose_answer_is_lost_is_sent_again_and_acts_once(box, remote_for):
    def lose_the_answer(route):
        sent.append(route.request.post_data_json)
        box.request("POST", "/api/commands", sent[0])
        route.abort()

    page, sent = remote_for(box), []
    page.route("**/api/commands", lose_the_answer, times=1)
    tap(page, "Bust")
    says(page, "Bust: 8 left")
    assert (len(sent), box.status["poker"]["players"]) == (1, 8)


def test_a_phone_says_when_it_has_lost_the_box_and_comes_back_by_itself(boxes, phones, remote_for):
    box = boxes().send("game poker", "set entries 9").create_codes()
    remote, watcher = remote_for(box), phones(box.codes["public_url"])
    shows(watcher, ".time", "20:00")
    box.process.send_signal(signal.SIGSTOP)  # silence, as when the Wi-Fi drops: no connection closes
    for page in (remote, watcher):
        expect(page.locator("#lost")).to_contain_text("Lost the box", timeout=5000)
    tap(remote, "Bust")
    says(remote, "Not sent")
    box.kill()
    box.start()
    for page in (remote, watcher):
        expect(page.locator("#lost")).to_be_hidden()
    tap(remote, "Bust")
    says(remote, "Bust: 8 left")
    box.create_codes()
    shows(remote, "#turned-away", "replaced")
    shows(watcher, "#lost", "replaced")


def test_a_phone_that_slept_cannot_act_on_what_it_saw_before(box, remote_for):
    page = remote_for(box)
    # A sleeping phone runs no timer and reads no event, but still shows its last screen on waking.
    page.add_init_script("""
        const read = ReadableStreamDefaultReader.prototype.read;
        ReadableStreamDefaultReader.prototype.read = async function () {
            const part = await read.call(this);
            await window.asleep;
            return part;
        };""")
    page.reload()
    shows(page, ".heading", "Level 1")
    page.evaluate("void (window.asleep = new Promise((wake) => (window.wake = wake)))")
    box.send("next")
    tap(page, "Next")
    says(page, "Not done")
    page.evaluate("wake()")
    shows(page, ".heading", "Level 2")
    assert box.status["number"] == 2


def test_a_share_link_is_previewed_and_loaded_and_a_sound_uploaded(box, remote_for):
    link = f"{box.url}#{box.send('preset turbo').get('/api/share').json['code']}"
    box.send("preset deep")
    page = remote_for(box, link)
    shows(page, "#page", "Is this right?")
    tap(page, "Use this")
    shows(page, ".time", "10:00")
    tap(page, "Set-up", "Share and back up")
    page.get_by_label("Paste a share link or backup code").fill(link[:-12])
    tap(page, "Read what I pasted")
    says(page, "damaged")
    tap(page, "Back", "Sound")
    upload(page, "Upload a sound", "gong.wav", sound(1))
    expect(page.get_by_label("Level-end sound")).to_have_value("own")


def test_the_spectators_page_is_a_schedule_in_print_and_without_javascript(box, phones):
    plain, printed = (
        phones(box.codes["public_url"], java_script_enabled=False),
        phones(box.codes["public_url"]),
    )
    shows(printed, ".time", "20:00")
    printed.emulate_media(media="print")
    for page in (plain, printed):
        expect(page.locator("#schedule tbody tr:visible")).to_have_count(18)
        expect(page.locator("#stage")).to_be_hidden()


def test_a_secret_is_typed_into_a_password_box_that_is_emptied_after_use(box, remote_for):
    asked = Field("password", Text("Password"), Kind.SECRET, "", 8, 63)
    form = encode(offered(Page(Text("Network"), (entry(asked, "join"),)), lambda command: ""))
    page, sent = remote_for(box), []
    page.route("**/api/page", lambda route: route.fulfill(body=form, content_type="application/json"))
    page.on("request", lambda request: "sesame" in (request.post_data or "") and sent.append(request))
    tap(page, "Set-up")
    password = page.get_by_label("Password")
    expect(password).to_have_attribute("type", "password")
    password.fill("open ses")
    password.blur()
    password.fill("open  sesame ")
    with page.expect_response("**/api/commands"):
        tap(page, "OK")
    assert [request.post_data_json["command"] for request in sent] == ['join "open  sesame "']
    expect(password).to_have_value("")
    assert "sesame" not in page.content()
