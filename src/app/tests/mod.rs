//! Sorting and merging, where a wrong guess would cost somebody a mark. `web/tests` drives the screens.

mod any_actions;
mod format_1;
mod term;

use std::cell::RefCell;
use std::collections::HashMap;

use serde_json::{Value, from_value, json, to_value};

use super::work::{Role, StoredFile};
use super::{Arrivals, ClassMarker, CodedHomeworks, Extent, Host, Marking, Painter, replied};
use crate::Language;
use crate::grade::export::write_zip;

const RIGHT: &str = include_str!("../../../fixtures/Suduko-good.txt");
const WRONG: &str = include_str!("../../../fixtures/Suduko-bad-1.txt");
const PUZZLE: &str = include_str!("../../../fixtures/class/week3.txt");
const ROSTER: &str = "name\nAda\nBen\nCleo\n";

#[derive(Default)]
struct Files {
    bytes: Vec<Vec<u8>>,
    crashes_on: Option<&'static str>,
    steps: RefCell<Vec<String>>,
    pages: RefCell<HashMap<String, Vec<u8>>>,
}

impl Painter for Files {
    fn text_extent(&self, _: &str) -> Option<Extent> {
        None
    }

    fn text_pixels(&self, _: &str, _: f32, _: [f32; 2], _: [u32; 2]) -> Vec<u8> {
        Vec::new()
    }
}

impl Host for Files {
    fn bytes(&self, file: &str) -> Option<Vec<u8>> {
        self.bytes.get(file.parse::<usize>().ok()?).cloned()
    }

    fn keep_file(&self, _: &str, _: &[u8]) {}

    fn kept_pages(&self, file: &str) -> Option<Vec<u8>> {
        self.pages.borrow().get(file).cloned()
    }

    fn keep_pages(&self, file: &str, pages: &[u8]) {
        self.pages.borrow_mut().insert(file.to_owned(), pages.to_vec());
    }

    fn language(&self) -> Language {
        Language::ENGLISH
    }

    fn may_take(&self, _: &str, name: &str, _: f64) -> bool {
        self.steps.borrow_mut().push(name.to_owned());
        self.crashes_on != Some(name)
    }

    fn has_read(&self) {}
}

#[derive(Default)]
struct Teacher {
    files: Files,
    marker: ClassMarker,
    work: Marking,
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = Vec::new();
    write_zip(files.iter().map(|&(path, text)| (path.to_owned(), text.into())), &mut zip).unwrap();
    zip
}

impl Teacher {
    fn drops(mut self, files: &[(&str, impl AsRef<[u8]>)]) -> Teacher {
        let stored = files.iter().map(|(path, bytes)| {
            self.files.bytes.push(bytes.as_ref().to_vec());
            let id = (self.files.bytes.len() - 1).to_string();
            let size = bytes.as_ref().len() as u32;
            StoredFile { id, path: path.to_string(), size }
        });
        let arrivals = Arrivals(stored.collect());
        self.adds(arrivals);
        self
    }

    fn adds(&mut self, arrivals: Arrivals) {
        let added =
            self.marker.add(self.work.clone(), arrivals, &CodedHomeworks::default(), &self.files);
        self.work = added.unwrap().marking;
    }

    fn sees(&mut self) -> Value {
        to_value(self.marker.marks(&self.work, &self.files)).unwrap()
    }

    fn replies(mut self, label: &str) -> Teacher {
        let question = self.sees();
        let choice = question["choices"].as_array().unwrap().iter().find(|it| it["label"] == label);
        self.work = replied(self.work, from_value(choice.expect(label)["reply"].clone()).unwrap());
        self
    }

    fn key(&mut self, name: &str) -> String {
        let seen = self.sees();
        let students = seen["students"].as_array().unwrap_or_else(|| panic!("{seen}"));
        let student = students.iter().find(|it| it["name"] == name);
        student.expect(name)["key"].as_str().unwrap().to_owned()
    }

    fn decide(&mut self, name: &str, action: Value) {
        let (key, action) = (self.key(name), from_value(action).unwrap());
        self.work = self.marker.decide(&self.work, &key, action, &self.files).unwrap();
    }

