//! Goes through the lessons page by page, as a player would.

use super::*;
use crate::training::{Goal, LessonBoard, lessons};
use crate::ui::Role;

fn at_lesson<'a>(arena: &'a Arena<'a>, folder: &TempDir, index: usize) -> Driver<'a> {
    let launch = Launch {
        first: Some(Start::Lesson(index)),
        ..launch(folder.path())
    };
    Driver::start(arena, launch)
}

/// Solves the board that shows. A wrong move is never made in a lesson, so it is enough to try the right kind of click on
/// each cell that could be right, until the board is solved.
pub fn solve(driver: &mut Driver, board: &LessonBoard) {
    let puzzle = &board.puzzle;
    let grid = puzzle.view.grid();
    let is_mine = |cell: Point| puzzle.layout.mines()[grid.id(cell)];
    let risk = |cell: Point| puzzle.odds.risk(cell).unwrap_or(1.0);
    let safest = grid
        .points()
        .min_by(|&one, &other| risk(one).total_cmp(&risk(other)));
    match puzzle.goal {
        Goal::Start | Goal::Guess => click_each(driver, Button::Left, safest),
        Goal::Open => click_each(driver, Button::Left, puzzle.answers()),
        Goal::Flag => click_each(driver, Button::Right, puzzle.answers()),
        Goal::Clear | Goal::Chord => {
            for _round in 0..grid.height {
                let looks = driver.looks();
                let covered = grid
                    .points()
                    .filter(|&cell| looks[grid.id(cell)] == Look::Covered);
                let (mines, safe): (Vec<_>, Vec<_>) = covered.partition(|&cell| is_mine(cell));
                if puzzle.goal == Goal::Clear {
                    click_each(driver, Button::Left, safe);
                } else {
                    click_each(driver, Button::Right, mines);
                    let is_beside_safe =
                        |cell: &Point| safe.iter().any(|other| grid.touches(*other, *cell));
                    click_each(driver, Button::Middle, grid.points().filter(is_beside_safe));
                }
            }
        }
    }
}

fn click_each(driver: &mut Driver, button: Button, cells: impl IntoIterator<Item = Point>) {
    for cell in cells {
        driver.click(button, cell.x, cell.y);
    }
}

/// Reads every example of the lesson that shows, and solves every board. `inspect` is called on each page, and once more
/// on each solved board.
pub fn go_through(driver: &mut Driver, lesson_index: usize, mut inspect: impl FnMut(&mut Driver)) {
    for (index, board) in lessons()[lesson_index].boards.iter().enumerate() {
        if index > 0 {
            driver.click_on("Next");
        }
        for _step in &board.example {
            inspect(driver);
            driver.click_on("Next");
        }
        inspect(driver);
        solve(driver, board);
        inspect(driver);
    }
}

fn next_buttons(driver: &Driver) -> usize {
    let nodes = driver.nodes();
    nodes.iter().filter(|(node, _)| node.name == "Next").count()
}

#[test]
fn every_page_of_every_lesson_shows_whole_at_beginner_with_at_most_one_next_button() {
    let mut too_long = Vec::new();
    for index in 0..lessons().len() {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = at_lesson(&arena, &folder, index);
        go_through(&mut driver, index, |driver| {
            let nodes = driver.nodes();
            if nodes
                .iter()
                .any(|(node, _)| matches!(node.role, Role::ScrollBar(_)))
            {
                too_long.push(driver.text());
            }
            assert!(next_buttons(driver) <= 1, "{}", driver.title());
        });
        assert!(driver.reads("Lesson done!"), "{}", driver.title());
    }
    assert!(too_long.is_empty(), "{too_long:#?}");
}

#[test]
fn back_turns_to_earlier_steps_and_boards_and_a_solved_board_stays_solved() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let one_one = 4;
    let mut driver = at_lesson(&arena, &folder, one_one);
    driver.press(Key::Backspace);
    assert!(driver.reads("Example, step 1 of 3") && driver.reads("1-1"));
    driver.type_in("\n\n\n");
    assert!(driver.reads("Your turn: 1 of 3") && driver.reads("Click the one cell"));
    assert_eq!(next_buttons(&driver), 0);

    driver.type_in("h");
    assert!(driver.reads("Where to look"));
    driver.click_on("More");
    assert!(!driver.reads("Where to look"));
    driver.click_on("Back");
    assert!(driver.reads("Where to look"));

    driver.click_on("Back");
    assert!(driver.reads("Example, step 3 of 3"));
    driver.click_on("Next");
    solve(&mut driver, &lessons()[one_one].boards[0]);
    driver.click_on("Next");
    assert!(driver.reads("Your turn: 2 of 3") && driver.reads("Click the 3 cells"));

    driver.press(Key::Backspace);
    assert!(driver.reads("That is right!"));
    assert_eq!(next_buttons(&driver), 1);
}

#[test]
fn a_click_on_an_example_changes_neither_it_nor_the_board_that_follows() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = at_lesson(&arena, &folder, 0);
    driver.click(Button::Left, 3, 3);
    assert_eq!(driver.opened(), 0);
    driver.type_in("\n\n\n");
    assert!(driver.reads("Your turn: 1 of 3"));
    assert_eq!(driver.opened(), 0);
}

#[test]
fn a_default_game_takes_right_clicks_as_the_lesson_on_flags_says() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.click(Button::Right, 0, 0);
    driver.click(Button::Left, 0, 0);
    assert_eq!(driver.look(0, 0), Look::Flag);
    for expected in [Look::Question, Look::Covered] {
        driver.click(Button::Right, 0, 0);
        assert_eq!(driver.look(0, 0), expected);
    }
}
