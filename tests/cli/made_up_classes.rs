//! Seeded classes in every layout. Each student's number of wrong cells is their own, so a score
//! shows whose work it came from.

use std::collections::BTreeMap;

use fastrand::Rng;
use sudoku_check::{Grader, Grades, Input, Review, Scoring};

use crate::archives::zip;
use crate::support::*;

/// Some lie inside others.
const FIRST_NAMES: [&str; 6] = ["Ann", "Mary Ann", "Zoë", "Jo", "Jean-Luc", "Иван"];
const LAST_NAMES: [&str; 5] = ["Lee", "Lee Ray", "O'Neil", "van Berg", "Łoś"];
const FILE_NAMES: [&str; 4] = ["a.txt", "hw_3_2026 (1).txt", "my - grid.csv", "Sudoku 3.txt"];

struct Person {
    first: &'static str,
    last: &'static str,
    /// The numbers of two systems cross, so that one taken for the other finds somebody else.
    id: usize,
    other_id: usize,
    work: Work,
    old_mark: &'static str,
    givens: String,
    solution: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    Nothing,
    Broken,
    WrongCells(usize),
}

/// One attempt of a student. The later has the larger number.
struct Upload<'a> {
    by: &'a Person,
    attempt: usize,
    file: &'static str,
    text: String,
}

struct Layout {
    name: &'static str,
    has_attempts: bool,
    /// `None` is a table of responses.
    path: Option<fn(&Upload) -> String>,
    /// The rows above the students'. A student's has `MARK` for their mark.
    heading: &'static str,
    row: fn(&Person) -> String,
}

impl Person {
    fn name(&self) -> String {
        format!("{} {}", self.first, self.last)
    }

    fn listed(&self) -> String {
        format!("{},{},s{}@school.example,MARK", self.name(), self.other_id, self.id)
    }

    /// Out of 50, which is how many cells are open.
    fn score(&self) -> Option<f64> {
        if let Work::WrongCells(count) = self.work { Some(50.0 - count as f64) } else { None }
    }
}

const LIST: &str = "name,id,email,score\n";
const LAYOUTS: [Layout; 11] = [
    Layout {
        name: "canvas",
        has_attempts: false,
        path: Some(|it| {
            let name =
                (it.by.last.to_owned() + it.by.first).to_lowercase().replace([' ', '\'', '-'], "");
            format!(
                "{name}{}_{}_9{}_{}",
                ["", "_LATE"][it.by.id % 2],
                it.by.id,
                it.by.other_id,
                it.file
            )
        }),
        heading: "Student,ID,SIS User ID,Section,Sudoku (7)\nPoints Possible,,,,50\n",
        row: |it| format!("\"{}, {}\",{},{},A,MARK", it.last, it.first, it.id, it.other_id),
    },
    Layout {
        name: "moodle",
        has_attempts: false,
        path: Some(|it| format!("{}_{}_assignsubmission_file/{}", it.by.name(), it.by.id, it.file)),
        heading: "Identifier,Full name,Maximum grade,Grade\n",
        row: |it| format!("Participant {},{},50.00,MARK", it.id, it.name()),
    },
    Layout {
        name: "moodle",
        has_attempts: false,
        path: Some(|it| format!("{}_{}_assignsubmission_file_{}", it.by.name(), it.by.id, it.file)),
        heading: LIST,
        row: Person::listed,
    },
    Layout {
        name: "blackboard",
        has_attempts: true,
        path: Some(|it| {
            format!("HW_3_u{}_attempt_2026-10-0{}-09-00-00_{}", it.by.id, it.attempt, it.file)
        }),
        heading: "Last Name,First Name,Username,HW [Total Pts: 50 Score] |4\n",
        row: |it| format!("{},{},u{},MARK", it.last, it.first, it.id),
    },
    Layout {
        name: "brightspace",
        has_attempts: true,
        path: Some(|it| {
            let time = ["30 novembre 2026 2126", "1 décembre 2026 0900"][it.attempt - 1];
            format!("{}-88 - {} - {time}/{}", it.by.id, it.by.name(), it.file)
        }),
        heading: "End-of-Line Indicator,OrgDefinedId,Last Name,First Name,S Points Grade <Numeric MaxPoints:50>\n",
        row: |it| format!("#,#{},{},{},MARK", it.other_id, it.last, it.first),
    },
    Layout {
        name: "teams",
        has_attempts: true,
        path: Some(|it| {
            format!(
                "Submitted files/{}/Sudoku 3/Version {}/{}",
                it.by.name(),
                8 + it.attempt,
                it.file
            )
        }),
        heading: LIST,
        row: Person::listed,
    },
    Layout {
        name: "gradescope",
        has_attempts: false,
        path: Some(|it| format!("export/submission_{}/{}", it.by.id, it.file)),
        heading: LIST,
        row: Person::listed,
    },
    Layout { name: "rows", has_attempts: true, path: None, heading: LIST, row: Person::listed },
    Layout {
        name: "files",
        has_attempts: false,
        path: Some(|it| format!("Sudoku 3/{} - {}", it.by.name(), it.file)),
        heading: "Last Name,First Name,Email Address,Sudoku 3\nDate,,,5 Oct\nPoints,,,50\n",
        row: |it| format!("{},{},s{}@school.example,MARK", it.last, it.first, it.id),
    },
    Layout {
        name: "files",
        has_attempts: false,
        path: Some(|it| format!("{}.txt", it.by.other_id)),
        heading: LIST,
        row: Person::listed,
    },
    Layout {
        name: "folders",
        has_attempts: false,
        path: Some(|it| {
            format!("sudoku-{}-{}/src/{}", it.by.id, it.by.name().to_lowercase(), it.file)
        }),
        heading: LIST,
        row: Person::listed,
    },
];

