//! Whether a form's rows are still in the order in which they were sent. Sorting the sheet, or
//! editing a response, undoes that.

use super::response_columns::is_time;
use crate::unpack::{Row, Sheet};

/// Its parts, from the largest.
type Time = [u32; 6];

/// Which comes first in a date that ends with its year.
#[derive(Clone, Copy)]
enum Order {
    MonthFirst,
    DayFirst,
}

pub(super) struct Times {
    column: usize,
    /// Those that no date in the sheet rules out.
    orders: Vec<Order>,
}

impl Times {
    pub(super) fn find(sheet: Sheet) -> Option<Times> {
        let column = sheet.column(&["Timestamp", "Completion time"]);
        let column = column.or_else(|| (0..2).find(|&it| sheet.mostly(it, is_time)))?;
        let understood = [Order::MonthFirst, Order::DayFirst].map(|order| {
            (sheet.rows.iter().filter_map(|row| time(&row.text(column), order)).count(), order)
        });
        let most = understood[0].0.max(understood[1].0);
        let orders = understood.into_iter().filter(|it| it.0 == most).map(|it| it.1).collect();
        Some(Times { column, orders })
    }

    /// A time that is not understood may be either the earlier or the later.
    pub(super) fn may_be_reversed(&self, rows: [&Row; 2]) -> bool {
        let cells = rows.map(|row| row.text(self.column));
        let [upper_words, lower_words] = cells.each_ref().map(|cell| words(cell));
        let is_in_order = |&order: &Order| {
            let [Some(upper), Some(lower)] = cells.each_ref().map(|it| time(it, order)) else {
                return false;
            };
            // Words that we do not know may name the half of the day, in which 12 comes first.
            let may_be_halves = upper[..3] == lower[..3]
                && !has_half_of_day(&upper_words)
                && (upper_words != lower_words
                    || !upper_words.is_empty() && lower[3] == 12 && upper[3] < 12);
            upper <= lower && !may_be_halves
        };
        cells[0] != cells[1] && !self.orders.iter().all(is_in_order)
    }
}

/// Run together: `pm` for `p. m.`.
fn words(cell: &str) -> String {
    cell.to_lowercase().matches(char::is_alphabetic).collect()
}

fn has_half_of_day(words: &str) -> bool {
    words.contains("am") || words.contains("pm")
}

fn time(cell: &str, order: Order) -> Option<Time> {
    // A workbook counts days.
    if let Ok(days) = cell.parse::<f64>() {
        return Some([0, 0, days as u32, 0, 0, (days.fract() * 86_400.0) as u32]);
    }
    let numbers = cell.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut numbers = Vec::from_iter(numbers);
    let has_date = cell.split(':').next()?.contains(['/', '-', '.']);
    let is_only_a_clock = !has_date && cell.contains(':') && numbers.len() <= 3;
    if is_only_a_clock {
        numbers.splice(..0, [0; 3]);
    }
    let mut numbers = numbers.into_iter();
    let [year, month, day] = match ([numbers.next()?, numbers.next()?, numbers.next()?], order) {
        (date, _) if date[0] > 31 => date,
        ([month, day, year], Order::MonthFirst) | ([day, month, year], Order::DayFirst) => {
            [year, month, day]
        }
    };
    let [hour, minute, second] = [(); 3].map(|()| numbers.next().unwrap_or(0));
    let words = words(cell);
    let hour = match (words.contains("am"), words.contains("pm")) {
        (true, _) => hour % 12,
        (_, true) => hour % 12 + 12,
        _ => hour,
    };
    ((has_date || is_only_a_clock) && month <= 12 && day <= 31)
        .then_some([year, month, day, hour, minute, second])
}
