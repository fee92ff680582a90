//! What a menu holds. It knows nothing of the game: an item carries any command.

pub struct Item<C> {
    /// With `&` before the access letter.
    pub label: String,
    pub shortcut: String,
    pub ticked: bool,
    pub enabled: bool,
    pub effect: Effect<C>,
}

pub enum Effect<C> {
    Run(C),
    Open(Vec<Item<C>>),
    Separate,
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
        Self::with(label, Effect::Open(items))
    }

    pub fn separator() -> Self {
        Self::with("", Effect::Separate).enabled(false)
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

    pub fn children(&self) -> &[Self] {
        match &self.effect {
            Effect::Open(items) => items,
            Effect::Run(_) | Effect::Separate => &[],
        }
    }
}
