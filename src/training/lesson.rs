//! The lessons, from `assets/lessons.toml`.

use super::puzzle::{Goal, Puzzle};
use crate::model::{Grid, Layout, Point, Tile};
use std::sync::LazyLock;
use toml_edit::{DocumentMut, Table};

pub struct Lesson {
    /// The history remembers it by this.
    pub id: String,
    pub title: String,
    pub about: String,
    pub boards: Vec<Board>,
}

pub struct Board {
    pub before: String,
    pub after: String,
    /// The numbers that the words call framed.
    pub framed: Vec<Point>,
    pub puzzle: Puzzle,
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let file: DocumentMut = include_str!("../../assets/lessons.toml")
            .parse()
            .expect("a test reads it");
        tables(&file, "lesson").map(lesson).collect()
    });
    &LESSONS
}

fn tables<'t>(table: &'t Table, key: &str) -> impl Iterator<Item = &'t Table> + use<'t> {
    table[key].as_array_of_tables().into_iter().flatten()
}

fn text(table: &Table, key: &str) -> String {
    table[key].as_str().expect("a test reads it").into()
}

fn lesson(table: &Table) -> Lesson {
    let [id, title, about] = ["id", "title", "about"].map(|key| text(table, key));
    Lesson {
        id,
        title,
        about,
        boards: tables(table, "board").map(board).collect(),
    }
}

fn board(table: &Table) -> Board {
    let goal = match text(table, "goal").as_str() {
        "start" => Goal::Start,
        "clear" => Goal::Clear,
        "chord" => Goal::Chord,
        "flag" => Goal::Flag,
        "open" => Goal::Open,
        "guess" => Goal::Guess,
        other => panic!("{other} is no goal"),
    };
    let cells = text(table, "cells");
    let rows: Vec<Vec<&str>> = cells
        .lines()
        .map(|row| row.split_whitespace().collect())
        .collect();
    let (grid, word) = (
        Grid {
            width: rows[0].len(),
            height: rows.len(),
        },
        |cell: Point| rows[cell.y][cell.x],
    );
    let layout = Layout::new(
        grid,
        grid.points()
            .map(|cell| matches!(word(cell), "*" | "F"))
            .collect(),
    );
    let tile = |cell| match word(cell) {
        "F" => Tile::Flagged,
        "*" | "." => Tile::Covered,
        _ => Tile::Open(0),
    };
    Board {
        before: text(table, "before"),
        after: text(table, "after"),
        framed: grid
            .points()
            .filter(|&cell| word(cell).starts_with('['))
            .collect(),
        puzzle: Puzzle::new(layout.expect("a test reads it"), tile, goal),
    }
}
