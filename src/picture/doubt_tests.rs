//! Draws one board in skins that are easy to misread. Each must be read right, or with its faults named.

use super::{Reading, read_rgba};
use crate::model::{Grid, Point, Tile};
use image::{Rgba, RgbaImage, imageops};

/// A dot is open, H is covered, M is a covered mine, and F is a flagged one.
const BOARD: [&str; 9] = [
    ".......MHHHH",
    "..F....MHHMH",
    ".......MHHHH",
    "...F...MHMHH",
    ".......MHHHH",
    ".F.....MHHHM",
    ".......MHHHH",
    "...F...MHMHH",
    ".......MHHMH",
];
const GRID: Grid = Grid::classic(12, 9);
const CELL: u32 = 24;
const MARGIN: u32 = 40;
/// A covered cell with no mine that touches no number.
const REMOTE: Point = Point::new(10, 4);

type Colour = Rgba<u8>;
const PAGE: Colour = Rgba([250, 250, 250, 255]);
const OPEN: Colour = Rgba([215, 215, 215, 255]);
const COVERED: Colour = Rgba([110, 140, 190, 255]);
const BLACK: Colour = Rgba([0, 0, 0, 255]);
const RED: Colour = Rgba([220, 30, 30, 255]);

/// Rows of pixels, parted by spaces. Each pixel is drawn twice as large.
type Figure = &'static str;
const DIGITS: [Figure; 3] = [
    "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    ".###. #...# ....# ...#. ..#.. .#... #####",
    "####. ....# ....# .###. ....# ....# ####.",
];
const PENNANT: Figure = "##.... ####.. ###### ####.. ##.... #..... #..... #.....";
const DISC: Figure = "..###.. .#####. ####### ####### ####### .#####. ..###..";
const SQUARE: Figure = "###### ###### ###### ###### ###### ######";
const CROSS: Figure = "##...## ###.### .#####. ..###.. .#####. ###.### ##...##";
const QUESTION: Figure = ".###. #...# ....# ...#. ..#.. ..... ..#..";

/// A picture, and the tiles that it shows.
struct Drawing {
    picture: RgbaImage,
    tiles: Vec<Tile>,
}

fn cells_with(letters: &str) -> Vec<Point> {
    let has_letter = |cell: &Point| {
        letters
            .as_bytes()
            .contains(&BOARD[cell.y].as_bytes()[cell.x])
    };
    GRID.points().filter(has_letter).collect()
}

impl Drawing {
    /// The board with every cell covered.
    fn new_game(grid: Grid) -> Self {
        let length = |cells: usize| cells as u32 * CELL + 2 * MARGIN;
        let mut drawing = Self {
            picture: RgbaImage::from_pixel(length(grid.width), length(grid.height), PAGE),
            tiles: vec![Tile::Covered; grid.cells()],
        };
        for cell in grid.points() {
            drawing.fill(cell, COVERED);
        }
        drawing
    }

    /// The board with its numbers, and with nothing drawn yet on its flags.
    fn with_numbers(open: Colour) -> Self {
        let mut drawing = Self::new_game(GRID);
        let mines = cells_with("MF");
        for cell in cells_with(".") {
            let neighbours = GRID.neighbours(GRID.id(cell));
            let number = neighbours
                .filter(|&near| mines.contains(&GRID.point(near)))
                .count();
            drawing.tiles[GRID.id(cell)] = Tile::Open(number as u8);
            drawing.fill(cell, open);
            if number > 0 {
                drawing.draw(&[cell], DIGITS[number - 1], BLACK);
            }
        }
        for cell in cells_with("F") {
            drawing.tiles[GRID.id(cell)] = Tile::Flagged;
        }
        drawing
    }

    fn with_flags(flag: Figure, ink: Colour) -> Self {
        let mut drawing = Self::with_numbers(OPEN);
        drawing.draw(&cells_with("F"), flag, ink);
        drawing
    }

