//! The teacher's last word. `sheet` reads a file of corrections into decisions, `students` and
//! `pieces` find what each is about, and `applying` leaves them on the class rows for marking.

mod applying;
mod pieces;
mod sheet;
mod students;

pub(super) use applying::apply;
pub(crate) use sheet::Corrections;
pub(super) use students::Students;
