#!/usr/bin/env bash
# Redraws every picture in the docs, and the committed print-and-play file.
# Needs poppler, ImageMagick and Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Runs a command, and draws its PDF's pages as $scratch/NAME-1.png and so on.
pages() {
  local name=$1 pdf
  shift
  cargo run --quiet -- "$@" -o "$scratch/$name" >/dev/null
  pdf=$(find "$scratch/$name" -name '*.pdf' | sort | head -n 1)
  pdftoppm -r 110 -png "$pdf" "$scratch/$name"
}

# Sets pages side by side, each scaled to one height.
picture() {
  local name=$1 height=$2 across=$3
  shift 3
  (cd "$scratch" && montage "$@" -tile "${across}x" -geometry "x$height+8+8" -background '#d5dae1' miff:-) |
    convert - -strip +dither -colors 255 "PNG8:docs/pictures/$name.png"
}

cargo run --quiet -- build
pages color build
pages low build --ink low
pages mono build --ink mono
pages pitch pitch --balance
for example in night-shift werkstatt giant; do pages "$example" build "boards/$example.toml"; done

picture pages 620 3 color-1.png color-2.png color-3.png
picture rules 1100 1 color-1.png
picture low 700 1 low-3.png
picture mono 700 1 mono-3.png
picture night-shift 700 1 night-shift-2.png
picture werkstatt 700 1 werkstatt-3.png
picture giant 450 2 giant-{2,3,4,5}.png
picture pitch 950 2 pitch-1.png pitch-5.png
DICEWORKS_SCREENSHOT=$PWD/docs/pictures/watch.png cargo test --test cli screenshot_of -- --ignored
