"""Getting a pack: the standard one, or one from TOML files or text."""

import copyreg
import os
import warnings
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, get_args

from twinscribe.base.errors import PackWarning
from twinscribe.content.cards import AbilityCard, Agenda, Event, Objective
from twinscribe.content.components import AiTracks
from twinscribe.content.pack import Layout, Pack

if TYPE_CHECKING:
    from twinscribe.packs.gathering import Gathered
    from twinscribe.packs.values import Problems, Slip

Functions: TypeAlias = Mapping[str, Callable[[Any], object]]

# The functions import the reader when they are called, so that `import twinscribe` stays quick.


def load_pack(path: str | os.PathLike[str], *, functions: Functions | None = None) -> Pack:
    """Read and check a pack.

    Args:
        path: A folder with a `pack.toml`, that file itself, or any other single TOML file.
        functions: The function for each name that a `call` effect gives. Each takes a `Firing`, and returns
            an effect or a list of them.

    Returns:
        The pack, with all that it extends.

    Raises:
        PackError: With every mistake, each with its file, line, key and cause.

    Warns:
        PackWarning: For a file that was read as Windows-1252, or left out because it is misnamed.
    """
    from twinscribe.packs.values import Problems

    problems = Problems()
    pack = _read(os.fsdecode(path), problems, functions)
    problems.raise_any()
    return pack


class Proof(NamedTuple):
    """A pack as far as it could be read, to be drawn. It holds stand-ins if it has slips, so it cannot play.

    Attributes:
        paths: Where it is, and each pack that it extends.
    """

    pack: Pack
    slips: list["Slip"]
    paths: list[str]


def proofread(path: str) -> Proof:
    """Read a pack in spite of its mistakes. This raises `PackError` only if nothing can be read."""
    from twinscribe.packs.values import Problems

    problems = Problems(salvages=True)
    return Proof(_read(path, problems, None), problems.slips(), problems.packs)


def _read(path: str, problems: "Problems", functions: Functions | None) -> Pack:
    from twinscribe.packs.gathering import gather

    try:
        return _checked_pack(gather(path, problems), functions)
    finally:
        for warning in problems.warnings():
            warnings.warn(warning, PackWarning, stacklevel=3)


def parse_pack(text: str, *, functions: Functions | None = None) -> Pack:
    """Read and check a pack that is given as text.

    The text may extend `"standard"`. It cannot name any other pack, so it never makes this read your files.

    Args:
        text: What a pack of one TOML file would hold.
        functions: The function for each name that a `call` effect gives. Each takes a `Firing`, and returns
            an effect or a list of them.

    Returns:
        The pack, equal to the one that `load_pack` gives for such a file.

    Raises:
        PackError: With every mistake, each with its line, key and cause. The file is given as `<text>`.
        TypeError: If `text` is not a string.

    Examples:
        >>> import twinscribe as ts
        >>> ts.parse_pack('''
        ...     format = 1
        ...     id = "rich-traders"
        ...     extends = "standard"
        ...     trade-goods-per-vp = 1
        ... ''').name
        'Rich Traders'
    """
    from twinscribe.packs.gathering import gather_text
    from twinscribe.packs.values import Problems

    if not isinstance(text, str):
        raise TypeError(f"Expected TOML as a string, not {text!r:.60}. To read a file, use load_pack")
    pack = _checked_pack(gather_text(text, problems := Problems()), functions)
    problems.raise_any()
    return pack


@cache
def standard_pack() -> Pack:
    """The sheets and cards that come with twinscribe.

    Returns:
        The standard pack. It is read once, so every call gives the same object.
    """
    from twinscribe.packs.files import STANDARD_FOLDER

    return load_pack(STANDARD_FOLDER)


def _checked_pack(gathered: "Gathered", functions: Functions | None) -> Pack:
    from twinscribe.packs.assembly import assemble
    from twinscribe.packs.checks import check_pack

    if not isinstance(functions, Mapping | None) or not all(map(callable, (functions or {}).values())):
        raise TypeError(f"Expected `functions` as a dict of functions by name, not {functions!r:.80}")
    pack = assemble(gathered, functions or {})
    check_pack(pack, gathered)
    return pack


# A pickle stores the standard pack and its parts by name, to stay small. Other packs are stored whole.


def standard_part(name: str) -> Any:
    """The standard pack itself, or its card, layout or AI tracks of that name. Users' pickles call this."""
    return _parts()[name]


@cache
def _parts() -> dict[str, Any]:
    pack = standard_pack()
    return {_name(part): part for part in (pack, *pack.cards, *pack.sides, *pack.ai)}


def _name(part: Any) -> str:
    return f"ai {part.difficulty}" if isinstance(part, AiTracks) else str(part.id)


def _reduce(part: Any) -> Any:
    standard = _parts().get(name := _name(part))
    if standard is part or standard == part:
        return standard_part, (name,)
    return object.__reduce_ex__(part, 2)


for _kind in (Pack, AiTracks, Agenda, Objective, *get_args(AbilityCard | Event | Layout)):
    copyreg.pickle(_kind, _reduce)
