//! The sprites in `assets/`, in the classic palette.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::Point;

/// `0xRRGGBB`.
pub type Colour = u32;
/// The inked pixels only.
pub type Sprite = Vec<(Point, Colour)>;

static SPRITES: LazyLock<HashMap<String, Sprite>> = LazyLock::new(read_sprites);

pub fn sprite(name: &str) -> &'static Sprite {
    SPRITES
        .get(name)
        .unwrap_or_else(|| panic!("no sprite is called {name}"))
}

fn read_sprites() -> HashMap<String, Sprite> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let palette: HashMap<char, Colour> = read_without_comments(&assets.join("palette.txt"))
        .lines()
        .map(|line| {
            let words: Vec<_> = line.split_whitespace().collect();
            (
                words[0].parse().unwrap(),
                Colour::from_str_radix(words[2], 16).unwrap(),
            )
        })
        .collect();

    let mut sprites = HashMap::<String, Sprite>::new();
    for file in fs::read_dir(assets.join("sprites")).unwrap() {
        for section in read_without_comments(&file.unwrap().path())
            .split('[')
            .skip(1)
        {
            let (heading, rows) = section.split_once("]\n").unwrap();
            let (name, mut pixels): (_, HashMap<_, _>) = match heading.split_once(" on ") {
                Some((name, base)) => (name, sprites[base].iter().copied().collect()),
                None => (heading, HashMap::new()),
            };
            for (y, row) in (0..).zip(rows.lines()) {
                let inked = (0..).zip(row.chars()).filter(|&(_, key)| key != '.');
                pixels.extend(inked.map(|(x, key)| ((x, y), palette[&key])));
            }
            sprites.insert(name.to_owned(), pixels.into_iter().collect());
        }
    }
    sprites
}

fn read_without_comments(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let is_content = |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
    text.lines()
        .filter(is_content)
        .collect::<Vec<_>>()
        .join("\n")
}
