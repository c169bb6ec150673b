//! The assignment among a homework's files.

use super::host::Host;
use super::trouble::{Trouble, Why};
use super::work::{Kind, Source};
use crate::grade::homework;
use crate::grade::model::{Homework, Refusal};
use crate::read::showing::file_inside;

pub(super) const ASSIGNMENT_FILE: &str = "assignment.toml";

/// The file itself, or the one in the homework's zip.
pub(super) fn assignment_in(source: &Source, host: &dyn Host) -> Result<Vec<u8>, Trouble> {
    let bytes = source.files.first().ok_or(Why::Lost)?.bytes(host)?;
    let inner = if source.kind == Kind::Archive { ASSIGNMENT_FILE } else { "" };
    Ok(file_inside(bytes, inner).unwrap_or_default())
}

/// The id that the worksheets' codes have, and the title.
pub(super) fn code_and_title(assignment: &[u8]) -> Option<(String, String)> {
    homework::read(assignment).ok().map(|it| (it.id, it.terms.title))
}

pub(super) fn homework_in(source: &Source, host: &dyn Host) -> Result<Homework, Trouble> {
    let refuse = |problem| Refusal::Homework { file: source.name.clone(), problem };
    Ok(homework::read(&assignment_in(source, host)?).map_err(refuse)?)
}
