//! What any widget can be besides its value.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub disabled: bool,
    /// Ticked, crossed, latched or open.
    pub on: bool,
    /// The button that Enter presses.
    pub default: bool,
    pub focused: bool,
    pub pressed: bool,
}
