name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: The tag names this version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: The licenses are current
        run: licenses/generate.py --check

  program:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        # licenses/generate.py lists the same targets. The oldest Ubuntu on offer gives a program that more systems can run.
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, name: linux-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    env:
      CARGO_BUILD_TARGET: ${{ matrix.target }}
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      ARCHIVE: diceworks-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - name: Keep line ends, since templates and designs are compiled in
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --no-self-update --target "$CARGO_BUILD_TARGET"
      - run: cargo +stable test --locked
      - run: cargo +stable build --locked --release
      - name: Pack
        run: |
          mkdir "$ARCHIVE" downloads
          cp licenses/all.txt "$ARCHIVE/LICENSES.txt"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$CARGO_BUILD_TARGET/release/diceworks.exe" "$ARCHIVE"
            7z a "downloads/$ARCHIVE.zip" "$ARCHIVE"
          else
            cp "target/$CARGO_BUILD_TARGET/release/diceworks" "$ARCHIVE"
            tar -czf "downloads/$ARCHIVE.tar.gz" "$ARCHIVE"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.name }}
          path: downloads
          if-no-files-found: error

  page:
    needs: check
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown
      - run: web/build.sh
      - uses: actions/upload-artifact@v7
        with:
          name: download-page
          path: target/web/diceworks.html
          if-no-files-found: error
      - run: install -D -m 644 target/web/diceworks.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  release:
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./diceworks*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish:
    needs: release
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
