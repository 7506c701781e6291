"""Run a program from the docs as `python page.py` would, without the cost of a new interpreter."""

import contextlib
import runpy


def run_program(source, folder):
    script = folder / "page.py"
    script.write_text(source, encoding="utf-8")
    with contextlib.chdir(folder):
        runpy.run_path(str(script), run_name="__main__")
