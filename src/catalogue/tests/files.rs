//! Reads the Fluent files of a language with Fluent's own parser, and notes what the tests compare.

use crate::catalogue::Language;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

pub type Names = BTreeSet<String>;

#[derive(Default)]
pub struct Message {
    pub arguments: Names,
    /// Those of them that it shows, and does not only choose a variant by.
    pub shown_arguments: Names,
    pub selections: Vec<Selection>,
    /// Its own words, in all its variants. `{}` stands for each argument.
    pub lines: Vec<String>,
}

/// A choice among variants.
pub struct Selection {
    pub argument: String,
    pub keys: Names,
}

/// An argument that has a second case counts as one, in whichever case a language uses it.
pub fn without_case(argument: &str) -> String {
    argument.trim_end_matches("_inflected").into()
}

/// The text of all the Fluent files of a language.
pub fn text_of(language: Language) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/lang");
    let mut text = String::new();
    for entry in fs::read_dir(folder.join(language.tag())).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            text += fs::read_to_string(path)
                .unwrap()
                .trim_start_matches('\u{FEFF}');
            text += "\n";
        }
    }
    text
}

pub fn messages_of(language: Language) -> BTreeMap<String, Message> {
    let tag = language.tag();
    let text = text_of(language);
    let resource = parse_runtime(text.as_str()).unwrap_or_else(|(_, errors)| {
        let faulty: Vec<_> = errors
            .iter()
            .map(|error| &text[error.slice.clone().unwrap()])
            .collect();
        panic!("in {tag}, these are not valid Fluent: {faulty:#?}");
    });
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(parsed) = entry else {
            panic!("in {tag}, only messages are looked up: {entry:?}");
        };
        let id = parsed.id.name;
        let mut message = Message::default();
        message.add(parsed.value.as_ref().unwrap());
        let earlier = messages.insert(id.to_string(), message);
        assert!(earlier.is_none(), "in {tag}, {id} is there twice");
    }
    messages
}

impl Message {
    fn add(&mut self, pattern: &Pattern<&str>) {
        let mut line = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => line += value,
                PatternElement::Placeable { expression } => {
                    line += "{}";
                    self.add_expression(expression);
                }
            }
        }
        self.lines.push(line);
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => {
                self.arguments.extend(argument_in(inline));
                self.shown_arguments.extend(argument_in(inline));
            }
            Expression::Select { selector, variants } => {
                let argument = argument_in(selector).expect("an argument chooses the variant");
                self.arguments.insert(argument.clone());
                let mut keys = Names::new();
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    keys.insert(key.into());
                    self.add(&variant.value);
                }
                self.selections.push(Selection { argument, keys });
            }
        }
    }
}

fn argument_in(inline: &InlineExpression<&str>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(without_case(id.name)),
        InlineExpression::StringLiteral { .. } => None,
        _ => panic!("a message is parsed alone, so it can refer only to its arguments: {inline:?}"),
    }
}
