#!/usr/bin/env bash
# Counts the instructions in a simulated four-player game on the shipped four-column side, and
# fails if they are over the budget. Callgrind's counts repeat from run to run, unlike timings.
#
# Usage: benches/instructions.sh [PROGRAM]    (by default, builds and uses the release program)
set -euo pipefail

readonly budget=200000 games=2000
root=$(cd "$(dirname "$0")/.." && pwd)

if ! command -v valgrind >/dev/null; then
  echo "This benchmark needs valgrind." >&2
  exit 2
fi
if (($# > 0)); then
  program=$1
else
  cargo build --release --quiet --manifest-path "$root/Cargo.toml"
  program=${CARGO_TARGET_DIR:-$root/target}/release/diceworks
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Without this target, the experts play the same games in both runs.
grep -v '^expert_evenness' "$root/boards/dice-works.toml" >"$scratch/design.toml"

instructions() {
  valgrind --quiet --tool=callgrind --callgrind-out-file="$scratch/counts" \
    "$program" simulate "$scratch/design.toml" --side Factory --players 4 --threads 1 --games "$1" \
    >/dev/null || return
  awk '/^(summary|totals):/ { print $2; exit }' "$scratch/counts"
}

# The difference between two runs leaves out loading the design and printing the report.
short=$(instructions 2000)
long=$(instructions $((2000 + games)))
each=$(((long - short) / games))

echo "$each instructions a game (budget: $budget)"
((each > 0 && each < budget))
