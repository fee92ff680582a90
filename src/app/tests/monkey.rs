//! The *monkey* sends random input through every screen and dialog, to find panics and states with no way out.
//!
//! `MONKEY_RUNS=500` makes a long session of it, and `MONKEY_SEED=123` repeats only the run with that seed.
//!
//! The seed decides the inputs, the boards that are dealt, and the steps at which the workers may answer. The
//! computer's calendar is the one thing that it does not decide, so a run that comes to the board of the day, or to a
//! list that depends on the date, may go otherwise on another day.

use super::*;
use crate::keys::Binding;
use crate::model::{Dealer, Tiling};
use std::env;

const DEFAULT_RUNS: u64 = 11;
const STEPS_IN_A_RUN: usize = 1500;
/// The first runs are on classic boards of these widths and heights.
const BOARD_SIZES: [(usize, usize); 6] = [(8, 8), (2, 1), (70, 50), (1, 90), (16, 16), (60, 2)];
/// The next are on each other tiling, at these sizes. After that the runs go round again, and each tiling gets the next
/// size.
const SHAPED_SIZES: [(usize, usize); 6] = [(6, 4), (60, 40), (8, 8), (16, 16), (8, 8), (6, 40)];
const LARGEST_WINDOW: Size = Size::new(900, 700);
/// The workers are let go before about one step in so many.
const STEPS_PER_ANSWER: usize = 8;
/// Escape closes one dialog, menu or replay at a time, and the monkey never piles up this many.
const ESCAPES_TO_CLOSE_ALL: usize = 20;

const NAMED_KEYS: [Key; 13] = [
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Backspace,
    Key::Delete,
];
/// These are a board's code, two positions for the analysis board, and nonsense.
const TEXTS_TO_PASTE: [&str; 4] = [
    "2C01-NPGH-P2HD-9MT0-X8G1-GYXN",
    "5x4x5\n001HH\n112HH\nFHHHH\nHHH2H",
    "6x4x11 triangle wrap\nHHHHHH\nHHAHHH\nHHHHFH\nHHHHHH",
    "\0地雷\n",
];
/// The monkey begins every so many runs on the analysis board.
const RUNS_PER_ANALYSIS: u64 = 4;

/// The monkey's source of chance.
struct Dice(Dealer);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.below(limit)
    }

    /// A number from `least` to `most`, both included.
    fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1) as usize) as i32
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Gives a key that opens a menu, one that is bound to a command, a character, or a named key.
fn random_key(dice: &mut Dice) -> Keystroke {
    match dice.below(10) {
        0 => Keystroke {
            alt: true,
            ..Key::Char(dice.pick(&['g', 'c', 'h'])).into()
        },
        1..4 => {
            let binding = dice.pick(Binding::ALL);
            *Settings::default().keys.working(binding).next().unwrap()
        }
        4..6 => {
            let character = char::from(dice.between(b' '.into(), b'z'.into()) as u8);
            Key::Char(character.to_ascii_lowercase()).into()
        }
        _ => Keystroke {
            shift: dice.one_in(6),
            ctrl: dice.one_in(9),
            ..dice.pick(&NAMED_KEYS).into()
        },
    }
}

fn random_input(dice: &mut Dice, window_size: Size) -> Input {
    // The pointer may be a little outside the window, and the input may be for a dialog that is not open.
    let pos = Pos::new(
        dice.between(-10, window_size.w + 9),
        dice.between(-10, window_size.h + 9),
    );
    let window = dice.pick(&[
        WindowId::Game,
        WindowId::Game,
        WindowId::Dialog(0),
        WindowId::Dialog(1),
    ]);
    let held = Held {
        shift: dice.one_in(9),
        ctrl: dice.one_in(9),
        touch: dice.one_in(9),
    };
    let button = dice.pick(&[
        Button::Left,
        Button::Left,
        Button::Left,
        Button::Right,
        Button::Middle,
    ]);
    let pointer_input = |pointer| Input::Pointer {
        window,
        pointer,
        pos,
        held,
    };
    // The width of each range is that input's share in per cent.
    match dice.below(100) {
        0 => Input::FocusLost(WindowId::Game),
        1 => Input::Minimised(dice.one_in(3)),
        2 => Input::Resized(
            window,
            Size::new(
                dice.between(1, LARGEST_WINDOW.w),
                dice.between(1, LARGEST_WINDOW.h),
            ),
        ),
        3 => Input::Pasted(dice.pick(&TEXTS_TO_PASTE).into()),
        4..7 => Input::Text(dice.below(40).to_string()),
        7..11 => Input::Wheel {
            by: Pos::new(dice.between(-49, 49), dice.between(-149, 149)),
            held,
        },
        11..20 => Input::Wake,
        20..50 => Input::Key {
            stroke: random_key(dice),
            alias: None,
            repeat: dice.one_in(20),
        },
        50..68 => pointer_input(Pointer::Down(button)),
        68..88 => pointer_input(Pointer::Up(button)),
        _ => pointer_input(Pointer::Move),
    }
}

