//! Packs the sprites of one theme, and writes the code that says where they are.

use super::SET_SIDES;
use super::atlas::{Atlas, Picture};
use super::drawings::{Drawing, drawings_for, paint};
use super::palette::Ink;
use super::text::camel_case;
use super::tiles;
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Write;

/// No square has these numbers. They go at the foot of the atlas, which a window of squares never loads.
const UNCOMMON: [&str; 4] = ["nine", "ten", "eleven", "twelve"];

struct Sprite {
    name: String,
    picture: Picture,
    /// Only a cell has a ground.
    ground: Option<Picture>,
}

/// Writes the enum `Sprite`.
pub fn enum_code(classic: &[Drawing]) -> String {
    let names: Vec<_> = classic
        .iter()
        .map(|drawing| camel_case(&drawing.name))
        .collect();
    let names = names.join(", ");
    format!(
        "#[allow(dead_code, reason = \"some sprites are only the base of others\")]\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum Sprite {{ {names} }}\n"
    )
}

/// The sprites of one theme, in each set.
pub struct ThemeSprites {
    sets: Vec<Vec<Sprite>>,
}

impl ThemeSprites {
    pub fn paint(classic: &[Drawing], theme: &str, inks: &[Ink]) -> Result<Self> {
        let mut sets = Vec::new();
        for side in SET_SIDES {
            let drawings = drawings_for(classic, theme, side)?;
            sets.push(
                paint_all(drawings, inks).with_context(|| format!("the set for {side} pixels"))?,
            );
        }
        Ok(Self { sets })
    }

    /// Adds all the sprites that the classic game needs.
    pub fn add_common(&self, atlas: &mut Atlas) -> Result<()> {
        let sprites = self.sets.iter().flatten();
        add_tallest_first(
            sprites.filter(|sprite| !UNCOMMON.contains(&sprite.name.as_str())),
            atlas,
        )
    }

    /// Adds the rest, and writes the theme's row of the table `SPRITES`.
    pub fn code(&self, atlas: &mut Atlas) -> Result<String> {
        let mut code = String::from("[");
        for set in &self.sets {
            code += "&[";
            for sprite in set {
                writeln!(code, "{},", entry_code(sprite, atlas)?)?;
            }
            code += "],";
        }
        Ok(code + "],")
    }
}

fn paint_all(drawings: Vec<Drawing>, inks: &[Ink]) -> Result<Vec<Sprite>> {
    let mut pictures = HashMap::new();
    let mut sprites: Vec<Sprite> = Vec::new();
    for drawing in drawings {
        let picture =
            paint(&drawing, inks, &pictures).with_context(|| format!("sprite {}", drawing.name))?;
        let base = sprites
            .iter()
            .find(|sprite| drawing.base.as_ref() == Some(&sprite.name));
        let ground = match base {
            Some(base) => base.ground.clone(),
            None if tiles::GROUNDS.contains(&drawing.name.as_str()) => Some(picture.clone()),
            None => None,
        };
        pictures.insert(drawing.name.clone(), picture.clone());
        sprites.push(Sprite {
            name: drawing.name,
            picture,
            ground,
        });
    }
    Ok(sprites)
}

/// Pictures of like height then share a shelf, which keeps the atlas small. Every window holds a copy of it.
fn add_tallest_first<'s>(
    sprites: impl Iterator<Item = &'s Sprite>,
    atlas: &mut Atlas,
) -> Result<()> {
    let mut pictures = Vec::new();
    for sprite in sprites {
        pictures.push((&sprite.name, sprite.picture.clone()));
        if let Some(ground) = &sprite.ground {
            pictures.push((&sprite.name, tiles::widened(ground)));
        }
    }
    pictures.sort_by_key(|(_, picture)| Reverse(picture.rows.len()));
    for (name, picture) in pictures {
        atlas
            .add(&picture)
            .with_context(|| format!("sprite {name}"))?;
    }
    Ok(())
}

/// Writes a sprite's `Pieces`.
fn entry_code(sprite: &Sprite, atlas: &mut Atlas) -> Result<String> {
    let whole = atlas.add(&sprite.picture)?;
    let Some(ground) = &sprite.ground else {
        return Ok(format!(
            "Pieces {{ whole: {whole}, ground: None, figure: None }}"
        ));
    };
    let figure = match tiles::figure(&sprite.picture, ground, whole) {
        Some(patch) => format!("Some({patch})"),
        None => "None".into(),
    };
    let ground = atlas.add(&tiles::widened(ground))?;
    Ok(format!(
        "Pieces {{ whole: {whole}, ground: Some({ground}), figure: {figure} }}"
    ))
}