    fn decides(mut self, name: &str, action: Value) -> Teacher {
        self.decide(name, action);
        self
    }

    fn case(&mut self, name: &str) -> Value {
        let key = self.key(name);
        to_value(self.marker.case(&self.work, &key, &self.files).unwrap()).unwrap()
    }

    fn file(&mut self, kind: &str) -> String {
        let bytes = self.marker.file(
            &self.work,
            from_value(kind.into()).unwrap(),
            Language::ENGLISH,
            &self.files,
        );
        String::from_utf8(bytes.unwrap()).unwrap()
    }

    /// Such as `Ada 100, Ben ?`, or else the question.
    fn marks(&mut self) -> String {
        let seen = self.sees();
        let Some(students) = seen["students"].as_array() else { return seen["text"].to_string() };
        let mark = |it: &Value| {
            format!("{} {}", it["name"].as_str().unwrap(), it["score"].as_str().unwrap_or("?"))
        };
        Vec::from_iter(students.iter().map(mark)).join(", ")
    }

    fn roles(&self) -> Vec<Role> {
        self.work.sources.iter().map(|it| it.role).collect()
    }
}

#[test]
fn an_unfinished_answer_is_never_taken_for_the_puzzle_unasked() {
    let among = Teacher::default().drops(&[("Ada.txt", RIGHT), ("Ben.txt", PUZZLE)]);
    let late = Teacher::default()
        .drops(&[("a.zip", zip(&[("Ada.txt", RIGHT)]))])
        .drops(&[("Ben.txt", PUZZLE)]);
    let folder = Teacher::default().drops(&[("class/Ada.txt", RIGHT), ("class/Ben.txt", PUZZLE)]);
    for teacher in [among, late, folder] {
        assert_eq!(teacher.replies("No, that is students’ work").marks(), "Ada 100, Ben 0");
    }
    let mut beside = Teacher::default()
        .drops(&[("a.zip", zip(&[("Ada.txt", RIGHT)])), ("Ben.txt", PUZZLE.into())]);
    assert_eq!(
        beside.sees()["doubts"][0]["text"],
        "Ben.txt was taken for the puzzle that you set."
    );
    let second = beside.drops(&[("puzzle.txt", PUZZLE)]);
    assert_eq!(second.replies("It is a student’s work").marks(), "Ada 100, puzzle 0");
}

