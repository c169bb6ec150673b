//! The teacher's last word. `sheet` reads her corrections, `names` and `files` find what they are
//! about, and `applying` leaves them on the seats for marking.

mod applying;
mod files;
mod names;
mod sheet;

pub(super) use applying::{apply, give_handles};
pub(super) use names::{ClassList, Names};
pub(crate) use sheet::Corrections;
