//! A student's own file, found again in what was dropped.

use super::host::{Host, watched};
use super::marking::Marked;
use super::trouble::{Trouble, Why};
use super::work::{Kind, Source};
use crate::grade::Student;
use crate::read::showing::{Likeness, file_inside, likeness};
use crate::text::{file_name, joined};
use crate::unpack::Headed;

/// More would make the page slow, and is no answer.
const MOST_CHARACTERS_SHOWN: usize = 20_000;

/// With neither a text nor a picture, it can only be saved and opened elsewhere.
#[derive(Default)]
pub struct Original {
    pub name: String,
    pub bytes: Option<Vec<u8>>,
    pub text: Option<String>,
    pub picture: Option<Vec<u8>>,
}

pub(super) fn original(
    marked: &Marked,
    student: &Student,
    label: &str,
    host: &dyn Host,
) -> Result<Original, Trouble> {
    let file = student.handle.pieces.iter().find(|it| it.label == label).ok_or(Why::StudentGone)?;
    let name = file_name(&file.path).to_owned();
    let path =
        file.path.rsplit_once('#').filter(|_| file.row.is_some()).map_or(&*file.path, |it| it.0);
    let Some((source, below)) = marked.origins.get(path) else {
        return Ok(Original { name, ..Original::default() });
    };
    let source = &marked.work.sources[*source];
    let step = format!("{} {label}", source.files[0].id);
    let Some(bytes) =
        watched(host, &step, &name, || find(source, below, host)).transpose()?.flatten()
    else {
        return Ok(Original { name, ..Original::default() });
    };
    if let Some(row) = file.row {
        return Ok(Original { text: response(bytes, row), name, ..Original::default() });
    }
    let shown = watched(host, &(step + " shown"), &name, || {
        likeness(&file.path, &bytes, file.page.unwrap_or(1), file.turn)
    });
    let mut original = Original { name, bytes: Some(bytes), ..Original::default() };
    match shown.and_then(Result::ok).flatten() {
        Some(Likeness::Text(text)) => {
            original.text = Some(text.chars().take(MOST_CHARACTERS_SHOWN).collect())
        }
        Some(Likeness::Picture(picture)) => original.picture = Some(picture),
        None => {}
    }
    Ok(original)
}

pub(super) fn find(
    source: &Source,
    below: &str,
    host: &dyn Host,
) -> Result<Option<Vec<u8>>, Trouble> {
    for file in &source.files {
        let rest = below
            .strip_prefix(&file.path)
            .filter(|rest| source.kind != Kind::Folder || rest.is_empty() || rest.starts_with('/'));
        if let Some(rest) = rest {
            return Ok(file_inside(file.bytes(host)?, rest.trim_start_matches('/')));
        }
    }
    Ok(None)
}

fn response(form: Vec<u8>, number: u64) -> Option<String> {
    let table = Headed::find(form, |sheet| (sheet.header.len() > 1).then_some(())).ok()??;
    let row = table.rows.iter().find(|row| row.number == number)?;
    Some(joined(
        table.titles.iter().enumerate().map(|(at, title)| format!("{title}\n{}", row.text(at))),
        "\n\n",
    ))
}
