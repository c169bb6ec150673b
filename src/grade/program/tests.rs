use super::*;
use crate::grade::model::{
    Assignment, Bench, Command, Commands, Criterion, Exam, Mishap, ProgramDoubt, Run, Scoring,
    Setup, Stdin, TextFile, Trial, Way,
};
use crate::sudoku::checkers::Claim;
use crate::sudoku::{Place, Shape, Status};
use crate::text::joined;

type Speech = fn(Claim) -> String;

/// A checker that finds what is right, and puts it in its own way.
struct Speaker<'a> {
    exam: &'a Exam,
    way: Way,
    speak: &'a dyn Fn(Claim) -> Result<String, Mishap>,
    runs: usize,
}

impl Bench for Speaker<'_> {
    fn has_tool(&self, _: &str) -> bool {
        true
    }

    fn write(&mut self, _: &TextFile) -> std::io::Result<()> {
        Ok(())
    }

    fn build(&mut self, _: &Command) -> Run {
        unreachable!("there is no command to build it")
    }

    fn run(&mut self, setup: &Setup, test: &str, in_files: &[&str]) -> Run {
        self.runs += 1;
        let has_a_path = matches!(&setup.command, Command::Words(it) if it.contains(&"{}".into()));
        let read = match (self.way, &setup.stdin) {
            (Way::Argument, _) if has_a_path => test,
            (Way::StandardInput, Stdin::Typed(text)) if text.starts_with(test) => test,
            (Way::StandardInput, Stdin::Test) | (Way::AsksForAName, Stdin::PathOfTest) => test,
            (Way::AsksForAName, Stdin::Typed(_) | Stdin::TypedSoFar(_)) | (Way::OwnFiles, _) => {
                in_files[0]
            }
            // As where C goes on with whatever its memory holds.
            _ => return Run::new(Ok(0), format!("INVALID ROW {}", self.runs), String::new()),
        };
        let test = self.exam.tests.iter().find(|test| test.input == read).unwrap();
        let said = (self.speak)(test.right_claim().unwrap());
        Run::new(said.clone().map(|_| 1), said.unwrap_or_default(), String::new())
    }
}

fn exam(commands: Option<Commands>) -> Exam {
    Exam { commands, tests: built_in_tests(0, ","), ..Exam::default() }
}

/// With how many runs it took.
fn trial_in(
    exam: &Exam,
    way: Way,
    speak: &dyn Fn(Claim) -> Result<String, Mishap>,
) -> (Trial, usize) {
    let assignment = Assignment::new(Vec::new(), Shape::CLASSIC, Scoring::Pass).unwrap();
    let mut speaker = Speaker { exam, way, speak, runs: 0 };
    let source = TextFile { path: "a.py".into(), text: "pass".into() };
    (try_out(&mut speaker, &[source], exam, &assignment), speaker.runs)
}

fn trial(speak: &dyn Fn(Claim) -> Result<String, Mishap>) -> Trial {
    let exam = exam(Some(Commands { build: None, run: String::new() }));
    trial_in(&exam, Way::StandardInput, speak).0
}

fn each(claim: Claim, put: impl Fn(&str, usize) -> String) -> String {
    let put = |place| match place {
        Place::Row(number) => put("Row", number),
        Place::Column(number) => put("Column", number),
        Place::Block(number) => put("Block", number),
        _ => unreachable!(),
    };
    claim.places().map(put).collect()
}

fn either<'a>(claim: Claim, valid: &'a str, invalid: &'a str) -> &'a str {
    if claim.status == Status::Valid { valid } else { invalid }
}

