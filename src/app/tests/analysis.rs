//! The analysis board: getting there and back, editing, and what the solver says of each position.

use super::*;
use crate::app::study::{Study, Total};
use crate::model::View;
use crate::ui::widgets::mark::Mark;

/// The 1 in the corner has one mine in three cells, and no cell is safe.
const CORNER: &str = "3x2x2\n1HH\nHHH";

fn on_study<'a>(arena: &'a Arena<'a>, folder: &TempDir, study: Study) -> Driver<'a> {
    let launch = Launch {
        first: Some(Start::analysis(study)),
        ..launch(folder.path())
    };
    let mut driver = Driver::start(arena, launch);
    driver.settle();
    driver
}

fn on_position<'a>(arena: &'a Arena<'a>, folder: &TempDir, text: &str) -> Driver<'a> {
    on_study(arena, folder, Study::of(text.parse().unwrap()))
}

fn middle_of(driver: &Driver, x: usize, y: usize) -> Pos {
    driver.cell_area(Point::new(x, y)).centre(Size::default())
}

fn type_at(driver: &mut Driver, x: usize, y: usize, key: Key) {
    driver.point(Pointer::Move, middle_of(driver, x, y));
    driver.press(key);
}

fn cells_with(driver: &mut Driver, mark: Mark) -> Vec<(usize, usize)> {
    let marked = driver.marks().into_iter().filter(|&(_, it)| it == mark);
    let mut cells: Vec<_> = marked.map(|(cell, _)| (cell.x, cell.y)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

#[test]
fn a_running_game_that_is_analysed_waits_and_is_assisted() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Intermediate));
    driver.click(Button::Left, 8, 8);
    let before = driver.looks();
    driver.menu("cn");
    assert!(driver.title().contains("Analysis"));
    assert_eq!(driver.looks(), before);
    driver.menu("cte");
    assert_eq!(driver.opened(), 0);
    driver.press(Key::Escape);
    assert_eq!(driver.looks(), before);
    driver.finish(Outcome::Won, 9000);
    assert!(games(&folder)[0].tags.is_assisted());
}

#[test]
fn analysing_before_the_first_click_gives_an_empty_board_and_costs_no_record() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Beginner));
    driver.menu("cn");
    assert!(driver.reads("Choose a tile below"));
    driver.press(Key::Escape);
    driver.finish(Outcome::Won, 9000);
    assert!(games(&folder)[0].tags.is_ranked());
}

#[test]
fn a_lost_game_gives_no_mine_away_and_a_replay_comes_back_at_its_moment() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*...*.*"));
    for x in [0, 2, 5] {
        driver.wait(1500);
        driver.click(Button::Left, x, 0);
    }
    driver.menu("cn");
    assert_eq!([driver.look(1, 0), driver.look(5, 0)], [Look::Covered; 2]);
    driver.press(Key::Escape);
    assert_eq!(driver.outcome(), Some(Outcome::Lost));

    driver.type_in("v");
    driver.press(Key::Right);
    let moment = driver.looks();
    assert!(driver.opened() > 0 && driver.outcome().is_none());
    driver.menu("cn");
    assert_eq!(driver.looks(), moment);
    driver.press(Key::Escape);
    driver.wait(5000);
    assert!(driver.title().contains("Replay"));
    assert_eq!(driver.looks(), moment);
}

#[test]
fn cells_are_set_by_click_drag_and_key_and_each_step_can_be_undone() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, "5x2x2\nHHHHH\nHHHHH");
    driver.click(Button::Left, 0, 0);
    driver.click(Button::Left, 0, 0);
    assert_eq!(driver.look(0, 0), Look::Number(2));
    driver.click(Button::Right, 1, 0);
    assert_eq!(driver.look(1, 0), Look::Flag);
    type_at(&mut driver, 2, 0, Key::Char('3'));
    assert_eq!(driver.look(2, 0), Look::Number(3));
    type_at(&mut driver, 2, 0, Key::Delete);
    assert_eq!(driver.look(2, 0), Look::Covered);

    let before_drag = driver.looks();
    driver.click_on("Blank cell");
    driver.point(Pointer::Down(Button::Left), middle_of(&driver, 0, 1));
    driver.point(Pointer::Move, middle_of(&driver, 4, 1));
    driver.point(Pointer::Up(Button::Left), middle_of(&driver, 4, 1));
    assert_eq!(driver.looks()[5..], [Look::Number(0); 5]);
    driver.click_on("Undo");
    assert_eq!(driver.looks(), before_drag);
    driver.menu("ctr");
    assert_eq!(driver.looks()[5..], [Look::Number(0); 5]);
    driver.type_in("uuuuuuu");
    assert_eq!(driver.looks(), [Look::Covered; 10]);
}

#[test]
fn the_odds_and_the_hint_follow_a_tried_number() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, CORNER);
    assert!(driver.reads("No safe cell"));
    // Of the six layouts, this cell is safe in four, and shows a 1 in all of those.
    type_at(&mut driver, 0, 1, Key::Char('1'));
    assert!(driver.reads("Your 1 had a chance of 66.7%"));

    let mut driver = on_position(&arena, &folder, "4x2x2\n1HHH\nHHHH");
    type_at(&mut driver, 1, 0, Key::Char('1'));
    assert!(driver.reads("2 safe cells"));
    assert_eq!(cells_with(&mut driver, Mark::Named), [(0, 0), (1, 0)]);
    assert_eq!(cells_with(&mut driver, Mark::Safe), [(2, 0), (2, 1)]);
}

