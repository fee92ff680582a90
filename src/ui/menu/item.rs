//! The items of a menu. They know nothing of the game, as an item can carry a command of any type `C`.

pub struct Item<C> {
    /// An `&` in it marks the access letter, which is underlined and chooses the item from the keyboard.
    pub label: String,
    /// The name of the key that does the same, which is empty if there is none.
    pub shortcut: String,
    pub ticked: bool,
    pub enabled: bool,
    pub effect: Effect<C>,
}

/// What choosing an item does.
pub enum Effect<C> {
    Run(C),
    Submenu(Vec<Item<C>>),
    /// The item is a line between two groups of items.
    Separator,
}

impl<C> Item<C> {
    fn with(label: &str, effect: Effect<C>) -> Self {
        Self {
            label: label.into(),
            shortcut: String::new(),
            ticked: false,
            enabled: true,
            effect,
        }
    }

    pub fn new(label: &str, command: C) -> Self {
        Self::with(label, Effect::Run(command))
    }

    pub fn submenu(label: &str, items: Vec<Self>) -> Self {
        Self::with(label, Effect::Submenu(items))
    }

    pub fn separator() -> Self {
        Self::with("", Effect::Separator).enabled(false)
    }

    pub fn shortcut(self, shortcut: impl ToString) -> Self {
        Self {
            shortcut: shortcut.to_string(),
            ..self
        }
    }

    pub fn ticked(self, ticked: bool) -> Self {
        Self { ticked, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Returns the items of its submenu, or none if it has no submenu.
    pub fn children(&self) -> &[Self] {
        match &self.effect {
            Effect::Submenu(items) => items,
            Effect::Run(_) | Effect::Separator => &[],
        }
    }
}
