//! The command: arguments, progress, output files and exit codes. Only this room prints.

mod args;
mod check;
mod command;
mod exit;
mod generate;
mod grade;
mod outputs;
mod progress;
mod puzzle_file;
mod staged;
mod writer;

pub use command::main;
