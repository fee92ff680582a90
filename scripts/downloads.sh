# shellcheck shell=bash
# What scripts/dist and scripts/app share. Sourced after static.sh, in the project's folder.

# shellcheck source=scripts/licences.sh
. scripts/licences.sh

MOST_BYTES=8000000

# Sets `version`, and makes the folders `dist`, for the downloads, and `work`, which lasts as long as the script.
# shellcheck disable=SC2034,SC2154
prepare_downloads() {
    umask 022
    version=$(cargo pkgid | sed 's/.*[#@]//')
    dist=$target/dist
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$dist"
}

fail() {
    say "$*"
    exit 1
}

# SDL leaves out without a word whatever it found no headers for.
# require_in PROGRAM WHAT=TEXT...
require_in() {
    local program=$1 part
    shift
    for part in "$@"; do
        LC_ALL=C grep --quiet --fixed-strings "${part#*=}" "$program" ||
            fail "SDL was built without ${part%%=*}. Install its headers, remove $target/*/sdl and try again."
    done
}

# add_documents FOLDER TARGET
add_documents() {
    cp -R README*.md docs "$1"
    cp LICENSE "$1/LICENSE.txt"
    licences "$2" "$RELEASE_FEATURES" >"$1/THIRD-PARTY.txt"
    sdl_licences "$(sdl_source)" >>"$1/THIRD-PARTY.txt"
}

# Puts a finished download in `dist`.
publish() {
    [ $(($(wc -c <"$1"))) -le $MOST_BYTES ] || fail "${1##*/} has more than $MOST_BYTES bytes."
    cp "$1" "$dist"
}