#[test]
fn a_position_that_cannot_be_shows_the_numbers_that_clash() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, "6x2x4\n02HHH1\nHHHHHH");
    assert!(!driver.reads("cannot be"));
    type_at(&mut driver, 1, 0, Key::Char('3'));
    assert!(driver.reads("The 2 circled numbers clash"));
    assert_eq!(cells_with(&mut driver, Mark::Named), [(0, 0), (1, 0)]);
    driver.type_in("u");
    driver.menu("cts");
    driver.type_in("\t\t2\n");
    assert!(driver.reads("needs at least 3 mines, but the total is 2"));
}

#[test]
fn the_size_can_be_changed_and_changed_back() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, CORNER);
    driver.click_on("Board");
    driver.click_on("Size and Mines...");
    driver.type_in("16\t30\t99\n");
    assert_eq!(driver.spec(), Level::Expert.spec());
    assert_eq!(driver.look(0, 0), Look::Number(1));
    driver.settle();
    driver.type_in("u");
    assert_eq!(driver.spec(), Spec::new(3, 2, 2).unwrap());
}

#[test]
fn flags_count_only_while_they_are_trusted() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, "3x2x2\n1FH\nHHH");
    assert_eq!(cells_with(&mut driver, Mark::Safe), []);
    driver.menu("ctt");
    assert_eq!(cells_with(&mut driver, Mark::Safe), [(0, 1), (1, 1)]);
    driver.click(Button::Right, 0, 1);
    assert!(driver.reads("touches more flags than it says") && driver.reads("a wrong flag"));
}

#[test]
fn guesses_are_listed_with_their_letters_on_the_field_and_the_window_then_sleeps() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, "2x2x1\n11\nHH");
    driver.settle();
    assert!(driver.reads("Win is exact"));
    assert!(
        driver.reads("A\n50.0\n50.0\ndead, 50/50"),
        "{}",
        driver.text()
    );
    assert_eq!(cells_with(&mut driver, Mark::Letter('A')).len(), 1);
    driver.click_on("A");
    assert_eq!(
        cells_with(&mut driver, Mark::Subject),
        cells_with(&mut driver, Mark::Letter('A'))
    );
    driver.wait(1000);
    assert_eq!(driver.sleep_ms(), None);
}

#[test]
fn play_on_starts_from_the_position_and_does_not_blame_the_player_for_it() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, "5x4x4\n001HH\n111HH\nFHHHH\nHHH2H");
    let position = driver.looks();
    driver.menu("ctp");
    driver.settle();
    assert!(!driver.title().contains("Analysis"));
    assert_eq!(driver.looks(), position);
    driver.wait(500);
    driver.click(Button::Right, 4, 0);
    driver.menu("ctl");
    assert_eq!(driver.looks(), position);
    driver.press(Key::Function(2));
    driver.settle();

    let game = &games(&folder)[0];
    assert!(game.tags.is_assisted() && game.tags.known);
    let replay = history(&folder).replay(game.id).unwrap();
    assert_eq!(crate::review::Review::of(&replay).guesses(), 0);
}

#[test]
fn a_picture_has_its_total_asked_for_and_its_doubtful_cells_marked() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let view: View = "3x2x0\n1HH\nHHH".parse().unwrap();
    let doubtful = vec![Point::new(0, 0), Point::new(2, 1)];
    let mut driver = on_study(
        &arena,
        &folder,
        Study::of_picture(view, doubtful, Total::Unknown),
    );
    assert!(driver.has_dialog());
    driver.press(Key::Escape);
    assert!(driver.reads("Mines unknown") && !driver.reads("cannot be"));
    driver.click_on("Mines");
    driver.type_in("2\n");
    assert!(driver.reads("The 2 framed cells") && driver.reads("No safe cell"));
    assert_eq!(cells_with(&mut driver, Mark::Doubt), [(0, 0), (2, 1)]);
    type_at(&mut driver, 0, 0, Key::Char('1'));
    assert_eq!(cells_with(&mut driver, Mark::Doubt), [(2, 1)]);
    driver.click_on("Accept");
    assert!(!driver.reads("Check the picture"));
}

#[test]
fn an_assumed_total_is_named_until_the_player_confirms_it() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let study = Study::of_picture(CORNER.parse().unwrap(), Vec::new(), Total::Assumed);
    let mut driver = on_study(&arena, &folder, study);
    assert!(!driver.has_dialog());
    assert!(driver.reads("2 mines are assumed") && driver.reads("No safe cell"));
    driver.click_on("Mines");
    driver.type_in("\n");
    assert!(!driver.has_dialog() && !driver.reads("assumed"));
}

#[test]
fn the_position_is_copied_as_text() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = on_position(&arena, &folder, CORNER);
    driver.click(Button::Right, 2, 1);
    driver.press(Keystroke {
        ctrl: true,
        ..Key::Char('c').into()
    });
    let [Effect::Copy { text, .. }] = &driver.take_effects()[..] else {
        panic!("nothing was copied");
    };
    assert_eq!(text.trim(), "3x2x2\n1HH\nHHF");
}
