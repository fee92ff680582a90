//! Tests of reading settings as people type them, and of saving without disturbing what they typed.

use super::*;
use crate::model::{BbbvRange, Level, Shape, Spec, Tiling};
use crate::theme::Theme;
use std::fs;
use tempfile::TempDir;

/// Makes a settings file, which lasts until the folder is dropped.
fn file_with(bytes: impl AsRef<[u8]>) -> (TempDir, SettingsFile) {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile {
        path: folder.path().join("settings.toml"),
    };
    fs::write(&file.path, bytes).unwrap();
    (folder, file)
}

/// Loads a file that has this text, and returns the settings and any notice.
fn load_text(text: &str) -> (Settings, Option<String>) {
    let (_folder, file) = file_with(text);
    file.load()
}

fn choose_expert(file: &SettingsFile) {
    file.save(
        &Settings::default(),
        &Settings {
            level: Some(Level::Expert),
            ..Settings::default()
        },
    )
    .unwrap();
}

#[test]
fn a_new_file_holds_the_defaults() {
    assert_eq!(
        load_text(&template::new_file(VERSION)),
        (Settings::default(), None)
    );
}

#[test]
fn each_version_still_opens_whole() {
    for name in [
        "settings-1.toml",
        "settings-2.toml",
        "settings-2-scale.toml",
        "settings-3.toml",
        "settings-4.toml",
    ] {
        let text = fs::read_to_string(crate::store::samples::fixture(name)).unwrap();
        let (settings, notice) = load_text(&text);
        assert_eq!(notice, None);
        // A fixture has a comment and the version, and then a line for each setting.
        for line in text.lines().skip(2) {
            let setting = Setting::all()
                .find(|setting| line.starts_with(&format!("{} ", setting.key())))
                .unwrap();
            assert_eq!(
                format!("{} = {}", setting.key(), setting.get(&settings)),
                line
            );
        }
    }
}

#[test]
fn a_stored_scale_gives_cells_of_16_times_it_until_another_size_is_chosen() {
    let stored = fs::read(crate::store::samples::fixture("settings-2-scale.toml")).unwrap();
    for choice in [Some(24), None] {
        let (_folder, file) = file_with(&stored);
        let (before, _) = file.load();
        assert_eq!(before.chosen_cell(), Some(48));

        let mut after = before.clone();
        after.choose_cell(choice);
        file.save(&before, &after).unwrap();
        assert_eq!(file.load().0.chosen_cell(), choice);
    }
}

#[test]
fn a_save_keeps_comments_and_the_edits_of_others() {
    let (_folder, file) =
        file_with("# mine\nversion = 1\nLevel = 'beginner' # for now\nmarks = false\n");
    choose_expert(&file);
    assert_eq!(
        fs::read_to_string(&file.path).unwrap(),
        "# mine\nversion = 4\nLevel = \"expert\" # for now\nmarks = false\n"
    );
}

#[test]
fn a_mistake_names_its_line_and_key_and_costs_nothing_else() {
    for (bad_line, complaint) in [
        ("scale = big", "Line 2, scale: expected a whole number"),
        (
            "scale = 99",
            "Line 2, scale: expected a whole number from 1 to 16",
        ),
        (
            "cell = 11",
            "Line 2, cell: expected a whole number from 12 to 256",
        ),
        (
            "cell = 4294967320",
            "Line 2, cell: expected a whole number from 12 to 256",
        ),
        ("scale = [1,", "Line 2, scale:"),
        ("name = \"\"\"Al", "Line 2, name:"),
        ("scale =", "Line 2, scale: expected key = value"),
        ("theme = \"dark", "Line 2, theme: expected key = value"),
        ("key_flag = Hyper+F", "Line 2, key_flag: expected keys"),
        (
            "shape = round",
            "Line 2, shape: expected one of square, hexagon, triangle",
        ),
        ("skale = 2", "Line 2, skale: there is no such setting"),
        ("marks = true", "Line 2, marks: it is already set on line 1"),
        ("[game", "Line 2, [game:"),
    ] {
        let (_folder, file) = file_with(format!(
            "marks = false\r\n{bad_line}\r\nstatus_line = false\r\n"
        ));
        let (settings, notice) = file.load();
        assert_eq!(
            settings,
            Settings {
                marks: false,
                status_line: false,
                ..Settings::default()
            },
            "{bad_line}"
        );
        assert!(
            notice
                .as_ref()
                .is_some_and(|text| text.contains(complaint) && text.lines().count() == 2),
            "{notice:?}"
        );
        choose_expert(&file);
        assert!(
            fs::read_to_string(&file.path)
                .unwrap()
                .contains(&format!("\r\n{bad_line}\r\n")),
            "{bad_line}"
        );
        assert_eq!(file.load().0.level, Some(Level::Expert));
    }
}

