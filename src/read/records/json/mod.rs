//! JSON, JSON lines and notebooks. `reader` drives: `parser` makes values of bounded size, `shapes`
//! knows those that are grids or tables, and `walk` makes records of the rest.

mod chat;
mod in_text;
mod notebook;
mod parser;
mod position;
mod reader;
mod routine;
mod shapes;
mod walk;

pub(super) use chat::thoughts_in;
pub(super) use in_text::may_be_a_value;
pub(super) use reader::JsonReader;
