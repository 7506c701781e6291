import os
import sys
from contextlib import ExitStack

import pytest

from tests.examples.web_server import Server, stored


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def usual_umask():
    """Lets everyone read a new file, unless the program that makes it says otherwise."""
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def type_into(monkeypatch, capsys, save):
    """Runs a terminal program on typed lines. Gives what it printed before the first line, and after each."""

    def run(program, options, lines=()):
        waiting, answers = iter(lines), []

        def read(prompt):
            answers.append(capsys.readouterr().out + prompt)
            if (line := next(waiting, None)) is None:
                raise EOFError
            if isinstance(line, BaseException):
                raise line
            return line

        monkeypatch.setattr("builtins.input", read)
        monkeypatch.setattr(sys, "argv", [program.__name__, "--save", str(save), *map(str, options)])
        program.main()
        answers[-1] += capsys.readouterr().out
        return answers

    return run


@pytest.fixture
def table(tmp_path):
    """Serves a given game. Gives the server, and the address of each link: the spectators' is the last."""
    with ExitStack() as stack:

        def serve(record, bots=None, pack=None):
            paths = stored(db := tmp_path / "games.sqlite3", record, bots)
            server = stack.enter_context(Server(db, pack))
            return server, [server.url + path for path in paths]

        yield serve
