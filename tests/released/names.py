"""The classes and functions that a user's pickle can name. A pickle finds each by its module and its name."""

import gzip
import inspect
import io
import pickle
from importlib import import_module
from importlib.util import find_spec
from typing import get_args, is_typeddict

import attrs

PUBLIC_MODULES = ("", ".bots", ".display", ".rl", ".svg", ".testing")


class NotingUnpickler(pickle.Unpickler):
    def __init__(self, data):
        super().__init__(io.BytesIO(data))
        self.found = []

    def find_class(self, module, name):
        self.found.append(super().find_class(module, name))
        return self.found[-1]


def picklable_names(folder):
    """`module:name` of each public class, of all in the folder's pickles, and of their fields' types."""
    waiting = []
    for name in filter(find_spec, (f"twinscribe{each}" for each in PUBLIC_MODULES)):
        module = import_module(name)
        waiting += filter(inspect.isclass, (getattr(module, each) for each in module.__all__))
    for path in folder.glob("*.pickle.gz"):
        unpickler = NotingUnpickler(gzip.decompress(path.read_bytes()))
        unpickler.load()
        waiting += unpickler.found

    names = set()
    while waiting:
        each = waiting.pop()
        waiting += get_args(each)
        is_named = inspect.isclass(each) or inspect.isfunction(inspect.unwrap(each))
        if not is_named or is_typeddict(each) or not each.__module__.startswith("twinscribe"):
            continue
        if (name := f"{each.__module__}:{each.__qualname__}") not in names:
            names.add(name)
            if attrs.has(each) and each.__name__ != "Record":  # A record is pickled as a call.
                waiting += [field.type for field in attrs.fields(each) if field.init]
            # An error or a piece of advice holds its sentence, which can be made of any kind of message.
            for base in getattr(each, "__mro__", ()):
                waiting += [base, *each.__subclasses__()] if base.__name__ == "Message" else []
    return sorted(names)
