use super::*;
use crate::grade::import::{Attempt, Sender};

type Reader = fn(&str) -> Option<Sender>;

#[test]
fn names_are_split_where_each_lms_joins_them() {
    let cases: [(Reader, _, &str, &str, _); 13] = [
        (canvas::sender, "LATE_anon_aB3xQ_99_1_2_a.txt", "aB3xQ", "anon", Some(true)),
        (canvas::sender, "amber_ada481_question_55_99_s.txt", "481", "amber_ada", None),
        (canvas::sender, "ada_4_9_hw3_question_1_2_a.txt", "4", "ada", Some(false)),
        (brightspace::sender, "20-88- Ada Amber- Oct 5, 2026 926 PM", "20", "Ada Amber", None),
        (
            canvas::sender,
            "de_la_cruzána_12_345_hw_3_2026 (1).txt",
            "12",
            "de_la_cruzána",
            Some(false),
        ),
        (canvas::sender, "amber2_LATE_12_text.html", "12", "amber2", Some(true)),
        (canvas::sender, "LATE_anon_12_345_a.txt", "12", "anon", Some(true)),
        (canvas::sender, "007_12_345_a.txt", "12", "007", Some(false)),
        (
            moodle::sender,
            "Ada Amber_71_assignsubmission_file_my_2_grid.txt",
            "71",
            "Ada Amber",
            None,
        ),
        (moodle::sender, "Participant_71_assignsubmission_onlinetext", "71", "Participant", None),
        (
            blackboard::sender,
            "HW_3_a_b_attempt_2026-10-05-09-07-31_x_attempt_2.txt",
            "HW_3_a_b",
            "",
            None,
        ),
        (
            brightspace::sender,
            "20-88 - Ada Amber - Oct 5, 2026 926 PM - my - grid.txt",
            "20",
            "Ada Amber",
            None,
        ),
        (
            brightspace::sender,
            "20-88 - Team - Red - 5 octobre 2026 21:26",
            "20",
            "Team - Red",
            None,
        ),
    ];
    for (read, name, id, who, is_late) in cases {
        assert_eq!(
            read(name).map(|sender| (sender.who.id, sender.who.name, sender.is_late)),
            Some((id.into(), who.into(), is_late)),
            "{name}"
        );
    }
    assert!(!any_names_a_student("ada_answer_2.txt"));
}

#[test]
fn brightspace_times_sort_as_times() {
    let times = [
        "Dec 31, 2025 1159 PM",
        "Oct 5, 2026 1204 AM",
        "Oct 5, 2026 926 AM",
        "Oct 5, 2026 1204 PM",
        "Oct 5, 2026 9:26 PM",
        "Oct 5, 2026 1104 PM",
        "Oct 12, 2026 100 AM",
        "Nov 1, 2026 100 AM",
        "Nov. 1, 2026 1104 a.m.",
        "1 de noviembre de 2026 926 p. m.",
        "30 novembre 2026 21 h 26",
        "1 décembre 2026 0900",
    ];
    let attempt = |time| brightspace::sender(&format!("1-2 - A - {time}")).unwrap().attempt;
    assert!(times.map(attempt).is_sorted_by(|a, b| a < b));
    assert!(matches!(attempt(times[11]), Attempt::Numbered(_)));
    for unknown in ["5. marraskuuta 2026 21.26", "05.10.2026 2126", "Oct 5, 2026 926 nm."] {
        assert!(matches!(attempt(unknown), Attempt::Unordered(_)), "{unknown}");
    }
}
