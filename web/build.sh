#!/usr/bin/env bash
# Writes target/web/diceworks.html: the editor, the game and the core, in one file.
# It needs npm, and Rust with the wasm32-unknown-unknown target. Its arguments go to cargo.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
most_bytes=10000000
out=target/web
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
  echo "error: this Rust cannot build for WebAssembly: run \`rustup target add $target\`" >&2
  exit 1
fi

# printpdf exports a web API of its own, which a cdylib would keep, with all that it calls. Linking
# the library here keeps only ours. The stack is as large as a native program's. Every browser that
# the page names has SIMD, which the expert needs for its speed.
cargo rustc --locked --lib --crate-type staticlib --no-default-features --target $target --release \
  --config "target.$target.rustflags = ['-Ctarget-feature=+simd128']" --target-dir target "$@"
"$(rustc --print target-libdir)/../bin/rust-lld" -flavor wasm "target/$target/release/libdiceworks.a" -o "$work/core.wasm" \
  --no-entry --export=diceworks_reserve --export=diceworks_answer --allow-undefined --gc-sections --strip-all \
  --compress-relocations --stack-first -z stack-size=$((8 << 20))

npx --yes esbuild@0.28.2 web/standalone/{main.js,worker.js,page.css} --bundle --minify --log-level=warning \
  --outdir="$work"
digest=$(node -p 'crypto.createHash("sha256").update(fs.readFileSync(0)).digest("base64")' <"$work/main.js")
policy="default-src 'none'; script-src 'sha256-$digest' 'wasm-unsafe-eval'; worker-src blob:; img-src blob: data:"
policy+="; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

packed() {
  echo "<script type=\"application/gzip\" id=\"$1\">$(gzip -9 -n <"$2" | base64 | tr -d '\n')</script>"
}

{
  cat <<HTML
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="$policy">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>diceworks</title>
<link rel="icon" href="data:image/svg+xml;base64,$(base64 <web/icon.svg | tr -d '\n')">
<style>$(cat "$work/page.css")</style>
</head>
<body>
<p class="opening">Setting the table… If this message stays, save the file and open it in Chrome 120, Firefox 125 or
Safari 17.4, or a later one. An iPhone or iPad does not run an attachment: use a computer, or ask for a link.</p>
<noscript></noscript>
<script type="application/json" id="shared"></script>
HTML
  packed core "$work/core.wasm"
  packed worker "$work/worker.js"
  packed licenses licenses/all.txt
  printf '<script type="module">'
  cat "$work/main.js"
  printf '</script>\n</body>\n</html>\n'
} >"$work/diceworks.html"

bytes=$(($(wc -c <"$work/diceworks.html")))
if ((bytes > most_bytes)); then
  echo "error: the page has $bytes bytes, and may have $most_bytes" >&2
  exit 1
fi
mkdir -p $out
mv "$work/diceworks.html" $out
echo "Wrote $out/diceworks.html ($bytes bytes)"
