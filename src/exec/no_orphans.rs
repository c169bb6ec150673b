//! Windows keeps every descendant in the job. On other systems, one that leaves its group is lost.

use std::path::Path;

pub(super) const MARKER: &str = "SUDOKU_CHECK_SCRATCH";

pub(super) fn adopt() {}

pub(super) fn end_all_but(_running: &[(u32, &Path)]) {}
