//! Fuzzes the reader that the `READER` variable names. See `docs/contributing.md`.
#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("set READER"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_check::fuzzing::run(&READER, bytes));
