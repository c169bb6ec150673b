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

    pub(super) fn may_be_reversed(&self, rows: [&Row; 2]) -> bool {
        self.orders.iter().any(|&order| {
            let times = rows.map(|row| time(&row.text(self.column), order));
            matches!(times, [Some(upper), Some(lower)] if upper > lower)
        })
    }
}

fn time(cell: &str, order: Order) -> Option<Time> {
    // A workbook counts days.
    if let Ok(days) = cell.parse::<f64>() {
        return Some([0, 0, days as u32, 0, 0, (days.fract() * 86_400.0) as u32]);
    }
    let has_date = cell.split(':').next()?.contains(['/', '-', '.']);
    let mut numbers = cell.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let [year, month, day] = match ([numbers.next()?, numbers.next()?, numbers.next()?], order) {
        (date, _) if date[0] > 31 => date,
        ([month, day, year], Order::MonthFirst) | ([day, month, year], Order::DayFirst) => {
            [year, month, day]
        }
    };
    let [hour, minute, second] = [(); 3].map(|()| numbers.next().unwrap_or(0));
    let words = cell.to_lowercase().replace('.', "");
    let hour = match (words.contains("am"), words.contains("pm")) {
        (true, _) => hour % 12,
        (_, true) => hour % 12 + 12,
        _ => hour,
    };
    (has_date && month <= 12 && day <= 31).then_some([year, month, day, hour, minute, second])
}
