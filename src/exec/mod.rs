//! Runs students' programs in scratch copies, within limits, and leaves nothing running. It is no
//! sandbox.

#[cfg_attr(not(target_os = "linux"), path = "no_orphans.rs")]
mod orphans;
mod output;
mod process;
mod scratch;
mod shell;
mod spool;

pub(crate) use process::stop_everything;
pub(crate) use scratch::{Workshop, remove_tree};
