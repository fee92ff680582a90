# Tests every change on Linux, Windows and macOS. The work is in the project's scripts, so that it can be run anywhere.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  # release.yml runs these jobs too.
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Fixed, as each new Rust brings new lints.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: rust:1.95.0-bookworm
      # The window tests start many programs, and something must reap those that outlive their parents.
      options: --init
    steps:
      - uses: actions/checkout@v6
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  # These follow "Building from source" in docs/programmers/building.md. The tests of the real window run only on Linux.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      # Without this, CMake 4 refuses the SDL that cargo builds on Windows.
      CMAKE_POLICY_VERSION_MINIMUM: "3.5"
    steps:
      - uses: actions/checkout@v6
      # The independent solver that checks ours is in Python.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/test --locked

  workflows:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: PATH="$PATH:$(go env GOPATH)/bin" scripts/workflows
