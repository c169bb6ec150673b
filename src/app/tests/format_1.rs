//! Saved work that the first release wrote. The files in `tests/format-1` must never change.

use serde_json::{Value, json};

use super::Teacher;
use crate::app::work::Role;
use crate::app::{Marking, open_work};

const LIST: &[u8] = include_bytes!("../../../tests/format-1/list.csv");

fn marking_in(json: &str, teacher: &Teacher) -> Marking {
    let mut work = open_work(Some(json), "2027-01-04", &teacher.files).unwrap().work;
    work.classes.remove(0).homeworks.pop().unwrap().marking
}

/// As the page does, it keeps the work that comes back upgraded.
fn opened(json: &str, answers: &[u8]) -> Teacher {
    let mut teacher = Teacher::default();
    teacher.files.bytes = vec![answers.to_vec(), LIST.to_vec()];
    let old = marking_in(json, &teacher);
    teacher.work = teacher.marker.summary(&old, &teacher.files).upgraded.unwrap();
    assert!(teacher.marker.summary(&teacher.work, &teacher.files).upgraded.is_none());
    teacher
}

#[test]
fn decisions_about_a_pile_still_apply_and_then_keep_to_their_pages() {
    let pile = include_bytes!("../../../tests/format-1/pile.pdf");
    let mut teacher = opened(include_str!("../../../tests/format-1/pile.json"), pile);
    assert_eq!(teacher.marks(), "Ada ?, Ben 0, Cleo 100, Dev ?, pile.pdf#3 100, pile.pdf#4 0");
    assert_eq!(teacher.case("Ben")["comment"], "Look at the top row");
    assert_eq!(teacher.case("Ada")["staleChanges"], json!(["a mark of 70"]));

    let mut teacher = teacher
        .decides("pile.pdf#3", json!({"kind": "give", "file": null, "owner": "Ada"}))
        .decides("Cleo", json!({"kind": "give", "file": "pile.pdf#2", "owner": "Dev"}))
        .decides("pile.pdf#4", json!({"kind": "give", "file": null, "owner": "Cleo"}));
    assert_eq!(teacher.marks(), "Ada 100, Ben 0, Cleo 0, Dev 100");
}

#[test]
fn a_doubt_that_was_accepted_stays_so_in_every_report() {
    let answers = include_bytes!("../../../tests/format-1/Dev.txt");
    let mut teacher = opened(include_str!("../../../tests/format-1/accepted.json"), answers);
    assert_eq!(teacher.sees()["students"][3]["needsALook"], false);
    assert!(teacher.file("table").contains("Dev,,Correct,100.00,100.00,,,\n"));
}

#[test]
fn a_font_in_saved_work_is_no_longer_used() {
    let mut saved: Value =
        serde_json::from_str(include_str!("../../../tests/format-1/pile.json")).unwrap();
    saved["order"]["font"] = json!({"id": "9", "path": "names.ttf", "size": 1});
    saved["class"]["sources"][0]["role"] = json!("font");
    assert_eq!(marking_in(&saved.to_string(), &Teacher::default()).sources[0].role, Role::Unused);
}
