# shellcheck shell=bash
# Builds the game for other machines, with SDL linked in. Sourced after packages.sh, in the project's folder.

WINDOWS=x86_64-pc-windows-gnu
LINUX=x86_64-unknown-linux-gnu
OLDEST_GLIBC=2.17
CONDA_RUST=1.96.0

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
tools=$target/tools

# For where rustup cannot add a target. It installs a toolchain of its own, and the named packages in it.
install_from_conda() {
    local verb=create
    if ! has_command micromamba; then
        say "Rust lacks a target, and neither rustup nor micromamba could fetch it."
        return 1
    fi
    [ ! -d "$tools/rust" ] || verb=install
    run micromamba $verb --yes --quiet --prefix "$tools/rust" --override-channels --channel conda-forge \
        "rust=$CONDA_RUST" "$@"
}

# conda-forge has no standard library for MinGW, so it is built from source.
build_windows_target() {
    local rust=$tools/rust empty=$tools/empty
    install_from_conda "rust-src=$CONDA_RUST"
    mkdir -p "$empty/src"
    printf '[package]\nname = "empty"\nedition = "2024"\n[workspace]\n' >"$empty/Cargo.toml"
    touch "$empty/src/lib.rs"
    RUSTC=$rust/bin/rustc RUSTC_BOOTSTRAP=1 run "$rust/bin/cargo" build --release --target "$WINDOWS" \
        -Zbuild-std=std,panic_abort,test --manifest-path "$empty/Cargo.toml" --target-dir "$empty/target"
    rm "$empty/target/$WINDOWS"/release/deps/libempty-*
    install -D -m 644 -t "$rust/lib/rustlib/$WINDOWS/lib" "$empty/target/$WINDOWS"/release/deps/*.{rlib,rmeta}
    rm -r "$empty"
}

# Says whether the toolchain on the PATH has the standard library for a target.
has_target() { compgen -G "$(rustc --print target-libdir --target "$1")/libstd-*" >/dev/null; }

ensure_windows_tools() {
    ensure cmake make x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++
    has_target "$WINDOWS" && return
    if [ ! -d "$tools/rust/lib/rustlib/$WINDOWS" ]; then
        has_command rustup && run rustup target add "$WINDOWS" && return
        build_windows_target
    fi
    PATH=$tools/rust/bin:$PATH
}

ensure_zig() {
    ensure cmake make venv
    [ ! -x "$tools/zig/bin/cargo-zigbuild" ] || return 0
    run python3 -m venv "$tools/zig"
    run "$tools/zig/bin/pip" install --quiet --disable-pip-version-check ziglang==0.17.1 cargo-zigbuild==0.24.1
}

# Runs cargo for a release that has SDL in it. A panic's message names no folder of this machine.
static_cargo() {
    local command=$1 folder flags=()
    shift
    for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        flags+=("--remap-path-prefix=$folder=crates")
    done
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        run cargo "$command" --profile portable --locked --features "$RELEASE_FEATURES,sdl2/bundled,sdl2/static-link" "$@"
}

# Zig links against an old glibc. It must be shown this machine's headers and libraries, or SDL
# leaves out X11 and ALSA without a word. Any arguments are for cargo.
build_linux() {
    local libraries=/usr/lib/x86_64-linux-gnu
    PATH=$tools/zig/bin:$PATH CMAKE_LIBRARY_PATH=$libraries LDFLAGS="-L$libraries -Wl,--allow-shlib-undefined" \
        CFLAGS_x86_64_unknown_linux_gnu='-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu' \
        static_cargo zigbuild --target "$LINUX.$OLDEST_GLIBC" "$@"
}

# Puts minesweeper.exe, which opens no console, and minesweeper.com in a folder. Cargo's own build keeps
# its console, as it has no .com to print through.
build_windows_into() {
    static_cargo build --target "$WINDOWS"
    mkdir -p "$1"
    run x86_64-w64-mingw32-objcopy --subsystem windows "$target/$WINDOWS/portable/minesweeper.exe" "$1/minesweeper.exe"
    # The compiler would add .exe to any other name.
    run x86_64-w64-mingw32-gcc -Os -s -Wall -Wextra -o "$1/console.exe" packaging/windows/console.c
    mv "$1/console.exe" "$1/minesweeper.com"
}
