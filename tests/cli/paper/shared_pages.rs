//! Several of one pupil's puzzles on a page.

use image::imageops;

use super::class::*;
use super::drawing::*;
use super::pdf::*;
use crate::support::*;

const LIST: &str = "name\nAda\nBen\nCy\n";
const FOUR: &str = "--size 4 --count 4";

#[test]
fn small_puzzles_share_a_page_if_their_rules_are_the_same() {
    let folder = Folder::with_fixtures();
    let classic = "-p fixtures/class/week3.txt";
    for (index, (options, pages)) in [
        ("--size 4 --count 5", "1234 5"),
        ("--size 4 --count 4 --per-page 3", "123 4"),
        ("--size 6 --count 3", "12 3"),
        ("--count 3 --per-page 4", "123"),
        (&format!("{classic} -p fixtures/killer/puzzle.toml --per-page 2"), "1 2"),
    ]
    .into_iter()
    .enumerate()
    {
        folder.run(&format!("assign --into {index} --copies 1 {options}")).exits(0);
        let all = words(std::fs::read(folder.path(format!("{index}/worksheets.pdf"))).unwrap());
        let numbers =
            |page: &String| String::from_iter(page.split("Puzzle ").skip(1).map(|it| &it[..1]));
        assert_eq!(Vec::from_iter(all.iter().map(numbers)).join(" "), pages, "{options}");
        assert!(all.iter().all(|page| page.contains("Name")));
    }
}

#[test]
fn the_teachers_words_replace_the_usual_rule_but_not_a_variants() {
    let folder = Folder::with_fixtures();
    let page = |into: &str, options: &str| {
        folder
            .run(&format!("assign --into {into} --copies 1 --instructions Pencil! {options}"))
            .exits(0);
        words(std::fs::read(folder.path(format!("{into}/worksheets.pdf"))).unwrap()).concat()
    };
    let (classic, killer) = (page("a", FOUR), page("b", "-p fixtures/killer/puzzle.toml"));
    assert!(classic.contains("Pencil!") && !classic.contains("every row"), "{classic}");
    assert!(killer.contains("Pencil!") && killer.contains("dashed cage"), "{killer}");
}

#[test]
fn each_grid_of_a_shuffled_and_turned_pile_is_marked_as_its_own_puzzle() {
    let class = Class::new(LIST, "--size 6 --count 3 --paper letter");
    let (ada, cy) = (class.sheets("Ada", "brw"), class.sheets("Cy", "wrr"));
    class.folder.write("pile.pdf", scanned([(&ada[1], 2.0), (&cy[0], 181.0), (&ada[0], -92.0)]));
    assert_eq!(marks(&class.grade("pile.pdf")), ["Ada brw", "Ben ???", "Cy wrb"]);
}

#[test]
fn a_grid_without_its_code_goes_with_its_page_and_one_that_is_lost_is_not_unanswered() {
    // All have the same puzzles, so only the codes beside it can say whose a grid is.
    let class = Class::new(LIST, &format!("{FOUR} --same"));
    let blot = |pupil: &str, work: &str, task: usize, strokes: &[([(f32, f32); 2], f32)]| {
        let mut sheet = class.at_grid(class.sheets(pupil, work).remove(0), pupil, task);
        strokes.iter().for_each(|(ends, width)| sheet.stroke(ends, *width, 0));
        sheet
    };
    let (code, grid) = (([(3.3, -0.7), (3.6, -0.7)], 0.9), ([(0.8, 2.0), (3.2, 2.0)], 2.4));
    let sheets = [
        blot("Ada", "rwbr", 1, &[code]),
        blot("Ben", "rrwr", 3, &[code, grid]),
        blot("Cy", "wrrb", 2, &[grid]),
    ];
    class.folder.write("pile.pdf", scanned(sheets.iter().zip([0.0, 180.0, 3.0])));
    let run = class.grade("pile.pdf");
    assert_eq!(marks(&run)[..3], ["Ada rwbr", "Ben rrw?", "Cy wr?b"]);
    assert_eq!(run.columns("score")[..3], ["50.00", "", ""]);

    let solution = &class.puzzle("Ben", 3)["solution"];
    class.folder.write("c.csv", format!("id,answer,puzzle\nBen,{solution},puzzle 4\n"));
    assert_eq!(marks(&class.grade("pile.pdf --corrections c.csv"))[1], "Ben rrwr");
}

