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

# Sets pages side by side, each scaled to one height. A page called "/" starts another row.
picture() {
  local name=$1 height=$2 rows=('(') page
  shift 2
  for page in "$@"; do
    if [[ $page == / ]]; then
      rows+=(+append ')' '(')
    else
      rows+=('(' "$scratch/$page" -resize "x$height" -bordercolor '#d5dae1' -border 8 ')')
    fi
  done
  convert -background '#d5dae1' "${rows[@]}" +append ')' -append -strip +dither -colors 255 "PNG8:docs/pictures/$name.png"
}

cargo run --quiet -- build
pages color build
pages low build --ink low
pages mono build --ink mono
pages pitch pitch --balance
for example in night-shift werkstatt giant laboratory; do pages "$example" build "boards/$example.toml"; done

picture pages 620 color-1.png color-2.png color-3.png
picture rules 1100 color-1.png
picture low 700 low-3.png
picture mono 700 mono-3.png
picture night-shift 700 night-shift-2.png
picture werkstatt 700 werkstatt-3.png
picture laboratory 620 laboratory-1.png laboratory-3.png
picture giant 450 giant-{2,3}.png / giant-{4,5}.png
picture pitch 950 pitch-1.png pitch-5.png
DICEWORKS_SCREENSHOT=$PWD/docs/pictures/watch.png cargo test --test cli screenshot_of -- --ignored
