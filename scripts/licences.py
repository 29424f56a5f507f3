#!/usr/bin/env python3
"""Prints the licences of the crates that are linked into twenty48, each text once."""

import json
import re
import subprocess
from pathlib import Path

NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_crates() -> list[dict]:
    """Those for this machine, without our own and without what only the build runs."""
    tree = output_of(
        "cargo", "tree", "--locked", "-p", "twenty48", "-e", "normal,no-proc-macro", "--prefix", "none"
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    host = output_of("rustc", "--print", "host-tuple").strip()
    metadata = output_of("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", host)
    packages = json.loads(metadata)["packages"]
    return [it for it in packages if it["source"] and (it["name"], "v" + it["version"]) in linked]


def main() -> None:
    users: dict[str, list[str]] = {}
    print("twenty48 is linked with the Rust standard library (MIT OR Apache-2.0) and these crates.\n")
    for crate in linked_crates():
        name = f"{crate['name']} {crate['version']}"
        folder = Path(crate["manifest_path"]).parent
        # A font has a licence of its own, beside it among its crate's assets.
        places = sorted([*folder.iterdir(), *folder.glob("assets/*/*")])
        files = [it for it in places if it.is_file() and NOTICE.match(it.name)]
        authors = "" if files else f", by {', '.join(crate['authors'])}; it ships no licence file"
        print(f"{name}: {crate['license']}{authors}")
        for file in files:
            users.setdefault(file.read_text(encoding="utf-8").strip(), []).append(name)
    for text, names in users.items():
        print(f"\n{'=' * 79}\n{', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main()
