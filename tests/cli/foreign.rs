//! Tests of how other programs' files are read.

use crate::harness::Folder;
use serde_json::{Value, json};
use std::fs;

fn fields(object: &Value, names: &[&str]) -> Value {
    names.iter().map(|&name| object[name].clone()).collect()
}

#[test]
fn a_lost_position_is_solved_from_what_the_player_saw() {
    let answer = &Folder::with_cases()
        .run("solve lost-game.mine --json")
        .json()[0];
    assert_eq!(
        fields(answer, &["mines", "safe"]),
        json!([[[1, 0]], [[2, 0], [3, 0], [2, 1]]])
    );
    assert_eq!(
        [1, 2].map(|row| &answer["probabilities"][row][3]),
        [0.5, 0.5]
    );
}

#[test]
fn each_dialect_of_rawvf_is_read_or_refused_by_its_rule() {
    let folder = Folder::with_cases();
    let inspect = |file: &str, last: &str| {
        fields(
            &folder.run(&format!("inspect {file} --json")).json()[0],
            &["outcome", "time_ms", "bbbv", last],
        )
    };
    assert_eq!(
        inspect("no-mines-line.rawvf", "rules"),
        json!(["won", 1100, 2, "no-guess"])
    );
    assert_eq!(
        inspect("left-click-chord.rawvf", "double"),
        json!(["won", 1100, 2, 1])
    );
    folder.run("inspect elmar.rawvf").fails(1, "Elmar");
    for copy in ["copy.rawvf", "copy.evf"] {
        folder.run(&format!("convert left-click-chord.rawvf {copy}"));
        assert_eq!(
            inspect(copy, "double"),
            json!(["won", 1100, 2, 1]),
            "{copy}"
        );
    }
}

#[test]
fn a_set_gives_each_of_its_games() {
    let folder = Folder::with_cases();
    let games = folder.run("inspect two-games.evfs --json").json();
    let games: Vec<_> = games
        .iter()
        .map(|game| fields(game, &["outcome", "time_ms"]))
        .collect();
    assert_eq!(games, [json!(["won", 500]), json!(["lost", 500])]);
    fs::rename(folder.file("two-games.evfs"), folder.file("games/two.evfs")).unwrap();
    fs::write(folder.file("games/photo.png"), "").unwrap();
    let tally = &folder.run("import games --json").json()[0];
    assert_eq!(fields(tally, &["added", "passed_over"]), json!([2, 1]));
}

#[test]
fn a_link_is_a_board_in_a_file_on_standard_input_and_as_the_argument() {
    let folder = Folder::with_cases();
    let links = fs::read_to_string(folder.file("links.txt")).unwrap();
    let links: Vec<&str> = links.lines().collect();
    for link in &links[..4] {
        fs::write(folder.file("link.txt"), link).unwrap();
        folder.run("convert link.txt 1.txt --force").ok();
        folder.feed("convert - 2.txt --force", link).ok();
        assert!(
            folder
                .command("convert --force")
                .args([link, "3.txt"])
                .status()
                .unwrap()
                .success()
        );
        for board in
            ["1.txt", "2.txt", "3.txt"].map(|name| fs::read_to_string(folder.file(name)).unwrap())
        {
            assert!(board.ends_with(".*..\n....\n....\n"), "{link}: {board}");
        }
    }
    folder.feed("inspect -", links[4]).fails(1, "Tatham");
}

#[test]
fn a_date_with_no_time_zone_shows_as_it_was_written() {
    let folder = Folder::new();
    folder.write_win("a.rawvf", "Ann\nTimestamp: 2020-05-06 07:08:09", 1);
    folder.run("import a.rawvf").ok();
    for zone in ["UTC0", "CST-8"] {
        let list = folder
            .command("history")
            .env("TZ", zone)
            .output()
            .unwrap()
            .stdout;
        assert!(
            String::from_utf8(list)
                .unwrap()
                .contains("2020-05-06 07:08"),
            "{zone}"
        );
    }
}
