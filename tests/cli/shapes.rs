//! Tests of `--shape` and `--wrap`, and of every subcommand on every tiling.

use crate::harness::{Folder, run, say_skipped, test_file};
use minesweeper::{Click, Format, Layout, Replay, TimedClick};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

#[derive(Clone, Copy)]
struct Tiling {
    shape: &'static str,
    wraps: bool,
}

impl Tiling {
    /// The first is the classic one.
    fn all() -> impl Iterator<Item = Self> {
        ["square", "hexagon", "triangle"]
            .into_iter()
            .flat_map(|shape| [false, true].map(|wraps| Self { shape, wraps }))
    }

    fn options(self) -> String {
        let wrap = if self.wraps { "--wrap" } else { "" };
        format!("--shape {} {wrap}", self.shape)
    }

    /// What follows the numbers of a header.
    fn words(self) -> String {
        let shape = if self.shape == "square" {
            ""
        } else {
            self.shape
        };
        let wrap = if self.wraps { "wrap" } else { "" };
        format!("{shape} {wrap}").trim().to_owned()
    }

    fn is_classic(self) -> bool {
        self.words().is_empty()
    }

    #[track_caller]
    fn assert_is_in(self, record: &Value) {
        assert_eq!(record["shape"], self.shape);
        assert_eq!(record["wrap"], self.wraps);
    }
}

/// Writes a game of Beginner that is won by opening each safe cell in turn.
fn write_win(folder: &Folder, name: &str, tiling: Tiling) {
    let call = format!("generate --at 0,0 --seed 1 {}", tiling.options());
    let layout: Layout = run(&call).ok().parse().unwrap();
    let safe_cells = layout.spec().points().filter(|&cell| !layout.is_mine(cell));
    let moves: Vec<TimedClick> = (0..)
        .zip(safe_cells)
        .map(|(index, cell)| TimedClick::new(500 * index, Click::Open, cell))
        .collect();
    let replay = Replay::from_moves(layout, moves).unwrap();
    let bytes = replay.to_bytes(Format::Minegame).unwrap();
    fs::write(folder.file(name), bytes).unwrap();
}

/// A folder whose history has one win on each tiling, in the order of [`Tiling::all`].
fn history_of_every_tiling() -> Folder {
    let folder = Folder::new();
    for (index, tiling) in Tiling::all().enumerate() {
        write_win(&folder, &format!("games/{index}.minegame"), tiling);
    }
    folder.run("import --own games").ok();
    folder
}

#[test]
fn odds_3bv_and_no_guess_boards_agree_with_the_independent_checker() {
    for tiling in Tiling::all() {
        let status = Command::new("python3")
            .arg("-B")
            .arg(test_file("checker/shapes.py"))
            .arg(env!("CARGO_BIN_EXE_minesweeper"))
            .arg(tiling.words())
            .status();
        match status {
            Ok(status) => assert!(status.success(), "{}", tiling.options()),
            Err(_) => return say_skipped("there is no python3"),
        }
    }
}

#[test]
fn a_size_that_cannot_wrap_is_a_wrong_call_with_the_reason() {
    for call in ["", "generate --at 0,0", "autoplay --games 1", "history"] {
        let refusal = |board: &str| run(&format!("{call} --wrap --mines 1 {board}"));
        refusal("--size 2x9").fails(2, "at least 3 wide and 3 high");
        refusal("--size 9x9 --shape hexagon").fails(2, "its height must be even");
        refusal("--size 9x8 --shape triangle").fails(2, "both must be even");
    }
}

#[test]
fn a_tiling_is_refused_by_name_where_it_has_no_meaning() {
    for option in ["--shape hexagon", "--wrap"] {
        let reason = format!("squares that do not wrap, so it cannot go with {option}");
        run(&format!("drill {option}")).fails(2, &reason);
        run(&format!("--daily {option}")).fails(2, &reason);
        run(&format!("board.txt {option}")).fails(2, "cannot be used with");
    }
    run("generate --at 0,0 --shape octagon").fails(2, "square, hexagon, triangle");
}

#[test]
fn squares_by_name_are_the_classic_board() {
    let call = "generate --level expert --at 3,4 --seed 7";
    assert_eq!(run(&format!("{call} --shape SQUARE")).ok(), run(call).ok());
}

#[test]
fn autoplay_plays_the_tiling_that_was_asked_for() {
    for tiling in Tiling::all() {
        let call = "autoplay --size 6x4 --mines 1 --no-guess --games 3 --seed 1";
        let summary = run(&format!("{call} {}", tiling.options())).ok();
        let board = format!("6x4/1 {}", tiling.words());
        let expected = format!("{} from seed 1: won 3 of 3", board.trim());
        assert!(summary.starts_with(&expected), "{summary}");
    }
}

#[test]
fn solve_draws_the_cells_as_they_lie() {
    let table = |position: &str| Folder::new().feed("solve - --no-best", position).ok();
    assert_eq!(
        table("2x2x1 hexagon\n1H\nHH").lines().collect::<Vec<_>>(),
        [
            "2x2/1 hexagon: chances of a mine, exact",
            "   1    50%",
            "     50%  safe"
        ]
    );
    assert_eq!(
        table("4x2x1 triangle\n1HHH\n1HHH")
            .lines()
            .collect::<Vec<_>>(),
        [
            "4x2/1 triangle: chances of a mine, exact",
            r"/   1  \  25% /  25% \ safe /",
            r"\   1  /  25% \  25% / safe \"
        ]
    );
}

