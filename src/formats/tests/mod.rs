//! Tests of the readers, on small files and texts that are built here.

mod boards;
mod damage;
mod dialects;
mod files;
mod messages;
mod reading;
mod shapes;
mod text;