fn with_wrong_cells(count: usize, by: &Person) -> String {
    let givens = by.givens.chars().filter(|c| c.is_ascii_digit() || *c == '.');
    let mut left = count;
    let cells = by.solution.bytes().zip(givens).map(|(digit, given)| {
        let is_wrong = left > 0 && matches!(given, '0' | '.');
        left -= usize::from(is_wrong);
        char::from(if is_wrong { b'1' + (digit - b'0') % 9 } else { digit })
    });
    cells.collect()
}

fn class(rng: &mut Rng) -> Vec<Person> {
    let mut names = Vec::from_iter(
        FIRST_NAMES.into_iter().flat_map(|first| LAST_NAMES.map(|last| (first, last))),
    );
    rng.shuffle(&mut names);
    let size = rng.usize(4..14);
    let person = |(index, (first, last))| Person {
        first,
        last,
        id: 1 + index,
        other_id: 1 + (index + 1) % size,
        work: match rng.u8(..6) {
            0 if index > 2 => Work::Nothing,
            1 if index > 2 => Work::Broken,
            _ => Work::WrongCells(index),
        },
        old_mark: ["", "", "", "7", "EX"][rng.usize(..5)],
        givens: PUZZLE.to_owned(),
        solution: good_line(),
    };
    names.into_iter().take(size).enumerate().map(person).collect()
}

fn download(layout: &Layout, class: &[Person], has_stray: bool, rng: &mut Rng) -> Input {
    let mut uploads = Vec::new();
    for by in class.iter().filter(|person| person.work != Work::Nothing) {
        let file = FILE_NAMES[rng.usize(..FILE_NAMES.len())];
        if layout.has_attempts && by.work != Work::Broken && rng.bool() {
            uploads.push(Upload { by, attempt: 1, file, text: with_wrong_cells(30, by) });
        }
        let text = match by.work {
            Work::WrongCells(count) => with_wrong_cells(count, by),
            _ => good_line()[1..].to_owned(),
        };
        uploads.push(Upload { by, attempt: 2, file, text });
    }
    rng.shuffle(&mut uploads);
    let Some(path) = layout.path else {
        uploads.sort_by_key(|upload| upload.attempt);
        let row = |it: &Upload| format!("9:00,S{}@school.example,{}\n", it.by.id, it.text);
        let stray = if has_stray { format!("9:00,,{}\n", good_line()) } else { String::new() };
        let rows = String::from_iter(uploads.iter().map(row));
        return Input::bytes("form.csv", format!("Timestamp,Email Address,Grid\n{rows}{stray}"));
    };
    let mut entries = Vec::from_iter(uploads.iter().map(|it| (path(it), it.text.clone())));
    entries.extend(has_stray.then(|| ("stray.txt".to_owned(), good_line())));
    if layout.name == "gradescope" {
        let entry = |it: &Upload| {
            let (id, name) = (it.by.id, it.by.name());
            format!(
                "submission_{id}:\n  :submitters:\n  - :name: {name}\n    :sid: '{id}'\n    :email: s{id}@school.example\n"
            )
        };
        entries
            .push(("export/submission_metadata.yml".into(), uploads.iter().map(entry).collect()));
    }
    Input::bytes("class.zip", zip(&entries))
}

