"""Gather twinscribe's wheel and its dependencies, for Pyodide to load with `unpackArchive(bytes, "wheel")`.

The static web table and the TypeScript client both use it. pip and npm ask their usual registries.
"""

import argparse
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).parents[1]


class GatherError(Exception):
    """pip or npm is missing, or could not get a package."""


def gather_wheels(folder: Path) -> list[Path]:
    """Build this checkout's wheel into a folder, beside a pure-Python wheel of each dependency."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        _run("pip", [*pip, "wheel", "--no-deps", "--wheel-dir", scratch, str(PROJECT)])
        [wheel] = Path(scratch).glob("*.whl")
        pure = ["--only-binary", ":all:", "--platform", "any"]
        _run("pip", [*pip, "download", *pure, "--dest", scratch, str(wheel)])
        return [Path(shutil.copy(each, folder)) for each in sorted(Path(scratch).glob("*.whl"))]


def npm_package(name: str, folder: Path) -> Path:
    """Unpack one npm package, such as `pyodide@314.0.8`, and give its folder. It leaves no lock file."""
    if not (npm := shutil.which("npm")):
        raise GatherError(f"npm is not on PATH, and {name} comes from it. Install Node.js.")
    with TemporaryDirectory() as scratch:
        _run("npm", [npm, "pack", "--prefer-offline", "--loglevel=error", name], cwd=scratch)
        [archive] = Path(scratch).glob("*.tgz")
        with tarfile.open(archive) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)  # New in Python 3.11.4.
            files.extractall(folder)
    return folder / "package"


def _run(tool: str, command: list[str], cwd: str | None = None) -> None:
    run = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace", check=False)
    if run.returncode:
        raise GatherError(f"{tool} failed:\n{run.stderr.strip()}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.pyodide_files", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to put the wheels")
    try:
        print(*gather_wheels(parser.parse_args().folder), sep="\n")
    except (GatherError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
