"""Opens the pickles of earlier releases, which name each class by the module that it was in then."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Final

MOVED: Final[dict[str, tuple[str, ...]]] = {
    "bots.advice": (),
    "bots.advice.values": ("bots.advising", "bots.reasons"),
    "bots.expert_bot": ("bots.players",),
    "bots.greedy_bot": ("bots.players",),
    "bots.random_bot": ("bots.players",),
    "bots.search_bot": ("bots.players",),
    "bots.simulation.entrants": ("bots.simulation.playing",),
    "bots.simulation.intervals": ("bots.simulation.results",),
    "content.table": ("content.components",),
    "counts": ("base.counts",),
    "errors": ("base.errors",),
    "facts.table": ("facts.game",),
    "frontend": ("game.previews",),
    "news": ("game.news",),
    "packs.pickling": ("packs.loading",),
    "record": ("game.record",),
    "rl.parallel": ("rl.environment",),
    "rulebook": ("base.rulebook",),
    "sources": ("base.sources",),
    "text.messages": ("base.messages",),
    "views": ("game.views",),
    "vocabulary": ("base.vocabulary",),
}
"""Each module of a release that is gone, and the modules that hold its classes now."""


class _MovedModules:
    """Python asks this last, so it only answers for a module that no longer exists."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        if package != "twinscribe" or module not in MOVED:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None  # An ordinary, empty module.

    def exec_module(self, module: ModuleType) -> None:
        for home in MOVED[module.__name__.removeprefix("twinscribe.")]:
            names = vars(import_module(f"twinscribe.{home}"))
            vars(module).update({name: each for name, each in names.items() if not name.startswith("__")})


sys.meta_path.append(_MovedModules())
