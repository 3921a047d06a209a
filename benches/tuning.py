#!/usr/bin/env python3
"""Has `diceworks tune` mend random drafts, beside an older release's, and `diceworks compose` meet random briefs.

A result counts if `check` passes it and `simulate`, on a seed that no search used, calls every target met.
It also stands shaking if, under the experts' weights as another seed shakes them, no target is missed.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

COLORS = ["red", "green", "blue", "yellow"]
JUDGE_SEED, SHAKE_SEED = 2718, 314
LEAST_MET = 0.9
MOST_MEDIAN_SECONDS = {"tune": 30, "compose": 60}

# X is the track's own color, and N the next track's. A draft takes some of a theme's boxes, in order.
THEMES = {
    "heap": "X, X X, X X6, X X X, X X X6, X X X X, X X X6 X6",
    "count": "X1, X2, X2 X3, X3 X4, X2 X3 X4, X4 X5 X6, X3 X4 X5 X6",
    "sets": "X1, X2 X, X3 X3, X4 X4, X4 X4 X, X5 X5 X5, X6 X6 X6",
    "twins": "X, X X, X=X, X=X X, X=X=X, X=X X=X, X=X=X=X",
    "poles": "X, X1 X, X X6, X1 X6, X1 X X6, X1 X6 X6, X1 X1 X6 X6",
    "mixed": "X, X N, X=N, X X N, X=X N, X=X=N, X=X=X N",
    "ranges": "X4-6, X X4-6, X1-3 X4-6, X5-6 X5-6, X X4-6 X4-6, X5-6 X5-6 X, X5-6 X5-6 X5-6",
    "wild": "X, X *, X *4, X X *, X=* X, X=X=*, X=X=X *",
    "stairs": "X, X!=X, X<X, X~X, X!=X!=X, X<X<X, X~X~X",
    "sums": "X, X+X>=7, X+X>=9, X+X=7, X+X+X>=12, X+X+X=10, X+X+X>=15",
}
CONTRIBUTIONS = [[1], [2], [1, 1, 2], [1, 2], [2, 2, 1], [1, 1, 2, 2, 3], [1, 2, 2, 1]]
STYLES = ["quantity", "faces", "runs", "equal", "mixed"]
HEAD = """format = 1
[game]
title = "Benchmark"
version = "1"
designer = "Seth Jaffee"
boards_by = "the diceworks project"
min_players = 2
max_players = 4
[targets]
minutes = [5, 15]
max_stalls = 0.005
evenness = 0.25
"""
# Release 1.1.0 refuses these, so it tunes without them.
NEWER_TARGETS = "expert_evenness = 0.25\ntidy = true\n"


def draft(luck: random.Random) -> tuple[str, str]:
    """A side as a designer might first write it, and what it is called. A third have uneven tracks or a repeated box."""
    themes = luck.sample(sorted(THEMES), luck.choice([3, 3, 4]))
    letters, oddity = (
        "RGBY"[: len(themes)],
        luck.choice(["short", "repeats", "", "", "", ""]),
    )
    text = f'[[side]]\nname = "Draft"\ntracks_to_win = {len(themes) - 2}\nscrap_rate = [4, 3, 3, 2]\n'
    for index, theme in enumerate(themes):
        all_boxes = (
            THEMES[theme]
            .replace("X", letters[index])
            .replace("N", letters[(index + 1) % len(letters)])
        )
        chosen = sorted(
            luck.sample(range(7), 4 if (oddity, index) == ("short", 1) else 5)
        )
        if (oddity, index) == ("repeats", 0):
            chosen[2] = chosen[1]
        boxes = [all_boxes.split(", ")[number] for number in chosen]
        text += (
            f'[[side.track]]\ncolor = "{COLORS[index]}"\nlabel = "{theme.title()}"\n'
        )
        text += (
            f"contribute = {luck.choice(CONTRIBUTIONS)}\nboxes = {json.dumps(boxes)}\n"
        )
    return text, " ".join(themes) + (f" ({oddity})" if oddity else "")


def brief(luck: random.Random) -> list[str]:
    styles = luck.sample(STYLES, luck.choice([3, 4]))
    boxes = luck.choice(
        ["4", "5", "5", "5", ",".join(luck.choice("456") for _ in styles)]
    )
    return ["--styles", ",".join(styles), "--boxes", boxes]


def run(
    program: str, *arguments: str | Path | int
) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [program, *map(str, arguments)], capture_output=True, text=True, check=False
    )


def verdicts(program: str, design: Path, side: str, *flags: str | int) -> set[str]:
    result = run(program, "simulate", design, "--side", side, "--json", *flags)
    by_players = (
        json.loads(result.stdout)["sides"][0]["by_players"]
        if result.returncode == 0
        else []
    )
    return {
        judgment["verdict"]
        for outcomes in by_players
        for judgment in outcomes["targets"]
    }


@dataclass(frozen=True)
class Result:
    met: bool
    stands_shaking: bool
    edits: int
    cpu_seconds: float
    wall_seconds: float

    def __str__(self) -> str:
        met, stands = (
            "yes" if flag else "no" for flag in (self.met, self.stands_shaking)
        )
        return f"{met} | {stands} | {self.edits} | {self.cpu_seconds:.1f} | {self.wall_seconds:.1f}"


def measure(judge: str, program: str, design: Path, side: str, *command: str) -> Result:
    cpu, wall = sum(os.times()[2:4]), time.monotonic()
    answer = run(program, *command, design, "--write", "--json")
    cpu, wall = sum(os.times()[2:4]) - cpu, time.monotonic() - wall
    if NEWER_TARGETS not in design.read_text():
        design.write_text(design.read_text().replace(HEAD, HEAD + NEWER_TARGETS))
    met = (
        run(judge, "check", design).returncode == 0
        # A few games are enough to show most failures.
        and "missed"
        not in verdicts(judge, design, side, "--seed", JUDGE_SEED, "--games", 500)
        and verdicts(judge, design, side, "--seed", JUDGE_SEED) == {"met"}
    )
    stands = met and "missed" not in verdicts(
        judge, design, side, "--seed", SHAKE_SEED, "--shake", "--games", 4000
    )
    edits = (
        len(json.loads(answer.stdout)["changes"])
        if answer.stdout and command[0] == "tune"
        else 0
    )
    return Result(met, stands, edits, cpu, wall)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of diceworks")
    parser.add_argument(
        "--peer", metavar="PROGRAM", help="an older release, to tune the same drafts"
    )
    parser.add_argument("--drafts", type=int, default=20, metavar="N")
    parser.add_argument("--briefs", type=int, default=10, metavar="N")
    parser.add_argument(
        "--seed", default="1", help="another makes other drafts and briefs"
    )
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="FOLDER",
        help="leave the results here, to be looked at",
    )
    options = parser.parse_args()
    results: dict[str, list[Result]] = {}

    def note(search: str, case: str, result: Result) -> None:
        results.setdefault(search, []).append(result)
        print(f"| {search} | {case} | {result} |", flush=True)

    print(
        "| Search | Case | Met | Stands shaking | Edits | CPU s | Wall s |\n"
        + "|---" * 7
        + "|"
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        for number in range(options.drafts):
            side, case = draft(random.Random(f"{options.seed} draft {number}"))
            for search, program, targets in [
                ("tune", options.program, NEWER_TARGETS),
                ("peer", options.peer, ""),
            ]:
                # Release 1.1.0 has no tracks of different heights.
                if program and (targets or "(short)" not in case):
                    design = folder / f"{search}-{number}.toml"
                    design.write_text(HEAD + targets + side)
                    note(
                        search,
                        case,
                        measure(options.program, program, design, "Draft", "tune"),
                    )
        for number in range(options.briefs):
            luck, design = (
                random.Random(f"{options.seed} brief {number}"),
                folder / f"compose-{number}.toml",
            )
            flags = brief(luck)
            design.write_text(HEAD + NEWER_TARGETS + draft(luck)[0])
            command = ["compose", "--name", "New", *flags]
            note(
                "compose",
                " ".join(flags[1::2]),
                measure(options.program, options.program, design, "New", *command),
            )
    fails = False
    for search, all_results in results.items():
        met, stands = (
            sum(it.met for it in all_results),
            sum(it.stands_shaking for it in all_results),
        )
        figures = ((it.edits, it.cpu_seconds, it.wall_seconds) for it in all_results)
        edits, cpu, wall = map(statistics.median, zip(*figures, strict=True))
        print(
            f"| {search} | All {len(all_results)}, and medians | {met} | {stands} | {edits:g} | {cpu:.1f} | {wall:.1f} |"
        )
        fails |= search != "peer" and (
            met < LEAST_MET * len(all_results) or wall > MOST_MEDIAN_SECONDS[search]
        )
    return int(fails)


if __name__ == "__main__":
    sys.exit(main())