fn assert_marks(grades: &Grades, class: &[Person], has_stray: bool) {
    let by_name = BTreeMap::from_iter(grades.students().iter().map(|it| (it.name(), it)));
    assert_eq!([by_name.len(), grades.students().len()], [class.len() + usize::from(has_stray); 2]);
    for person in class {
        let names = [person.name(), format!("{}, {}", person.last, person.first)];
        let student =
            names.iter().find_map(|name| by_name.get(&**name)).expect("everyone has a row");
        assert_eq!(student.score(), person.score(), "{student:?}");
        assert_eq!(student.files().len(), usize::from(person.work != Work::Nothing));
        let is_unread = |review: &Review| matches!(review, Review::NotScored { .. });
        assert_eq!(student.reviews().iter().any(is_unread), person.work == Work::Broken);
    }
    let is_unclaimed = |it: &Review| matches!(it, Review::BelongsToNobody | Review::NotOnRoster);
    let strays = grades.students().iter().filter(|it| it.reviews().iter().any(is_unclaimed));
    assert_eq!(strays.count(), usize::from(has_stray));
}

#[test]
fn everyone_appears_once_with_their_own_score_and_an_upload_changes_only_their_mark() {
    let grader = Grader::default().puzzle("p", PUZZLE.parse().unwrap()).scoring(Scoring::Cells);
    for (seed, layout) in (0..20).flat_map(|seed| LAYOUTS.iter().map(move |it| (seed, it))) {
        println!("{} with seed {seed}", layout.name);
        let rng = &mut Rng::with_seed(seed);
        let (class, overwrites) = (class(rng), rng.bool());
        // A grid beside the class's folder would make that folder a student.
        let has_stray = rng.bool() && !layout.heading.contains("Date");
        let row = |person: &Person, mark: &str| (layout.row)(person).replace("MARK", mark) + "\n";
        let roster = layout.heading.to_owned()
            + &String::from_iter(class.iter().map(|it| row(it, it.old_mark)));
        let grader = grader.clone().roster("r", roster).gradebook(true).overwrite(overwrites);
        let grader = if layout.heading == LIST { grader.points(50.0) } else { grader };
        let grades = grader.grade(download(layout, &class, has_stray, rng)).unwrap();
        assert_eq!(grades.layout().name(), layout.name);
        assert_marks(&grades, &class, has_stray);

        let uploaded = class.iter().filter_map(|person| {
            let is_open = person.old_mark.is_empty() || overwrites && person.old_mark == "7";
            match person.score().filter(|_| is_open) {
                Some(score) => Some(row(person, &format!("{score:.2}"))),
                None => (layout.name != "canvas").then(|| row(person, person.old_mark)),
            }
        });
        let wanted = layout.heading.to_owned() + &String::from_iter(uploaded);
        assert_eq!(String::from_utf8(grades.gradebook().unwrap()).unwrap(), wanted);
    }
}

#[test]
fn homework_goes_from_any_roster_to_marks_and_a_copied_answer_is_traced() {
    for (seed, layout) in (0..3).flat_map(|seed| LAYOUTS.iter().map(move |it| (seed, it))) {
        println!("{} with seed {seed}", layout.name);
        let rng = &mut Rng::with_seed(seed);
        let mut class = class(rng);
        let rows = class.iter().map(|it| (layout.row)(it).replace("MARK", "") + "\n");
        let roster = layout.heading.to_owned() + &String::from_iter(rows);
        let folder = Folder::with(&[("r.csv", &*roster), ("p.txt", PUZZLE)]);
        folder
            .run("assign --into w --seed 1 --roster r.csv -p p.txt --scoring cells --points 50")
            .exits(0);
        for (person, copy) in class.iter_mut().zip(folder.table("w/puzzles.csv")) {
            (person.givens, person.solution) = (copy["givens"].clone(), copy["solution"].clone());
        }
        let grader = Grader::default().assignment("a", folder.read("w/assignment.toml"));
        let grader = if seed == 2 { grader.roster("r", roster) } else { grader };
        assert_marks(&grader.grade(download(layout, &class, false, rng)).unwrap(), &class, false);

        (class[1].givens, class[1].solution) = (class[2].givens.clone(), class[2].solution.clone());
        let grades = grader.grade(download(layout, &class, false, rng)).unwrap();
        let is = |person: &Person, name: &str| {
            [person.name(), format!("{}, {}", person.last, person.first)].contains(&name.to_owned())
        };
        let copier = grades.students().iter().find(|it| is(&class[1], it.name())).unwrap();
        let is_traced = |it: &Review| matches!(it, Review::AnothersPuzzle { holders, .. } if is(&class[2], &holders[0]));
        assert!(copier.score().is_none() && copier.reviews().iter().any(is_traced), "{copier:?}");
    }
}
