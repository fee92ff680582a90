# Makes the downloads for a tag such as v1.2.3, and attaches them to its release once the tests have passed.
# Started by hand on a branch, it leaves them as the run's artifacts and publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux-and-windows:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The .deb needs a system as new as the one that made it, so it is made on Debian 12.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: scripts/dist
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: target/dist/minesweeper*
          if-no-files-found: error

  macos:
    strategy:
      matrix:
        system: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/app
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: target/dist/minesweeper*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, linux-and-windows, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: target/dist
          merge-multiple: true
      - run: scripts/release "$GITHUB_REF_NAME" target/dist
        env:
          GH_TOKEN: ${{ github.token }}
