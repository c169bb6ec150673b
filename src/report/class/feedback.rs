//! What each student is told: what is broken, but never the solution, a fix or another student.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use flate2::{Compress, Compression, FlushCompress};
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::grade::{Assignment, Class, Student};
use crate::report::drawing::draw;
use crate::sudoku::Status;
use crate::text::printable;

/// Leaves room for a number, within the 255 bytes that file systems allow.
const MAX_NAME_BYTES: usize = 240;

pub(crate) fn write_zip(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let mut zip = ZipArchiveWriter::new(io::BufWriter::new(out));
    let mut compressor = Compress::new(Compression::fast(), false);
    for (path, text) in files(class, false) {
        let mut packed = Vec::with_capacity(2 * text.len() + 64);
        compressor.reset();
        compressor.compress_vec(text.as_bytes(), &mut packed, FlushCompress::Finish)?;
        let file = zip.new_file(&path).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, checksums) = file.start().map_err(io::Error::other)?;
        entry.write_all(&packed)?;
        let mut unpacked = checksums.wrap(io::sink());
        unpacked.write_all(text.as_bytes())?;
        entry.finish(unpacked.finish().map_err(io::Error::other)?.1).map_err(io::Error::other)?;
    }
    zip.finish().map_err(io::Error::other)?.flush()
}

pub(crate) fn write_folder(class: &Class, folder: &Path) -> io::Result<()> {
    files(class, cfg!(windows)).try_for_each(|(path, text)| {
        if let Some((parent, _)) = path.split_once('/') {
            match fs::create_dir(folder.join(parent)) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
        }
        File::create_new(folder.join(path))?.write_all(text.as_bytes())
    })
}

/// Each file's path and text. No two paths are equal, even where letter case is ignored.
fn files(class: &Class, is_for_windows: bool) -> impl Iterator<Item = (String, String)> {
    let (mut answered, mut taken) = (HashSet::new(), HashSet::new());
    // The members of a group share one submission, and so one file.
    let students = class.students.iter().filter(move |student| {
        !student.feedback_path.is_empty()
            && answered.insert((&student.feedback_path, &student.files))
    });
    students.map(move |student| {
        let names = student.feedback_path.iter().map(|name| safe_name(name, is_for_windows));
        let wanted = Vec::from_iter(names).join("/");
        let mut path = wanted.clone();
        for number in 2.. {
            if taken.insert(path.to_lowercase()) {
                break;
            }
            path = format!("{wanted}-{number}.txt");
        }
        (path, letter(student, &class.assignment))
    })
}

/// One name from an archive, changed only as far as is needed to stay one name inside the target.
fn safe_name(name: &str, is_for_windows: bool) -> String {
    let is_unsafe = |at: usize, c: char| {
        let is_drive_colon = c == ':' && at == 1;
        c.is_control()
            || "/\\".contains(c)
            || is_drive_colon
            || is_for_windows && "<>:\"|?*".contains(c)
    };
    let fitting = name.char_indices().take_while(|&(at, c)| at + c.len_utf8() <= MAX_NAME_BYTES);
    let safe: String = fitting.map(|(at, c)| if is_unsafe(at, c) { '_' } else { c }).collect();
    let stem = safe.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = matches!(
        stem.trim_end_matches(|c: char| c.is_ascii_digit()),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt"
    );
    if stem.trim().is_empty() || is_for_windows && is_device { format!("_{safe}") } else { safe }
}

fn letter(student: &Student, assignment: &Assignment) -> String {
    let mut text = format!("Sudoku feedback\n\nResult: {}\n", student.status_word());
    match student.score {
        Some(score) => text += &format!("Score: {score} of {}\n", assignment.points),
        None => text += "Not scored yet: your teacher will look at what you sent.\n",
    }
    if let Some(cause) = &student.not_judged {
        text += &format!("\nThis could not be checked: {}\n", printable(cause));
    }
    for (answer, puzzle) in student.answers.iter().zip(&assignment.puzzles) {
        let remark = match answer {
            Some(answer) if answer.verdict.status() == Status::Valid => {
                "Every rule holds.\n".to_owned()
            }
            Some(answer) => {
                format!("Your grid:\n\n{}", draw(&answer.explained(&puzzle.solver.puzzle), false))
            }
            None if student.not_judged.is_some() => continue,
            None => "No answer was found.\n".to_owned(),
        };
        text += &format!("\n{}", assignment.about(puzzle, &remark));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::safe_name;

    #[test]
    fn a_name_stays_one_name_on_every_system() {
        for (name, elsewhere, on_windows) in [
            ("..", "_..", "_.."),
            ("..\\up.txt", "_.._up.txt", "_.._up.txt"),
            ("C:x\n.txt", "C_x_.txt", "C_x_.txt"),
            ("Oct 5, 2026 9:26 PM", "Oct 5, 2026 9:26 PM", "Oct 5, 2026 9_26 PM"),
            ("NUL.txt", "NUL.txt", "_NUL.txt"),
        ] {
            assert_eq!([safe_name(name, false), safe_name(name, true)], [elsewhere, on_windows]);
        }
        assert_eq!(safe_name(&"é".repeat(500), false).len(), 240);
    }
}
