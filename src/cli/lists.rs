//! Loading what `--tests` and `--puzzles` name.

use std::path::Path;

use super::exit::{Stop, tell};
use crate::batch::{Batch, Paths};
use crate::read::list::{List, ListError, Listed};
use crate::read::{Notation, Symbols};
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
    let mut notation = Notation { shape: size.unwrap_or_default(), symbols };
    let mut list = read(path, notation).map_err(refuse)?;
    if let Some(shape) =
        list.other_side().filter(|_| size.is_none()).and_then(|it| Shape::with_side(it).ok())
    {
        notation.shape = shape;
        list = read(path, notation).map_err(refuse)?;
    }
    let entries = entries(&mut list, notation).map_err(refuse)?;
    if let Some(first) = list.passed_over.first() {
        let files = counted(list.passed_over.len(), "file");
        tell(format_args!(
            "warning: {role} {name}: nothing was taken from {files}, such as {first}"
        ));
    }
    Ok(entries)
}

fn read(path: &Path, notation: Notation) -> Result<List, ListError> {
    let (batch, mut list) =
        (Batch { doorway: List::doorway(notation), ..Batch::default() }, List::default());
    let paths = Paths { named: vec![path.to_owned()], ..Paths::default() };
    batch.run(paths, List::default, |stretch| list.append(stretch.sink)).map(|()| list)
}