    fn paint(&mut self, left: u32, top: u32, width: u32, height: u32, colour: Colour) {
        let patch = RgbaImage::from_pixel(width, height, colour);
        imageops::replace(&mut self.picture, &patch, left.into(), top.into());
    }

    fn fill(&mut self, cell: Point, colour: Colour) {
        let left = MARGIN + cell.x as u32 * CELL + 1;
        let top = MARGIN + cell.y as u32 * CELL + 1;
        self.paint(left, top, CELL - 2, CELL - 2, colour);
    }

    fn draw(&mut self, cells: &[Point], figure: Figure, ink: Colour) {
        let rows: Vec<&str> = figure.split(' ').collect();
        for cell in cells {
            let left = MARGIN + cell.x as u32 * CELL + CELL / 2 - rows[0].len() as u32;
            let top = MARGIN + cell.y as u32 * CELL + CELL / 2 - rows.len() as u32;
            for (y, row) in rows.iter().enumerate() {
                for (x, _) in row.match_indices('#') {
                    self.paint(left + 2 * x as u32, top + 2 * y as u32, 2, 2, ink);
                }
            }
        }
    }

    fn read(&self) -> Reading {
        let (width, height) = self.picture.dimensions();
        read_rgba(width as usize, height as usize, &self.picture).unwrap()
    }

    /// Asserts that every misread cell is doubtful, and that no number is.
    #[track_caller]
    fn assert_no_silent_fault(&self) {
        let reading = self.read();
        assert_eq!(Grid::classic(reading.width, reading.height), GRID);
        for (id, cell) in GRID.points().enumerate() {
            let is_doubtful = reading.doubtful.contains(&cell);
            assert!(
                is_doubtful || reading.tiles[id] == self.tiles[id],
                "{cell:?} is misread"
            );
            assert!(
                !is_doubtful || self.tiles[id].is_hidden(),
                "{cell:?} is doubtful"
            );
        }
    }

    #[track_caller]
    fn assert_right_and_sure(&self) {
        let reading = self.read();
        assert_eq!(reading.tiles, self.tiles);
        assert_eq!(reading.doubtful, []);
        assert!(!reading.is_size_doubtful);
    }
}

#[test]
fn an_ordinary_skin_raises_no_doubt_whether_the_game_is_running_or_lost() {
    let mut drawing = Drawing::with_flags(PENNANT, RED);
    drawing.assert_right_and_sure();
    drawing.draw(&cells_with("M"), DISC, BLACK);
    drawing.assert_right_and_sure();
}

#[test]
fn a_cell_that_is_lit_under_the_mouse_raises_no_doubt() {
    let mut drawing = Drawing::with_flags(PENNANT, RED);
    drawing.fill(REMOTE, Rgba([135, 165, 215, 255]));
    drawing.assert_right_and_sure();
}

#[test]
fn a_flag_that_is_only_a_colour_is_noticed() {
    let mut drawing = Drawing::with_numbers(OPEN);
    for cell in cells_with("F") {
        drawing.fill(cell, Rgba([200, 110, 90, 255]));
    }
    drawing.assert_no_silent_fault();
    assert_eq!(drawing.read().tiles, drawing.tiles);
}

#[test]
fn a_faint_flag_is_noticed() {
    Drawing::with_flags(SQUARE, Rgba([150, 180, 220, 255])).assert_no_silent_fault();
}

#[test]
fn a_flag_that_looks_like_a_mine_or_a_question_mark_is_noticed() {
    Drawing::with_flags(DISC, BLACK).assert_no_silent_fault();
    Drawing::with_flags(QUESTION, BLACK).assert_no_silent_fault();
}

#[test]
fn mines_that_look_like_flags_or_crosses_are_noticed() {
    for mine in [PENNANT, CROSS, SQUARE] {
        let mut drawing = Drawing::with_flags(PENNANT, RED);
        drawing.draw(&cells_with("M"), mine, BLACK);
        drawing.assert_no_silent_fault();
    }
}

