//! The parts of a program's output that are worth showing.

use crate::text::shortened;

const WIDEST_LINE: usize = 200;
const FIRST_LINES: usize = 15;
const LAST_LINES: usize = 25;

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

pub(super) fn last_lines(output: &str, count: usize) -> String {
    let lines = output.lines().rev().filter(|line| !line.trim().is_empty()).take(count);
    let mut lines = Vec::from_iter(lines.map(tidy));
    lines.reverse();
    lines.join("\n")
}

fn tidy(line: &str) -> String {
    shortened(console::strip_ansi_codes(line).replace('\t', "    ").trim_end(), WIDEST_LINE)
}
