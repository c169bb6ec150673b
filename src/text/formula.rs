//! Keeping a spreadsheet from running a user's text.

/// What a spreadsheet may take for the start of a formula.
const STARTS: [u8; 6] = *b"=+-@\t\r";

#[inline]
pub(crate) fn starts_as_a_formula(cell: &[u8]) -> bool {
    cell.first().is_some_and(|first| STARTS.contains(first))
}

/// Without the `'` that keeps a spreadsheet from running it.
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| starts_as_a_formula(rest.as_bytes())).unwrap_or(cell)
}