#[test]
fn a_right_checker_passes_however_it_talks() {
    let manners: [Speech; 33] = [
        |it| format!("Enter the file name> {it}"),
        |it| format!("Please enter a valid file name {it}"),
        |it| format!("Enter the name{it}"),
        |it| format!("Enter row 8: Enter row 9: {it}"),
        |it| format!("Row 1: Row 2: Row 9: {}", it.to_string().replace(" COL", "\nCOL")),
        |it| format!("Ada, Block 3\nrow: 9\nrow=0 col=0\n{it}"),
        |it| it.to_string().replace(" ROW", "ROW").replace(" COL", "COL").replace(" BLK", "BLK"),
        |it| it.to_string().replace("W ", "W_").replace("BLK", "Subgrid"),
        |it| {
            format!(
                "{}\n{}",
                it.status,
                each(it, |kind, n| format!("{kind} {n} [1, 2, 3, 4, 5, 6, 7, 8, 8]\n"))
            )
        },
        |it| {
            format!(
                r#"{{"valid": {}, "errors": "{}"}}"#,
                either(it, "true", "false"),
                joined(it.places(), ", ")
            )
        },
        |it| {
            let list = |kind: usize| Vec::from_iter(crate::sudoku::ones(it.broken[kind]));
            format!(
                r#"{{"status": "{}", "rows": {:?}, "cols": {:?}, "blocks": {:?}}}"#,
                it.status,
                list(0),
                list(1),
                list(2)
            )
        },
        |it| {
            let list = |kind: usize| joined(crate::sudoku::ones(it.broken[kind]), " and ");
            format!("{}\nROW {}\nCOL {}\nBLK {}", it.status, list(0), list(1), list(2))
        },
        |it| format!("{it}\nNo other errors"),
        |it| it.to_string(),
        |it| it.to_string().to_lowercase().replace(' ', "\r\n"),
        |it| format!("{}\n{}", joined(Vec::from_iter(it.places()).iter().rev(), ", "), it.status),
        |it| format!("{} {}", it.status, joined(it.places(), "").replace(' ', ":")),
        |it| format!("{} {}", it.status, joined(it.places(), " ").replace("W ", "W")),
        |it| format!("\x1b[31m{it}\x1b[0m"),
        |it| format!("Enter a valid file name: {}", it.to_string().replace(" COL", "\nCOL")),
        |it| format!("This prints VALID or INVALID.\nChecking row 0...\nRead 9 rows 9 cols\n{it}"),
        |it| format!("Checking if it is valid...\nResult: {it}\nis_valid = 0\nTook 3 ms"),
        |it| format!("Row 0: 1 2 3 4 5 6 7 8 9\nROW 1 [1, 2, 3, 4, 5, 6, 7, 8, 9]\n{it}"),
        |it| format!("Rows: 9, Cols: 9\n{it}"),
        |it| format!("{}\n{:?}", it.status, Vec::from_iter(it.places().map(|it| it.to_string()))),
        |it| {
            let places = each(it, |kind, n| format!("{kind} {n} has 2 sevens\n"));
            format!("The grid is {}.\n{places}", either(it, "valid", "not valid"))
        },
        |it| {
            let places = each(it, |kind, n| format!("{kind} {n} is invalid\n"));
            format!("Row 9 is valid\nROW 9 OK\nROW 9 VALID\n{places}{}", it.status)
        },
        |it| format!("It {} valid.\n{}", either(it, "is", "isn’t"), joined(it.places(), " ")),
        |it| format!("IT {} VALID\n{}", either(it, "IS", "ISN'T"), joined(it.places(), " ")),
        |it| format!("valid: {}\n{}", either(it, "true", "false"), joined(it.places(), " ")),
        |it| {
            let list = |kind: usize| Vec::from_iter(crate::sudoku::ones(it.broken[kind]));
            format!(
                "{}\nInvalid rows: {:?}\nCOLS {:?}\nblocks={:?}",
                it.status,
                list(0),
                list(1),
                list(2)
            )
        },
        |it| {
            let list = |kind: usize| joined(crate::sudoku::ones(it.broken[kind]), " ");
            format!("{}\nROW: {}\nCOL: {}\nBLK: {}", it.status, list(0), list(1), list(2))
        },
        |it| format!("{it}\n{it}\nThe incomplete list of bugs is in my README"),
    ];
    for (index, speak) in manners.into_iter().enumerate() {
        let trial = trial(&|claim| Ok(speak(claim)));
        assert_eq!(
            (trial.passes(), &trial.doubts[..]),
            (40, &[][..]),
            "{index}: {:?}",
            trial.shown
        );
    }
}

#[test]
fn hedging_earns_nothing() {
    let hedges: [(Speech, usize); 6] = [
        (|it| format!("VALID\nINVALID\n{}", joined(it.places(), " ")), 0),
        (|it| format!("VALID\ninvalid {}", joined(it.places(), " ")), 0),
        (|it| joined(it.places(), " "), 0),
        (|it| format!("{it}\nROW 9"), 0),
        (|it| format!("VALID {}", joined(it.places(), " ")), 6),
        (|it| it.status.to_string(), 6),
    ];
    for (index, (speak, most)) in hedges.into_iter().enumerate() {
        let trial = trial(&|claim| Ok(speak(claim)));
        assert_eq!(trial.passes(), most, "{index}");
    }
}

#[test]
fn output_that_a_person_might_read_otherwise_is_pointed_out() {
    let unclear: [Speech; 5] = [
        |it| format!("{it}\nBLK 0 is invalid"),
        |it| format!("{it}\nDuplicate in ROW 0"),
        |it| format!("{it}\nThe sudoku is invalid"),
        |it| format!("{it}\nROW 9"),
        |it| either(it, "All good", &it.to_string()).to_owned(),
    ];
    for (index, speak) in unclear.into_iter().enumerate() {
        let doubts = trial(&|claim| Ok(speak(claim))).doubts;
        assert!(matches!(doubts[..], [ProgramDoubt::UnclearOutput { .. }]), "{index}: {doubts:?}");
    }
}

