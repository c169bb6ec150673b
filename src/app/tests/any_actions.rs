//! A teacher does things at random to a class with two piles. Each piece has a grid of its own and
//! each mark a number of its own, so that anything that lands on other work shows.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, from_value, json, to_value};

use super::{Teacher, zip};
use crate::app::{Marking, Order, Work, make_homework};
use crate::grade::homework;
use crate::sudoku::BLANK;
use crate::{Format, Grader, Input, Wording};

const PUPILS: [&str; 8] = ["Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hal"];
/// Each file, and the pupil whose puzzle each of its pages answers.
const ANSWERS: [(&str, &[usize]); 4] = [
    ("pile.pdf", &[3, 0, 5, 1, 6, 2]),
    ("more.pdf", &[4, 0, 7]),
    ("Ben.txt", &[1]),
    ("IMG.txt", &[4]),
];
const LIST: &str = "list.csv";
const ASSIGNMENT: &str = "assignment.toml";

struct Class {
    files: Vec<(&'static str, Vec<u8>)>,
    /// By the label of its piece.
    grids: BTreeMap<String, Vec<u8>>,
    /// The cells that are open in the puzzle of each piece.
    open_cells: BTreeMap<String, Vec<usize>>,
}

/// What the teacher believes that she has said.
#[derive(Clone, Default)]
struct Said {
    work: Marking,
    grids: BTreeMap<String, Vec<u8>>,
    owners: BTreeMap<String, String>,
    left_out: BTreeSet<String>,
    /// For each mark, its pupil unless the work had none yet, and the pieces that it was given for.
    marks: BTreeMap<String, (Option<String>, BTreeSet<String>)>,
    latest_marks: BTreeMap<String, String>,
}

fn rows(grid: &[u8]) -> Vec<String> {
    grid.chunks(9).map(|row| Vec::from_iter(row.iter().map(u8::to_string)).join(" ")).collect()
}

/// A page of typed rows for each grid.
fn pdf(grids: &[Vec<u8>]) -> Vec<u8> {
    let kids = String::from_iter((0..grids.len()).map(|page| format!("{} 0 R ", 3 + 2 * page)));
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", grids.len()),
    ];
    for grid in grids {
        let text = format!("BT /F 12 Tf 16 TL 20 170 Td ({}) ' ET", rows(grid).join(") ' ("));
        let font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>";
        let next = objects.len() + 2;
        objects.push(format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents {next} 0 R/Resources{font}>>"
        ));
        objects.push(format!("<</Length {}>>stream\n{text}\nendstream", text.len()));
    }
    let body = String::from_iter(
        objects.iter().zip(1..).map(|(it, at)| format!("{at} 0 obj\n{it}\nendobj\n")),
    );
    format!("%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF\n").into()
}

impl Class {
    fn new() -> Class {
        let mut order = to_value(Work::default()).unwrap()["order"].take();
        order["names"] = PUPILS.join("\n").into();
        let order: Order = from_value(order).unwrap();
        let assignment =
            make_homework(&order, None, 1, &super::Files::default()).unwrap().assignment;
        let set = homework::read(assignment.as_bytes()).unwrap();
        let list = format!("Élève\n{}\n", PUPILS.join("\n"));
        let files = vec![(LIST, list.into()), (ASSIGNMENT, assignment.into())];
        let mut class = Class { files, grids: BTreeMap::new(), open_cells: BTreeMap::new() };
        for (name, pupils) in ANSWERS {
            let mut pages = Vec::new();
            for (page, &pupil) in (1..).zip(pupils) {
                let derived = set.derived(pupil, 0);
                let open = Vec::from_iter(
                    (0..81).filter(|&it| derived.puzzle.givens().values()[it] == BLANK),
                );
                let (mut grid, wrong) =
                    (derived.solution.as_ref().unwrap().values().to_vec(), open[class.grids.len()]);
                grid[wrong] = grid[wrong] % 9 + 1;
                let label =
                    if pupils.len() > 1 { format!("{name}#{page}") } else { name.to_owned() };
                class.grids.insert(label.clone(), grid.clone());
                class.open_cells.insert(label, open);
                pages.push(grid);
            }
            let bytes =
                if pages.len() > 1 { pdf(&pages) } else { rows(&pages[0]).join("\n").into() };
            class.files.push((name, bytes));
        }
        class
    }

