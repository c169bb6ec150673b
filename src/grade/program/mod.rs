//! Trying a student's program: which files it is, what it is asked, and what its output says.
//! Starting processes is left to a `Bench`. Start at `trying.rs`.

mod auto;
mod checker;
mod doubts;
mod exam;
mod files;
mod output;
mod solver;
mod tokens;
mod trace;
mod transcript;
mod trying;
mod versions;

pub(crate) use auto::tools_to_install;
pub(crate) use exam::{built_in_tests, checker_test, solver_test};
pub(super) use files::program;
pub(crate) use trying::try_out;

#[cfg(test)]
mod tests;