#[test]
fn only_three_time_outs_in_a_row_end_a_trial() {
    let count = std::cell::Cell::new(0);
    let with_time_outs = |is_late: fn(usize) -> bool| {
        count.set(0);
        trial(&|claim| match is_late(count.replace(count.get() + 1)) {
            true => Err(Mishap::TimedOut),
            false => Ok(claim.to_string()),
        })
    };
    let trial = with_time_outs(|test| test % 4 < 2);
    assert_eq!((trial.passes(), trial.doubts), (20, vec![]));
    let trial = with_time_outs(|test| test >= 5);
    assert_eq!((trial.passes(), count.get()), (5, 8));
    assert_eq!(trial.doubts, [ProgramDoubt::TestsNotRun(32)]);
    assert_eq!(with_time_outs(|test| test >= 37).doubts, []);
}

#[test]
fn the_failure_that_is_shown_has_the_fewest_places() {
    let trial = trial(&|claim| {
        Ok(Claim { broken: [0, claim.broken[1], claim.broken[2]], ..claim }.to_string())
    });
    let right = built_in_tests(0, ",")[trial.shown.unwrap().test].right_claim().unwrap();
    assert_eq!(right.places().count(), 2);
}

#[test]
fn the_way_is_found_in_five_runs_more_and_never_from_what_only_varies() {
    let exam = exam(None);
    for way in [Way::Argument, Way::StandardInput, Way::AsksForAName, Way::OwnFiles] {
        let (trial, runs) = trial_in(&exam, way, &|claim| Ok(claim.to_string()));
        assert_eq!((trial.how.as_ref().unwrap().way, trial.passes()), (Some(way), 40));
        assert!(runs <= 45, "{way:?}: {runs}");

        // Its verdict never changes, so it is told from noise only by a mistake that is known.
        let (trial, runs) = trial_in(&exam, way, &|claim| {
            Ok(Claim { status: Status::Invalid, ..claim }.to_string())
        });
        assert!(trial.passes() == 34 || trial.withholds_the_score(), "{way:?}: {trial:?}");
        // Five more may be to see whether it asks for more, or mixes up its files.
        assert!(runs <= 50, "{way:?}: {runs}");
    }
}

#[test]
fn each_part_of_the_rubric_is_earned_by_its_own_places() {
    let shares = |change: fn(Claim) -> Claim| {
        let trial = trial(&|claim| Ok(change(claim).to_string()));
        Criterion::ALL.map(|it| (100.0 * trial.share_of(it, &exam(None))) as u32)
    };
    fn without_blocks(claim: Claim) -> Claim {
        let broken = [claim.broken[0], claim.broken[1], 0];
        Claim { status: if broken == [0; 3] { Status::Valid } else { Status::Invalid }, broken }
    }
    assert_eq!(shares(|claim| claim), [100; 4]);
    assert_eq!(shares(without_blocks)[..3], [100, 100, 0]);
    assert_eq!(shares(|claim| Claim { broken: [0; 3], ..claim }), [0, 0, 0, 100]);
    assert_eq!(shares(|claim| Claim { status: Status::Valid, ..claim }), [0; 4]);
    let [rows, .., verdict] = shares(|claim| Claim { status: Status::Invalid, ..claim });
    assert!((1..100).contains(&rows) && verdict == 0);
}

#[test]
fn one_answer_to_every_test_gets_no_score_and_no_diagnosis() {
    for output in ["VALID", "INVALID ROW 4 COL 4 BLK 4"] {
        let trial = trial(&|_| Ok(output.to_owned()));
        assert_eq!((trial.share(&exam(None)), trial.diagnosis), (0.0, None));
        assert_eq!(trial.doubts, [ProgramDoubt::DidNotRead { is_auto: false }]);
    }
}

#[test]
fn places_in_words_that_we_do_not_know_need_a_look_and_get_no_diagnosis() {
    let unknown: [Speech; 4] = [
        |it| it.to_string().replace("BLK", "Quadrant"),
        |it| it.to_string().replace("ROW", "Zeile").replace("COL", "Spalte").replace("BLK", "Feld"),
        |it| format!("{}\n{}", it.status, each(it, |kind, n| format!("{}{}\n", &kind[..1], n + 1))),
        |it| format!("{}\n{}", it.status, each(it, |kind, n| format!("{kind} {n}, #5, [3, 6]\n"))),
    ];
    for (index, speak) in unknown.into_iter().enumerate() {
        let Trial { doubts, diagnosis, .. } = trial(&|claim| Ok(speak(claim)));
        assert!(matches!(doubts[..], [ProgramDoubt::Unexplained { .. }]), "{index}: {doubts:?}");
        assert_eq!(diagnosis, None);
    }
}
