//! Checks what the lessons say and draw against the solver, and against trying every way to lay the mines.

use super::file::LESSONS_FILE;
use super::*;
use crate::model::Tile;
use crate::solver::percent;
use crate::training::Goal;

fn neighbours(view: &View, cell: Point) -> Vec<Point> {
    let grid = view.grid();
    let ids = grid.neighbours(grid.id(cell));
    ids.map(|id| grid.point(id)).collect()
}

fn lesson(id: &str) -> &'static Lesson {
    lessons().iter().find(|lesson| lesson.id == id).unwrap()
}

/// What follows from these numbers alone, given the flags and what is `known`. It is `None` if they cannot all be right.
fn what_follows(view: &View, numbers: &[Point], known: &Findings) -> Option<Findings> {
    let mut unknown: Vec<Point> = numbers
        .iter()
        .flat_map(|&number| neighbours(view, number))
        .filter(|&cell| view.tile(cell) == Some(Tile::Covered))
        .filter(|cell| !known.safe.contains(cell) && !known.mines.contains(cell))
        .collect();
    unknown.sort_unstable();
    unknown.dedup();

    // Each bit of a layout says whether one of the unknown cells is a mine.
    let is_mine = |layout: u32, cell: Point| match unknown.binary_search(&cell) {
        Ok(bit) => layout & (1 << bit) != 0,
        Err(_) => view.tile(cell) == Some(Tile::Flagged) || known.mines.contains(&cell),
    };
    let fits = |layout: u32, number: Point| {
        let around = neighbours(view, number).into_iter();
        let mines = around.filter(|&cell| is_mine(layout, cell)).count();
        view.number(number) == Some(mines as u8)
    };
    let layouts: Vec<u32> = (0..1 << unknown.len())
        .filter(|&layout| numbers.iter().all(|&number| fits(layout, number)))
        .collect();
    if layouts.is_empty() {
        return None;
    }

    let mut findings = known.clone();
    for &cell in &unknown {
        if layouts.iter().all(|&layout| is_mine(layout, cell)) {
            findings.mines.push(cell);
        } else if !layouts.iter().any(|&layout| is_mine(layout, cell)) {
            findings.safe.push(cell);
        }
    }
    Some(findings)
}

fn includes(all: &Findings, some: &Findings) -> bool {
    some.safe.iter().all(|cell| all.safe.contains(cell))
        && some.mines.iter().all(|cell| all.mines.contains(cell))
}

fn all_steps() -> impl Iterator<Item = &'static ExampleStep> {
    let boards = lessons().iter().flat_map(|lesson| &lesson.boards);
    boards.flat_map(|board| &board.example)
}

#[test]
fn every_lesson_shows_an_example_before_it_asks() {
    for lesson in lessons() {
        assert!(lesson.boards[0].example.len() >= 2, "{}", lesson.id);
    }
}

#[test]
fn the_solver_proves_all_that_an_example_marks() {
    for step in all_steps() {
        let odds = Odds::of(&step.view).unwrap();
        let certain = Findings {
            safe: odds.safe().collect(),
            mines: odds.mines().collect(),
        };
        assert!(includes(&certain, &step.proved), "{}", step.text_id);
    }
}

#[test]
fn each_step_follows_from_its_circled_numbers_and_the_steps_before_it() {
    // A count of the mines takes the whole board, so only the solver can check it.
    let local_lessons = lessons()
        .iter()
        .filter(|lesson| !lesson.patterns.contains(&Pattern::Count));
    for board in local_lessons.flat_map(|lesson| &lesson.boards) {
        let mut known = &Findings::default();
        for step in &board.example {
            let follows = what_follows(&step.view, &step.circled, known).unwrap();
            assert!(includes(&follows, &step.proved), "{}", step.text_id);
            known = &step.proved;
        }
    }
}

#[test]
fn the_example_of_a_chain_follows_its_supposition_to_a_number_that_goes_wrong() {
    let [_, first, second, clash, _] = &lesson("chains").boards[2].example[..] else {
        panic!("the example has five steps");
    };
    let mut supposed = &Findings {
        safe: Vec::new(),
        mines: first.boxed.clone(),
    };
    for step in [first, second] {
        let follows = what_follows(&step.view, &step.circled, supposed).unwrap();
        assert!(includes(&follows, &step.supposed), "{}", step.text_id);
        supposed = &step.supposed;
    }
    assert!(what_follows(&clash.view, &clash.circled, supposed).is_none());
}

#[test]
fn the_circled_numbers_of_a_board_prove_all_that_it_asks_for() {
    let local_lessons = lessons()
        .iter()
        .filter(|lesson| !lesson.patterns.contains(&Pattern::Count));
    for board in local_lessons.flat_map(|lesson| &lesson.boards) {
        let puzzle = &board.puzzle;
        let follows = what_follows(&puzzle.view, &board.circled_after, &Findings::default());
        let Findings { safe, mines } = follows.unwrap();
        let proved = if puzzle.goal == Goal::Flag {
            mines
        } else {
            safe
        };
        for answer in puzzle.answers() {
            assert!(proved.contains(&answer), "{}", board.before_id);
        }
    }
}

#[test]
fn a_board_on_counting_asks_for_no_cell_that_its_circled_numbers_leave_in_doubt() {
    for board in &lesson("counting").boards {
        let circled = &board.circled_after;
        let follows = what_follows(&board.puzzle.view, circled, &Findings::default()).unwrap();
        for answer in board.puzzle.answers() {
            let is_touched = circled
                .iter()
                .any(|&number| board.puzzle.view.grid().touches(number, answer));
            assert!(
                !is_touched || follows.safe.contains(&answer),
                "{}",
                board.before_id
            );
        }
    }
}

