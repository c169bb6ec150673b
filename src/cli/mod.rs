//! The command: arguments, progress, output files and exit codes. Only this room prints.

mod args;
mod assign;
mod autograder;
mod check;
mod command;
mod exit;
mod feedback;
mod generate;
mod grade;
mod interrupt;
mod lists;
mod outputs;
mod programs;
mod progress;
mod puzzle_file;
mod replacing;
mod settings;
mod staged;
mod values;
mod writer;

pub use command::main;
