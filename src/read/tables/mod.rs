//! Sheets and tables become grids. `shown` is a table as a person sees it, `blocks` finds the
//! squares of cells in it, and `pieces` writes those and the rest as lines for the grammar. A table
//! with a header that names its fields is read by `record_rows`.

mod blocks;
mod formulas;
mod leftovers;
mod lines;
mod locator;
mod margin;
mod numbering;
mod partly_hidden;
mod pieces;
mod record_rows;
mod shown;
mod totals;

pub(super) use locator::Locator;
pub(super) use numbering::refuse_labels;
pub(super) use pieces::{Piece, as_text, blocks_as_text, pieces};
pub(super) use record_rows::{RecordRows, missing_field};
