//! Random input through every screen. `MONKEY_RUNS=500` makes a long run of it.

use super::*;
use crate::keys::Binding;
use crate::model::Dealer;

fn random_key(dice: &mut Dealer) -> Keystroke {
    let named = [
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
    match dice.below(10) {
        0 => Keystroke {
            alt: true,
            ..Key::Char(['g', 'c', 'h'][dice.below(3)]).into()
        },
        1..4 => *Settings::default()
            .keys
            .working(Binding::ALL[dice.below(Binding::ALL.len())])
            .next()
            .unwrap(),
        4..6 => Key::Char(char::from(b' ' + dice.below(91) as u8).to_ascii_lowercase()).into(),
        _ => Keystroke {
            shift: dice.below(6) == 0,
            ctrl: dice.below(9) == 0,
            ..named[dice.below(named.len())].into()
        },
    }
}

fn random_input(dice: &mut Dealer, window: Size) -> Input {
    let pos = Pos::new(
        dice.below(window.w as usize + 20) as i32 - 10,
        dice.below(window.h as usize + 20) as i32 - 10,
    );
    let window = [
        WindowId::Game,
        WindowId::Game,
        WindowId::Dialog(0),
        WindowId::Dialog(1),
    ][dice.below(4)];
    let held = Held {
        shift: dice.below(9) == 0,
        ctrl: dice.below(9) == 0,
        touch: dice.below(9) == 0,
    };
    let button = [
        Button::Left,
        Button::Left,
        Button::Left,
        Button::Right,
        Button::Middle,
    ][dice.below(5)];
    match dice.below(100) {
        0 => Input::FocusLost(WindowId::Game),
        1 => Input::Minimised(dice.below(3) == 0),
        2 => Input::Resized(
            window,
            Size::new(1 + dice.below(900) as i32, 1 + dice.below(700) as i32),
        ),
        3 => Input::Pasted(["2C01-NPGH-P2HD-9MT0-X8G1-GYXN", "\0地雷\n"][dice.below(2)].into()),
        4..7 => Input::Text(dice.below(40).to_string()),
        7..11 => Input::Wheel {
            by: Pos::new(dice.below(99) as i32 - 49, dice.below(299) as i32 - 149),
            held,
        },
        11..20 => Input::Wake,
        20..50 => Input::Key {
            stroke: random_key(dice),
            alias: None,
            repeat: dice.below(20) == 0,
        },
        50..68 => Input::Pointer {
            window,
            pointer: Pointer::Down(button),
            pos,
            held,
        },
        68..88 => Input::Pointer {
            window,
            pointer: Pointer::Up(button),
            pos,
            held,
        },
        _ => Input::Pointer {
            window,
            pointer: Pointer::Move,
            pos,
            held,
        },
    }
}

#[test]
fn nothing_panics_sticks_or_loses_the_history() {
    let runs = std::env::var("MONKEY_RUNS").map_or(6, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        let (arena, folder, mut dice) = (Arena::new(), TempDir::new().unwrap(), Dealer::new(seed));
        let size = [(8, 8), (2, 1), (70, 50), (1, 90), (16, 16), (60, 2)][seed as usize % 6];
        let board = Some(BoardSize::Exactly(
            Spec::new(size.0, size.1, size.0 * size.1 / 9).unwrap(),
        ));
        let mut driver = Driver::start_on(
            &arena,
            Launch {
                size: board,
                ..launch(folder.path())
            },
            display(800, 600),
        );
        for step in 0..1500 {
            let size = driver.size();
            assert_eq!(
                size.min(Size::new(900, 700)),
                size,
                "seed {seed}, step {step}"
            );
            // Whatever is imported or opened must come from the test's own folder.
            if driver.area_of("Folders:").is_some() {
                driver.press(Key::Escape);
            }
            driver.now_ms += dice.below(200) as u32;
            driver.send(random_input(&mut dice, size));
            // The test's one arena keeps every board, so a large one soon ends the run, as Exit does.
            if driver.has_quit() || driver.area_of("Map").is_some_and(|_| step % 500 == 499) {
                driver = Driver::start_on(
                    &arena,
                    Launch {
                        size: board,
                        ..launch(folder.path())
                    },
                    display(800, 600),
                );
            }
        }
        for _ in 0..20 {
            driver.settle();
            driver.press(Key::Escape);
        }
        driver.send(Input::Minimised(false));
        driver.menu("gb");
        // By keys, as the window may be too small to show any given cell.
        driver.press(Key::Right);
        driver.press(Key::Enter);
        driver.settle();
        assert!(driver.timer() > 0, "seed {seed}");
        driver.quit();
        assert!(
            games(&folder)
                .iter()
                .all(|game| history(&folder).replay(game.id).is_ok()),
            "seed {seed}"
        );
    }
}
