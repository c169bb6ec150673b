//! End-to-end tests: each runs the binary in a folder of its own.

mod archives;
mod browser;
mod checking;
mod containers;
mod docs;
#[cfg(unix)]
mod faults;
mod gradebooks;
mod grading;
mod limits;
mod packages;
mod puzzles;
mod scale;
mod support;
