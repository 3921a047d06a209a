#!/usr/bin/env python3
"""Has `diceworks tune` mend unbalanced sides, beside a naive search that runs `simulate` on every one-step edit.

A side counts as mended if `check` passes it and `simulate`, on a seed that neither search used, calls every target met.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

COLORS = ["red", "green", "blue", "yellow"]
JUDGE_SEED = "2718"
MOST_EDITS = 12
ROUGH_GAMES, SHORTLIST, CLOSER_GAMES = 200, 6, 1500
LEAST_MENDED, MOST_MEDIAN_EDITS, MOST_MEDIAN_SECONDS = 0.9, 5, 20

# X is the track's own color, and N the next track's.
THEMES = {
    "heap": "X X, X X, X X X, X X X, X X X6",
    "light": "X, X, X X, X X, X X6",
    "count": "X1, X2, X3, X4 X5, X5 X6 X6",
    "exact": "X1 X2, X3 X4, X5 X6, X1 X3 X5, X2 X4 X6",
    "twins": "X, X=X, X=X, X=X X, X=X=X",
    "triplets": "X=X, X=X=X, X=X=X, X=X=X, X=X=X",
    "poles": "X, X1 X, X X6, X1 X6, X1 X6 X6",
    "mixed": "X N, X X, X=N, X=X N, X=X=N",
    "backward": "X=X=X, X1 X6 X, X X, X X, X",
    "ranges": "X4-6, X1-3 X4-6, X5-6 X, X1/3/5 X1/3/5, X5-6 X5-6 X5-6",
    "wild": "X *, * *4, X X *, X=* X, X=X=*",
    "runs": "X, X~X, X~X, X~X~X, X~X~X",
    "stairs": "X<X, X!=X, X<X X, X!=X!=X, X<X<X",
    "sums": "X+X>=7, X+X=7, X+X<=5, X+X+X>=12, X+X+X=10",
}
USUAL_TARGETS = {"rounds": "[6, 12]", "max_stalls": "0.005", "evenness": "0.25"}


@dataclass(frozen=True)
class Track:
    boxes: tuple[str, ...]
    contribute: tuple[int, ...]


@dataclass(frozen=True)
class Side:
    name: str
    tracks: tuple[Track, ...]
    head: str
    keys: str
    bonus: bool

    def text(self) -> str:
        text = f'{self.head}\n[[side]]\nname = "{self.name}"\nscrap_rate = [4, 3, 3, 2]\n{self.keys}\n'
        for color, track in zip(COLORS, self.tracks, strict=False):
            bonus = ', bonus = "R R"' if self.bonus and color == "red" else ""
            boxes = ", ".join(f'{{ dice = "{dice}"{bonus} }}' for dice in track.boxes)
            text += f'[[side.track]]\ncolor = "{color}"\nlabel = "{color.title()}"\n'
            text += f"contribute = {list(track.contribute)}\nboxes = [{boxes}]\n"
        return text


def side(
    name: str,
    themes: str,
    *,
    players: tuple[int, int] = (2, 4),
    tables: str = "",
    keys: str = "",
    bonus: bool = False,
    **targets: str,
) -> Side:
    """A theme may be followed by its contributions, as in `heap:122`."""
    letters = "RGBY"[: len(themes.split())]
    tracks = []
    for index, word in enumerate(themes.split()):
        theme, _, dice = word.partition(":")
        boxes = THEMES[theme].replace("X", letters[index]).replace("N", letters[(index + 1) % len(letters)])
        contribute = (dice or "112").ljust(6, (dice or "2")[-1])
        tracks.append(Track(tuple(boxes.split(", ")), tuple(map(int, contribute))))
    aims = "".join(f"{key} = {value}\n" for key, value in (USUAL_TARGETS | targets).items())
    head = (
        f'format = 1\n[game]\ntitle = "Benchmark"\nversion = "1"\ndesigner = "Seth Jaffee"\n'
        f"min_players = {players[0]}\nmax_players = {players[1]}\n{tables}\n[targets]\n{aims}"
    )
    return Side(name, tuple(tracks), head, f"tracks_to_win = {len(tracks) - 2}\n{keys}", bonus)


SIDES = [
    side("One easy track", "light count twins"),
    side("One hard track", "heap exact twins"),
    side("Two hard tracks", "heap exact triplets"),
    side("One rich track", "heap:3 poles twins"),
    side("One poor track", "heap:1 count:2 twins:2"),
    side("Four tracks", "light exact mixed poles"),
    side("Four tracks, one hard", "heap triplets count twins"),
    side("Too short", "light:2 twins:2 poles:2", rounds="[7, 10]"),
    side("Too long", "heap:1 count:1 twins:1 poles:1", rounds="[6, 10]"),
    side("Too many minutes", "heap exact triplets", minutes="[5, 9]"),
    side("Strict evenness", "heap count twins", evenness="0.15"),
    side("Stalls", "heap:2 exact:2 triplets:2", tables="[dice]\nper_color = 12"),
    side("Tie-breaks", "heap:2 heap:2 twins:2", rounds="[4, 12]", max_tie_breaks="0.25"),
    side(
        "Overflows",
        "exact:3 exact:4 triplets:4",
        tables="[dice]\nper_color = 30",
        rounds="[4, 12]",
        max_overflows="0.02",
    ),
    side("Not rising", "backward count twins", rising="true"),
    side("Up to six players", "light poles mixed", players=(3, 6), tables="[dice]\nper_color = 30"),
    side("Ranges and wilds", "ranges wild count"),
    side("Runs and sums", "runs sums stairs"),
    side("Four variants", "runs wild sums ranges"),
    side("Bonuses", "heap stairs twins", bonus=True),
    side("Unfinished to scrap", "heap runs poles", tables='[rules]\nunfinished = "scrap"'),
    side("Unfinished returned", "light:2 twins:2 ranges:2", tables='[rules]\nunfinished = "return"'),
    side("Scrap limit", "sums exact twins", tables="[rules]\nscrap_limit = 4"),
    side("Solo", "light stairs poles", players=(1, 3), keys="solo_rounds = 14"),
]


def run(program: str, *arguments: str | Path | int) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True, check=False)


def judgments(program: str, design: Path, *flags: str | int) -> list[Any]:
    """Empty if the design is refused."""
    result = run(program, "simulate", design, "--json", *flags)
    by_players = json.loads(result.stdout)["sides"][0]["by_players"] if result.returncode == 0 else []
    return [judgment | {"outcomes": outcomes} for outcomes in by_players for judgment in outcomes["targets"]]


def is_mended(program: str, design: Path) -> bool:
    verdicts = {judgment["verdict"] for judgment in judgments(program, design, "--seed", JUDGE_SEED)}
    return verdicts == {"met"} and run(program, "check", design).returncode == 0


def tune(program: str, start: Side, design: Path) -> int:
    design.write_text(start.text())
    return len(json.loads(run(program, "tune", design, "--write", "--json").stdout)["changes"])


def one_step_edits(start: Side) -> Iterator[Side]:
    for index, track in enumerate(start.tracks):
        own, edited = "RGBY"[index], []
        for at, dice in enumerate(track.boxes):
            shorter = re.sub(r"(!=|[ =<~])[RGBY*][\d/-]*$", "", dice)
            faces = [re.sub(r"(?<=[RGBY])\d$", "", dice), re.sub(r"((^| )[RGBY])$", r"\g<1>6", dice)]
            for new in sorted({f"{dice} {own}", f"{dice}={own}", shorter, *faces} - {dice}):
                edited.append(replace(track, boxes=(*track.boxes[:at], new, *track.boxes[at + 1 :])))
        for at, count in enumerate(track.contribute):
            for other in {max(count - 1, 1), count + 1} - {count}:
                edited.append(replace(track, contribute=(*track.contribute[:at], other, *track.contribute[at + 1 :])))
        yield from (replace(start, tracks=(*start.tracks[:index], new, *start.tracks[index + 1 :])) for new in edited)


def miss(judgment: Any) -> float:
    """How far the figures' intervals reach outside the target."""
    target, low, high = judgment["target"], judgment["min"], judgment["max"]
    shares = [track["win_share"] for track in judgment["outcomes"]["tracks"]]
    figures = shares if target == "evenness" else [judgment["measured"]]
    outside = sum(max(low - figure["low"], figure["high"] - high, 0) if figure else 1 for figure in figures)
    return float(outside / high if target in ("rounds", "minutes") else outside)


