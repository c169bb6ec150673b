use fastrand::Rng;

use super::{Takers, Tier, deal, read, write};
use crate::grade::model::{
    Holder, Holders, Homework, HomeworkProblem, Paper, Points, Scoring, Terms,
};
use crate::messages::Wording;
use crate::sudoku::logic::Level;
use crate::sudoku::{Composer, DerivedPuzzle, Solver};

const FORMAT_1: &str = include_str!("../../../fixtures/homework/assignment.toml");
const FORMAT_1_WITH_RULES: &str = include_str!("../../../fixtures/homework/with-rules.toml");

pub(crate) fn homework(masters: Vec<DerivedPuzzle>, takers: Takers) -> Homework {
    let (title, points) = ("A \"title\"\n".to_owned(), Points::new(7.5).ok());
    let terms = Terms {
        title,
        points,
        scoring: Scoring::Units,
        wording: Wording::Plain,
        language: Default::default(),
        paper: Paper::Letter,
        instructions: None,
        per_page: None,
    };
    let tier = Tier { masters, copies: (0..takers.count()).collect() };
    deal(vec![tier], takers, terms, false, &mut Rng::with_seed(1))
}

#[test]
fn what_is_written_is_read_back() {
    let killer = Solver::new(include_str!("../../../fixtures/killer/puzzle.toml").parse().unwrap());
    let killer = DerivedPuzzle::master(killer.puzzle.clone(), killer.solution().cloned());
    let open = DerivedPuzzle::master(
        "size = 4\ndiagonals = ['rising']\nregions = 'AAAB ACBB CCDB CDDD'".parse().unwrap(),
        None,
    );
    let new = |size: &str| Composer::new(size.parse().unwrap(), Level::Easy).unwrap().compose(1);
    let holder = Holder {
        name_parts: vec!["Zoë".into(), "O'Neil\\".into()],
        id: "007".into(),
        id_prefix: "Participant ".into(),
        other_ids: vec!["z@school.example".into()],
        group: "A".into(),
    };
    for masters in [vec![killer, new("9")], vec![open], vec![new("3x2")], vec![new("16")]] {
        for takers in [
            Takers::Numbered(20),
            Takers::Named {
                holders: Holders {
                    all: vec![holder.clone(); 2],
                    system: Some("moodle".into()),
                    ..Holders::default()
                },
                spares: 2,
            },
        ] {
            let mut written = homework(masters.clone(), takers);
            if written.is_by_name() {
                written.terms.instructions = Some("Mit \"Bleistift\",\nbitte.".into());
                written.terms.language = "de".parse().unwrap();
                written.terms.per_page = Some(2);
            }
            assert_eq!(read(write(&written).as_bytes()), Ok(written));
        }
    }
}

#[test]
fn each_copy_is_of_its_own_tiers_master_and_cannot_be_moved_to_another() {
    let tier = |level: Level, copies: &[usize]| {
        let composer = Composer::new("4".parse().unwrap(), level).unwrap();
        Tier { masters: vec![composer.compose(1), composer.compose(2)], copies: copies.into() }
    };
    let tiers = vec![tier(Level::Beginner, &[1, 3]), tier(Level::Easy, &[0, 2, 4])];
    let terms = read(FORMAT_1.as_bytes()).unwrap().terms;
    let written = deal(tiers, Takers::Numbered(5), terms, false, &mut Rng::with_seed(1));
    for (copy, task) in (0..5).flat_map(|copy| [(copy, 0), (copy, 1)]) {
        let (derived, master) = (written.derived(copy, task), written.master(copy, task));
        assert_eq!(&derived.symmetry.grid(master.puzzle.givens()), derived.puzzle.givens());
        assert_eq!(written.level(copy, task), Some([Level::Easy, Level::Beginner][copy % 2]));
    }
    assert!(written.has_several_tiers());
    let file = write(&written);
    assert_eq!(read(file.as_bytes()), Ok(written));
    for tier in ["tier = 1", "tier = 0", "tier = 3", ""] {
        let moved = file.replacen("tier = 2", tier, 1);
        assert_eq!(read(moved.as_bytes()), Err(HomeworkProblem::Changed));
    }
}

#[test]
fn format_1_opens_whole() {
    let homework = read(FORMAT_1.as_bytes()).unwrap();
    assert_eq!((&*homework.terms.title, homework.terms.scoring), ("Week 3", Scoring::Cells));
    assert_eq!(homework.copies[3].holder.as_ref().unwrap().label(), "Дмитрий Орлов");
    let answer =
        include_str!("../../../fixtures/homework/answers/Ada Lovelace.txt").replace('\n', "");
    assert_eq!(homework.derived(0, 0).solution.as_ref().unwrap().as_line(), answer);
    for file in [FORMAT_1, FORMAT_1_WITH_RULES] {
        let homework = read(file.as_bytes()).unwrap();
        assert_eq!((homework.terms.per_page, &homework.terms.instructions), (Some(1), &None));
        let puzzles = |text: &str| text[text.find("[[masters]]").unwrap()..].to_owned();
        assert_eq!(puzzles(&write(&homework)), puzzles(file));
        assert_eq!(read(write(&homework).as_bytes()), Ok(homework));
    }
}

#[test]
fn it_may_be_edited_and_saved_on_windows() {
    let edited =
        FORMAT_1.replace("Ben Okri", "Benjamin Okri").replace("10.0", "20").replace('\n', "\r\n");
    let utf16 =
        Vec::from_iter(format!("\u{FEFF}{edited}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [format!("\u{FEFF}{edited}").into_bytes(), utf16] {
        assert_eq!(read(&bytes).unwrap().terms.points, Points::new(20.0).ok());
    }
}

#[test]
fn no_cut_and_no_changed_byte_changes_a_puzzle() {
    let (bytes, mut rng) = (FORMAT_1_WITH_RULES.as_bytes(), Rng::with_seed(2));
    let original = read(bytes).unwrap();
    for at in (0..bytes.len()).step_by(3) {
        let mut changed = bytes.to_vec();
        changed[at] = rng.choice(*b"0123. \n\"#r").unwrap();
        for homework in [read(&bytes[..at]), read(&changed)].into_iter().flatten() {
            assert_eq!(homework.copies, original.copies);
            assert!(
                homework
                    .tasks
                    .iter()
                    .map(|it| &it.derived_puzzles)
                    .eq(original.tasks.iter().map(|it| &it.derived_puzzles))
            );
        }
    }
}

#[test]
fn each_refusal_has_its_cause() {
    let problem = |text: &str| read(text.as_bytes()).unwrap_err();
    assert_eq!(problem("format = 3\n[anything else"), HomeworkProblem::Newer { format: 3 });
    assert_eq!(problem("size = 4"), HomeworkProblem::NotAnAssignment);
    assert_eq!(
        problem(&FORMAT_1[..FORMAT_1.rfind("[[copies]]").unwrap()]),
        HomeworkProblem::Changed
    );
    let nameless = FORMAT_1.replace("name = [\"Ben Okri\"]\nid = \"s02\"", "");
    assert_eq!(problem(&nameless), HomeworkProblem::NoHolder { copy: 1 });
    assert!(matches!(
        problem(&FORMAT_1.replace("cells", "all")),
        HomeworkProblem::Setting { key: "scoring", .. }
    ));
    assert!(matches!(
        problem(&FORMAT_1.replace("title", "titel")),
        HomeworkProblem::Toml { line: 8, .. }
    ));
    assert_eq!(
        problem(&format!("format = 1\na = [{}]", "1,".repeat(2_100_000))),
        HomeworkProblem::TooLarge
    );
}
