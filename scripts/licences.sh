# shellcheck shell=bash
# Gathers the licences of what is linked into the game. Sourced after packages.sh, in the project's folder.
# It also runs on macOS, whose bash is version 3 and whose tools are not GNU's.

heading() { printf '\n\n======== %s ========\n\n' "$*"; }

# linked_crates TARGET FEATURES
# Prints each crate's name, version, folder, licence and authors, between tabs.
linked_crates() {
    local linked
    linked=$(cargo tree --locked --target "$1" --features "$2" --edges normal,no-proc-macro --prefix none |
        cut -d ' ' -f 1,2) || return
    cargo metadata --locked --format-version 1 --filter-platform "$1" --features "$2" |
        jq --raw-output --arg linked "$linked" '
            .packages[] | select(.source and ("\(.name) v\(.version)" | IN($linked | split("\n")[])))
            | [.name, .version, (.manifest_path | rtrimstr("/Cargo.toml")), .license // "unstated",
               (.authors | join(", "))]
            | @tsv'
}

# Prints the paths of the files in a crate's folder that state its terms.
licence_files() {
    find "$1" -maxdepth 1 -type f \
        \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \) | sort
}

# licences TARGET FEATURES
licences() {
    local crates name version folder licence authors files terms file sum first_with printed
    crates=$(linked_crates "$1" "$2")
    # Many crates have the same text. This folder has a file for each text so far, which says where it was printed.
    printed=$(mktemp -d)
    echo "Minesweeper has the work of others in it. These are their terms."
    heading "GNU Unifont" && cat packaging/licences/unifont.txt
    heading SQLite && cat packaging/licences/sqlite.txt
    heading "The Rust standard library"
    printf 'Copyright (c) The Rust Project Contributors\n\n' | cat - packaging/licences/mit.txt

    while IFS=$'\t' read -r name version folder licence authors; do
        heading "$name $version ($licence)"
        files=$(licence_files "$folder")
        if [ -z "$files" ]; then
            case $licence in
                *MIT*) terms=packaging/licences/mit.txt ;;
                BSL-1.0) terms=packaging/licences/boost.txt ;;
                *)
                    say "$name has no licence file, and packaging/licences lacks its terms: $licence"
                    return 1
                    ;;
            esac
            printf 'Copyright (c) %s\n\n' "${authors:-the authors of $name}" | cat - "$terms"
        fi
        while read -r file && [ -n "$file" ]; do
            sum=$(LC_ALL=C tr -d '[:space:]' <"$file" | cksum)
            first_with=$printed/$sum
            if [ -f "$first_with" ]; then
                echo "---- ${file##*/}: the same as $(<"$first_with"), above"
            else
                echo "${file##*/} of $name" >"$first_with"
                echo "---- ${file##*/}" && cat "$file" && echo
            fi
        done <<<"$files"
        if [ "$name" = accesskit ]; then
            heading "Chromium, in AccessKit" && cat packaging/licences/chromium.txt
        fi
    done <<<"$crates"
    rm -r "$printed"
}

# sdl_licences SOURCE_FOLDER
sdl_licences() {
    heading SDL && cat "$1/LICENSE.txt"
    heading "yuv2rgb, in SDL" && cat "$1/src/video/yuv2rgb/LICENSE"
}
