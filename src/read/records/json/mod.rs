//! JSON, JSON lines and notebooks. `file` drives: `events` and `tree` make values of bounded size,
//! and `gather` finds their grids, or `named` their records.

mod arrays;
mod events;
mod file;
mod frames;
mod gather;
mod named;
mod notebook;
mod other_text;
mod tree;
mod value;

pub(super) use file::JsonFile;
