# shellcheck shell=bash
# Builds the game with SDL linked in. Sourced after packages.sh, in the project's folder.
# It also runs on macOS, whose bash is version 3.

mkdir -p "${CARGO_TARGET_DIR:-target}"
target=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)

# The parts that the game never uses are left out, as they would take up memory. SDL2main goes unused too, but the
# bindings ask the linker for it.
SDL_OPTIONS=(
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_LIBDIR=lib
    -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_STATIC_PIC=ON -DSDL_TEST=OFF
    -DSDL_JOYSTICK=OFF -DSDL_HAPTIC=OFF -DSDL_HIDAPI=OFF -DSDL_SENSOR=OFF -DSDL_POWER=OFF -DSDL_VULKAN=OFF
)

# Has cargo fetch the source of SDL, and prints its folder.
sdl_source() {
    cargo metadata --locked --format-version 1 --manifest-path packaging/sdl/Cargo.toml |
        jq --raw-output '.packages[] | select(.name == "sdl2-sys") | .manifest_path | rtrimstr("Cargo.toml") + "SDL"'
}

# build_sdl TARGET CMAKE_OPTION...
# Builds SDL for a target, unless it has been built from the same source with the same options.
build_sdl() {
    local triple=$1 folder=$target/$1/sdl source recipe
    shift
    source=$(sdl_source)
    recipe="$source ${SDL_OPTIONS[*]} $*"
    if [ -f "$folder/recipe" ] && [ "$(<"$folder/recipe")" = "$recipe" ]; then
        return
    fi
    rm -rf "$folder"
    CFLAGS="${CFLAGS-} -ffile-prefix-map=$source=SDL" \
        run cmake -S "$source" -B "$folder/build" -DCMAKE_INSTALL_PREFIX="$folder" "${SDL_OPTIONS[@]}" "$@"
    run cmake --build "$folder/build" --target install --parallel "$(getconf _NPROCESSORS_ONLN)"
    # Cargo keeps a copy of SDL inside the bindings, and would not notice the new one.
    run cargo clean --package sdl2-sys --profile portable --target "$triple"
    echo "$recipe" >"$folder/recipe"
}

# static_cargo TARGET COMMAND ARGUMENT...
# Runs cargo for a release that has the SDL of build_sdl in it. A panic's message names no folder of this machine.
static_cargo() {
    local triple=$1 command=$2 folder flags
    shift 2
    flags=("-Lnative=$target/$triple/sdl/lib")
    for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        flags+=("--remap-path-prefix=$folder=crates")
    done
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        run cargo "$command" --profile portable --locked --features "$RELEASE_FEATURES,sdl2/static-link" "$@"
}
