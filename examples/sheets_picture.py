"""Draw the four sheets late in a GreedyBot game as one PNG. It needs rsvg-convert and Pillow."""

import argparse
import io
import shutil
import subprocess
from pathlib import Path

import twinscribe as ts
from twinscribe import svg
from twinscribe.bots import GreedyBot, play_out

GAP = 12
SKY = "#060918"


def late_view(seed: int) -> ts.View:
    """What the first seat sees as the last roll of a three-player game is about to be spent."""
    record = play_out(ts.Record.start(["Ada", "Bo", "Cy"], seed=seed), [GreedyBot(seed)] * 3)
    rolled = [state for state in record.states() if state.step is ts.Step.DICE]
    return ts.view(max(rolled, key=lambda state: state.step_number), 0)


def weakest_sheet(view: ts.View) -> int:
    return next(min(each.subtotals.values()) for each in ts.standings(view) if each.seat == 0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.sheets_picture", description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default="docs/images/sheets.png")
    options = parser.parse_args()
    if not shutil.which("rsvg-convert"):
        parser.error("rsvg-convert is not on PATH (on Debian: apt-get install librsvg2-bin)")
    try:
        from PIL import Image
    except ModuleNotFoundError:
        parser.error("Pillow is not installed (pip install pillow)")
    view = max(map(late_view, range(20)), key=weakest_sheet)  # So that all four have plenty of marks.
    pictures = [svg.sheet(view, 0, kind).encode() for kind in ts.SheetKind]
    sheets = [Image.open(io.BytesIO(subprocess.check_output(["rsvg-convert"], input=p))) for p in pictures]
    size = (sum(sheet.width + GAP for sheet in sheets) + GAP, max(sheet.height for sheet in sheets) + 2 * GAP)
    whole, x = Image.new("RGB", size, SKY), GAP
    for sheet in sheets:
        whole.paste(sheet, (x, GAP), sheet)
        x += sheet.width + GAP
    whole.quantize(method=Image.Quantize.FASTOCTREE).save(options.file, optimize=True)


if __name__ == "__main__":
    main()
