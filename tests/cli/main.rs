//! End-to-end tests: each runs the binary in a folder of its own.

mod archives;
mod auto;
mod browser;
mod checking;
mod containers;
mod corrections;
mod docs;
mod documents;
#[cfg(unix)]
mod faults;
mod feedback;
mod gradebooks;
mod grading;
mod hidden_text;
mod hints;
mod homework;
mod layouts;
mod levels;
mod limits;
mod lists;
mod made_up_classes;
#[cfg(unix)]
mod many_files;
mod packages;
mod paper;
mod placing;
mod printing;
mod programs;
mod puzzles;
mod records;
mod replacing;
mod replies;
mod same_content;
mod sandbox;
mod scale;
mod sources;
mod support;
mod tarballs;
mod variants;
mod wording;