#[test]
fn a_photo_of_one_grid_and_the_code_of_the_next_does_not_pair_them() {
    let class = Class::new(LIST, FOUR);
    let page = class.sheets("Ben", "rrww").remove(0).image;
    class
        .folder
        .write("in/IMG_7.jpg", jpeg(&imageops::crop_imm(&page, 0, 400, 590, 650).to_image()));
    class
        .folder
        .write("in/IMG_8.jpg", jpeg(&imageops::crop_imm(&page, 600, 0, 590, 900).to_image()));
    let run = class.grade("in");
    assert_eq!(marks(&run), ["Ada ????", "Ben rr??", "Cy ????"], "{}", run.stdout);
}

#[test]
fn an_empty_grid_with_no_givens_is_known_by_its_code_upside_down() {
    let folder = Folder::with(&[("a.toml", "size = 4\nskyscrapers = ['c1 top = 4']")]);
    folder.write("b.toml", "size = 4\nskyscrapers = ['r2 left = 3']");
    folder.write("r.csv", LIST);
    folder.run("assign --into w --roster r.csv -p a.toml -p b.toml --paper letter").exits(0);
    let page = printed(std::fs::read(folder.path("w/worksheets.pdf")).unwrap()).remove(1);
    folder.write("pile.pdf", pdf(&[Page::scan(&imageops::rotate180(&page))]));
    assert_eq!(
        marks(&folder.run("grade pile.pdf --assignment w -f csv")),
        ["Ada ??", "Ben bb", "Cy ??"]
    );
}

#[test]
fn faint_lines_do_not_make_one_grid_of_two() {
    let class = Class::new(LIST, FOUR);
    let coarse = imageops::thumbnail(&class.sheets("Ada", "rbwr")[0].image, 744, 1052);
    class.folder.write("pile.pdf", pdf(&[Page::scan(&coarse)]));
    assert_eq!(marks(&class.grade("pile.pdf"))[0], "Ada rbwr");
}

#[test]
fn two_prints_of_one_sheet_in_one_photo_are_not_added_up_unasked() {
    let class = Class::new(LIST, FOUR);
    let [left, right] = ["rrbb", "bbrr"].map(|work| class.sheets("Ben", work).remove(0).image);
    let mut marker = image::GrayImage::new(2 * left.width(), left.height());
    imageops::overlay(&mut marker, &left, 0, 0);
    imageops::overlay(&mut marker, &right, left.width().into(), 0);
    class.folder.write("in/IMG_7.jpg", jpeg(&marker));
    assert!(class.grade("in").columns("review")[1].contains("more than one page for the same"));
}

#[test]
fn a_page_twice_a_page_of_other_homework_and_a_scan_of_the_key_are_each_told_once() {
    let (class, other) = (Class::new(LIST, FOUR), Class::new(LIST, "--size 4 --count 3"));
    let [ada, stray] =
        [class.sheets("Ada", "rrrr"), other.sheets("Ben", "rrr")].map(|it| it[0].image.clone());
    let key = printed(class.bytes("w/key.pdf")).remove(0);
    class.folder.write("pile.pdf", pdf(&[&ada, &stray, &key, &ada].map(Page::scan)));
    let run = class.grade("pile.pdf");
    assert_eq!(
        run.columns("student score"),
        ["Ada|100.00", "Ben|", "Cy|", "pile.pdf#2|", "pile.pdf#3|"]
    );
    assert_eq!(run.columns("review")[0].matches("pile.pdf#1 and pile.pdf#4").count(), 1);
}

#[test]
fn only_the_key_shows_levels_and_it_lists_a_class_in_order_on_little_paper() {
    let others = String::from_iter((10..35).map(|number| format!("Pupil{number},\n")));
    let list = format!("name,level\nZoe,hard\nÉmile,beginner\nFay,\n{others}");
    let class = Class::new(&list, "--count 1 --spare 1");
    let key = words(class.bytes("w/key.pdf"));
    assert_eq!(key.len(), 2);
    let key = key.concat();
    let places = ["Émile Copy 2 · Beginner", "Fay Copy 3 · Easy", "Zoe Copy 1 · Hard", "Copy 29"];
    assert!(places.map(|it| key.find(it).expect(it)).is_sorted());
    let sheets = words(class.bytes("w/worksheets.pdf"));
    assert!(!sheets[0].to_lowercase().contains("hard") && !sheets[0].contains("Name"));
    assert!(sheets[28].contains("Name"));
}
