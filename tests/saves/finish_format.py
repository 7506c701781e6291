"""Before a release: `python -m tests.saves.finish_format` lists the newest format in `formats.toml`."""

import argparse
import json
import textwrap
from pathlib import Path

from twinscribe.saves import formats


def entry(name, words):
    if len(line := f"{name} = {json.dumps(words)}") <= 110:
        return line
    lines = textwrap.wrap(json.dumps(words)[1:-1] + ",", 106, break_on_hyphens=False)
    return "\n".join([f"{name} = [", *(f"    {line}" for line in lines), "]"])


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    if added := formats.unlisted():
        lines = ["", f"[{formats.NEXT}]", *(entry(*each) for each in sorted(added.items()))]
        with Path(formats.__file__).with_suffix(".toml").open("a", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