#[test]
fn the_options_of_solve_keep_the_tiling() {
    let solve = |options: &str, position: &str| {
        let call = format!("solve - --json {options}");
        Folder::new().feed(&call, position).json().remove(0)
    };
    // On squares the 1 would touch 1,1 too.
    let answer = solve("--mines 2", "2x2x1 hexagon\n1H\nHH");
    assert_eq!(answer["mines"], json!([[1, 1]]));
    let answer = solve("--trust-flags", "2x2x2 hexagon\n1F\nHH");
    assert_eq!(answer["safe"], json!([[0, 1]]));
    let answer = solve("--moves 3", "2x2x1 hexagon\n1H\nHH");
    assert_eq!(answer["moves"][0]["cell"], json!([1, 1]));
}

#[test]
fn only_our_own_formats_take_a_shaped_game() {
    for tiling in Tiling::all().skip(1) {
        let folder = Folder::new();
        write_win(&folder, "game.minegame", tiling);
        for format in ["EVF", "RAWVF", "MBF"] {
            let refusal = folder.run(&format!("convert game.minegame out.{format}"));
            refusal.fails(1, &format!("{format} holds only squares that do not wrap"));
            refusal.fails(1, &tiling.words());
            assert!(!folder.file(&format!("out.{format}")).exists());
        }
        for copy in ["copy.minegame", "board.txt"] {
            folder.run(&format!("convert game.minegame {copy}")).ok();
            tiling.assert_is_in(&folder.run(&format!("inspect --json {copy}")).json()[0]);
        }
    }
}

#[test]
fn inspect_and_review_read_every_tiling_and_only_squares_have_zini_and_stnb() {
    for tiling in Tiling::all() {
        let folder = Folder::new();
        write_win(&folder, "game.minegame", tiling);
        let record = &folder.run("inspect --json game.minegame").json()[0];
        tiling.assert_is_in(record);
        assert_eq!(record["outcome"], "won");
        for figure in ["zini", "human_zini", "stnb"] {
            assert_eq!(record[figure].is_number(), tiling.is_classic(), "{figure}");
        }
        let text = folder.run("inspect game.minegame").ok();
        for figure in ["ZiNi", "STNB"] {
            assert_eq!(text.contains(figure), tiling.is_classic(), "{text}");
        }
        let review = &folder.run("review --json game.minegame").json()[0];
        assert_eq!(review["verdict"], "won");
    }
}

#[test]
fn a_level_or_a_size_picks_one_board_and_a_shape_picks_all_of_its_own() {
    let folder = history_of_every_tiling();
    for (filter, expected) in [
        ("", json!([1, 2, 3, 4, 5, 6])),
        ("--level beginner", json!([1])),
        ("--size 8x8 --mines 10", json!([1])),
        ("--level beginner --wrap", json!([2])),
        ("--level beginner --shape hexagon", json!([3])),
        ("--shape hexagon", json!([3, 4])),
        ("--shape square --no-wrap", json!([1])),
        ("--wrap", json!([2, 4, 6])),
    ] {
        let games = folder.run(&format!("history --json {filter}")).json();
        let ids: Vec<&Value> = games.iter().map(|game| &game["id"]).collect();
        assert_eq!(json!(ids), expected, "{filter}");
    }
}

#[test]
fn each_tiling_has_its_own_statistics() {
    let folder = Folder::new();
    // This history has one win on each tiling, all with the same size and mines.
    let history = test_file("fixtures/history-7.sqlite");
    fs::copy(history, folder.file("data/history.sqlite")).unwrap();
    assert_eq!(
        folder.run("stats --json").json().len(),
        Tiling::all().count()
    );
    for tiling in Tiling::all() {
        let call = format!("stats --json --size 6x4 --mines 18 {}", tiling.options());
        let categories = folder.run(&call).json();
        assert_eq!(categories.len(), 1);
        tiling.assert_is_in(&categories[0]);
        assert_eq!(categories[0]["won"], 1);
    }
}

#[test]
fn the_history_lists_the_tiling_in_every_form() {
    let folder = history_of_every_tiling();
    let csv = folder.run("history --csv").ok();
    let mut rows = csv.lines();
    assert!(rows.next().unwrap().ends_with(",false_start,shape,wrap"));
    for tiling in Tiling::all() {
        let ending = format!(",{},{}", tiling.shape, tiling.wraps);
        assert!(rows.next().unwrap().ends_with(&ending), "{csv}");
    }
    let table = folder.run("history").ok();
    let column = table.find("Result");
    for row in table.lines().skip(1) {
        assert_eq!(row.find("won"), column, "{table}");
    }
}

#[test]
fn every_game_comes_back_from_an_export() {
    let folder = history_of_every_tiling();
    let exported = folder.run("export out --json").json();
    assert_eq!(exported.len(), Tiling::all().count());
    for export in exported {
        let file = export["file"].as_str().unwrap();
        let id = export["id"].as_u64().unwrap() as usize;
        let other_history = format!("--data-dir other{id}");
        folder
            .run(&format!("import --own {file} {other_history}"))
            .ok();

        let mut before = folder.run("history --json").json().remove(id - 1);
        let mut after = folder
            .run(&format!("history --json {other_history}"))
            .json()
            .remove(0);
        for field in ["id", "replay", "format", "format_version"] {
            before[field].take();
            after[field].take();
        }
        assert_eq!(before, after);
    }
}
