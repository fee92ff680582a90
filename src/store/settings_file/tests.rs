use super::*;
use crate::model::Level;
use std::fs;
use tempfile::TempDir;

fn file_with(bytes: impl AsRef<[u8]>) -> (TempDir, SettingsFile) {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile(folder.path().join("settings.toml"));
    fs::write(&file.0, bytes).unwrap();
    (folder, file)
}

fn choose_expert(file: &SettingsFile) {
    file.save(&Settings::default(), &Settings { level: Some(Level::Expert), ..Settings::default() }).unwrap();
}

#[test]
fn a_new_file_holds_the_defaults() {
    assert_eq!(file_with(template()).1.load(), (Settings::default(), None));
}

#[test]
fn the_first_version_still_opens_whole() {
    let (settings, notice) = file_with(include_str!("../../../tests/fixtures/settings-1.toml")).1.load();
    assert_eq!(notice, None);
    for line in include_str!("../../../tests/fixtures/settings-1.toml").lines().skip(2) {
        let entry = entries().find(|entry| entry.key == key_of(line)).unwrap();
        assert_eq!(format!("{} = {}", entry.key, entry.get(&settings)), line);
    }
}

#[test]
fn a_save_keeps_comments_and_the_edits_of_others() {
    let (_folder, file) = file_with("# mine\nversion = 1\nLevel = 'beginner' # for now\nmarks = false\n");
    choose_expert(&file);
    assert_eq!(
        fs::read_to_string(&file.0).unwrap(),
        "# mine\nversion = 1\nLevel = \"expert\" # for now\nmarks = false\n"
    );
}

#[test]
fn a_mistake_names_its_line_and_key_and_costs_nothing_else() {
    for (bad, named) in [
        ("scale = big", "Line 2, scale: expected key = value"),
        ("scale = 99", "Line 2, scale: expected a whole number from 1 to 16"),
        ("scale = [1,", "Line 2, scale:"),
        ("name = \"\"\"Al", "Line 2, name:"),
        ("scale: 2", "Line 2, scale:"),
        ("skale = 2", "Line 2, skale: there is no such setting"),
        ("marks = true", "Line 2, marks:"),
        ("[game]", "Line 2, [game]:"),
    ] {
        let (_folder, file) = file_with(format!("marks = false\r\n{bad}\r\nstatus_line = false\r\n"));
        let (settings, notice) = file.load();
        assert_eq!(settings, Settings { marks: false, status_line: false, ..Settings::default() }, "{bad}");
        assert!(
            notice.as_ref().is_some_and(|text| text.contains(named) && text.lines().count() == 2),
            "{notice:?}"
        );
        choose_expert(&file);
        assert!(fs::read_to_string(&file.0).unwrap().contains(&format!("\n{bad}\n")), "{bad}");
        assert_eq!(file.load().0.level, Some(Level::Expert));
    }
}

#[test]
fn an_impossible_board_is_refused_with_the_limit() {
    let (settings, notice) = file_with("level = 'custom'\nwidth = 5\nheight = 5\nmines = 99").1.load();
    assert_eq!(settings.spec(), Level::Beginner.spec());
    assert!(notice.unwrap().ends_with("Line 4, mines: a board of 5x5 holds at most 24 mines."));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let (folder, file) = file_with(b"level\x01\xFF\x00\x00");
    assert!(file.load().1.unwrap().contains("set aside"));
    assert_eq!(fs::read(folder.path().join("settings.toml.damaged-1")).unwrap(), b"level\x01\xFF\x00\x00");

    fs::write(&file.0, "version = 2\n").unwrap();
    assert!(file.load().1.unwrap().contains("newer version"));
    choose_expert(&file);
    assert_eq!(fs::read_to_string(&file.0).unwrap(), "version = 2\n");
}
