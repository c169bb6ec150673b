//! Feedback as files, under the names by which an LMS takes them back.

use std::collections::{HashMap, HashSet};

use crate::grade::model::{LetterKind, Student};
use crate::text::safe_name;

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
