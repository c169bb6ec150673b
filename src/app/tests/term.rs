//! A class over several homeworks: whose each mark is, and what is said of it.

use serde_json::{Value, from_value, json, to_value};

use super::{Files, RIGHT, Teacher, WRONG};
use crate::app::work::{ListInput, Outcome, PupilResult, Pupils, Results, Role};
use crate::app::{ClassMarker, Term, Work, make_homework, register, with_list};
use crate::grade::homework;
use crate::report::print::spreadsheet;
use crate::sudoku::logic::Level;
use crate::{Grader, Input, Language};

fn joined_by(class: Pupils, names: &str) -> Pupils {
    let list = ListInput { names: names.to_owned(), ..ListInput::default() };
    with_list(class, &list, &Files::default()).unwrap()
}

fn class_of(names: &str) -> Pupils {
    joined_by(Pupils::default(), names)
}

fn teacher_of(pupils: &Pupils) -> Teacher {
    let mut teacher = Teacher::default();
    teacher.work.pupils = Some(pupils.clone());
    teacher
}

fn results(mut teacher: Teacher) -> Results {
    teacher.marker.summary(&teacher.work, &teacher.files).summary.results.unwrap()
}

fn lines(pupils: &Pupils, weeks: &[Results]) -> Vec<Value> {
    let weeks = weeks.iter().map(|it| json!({"title": "", "date": "", "results": it}));
    let term: Term =
        from_value(json!({"pupils": pupils, "homeworks": Vec::from_iter(weeks)})).unwrap();
    from_value(to_value(register(&term, Language::ENGLISH).lines).unwrap()).unwrap()
}

/// Such as `Ada 100 -`, with a dash where there is no entry.
fn marks(pupils: &Pupils, weeks: &[Results]) -> Vec<String> {
    let entry = |it: &Value| match (it["mark"].as_f64(), it["notes"][0].as_str()) {
        (Some(mark), _) => format!(" {mark}"),
        (None, note) => format!(" {}", note.unwrap_or("-")),
    };
    let line = |it: &Value| {
        let entries = String::from_iter(it["entries"].as_array().unwrap().iter().map(entry));
        format!("{}{entries}", it["label"].as_str().unwrap())
    };
    lines(pupils, weeks).iter().map(line).collect()
}

#[test]
fn a_pupil_who_joins_leaves_or_is_renamed_moves_no_mark() {
    let before = class_of("id,name\n1,Ada Amber\n2,Ben Birch\n3,Cleo Cedar");
    let first =
        results(teacher_of(&before).drops(&[("Ada Amber.txt", RIGHT), ("Ben Birch.txt", WRONG)]));
    // Dev takes the number that Ben had.
    let mut after = before.clone();
    after.all.remove(1);
    (after.all[0].name_parts, after.all[0].former_names) =
        (vec!["Ada Ash".into()], vec!["Ada Amber".into()]);
    let after = joined_by(after, "id,name\n2,Dev Dune\n3,Cleo Cedar");
    let second =
        results(teacher_of(&after).drops(&[("Ada Ash.txt", WRONG), ("Dev Dune.txt", RIGHT)]));
    let wanted = ["Ada Ash 100 0", "Cleo Cedar missing missing", "Dev Dune - 100", "Ben Birch 0 -"];
    assert_eq!(marks(&after, &[first, second]), wanted);
}

#[test]
fn a_name_that_passes_to_another_pupil_takes_no_mark_with_it() {
    let before_any_list = results(Teacher::default().drops(&[("Ada.txt", RIGHT)]));
    let mut class = class_of("Ada\nBen");
    let first = results(teacher_of(&class).drops(&[("Ada.txt", RIGHT)]));
    (class.all[0].name_parts, class.all[0].former_names) =
        (vec!["Ada Smith".into()], vec!["Ada".into()]);
    let class = joined_by(class, "Ada\nBen");
    let second = results(teacher_of(&class).drops(&[("Ada.txt", WRONG)]));
    let wanted = ["Ada - - 0", "Ada Smith 100 100 missing", "Ben - missing missing"];
    assert_eq!(marks(&class, &[before_any_list, first, second]), wanted);
}

