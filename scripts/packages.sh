# shellcheck shell=bash
# Finds what a machine lacks and installs it. Sourced by the scripts beside it.

# The C compiler builds the bundled SQLite.
BUILD_NEEDS=(cc pkg-config sdl2)
WINDOW_TEST_NEEDS=(Xvfb openbox xdotool xprop xwd xclip setxkbmap wmctrl xrandr)
DEB_NEEDS=(dpkg-shlibdeps strip rsvg-convert jq)

# The cargo features of what is handed to players.
# shellcheck disable=SC2034
RELEASE_FEATURES=screen-reader

say() { printf '%s\n' "$*" >&2; }

# Shows a command, then runs it.
run() {
    say "+ $*"
    "$@"
}

has_command() { command -v "$1" >/dev/null 2>&1; }

# has_library PATTERN
has_library() { [ -n "$(find /usr/lib* -path "$1" -print -quit 2>/dev/null)" ]; }

run_as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        run "$@"
    elif has_command sudo; then
        run sudo "$@"
    else
        say "There is no sudo here. Run this as root, then try again: $*"
        return 1
    fi
}

is_present() {
    case $1 in
        # A compiler can be installed without the C library's headers.
        cc) echo '#include <stdio.h>' | "${CC:-cc}" -E - >/dev/null 2>&1 ;;
        sdl2) pkg-config --exists sdl2 2>/dev/null ;;
        # Debian's Python has the venv module but leaves out what it needs.
        venv) python3 -c 'import ensurepip' 2>/dev/null ;;
        breeze) has_library '*kdecoration*/*breeze*.so' ;;
        # Mesa draws OpenGL where there is no graphics card.
        mesa) has_library '*/swrast_dri.so' && has_library '*/libEGL_mesa.so.0' ;;
        *) has_command "$1" ;;
    esac
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if has_command "$manager"; then
            echo "$manager"
            return
        fi
    done
    return 1
}

# packages_for MANAGER NEED
packages_for() {
    case $1:$2 in
        apt-get:cc) echo gcc libc6-dev ;;
        apt-get:sdl2) echo libsdl2-dev ;;
        apt-get:Xvfb) echo xvfb ;;
        apt-get:xwd) echo x11-apps ;;
        apt-get:venv) echo python3-venv ;;
        apt-get:dpkg-shlibdeps) echo dpkg-dev ;;
        apt-get:strip) echo binutils ;;
        apt-get:rsvg-convert) echo librsvg2-bin ;;
        apt-get:desktop-file-validate) echo desktop-file-utils ;;
        apt-get:xprop) echo x11-utils ;;
        apt-get:setxkbmap) echo x11-xkb-utils ;;
        apt-get:xrandr | apt-get:xhost) echo x11-xserver-utils ;;
        apt-get:i3) echo i3-wm ;;
        apt-get:kwin_x11) echo kwin-x11 ;;
        apt-get:breeze) echo kwin-style-breeze ;;
        apt-get:Xwayland) echo xwayland ;;
        apt-get:mesa) echo libgl1-mesa-dri libegl-mesa0 ;;
        apt-get:xz) echo xz-utils ;;
        apt-get:x86_64-w64-mingw32-gcc) echo gcc-mingw-w64-x86-64-win32 ;;
        apt-get:x86_64-w64-mingw32-g++) echo g++-mingw-w64-x86-64-win32 ;;
        apt-get:wine) echo wine wine64 ;;
        dnf:pkg-config) echo pkgconf-pkg-config ;;
        # SDL2-devel or sdl2-compat-devel, by release.
        dnf:sdl2) echo 'pkgconfig(sdl2)' ;;
        dnf:Xvfb) echo xorg-x11-server-Xvfb ;;
        pacman:sdl2) echo sdl2-compat ;;
        pacman:Xvfb) echo xorg-server-xvfb ;;
        pacman:xprop) echo xorg-xprop ;;
        pacman:setxkbmap) echo xorg-setxkbmap ;;
        pacman:xrandr) echo xorg-xrandr ;;
        pacman:xwd) echo xorg-xwd ;;
        pacman:pkg-config | brew:pkg-config) echo pkgconf ;;
        brew:rsvg-convert) echo librsvg ;;
        *:cc) echo gcc ;;
        *) echo "$2" ;;
    esac
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1
    shift
    case $manager in
        apt-get)
            # One broken source fails the update, though the others may have all we need.
            run_as_root apt-get update || true
            run_as_root env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y --no-install-recommends "$@"
            ;;
        dnf) run_as_root dnf install -y "$@" ;;
        pacman) run_as_root pacman -S --needed --noconfirm "$@" ;;
        brew) run brew install "$@" ;;
    esac
}

# Installs those of the named needs that are lacking.
ensure() {
    local need manager names lacking=() packages=()
    for need in "$@"; do
        is_present "$need" || lacking+=("$need")
    done
    [ ${#lacking[@]} -gt 0 ] || return 0

    say "Lacking: ${lacking[*]}"
    if ! manager=$(package_manager); then
        say "Found none of apt, dnf, pacman and brew. Install the above, then try again."
        return 1
    fi
    for need in "${lacking[@]}"; do
        read -ra names <<<"$(packages_for "$manager" "$need")"
        packages+=("${names[@]}")
    done
    install_packages "$manager" "${packages[@]}"
}

ensure_build_tools() {
    if ! has_command cargo; then
        say "cargo is not on the PATH. Install Rust with rustup, then try again."
        return 1
    fi
    if [ "$(uname)" = Darwin ] && ! is_present cc; then
        say "There is no C compiler. Run 'xcode-select --install', then try again."
        return 1
    fi
    ensure "${BUILD_NEEDS[@]}" || return
    if [ "$(package_manager)" = brew ]; then
        # The linker does not search Homebrew's folder by itself.
        LIBRARY_PATH="${LIBRARY_PATH:+$LIBRARY_PATH:}$(brew --prefix)/lib"
        export LIBRARY_PATH
    fi
}

ensure_deb_tools() {
    if ! has_command dpkg-deb; then
        say "A .deb is built on Debian or one of its relatives. See docs/programmers/building.md for other ways."
        return 1
    fi
    ensure "${DEB_NEEDS[@]}"
}

ensure_window_test_tools() {
    [ "$(uname)" = Linux ] && ensure "${WINDOW_TEST_NEEDS[@]}"
}
