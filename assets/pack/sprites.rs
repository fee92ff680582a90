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

/// Adds a theme's sprites to its atlas, and writes its row of the table `SPRITES`.
pub fn theme_code(
    classic: &[Drawing],
    theme: &str,
    inks: &[Ink],
    atlas: &mut Atlas,
) -> Result<String> {
    let mut sets = Vec::new();
    for side in SET_SIDES {
        let drawings = drawings_for(classic, theme, side)?;
        sets.push(paint_all(drawings, inks).with_context(|| format!("the set for {side} pixels"))?);
    }
    add_tallest_first(&sets, atlas)?;

    let mut code = String::from("[");
    for set in &sets {
        code += "&[";
        for sprite in set {
            writeln!(code, "{},", entry_code(sprite, atlas)?)?;
        }
        code += "],";
    }
    Ok(code + "],")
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
fn add_tallest_first(sets: &[Vec<Sprite>], atlas: &mut Atlas) -> Result<()> {
    let mut pictures = Vec::new();
    for sprite in sets.iter().flatten() {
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
