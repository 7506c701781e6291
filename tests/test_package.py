"""The package as users get it: built, installed in a new environment, and run outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
DEMO = ("demo", "--players", "3", "--seed", "1")


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, source):
    venv.create(folder / "env")
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", programs / "python", "install", "-q", source, cwd=folder)
    return programs


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", ROOT, cwd=folder)
    return install(folder, next(folder.glob("twinscribe-*.whl")))


def assert_whole_game(told):
    assert "Round 1, stage I" in told
    assert "Round 23, stage V" in told
    assert "The game ends" in told
    assert "Total" in told


def test_the_demo_runs_from_a_wheel(programs, tmp_path):
    told = run(programs / "twinscribe", *DEMO, cwd=tmp_path)
    assert_whole_game(told)
    assert run(programs / "python", "-m", "twinscribe", *DEMO, cwd=tmp_path) == told


def test_a_wheel_holds_the_data_that_commands_need(programs, tmp_path):
    twinscribe = programs / "twinscribe"
    run(twinscribe, "demo", "--players", "1", "--seed", "1", "--html", "game.html", cwd=tmp_path)
    assert "<script" in (tmp_path / "game.html").read_text(encoding="utf-8")
    run(twinscribe, "pack", "export", "copy", cwd=tmp_path)
    run(twinscribe, "pack", "check", "copy", cwd=tmp_path)
    assert "industry.destroy" in run(twinscribe, "rules", "scrap", cwd=tmp_path)


@pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a git checkout")
def test_the_demo_runs_from_a_git_url(tmp_path):
    assert_whole_game(run(install(tmp_path, f"git+{ROOT.as_uri()}") / "twinscribe", *DEMO, cwd=tmp_path))


def test_a_strictly_typed_program_checks_and_runs_against_the_wheel(programs, tmp_path):
    shutil.copy(ROOT / "tests" / "typed_program.py", tmp_path)
    python = programs / "python"
    run(
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--python-executable",
        python,
        "typed_program.py",
        cwd=tmp_path,
    )
    run(sys.executable, "-m", "pyright", "--pythonpath", python, "typed_program.py", cwd=tmp_path)
    assert "wins" in run(python, "typed_program.py", cwd=tmp_path)
