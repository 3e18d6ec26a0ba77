"""scripts/check-javascript, on a copy of the pages with one more script."""

import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.system

ROOT = Path(__file__).resolve().parent.parent
SOUND = """import { byId } from "./dom.js";

/** @param {string} id */
export const isThere = (id) => byId(id) !== null;
"""
UNTYPED = SOUND.replace("/** @param {string} id */\n", "")
SLOPPY = "debugger;\n"


def check(folder, name, script):
    shutil.copytree(ROOT / "assets/web", folder / "assets/web")
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(script)
    run = subprocess.run([ROOT / "scripts/check-javascript", folder], capture_output=True, text=True)
    return run.returncode, run.stdout + run.stderr


@pytest.mark.parametrize(
    ("name", "script"),
    [("assets/web/new.js", SOUND), ("tests/new.js", UNTYPED), ("assets/web/watch.js", SLOPPY)],
)
def test_sound_source_passes_beside_the_old_scripts_and_a_test_needs_no_types(tmp_path, name, script):
    code, report = check(tmp_path, name, script)
    assert code == 0, report


@pytest.mark.parametrize(
    ("name", "script", "fault"),
    [
        ("assets/web/new.js", UNTYPED, "implicitly has an 'any' type"),
        ("assets/web/new.js", SLOPPY, "noDebugger"),
        ("assets/web/new.js", SOUND.replace(" !== ", "!=="), "format"),
        ("assets/web/league/dom.js", SLOPPY, "noDebugger"),
        ("tests/web/new.js", SLOPPY, "noDebugger"),
    ],
)
def test_any_new_script_is_checked_without_being_listed(tmp_path, name, script, fault):
    code, report = check(tmp_path, name, script)
    assert code == 1
    assert name in report
    assert fault in report
