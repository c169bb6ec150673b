//! Each piece of work is placed on its own evidence.

use crate::archives::zip;
use crate::support::*;

fn graded(files: &[(&str, &str)], list: &str) -> Vec<String> {
    let folder = Folder::with(&[("c.zip", zip(files)), ("r.csv", list.into())]);
    let run = folder.run("grade c.zip --roster r.csv --points 10 --zero-missing -f csv");
    run.exits(0).columns("student score review")
}

const LIST: &str = "name\nAda Amber\nBen Birch\nCleo Cedar\n";

#[test]
fn a_late_file_goes_to_its_sender_and_changes_nothing_else() {
    let row = |name: &str, grid: &str| format!("1/2/2026 9:00,{name},\"{grid}\"\n");
    let form = format!("Timestamp,Name,Grid\n{}{}", row("Ada Amber", GOOD), row("Ben Birch", BAD));
    let downloads: [&[_]; 5] = [
        &[("amberada_1_8_a.txt", GOOD), ("birchben_2_9_a.txt", BAD)],
        &[
            ("Ada Amber_1_assignsubmission_file/a.txt", GOOD),
            ("Ben Birch_2_assignsubmission_file/a.txt", BAD),
        ],
        &[("Ada Amber/a.txt", GOOD), ("Ben Birch/a.txt", BAD)],
        &[("week 3/Ada Amber.txt", GOOD), ("week 3/Ben Birch.txt", BAD)],
        &[("form/responses.csv", &form)],
    ];
    for download in downloads {
        for late in ["Cleo Cedar.txt", "cedar_cleo sudoku.txt", "Cleo Cedar/a.txt"] {
            let rows = graded(&[download, &[(late, GOOD)]].concat(), LIST);
            assert_eq!(
                rows,
                ["Ada Amber|10.00|", "Ben Birch|0.00|", "Cleo Cedar|10.00|"],
                "{download:?} {late}"
            );
        }
    }
    let in_a_folder = graded(&[downloads[2], &[("late/Cleo Cedar 2.txt", GOOD)]].concat(), LIST);
    assert_eq!(in_a_folder[2], "Cleo Cedar||a submission with this name may be theirs");
    let again = graded(&[downloads[0], &[("Ben Birch.txt", GOOD)]].concat(), LIST);
    assert_eq!(again[1], "Ben Birch|10.00|several different answers; the best counts");
}

#[test]
fn a_name_is_weighed_against_the_ids_and_other_words_around_it() {
    let list = "id,name\n100001,Wei Wang\n100002,Wei Wang\n100003,Jürgen Müller\n100004,May\n";
    let holders = |file: &str| {
        let rows = graded(&[(file, GOOD)], list).into_iter().enumerate();
        Vec::from_iter(
            rows.filter(|(_, row)| row.contains("|10.00|")).map(|(at, row)| format!("{at} {row}")),
        )
    };
    assert_eq!(holders("Wei Wang 100002.txt"), ["3 Wei Wang|10.00|"]);
    assert_eq!(holders("Juergen Mueller.txt"), ["0 Jürgen Müller|10.00|"]);
    assert_eq!(holders("May (2).txt"), ["1 May|10.00|"]);
    assert!(holders("Sudoku due 3 May.txt")[0].starts_with("1 May|10.00|matched by a part"));
    assert!(holders("Jurgen Muller 100001.txt")[0].ends_with("|matches 2 roster lines"));
}

#[test]
fn a_link_may_be_the_answer_unless_most_of_the_class_has_it() {
    let with =
        |link: &str| format!("{}\nThe rules: https://example.org/rules\n{link}", one_wrong());
    let (plain, linking) = (with(""), with("Mended: tinyurl.example/a1"));
    let rows = graded(
        &[("Ada Amber.txt", &plain), ("Ben Birch.txt", &linking), ("Cleo Cedar.txt", &plain)],
        LIST,
    );
    assert_eq!([&rows[0], &rows[2]], ["Ada Amber|0.00|", "Cleo Cedar|0.00|"]);
    assert!(rows[1].starts_with("Ben Birch||not scored") && rows[1].contains("a link"));
}

#[test]
fn different_tries_need_a_look_but_the_steps_towards_one_do_not() {
    let unfinished = |first: &str| GOOD.replacen("2,1,5", &format!("2,{first},0"), 1);
    let review = |grids: &[&str]| graded(&[("Ada Amber.txt", &grids.join("\n"))], LIST).remove(0);
    assert_eq!(review(&[PUZZLE, &unfinished("1"), GOOD]), "Ada Amber|10.00|");
    assert!(
        review(&[&unfinished("1"), &unfinished("3")])
            .ends_with("several different answers; the best counts")
    );
}

#[test]
fn no_librarys_words_reach_a_student() {
    let folder = Folder::with(&[("c/ada.jpg", PHOTO), ("c/ben.txt", GOOD.as_bytes())]);
    let teachers = folder.run("c/ada.jpg -f csv").columns("message").remove(0);
    let (_, words) = teachers.split_once('(').unwrap();
    folder.run("grade c --feedback f").exits(0);
    let letter = folder.read("f/ada.txt");
    assert!(letter.contains("part of it cannot be read") && !letter.contains(words), "{letter}");
}

#[test]
fn a_quiz_has_a_score_and_feedback_after_each_question() {
    for titles in ["{0},{0} [Score],{0} [Feedback]", "{0},Points - {0},Feedback - {0}"] {
        let questions =
            ["Your name".to_owned()].into_iter().chain((1..=9).map(|row| format!("Row {row}")));
        let header = Vec::from_iter(questions.map(|it| titles.replace("{0}", &it))).join(",");
        let answers =
            String::from_iter(GOOD.lines().take(9).map(|row| format!(",\"{row}\",1.00 / 1,")));
        let form = format!("Timestamp,{header}\n9:00,Ada Amber,-- / 0,{answers}\n");
        assert_eq!(graded(&[("form.csv", &form)], LIST)[0], "Ada Amber|10.00|");
    }
}

#[test]
fn github_classrooms_students_go_by_the_teachers_name_for_them() {
    let list = "identifier,github_username,github_id,name\nInes Moor,mo-dev,1,Fox\nPia Stone,dev,2,\nQuin Tarn,,,\n";
    let rows = graded(&[("hw3-mo-dev/a.txt", GOOD), ("hw3-dev/a.txt", BAD)], list);
    assert_eq!(rows, ["Ines Moor|10.00|", "Pia Stone|0.00|", "Quin Tarn|0.00|"]);
}
