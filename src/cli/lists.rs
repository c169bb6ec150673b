//! Loading what `--tests` and `--puzzles` name.

use std::path::Path;

use super::exit::{Stop, warn};
use crate::read::list::{List, ListError, Listed};
use crate::read::{Notation, Symbols};
use crate::run::Input;
use crate::sudoku::Shape;
use crate::text::{counted, name_as_text};

/// What `--size` and `--symbols` ask for.
pub(super) type Asked = (Option<Shape>, Option<Symbols>);

/// A list states its size by having it, unless one was asked for.
pub(super) fn load<T>(
    role: &str,
    path: &Path,
    (size, symbols): Asked,
    entries: impl Fn(&mut List, Notation) -> Result<Vec<Listed<T>>, ListError>,
) -> Result<Vec<Listed<T>>, Stop> {
    let name = name_as_text(path.as_os_str());
    let refuse = |error| match error {
        ListError::Empty | ListError::TooLong => Stop::Error(format!("{role} {name}: {error}")),
        _ => Stop::Error(format!("{role} {error}")),
    };
    let mut notation = Notation { symbols, ..size.unwrap_or_default().into() };
    let mut list = read(Input::path(path), notation).map_err(refuse)?;
    if size.is_none()
        && let Some(shape) = list.other_side().and_then(|side| Shape::with_side(side).ok())
    {
        if !path.is_file() && !path.is_dir() {
            let advice = format!("a pipe can be read only once, so pass --size {}", shape.side());
            return Err(Stop::Error(format!("{role} {name}: {advice}")));
        }
        notation.shape = shape;
        list = read(Input::path(path), notation).map_err(refuse)?;
    }
    let entries = entries(&mut list, notation).map_err(refuse)?;
    if let Some(first) = list.passed_over.first() {
        let files = counted(list.passed_over.len(), "file");
        warn(format_args!("{role} {name}: nothing was taken from {files}, such as {first}"));
    }
    Ok(entries)
}

pub(super) fn read(input: Input, notation: Notation) -> Result<List, ListError> {
    let mut list = List::default();
    let mut opener = List::opener(notation);
    opener.pdf_opener = crate::exec::pdf_workers(None);
    input.read(&opener, List::default, |part| list.append(part))?;
    Ok(list)
}