def naive(program: str, start: Side, design: Path) -> int:
    """Tries every one-step edit on a few games, and the best of them on more, until the targets are met."""

    def ranked(sides: list[Side], games: int) -> list[tuple[float, Side]]:
        def loss(index: int) -> float:
            trial = design.with_name(f"trial-{index}.toml")
            trial.write_text(sides[index].text())
            fits = games == ROUGH_GAMES or run(program, "check", trial).returncode == 0
            found = judgments(program, trial, "--games", games, "--threads", 1) if fits else []
            return sum(map(miss, found)) if found else float("inf")

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return sorted(zip(pool.map(loss, range(len(sides))), sides, strict=True), key=lambda pair: pair[0])

    now = start
    for _ in range(MOST_EDITS):
        shortlist = [other for _, other in ranked(list(one_step_edits(now)), ROUGH_GAMES)[:SHORTLIST]]
        loss, now = ranked(shortlist, CLOSER_GAMES)[0]
        if loss == 0:
            break
    design.write_text(now.text())
    pairs = zip(start.tracks, now.tracks, strict=True)
    return sum(a != b for old, new in pairs for a, b in zip(old.boxes + old.contribute, new.boxes + new.contribute))


@dataclass(frozen=True)
class Result:
    mended: bool
    edits: int
    cpu_seconds: float
    wall_seconds: float

    def __str__(self) -> str:
        return f"{'yes' if self.mended else 'no'} | {self.edits} | {self.cpu_seconds:.1f} | {self.wall_seconds:.1f}"


