#!/usr/bin/env python3
"""Writes licenses/all.txt, which the program and the web page carry. With --check, fails if it is out of date."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "licenses" / "all.txt"
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin", "wasm32-unknown-unknown"]
# A crate under anything else needs a person to read its terms first.
KNOWN = {"Apache-2.0", "MIT", "BSD-2-Clause", "BSD-3-Clause", "Zlib", "Unicode-3.0"}
LEGAL_FILE = re.compile(r"licen[sc]e|copying|copyright|notice", re.IGNORECASE)
# Terms that apply on top of whichever license is chosen.
EXTRA_FILE = re.compile(r"notice|third-party|unicode|whatwg", re.IGNORECASE)
NOT_COMPILED = {"tests", "examples", "benches"}
# A title and copyright lines, in which alone most copies of a license differ.
HEAD = re.compile(r"\s*(?:(?:The )?MIT License(?: \(MIT\))?\s+)?((?:Copyright [^\n]*\s+)*)(.*)", re.DOTALL)
RULE = "-" * 79


@dataclass(frozen=True)
class Crate:
    name: str
    license: str
    authors: str
    folder: Path

    def chosen_licenses(self) -> list[str]:
        """One for each term joined by AND. Apache comes first, since its text is the same for every crate."""
        chosen = []
        for term in self.license.split(" AND "):
            offered = KNOWN.intersection(re.split(r" OR | ?/ ?", term.strip("()")))
            if not offered:
                sys.exit(f"{self.name} is under {self.license}. Read its terms, then add them to KNOWN.")
            chosen.append(min(offered))
        return chosen

    def legal_files(self) -> list[Path]:
        found = (path for path in self.folder.rglob("*") if LEGAL_FILE.search(path.name) and path.is_file())
        return sorted(
            path
            for path in found
            if path.suffix != ".rs" and NOT_COMPILED.isdisjoint(path.relative_to(self.folder).parts)
        )


class Texts:
    """License texts, each kept once with everything that it covers."""

    def __init__(self) -> None:
        self.bodies: dict[str, str] = {}
        self.holders: dict[str, set[str]] = defaultdict(set)

    def add(self, name: str, text: str) -> str:
        """Gives the key of the text, which is its words without the copyright lines."""
        _, copyrights, body, _ = HEAD.split(text, maxsplit=1)
        key = " ".join(re.findall(r"\w+", body.lower()))
        self.bodies.setdefault(key, body.strip())
        self.holders[key].add("\n    ".join([name, *copyrights.strip().splitlines()]))
        return key

    def sections(self) -> list[str]:
        return ["\n".join(sorted(self.holders[key])) + "\n\n" + body for key, body in self.bodies.items()]


def read(path: Path) -> str:
    return "".join(line.rstrip() + "\n" for line in path.read_text(encoding="utf-8", errors="replace").splitlines())


def cargo(manifest: Path, *arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--manifest-path", str(manifest)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(manifest: Path) -> set[Crate]:
    """Those whose code ends up in a download, which leaves out macros, build scripts and tests."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo(manifest, "tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return {
        Crate(crate["name"], crate["license"], ", ".join(crate["authors"]), Path(crate["manifest_path"]).parent)
        for crate in json.loads(cargo(manifest, "metadata", "--format-version=1"))["packages"]
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked
    }


def crate_sections(crates: list[Crate]) -> list[str]:
    texts = Texts()
    under_apache = {"the Rust standard library"}
    text_by_license: dict[str, str] = {}
    without_text = []
    for crate in crates:
        files = crate.legal_files()
        if "Apache-2.0" in crate.chosen_licenses():
            under_apache.add(crate.name)
            files = [path for path in files if path.parent != crate.folder or EXTRA_FILE.search(path.name)]
        elif not files:
            without_text.append(crate)
        for path in files:
            key = texts.add(crate.name, read(path))
            if len(files) == 1:
                text_by_license.setdefault(crate.license, key)
    for crate in without_text:
        texts.holders[text_by_license[crate.license]].add(f"{crate.name}\n    By {crate.authors or 'its authors'}")
    names = "\n".join(sorted(under_apache))
    return [f"These are used under the Apache License 2.0, whose text is above:\n\n{names}", *texts.sections()]


def all_licenses() -> str:
    manifests = [ROOT / "Cargo.toml", *ROOT.glob("web/*/Cargo.toml")]
    crates = sorted(set().union(*map(linked_crates, manifests)), key=lambda crate: (crate.name, crate.folder.name))
    own = [f"diceworks\n\n{read(ROOT / 'LICENSE')}", read(ROOT / "NOTICE.md")]
    fonts = [f"fonts/{path.name}\n\n{read(path)}" for path in sorted(ROOT.glob("fonts/*-LICENSE.txt"))]
    if not any("Version 2.0, January 2004" in text for text in fonts):
        sys.exit("No font brings the text of the Apache License any more, and the crates rely on it.")
    return f"\n\n{RULE}\n".join(section.strip() for section in [*own, *fonts, *crate_sections(crates)]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    text = all_licenses().encode()
    if not check:
        OUTPUT.write_bytes(text)
    elif OUTPUT.read_bytes() != text:
        sys.exit("licenses/all.txt is out of date: run licenses/generate.py and commit it.")


if __name__ == "__main__":
    main()
