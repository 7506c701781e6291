import sys

import pytest


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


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