def measure(search: Callable[[str, Side, Path], int], program: str, start: Side, design: Path) -> Result:
    cpu, wall = sum(os.times()[:4]), time.monotonic()
    edits = search(program, start, design)
    cpu, wall = sum(os.times()[:4]) - cpu, time.monotonic() - wall
    return Result(is_mended(program, design), edits, cpu, wall)


def medians(results: list[Result]) -> list[float]:
    columns = zip(*((result.edits, result.cpu_seconds, result.wall_seconds) for result in results), strict=True)
    return [statistics.median(column) for column in columns]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of diceworks")
    parser.add_argument("--only", default="", metavar="PATTERN", help="only the sides whose names match")
    parser.add_argument("--no-peer", action="store_true", help="leave out the naive search, which is slow")
    options = parser.parse_args()
    searches = [tune] if options.no_peer else [tune, naive]
    rows: list[list[Result]] = []
    print("| Side |" + "".join(f" Mended by {search.__name__} | Edits | CPU s | Wall s |" for search in searches))
    print("|---|" + "---|" * 4 * len(searches))
    with tempfile.TemporaryDirectory() as folder:
        design = Path(folder, "design.toml")
        for start in (start for start in SIDES if re.search(options.only, start.name)):
            design.write_text(start.text())
            if not any(judgment["verdict"] == "missed" for judgment in judgments(options.program, design)):
                sys.exit(f'"{start.name}" is refused, or misses no target')
            rows.append([measure(search, options.program, start, design) for search in searches])
            print(f"| {start.name} | {' | '.join(map(str, rows[-1]))} |", flush=True)
    columns = [list(column) for column in zip(*rows, strict=True)]
    mended = [sum(result.mended for result in column) for column in columns]
    print("| All, and medians |", end="")
    for count, (edits, cpu, wall) in zip(mended, map(medians, columns), strict=True):
        print(f" {count} of {len(rows)} | {edits:g} | {cpu:.1f} | {wall:.1f} |", end="")
    print()
    edits, _, wall = medians(columns[0])
    return int(mended[0] < LEAST_MENDED * len(rows) or edits > MOST_MEDIAN_EDITS or wall > MOST_MEDIAN_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
