"""All that the spectators' page loads suits Chromium 68, the browser of LG's webOS 5."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.system
ROOT = Path(__file__).parents[3]
PAGES = ROOT / "assets" / "web"


def too_new(folder):
    script = '. scripts/environment; root=$PWD; javascript_tools; exec node "$1" "$2" watch.html'
    command = ["sh", "-c", script, "scripts/test", Path(__file__).with_name("too_new.mjs"), folder]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_the_page_loads_nothing_that_chromium_68_lacks():
    assert too_new(PAGES) == []


def test_what_is_newer_is_caught_in_any_file_that_the_page_reaches(tmp_path):
    slips = {
        "fitting.js": "const a = window.b ?? 1;",
        "watch/shapes.js": "[].flat(); Object.fromEntries([]); structuredClone(1); globalThis;",
        "watch/tv.css": ".a:is(.b) { inset: 0; width: min(1px, 2dvh); gap: 1px; overflow-wrap: anywhere; }",
    }
    shutil.copytree(PAGES, tmp_path, dirs_exist_ok=True)
    for name, slip in slips.items():
        (tmp_path / name).write_text((PAGES / name).read_text() + slip)
    assert {fault.split(": ")[1] for fault in too_new(tmp_path)} == {
        "not ES2018", "flat", "fromEntries", "Object.fromEntries", "structuredClone", "globalThis",
        "is", "inset", "min", "dvh", "gap outside a grid", "anywhere",
    }  # fmt: skip


def test_the_page_and_the_guide_state_the_oldest_browser():
    assert all("Chromium 68" in path.read_text() for path in (PAGES / "watch.html", ROOT / "docs/phones.md"))
