"""Print the installed release's public names and the Python blocks of its docs, as TOML.

Run it once for each release, in that release's checkout:

    python tests/released/write_programs.py > tests/released/programs/VERSION.toml
"""

import importlib
import json
import re
import textwrap
from importlib.util import find_spec
from pathlib import Path

MODULES = ["twinscribe", *(f"twinscribe.{name}" for name in ("bots", "display", "rl", "svg", "testing"))]

if __name__ == "__main__":
    print("[names]")
    for module in filter(find_spec, MODULES):
        names = json.dumps(sorted(importlib.import_module(module).__all__))
        print(textwrap.fill(f'"{module}" = {names}', 110, subsequent_indent="    "))
    print("\n[pages]")
    for page in [Path("README.md"), *sorted(Path("docs").glob("*.md"))]:
        if blocks := re.findall(r"(?ms)^```python\n(.*?)^```$", page.read_text(encoding="utf-8")):
            print(f"\n\"{page.name}\" = '''\n" + "\n".join(blocks) + "'''")
