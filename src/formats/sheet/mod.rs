//! Finds the rows of a board or a position in a text. What their symbols mean is for `board` and
//! `position` to work out.
//!
//! People paste rows from chat programs, spreadsheets, source code and other games, so much may stand round them:
//!
//! ```text
//! Try this one:     a title, which is *prose*
//! 4x2x1             the *header*, with the width, the height and the mines
//!     A B C D       the column labels
//!   +---------+     a frame, which is *decoration*, as comments are
//! 1 | 1 * 1 . |     a row with a label
//! 2 | 1 1 1 . |
//! ```
//!
//! From that comes a [`TextSheet`], a rectangle that has just the symbols `1*1.` and `111.`, in three steps:
//!
//! 1. `cells` splits one line into symbols, and `line` tells rows from prose and decoration.
//! 2. `reader` and `headed` gather the rows under a header, and `headerless` those of a text that has none.
//! 3. `table` takes off the labels and `spacing` lines the rows up.
//!
//! Some lines could be either a row or decoration, as `#...` and `----` could. Such a row is *doubtful*, and the *sure*
//! rows round it decide what it is. The aim is that a mistyped row gives an error, and is not passed over as prose.
//!
//! `reader` finds each header, which `header` parses, and `headed` gathers the rows under it. `headerless` finds the rows
//! of a text that has no header. `tiling_words` reads the shape in a header, and `faulty_header` sees to it that a
//! misspelt or misplaced shape is not passed over as a title.

mod cells;
mod error;
mod faulty_header;
mod headed;
mod header;
mod headerless;
mod labels;
mod line;
mod plain_text;
mod reader;
mod rectangle;
mod shortcodes;
mod spacing;
pub mod symbols;
mod table;
mod tiling_words;

pub use error::{Alternatives, Expected, TextError, TextFault, Wanted};
pub use header::Header;
pub use headerless::read_headerless;
pub use plain_text::{lines, write};
pub use reader::{SheetReader, read_headed};
pub use rectangle::TextSheet;
