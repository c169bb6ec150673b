//! Reads everything that some paths lead to, on every core, and delivers it in report order. This
//! is the only user of the file system for input, and of threads.
//!
//! `queue` orders the work, `walk` visits paths, folders and archives and sends each file through
//! the opener, and `blocks` cuts a large text up. What becomes of a grid is up to a `Sink`.
//!
//! `read_ahead` is a fast path for small files, which `walk` can always do without.

mod blocks;
mod folder;
mod head;
mod in_order;
mod memory;
mod outbox;
mod own_files;
mod path_list;
mod pipe;
mod queue;
mod read_ahead;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "no_ring.rs"
)]
mod ring;
mod small_files;
mod span;
mod spill;
mod stored_file;
mod task;
mod tree;
mod walk;

pub(crate) use folder::count_files;
pub(crate) use in_order::{on_every_core, on_threads};
pub use memory::Allocator;
pub(crate) use memory::{OUT_OF_MEMORY, limit_memory};
pub(crate) use outbox::{Advance, Stretch};
pub(crate) use own_files::OwnFiles;
pub(crate) use path_list::PathList;
pub(crate) use spill::{copy_to_file, map_standard_input};
pub(crate) use tree::entries_under;
pub(crate) use walk::{Batch, Paths};
