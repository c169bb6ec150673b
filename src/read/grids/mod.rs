//! The one grid finder. Cells with positions go in, whatever they were written in, and readings
//! come out. Start at `finder.rs`.
//!
//! | Question | Answered in |
//! |---|---|
//! | Which cells make a grid? | `blocks.rs` by where they stand in a table, and `divide.rs` by counting rows |
//! | Is this a label or a sum? | `margins.rs` |
//! | Have the rows gone out of step? | `in_step.rs` |
//! | Must this leftover be reported? | `leftovers.rs` |

mod blocks;
mod cells;
mod divide;
mod finder;
mod in_step;
mod leftovers;
mod margins;
mod row;
mod settle;
mod stack;

pub(super) use blocks::{Block, MOST_CELLS_SEARCHED};
pub(super) use cells::{Cell, Cells, Content};
pub(super) use finder::Finder;
pub(super) use in_step::is_wrecked;
pub(crate) use leftovers::PassedOver;
pub(super) use leftovers::{Text, could_hold_a_grid, is_a_grids_worth, is_scattered};
pub(super) use margins::{Margin, line_in_doubt};
pub(super) use row::{Flaw, Lead, Row, Style};
pub(super) use settle::grid_of_cells;
