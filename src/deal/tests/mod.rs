//! Tests of dealing a recipe, and of moving the mines during a game.

mod recipes;
mod redraws;
