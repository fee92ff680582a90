# shellcheck shell=bash
# Gathers the licences of what is linked into the game. Sourced after packages.sh, in the project's folder.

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

# licences TARGET FEATURES [with-sdl]
licences() {
    local crates name version folder licence authors files file sum
    local -A first_with
    crates=$(linked_crates "$1" "$2")
    echo "Minesweeper has the work of others in it. These are their terms."
    heading "GNU Unifont" && cat packaging/licences/unifont.txt
    heading SQLite && cat packaging/licences/sqlite.txt
    heading "The Rust standard library"
    printf 'Copyright (c) The Rust Project Contributors\n\n' | cat - packaging/licences/mit.txt

    while IFS=$'\t' read -r name version folder licence authors; do
        heading "$name $version ($licence)"
        mapfile -t files < <(find "$folder" -maxdepth 1 -type f -regextype posix-extended \
            -iregex '.*/((un)?licen[cs]e|copying|copyright|notice)[^/]*' | sort)
        if [ ${#files[@]} -eq 0 ]; then
            if [[ $licence != *MIT* ]]; then
                say "$name has no licence file, and its terms are not MIT's: $licence"
                return 1
            fi
            printf 'Copyright (c) %s\n\n' "${authors:-the authors of $name}" | cat - packaging/licences/mit.txt
        fi
        for file in "${files[@]}"; do
            sum=$(tr -d '[:space:]' <"$file" | sha256sum)
            if [ -n "${first_with[$sum]-}" ]; then
                echo "---- ${file##*/}: the same as ${first_with[$sum]}, above"
            else
                first_with[$sum]="${file##*/} of $name"
                echo "---- ${file##*/}" && cat "$file" && echo
            fi
        done
        if [ "$name" = accesskit ]; then
            heading "Chromium, in AccessKit" && cat packaging/licences/chromium.txt
        elif [ "$name" = sdl2-sys ] && [ "${3-}" = with-sdl ]; then
            heading SDL && cat "$folder/SDL/LICENSE.txt"
            heading "HIDAPI, in SDL" && cat "$folder/SDL/src/hidapi/LICENSE-orig.txt"
            heading "yuv2rgb, in SDL" && cat "$folder/SDL/src/video/yuv2rgb/LICENSE"
        fi
    done <<<"$crates"
}
