//! Keys, and the actions that the player can bind them to. Both the settings and the window use this module.
//!
//! A [`Keystroke`] is a key together with the modifiers that are held. A [`Binding`] is an action whose keys the
//! player can choose, and [`Keys`] holds the keystrokes of every binding.

mod binding;
mod stroke;
#[cfg(test)]
mod tests;

pub use binding::Binding;
pub use stroke::{Key, Keystroke};

use std::collections::BTreeMap;

/// The keystrokes of every binding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(BTreeMap<Binding, Vec<Keystroke>>);

/// A keystroke that the player has given to two bindings. It works only for the winner.
pub struct KeyClash {
    pub stroke: Keystroke,
    pub winner: Binding,
    pub loser: Binding,
}

/// A list of keys had a name in it that is not the name of any key.
#[derive(Debug)]
pub struct UnknownKey;

impl Default for Keys {
    fn default() -> Self {
        let defaults = Binding::ALL
            .iter()
            .map(|&binding| (binding, default_strokes(binding)));
        Self(defaults.collect())
    }
}

impl Keys {
    fn strokes(&self, binding: Binding) -> &[Keystroke] {
        &self.0[&binding]
    }

    /// Lists a binding's keys as the settings file spells them, such as `U, Ctrl+Z`.
    pub fn names(&self, binding: Binding) -> String {
        let strokes = self.strokes(binding);
        let names: Vec<String> = strokes.iter().map(Keystroke::to_string).collect();
        names.join(", ")
    }

    /// Gives a binding the keys in a list such as `U, Ctrl+Z`. Nothing changes if the list has a mistake.
    pub fn bind(&mut self, binding: Binding, names: &str) -> Result<(), UnknownKey> {
        self.0.insert(binding, parse_list(names)?);
        Ok(())
    }

    /// Finds the binding that a keystroke works for, or `None` if no binding has it.
    ///
    /// If several have it, the first in the order of [`Binding::ALL`] wins, except that a binding which
    /// [gives way](Self::gives_way) loses to any that does not.
    pub fn binding(&self, stroke: Keystroke) -> Option<Binding> {
        let mut fallback = None;
        for (&binding, strokes) in &self.0 {
            if !strokes.contains(&stroke) {
                continue;
            }
            if !self.gives_way(binding) {
                return Some(binding);
            }
            fallback = fallback.or(Some(binding));
        }
        fallback
    }

    /// Lists the keystrokes that work for a binding, which are those that it does not lose to another.
    pub fn working(&self, binding: Binding) -> impl Iterator<Item = &Keystroke> {
        self.strokes(binding)
            .iter()
            .filter(move |&&stroke| self.binding(stroke) == Some(binding))
    }

    /// Lists the clashes that the player should be told about, which are those whose loser does not give way.
    pub fn clashes(&self) -> Vec<KeyClash> {
        let mut clashes = Vec::new();
        for (&binding, strokes) in &self.0 {
            if self.gives_way(binding) {
                continue;
            }
            for &stroke in strokes {
                if let Some(winner) = self.binding(stroke)
                    && winner != binding
                {
                    clashes.push(KeyClash {
                        stroke,
                        winner,
                        loser: binding,
                    });
                }
            }
        }
        clashes
    }

    /// Whether a binding silently gives up its keys to any other binding that has them. One does so if it was added in
    /// a later release and still has its default keys.
    ///
    /// A player may have put a key to their own use before a later release made it the default of a new
    /// binding. Their choice stands, and is no mistake to report.
    fn gives_way(&self, binding: Binding) -> bool {
        binding.was_added_later() && self.strokes(binding) == default_strokes(binding)
    }
}

fn default_strokes(binding: Binding) -> Vec<Keystroke> {
    parse_list(binding.default_keys()).expect("the default keys are spelt correctly")
}

fn parse_list(names: &str) -> Result<Vec<Keystroke>, UnknownKey> {
    names
        .split(',')
        .filter(|name| !name.trim().is_empty())
        .map(|name| Keystroke::parse(name).ok_or(UnknownKey))
        .collect()
}
