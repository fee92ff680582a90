//! Reads the lessons from `assets/lessons.toml`, whose first lines describe its format.
//!
//! The file is built into the program, and the tests play every board of it, so a fault in it may panic.
//! The lessons are loaded once for all threads, but each thread has its own language. So they hold the ids of
//! their messages, and look the words up when they are shown.

use super::puzzle::Puzzle;
use crate::catalogue;
use crate::model::{Grid, Layout, Point, Tile};
use crate::solver::Pattern;
use std::sync::LazyLock;
use toml_edit::{DocumentMut, Item, Table};

const LESSONS_FILE: &str = include_str!("../../assets/lessons.toml");

/// A few boards that teach one idea.
pub struct Lesson {
    /// The name by which the history remembers that the lesson is done.
    pub id: String,
    title_id: String,
    about_id: String,
    /// The patterns that it teaches, with the main one first. A lesson on the rules or the mouse has none.
    pub patterns: Vec<Pattern>,
    /// Whether it teaches how to take known mines off a number, which works with any pattern.
    pub is_about_reducing: bool,
    pub boards: Vec<LessonBoard>,
}

impl Lesson {
    /// The index in [`lessons`] of the lesson that teaches a pattern. For a reduced one, that is the later of the lesson
    /// on the pattern and the lesson on reducing, as each lesson builds on those before it.
    pub fn index_for(pattern: Pattern, is_reduced: bool) -> usize {
        // One number that touches known mines is the first thing taught, and is not called reduced.
        let takes_reducing = is_reduced && pattern != Pattern::Single;
        let is_needed = |lesson: &Self| {
            lesson.patterns.contains(&pattern) || (takes_reducing && lesson.is_about_reducing)
        };
        let index = lessons().iter().rposition(is_needed);
        index.expect("each pattern has a lesson")
    }

    pub fn title(&self) -> String {
        catalogue::format(&self.title_id, None)
    }

    /// A few words on what the lesson teaches.
    pub fn about(&self) -> String {
        catalogue::format(&self.about_id, None)
    }
}

pub struct LessonBoard {
    before_id: String,
    after_id: String,
    /// The numbers that get a frame, so that the text can point to them.
    pub framed: Vec<Point>,
    pub puzzle: Puzzle,
}

impl LessonBoard {
    /// The text that shows until the board is done.
    pub fn before(&self) -> String {
        catalogue::format(&self.before_id, None)
    }

    /// The text that shows once the board is done.
    pub fn after(&self) -> String {
        catalogue::format(&self.after_id, None)
    }
}

/// All the lessons, in the order in which they are taught.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let file: DocumentMut = LESSONS_FILE.parse().expect("the lessons are valid TOML");
        tables(&file, "lesson").map(read_lesson).collect()
    });
    &LESSONS
}

fn tables<'t>(table: &'t Table, key: &str) -> impl Iterator<Item = &'t Table> + use<'t> {
    let tables = table[key].as_array_of_tables();
    tables.expect("the key has an array of tables").iter()
}

fn string<'t>(table: &'t Table, key: &str) -> &'t str {
    table[key].as_str().expect("the key has a string")
}

/// The words of a string, of which there are none if the key is absent.
fn words<'t>(table: &'t Table, key: &str) -> std::str::SplitWhitespace<'t> {
    let text = table.get(key).and_then(Item::as_str);
    text.unwrap_or_default().split_whitespace()
}

fn is_set(table: &Table, key: &str) -> bool {
    table.get(key).and_then(Item::as_bool) == Some(true)
}

fn read_lesson(table: &Table) -> Lesson {
    Lesson {
        id: string(table, "id").into(),
        title_id: string(table, "title").into(),
        about_id: string(table, "about").into(),
        patterns: words(table, "patterns")
            .map(|name| Pattern::named(name).expect("the pattern is known"))
            .collect(),
        is_about_reducing: is_set(table, "reducing"),
        boards: tables(table, "board").map(read_board).collect(),
    }
}

fn read_board(table: &Table) -> LessonBoard {
    let rows: Vec<Vec<&str>> = string(table, "cells")
        .lines()
        .map(|row| row.split_whitespace().collect())
        .collect();
    let grid = Grid {
        width: rows[0].len(),
        height: rows.len(),
    };
    let symbol_at = |cell: Point| rows[cell.y][cell.x];

    let mines = grid
        .points()
        .map(|cell| matches!(symbol_at(cell), "*" | "F"))
        .collect();
    let layout = Layout::new(grid, mines).expect("the board has a valid size");
    let tile_at = |cell| match symbol_at(cell) {
        "F" => Tile::Flagged,
        "*" | "." => Tile::Covered,
        // The puzzle works the number out from the layout.
        _ => Tile::Open(0),
    };
    let goal = string(table, "goal").parse().expect("the goal is known");
    let framed = grid
        .points()
        .filter(|&cell| symbol_at(cell).starts_with('['))
        .collect();
    LessonBoard {
        before_id: string(table, "before").into(),
        after_id: string(table, "after").into(),
        framed,
        puzzle: Puzzle::new(layout, tile_at, goal),
    }
}
