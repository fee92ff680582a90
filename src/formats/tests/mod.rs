//! The readers, on small files that are built here.

mod boards;
mod damage;
mod dialects;
mod files;
mod reading;
mod text;