#[test]
fn a_shaded_cell_is_covered_and_touches_a_circled_number() {
    for step in all_steps() {
        for &cell in &step.shaded {
            let is_touched = step
                .circled
                .iter()
                .any(|&number| step.view.grid().touches(number, cell));
            let is_covered = step.view.tile(cell) == Some(Tile::Covered);
            assert!(is_touched && is_covered, "{}", step.text_id);
        }
    }
}

#[test]
fn a_text_speaks_only_of_marks_that_show() {
    for step in all_steps() {
        let marks = [
            ("circled", step.circled.len()),
            ("shaded", step.shaded.len()),
            ("boxed", step.boxed.len()),
            ("ticked", step.proved.safe.len()),
            ("small number", step.reduced.len()),
        ];
        for (word, count) in marks {
            assert!(count > 0 || !step.text().contains(word), "{}", step.text_id);
        }
    }
    for board in lessons().iter().flat_map(|lesson| &lesson.boards) {
        for (text, circled) in [
            (board.before(), &board.circled_before),
            (board.after(), &board.circled_after),
        ] {
            assert!(!circled.is_empty() || !text.contains("circled"), "{text}");
        }
    }
}

#[test]
fn every_percentage_in_the_lesson_on_guessing_is_the_risk_of_some_cell() {
    let mut checked = 0;
    for board in &lesson("guessing").boards {
        let mut texts = vec![(board.after(), &board.puzzle.view)];
        texts.extend(board.example.iter().map(|step| (step.text(), &step.view)));
        for (text, view) in texts {
            let odds = Odds::of(view).unwrap();
            let risks = view.grid().points().filter_map(|cell| odds.risk(cell));
            let percentages: Vec<String> = risks.map(|risk| percent(risk).to_string()).collect();
            for (figure, _) in text.split(' ').filter_map(|word| word.split_once('%')) {
                assert!(percentages.iter().any(|shown| shown == figure), "{text}");
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 8);
}

#[test]
fn a_reduced_number_counts_both_flags_and_proved_mines() {
    let steps = &lesson("reducing").boards[1].example;
    let two = Point::new(5, 1);
    let three = Point::new(6, 1);
    assert_eq!(steps[0].reduced, [(three, 1)]);
    assert_eq!(steps[2].reduced, [(two, 1), (three, 1)]);
}

#[test]
fn every_pattern_has_a_lesson_and_a_reduced_one_waits_for_reducing() {
    let id_for = |pattern, is_reduced| &lessons()[Lesson::index_for(pattern, is_reduced)].id;
    for pattern in Pattern::PROVED.into_iter().chain([Pattern::Guess]) {
        assert!(lesson(id_for(pattern, false)).patterns.contains(&pattern));
    }
    assert_eq!(id_for(Pattern::Single, true), "numbers");
    assert_eq!(id_for(Pattern::OneTwo, true), "reducing");
    assert_eq!(id_for(Pattern::Pair, false), "1-2");
    assert_eq!(id_for(Pattern::Hole, true), "holes");
}

#[test]
fn the_lessons_keep_the_ids_that_histories_have_stored() {
    let ids: Vec<&str> = lessons().iter().map(|lesson| lesson.id.as_str()).collect();
    let released =
        "opening numbers flags chords 1-1 1-2 1-2-1 reducing holes chains counting guessing";
    let (path, others) = ids.split_at(path_lessons().len());
    assert_eq!(path.join(" "), released);
    assert_eq!(others, ["hexagons", "triangles", "wrapping"]);
}

#[test]
fn the_example_of_a_tiling_shades_all_that_its_number_counts_and_says_how_many_that_is() {
    for lesson in &lessons()[path_lessons().len()..] {
        for step in &lesson.boards[0].example[..2] {
            let [number] = step.circled[..] else {
                panic!("{} is about one number", step.text_id);
            };
            assert_eq!(step.shaded, neighbours(&step.view, number));
            let text = step.text();
            let value = step.view.number(number).unwrap();
            assert!(
                text.contains(&format!("{} shaded", step.shaded.len())),
                "{text}"
            );
            assert!(text.contains(&format!("circled {value} ")), "{text}");
        }
    }
}

#[test]
fn every_text_is_in_the_catalogue() {
    let mut texts: Vec<String> = all_steps().map(ExampleStep::text).collect();
    for lesson in lessons() {
        texts.extend([lesson.title(), lesson.about()]);
        for board in &lesson.boards {
            texts.extend([board.before(), board.after()]);
        }
    }
    for text in texts {
        // A message that is missing comes back as its id.
        assert!(!text.starts_with("lesson-"), "{text}");
    }
}

#[test]
fn the_digits_in_the_file_are_those_that_show() {
    let mut views = Vec::new();
    for board in lessons().iter().flat_map(|lesson| &lesson.boards) {
        views.push(&board.puzzle.view);
        views.extend(board.example.first().map(|step| &step.view));
    }
    let drawings: Vec<&str> = LESSONS_FILE.split("cells = \"\"\"").skip(1).collect();
    assert_eq!(drawings.len(), views.len());
    for (drawing, view) in drawings.into_iter().zip(views) {
        for (cell, symbol) in view.grid().points().zip(drawing.split_whitespace()) {
            assert_eq!(view.number(cell), symbol.parse().ok(), "{view}");
        }
    }
}
