//! Tests of the window's class and icon, by which a desktop knows it.

use crate::harness::{BINARY, Desktop, Process, sprite, wait_for};

const DESKTOP_ENTRY: &str = include_str!("../../packaging/minesweeper.desktop");

/// Reads an X11 property of a process's window. `format` tells `xprop` the size and the type of its items.
fn property(desktop: &Desktop, process: &Process, format: &str, name: &str) -> String {
    let search = format!("search --all --onlyvisible --pid {}", process.id());
    let window = wait_for("a window", || desktop.try_xdotool(&search));
    let printed = desktop
        .run("xprop", &["-notype", "-id", &window, format, "$0+", name])
        .unwrap();
    String::from_utf8(printed)
        .unwrap()
        .trim_start_matches(name)
        .to_owned()
}

#[test]
fn the_window_has_the_class_of_the_desktop_entry_whatever_the_file_is_called() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let class = DESKTOP_ENTRY
        .lines()
        .find_map(|line| line.strip_prefix("StartupWMClass="))
        .unwrap();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let renamed = folder.path().join("mines (1)");
    std::fs::hard_link(BINARY, &renamed).unwrap();

    for program in [BINARY, renamed.to_str().unwrap()] {
        let game = Process::spawn(&mut desktop.command(program));
        let instance_and_class = property(&desktop, &game, "8s", "WM_CLASS");
        assert!(
            instance_and_class.ends_with(&format!(", {class:?}")),
            "{instance_and_class}"
        );
    }
}

#[test]
fn the_window_has_the_icon() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = Process::spawn(&mut desktop.command(BINARY));

    let mut pixels = sprite("icon").clone();
    pixels.sort_by_key(|&((x, y), _)| (y, x));
    // The property has the width and the height, and then each pixel as ARGB.
    let opaque = pixels.iter().map(|(_, colour)| 0xFF00_0000 | colour);
    let words: Vec<_> = [32, 32]
        .into_iter()
        .chain(opaque)
        .map(|word| word.to_string())
        .collect();
    assert_eq!(
        property(&desktop, &game, "32c", "_NET_WM_ICON"),
        words.join(", ")
    );
}
