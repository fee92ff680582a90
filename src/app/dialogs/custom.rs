//! A board of any size.

use super::Answer::{self, Close};
use super::Choice;
use super::NARROW;
use crate::model::{Spec, SpecError};
use crate::ui::dialog::{Builder, Dialog};
use crate::ui::text;

const LABELS: [&str; 3] = ["&Height", "&Width", "&Mines"];

pub fn entries(spec: Spec) -> [String; 3] {
    [spec.height(), spec.width(), spec.mines()].map(|number| number.to_string())
}

/// Fails with the entry at fault, and why.
pub fn spec(entries: &[String]) -> Result<Spec, (usize, String)> {
    let number = |index: usize| {
        let fault = |_| (index, format!("{} must be a whole number", &LABELS[index][1..]));
        entries[index].trim().parse::<usize>().map_err(fault)
    };
    let (height, width, mines) = (number(0)?, number(1)?, number(2)?);
    Spec::new(width, height, mines).map_err(|error| match error {
        SpecError::Mines { .. } => (2, error.to_string()),
        _ => (usize::from(Spec::new(1, height, 0).is_ok()), error.to_string()),
    })
}

pub fn dialog(entries: &[String], fault: Option<&str>) -> Dialog<Answer> {
    let mut builder = Builder::new("Custom Field", NARROW);
    for (label, entry) in LABELS.iter().zip(entries) {
        builder = builder.edit(&format!("{label}:"), 70, entry, 8);
    }
    if let Some(fault) = fault {
        builder = builder.text(&text::sentence(fault));
    }
    builder
        .buttons(&[("OK", Close(Choice::AcceptCustom)), ("Cancel", Close(Choice::Dismiss))])
        .buttons(&[("&Fit to screen", Close(Choice::FitCustom))])
        .finish(Close(Choice::Dismiss))
}
