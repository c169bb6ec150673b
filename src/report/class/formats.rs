//! A class in any format.

use std::io::{self, Write};

use super::{gradescope, junit, page, table, text};
use crate::grade::Class;
use crate::report::{Format, Style};

pub(crate) fn write(class: &Class, style: Style, out: &mut dyn Write) -> io::Result<()> {
    match style.format {
        Format::Text => {
            out.write_all((text::table(class, style.has_color) + &text::summary(class)).as_bytes())
        }
        Format::Summary => out.write_all(text::summary(class).as_bytes()),
        Format::Csv => out.write_all(&table::csv(class, style)),
        Format::Jsonl => out.write_all(&table::jsonl(class)),
        Format::Html => page::write(class, out),
        Format::Gradescope => gradescope::write(class, out),
        Format::Junit => junit::write(class, out),
    }
}
