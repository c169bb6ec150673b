//! Runs students' programs in scratch copies, confined and within limits, and leaves nothing running.
//! Start at `scratch.rs`.

#[cfg_attr(not(target_os = "linux"), path = "no_orphans.rs")]
mod orphans;
mod output;
mod policy;
mod process;
#[cfg_attr(not(target_os = "linux"), path = "no_sandbox.rs")]
mod sandbox;
mod scratch;
mod shell;
mod spool;

pub(crate) use policy::Policy;
pub(crate) use process::stop_everything;
pub(crate) use scratch::{Workshop, remove_tree};
