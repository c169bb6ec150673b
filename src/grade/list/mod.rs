//! Which columns say who each row is? Rosters, pasted names, a form's responses and corrections all
//! ask here. `columns` answers by what the cells hold and by how they match the work, and `titles`
//! only make it surer. `reading` finds the table and its header in a teacher's own list.

mod cells;
mod columns;
mod levels;
mod reading;
mod senders;
mod titles;

pub(crate) use cells::{odd_rows, without_bullet};
pub(crate) use columns::{PersonColumns, named_columns, titled_names};
pub(crate) use levels::{about_levels, level_column, levels_in};
pub(crate) use reading::{Hints, List};
pub(crate) use senders::Senders;
pub(crate) use titles::is_about_another;
