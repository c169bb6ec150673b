//! `--feedback`: letters in a folder or a zip, or pages in a PDF.

use std::io::Write;
use std::path::Path;

use super::args::PrintArgs;
use super::exit::{Stop, warn};
use super::replacing::RunFiles;
use super::settings;
use super::staged::{Staged, is_absent_or_empty};
use crate::grade::export::Target;
use crate::report::class::letter_warnings;
use crate::report::print::{self, Fonts};
use crate::run::Grades;
use crate::text::{has_extension, name_as_text};

fn is_a(extension: &str, path: &Path) -> bool {
    has_extension(&name_as_text(path.as_os_str()), &[extension])
}

/// A stale file left in a folder would be uploaded with the new ones.
pub(super) fn require_room(path: &Path, files: &RunFiles) -> Result<(), Stop> {
    if is_a("zip", path) || is_printed(path) {
        files.require_room(path)
    } else if is_absent_or_empty(path) {
        Ok(())
    } else {
        Err(Stop::at(path, "the feedback folder is not empty; name a new folder or a .zip"))
    }
}

pub(super) fn stage(path: &Path, grades: &Grades, args: &PrintArgs) -> Result<Staged, Stop> {
    if is_printed(path) {
        let pdf = pages(grades, args)?;
        return Staged::written(path, |file| file.write_all(&pdf));
    }
    letter_warnings(&grades.class).for_each(warn);
    if is_a("zip", path) {
        return Staged::written(path, |file| grades.write_feedback(file));
    }
    let staged = Staged::folder(path)?;
    grades.feedback(Target::Folder).try_for_each(|(name, bytes)| staged.add_file(&name, &bytes))?;
    Ok(staged)
}

fn pages(Grades { class, .. }: &Grades, args: &PrintArgs) -> Result<Vec<u8>, Stop> {
    let font = settings::font(args.font.as_deref())?;
    let fonts = Fonts::of_system(font.as_deref())?;
    let terms = class.assignment.homework.as_ref().map(|it| &it.terms);
    let names = class.students.iter().filter(|it| it.status.is_some()).map(|it| it.name.clone());
    settings::warn_of_font(terms.map_or("", |it| &it.title), names, &fonts);
    Ok(print::feedback(class, args.paper.or(terms.map(|it| it.paper)).unwrap_or_default(), &fonts)?)
}

pub(super) fn is_printed(path: &Path) -> bool {
    is_a("pdf", path)
}
