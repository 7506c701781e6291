"""Every code block in the README and the manual runs.

The TOML blocks are loaded as a pack by `tests/packs/test_manual.py`.
"""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tomllib
from http.client import HTTPConnection
from pathlib import Path

import pytest

import twinscribe as ts
from tests.programs import run_program

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CI = (ROOT / ".ci" / "run").read_text(encoding="utf-8")

# Commands that take minutes as they are written run with these options added. The last of an option wins.
SHORTER = {"simulate": ["--games", "2"], "pack balance": ["--games", "2", "--bot", "greedy"]}

# Runs a module as `python -m` does, and stops it once it has accepted its command line.
UNTIL_PARSED = """
import argparse, runpy, sys

parse = argparse.ArgumentParser.parse_args
argparse.ArgumentParser.parse_args = lambda *given, **named: (parse(*given, **named), sys.exit())
runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
"""


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"))


def pages_with(language):
    return pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, language)], ids=lambda p: p.name)


def command_lines(page):
    return "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()


def slow_if_heavy(page):
    needs_pandas = "import pandas" in page.read_text(encoding="utf-8")  # Only `test-all` installs it.
    thinks = page.name in ("analysis.md", "bots.md")
    return pytest.param(page, marks=[pytest.mark.slow] * (needs_pandas or thinks), id=page.name)


@pytest.mark.parametrize("page", [slow_if_heavy(page) for page in PAGES if blocks(page, "python")])
def test_python_blocks_run(page, tmp_path):
    run_program("\n".join(blocks(page, "python")), tmp_path)


@pages_with("json")
def test_json_blocks_are_actions(page):
    for text in blocks(page, "json"):
        assert isinstance(ts.from_json(text, ts.Action), ts.Action)


def test_every_block_is_in_a_language_that_is_tested():
    found = {
        name for page in PAGES for name in re.findall(r"(?m)^```(\S+)", page.read_text(encoding="utf-8"))
    }
    assert found <= {"python", "sh", "json", "toml", "text"}


@pytest.mark.parametrize("page", ["README.md", "CONTRIBUTING.md"])
def test_ci_runs_the_quick_and_the_slow_tests_as_they_are_documented(page):
    quick, slow, *_ = (line for line in command_lines(ROOT / page) if "pytest" in line)
    assert {quick, slow} <= {line.strip() for line in CI.splitlines()}


def test_the_readme_shows_the_first_property_as_it_is():
    source = (ROOT / "tests" / "properties" / "test_invariants.py").read_text(encoding="utf-8")
    first = re.search(r"(?s)@given.*?\n\n", source)[0].strip()
    assert any(first in block for block in blocks(ROOT / "README.md", "python"))


@pytest.mark.slow
@pages_with("sh")
def test_commands_run(page, tmp_path):
    for pack in ("expansion_pack", "small_pack"):
        shutil.copytree(ROOT / "examples" / pack, tmp_path / "examples" / pack)
    for text in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)\n", text):  # A file that the page's commands use.
            (tmp_path / named[1]).write_text(text, encoding="utf-8")
    for line in command_lines(page):
        for command in line.split("&&"):
            run_command(command, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "twinscribe demo --no-such-option",
        "python -m examples.terminal_game --no-such-option",
        "python -m examples.web_table --no-such-option",
        "python -m tests.benchmarks.bots --no-such-option",
        "pip install .[no-such-extra]",
        "pytest tests/no-such-folder",
    ],
)
def test_a_wrong_command_would_be_noticed(command, tmp_path):
    with pytest.raises(AssertionError, match="no-such"):
        run_command(command, tmp_path)


def run_command(command, folder):
    program, *arguments = shlex.split(command, comments=True)
    match [Path(program).name, *arguments]:
        case ["twinscribe", *_]:
            arguments = [
                each for each in arguments if each != "--watch"
            ]  # It never ends: see test_proofs.py.
            added = next((more for start, more in SHORTER.items() if f"twinscribe {start}" in command), [])
            run(["-m", "twinscribe", *arguments, *added], folder)
        case ["python3", "-m", "venv", _]:
            pass  # The tests are running in one.
        case ["pip", "install", *_, target]:
            assert_extras_exist(target)
        case ["pytest", *_]:
            assert command.strip() in CI, f"CI does not run {command}"
        case ["mkdocs", "serve"]:
            pytest.importorskip("mkdocs", reason="needs the extra `test-all`")
            serve = ["-m", "mkdocs", "serve", "--strict", "-a", f"127.0.0.1:{free_port()}"]
            assert_serves(serve, ROOT, TMPDIR=str(folder))  # Once stopped, it leaves its site behind.
        case ["python", "-m", "http.server", *_]:
            assert_serves([*arguments, "0"], folder)
        case ["python", "-m", "examples.web_table", *_]:
            assert_serves([*arguments, "--port", "0"], folder)
        case ["python", "-m", module, *options] if module.startswith("tests."):
            # A benchmark takes minutes, and some of these scripts write into the checkout.
            run(["-c", UNTIL_PARSED, module, *options], folder)
        case ["python", *_]:
            if "open_spiel" in command:
                pytest.importorskip("pyspiel", reason="needs the extra `spiel`")
            if "web_table.build" in command and not shutil.which("npm"):
                pytest.skip("npm is not on PATH")
            run(arguments, folder)  # A program that asks for input finds none, and must end in good order.
        case _:
            pytest.fail(f"No test runs {command}")


def start(arguments, folder, **variables):
    return subprocess.Popen(
        [sys.executable, "-u", *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run(arguments, folder):
    process = start(arguments, folder)
    output, _ = process.communicate()
    assert process.returncode == 0, f"{arguments}\n{output}"


def assert_serves(arguments, folder, **variables):
    """The program says where it listens, and has a page there."""
    with start(arguments, folder, **variables) as server:
        try:
            output = ""
            while not (address := re.search(r"http://(127\.0\.0\.1:\d+)(/[\w/]*)", output)):
                line = server.stdout.readline()
                assert line, f"{arguments} ended without serving\n{output}"
                output += line
            connection = HTTPConnection(address[1], timeout=120)
            connection.request("GET", address[2])
            with connection.getresponse() as page:
                assert (page.status, b"twinscribe" in page.read().lower()) == (200, True)
            connection.close()
        finally:
            server.terminate()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def assert_extras_exist(target):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert target.startswith("."), "The package is not on PyPI"
    assert [
        extra for extra in re.findall(r"[\w-]+", target) if extra not in project["optional-dependencies"]
    ] == []
