"""Every code block in the README and the manual runs.

The TOML blocks are loaded as a pack by `tests/packs/test_manual.py`.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import twinscribe as ts

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# Commands that take minutes as they are written run with these options added. The last of an option wins.
SHORTER = {
    ("twinscribe", "simulate"): ["--games", "2"],
    ("twinscribe", "pack", "balance"): ["--games", "2", "--bot", "greedy"],
}


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"))


def pages_with(language):
    return pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, language)], ids=lambda p: p.name)


def run(arguments, folder):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, f"{arguments}\n{done.stderr}"


@pages_with("python")
def test_python_blocks_run(page, tmp_path):
    script = tmp_path / "page.py"
    script.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    run([script], tmp_path)


@pages_with("json")
def test_json_blocks_are_actions(page):
    for text in blocks(page, "json"):
        assert isinstance(ts.from_json(text, ts.Action), ts.Action)


@pages_with("sh")
def test_commands_run(page, tmp_path):
    shutil.copytree(ROOT / "examples" / "expansion_pack", tmp_path / "examples" / "expansion_pack")
    for text in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)\n", text):  # A file that the page's commands use.
            (tmp_path / named[1]).write_text(text, encoding="utf-8")
    for line in "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines():
        for command in line.split("&&"):
            run_command(shlex.split(command, comments=True), tmp_path)


def run_command(words, folder):
    program, *arguments = words
    match [Path(program).name, *arguments]:
        case ["twinscribe", *_]:
            added = [
                more for start, more in SHORTER.items() if start[1:] == tuple(arguments[: len(start) - 1])
            ]
            run(["-m", "twinscribe", *arguments, *(added[0] if added else ())], folder)
        case ["python3", "-m", "venv", _]:
            pass  # The tests are running in one.
        case ["pip", "install", *_, target]:
            assert_extras_exist(target)
        case ["pytest", *_]:
            run(["-m", "pytest", *(arguments or ["tests/test_docs.py"]), "--collect-only"], ROOT)
        case ["mkdocs", command]:
            run(["-m", "mkdocs", command, "--help"], ROOT)
        case ["python", *_]:
            if "examples.open_spiel_game" in arguments:
                pytest.importorskip("pyspiel", reason="needs the extra `spiel`")
            # Servers, games and benchmarks do not end by themselves. Each has tests of its own.
            run([*arguments, "--help"], ROOT)
        case _:
            pytest.fail(f"No test runs {words}")


def assert_extras_exist(target):
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    assert target.startswith(".")
    assert all(f"\n{extra} = [" in project for extra in re.findall(r"\w+", target))


def test_every_block_is_in_a_language_that_is_tested():
    found = {
        name for page in PAGES for name in re.findall(r"(?m)^```(\S+)", page.read_text(encoding="utf-8"))
    }
    assert found <= {"python", "sh", "json", "toml", "text"}


def test_ci_calls_the_readmes_test_command():
    (command,) = (block.strip() for block in blocks(ROOT / "README.md", "sh") if "pytest" in block)
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")
