//! Runs students' programs in scratch copies, within limits, and leaves nothing running. It is no
//! sandbox.

#[cfg_attr(not(target_os = "linux"), path = "no_orphans.rs")]
mod orphans;
mod output;
#[cfg_attr(not(feature = "paper"), path = "no_pdf.rs")]
mod pdf;
mod process;
mod scratch;
mod shell;
mod spool;

pub(crate) use pdf::{become_pdf_worker_if_asked, pdf_workers};
pub(crate) use process::stop_everything;
pub(crate) use scratch::{Workshop, remove_tree};