#[test]
fn namesakes_keep_their_own_lines_or_else_get_one_each_week() {
    let class = class_of("id,name\n7001,Sam Lee\n7002,Sam Lee");
    let week = |files: &[(&str, &str)]| results(teacher_of(&class).drops(files));
    let weeks = [week(&[("7001.txt", RIGHT), ("7002.txt", WRONG)]), week(&[("7002.txt", RIGHT)])];
    assert_eq!(marks(&class, &weeks), ["Sam Lee (7001) 100 missing", "Sam Lee (7002) 0 100"]);

    let mut nameless = weeks[0].clone();
    nameless.pupils.iter_mut().for_each(|it| (it.pupil, it.ids) = (None, Vec::new()));
    let all = marks(&class, &[nameless.clone(), nameless]);
    assert_eq!(all[..2], ["Sam Lee (7001) - -", "Sam Lee (7002) - -"]);
    assert_eq!(all.len(), 6);
}

#[test]
fn a_name_that_is_typed_again_keeps_its_id_and_takes_its_level() {
    let class = joined_by(
        class_of("id,name\n7001,Ada Amber\n7002,Ben Birch"),
        "ada amber, hard\nKai Kelp, easy",
    );
    let all = Vec::from_iter(class.all.iter().map(|it| (&*it.id, it.level)));
    assert_eq!(all, [("7001", Some(Level::Hard)), ("7002", None), ("", Some(Level::Easy))]);
}

#[test]
fn advice_rests_only_on_marks_that_are_settled() {
    let mut class = class_of("Ada Amber\nBen Birch");
    let week = |&(mark, level, needs_a_look): &(f64, Level, bool)| {
        let result = PupilResult {
            pupil: None,
            name: "Ada Amber".into(),
            ids: Vec::new(),
            outcome: Outcome::Right,
            mark: Some(mark),
            in_gradebook: None,
            is_late: false,
            needs_a_look,
            level: Some(level),
        };
        Results { full_marks: 10.0, side: 9, pupils: vec![result], unnamed: 0, waiting: 0 }
    };
    let said = |class: &Pupils, weeks: &[(f64, Level, bool)]| {
        let line = &lines(class, &Vec::from_iter(weeks.iter().map(week)))[0];
        json!([line["average"], line["trend"], line["nextLevel"]])
    };
    let easy = |mark| (mark, Level::Easy, false);
    let good = [easy(2.0), easy(9.0), easy(10.0), easy(9.0)];
    assert_eq!(said(&class, &good), json!([75, "rising", "medium"]));
    assert_eq!(said(&class, &[easy(10.0), easy(10.0), easy(8.9)]), json!([96, "falling", null]));
    let in_doubt = [easy(10.0), easy(10.0), (10.0, Level::Easy, true)];
    assert_eq!(said(&class, &in_doubt), json!([100, null, null]));
    let moved_up = [(10.0, Level::Beginner, false), easy(10.0), easy(10.0)];
    assert_eq!(said(&class, &moved_up), json!([100, "steady", null]));
    class.all[0].level = Some(Level::Medium);
    assert_eq!(said(&class, &good)[2], Value::Null);
}

#[test]
fn an_excused_pupil_gets_no_zero_here_or_from_the_command() {
    let list = "name,Sudoku\nAda,\nBen,\nCleo,\nDev,EX\n";
    let mut teacher = Teacher::default().drops(&[("Ada.txt", RIGHT), ("list.csv", list)]);
    let settings = &mut teacher.work.settings;
    (settings.zeroes_missing, settings.column, settings.points) =
        (true, "Sudoku".into(), "100".into());
    let mut teacher = teacher.decides("Ben", json!({"kind": "excuse"}));
    assert_eq!(teacher.marks(), "Ada 100, Ben ?, Cleo 0, Dev ?");
    assert_eq!(teacher.sees()["students"][3]["outcome"], "excused");
    let gradebook = teacher.file("gradebook");
    assert!(gradebook.contains("Ben,\nCleo,0.00\nDev,EX"), "{gradebook}");

    let grader = Grader::default()
        .roster("list.csv", list)
        .corrections("changes.csv", teacher.file("corrections"));
    let answers = Input::bytes("a.zip", super::zip(&[("Ada.txt", RIGHT)]));
    let grades = grader.points(100.0).zero_missing(true).grade(answers).unwrap();
    assert_eq!(grades.students()[1].score(), None);

    let mut teacher = teacher.drops(&[("Ben.txt", RIGHT)]);
    assert_eq!(teacher.marks(), "Ada 100, Ben 100, Cleo 0, Dev ?");
    assert_eq!(teacher.case("Ben")["staleChanges"], json!(["excused"]));
}

