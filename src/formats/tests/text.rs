//! Tests, by example, of boards and positions as other programs write them.

use crate::formats::{Contents, read_text};

const BOARD: &str = "4x3x2\n.*..\n....\n...*\n";
const POSITION: &str = "4x3x2\nHHH1\nHH11\nH100\n";

/// Returns what a pasted text holds, written in our own format, or else the error's message.
pub fn read(text: &str) -> Result<String, String> {
    match read_text(text).map_err(|error| error.to_string())? {
        Contents::Board(layout, _) => Ok(layout.to_string()),
        Contents::Position(view) => Ok(view.to_string()),
        Contents::Replay(_) | Contents::Set(_) | Contents::Picture(_) => {
            panic!("{text:?} is only text")
        }
    }
}

#[track_caller]
fn assert_all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn boards_open_as_other_programs_write_them() {
    assert_all_read_as(
        BOARD,
        &[
            "1 x 1 0\n1 1 2 1\n0 0 1 x\n",
            "A 4x3 board, 2 mines:\n||:one:||||:bomb:||||:one:||||:zero:||\n\
             ||:one:||||:one:||||:two:||||:one:||\n:zero::zero:||:one:||||:bomb:||\nGood luck!",
            "|| `1` || ||<:mine:12>|| ||1|| || ||\n||1|| ||1|| ||2|| ||1||\n|| || || || ||1|| ||<:mine:12>||",
            "1️⃣💥1️⃣⬜\n1️⃣1️⃣2️⃣1️⃣\n⬜⬜1️⃣💣",
            "4x3x2\n⬜⬛⬜⬜\n⬜⬜⬜⬜\n⬜⬜⬜⬛",
            "-X--\n----\n---X",
            "0100\n0000\n0001",
            "[[1, -1, 1, 0], [1, 1, 2, 1], [0, 0, 1, -1]]",
            "[[1 9 1 0]\n [1 1 2 1]\n [0 0 1 9]]",
            "[\n  \".*..\",\n  \"....\",\n  \"...*\"\n]",
            "[\"1*1 \", \"1121\", \"  1*\"]",
            "1*1 \n1121\n  1*",
            "+----+\n|1*1 |\n|1121|\n|  1*|\n+----+",
            "[1][*][1][ ]\n[1][1][2][1]\n[ ][ ][1][*]",
            "| | A | B | C | D |\n|---|---|---|---|---|\n| 1 | . | * | . | . |\n| 2 | . | . | . | . |\n| 3 | . | . | . | * |",
            " |1234|\n-|----|\n1|.X..|\n2|....|\n3|...X|\n-|----|",
            "    0 1 2 3\n   ---------\n2 | 1 # 1 0 | 2\n1 | 1 1 2 1 | 1\n0 | 0 0 1 # | 0\n   ---------\n    0 1 2 3",
        ],
    );
}

#[test]
fn positions_open_as_other_programs_write_them() {
    assert_all_read_as(
        POSITION,
        &[
            "4x3x2\n# # # 1\n# # 1 1\n# 1 . .\n",
            "4x3x2\n# a note\n###1\n##11\n#1  \nMade by hand",
            "4x3x2\n...1\n..11\n.100",
            "4x3x2\n???1\n??11\n?1--",
            "4x3x2\n■■■1\n■■11\n■1□□",
            "4x3x2\n  a b c d\n1 # # # 1\n2 # # 1 1\n3 # 1 _ _",
            "4x3x2\n[[-1,-1,-1,1],[-1,-1,1,1],[-1,1,0,0]]",
            "4x3x2\n,,,1\n,,1,1\n,1,0,0",
        ],
    );
    assert_all_read_as(
        "4x3x2\nHHF1\nHH11\nH100\n",
        &["4x3x2\n##*1\n#?11\n#1..", "4x3x2\n..🚩1\n..11\n.100"],
    );
}

