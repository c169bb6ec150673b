//! Fuzzes the reader that the `READER` variable names. See `docs/contributing.md`.
#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("set READER"));

/// The fuzzer stops at any panic, even one of calamine's that we catch and report as damage.
fn let_calamine_panic() {
    let stop = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|it| it.file().contains("calamine")) {
            stop(panic);
        }
    }));
}

libfuzzer_sys::fuzz_target!(init: let_calamine_panic(), |bytes: &[u8]| {
    sudoku_check::fuzzing::run(&READER, bytes)
});