fn board_of_run(seed: u64) -> Spec {
    let shaped: Vec<Tiling> = Tiling::all()
        .filter(|tiling| !tiling.is_classic())
        .collect();
    let runs_in_a_round = BOARD_SIZES.len() + shaped.len();
    let round = seed as usize / runs_in_a_round;
    let run = seed as usize % runs_in_a_round;
    let (tiling, (width, height)) = match run.checked_sub(BOARD_SIZES.len()) {
        None => (Tiling::CLASSIC, BOARD_SIZES[run]),
        Some(index) => (
            shaped[index],
            SHAPED_SIZES[(index + round) % SHAPED_SIZES.len()],
        ),
    };
    let spec = Spec::new(width, height, width * height / 9).unwrap();
    spec.with_tiling(tiling).unwrap()
}

/// Starts the program, and lets its workers finish what they do at a launch.
fn start_program<'a>(
    arena: &'a Arena<'a>,
    folder: &TempDir,
    seed: u64,
    seeds: &SeedSource,
) -> Driver<'a> {
    let options = Launch {
        size: Some(BoardSize::Exactly(board_of_run(seed))),
        seeds: seeds.clone(),
        ..launch(folder.path())
    };
    let mut driver = Driver::start_on(arena, options, display(800, 600));
    if seed.is_multiple_of(RUNS_PER_ANALYSIS) {
        driver.menu("cn");
    }
    driver.settle();
    driver
}

/// Sends random inputs. It returns the program as they have left it, and all the words that showed at each step.
///
/// The workers are held while an input is handled, so whether an answer has come never depends on a race.
fn monkey_about<'a>(
    arena: &'a Arena<'a>,
    folder: &TempDir,
    seed: u64,
    steps: usize,
) -> (Driver<'a>, Vec<String>) {
    let mut dice = Dice(Dealer::new(seed));
    let seeds = seeds_from(seed << 32);
    let mut driver = start_program(arena, folder, seed, &seeds);
    let mut hold = driver.workers.hold_all();
    let mut sights = Vec::new();
    for step in 0..steps {
        let size = driver.size();
        assert_eq!(size.min(LARGEST_WINDOW), size, "seed {seed}, step {step}");
        // Whatever is imported or opened must come from the test's own folder.
        if driver.area_of("Folders:").is_some() {
            driver.press(Key::Escape);
        }
        sights.push(format!("{}\n{}", driver.title(), driver.text()));
        driver.now_ms += dice.below(200) as u32;
        driver.send(random_input(&mut dice, size));

        // A board that needs a map is large, and is not kept for long, so that the run stays quick.
        let has_had_large_board = step % 500 == 499 && driver.area_of("Map").is_some();
        let restarts = driver.has_quit() || has_had_large_board;
        if restarts || dice.one_in(STEPS_PER_ANSWER) {
            drop(hold);
            driver.workers.wait_until_idle();
            if restarts {
                driver = start_program(arena, folder, seed, &seeds);
            }
            hold = driver.workers.hold_all();
        }
    }
    (driver, sights)
}

fn assert_a_game_can_still_be_played(driver: &mut Driver, seed: u64) {
    for _ in 0..ESCAPES_TO_CLOSE_ALL {
        driver.settle();
        driver.press(Key::Escape);
    }
    driver.send(Input::Minimised(false));
    driver.menu("gb");
    // This plays by keys, as the window may be too small to show any given cell.
    driver.press(Key::Right);
    driver.press(Key::Enter);
    driver.settle();
    assert!(driver.timer() > 0, "seed {seed}");
}

fn number_in_variable(name: &str) -> Option<u64> {
    Some(env::var(name).ok()?.parse().unwrap())
}

#[test]
fn nothing_panics_sticks_or_loses_the_history() {
    let seeds = match number_in_variable("MONKEY_SEED") {
        Some(seed) => seed..seed + 1,
        None => 0..number_in_variable("MONKEY_RUNS").unwrap_or(DEFAULT_RUNS),
    };
    for seed in seeds {
        // The test runner shows this only if the test fails, as by a panic deep in the program.
        println!("MONKEY_SEED={seed}");
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let (mut driver, _) = monkey_about(&arena, &folder, seed, STEPS_IN_A_RUN);
        assert_a_game_can_still_be_played(&mut driver, seed);
        driver.quit();
        for game in games(&folder) {
            assert!(history(&folder).replay(game.id).is_ok(), "seed {seed}");
        }
    }
}

#[test]
fn a_seed_repeats_its_run() {
    let run = || {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let (driver, sights) = monkey_about(&arena, &folder, 0, 400);
        driver.workers.wait_until_idle();
        sights
    };
    for (step, (first, second)) in run().into_iter().zip(run()).enumerate() {
        assert_eq!(first, second, "step {step}");
    }
}
