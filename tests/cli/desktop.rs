//! Tests of `minesweeper completions`, `manual` and `icon`.

use crate::harness::{Folder, run};
use std::fs;

#[test]
fn completions_know_the_options_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}")).ok();
        assert!(
            script.contains("no-guess") && script.contains("intermediate"),
            "{shell}"
        );
    }
    run("completions cmd").fails(2, "bash");
}

#[test]
fn the_manual_has_the_pages_that_it_refers_to() {
    let folder = Folder::new();
    folder.run("manual man/man6").ok();
    let page = |name: &str| fs::read_to_string(folder.path().join("man/man6").join(name)).unwrap();
    assert!(page("minesweeper.6").contains(r"minesweeper\-generate(6)"));
    assert!(page("minesweeper-generate.6").contains(r"\-\-count"));
    folder
        .run("manual man/man6/minesweeper.6")
        .fails(1, "minesweeper.6: ");
}

#[test]
fn the_icon_is_a_grey_button_with_a_black_edge() {
    let svg = run("icon").ok();
    assert!(svg.contains(r#"viewBox="0 0 32 32""#) && svg.ends_with("</svg>\n"));
    assert!(svg.contains(r##"<rect x="3" y="3" width="26" height="1" fill="#c0c0c0"/>"##));
    assert!(svg.contains(r##"<rect x="0" y="31" width="32" height="1" fill="#000000"/>"##));
}
