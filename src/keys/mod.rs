//! The keys that can be rebound, and what each does. Both the settings and the window use these.

mod stroke;

pub use stroke::{Key, Keystroke};

/// Declares each binding with its key in the settings and its default keys.
macro_rules! bindings {
    ($($name:ident $setting:literal $default:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Binding { $($name),* }

        impl Binding {
            pub const ALL: &[Self] = &[$(Self::$name),*];
            const DETAILS: &[[&str; 2]] = &[$([$setting, $default]),*];
        }
    };
}

bindings! {
    Open       "key_open"       "Space, Enter"
    Flag       "key_flag"       "F"
    Chord      "key_chord"      "D"
    Left       "key_left"       "Left"
    Right      "key_right"      "Right"
    Up         "key_up"         "Up"
    Down       "key_down"       "Down"
    New        "key_new"        "F2"
    Pause      "key_pause"      "P"
    FlagMode   "key_flag_mode"  "M"
    ZoomIn     "key_zoom_in"    "Ctrl++, Ctrl+="
    ZoomOut    "key_zoom_out"   "Ctrl+-"
    Fullscreen "key_fullscreen" "F11, Alt+Enter"
    Help       "key_help"       "F1"
    Hint       "key_hint"       "H"
    Odds       "key_odds"       "O"
    Autoplay   "key_watch"      "W"
    Replay     "key_replay"     "V"
    SameBoard  "key_same_board" "B"
    History    "key_history"    "F3"
    Statistics "key_statistics" "F4"
    Figures    "key_figures"    "F5"
    Review     "key_review"     "R"
    Undo       "key_try_again"  "U, Ctrl+Z"
    CopyCode   "key_copy_code"  "Ctrl+C"
    Paste      "key_paste"      "Ctrl+V"
    OpenFile   "key_open_file"  "Ctrl+O"
    Beginner     "key_beginner"     "1"
    Intermediate "key_intermediate" "2"
    Expert       "key_expert"       "3"
    ReadNeighbours "key_read_neighbours" "N"
    ReadStatus     "key_read_status"     "S"
}

impl Binding {
    pub fn setting(self) -> &'static str {
        Self::DETAILS[self as usize][0]
    }

    /// Whether it is younger than the first settings files, whose owners may have its keys in use.
    fn is_recent(self) -> bool {
        self as usize > Self::Paste as usize
    }
}

/// The keys of each binding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(Vec<Vec<Keystroke>>);

impl Default for Keys {
    fn default() -> Self {
        Self(
            Binding::DETAILS
                .iter()
                .map(|[.., default]| parse_list(default).expect("the defaults are keys"))
                .collect(),
        )
    }
}

fn parse_list(text: &str) -> Option<Vec<Keystroke>> {
    text.split(',')
        .filter(|name| !name.trim().is_empty())
        .map(Keystroke::parse)
        .collect()
}

impl Keys {
    fn of(&self, binding: Binding) -> &[Keystroke] {
        &self.0[binding as usize]
    }

    /// A binding's keys, with commas between them.
    pub fn names(&self, binding: Binding) -> String {
        self.of(binding)
            .iter()
            .map(Keystroke::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Returns `None`, and changes nothing, if one of the names is no key.
    pub fn bind(&mut self, binding: Binding, names: &str) -> Option<()> {
        parse_list(names).map(|strokes| self.0[binding as usize] = strokes)
    }

    /// A recent binding that the player has left alone gives its keys to any other, silently.
    fn gives_way(&self, binding: Binding) -> bool {
        binding.is_recent()
            && parse_list(Binding::DETAILS[binding as usize][1])
                .is_some_and(|keys| keys == self.of(binding))
    }

    /// Where two bindings have the same key, the earlier one gets it.
    pub fn binding(&self, stroke: Keystroke) -> Option<Binding> {
        let claimants = Binding::ALL
            .iter()
            .copied()
            .filter(|&binding| self.of(binding).contains(&stroke));
        claimants.min_by_key(|&binding| self.gives_way(binding))
    }

    /// A binding's keys, but for those that it loses to another.
    pub fn working(&self, binding: Binding) -> impl Iterator<Item = &Keystroke> {
        self.of(binding)
            .iter()
            .filter(move |&&stroke| self.binding(stroke) == Some(binding))
    }

    /// Each binding that loses a key to another, with the key and the winner.
    pub fn clashes(&self) -> impl Iterator<Item = (Binding, Keystroke, Binding)> {
        let strokes = Binding::ALL
            .iter()
            .filter(|&&binding| !self.gives_way(binding))
            .flat_map(|&binding| {
                self.of(binding)
                    .iter()
                    .map(move |&stroke| (binding, stroke))
            });
        strokes.filter_map(|(loser, stroke)| {
            Some((
                loser,
                stroke,
                self.binding(stroke).filter(|&winner| winner != loser)?,
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_people_type_them_and_written_one_way() {
        let mut keys = Keys::default();
        assert_eq!(keys.clashes().count(), 0);
        keys.bind(
            Binding::Open,
            "space,RETURN , control + shift + f12, Ctrl++, ctrl--, -, page up, é",
        )
        .unwrap();
        assert_eq!(
            keys.names(Binding::Open),
            "Space, Enter, Ctrl+Shift+F12, Ctrl++, Ctrl+-, -, PageUp, é"
        );
        assert!(
            ["F13", "Hyper+A", "Ctrl+", "spacebar!"]
                .iter()
                .all(|name| keys.bind(Binding::Flag, name).is_none())
        );
    }

    #[test]
    fn a_new_default_key_gives_way_silently() {
        let mut keys = Keys::default();
        keys.bind(Binding::Odds, "Ctrl+O").unwrap();
        assert_eq!(
            (
                keys.working(Binding::OpenFile).count(),
                keys.clashes().count()
            ),
            (0, 0)
        );
    }

    #[test]
    fn a_key_works_only_for_the_binding_that_wins_it() {
        let mut keys = Keys::default();
        keys.bind(Binding::Flag, "H").unwrap();
        assert_eq!(
            [Binding::Flag, Binding::Hint].map(|binding| keys.working(binding).count()),
            [1, 0]
        );
    }
}
