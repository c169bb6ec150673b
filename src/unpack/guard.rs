//! A library's panic on a damaged file costs only that file.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use super::{Container, Damage, Error};

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread would be caught, and so needs no backtrace.
pub(crate) fn panic_is_expected() -> bool {
    IS_GUARDED.get()
}

pub(crate) fn surviving_panics<T>(
    container: Container,
    read: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    let was_guarded = IS_GUARDED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(read));
    IS_GUARDED.set(was_guarded);
    result.unwrap_or_else(|_| Err(container.damaged(Damage::ReaderPanicked)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_a_reader_becomes_that_files_error() {
        let mut was_expected = false;
        let result: Result<(), _> = surviving_panics(Container::Spreadsheet, || {
            was_expected = panic_is_expected();
            panic!("index out of bounds")
        });
        assert_eq!(result, Err(Container::Spreadsheet.damaged(Damage::ReaderPanicked)));
        assert!(was_expected && !panic_is_expected());
    }
}
