"""Finds a pack's files, and says what is really there when a path is not a pack."""

import os
import re
from typing import Final, NamedTuple

from twinscribe.base.errors import PackError
from twinscribe.packs.values import printable

MAX_FILES: Final = 2000
MAIN_FILE: Final = "pack.toml"
UNPACK_IT: Final = "unzip it, and give the folder that holds its pack.toml"

_HIDDEN = (".", "~", "#", "__MACOSX")
# Endings that an editor adds, and slips of the pen. Backups such as `.toml.bak` are set aside on purpose.
_MISNAMED = re.compile(r"(?i)(.+?)(?:\.toml(?:\.(?:txt|text|rtf|docx?|odt|pages)|[ .]+)|\.tml|\.tmol)")
_MISNAMED_MAIN = re.compile(r"(?i)pack(?:\.txt|\.toml\.toml|(?: ?\(\d+\)| \d+| - copy| copy)\.toml)")
_ARCHIVE = re.compile(r"(?i).+\.(?:zip|7z|rar|tar|tgz|tar\.(?:gz|bz2|xz))")


class PackFiles(NamedTuple):
    """The files to read, with the main one first, and those that only their names keep out of the pack."""

    paths: list[str]
    misnamed: list[str]


def refusal(path: str, cause: str) -> PackError:
    return PackError(printable(f"{path}: {cause}"))


def find(path: str) -> PackFiles:
    """The files of the pack at `path`."""
    try:
        if os.path.isfile(path):
            if os.path.basename(path).lower() != MAIN_FILE:
                return PackFiles([path], [path] if _meant_as(os.path.basename(path)) == MAIN_FILE else [])
            path = os.path.dirname(path) or os.curdir
        if not os.path.isdir(path):
            raise refusal(path, _why_missing(path))
        mains = [name for name in os.listdir(path) if name.lower() == MAIN_FILE]
        if not mains:
            raise refusal(path, _why_no_pack(path))
        paths, misnamed = _walk(path)
        main = os.path.join(path, min(mains))
        return PackFiles(sorted(paths, key=lambda file: (file != main, file)), sorted(misnamed))
    except OSError as error:
        raise refusal(str(error.filename or path), f"Cannot be read: {error.strerror}") from None


def is_meant_as_pack(folder: str) -> bool:
    """Whether a folder is a pack, or would be one if its files had the right names."""
    names = _names_in(folder)
    return any(
        name.lower() == MAIN_FILE or _meant_as(name) or _MISNAMED_MAIN.fullmatch(name) for name in names
    )


def how_to_rename(path: str) -> str:
    """The cure for a misnamed file."""
    name = os.path.basename(path)
    return (
        f"save it as plain text named {_meant_as(name) or MAIN_FILE} (Windows and macOS may hide an ending)"
    )


def _meant_as(name: str) -> str | None:
    """The name that a misnamed TOML file should have."""
    match = _MISNAMED.fullmatch(name)
    return f"{match[1].lower()}.toml" if match else None


def _names_in(folder: str) -> list[str]:
    """What a folder shows. It is only asked for a better message, so an unreadable one is empty."""
    try:
        return sorted(name for name in os.listdir(folder or os.curdir) if not name.startswith(_HIDDEN))
    except (OSError, ValueError):
        return []


def _why_missing(path: str) -> str:
    folder, wanted = os.path.split(os.path.normpath(path))
    for name in _names_in(folder):
        if _meant_as(name) == wanted.lower():
            return f"There is no such file, but there is {name}: {how_to_rename(name)}"
        if name.startswith(f"{wanted}.") and _ARCHIVE.fullmatch(name):
            return f"There is no such folder, but there is the archive {name}: {UNPACK_IT}"
    while folder != os.path.dirname(folder):  # Windows shows a zip file as if it were a folder.
        if _ARCHIVE.fullmatch(folder) and os.path.isfile(folder):
            return f"{folder} is an archive, not a folder: {UNPACK_IT}"
        folder = os.path.dirname(folder)
    return "There is no such folder or file"


def _why_no_pack(folder: str) -> str:
    names = _names_in(folder)[:MAX_FILES]
    for name in names:
        if _meant_as(name) == MAIN_FILE or _MISNAMED_MAIN.fullmatch(name):
            return f"This folder has {name} where a pack has {MAIN_FILE}: {how_to_rename(name)}"
    lacking = f"This folder has no {MAIN_FILE}, so it is not a pack"
    for name in names:
        if _meant_as(name):
            return f"{lacking}. It has {name}: {how_to_rename(name)}"
        if os.path.isfile(os.path.join(folder, name, MAIN_FILE)):  # Unzipping often adds a level.
            return f"{lacking}. There is one in {os.path.join(folder, name)}"
        if _ARCHIVE.fullmatch(name):
            return f"{lacking}. If it is in the archive {name}, {UNPACK_IT}"
    if any(name.lower().endswith(".toml") for name in names):
        return f"{lacking}. For a pack that is one file, give that file's path"
    return lacking


def _walk(root: str) -> PackFiles:
    """Every TOML file, but for hidden files, editors' backups and folders that are packs of their own."""
    found, folders, seen = PackFiles([], []), [root], {os.path.realpath(root)}
    while folders:
        folder = folders.pop()
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if not entry.name.startswith(_HIDDEN)]
        if folder != root and any(entry.name.lower() == MAIN_FILE for entry in entries):
            continue
        for entry in entries:
            if entry.is_dir():
                if (real := os.path.realpath(entry.path)) not in seen:
                    seen.add(real)
                    folders.append(entry.path)
            elif entry.name.lower().endswith(".toml"):
                found.paths.append(entry.path)
            elif _meant_as(entry.name):
                found.misnamed.append(entry.path)
        if len(found.paths) + len(seen) > MAX_FILES:
            raise refusal(root, f"A pack has at most {MAX_FILES} files and folders")
    return found
