//! Tests that the messages of errors say what they should.

use super::text::read;
use crate::formats::ReadError;
use crate::formats::reasons::{
    FileDamage, FileField, FilePart, LinkProblem, OtherContents, UnplayableRule,
};
use strum::IntoEnumIterator;

/// A program sees a reason's name in the error's field, and a player sees its message. In English the two must agree.
#[test]
fn each_reason_has_a_message_that_agrees_with_its_name() {
    for part in FilePart::iter() {
        let name: &str = part.into();
        let expected = format!("the file is truncated or corrupt: it ends in the {name}");
        assert_eq!(ReadError::truncated(part).to_string(), expected);
    }
    for damage in FileDamage::iter() {
        let name: &str = damage.into();
        let expected = format!("the file is corrupt: {name}");
        assert_eq!(ReadError::from(damage).to_string(), expected);
    }
    for field in FileField::iter() {
        let name: &str = field.into();
        let expected = format!("the file is corrupt or too new: 12345 is not a known {name}");
        assert_eq!(ReadError::unknown(field, 12_345_u16).to_string(), expected);
    }
    for rule in UnplayableRule::iter() {
        let name: &str = rule.into();
        let expected = format!("the game uses {name}, which this program cannot play");
        assert_eq!(ReadError::from(rule).to_string(), expected);
    }
    for contents in OtherContents::iter() {
        let name: &str = contents.into();
        let expected = format!("the file holds a {name}, not a replay");
        assert_eq!(ReadError::from(contents).to_string(), expected);
    }
    for problem in LinkProblem::iter() {
        let name: &str = problem.into();
        assert_eq!(ReadError::from(problem).to_string(), name);
    }
}

#[test]
fn an_error_that_another_program_builds_shows_its_own_text() {
    let error = ReadError::Corrupt("it is upside down");
    assert_eq!(error.to_string(), "the file is corrupt: it is upside down");
}

#[test]
fn a_wrong_number_is_explained_by_what_each_sign_was_taken_to_mean() {
    assert_eq!(
        read("1x@F\n1222\n....").unwrap_err(),
        "line 2: the number at 2,1 is 2, but should be 3 if '.' is 0 and 'x' is a mine and '@' is a mine and 'F' is a mine"
    );
}

#[test]
fn an_impossible_position_is_explained_by_what_each_sign_was_taken_to_mean() {
    let error = read("6x1x3\nF#?@8.").unwrap_err();
    let reading = "line 2: if 'F' is a flag and '?' is covered and '#' is covered and '@' is a mine and '.' is 0, ";
    assert!(error.starts_with(reading), "{error}");
}
