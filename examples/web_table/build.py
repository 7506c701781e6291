"""Write the web table as a folder of static files, which plays in the browser with no server."""

import argparse
import json
import shutil
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import twinscribe as ts
from examples.pyodide_files import GatherError, gather_wheels, npm_package
from twinscribe import svg

from .deals import most_seats

HERE = Path(__file__).parent
PYODIDE = "pyodide@314.0.8"
PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
MODULES = "__init__", "bot_seats", "follower", "levels", "local", "problems", "questions", "scene"


def build(folder: Path, pack: Path | None = None) -> None:
    """Write the table into a folder, with the standard pack or the one at a path."""
    deals = most_seats(ts.load_pack(pack) if pack else ts.standard_pack())
    with TemporaryDirectory() as scratch:
        pyodide = npm_package(PYODIDE, Path(scratch))
        wheels = gather_wheels(folder / "python")
        for name in PYODIDE_FILES:
            shutil.copyfile(pyodide / name, folder / "python" / name)
    _write_page(folder)
    (folder / "deals.json").write_text(json.dumps(deals))
    with zipfile.ZipFile(folder / "python" / "table.zip", "w", strict_timestamps=False) as archive:
        for module in MODULES:
            archive.write(HERE / f"{module}.py", f"web_table/{module}.py")
        if pack:
            for file in pack.rglob("*.[tT][oO][mM][lL]") if pack.is_dir() else [pack]:
                archive.write(file, Path("pack", file.relative_to(pack) if pack.is_dir() else "pack.toml"))
    contents = {"wheels": [wheel.name for wheel in wheels], "pack": "pack" if pack else None}
    (folder / "python" / "contents.json").write_text(json.dumps(contents))


def _write_page(folder: Path) -> None:
    """Copy the server's page, make its addresses relative, and connect it to the worker."""
    shutil.copytree(HERE / "static", folder / "static", dirs_exist_ok=True)
    (folder / "static" / "backend.js").write_text('export * from "./local.js";\n')
    page = (folder / "static" / "index.html").replace(folder / "index.html")
    page.write_bytes(page.read_bytes().replace(b'="/', b'="./'))
    (folder / "icons").mkdir(exist_ok=True)
    for word in svg.ICON_WORDS:
        (folder / "icons" / f"{word}.svg").write_text(svg.icon(word), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.web_table.build", description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="a new or empty folder, or one that this has written before"
    )
    parser.add_argument("--pack", type=Path, help="a pack's folder or file (default: the standard pack)")
    options = parser.parse_args()
    folder: Path = options.folder
    if (folder / "index.html").exists() and not (folder / "python" / "contents.json").exists():
        sys.exit(f"{folder} holds another site, which this would overwrite. Name a new folder.")
    try:
        build(folder, options.pack)
    except (GatherError, ts.PackError, OSError) as error:
        sys.exit(str(error))
    print(f"Any web server can serve {folder}. To try it: python3 -m http.server -b 127.0.0.1 -d {folder}")


if __name__ == "__main__":
    main()
