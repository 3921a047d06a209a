#!/usr/bin/env bash
# Races diceworks against a Typst script on the same designs, timing whole processes side by
# side, and then shows how time and memory grow with ten times the work.
#
# Usage: benches/speed.sh [PROGRAM]    (by default, builds and uses the release program)
# Needs typst, hyperfine and GNU time. Set TYPST if typst is not on the PATH.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
typst=${TYPST:-typst}
for tool in "$typst" hyperfine /usr/bin/time; do
  if ! command -v "$tool" >/dev/null; then
    echo "This benchmark needs $tool." >&2
    exit 2
  fi
done
if (($# > 0)); then
  program=$(realpath "$1")
else
  cargo build --release --quiet --manifest-path "$root/Cargo.toml"
  program=${CARGO_TARGET_DIR:-$root/target}/release/diceworks
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$root/benches/boards.typ" "$root"/fonts/Lato-*.ttf .
ln -s "$program" diceworks
ln -s "$(command -v "$typst")" typst

# The shipped design with its two sides repeated. Each copy has its own names and numbers, so
# that neither program can reuse a page.
design() {
  local shipped=$root/boards/dice-works.toml copy
  sed '/^\[\[side\]\]/,$d' "$shipped"
  for ((copy = 1; copy <= $1 / 2; copy++)); do
    sed -n '/^\[\[side\]\]/,$p' "$shipped" | sed '/^\[targets\]/,$d' |
      if ((copy == 1)); then cat; else sed -E "s/(name|label) = \"([^\"]*)\"/\1 = \"\2 $copy\"/"; fi
  done
}
for sides in 2 10 20 100; do design "$sides" >"$sides.toml"; done

# Prints the median milliseconds and the peak MiB of two commands. They take turns, so that a
# change in the machine's speed falls on both alike.
measure() {
  local command words index=0
  rm -f times.*
  for _ in {1..9}; do
    hyperfine --shell=none --warmup 1 --runs 5 --style none --export-csv round.csv "$1" "$2" 2>/dev/null
    awk -F, 'NR > 1 { print 1000 * $(NF - 4) >> ("times." (NR - 1)) }' round.csv
  done
  for command in "$1" "$2"; do
    read -ra words <<<"$command"
    /usr/bin/time --format %M --output memory.txt "${words[@]}" >/dev/null 2>&1
    index=$((index + 1))
    sort -n "times.$index" | awk -v kib="$(cat memory.txt)" 'NR == 5 { printf "%.1f %.1f ", $1, kib / 1024 }'
  done
}

failed=0
# Typst is spared its search of the system's fonts, which is the fastest way to run it.
race() {
  local work=$1 least=$2 sides=$3 format=$4 target=$5 figures
  figures=$(measure "./diceworks build $sides.toml --format $format" \
    "./typst compile --ignore-system-fonts --font-path . --ppi 300 --input design=$sides.toml boards.typ $target")
  awk -v work="$work" -v least="$least" '{
    printf "| %s | %s ms, %s MiB | %s ms, %s MiB | %.1f× |\n", work, $1, $2, $3, $4, $3 / $1
    exit ($3 / $1 < least || $2 >= $4)
  }' <<<"$figures" || failed=1
}

growth() {
  local work=$1 figures
  figures=$(measure "./diceworks $2" "./diceworks $3")
  awk -v work="$work" '{
    printf "| %s | %s ms, %s MiB | %s ms, %s MiB | %.1f×, %.1f× |\n", work, $1, $2, $3, $4, $3 / $1, $4 / $2
  }' <<<"$figures"
}

echo "| work | diceworks | $(./typst --version | cut -d' ' -f1,2) | speed |"
echo "|---|---|---|---|"
race "PDF, two sides" 4.5 2 pdf typst.pdf
race "PDF, twenty sides" 6 20 pdf typst.pdf
race "three PNGs at 300 dpi" 3 2 png 'typst-{p}.png'
echo
echo "| work | usual | ten times | growth |"
echo "|---|---|---|---|"
growth "2 and 20 sides" "build 2.toml" "build 20.toml"
growth "10 and 100 sides" "build 10.toml" "build 100.toml"
growth "4 and 40 copies" "build 2.toml --copies 4" "build 2.toml --copies 40"
growth "2,000 and 20,000 games" "simulate 2.toml --games 2000" "simulate 2.toml --games 20000"

if ((failed)); then
  echo "A target for speed or memory was missed." >&2
fi
exit "$failed"
