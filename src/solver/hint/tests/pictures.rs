//! Checks that pictures of patterns get the right names. The head of `tests/data/patterns.txt` explains the signs.

use crate::model::{Point, Shape, Spec, Tile, Tiling, View};
use crate::solver::{Budget, Known, Odds, Pattern, explain};

/// The signs of a picture, row by row.
type Picture = Vec<Vec<char>>;

/// Turns a picture a quarter of the way round, clockwise.
fn turned(picture: &Picture) -> Picture {
    let column = |x: usize| picture.iter().rev().map(|row| row[x]).collect();
    (0..picture[0].len()).map(column).collect()
}

/// The picture in all eight ways that it can be turned and mirrored.
fn orientations(picture: &Picture) -> Vec<Picture> {
    let mut all = Vec::new();
    let mut current = picture.clone();
    for _ in 0..4 {
        let upside_down = current.iter().rev().cloned().collect();
        all.push(upside_down);
        all.push(current.clone());
        current = turned(&current);
    }
    all
}

/// What a proof may start from. The board has one mine besides those that are known.
fn known_of(picture: &Picture, tiling: Tiling) -> Known {
    let known_mines = picture
        .iter()
        .flatten()
        .filter(|&&sign| sign == 'F')
        .count();
    let spec = Spec::new(picture[0].len(), picture.len(), known_mines + 1).unwrap();
    let mut known = Known::covered(spec.with_tiling(tiling).unwrap());
    for cell in spec.grid().points() {
        match picture[cell.y][cell.x] {
            'o' => known.settle(cell, false),
            'F' => known.settle(cell, true),
            digit @ '0'..='8' => known.see(cell, digit as u8 - b'0'),
            _ => {}
        }
    }
    known
}

/// The picture on a larger board of safe cells, placed so that both joining edges run through it.
fn across_the_edges(picture: &Picture) -> Picture {
    const SIDE: usize = 12;
    let mut board = vec![vec!['o'; SIDE]; SIDE];
    let start = Point::new(SIDE - picture[0].len() / 2, SIDE - picture.len() / 2);
    for (y, row) in picture.iter().enumerate() {
        for (x, &sign) in row.iter().enumerate() {
            board[(start.y + y) % SIDE][(start.x + x) % SIDE] = sign;
        }
    }
    board
}

/// Asserts that each `S` and `M` of a picture is proved by `pattern`, however the picture is turned, and also where it
/// lies across the edges of a board that wraps.
fn assert_proved_by(picture: &Picture, pattern: Pattern) {
    for picture in orientations(picture) {
        assert_proved_on(Tiling::CLASSIC, &picture, pattern);
        assert_proved_on(
            Tiling::new(Shape::Square, true),
            &across_the_edges(&picture),
            pattern,
        );
    }
}

fn assert_proved_on(tiling: Tiling, picture: &Picture, pattern: Pattern) {
    let known = known_of(picture, tiling);
    for cell in known.spec().grid().points() {
        let is_mine = match picture[cell.y][cell.x] {
            'S' => false,
            'M' => true,
            _ => continue,
        };
        let proof = explain(&known, vec![cell], is_mine, cell, &mut Budget::default()).unwrap();
        assert_eq!(proof.pattern(), pattern, "{picture:?} at {cell}");
        if pattern >= Pattern::Corner {
            assert!(
                proof.hardest().trial.is_some(),
                "{picture:?} is given no reason"
            );
        }
    }
}

#[test]
fn every_known_pattern_gets_its_name_however_it_is_turned() {
    let file = include_str!("../../../../tests/data/patterns.txt");
    let mut checked = 0;
    for entry in file.split("\n\n").filter(|entry| !entry.starts_with('#')) {
        let (heading, rows) = entry.split_once('\n').unwrap();
        let (name, _description) = heading.split_once(':').unwrap();
        let picture = rows
            .lines()
            .map(|row| row.replace(' ', "").chars().collect())
            .collect();
        assert_proved_by(&picture, Pattern::named(name).unwrap());
        checked += 1;
    }
    assert_eq!(checked, 30);
}

/// The pictures of Help's page on patterns, in order. Each is rows of words, with one word for each cell.
fn help_pictures() -> Vec<Vec<Vec<&'static str>>> {
    let help = include_str!("../../../../assets/help.txt");
    let is_about_patterns = |page: &&str| {
        page.lines()
            .next()
            .unwrap()
            .to_lowercase()
            .contains("patterns")
    };
    let page = help.split("\n= ").skip(1).find(is_about_patterns).unwrap();
    let mut pictures = Vec::new();
    for block in page.split("\n\n") {
        let rows = block.lines().filter_map(|line| line.strip_prefix("| "));
        let picture: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().collect()).collect();
        if !picture.is_empty() {
            pictures.push(picture);
        }
    }
    pictures
}

/// Help writes a number that is read as `[2]` or `[2]1`, and any other open cell as a bare digit.
fn sign_of_help_word(word: &str) -> char {
    match word.as_bytes() {
        [b'[', digit, b']', ..] => char::from(*digit),
        [b'0'..=b'8'] => 'o',
        other => char::from(other[0]),
    }
}

/// Whether some layout with a few mines shows every number of a picture, even those that the proof does not read.
fn could_occur(words: &[Vec<&str>]) -> bool {
    let tile = |word: &&str| {
        let digit = &word.trim_start_matches('[')[..1];
        digit.parse().map_or(Tile::Covered, Tile::Open)
    };
    let tiles: Vec<Tile> = words.iter().flatten().map(tile).collect();
    (1..6).any(|mines| {
        let spec = Spec::new(words[0].len(), words.len(), mines).unwrap();
        Odds::of(&View::new(spec, tiles.clone())).is_ok()
    })
}

#[test]
fn every_picture_in_the_help_on_patterns_proves_what_it_marks() {
    let patterns = [
        Pattern::OneOne,
        Pattern::OneTwo,
        Pattern::OneTwoOne,
        Pattern::OneTwoTwoOne,
        Pattern::OneTwo,
        Pattern::Hole,
        Pattern::Triangle,
        Pattern::Corner,
        Pattern::Corner,
        Pattern::Chain,
        Pattern::Count,
    ];
    let pictures = help_pictures();
    assert_eq!(pictures.len(), patterns.len());
    for (words, pattern) in pictures.iter().zip(patterns) {
        let signs = |row: &Vec<&str>| row.iter().copied().map(sign_of_help_word).collect();
        assert_proved_by(&words.iter().map(signs).collect(), pattern);
        assert!(could_occur(words), "the numbers of {words:?} cannot be");
    }
}
