"""Getting a pack: the standard one, or one from TOML files."""

import os
from functools import cache

from twinscribe.content.pack import Pack


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """Read and check a pack.

    Args:
        path: A folder with a `pack.toml`, that file itself, or any other single TOML file.

    Raises:
        PackError: With every mistake, each with its file, line, key and cause.
    """
    from twinscribe.packs.assembly import assemble
    from twinscribe.packs.checks import check_pack
    from twinscribe.packs.gathering import gather
    from twinscribe.packs.values import Problems

    problems = Problems()
    draft = gather(os.fsdecode(path), problems)
    pack = assemble(draft)
    check_pack(pack, draft)
    problems.raise_any()
    return pack


@cache
def standard_pack() -> Pack:
    """The sheets and cards that come with twinscribe. It is read once."""
    from twinscribe.packs.gathering import STANDARD_FOLDER

    return load_pack(STANDARD_FOLDER)
