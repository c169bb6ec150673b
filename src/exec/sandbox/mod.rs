//! Confines a student's build or run to their own folder, on Linux 5.13 and later.
//!
//! Landlock decides which files may be opened, from the list in `readable.rs`. `filter.rs` refuses
//! the system calls that would reach outside in other ways, such as sockets. A call that is harmless
//! only inside the sandbox, such as `kill` or `chmod`, is decided by `supervisor.rs`. `caps.rs` limits
//! memory, processes and file size. `denials.rs` says when the sandbox may have cost a program a test.
//! Start at `confinement.rs`.
//!
//! Later kernels can do some of this in Landlock. It is not used, so that every kernel behaves alike.

mod caps;
mod confinement;
mod denials;
mod filter;
mod kernel;
mod readable;
mod supervisor;
mod toolchain;

pub(super) use confinement::{Confinement, Sandbox, Watch};