#[test]
fn what_people_type_means_the_same_as_toml() {
    for (typed, toml) in [
        ("theme = dark", "theme = 'dark'"),
        ("Theme: Dark  # at night", "theme = 'dark'"),
        ("theme = “dark”", "theme = 'dark'"),
        ("\"theme\":\u{A0}‘dark’,", "theme = 'dark'"),
        (
            "; mine\n// too\n[Display]\n\ttheme=dark ; at night",
            "theme = 'dark'",
        ),
        ("Left click chords = Yes;", "left_click_chords = true"),
        ("sound = TRUE // loud", "sound = true"),
        ("```toml\nsound = true\n```", "sound = true"),
        (
            "Shape: Hexagon\nwrap = yes",
            "shape = 'hexagon'\nwrap = true",
        ),
        ("width = 040", "width = 40"),
        ("name = Zoë O'Brien", "name = \"Zoë O'Brien\""),
        ("name = “No #1”", "name = 'No #1'"),
        ("name = 007", "name = '007'"),
        ("position = 10, 20", "position = '10,20'"),
        ("position = [10, 20]", "position = '10,20'"),
        ("key_flag = X, Ctrl+;", "key_flag = 'X, Ctrl+;'"),
        ("key_flag = \"X\", \"Y\"", "key_flag = 'X, Y'"),
        (
            "key_flag = [\n  'X', # left hand\n  'Y',\n]",
            "key_flag = 'X, Y'",
        ),
        ("keys.flag = 'X'", "key_flag = 'X'"),
        (
            "[keys]\nflag = X\nkey_chord = C",
            "key_flag = 'X'\nkey_chord = 'C'",
        ),
        (
            "[keys]\nfigures = F6\nfigures = on",
            "key_figures = 'F6'\nfigures = true",
        ),
    ] {
        let (expected, _) = load_text(toml);
        assert_ne!(expected, Settings::default(), "{toml}");
        let (_folder, file) = file_with(typed);
        assert_eq!(file.load(), (expected.clone(), None), "{typed}");
        file.save(&expected, &Settings::default()).unwrap();
        assert_eq!(file.load(), (Settings::default(), None), "{typed}");
    }
}

#[test]
fn a_save_mends_only_its_own_lines_and_adds_above_the_headings() {
    let (_folder, file) = file_with("level = \"beg\ntheme = dark ; night\n[keys]\nflag = X\n");
    let (before, _) = file.load();
    let after = Settings {
        level: Some(Level::Expert),
        theme: Theme::Bees,
        sound: true,
        ..before.clone()
    };
    file.save(&before, &after).unwrap();
    assert_eq!(
        fs::read_to_string(&file.path).unwrap(),
        "# level = \"beg\nlevel = \"expert\"\ntheme = \"bees\" ; night\n\
         sound = true\nversion = 4\n[keys]\nflag = X\n"
    );
}

