//! These tests run the real program, each in a fresh folder and with no display. `harness.rs` has what they share.
//!
//! The tests in this file are for the call with no subcommand, as far as it gets without a window.

mod autoplay;
mod convert;
mod desktop;
mod drill;
mod faults;
mod foreign;
mod generate;
mod habits;
mod harness;
mod history;
mod inspect;
mod moves;
mod no_guess;
mod pictures;
mod review;
mod shapes;
mod solve;

use harness::run;

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn with_no_display_the_game_says_so() {
    run("").fails(1, "no display");
}

#[test]
#[cfg(feature = "gui")]
fn a_bad_file_is_named_before_any_window_opens() {
    run("missing.txt").fails(1, "missing.txt: ");
    harness::Folder::new()
        .feed("-", "2x2x1\n*.\n.o\n")
        .fails(1, "line 3: 'o' is not a cell");
}

#[test]
fn impossible_options_are_a_wrong_call_that_states_the_limit() {
    for call in ["", "generate --at 0,0"] {
        run(&format!("{call} --size 5x5 --mines 99")).fails(2, "at most 24 mines");
        run(&format!("{call} --size 99999999999999999999x1 --mines 0")).fails(2, "from 1 to 16384");
        run(&format!("{call} --size 3000x3000 --mines 1")).fails(2, "at most 4194304");
        run(&format!("{call} --size 5x5")).fails(2, "--mines");
        run(&format!("{call} --mines 5")).fails(2, "--size");
    }
    run("--cell 11").fails(2, "12..=256");
    run("--cell 24 --scale 2").fails(2, "cannot be used with");
    run("--language tlh").fails(2, "possible values: auto, en");
    run("--scale 0").fails(2, "1..=16");
    run("--level expert generate --at 0,0").fails(2, "after its name");
}
