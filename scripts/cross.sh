# shellcheck shell=bash
# Builds the game on Debian for other machines. Sourced after packages.sh, in the project's folder.

# shellcheck source=scripts/static.sh
. scripts/static.sh

WINDOWS=x86_64-pc-windows-gnu
LINUX=x86_64-unknown-linux-gnu
OLDEST_GLIBC=2.17
CONDA_RUST=1.96.0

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
    ensure cmake make jq x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++
    has_target "$WINDOWS" && return
    if [ ! -d "$tools/rust/lib/rustlib/$WINDOWS" ]; then
        has_command rustup && run rustup target add "$WINDOWS" && return
        build_windows_target
    fi
    PATH=$tools/rust/bin:$PATH
}

ensure_zig() {
    ensure cmake make jq venv
    [ ! -x "$tools/zig/bin/cargo-zigbuild" ] || return 0
    run python3 -m venv "$tools/zig"
    run "$tools/zig/bin/pip" install --quiet --disable-pip-version-check ziglang==0.17.1 cargo-zigbuild==0.24.1
}

# Builds for Linux with Zig, which can link against an old glibc. Any arguments are for cargo.
build_linux() {
    local PATH=$tools/zig/bin:$PATH libraries=/usr/lib/x86_64-linux-gnu
    # Zig must be shown this machine's headers and libraries, or SDL leaves out X11 and ALSA without a word.
    CC="cargo-zigbuild zig cc -- -target x86_64-linux-gnu.$OLDEST_GLIBC" \
        CFLAGS='-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu' \
        LDFLAGS="-L$libraries -Wl,--allow-shlib-undefined" \
        build_sdl "$LINUX" -DCMAKE_LIBRARY_PATH="$libraries"
    static_cargo "$LINUX" zigbuild --target "$LINUX.$OLDEST_GLIBC" "$@"
}

# windows_cargo COMMAND ARGUMENT...
windows_cargo() {
    build_sdl "$WINDOWS" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++
    static_cargo "$WINDOWS" "$1" --target "$WINDOWS" "${@:2}"
}

# Puts minesweeper.exe, which opens no console, and minesweeper.com in a folder. Cargo's own build keeps
# its console, as it has no .com to print through.
build_windows_into() {
    windows_cargo build
    mkdir -p "$1"
    run x86_64-w64-mingw32-objcopy --subsystem windows "$target/$WINDOWS/portable/minesweeper.exe" "$1/minesweeper.exe"
    # The compiler would add .exe to any other name.
    run x86_64-w64-mingw32-gcc -Os -s -Wall -Wextra -o "$1/console.exe" packaging/windows/console.c
    mv "$1/console.exe" "$1/minesweeper.com"
}