    /// A file keeps its id, so that it is read only once.
    fn add(&self, teacher: &mut Teacher, index: usize) {
        let (name, bytes) = &self.files[index];
        let file = json!([{"id": index.to_string(), "path": name, "size": bytes.len()}]);
        teacher.adds(from_value(file).unwrap());
    }
}

fn has(teacher: &Teacher, file: &str) -> bool {
    teacher.work.sources.iter().any(|source| source.name == file)
}

fn texts(values: &Value, key: &str) -> Vec<String> {
    let all = values.as_array().map_or(&[][..], Vec::as_slice);
    all.iter().map(|value| value[key].as_str().unwrap().to_owned()).collect()
}

/// Each student's case, by their name. There are none while there are no answers.
fn cases(teacher: &mut Teacher) -> BTreeMap<String, Value> {
    let names = texts(&teacher.sees()["students"], "name");
    let cases = BTreeMap::from_iter(names.iter().map(|name| (name.clone(), teacher.case(name))));
    assert_eq!(cases.len(), names.len());
    cases
}

fn pieces(case: &Value) -> BTreeSet<String> {
    BTreeSet::from_iter(texts(&case["files"], "label"))
}

fn shown_grid(case: &Value) -> Vec<u8> {
    from_value(case["puzzles"][0]["sketch"]["numbers"].clone()).unwrap()
}

fn act(class: &Class, teacher: &mut Teacher, said: &mut Said, step: usize, rng: &mut Rng) {
    let cases = cases(teacher);
    let with_work = Vec::from_iter(cases.iter().filter(|(_, case)| !pieces(case).is_empty()));
    let Some(&(name, case)) = rng.choice(&with_work).filter(|_| rng.u8(..4) > 0) else {
        let index = rng.usize(..class.files.len());
        match teacher.work.sources.iter().position(|it| it.name == class.files[index].0) {
            Some(source) => _ = teacher.work.sources.remove(source),
            None => class.add(teacher, index),
        }
        return;
    };
    let piece = rng.choice(pieces(case)).unwrap();
    match rng.u8(..10) {
        0..4 => {
            let is_another_pupil = |id: &String| PUPILS.contains(&&**id) && id != name;
            let owners = Vec::from_iter(
                texts(&teacher.sees()["owners"], "id").into_iter().filter(is_another_pupil),
            );
            let Some(owner) = rng.choice(owners) else { return };
            teacher.decide(name, json!({"kind": "give", "file": piece, "owner": owner}));
            said.owners.insert(piece, owner);
        }
        4..6 => {
            let piece =
                pieces(case).into_iter().find(|it| said.grids[it] == shown_grid(case)).unwrap();
            // The first open cells tell the pieces apart.
            let (cell, number) =
                (*rng.choice(&class.open_cells[&piece][20..24]).unwrap(), rng.u8(1..10));
            teacher.decide(name, json!({"kind": "cells", "puzzle": 0, "cells": [[cell, number]]}));
            said.grids.get_mut(&piece).unwrap()[cell] = number;
        }
        6..9 => {
            let name = if rng.bool() { name } else { rng.choice(cases.keys()).unwrap() };
            let (mark, pupil) = (step.to_string(), PUPILS.contains(&&**name).then(|| name.clone()));
            teacher.decide(name, json!({"kind": "score", "text": mark}));
            teacher.decide(name, json!({"kind": "comment", "text": mark}));
            assert_eq!(teacher.case(name)["score"], mark);
            said.latest_marks.extend(pupil.clone().map(|pupil| (pupil, mark.clone())));
            said.marks.insert(mark, (pupil, pieces(&cases[name])));
        }
        _ => {
            teacher.decide(name, json!({"kind": "leaveOut", "file": piece}));
            said.left_out.insert(piece);
        }
    }
}

