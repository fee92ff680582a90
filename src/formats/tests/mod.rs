//! The readers, on small files that are built here.

mod damage;
mod files;
mod reading;