#[test]
fn a_line_that_could_be_a_row_is_one() {
    assert_all_read_as(
        "4x3x1\n....\n....\n*...\n",
        &["....\n....\n#...\n", "4x3x1\n....\n....\n#...\n"],
    );
    assert_all_read_as("2x2x2\n*.\n*.\n", &["#.\n#.", "# my board\n# .\n# ."]);
    assert_all_read_as("3x3x1\n...\n*..\n...\n", &["---\n#--\n---"]);
    assert_all_read_as(
        "2x2x3\n**\n*.\n",
        &["# #\n# :three:", "2x2x3\n##\n#:three:"],
    );
    // These rows are well-formed headers too.
    assert_all_read_as(
        "5x2x2\n.*.*.\n.....\n",
        &["1x2x1\n11211", "5x2x2\n1 x 2 x 1\n1 1 2 1 1"],
    );
    assert_all_read_as(
        "3x3x1\n*..\n...\n...\n",
        &["*1 \n11 \n   ", "*1-\n11-\n---", "3x3x1\n*1 \n11 \n   "],
    );
}

#[test]
fn comments_and_titles_stay_what_they_are_in_our_own_formats() {
    assert_all_read_as(
        BOARD,
        &[
            "####\n# 1\n4x3x2\n####\n.*..\n#....\n#\n....\n...*\n####\n",
            "Board\n-----\n4x3x2\n.*..\n  \n....\n...*\n    \n",
            "##########\n# 2025 #\n#\n.*..\n#....\n....\n...*\n    \n",
            "No. 7\n4x3x2\n.*..\n....\n...*",
            "2025\n4x3x2\n.*..\n....\n...*",
            "#==#\n.*..\n# 4 x 3\n....\n# ---\n...*",
            "12\n4x3x2\n.*..\n....\n...*",
            "#.*..\n#....\n4x3x2\n.*..\n....\n...*",
            "扫雷\n\n.*..\n....\n...*",
        ],
    );
    assert_all_read_as(
        POSITION,
        &[
            "30x16\n4x3x2\n    \n####\nHHH1\n# 1 1 1\n#HH11\nHH11\n#100\nH100\n####\n",
            "1-2-\n4x3x2\nHHH1\nHH11\nH100\nNo. 7\n",
            "****** \n4x3x2\nHHH1\nHH11\nH100\nBoom!\n",
            "4x3x2\nHHH1\nHH11\nH100\n2025-01-31 12:00\n",
        ],
    );
}

#[test]
fn what_has_no_single_reading_is_refused_by_its_character() {
    let refusals = [
        ("⬜⬛\n⬜⬜", "line 1: '⬜' could be a mine or a safe cell"),
        (
            "3x1x1\n⬜1⬛",
            "line 2: '⬜' could be a covered cell or a 0",
        ),
        (
            "1 x 1 0\n1 1 1 1\n0 0 1 x",
            "line 2: the number at 2,1 is 1, but should be 2 if 'x' is a mine",
        ),
        (".*..\n....\n#...", "line 3: '#' is not a cell here"),
        ("....\n....\n#..", "line 3: the row is 3 wide"),
        ("....\n....\n#.q.", "line 3: 'q' is not a cell"),
        ("qqqq\n....\n.*..", "line 1: 'q' is not a cell"),
        ("#...\n\n....\n....", "line 3: a second board starts here"),
        (":one::cat:\n:one::one:", "line 1: \":cat:\" is not a cell"),
        ("###1\n##11\n#1..", "line 1: '#' looks like a covered cell"),
        ("1HHH\n11HH", "line 1: 'H' looks like a covered cell"),
        ("  1*\n  11", "line 1: ' ' could be a cell or a gap"),
        ("4x3x2\n###1\n##1\n#1..", "line 3: the row is 3 wide"),
        ("4x2x2\n###1\n##11\n#1..", "line 4: a row too many"),
        ("4x3x2\nHHH1\nHH.1\nH100", "line 3: '.' is not a cell"),
        (
            "4x3x1\n####\n####\n##..",
            "line 1: the header says 1 mine, but the rows hold 10",
        ),
        ("A B C\n.*\n..", "line 2: the row is 2 wide"),
        ("-*--\n----\n-+--", "line 3: '+' is not a cell"),
        ("..*.\n....\n.,.,oops,.", "line 3: ',' is not a cell"),
        ("..*.....\n...oops..", "line 2: 'p' is not a cell"),
        (
            "-x\n2x1x1\nx-",
            "line 1: a row of cells stands above the header",
        ),
        ("1x2x1\n", "line 1: the rows end after 0"),
    ];
    for (text, message) in refusals {
        let error = read(text).expect_err(text);
        assert!(error.starts_with(message), "{text:?} gave {error}");
    }
}
