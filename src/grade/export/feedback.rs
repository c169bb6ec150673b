//! Feedback as files, under the names by which an LMS takes them back.

use std::collections::{HashMap, HashSet};

use crate::grade::model::{LetterKind, Student};

/// Leaves room for a number, within the 255 bytes that file systems allow.
const MAX_NAME_BYTES: usize = 240;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Zip,
    /// On this machine, whose file system may refuse some names.
    Folder,
}

pub(crate) struct FeedbackFile<'a> {
    pub path: String,
    pub kind: LetterKind,
    /// The members of a group share one submission, and so one file.
    pub students: Vec<&'a Student>,
}

/// No two paths are equal, even where letter case is ignored.
pub(crate) fn feedback_files<'a>(students: &'a [Student], target: Target) -> Vec<FeedbackFile<'a>> {
    let is_for_windows = cfg!(windows) && target == Target::Folder;
    let (mut files, mut answered, mut taken) =
        (Vec::<FeedbackFile>::new(), HashMap::<_, usize>::new(), HashSet::new());
    let mut numbers = HashMap::<String, usize>::new();
    let mut file = |names: &[String], mut kind, student: &'a Student| {
        let wanted =
            Vec::from_iter(names.iter().map(|name| safe_name(name, is_for_windows))).join("/");
        let mut path = wanted.clone();
        while !taken.insert(path.to_lowercase()) {
            let number = numbers.entry(wanted.to_lowercase()).or_insert(1);
            *number += 1;
            (path, kind) = (format!("{wanted}-{number}.txt"), LetterKind::Text);
        }
        FeedbackFile { path, kind, students: vec![student] }
    };
    for student in students {
        let kind = LetterKind::at(&student.feedback_path);
        let key = (&student.feedback_path, &student.files);
        if let Some(kind) = kind {
            match answered.get(&key) {
                Some(&index) => files[index].students.push(student),
                None => {
                    answered.insert(key, files.len());
                    files.push(file(&student.feedback_path, kind, student));
                }
            }
        }
        if student.needs_a_letter_by_hand {
            files.push(file(&[format!("{}.txt", student.name)], LetterKind::Text, student));
        }
    }
    files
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
