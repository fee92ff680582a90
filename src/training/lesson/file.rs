//! Reads the lessons from `assets/lessons.toml`, whose first lines describe its format.
//!
//! The file is built into the program, and the tests read every page of it, so a fault in it may panic.

use super::{ExampleStep, Findings, Lesson, LessonBoard};
use crate::model::{Arena, Game, Grid, Layout, Point, Shape, Tile, Tiling};
use crate::solver::{Odds, Pattern};
use crate::training::puzzle::{Puzzle, set_up};
use std::str::SplitWhitespace;
use toml_edit::{DocumentMut, Item, Table};

pub const LESSONS_FILE: &str = include_str!("../../../assets/lessons.toml");

pub fn read_lessons() -> Vec<Lesson> {
    let file: DocumentMut = LESSONS_FILE.parse().expect("the lessons are valid TOML");
    tables(&file, "lesson").map(read_lesson).collect()
}

fn read_lesson(table: &Table) -> Lesson {
    let tiling = read_tiling(table);
    Lesson {
        id: string(table, "id").into(),
        title_id: string(table, "title").into(),
        about_id: string(table, "about").into(),
        patterns: words(table, "patterns")
            .map(|name| Pattern::named(name).expect("the pattern is known"))
            .collect(),
        is_about_reducing: is_set(table, "reducing"),
        tiling,
        boards: tables(table, "board")
            .map(|board| read_board(board, tiling))
            .collect(),
    }
}

fn read_tiling(lesson: &Table) -> Tiling {
    let name = words(lesson, "shape")
        .next()
        .unwrap_or(Shape::Square.name());
    let shape = Shape::ALL.into_iter().find(|shape| shape.name() == name);
    Tiling::new(shape.expect("the shape is known"), is_set(lesson, "wrap"))
}

fn read_board(table: &Table, tiling: Tiling) -> LessonBoard {
    let drawing = Drawing::of(table);
    let goal = string(table, "goal").parse().expect("the goal is known");
    let example = table.get("example").and_then(Item::as_table);
    let circled_before = cells(table, "circled");
    LessonBoard {
        example: example
            .map(|example| read_example(example, tiling))
            .unwrap_or_default(),
        before_id: string(table, "before").into(),
        after_id: string(table, "after").into(),
        circled_after: [circled_before.clone(), cells(table, "circled_after")].concat(),
        circled_before,
        puzzle: Puzzle::new(drawing.layout(tiling), |cell| drawing.tile(cell), goal),
    }
}

/// The example's moves are made in a real game, so each step shows what a player would see after them.
fn read_example(example: &Table, tiling: Tiling) -> Vec<ExampleStep> {
    let drawing = Drawing::of(example);
    let arena = Arena::new();
    let mut game = set_up(&arena, &drawing.layout(tiling), |cell| drawing.tile(cell));
    let mut proved = Findings::default();
    let mut steps = Vec::new();
    for table in tables(example, "step") {
        for cell in cells(table, "open") {
            game.open(cell);
        }
        for cell in cells(table, "flag") {
            game.mark(cell);
        }
        proved.safe.extend(cells(table, "safe"));
        proved.mines.extend(cells(table, "mines"));
        let is_covered = |cell: &Point| game.tile(*cell) == Some(Tile::Covered);
        proved.safe.retain(is_covered);
        proved.mines.retain(is_covered);
        steps.push(read_step(table, &game, &proved));
    }
    steps
}

fn read_step(table: &Table, game: &Game, proved: &Findings) -> ExampleStep {
    let view = game.view();
    let risks = if is_set(table, "risks") {
        Some(Odds::of(&view).expect("the position came from a real layout"))
    } else {
        None
    };
    ExampleStep {
        text_id: string(table, "text").into(),
        view,
        mines_left: game.mines_left(),
        circled: cells(table, "circled"),
        reduced: cells(table, "reduced")
            .into_iter()
            .map(|number| (number, mines_still_needed(game, number, proved)))
            .collect(),
        shaded: cells(table, "shaded"),
        boxed: cells(table, "boxed"),
        proved: proved.clone(),
        supposed: Findings {
            safe: cells(table, "supposed_safe"),
            mines: cells(table, "supposed_mines"),
        },
        risks,
    }
}

/// A number's digit, minus the flags and the proved mines that it touches.
fn mines_still_needed(game: &Game, number: Point, proved: &Findings) -> u8 {
    let Some(Tile::Open(digit)) = game.tile(number) else {
        panic!("only an open cell can be reduced");
    };
    let grid = game.spec().grid();
    let known_mines = grid
        .neighbours(grid.id(number))
        .map(|id| grid.point(id))
        .filter(|cell| game.tile(*cell) == Some(Tile::Flagged) || proved.mines.contains(cell))
        .count();
    digit - known_mines as u8
}

/// A board as the file draws it, with one symbol for each cell.
struct Drawing<'t> {
    rows: Vec<Vec<&'t str>>,
}

impl<'t> Drawing<'t> {
    fn of(table: &'t Table) -> Self {
        let lines = string(table, "cells").lines();
        Self {
            rows: lines.map(|row| row.split_whitespace().collect()).collect(),
        }
    }

    fn layout(&self, tiling: Tiling) -> Layout {
        let grid = Grid {
            width: self.rows[0].len(),
            height: self.rows.len(),
            tiling,
        };
        let symbols = self.rows.iter().flatten();
        let mines = symbols.map(|&symbol| matches!(symbol, "*" | "F")).collect();
        Layout::new(grid, mines).expect("the board has a valid size")
    }

    fn tile(&self, cell: Point) -> Tile {
        match self.rows[cell.y][cell.x] {
            "F" => Tile::Flagged,
            "*" | "." => Tile::Covered,
            digit => Tile::Open(digit.parse().expect("the symbol is a digit")),
        }
    }
}

fn tables<'t>(table: &'t Table, key: &str) -> impl Iterator<Item = &'t Table> + use<'t> {
    let tables = table[key].as_array_of_tables();
    tables.expect("the key has an array of tables").iter()
}

fn string<'t>(table: &'t Table, key: &str) -> &'t str {
    table[key].as_str().expect("the key has a string")
}

/// The words of a string. There are none if the key is absent.
fn words<'t>(table: &'t Table, key: &str) -> SplitWhitespace<'t> {
    let text = table.get(key).and_then(Item::as_str);
    text.unwrap_or_default().split_whitespace()
}

/// The cells that a string names, such as "a1 c2".
fn cells(table: &Table, key: &str) -> Vec<Point> {
    let cell_named = |name: &str| match *name.as_bytes() {
        [column, row] => Point::new(usize::from(column - b'a'), usize::from(row - b'1')),
        _ => panic!("{name} is not the name of a cell"),
    };
    words(table, key).map(cell_named).collect()
}

fn is_set(table: &Table, key: &str) -> bool {
    table.get(key).and_then(Item::as_bool) == Some(true)
}