#[test]
fn an_impossible_board_is_refused_with_the_limit() {
    let (settings, notice) = load_text("level = 'custom'\nwidth = 5\nheight = 5\nmines = 99");
    assert_eq!(settings.spec(), Level::Beginner.spec());
    assert!(
        notice
            .unwrap()
            .ends_with("Line 4, mines: a board of 5x5 holds at most 24 mines.")
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let (folder, file) = file_with(b"level\x01\xFF\x00\x00");
    assert!(file.load().1.unwrap().contains("set aside"));
    assert_eq!(
        fs::read(folder.path().join("settings.toml.damaged-1")).unwrap(),
        b"level\x01\xFF\x00\x00"
    );

    fs::write(&file.path, "version = 99\n").unwrap();
    assert!(file.load().1.unwrap().contains("newer version"));
    choose_expert(&file);
    assert_eq!(fs::read_to_string(&file.path).unwrap(), "version = 99\n");
}

#[test]
fn a_key_that_is_bound_twice_is_reported_on_the_line_that_the_player_wrote() {
    let (_, notice) = load_text("key_flag = H");
    let complaint = "Line 1, key_flag: H is in both key_flag and key_hint, and the first has it.";
    assert!(notice.unwrap().ends_with(complaint));
}

#[test]
fn no_file_means_the_defaults_and_the_first_save_writes_every_setting() {
    let (_folder, file) = file_with("");
    fs::remove_file(&file.path).unwrap();
    assert_eq!(file.load(), (Settings::default(), None));
    assert!(!file.path.exists());
    choose_expert(&file);
    assert_eq!(
        fs::read_to_string(&file.path).unwrap(),
        template::new_file(VERSION).replace("level = \"beginner\"", "level = \"expert\"")
    );
}

#[test]
fn a_level_or_a_custom_board_comes_back_on_every_tiling() {
    let (_folder, file) = file_with("");
    for tiling in Tiling::all() {
        let custom = Spec::new(10, 6, 7).unwrap().with_tiling(tiling).unwrap();
        for spec in [Level::Expert.spec_on(tiling), custom] {
            let (before, _) = file.load();
            let mut after = before.clone();
            after.set_spec(spec);
            file.save(&before, &after).unwrap();
            let (loaded, notice) = file.load();
            assert_eq!(loaded.spec(), spec);
            assert_eq!(notice, None);
        }
    }
}

#[test]
fn a_custom_board_that_cannot_wrap_is_played_with_edges_and_keeps_its_lines() {
    let text =
        "level = 'custom'\nwidth = 9\nheight = 9\nmines = 10\nshape = 'hexagon'\nwrap = true\n";
    let (_folder, file) = file_with(text);
    let (settings, notice) = file.load();
    assert_eq!(settings.spec().to_string(), "9x9/10 hexagon");
    assert!(notice.unwrap().ends_with(
        "Line 6, wrap: to wrap, a board of hexagons must be at least 3 wide and 4 high, and its height must be even. \
         The custom board is played without wrapping."
    ));

    choose_expert(&file);
    let (settings, notice) = file.load();
    assert_eq!(notice, None);
    let tiling = Tiling::new(Shape::Hexagon, true);
    assert_eq!(settings.spec(), Level::Expert.spec_on(tiling));
    assert_eq!(settings.custom.height, 9);
}

#[test]
fn limits_on_3bv_that_were_saved_hold_only_for_classic_boards() {
    let (mut settings, _) = load_text("bbbv_expert = '100-140'\nbbbv_custom = '100-140'");
    let saved: BbbvRange = "100-140".parse().unwrap();
    for tiling in Tiling::all() {
        let custom = Spec::new(30, 20, 99).unwrap().with_tiling(tiling).unwrap();
        for spec in [Level::Expert.spec_on(tiling), custom] {
            settings.set_spec(spec);
            let expected = if tiling.is_classic() {
                saved
            } else {
                BbbvRange::ANY
            };
            assert_eq!(settings.recipe(1).bbbv, expected, "{spec}");
        }
    }
    let from_the_command_line = "200-".parse().unwrap();
    settings.set_every_bbbv(from_the_command_line);
    assert_eq!(settings.recipe(1).bbbv, from_the_command_line);
}