#[test]
fn a_mark_that_is_out_of_other_full_marks_needs_a_look_and_can_keep_its_worth() {
    let mut teacher = Teacher::default()
        .drops(&[("Ada.txt", WRONG)])
        .decides("Ada", json!({"kind": "score", "text": "80"}));
    teacher.work.settings.points = "10".into();
    assert_eq!(teacher.sees()["students"][0]["needsALook"], true);
    assert!(teacher.case("Ada")["reasons"].to_string().contains("full marks are now 10"));
    let mut teacher = teacher.decides("Ada", json!({"kind": "renew"}));
    assert_eq!(teacher.marks(), "Ada 8");
    assert_eq!(results(teacher).waiting, 0);
}

#[test]
fn a_small_puzzles_own_spreadsheet_is_no_class_list() {
    for (side, seed) in [4, 6].into_iter().flat_map(|side| (0..8).map(move |seed| (side, seed))) {
        let mut order = Work::default().order;
        (order.side, order.list.names) = (side, "Ada Amber\nBen Birch".into());
        let assignment = make_homework(&order, None, seed, &Files::default()).unwrap().assignment;
        let sheet = spreadsheet(&homework::read(assignment.as_bytes()).unwrap(), 0);
        let teacher = Teacher::default().drops(&[("assignment.toml", assignment)]);
        assert_eq!(
            teacher.drops(&[("Ada Amber.xlsx", sheet)]).roles()[1],
            Role::Answer,
            "{side} {seed}"
        );
    }
    let marks = String::from_iter(('A'..='L').map(|initial| format!("Pupil {initial},1,2,3,4\n")));
    assert_eq!(
        Teacher::default().drops(&[("7b.csv", format!("name,a,b,c,d\n{marks}"))]).roles(),
        [Role::Roster]
    );
}

#[test]
fn a_typed_name_is_a_new_pupil_only_if_nobody_has_it() {
    let name = |name: &str| json!({"kind": "name", "file": null, "name": name});
    let mut teacher = teacher_of(&class_of("Ada Amber\nBen Birch"))
        .drops(&[("IMG 1.txt", RIGHT), ("IMG 2.txt", WRONG)])
        .decides("IMG 1", name(" ada  amber "))
        .decides("IMG 2", name("Kai Kelp"));
    assert_eq!(teacher.marks(), "Ada Amber 100, Ben Birch ?, Kai Kelp 0");
}

#[test]
fn a_photo_that_was_read_once_gives_the_same_without_being_read_again() {
    let photo = include_bytes!("../../../web/sample/irisivy_109_9109_photo.jpg");
    let mut teacher = Teacher::default().drops(&[("Ivy.jpg", photo)]);
    let (first, kept) = (teacher.case("Ivy"), teacher.files.pages.take());
    assert!(!first["puzzles"][0]["unsure"].as_array().unwrap().is_empty());

    // Read again, it would be kept again, and without the byte that is added here.
    let marked = |pages: &Vec<u8>| [&pages[..], &[0]].concat();
    teacher.files.pages.replace(kept.iter().map(|(id, it)| (id.clone(), marked(it))).collect());
    teacher.marker = ClassMarker::default();
    assert_eq!(teacher.case("Ivy"), first);
    assert_eq!(teacher.files.pages.borrow()["0"], marked(&kept["0"]));
}
