//! What the teacher says about the sandbox.

use std::path::PathBuf;

#[allow(dead_code, reason = "not every system has a sandbox")]
pub(crate) struct Policy {
    /// The paths and tools that these name may be read.
    pub commands: Vec<String>,
    /// More paths that may be read.
    pub allowed: Vec<PathBuf>,
    /// The run's inputs and outputs. They stay unreadable inside a folder that may be read.
    pub private: Vec<PathBuf>,
    /// The id of a user who owns nothing, to run programs as. That is then enough by itself, where
    /// the system offers no more.
    pub user: Option<u32>,
}
