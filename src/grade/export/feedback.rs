//! Feedback as files, under the names by which an LMS takes them back.

use std::collections::HashSet;
use std::io::{self, Write};

use flate2::{Compress, Compression, FlushCompress};
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::grade::model::Student;

/// Leaves room for a number, within the 255 bytes that file systems allow.
const MAX_NAME_BYTES: usize = 240;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Zip,
    /// On this machine, whose file system may refuse some names.
    Folder,
}

/// Each file is a path and a text.
pub(crate) fn write_zip(
    files: impl Iterator<Item = (String, String)>,
    out: impl Write,
) -> io::Result<()> {
    let mut zip = ZipArchiveWriter::new(io::BufWriter::new(out));
    let mut compressor = Compress::new(Compression::fast(), false);
    for (path, text) in files {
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

/// Each file's path, and whom it is for. No two paths are equal, even where letter case is ignored.
pub(crate) fn feedback_files(
    students: &[Student],
    target: Target,
) -> impl Iterator<Item = (String, &Student)> {
    let is_for_windows = cfg!(windows) && target == Target::Folder;
    let (mut answered, mut taken) = (HashSet::new(), HashSet::new());
    // The members of a group share one submission, and so one file.
    let students = students.iter().filter(move |student| {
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
        (path, student)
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
