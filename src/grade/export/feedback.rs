//! Feedback as files, under the names by which an LMS takes them back.

use std::collections::{HashMap, HashSet};

use crate::grade::model::{LetterKind, Student, occurrences};
use crate::text::{safe_name, split_extension};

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

/// No two paths are equal, even where letter case is ignored. Windows takes them all, except for
/// one that `is_of_the_lms` by its first name: that must go back as it came.
pub(crate) fn feedback_files<'a>(
    students: &'a [Student],
    target: Target,
    is_of_the_lms: &dyn Fn(&str) -> bool,
) -> Vec<FeedbackFile<'a>> {
    let takes_any_name = target == Target::Zip || !cfg!(windows);
    let as_sent = |names: &[String]| names.join("/").to_lowercase();
    let sent = HashSet::<_>::from_iter(students.iter().map(|it| as_sent(&it.feedback_path)));
    let mut taken = HashSet::new();
    let mut numbers = HashMap::<String, usize>::new();
    let mut file = |names: &[String], mut kind, student: &'a Student| {
        let stays_as_it_came = takes_any_name && is_of_the_lms(&names[0]);
        let wanted = safe_path(names, !stays_as_it_came);
        let mut path = wanted.clone();
        // A name that was changed must not become another student's own.
        let is_anothers = |path: &String| sent.contains(path) && *path != as_sent(names);
        while is_anothers(&path.to_lowercase()) || !taken.insert(path.to_lowercase()) {
            let number = numbers.entry(wanted.to_lowercase()).or_insert(1);
            *number += 1;
            (path, kind) = (format!("{wanted}-{number}.txt"), LetterKind::Text);
        }
        FeedbackFile { path, kind, students: vec![student] }
    };
    let mut files = Vec::<FeedbackFile>::new();
    let names = occurrences(students.iter().map(|student| student.name.to_lowercase()));
    let mut answered = HashMap::<_, usize>::new();
    for student in students {
        if let Some(kind) = LetterKind::at(&student.feedback_path) {
            let submission = (&student.feedback_path, &student.files);
            match answered.get(&submission) {
                Some(&index) => files[index].students.push(student),
                None => {
                    answered.insert(submission, files.len());
                    files.push(file(&student.feedback_path, kind, student));
                }
            }
        }
        if student.needs_a_letter_by_hand {
            let name = match student.id.as_ref().filter(|_| names[&student.name.to_lowercase()] > 1)
            {
                Some(id) => format!("{} ({id}).txt", student.name),
                None => format!("{}.txt", student.name),
            };
            files.push(file(&[name], LetterKind::Text, student));
        }
    }
    files
}

/// A name that is cut short keeps its extension, which is that of a [`LetterKind`] and so is safe.
fn safe_path(names: &[String], is_for_windows: bool) -> String {
    let (file, folders) = names.split_last().expect("a letter's path is not empty");
    let (stem, extension) = split_extension(file);
    let mut safe = Vec::from_iter(folders.iter().map(|folder| safe_name(folder, is_for_windows)));
    safe.push(safe_name(stem, is_for_windows) + extension);
    if is_for_windows {
        for name in &mut safe {
            name.truncate(name.trim_end_matches(['.', ' ']).len());
        }
    }
    safe.join("/")
}
