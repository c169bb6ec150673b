//! The parts of a program's output that are worth showing.

use crate::text::shortened;

const WIDEST_LINE: usize = 200;
const FIRST_LINES: usize = 15;
const LAST_LINES: usize = 25;
/// How compilers and runtimes start an error, in small letters.
const ERRORS: [&str; 5] = ["error:", "error cs", "exception", "panicked", "undefined reference"];

/// Its start and its end.
pub(super) fn abridged(output: &str) -> String {
    let count = output.lines().count();
    let left_out = FIRST_LINES..count.saturating_sub(LAST_LINES);
    let lines =
        output.lines().enumerate().filter_map(|(index, line)| match left_out.contains(&index) {
            true => (index == FIRST_LINES).then(|| "...".to_owned()),
            false => Some(tidy(line)),
        });
    Vec::from_iter(lines).join("\n").trim_end().to_owned()
}

/// So many lines from the first error on, or else the last ones. Python puts its message last, and
/// so is shown with the lines before it.
pub(super) fn first_error(output: &str, count: usize) -> String {
    let lines = Vec::from_iter(output.lines().filter(|line| !line.trim().is_empty()));
    let is_an_error = |line: &&str| ERRORS.iter().any(|it| line.to_lowercase().contains(it));
    let last_start = lines.len().saturating_sub(count);
    let start = lines.iter().position(is_an_error).map_or(last_start, |it| it.min(last_start));
    Vec::from_iter(lines[start..].iter().take(count).map(|line| tidy(line))).join("\n")
}

fn tidy(line: &str) -> String {
    shortened(console::strip_ansi_codes(line).replace('\t', "    ").trim_end(), WIDEST_LINE)
}
