//! Tests of our own text format for a board, as people type and save it.

use crate::formats::decode_text;
use crate::model::Layout;

const PLAIN: &str = "4x3x2\n.*..\n....\n...*\n";

#[test]
fn every_way_of_typing_it_gives_the_same_board() {
    let utf16 = |bom: &str, order: fn(u16) -> [u8; 2]| {
        format!("{bom}{PLAIN}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let files: [Vec<u8>; 17] = [
        PLAIN.into(),
        PLAIN.replace('\n', "\r\n").into(),
        PLAIN.replace('\n', "\r").into(),
        format!("\u{FEFF}{PLAIN}").into(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        "\n\n 4 X 3 X 2 \n\n . * . . \n.\t.\t.\t.\n.\u{A0}. . *\n\n\n".into(),
        "# mine\nMy best board\n4x3x2\n.*..\n# middle\n....\n...*".into(),
        b"Caf\xE9\n4x3x2\n.*..\n....\n...*".into(),
        ".*..\n....\n...*".into(),
        "Mine,,,\n4x3x2,,,\n.,*,.,.\n.,.,.,.\n.,.,.,*\n".into(),
        ".; *; .; .\n.; .; .; .\n.; .; .; *".into(),
        ".*..\n….\n…*".into(),
        format!("```text\n{PLAIN}```\n").into(),
        PLAIN.replace("x2", "/2").into(),
        "# no header\n.*..\n....\n...*\n\n".into(),
    ];
    for file in files {
        let text = decode_text(&file);
        assert_eq!(
            text.parse::<Layout>().map(|layout| layout.to_string()),
            Ok(PLAIN.into()),
            "{text:?}"
        );
    }
}

#[test]
fn a_board_in_windows_1252_keeps_its_symbols() {
    let text = decode_text(b"4\xD73\xD72\n\xB7*\xB7\xB7\n\xB7\xB7\xB7\xB7\n\xB7\xB7\xB7*");
    assert_eq!(text, "4×3×2\n·*··\n····\n···*");
    assert_eq!(text.parse::<Layout>().unwrap().to_string(), PLAIN);
}

#[test]
fn anything_ambiguous_names_its_line() {
    for (text, message) in [
        (
            "2x2x1\n*.\n.\n",
            "line 3: the row is 1 wide, where 2 is expected",
        ),
        ("2x2x1\n*.\n..\n..\n", "line 4: a row too many"),
        ("2x2x1\n*.\n..\n\n..\n", "line 5: a row too many"),
        (
            "2x3x1\n*.\n..\n",
            "line 3: the rows end after 2, but the header says 3",
        ),
        (
            "2x2x2\n*.\n..\n",
            "line 1: the header says 2 mines, but the rows hold 1",
        ),
        ("2x2x1\n*.\n.o\n", "line 3: 'o' is not a cell"),
        (".,*,\n.,.,\n", "line 1: ' ' is not a cell"),
        ("*o\n..\n..\n", "line 1: 'o' is not a cell"),
        (
            "..\n2x2x1\n*.\n..\n",
            "line 1: a row of cells stands above the header",
        ),
        ("*.\n\n..\n", "line 3: a second board starts here"),
        ("**\n**\n", "line 1: a board of 2x2 holds at most 3 mines"),
        (
            "99999999999999999999999x2x1\n",
            "line 1: a side must be from 1 to 16384",
        ),
        ("4000x4000x1\n", "line 1: a board has at most 4194304 cells"),
        (
            "2x2\n*.\n..\n",
            "line 1: a header has the width, the height and the mines",
        ),
        (&".".repeat(2 << 20), "line 1: it is too long for a row"),
        ("", "line 1: no board was found"),
    ] {
        let error = text.parse::<Layout>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error}");
    }
}
