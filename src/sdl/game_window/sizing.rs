//! Works out who gave the game's window its size: the game, the player or the window manager.
//!
//! No platform says so. The game asks for a size, which is its *wish*. If the window has another size after that, the
//! manager *holds* it there, and the game has to make do. Any other change of size is the player's. Everything here is
//! in the platform's units.

use crate::ui::Size;

/// A drag changes the size in steps smaller than this.
const LEAST_JUMP: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hold {
    Free,
    /// The manager has cut the window down to the screen, or made it fill the screen. The player can still resize it.
    Limited,
    /// The manager chooses every size, as it does for a tile, until it grants a wish.
    Tiled,
}

/// What is known about a change of size that the platform has reported.
#[derive(Clone, Copy)]
pub struct Report {
    pub size: Size,
    /// A window that is being maximised can get its size before it is said to be maximised.
    pub fills_display: bool,
    /// The platform is Wayland, which does not show that a tile's size is refused. A tile has to be known by how it comes.
    pub hides_refusals: bool,
    /// The window is being put in its first place, before the player can have touched it.
    pub is_first_placing: bool,
}

pub struct Sizing {
    /// The size that the window really has.
    size: Size,
    /// The size that the game last asked for, or that the player last gave. It is `None` if it has to be asked for anew.
    wish: Option<Size>,
    hold: Hold,
    /// The last wish that came true. A tile that is set free gets this size back.
    last_granted: Size,
    /// The size that seemed to be the player's, if the game has asked for another since. Wayland lets a tile take any
    /// size, and shows its refusal only later, by giving this one again.
    replaced: Option<Size>,
    /// The size from before the window filled the display, which the manager may yet give back.
    restorable: Option<Size>,
}

impl Sizing {
    pub fn new(wish: Size) -> Self {
        Self {
            size: wish,
            wish: Some(wish),
            hold: Hold::Free,
            last_granted: wish,
            replaced: None,
            restorable: None,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn wish(&self) -> Option<Size> {
        self.wish
    }

    pub fn is_held(&self) -> bool {
        self.hold != Hold::Free
    }

    pub fn is_tiled(&self) -> bool {
        self.hold == Hold::Tiled
    }

    /// Makes the game ask again, even for the same size.
    pub fn forget_wish(&mut self) {
        self.wish = None;
    }

    /// Takes a wish, and the size that the window has after the manager has had time to answer it.
    pub fn note_answer(&mut self, wish: Size, given: Size) {
        let is_cut_down = given != self.size && given.min(wish) == given;
        self.wish = Some(wish);
        self.size = given;
        if given == wish {
            self.set_free();
        } else if is_cut_down && !self.is_tiled() {
            self.hold = Hold::Limited;
        } else {
            self.hold = Hold::Tiled;
        }
    }

    /// Takes a wish that the platform has granted without asking the manager.
    pub fn note_unconfirmed(&mut self, wish: Size) {
        if self.size != self.last_granted {
            self.replaced = Some(self.size);
        }
        self.note_answer(wish, wish);
    }

    /// Takes the size of a window that is maximised or fullscreen, which tells nothing about who holds it otherwise.
    pub fn note_filling(&mut self, size: Size) {
        self.restorable.get_or_insert(self.size);
        self.size = size;
    }

    /// Takes a change of size, and returns whether the player made it.
    pub fn note_report(&mut self, report: Report) -> bool {
        let size = report.size;
        if size == self.size {
            return false;
        }
        let before = std::mem::replace(&mut self.size, size);
        let has_jumped = (size.w - before.w).abs().max((size.h - before.h).abs()) >= LEAST_JUMP;
        let is_given_again = self.replaced.take() == Some(size);
        let is_restored = self.restorable.take() == Some(size);
        let seems_tiled = report.is_first_placing || has_jumped || is_given_again;

        if self.wish == Some(size) {
            self.set_free();
        } else if self.is_tiled() {
            // It may be a tile no longer, which asking again will show.
            self.forget_wish();
            if report.hides_refusals && (size == self.last_granted || is_restored) {
                self.set_free();
            }
        } else if is_restored || self.wish.is_none() {
            // The manager has given back a size that may not suit the board that shows now.
            self.hold = Hold::Free;
            self.forget_wish();
        } else if report.hides_refusals && seems_tiled {
            self.restorable = Some(before);
            self.hold = Hold::Tiled;
        } else if report.fills_display {
            self.hold = Hold::Limited;
        } else {
            self.hold = Hold::Free;
            self.wish = Some(size);
            return true;
        }
        false
    }

    fn set_free(&mut self) {
        self.hold = Hold::Free;
        self.last_granted = self.size;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEGINNER: Size = Size::new(304, 464);
    const EXPERT: Size = Size::new(1008, 720);
    const TILE: Size = Size::new(636, 1000);
    const DRAGGED: Size = Size::new(400, 500);

    fn report(size: Size) -> Report {
        Report {
            size,
            fills_display: false,
            hides_refusals: false,
            is_first_placing: false,
        }
    }

    #[test]
    fn the_echo_of_a_wish_is_not_the_players_and_a_drag_is() {
        let mut sizing = Sizing::new(BEGINNER);
        sizing.note_answer(EXPERT, EXPERT);
        assert!(!sizing.note_report(report(EXPERT)));
        assert!(sizing.note_report(report(DRAGGED)));
        assert!(!sizing.is_held());
    }

    #[test]
    fn a_slow_manager_holds_the_window_only_until_it_answers() {
        let mut sizing = Sizing::new(BEGINNER);
        sizing.note_answer(EXPERT, BEGINNER);
        assert!(sizing.is_held());
        assert!(!sizing.note_report(report(EXPERT)));
        assert!(!sizing.is_held());
    }

    #[test]
    fn the_size_that_comes_back_after_fullscreen_is_not_the_players() {
        let mut sizing = Sizing::new(BEGINNER);
        sizing.note_filling(Size::new(1280, 1024));
        sizing.forget_wish();
        assert!(!sizing.note_report(report(DRAGGED)));
    }

    #[test]
    fn a_tile_that_changes_is_still_held_and_the_game_asks_again() {
        let mut sizing = Sizing::new(BEGINNER);
        sizing.note_answer(BEGINNER, TILE);
        assert!(!sizing.note_report(report(DRAGGED)));
        assert!(sizing.is_tiled());
        assert_eq!(sizing.wish(), None);
    }

    #[test]
    fn a_window_that_was_cut_down_can_still_be_dragged() {
        let mut sizing = Sizing::new(BEGINNER);
        sizing.note_answer(EXPERT, Size::new(1008, 700));
        assert!(sizing.is_held());
        assert!(sizing.note_report(report(DRAGGED)));
        assert!(!sizing.is_held());
    }

    #[test]
    fn a_size_that_fills_the_display_is_the_managers() {
        let mut sizing = Sizing::new(BEGINNER);
        assert!(!sizing.note_report(Report {
            fills_display: true,
            ..report(Size::new(1280, 987))
        }));
        assert!(sizing.is_held());
        assert!(!sizing.note_report(report(BEGINNER)));
        assert!(!sizing.is_held());
    }

    #[test]
    fn a_size_that_is_given_again_after_a_wish_is_a_tile() {
        let mut sizing = Sizing::new(BEGINNER);
        let under_wayland = Report {
            hides_refusals: true,
            ..report(DRAGGED)
        };
        assert!(sizing.note_report(under_wayland));
        sizing.note_unconfirmed(BEGINNER);
        assert!(!sizing.note_report(under_wayland));
        assert!(sizing.is_tiled());
    }
}