#[test]
fn a_second_puzzle_counts_only_once_she_says_so() {
    let other = PUZZLE.replacen('2', ".", 1);
    let asked = |how: fn(Teacher) -> Teacher| {
        let mut teacher =
            how(Teacher::default().drops(&[("puzzle.txt", &*other), ("Ada.txt", RIGHT)]));
        assert!(teacher.marks().contains("replace the puzzle puzzle.txt?"));
        teacher
    };
    let dropped = |teacher: Teacher| teacher.drops(&[("week 4.txt", PUZZLE)]);
    let chosen = |teacher: Teacher| {
        let mut teacher = teacher.drops(&[("week 4.txt", PUZZLE), ("Ben.txt", RIGHT)]);
        let reply = from_value(json!({"kind": "role", "source": 2, "role": "puzzle"})).unwrap();
        teacher.work = replied(teacher.work, reply);
        teacher
    };
    for how in [dropped, chosen] {
        let replaced = asked(how).replies("Yes, it replaces it");
        assert_eq!(replaced.roles()[..3], [Role::Unused, Role::Answer, Role::Puzzle]);
        let mut both = asked(how).replies("No, the students did both");
        assert_eq!(both.case("Ada")["puzzles"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_folder_may_hold_the_roster_and_the_puzzle_beside_the_answers() {
    let files = [
        ("w/answers/Ada.txt", RIGHT),
        ("w/answers/Ben.txt", WRONG),
        ("w/list.csv", ROSTER),
        ("w/puzzle.txt", PUZZLE),
    ];
    let mut teacher = Teacher::default().drops(&files);
    assert_eq!(teacher.roles(), [Role::Roster, Role::Puzzle, Role::Download]);
    assert_eq!(teacher.marks(), "Ada 100, Ben 0, Cleo ?");
}

#[test]
fn a_late_zip_is_not_guessed_to_be_one_student_or_several() {
    let late = || {
        let class = Teacher::default()
            .drops(&[("Ada.zip", zip(&[("a.txt", RIGHT)])), ("Ben.zip", zip(&[("a.txt", WRONG)]))]);
        class.drops(&[("late.zip", zip(&[("Cleo.txt", RIGHT), ("Dev.txt", RIGHT)]))])
    };
    assert_eq!(late().replies("One student’s").marks(), "Ada 100, Ben 0, late 100");
    assert_eq!(late().replies("Several students’").marks(), "Ada 100, Ben 0, Cleo 100, Dev 100");
}

#[test]
fn a_namesake_in_another_class_is_not_lost_though_the_answers_are_equal() {
    let class = |names: [&str; 3]| zip(&names.map(|name| (name, RIGHT)));
    let mut teacher = Teacher::default()
        .drops(&[("a.zip", class(["a/Ada/x.txt", "a/Ben/x.txt", "a/Sam/x.txt"]))])
        .drops(&[("b.zip", class(["b/Cleo/x.txt", "b/Dev/x.txt", "b/Sam/x.txt"]))])
        .replies("Several students’")
        .replies("They are different students’: keep both");
    assert_eq!(teacher.marks(), "Ada 100, Ben 100, Cleo 100, Dev 100, Sam 100, Sam (2) 100");
}

#[test]
fn a_second_download_adds_only_what_is_new_whatever_folder_is_around_it() {
    let first = zip(&[("mon/Ada.txt", RIGHT), ("mon/Ben.txt", WRONG)]);
    let second = zip(&[("tue/Ada.txt", RIGHT), ("tue/Ben.txt", WRONG), ("tue/Cleo.txt", RIGHT)]);
    let teacher = Teacher::default()
        .drops(&[("a.zip", first)])
        .decides("Ben", json!({"kind": "score", "text": "40"}));
    assert_eq!(
        teacher.drops(&[("a.zip", second)]).replies("Several students’").marks(),
        "Ada 100, Ben 40, Cleo 100"
    );
}

#[test]
fn no_file_replaces_another_of_its_name_unasked() {
    let twice =
        |second| Teacher::default().drops(&[("scan.txt", RIGHT)]).drops(&[("scan.txt", second)]);
    assert_eq!(twice(RIGHT).roles(), [Role::Answer]);
    assert_eq!(
        twice(WRONG).replies("They are different students’: keep both").marks(),
        "scan 100, scan (2) 0"
    );
    assert_eq!(twice(WRONG).replies("Keep what was here").marks(), "scan 100");
    assert_eq!(twice(WRONG).replies("Use what was added last").marks(), "scan 0");
}

#[test]
fn what_was_decided_about_a_stray_file_follows_it_to_its_owner() {
    let mut teacher = Teacher::default()
        .drops(&[("Ada.txt", RIGHT), ("IMG.txt", WRONG), ("list.csv", ROSTER)])
        .decides("IMG", json!({"kind": "cells", "puzzle": 0, "cells": [[40, 9]]}))
        .decides("IMG", json!({"kind": "give", "file": null, "owner": "Ben"}));
    assert_eq!(teacher.marks(), "Ada 100, Ben 100, Cleo ?");
    let mut teacher =
        teacher.decides("Ben", json!({"kind": "give", "file": "IMG.txt", "owner": "Cleo"}));
    assert_eq!(teacher.marks(), "Ada 100, Ben ?, Cleo 100");
}

#[test]
fn a_decision_outlasts_its_student_and_no_file_is_read_twice() {
    let mut teacher = Teacher::default().drops(&[("Ada.txt", RIGHT), ("Ben.txt", WRONG)]);
    teacher.marks();
    teacher.files.steps.take();
    let mut teacher = teacher.decides("Ben", json!({"kind": "score", "text": "7,5"}));
    teacher.work.sources[1].role = Role::Unused;
    assert_eq!(teacher.marks(), "Ada 100");
    assert!(teacher.sees()["doubts"].to_string().contains("no longer in the class"));
    teacher.work.sources[1].role = Role::Answer;
    assert_eq!((teacher.marks(), teacher.files.steps.take()), ("Ada 100, Ben 7.5".into(), vec![]));
}

#[test]
fn a_step_that_crashed_costs_its_own_row_at_any_depth() {
    let inner = zip(&[("deep.txt", RIGHT)]);
    let files =
        [("c/Ada.txt", RIGHT.as_bytes()), ("c/Ben.zip", &inner), ("c/Cleo.txt", RIGHT.as_bytes())];
    for (name, marks) in
        [("Ada.txt", "Ada ?, Ben 100, Cleo 100"), ("deep.txt", "Ada 100, Ben ?, Cleo 100")]
    {
        let files_that_crash = Files { crashes_on: Some(name), ..Files::default() };
        assert_eq!(
            Teacher { files: files_that_crash, ..Teacher::default() }.drops(&files).marks(),
            marks
        );
    }
}

#[test]
fn each_reply_about_a_gradebook_or_a_zipped_form_leads_on() {
    let export = include_str!("../../../fixtures/class/export.csv");
    for skips_gradebook in [false, true] {
        for (reply, marks) in
            [("Sudoku 3 (5103)", "Amber, Ada 10,"), ("Mark without it", "ada 100")]
        {
            let mut teacher = Teacher::default().drops(&[("ada.txt", RIGHT), ("e.csv", export)]);
            teacher.work.settings.skips_gradebook = skips_gradebook;
            assert!(teacher.replies(reply).marks().starts_with(marks));
        }
    }
    let form = format!("Timestamp,Name,Try,Final\n1/2/2026,Ada,\"{WRONG}\",\"{RIGHT}\"\n");
    let teacher = Teacher::default().drops(&[("form.zip", zip(&[("form.csv", &form)]))]);
    assert_eq!(teacher.replies("Final").marks(), "Ada 100");
}

#[test]
fn a_mark_for_sending_nothing_does_not_stand_for_work_that_turns_up() {
    let mut teacher = Teacher::default()
        .drops(&[("Ada.txt", RIGHT), ("IMG.txt", RIGHT), ("list.csv", ROSTER)])
        .decides("Ben", json!({"kind": "score", "text": "0"}))
        .decides("IMG", json!({"kind": "give", "file": null, "owner": "Ben"}));
    assert_eq!(teacher.marks(), "Ada 100, Ben 100, Cleo ?");
    assert_eq!(teacher.sees()["students"][1]["needsALook"], true);
    assert_eq!(teacher.decides("Ben", json!({"kind": "renew"})).marks(), "Ada 100, Ben 0, Cleo ?");
}

#[test]
fn a_newer_download_from_an_lms_takes_the_place_of_the_older() {
    let both = |newer: &[(&str, &str)]| {
        let older = zip(&[("ada_481_9901_s.txt", RIGHT), ("ben_482_9902_s.txt", WRONG)]);
        let teacher = Teacher::default().drops(&[("a.zip", older)]);
        teacher
            .decides("ben", json!({"kind": "score", "text": "85"}))
            .drops(&[("b.zip", zip(newer))])
    };
    let whole = both(&[("ada_481_9907_t.txt", WRONG), ("ben_LATE_482_9902_s.txt", WRONG)]);
    assert_eq!(whole.replies("Yes, use only the newer").marks(), "ada 0, ben 85");
    let part = both(&[("cleo_483_9908_s.txt", RIGHT), ("dev_484_9909_s.txt", RIGHT)]);
    assert_eq!(
        part.replies("No, it has only some of the work").marks(),
        "ada 100, ben 85, cleo 100, dev 100"
    );
}

#[test]
fn an_archive_is_known_by_any_name_that_the_command_knows() {
    for name in ["class.zip", "CLASS.TAR.GZ", "class.zip.gz"] {
        let class = zip(&[("Ada.txt", RIGHT), ("Ben.txt", WRONG)]);
        assert_eq!(Teacher::default().drops(&[(name, class)]).marks(), "Ada 100, Ben 0", "{name}");
    }
}

#[test]
fn giving_a_file_to_a_namesake_leads_to_that_namesakes_row() {
    let files = [("IMG.txt", RIGHT), ("list.csv", "id,name\n71,Sam\n72,Sam\n")];
    for id in ["71", "72"] {
        let mut teacher = Teacher::default().drops(&files);
        let before = teacher.sees();
        let owner = before["owners"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap();
        let after =
            teacher.decides("IMG", json!({"kind": "give", "file": null, "owner": id})).sees();
        let row = after["students"].as_array().unwrap().iter().find(|it| it["key"] == owner["key"]);
        assert_eq!(row.unwrap()["score"], "100", "{id}");
    }
}

#[test]
fn a_question_is_not_shown_as_a_fault() {
    let sees = |other| Teacher::default().drops(&[("Ada.txt", RIGHT), other]).sees();
    let export = include_str!("../../../fixtures/class/export.csv");
    assert_eq!(sees(("e.csv", export))["isAFault"], false);
    assert_eq!(sees(("Ben.txt", PUZZLE))["isAFault"], false);
    assert_eq!(sees(("assignment.toml", "= ?"))["isAFault"], true);
}

#[test]
fn a_late_file_or_a_newer_copy_changes_nothing_of_how_a_form_is_read() {
    let row = |name: &str, grid: &str| format!("1/2/2026 9:00,{name},\"{grid}\"\n");
    let older = format!("Timestamp,Name,Grid\n{}{}", row("Ada", RIGHT), row("Ben", WRONG));
    let newer = older.clone() + &row("Cleo", RIGHT);
    for is_zipped in [false, true] {
        let packed = |name: &str, text: &str| match is_zipped {
            true => (format!("{name}.zip"), zip(&[(name, text)])),
            false => (name.to_owned(), text.into()),
        };
        let form = || {
            let (name, bytes) = packed("form.csv", &older);
            let teacher = Teacher::default().drops(&[(&*name, bytes), ("list.csv", ROSTER.into())]);
            teacher.decides("Ben", json!({"kind": "cells", "puzzle": 0, "cells": [[40, 9]]}))
        };
        assert_eq!(form().drops(&[("Cleo.txt", WRONG)]).marks(), "Ada 100, Ben 100, Cleo 0");
        let (name, bytes) = packed("form (1).csv", &newer);
        let mut teacher = form().drops(&[(&*name, bytes)]);
        assert_eq!(teacher.marks(), "Ada 100, Ben 100, Cleo 100");
        assert!(!teacher.sees()["students"].to_string().contains("\"needsALook\":true"));
        let (key, label) = (teacher.key("Cleo"), teacher.case("Cleo")["files"][0]["label"].take());
        let original =
            teacher.marker.original(&teacher.work, &key, label.as_str().unwrap(), &teacher.files);
        assert!(original.unwrap().text.unwrap().contains("Name\nCleo"));
    }
}

#[test]
fn a_list_whose_names_are_in_doubt_is_asked_about_and_shows_what_was_taken() {
    let list = "Kind;Nachbar\nAda Amber;Ben Birch\nBen Birch;Ada Amber\n";
    let mut teacher = Teacher::default().drops(&[("Ada Amber.txt", RIGHT), ("7b.csv", list)]);
    assert_eq!(teacher.marks(), "\"Which column of 7b.csv has the students’ names?\"");
    let mut teacher = teacher.replies("1");
    assert_eq!(teacher.sees()["lists"][0]["students"], json!(["Kind", "Ada Amber", "Ben Birch"]));
    let reply = json!({"kind": "nameColumns", "columns": ["Kind"]});
    teacher.work = replied(teacher.work, from_value(reply).unwrap());
    assert_eq!(teacher.marks(), "Ada Amber 100, Ben Birch ?");
}

#[test]
fn the_table_of_marks_suits_a_spreadsheet_in_the_teachers_language() {
    let Teacher { mut marker, work, files } = Teacher::default().drops(&[("Ada.txt", RIGHT)]);
    for (tag, row) in [("en", "Ada,,Correct,100.00,"), ("de", "Ada;;Richtig;100,00;")] {
        let kind = from_value("table".into()).unwrap();
        let table = marker.file(&work, kind, tag.parse().unwrap(), &files).unwrap();
        assert!(String::from_utf8(table).unwrap().contains(row), "{tag}");
    }
}
