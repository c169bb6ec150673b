//! Runs students' programs in scratch copies, confined and within limits, and leaves nothing running.
//! Start at `workshop.rs`. The only other processes that the command starts are in `pdf`.

#[cfg_attr(not(target_os = "linux"), path = "no_orphans.rs")]
mod orphans;
mod output;
#[cfg_attr(not(feature = "paper"), path = "no_pdf.rs")]
mod pdf;
mod policy;
mod process;
mod removal;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "no_sandbox.rs"
)]
mod sandbox;
mod scratch;
mod shell;
mod spool;
mod workshop;

pub(crate) use pdf::{become_pdf_worker_if_asked, pdf_workers};
pub(crate) use policy::{Policy, named_paths};
pub(crate) use process::stop_everything;
pub(crate) use removal::remove_tree;
pub(crate) use workshop::Workshop;
