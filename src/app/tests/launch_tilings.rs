//! Tests of how a tiling on the command line meets the one in the settings.

use super::*;
use crate::model::{Shape, SpecError, Tiling};

const HEXAGONS: Tiling = Tiling::new(Shape::Hexagon, false);
const WRAPPING_TRIANGLES: Tiling = Tiling::new(Shape::Triangle, true);

fn folder_with_settings(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("settings.toml"), text).unwrap();
    folder
}

#[test]
fn an_option_gives_the_saved_level_its_tiling_for_one_run() {
    let folder = folder_with_settings("level = \"intermediate\"\nshape = \"hexagon\"\n");
    for (tiling, expected) in [
        (Some(Tiling::CLASSIC), Tiling::CLASSIC),
        (Some(WRAPPING_TRIANGLES), WRAPPING_TRIANGLES),
        (None, HEXAGONS),
    ] {
        let arena = Arena::new();
        let options = Launch {
            tiling,
            ..launch(folder.path())
        };
        let mut driver = Driver::start(&arena, options);
        assert_eq!(driver.spec(), Level::Intermediate.spec_on(expected));
        driver.quit();
    }
}

#[test]
fn a_saved_size_that_cannot_wrap_is_refused() {
    let folder = folder_with_settings("level = \"custom\"\nwidth = 9\nheight = 9\nmines = 10\n");
    let options = Launch {
        tiling: Some(WRAPPING_TRIANGLES),
        ..launch(folder.path())
    };
    let Err(error) = options.start(display(1920, 1080), Arc::new(|| {})) else {
        panic!("the window opened");
    };
    assert_eq!(
        error.downcast_ref(),
        Some(&SpecError::Wrap(Shape::Triangle))
    );
}
