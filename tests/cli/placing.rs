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

#[test]
fn a_response_that_is_signed_by_another_is_pointed_out_under_any_title() {
    let list = "name,email\nAda Amber,ada@x.org\nBen Birch,ben@x.org\nCleo Cedar,cleo@x.org\n";
    for (titles, account) in [("Imię i nazwisko", ""), ("Name,Wer bist du?", "Ada Amber,")] {
        let row =
            |hour, name, grid| format!("1/2/2026 {hour}:00,ada@x.org,{account}{name},\"{grid}\"\n");
        let rows = [row(8, "Ada Amber", GOOD), row(9, "Ben Birch", BAD)].concat();
        let rows = graded(&[("form.csv", &format!("Time,E-mail,{titles},Grid\n{rows}"))], list);
        assert!(
            rows[0].starts_with("Ada Amber|0.00|") && rows[0].contains("Ben Birch"),
            "{rows:?}"
        );
        assert_eq!(rows[1], "Ben Birch||a submission with this name may be theirs");
    }
    let row = |name| format!("1/2/2026 9:00,mum@x.org,{name},\"{GOOD}\"\n");
    let form = format!("Time,Email,Name,Grid\n{}{}", row("Ada Amber"), row("Ben Birch"));
    assert_eq!(
        graded(&[("form.csv", &form)], list)[0],
        "Ada Amber||a submission with this name may be theirs"
    );
}

#[test]
fn a_time_that_is_not_understood_leaves_the_order_of_attempts_open() {
    for [upper, lower] in [
        ["2026/10/01 1:00:00 p. m.", "2026/10/01 9:00:00 a. m."],
        ["2026/10/01 下午1:00:00", "2026/10/01 上午9:00:00"],
        ["2026. 10. 1 오후 1:00:00", "2026. 10. 1 오후 12:30:00"],
        ["2 oct 2026 9:00", "1 oct 2026 9:00"],
        ["2.10.2026 klo 9.00.00", "1.10.2026 klo 9.00.00"],
    ] {
        let form =
            format!("Aika,Name,Grid\n{upper},Ada Amber,\"{GOOD}\"\n{lower},Ada Amber,\"{BAD}\"\n");
        let rows = graded(&[("form.csv", &form)], LIST);
        assert!(rows[0].starts_with("Ada Amber|10.00|several"), "{upper}: {rows:?}");
    }
}

#[test]
fn a_shorter_name_or_one_with_no_spaces_around_it_is_found() {
    let list = "id,name\n1001,Иванов Иван Петрович\n1002,王伟\n1003,张三\n";
    let files = [("Иванов Иван.txt", GOOD), ("王伟数独作业.txt", GOOD), ("1003张三.txt", GOOD)];
    let rows = graded(&files, list);
    assert!(rows.len() == 3 && rows.iter().all(|row| row.contains("|10.00|")), "{rows:?}");
    assert_eq!(rows.iter().map(|row| row.ends_with('|')).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn namesakes_keep_their_rows_beside_files_that_may_be_theirs() {
    let files = ["5A/Ada Amber.txt", "5A/Ben Birch.txt", "5B/Ben Birch.txt", "5B/Cleo Cedar.txt"];
    let rows = graded(&files.map(|name| (name, GOOD)), &format!("{LIST}Ben Birch\n"));
    let waiting = "Ben Birch||a submission with this name may be theirs";
    assert_eq!(rows.iter().filter(|row| *row == waiting).count(), 2, "{rows:?}");
}

#[test]
fn a_partner_in_a_form_takes_nobodys_work_and_gets_no_zero() {
    let row = |names: &str, grid| format!("1/2/2026 9:00,{names},\"{grid}\"\n");
    let rows = row("Ada Amber,Ben Birch", GOOD) + &row("Ben Birch,Cleo Cedar", BAD);
    for titles in
        ["What is your name?,Who helped you?", "Nom et prénom,Avec qui", "Name,Name of partner"]
    {
        assert_eq!(
            graded(&[("form.csv", &format!("Time,{titles},Grid\n{rows}"))], LIST),
            [
                "Ada Amber|10.00|",
                "Ben Birch|0.00|",
                "Cleo Cedar||a submission with this name may be theirs"
            ]
        );
    }
}

#[test]
fn a_name_of_three_words_is_found_in_any_order() {
    let rows =
        graded(&[("García López Ana.txt", GOOD)], "name\nAna García López\nAna García Soto\n");
    assert_eq!(rows, ["Ana García López|10.00|", "Ana García Soto|0.00|"]);
}

#[test]
fn a_remark_on_the_list_or_a_file_in_a_classmates_upload_keeps_a_zero_from_standing() {
    let files = [("amberada_1_8_a.txt", BAD), ("amberada_1_9_Ben Birch.txt", GOOD)];
    let rows =
        graded(&files, "name,Huomio\nAda Amber,\nBen Birch,\nCleo Cedar,lisäaikaa\nDev Dune,\n");
    assert_eq!(rows[1], "Ben Birch||a submission with this name may be theirs");
    assert!(rows[2].contains("lisäaikaa") && rows[3] == "Dev Dune|0.00|", "{rows:?}");
}