fn assert_as_said(teacher: &mut Teacher, said: &Said) {
    let is_here = |label: &&String| has(teacher, label.split('#').next().unwrap());
    let here = Vec::from_iter(said.grids.keys().filter(is_here));
    let (seen, cases) = (teacher.sees(), cases(teacher));
    assert_eq!(seen["kind"] == "marked", !here.is_empty(), "{seen}");
    if !here.is_empty() && (has(teacher, LIST) || has(teacher, ASSIGNMENT)) {
        assert!(PUPILS.iter().all(|pupil| cases.contains_key(*pupil)), "{seen}");
    }
    let doubts = texts(&seen["doubts"], "text");
    for piece in here {
        let holders =
            Vec::from_iter(cases.keys().filter(|name| pieces(&cases[*name]).contains(piece)));
        let is_left_out = doubts.contains(&format!("You have left out {piece}."));
        assert_eq!(
            (is_left_out, holders.len()),
            (said.left_out.contains(piece), usize::from(!is_left_out)),
            "{piece}"
        );
        if let Some(owner) = said.owners.get(piece).filter(|_| !is_left_out) {
            let is_told = doubts.iter().any(|doubt| doubt.contains(&format!("{piece} is theirs")));
            assert!(
                holders[0] == owner || is_told && !cases.contains_key(owner),
                "{piece} of {owner}"
            );
        }
    }
    for (name, case) in &cases {
        let is_their_grid = pieces(case).iter().any(|piece| said.grids[piece] == shown_grid(case));
        assert!(is_their_grid || pieces(case).is_empty(), "{name}: {case}");
        for mark in
            case["score"].as_str().into_iter().chain(case["comment"].as_str().unwrap().lines())
        {
            let (pupil, given_for) = &said.marks[mark];
            assert!(
                pupil.as_ref().is_none_or(|it| it == name) && *given_for == pieces(case),
                "{name}: {case}"
            );
        }
        let latest = said.latest_marks.get(name).filter(|mark| said.marks[*mark].1 == pieces(case));
        assert!(latest.is_none_or(|mark| case["score"] == **mark), "{name}: {case}");
    }
}

fn assert_the_same_in_another_order(class: &Class, teacher: &mut Teacher, rng: &mut Rng) {
    let seen = |teacher: &mut Teacher| (teacher.sees()["students"].take(), cases(teacher));
    let (before, work) = (seen(teacher), teacher.work.clone());
    let mut order =
        Vec::from_iter((0..class.files.len()).filter(|&it| has(teacher, class.files[it].0)));
    rng.shuffle(&mut order);
    teacher.work.sources.clear();
    order.into_iter().for_each(|index| class.add(teacher, index));
    assert_eq!(seen(teacher), before);
    teacher.work = work;
}

fn assert_the_same_from_the_command(class: &Class, teacher: &mut Teacher) {
    let (mut grader, mut answers) = (Grader::default().wording(Wording::Plain), Vec::new());
    for (name, bytes) in class.files.iter().filter(|(name, _)| has(teacher, name)) {
        match *name {
            LIST => grader = grader.roster(LIST, bytes.clone()).gradebook(true),
            ASSIGNMENT => grader = grader.assignment(ASSIGNMENT, bytes.clone()),
            _ => answers.push((*name, str::from_utf8(bytes).unwrap())),
        }
    }
    if !answers.is_empty() && teacher.file("table").contains(",corrected") {
        let grader = grader.corrections("", teacher.file("corrections"));
        let (grades, mut table) =
            (grader.grade(Input::bytes("all.zip", zip(&answers))).unwrap(), Vec::new());
        grades.write_report(Format::Csv, &mut table).unwrap();
        let lines = |text: &str| {
            Vec::from_iter(text.trim_start_matches('\u{FEFF}').lines().map(str::to_owned))
        };
        assert_eq!(lines(str::from_utf8(&table).unwrap()), lines(&teacher.file("table")));
    }
}

#[test]
fn no_decision_lands_on_other_work_and_nothing_is_lost_in_any_order() {
    let (class, mut teacher) = (Class::new(), Teacher::default());
    teacher.files.bytes = class.files.iter().map(|(_, bytes)| bytes.clone()).collect();
    for seed in 0..std::env::var("SEEDS").map_or(12, |seeds| seeds.parse().unwrap()) {
        let rng = &mut Rng::with_seed(seed);
        let (mut said, mut history) =
            (Said { grids: class.grids.clone(), ..Said::default() }, Vec::new());
        teacher.work = Marking::default();
        (0..class.files.len())
            .filter(|_| rng.u8(..3) > 0)
            .for_each(|it| class.add(&mut teacher, it));
        for step in 1..=40 {
            println!("step {step} with seed {seed}");
            if let Some(earlier) = history.pop_if(|_| rng.u8(..8) == 0) {
                said = earlier;
                teacher.work = said.work.clone();
            } else {
                history.push(Said { work: teacher.work.clone(), ..said.clone() });
                act(&class, &mut teacher, &mut said, step, rng);
            }
            assert_as_said(&mut teacher, &said);
            if step % 10 == 0 {
                assert_the_same_in_another_order(&class, &mut teacher, rng);
            }
        }
        assert_the_same_from_the_command(&class, &mut teacher);
    }
}