#[test]
fn a_wrong_flag_that_looks_like_a_mine_is_noticed() {
    let wrong_flag = Point::new(4, 5);
    let mut drawing = Drawing::with_flags(PENNANT, RED);
    drawing.draw(&cells_with("M"), DISC, BLACK);
    drawing.fill(wrong_flag, COVERED);
    drawing.draw(&[wrong_flag], DISC, BLACK);
    drawing.tiles[GRID.id(wrong_flag)] = Tile::Flagged;
    assert!(drawing.read().doubtful.contains(&wrong_flag));
}

#[test]
fn a_lone_figure_that_is_no_digit_is_not_taken_for_a_new_game() {
    let cell = Point::new(4, 4);
    let mut drawing = Drawing::new_game(Grid::classic(9, 9));
    drawing.assert_right_and_sure();
    drawing.fill(cell, OPEN);
    drawing.draw(&[cell], DISC, BLACK);
    assert_eq!(drawing.read().doubtful, [cell]);
}

#[test]
fn a_digit_that_the_rules_cannot_check_must_be_clear() {
    let slanted_one = "..### ..### ...## ..##. ..##. .##.. .##..";
    for (figure, doubtful) in [(DIGITS[0], vec![]), (slanted_one, vec![REMOTE])] {
        let mut drawing = Drawing::new_game(GRID);
        drawing.fill(REMOTE, OPEN);
        drawing.draw(&[REMOTE], figure, BLACK);
        assert_eq!(drawing.read().doubtful, doubtful, "{figure}");
    }
}

#[test]
fn cells_under_another_window_are_doubtful() {
    let mut drawing = Drawing::with_flags(PENNANT, RED);
    let tooltip = Rgba([40, 40, 60, 255]);
    drawing.paint(
        MARGIN + 8 * CELL,
        MARGIN + 2 * CELL,
        3 * CELL,
        4 * CELL,
        tooltip,
    );
    let doubtful = drawing.read().doubtful;
    for cell in GRID.points() {
        if (8..11).contains(&cell.x) && (2..6).contains(&cell.y) {
            assert!(doubtful.contains(&cell), "{cell:?}");
        }
    }
}

#[test]
fn a_board_that_the_picture_cuts_has_a_doubtful_size() {
    for pixels_of_cut_column in [0, CELL / 2] {
        let mut drawing = Drawing::with_flags(PENNANT, RED);
        let width = MARGIN + 10 * CELL + pixels_of_cut_column;
        let height = drawing.picture.height();
        drawing.picture = imageops::crop_imm(&drawing.picture, 0, 0, width, height).to_image();
        assert!(drawing.read().is_size_doubtful, "{pixels_of_cut_column}");
    }
}

#[test]
fn a_board_whose_open_edge_has_no_lines_has_a_doubtful_size() {
    let mut drawing = Drawing::with_numbers(PAGE);
    drawing.draw(&cells_with("F"), PENNANT, RED);
    assert!(drawing.read().is_size_doubtful);
}

#[test]
fn a_total_that_rests_on_doubtful_flags_is_only_assumed() {
    let mut reading = Reading {
        width: 9,
        height: 9,
        tiles: vec![Tile::Covered; 81],
        doubtful: Vec::new(),
        is_size_doubtful: false,
        counter: Some(10),
    };
    reading.tiles[0] = Tile::Flagged;
    assert_eq!(
        (reading.counted_mines(), reading.mines()),
        (Some(11), Some(11))
    );
    reading.doubtful.push(Point::new(0, 0));
    assert_eq!((reading.counted_mines(), reading.mines()), (None, Some(10)));
    reading.counter = Some(20);
    assert_eq!((reading.counted_mines(), reading.mines()), (None, Some(21)));
    reading.counter = Some(9);
    assert_eq!(reading.counted_mines(), Some(10));
}
