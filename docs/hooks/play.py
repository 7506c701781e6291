"""Writes the static web table over the Play page. Without npm, or with TWINSCRIBE_PLAY=0, that page stays."""

import logging
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig

log = logging.getLogger("mkdocs.hooks.play")


def on_startup(**_: object) -> None:
    """With this event, `mkdocs serve` keeps the module between builds, and so builds the table once."""


def on_post_build(config: MkDocsConfig) -> None:
    if os.environ.get("TWINSCRIBE_PLAY") != "0" and (table := _built_table()):
        shutil.copytree(table.name, Path(config.site_dir, "play"), dirs_exist_ok=True)


@cache
def _built_table() -> TemporaryDirectory[str] | None:
    if not shutil.which("npm"):
        log.info("npm is not on PATH, so the Play page has no game")
        return None
    folder = TemporaryDirectory()
    command = [sys.executable, "-m", "examples.web_table.build", folder.name]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    if run.returncode:
        log.warning("The Play page has no game. %s", run.stderr.strip())
        return None
    return folder
