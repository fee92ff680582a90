//! Tests of the names of keys, and of which binding gets a key that two of them have.

use super::*;

#[test]
fn the_default_keys_do_not_clash() {
    assert!(Keys::default().clashes().is_empty());
}

#[test]
fn names_are_read_as_people_type_them_and_written_one_way() {
    let mut keys = Keys::default();
    let typed =
        "space,RETURN , control + shift + f12, Ctrl++, ctrl--, -, page up, é, escape, pgdn, comma";
    keys.bind(Binding::Open, typed).unwrap();
    assert_eq!(
        keys.names(Binding::Open),
        "Space, Enter, Ctrl+Shift+F12, Ctrl++, Ctrl+-, -, PageUp, é, Esc, PageDown, Comma"
    );
}

#[test]
fn a_name_that_is_no_key_is_refused_and_changes_nothing() {
    let mut keys = Keys::default();
    for name in ["F13", "Hyper+A", "Ctrl+", "spacebar!", "char", "function"] {
        assert!(keys.bind(Binding::Flag, name).is_err(), "{name}");
    }
    assert_eq!(keys, Keys::default());
}

#[test]
fn a_new_default_key_gives_way_silently() {
    let mut keys = Keys::default();
    keys.bind(Binding::Odds, "Ctrl+O").unwrap();
    assert_eq!(keys.working(Binding::OpenFile).count(), 0);
    assert!(keys.clashes().is_empty());
}

#[test]
fn a_key_works_only_for_the_binding_that_wins_it() {
    let mut keys = Keys::default();
    keys.bind(Binding::Flag, "H").unwrap();
    assert_eq!(keys.working(Binding::Flag).count(), 1);
    assert_eq!(keys.working(Binding::Hint).count(), 0);
}
