//! From a class list to letters, in each language.

use std::collections::BTreeSet;

use super::class::*;
use super::pdf::words;
use crate::support::*;

const LIST: &str = "name,level\nAda,beginner\nBen,easy\nCy,medium\n";
const WORK: [(&str, &str); 3] = [("Ada", "rwrb"), ("Ben", "rrrr"), ("Cy", "wrrw")];

fn words_in(text: &str) -> BTreeSet<String> {
    let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| it.chars().count() > 1);
    words.map(str::to_lowercase).collect()
}

/// What a language's messages say, without their names, variables, cases and notes.
fn catalogue(tag: &str) -> String {
    let file = std::fs::read_to_string(project(&format!("src/messages/{tag}.ftl"))).unwrap();
    let mut said = String::new();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        let label_end = if line.starts_with(' ') { ']' } else { '=' };
        let text = line.split_once(label_end).map_or(line, |(_, text)| text);
        said.extend(text.split_inclusive(' ').filter(|word| !word.starts_with('$')));
        said.push('\n');
    }
    said
}

fn goes_from_a_list_to_letters(tag: &str) {
    let class = Class::new(LIST, &format!("--size 4 --count 4 --language {tag}"));
    let levels = WORK.map(|(pupil, _)| &class.puzzle(pupil, 0)["difficulty"]);
    assert_eq!(BTreeSet::from(levels).len(), 3);
    let worksheets = words(class.bytes("w/worksheets.pdf"));
    assert_eq!(worksheets.len(), 3);

    let [ada, ben, cy] = WORK.map(|(pupil, work)| class.sheets(pupil, work).remove(0));
    class.folder.write("pile.pdf", scanned([(&cy, 180.0), (&ada, 2.0), (&ben, -90.0)]));
    let run = class.grade("pile.pdf --feedback letters");
    assert_eq!(marks(&run), WORK.map(|(pupil, work)| format!("{pupil} {work}")));
    assert_eq!(run.columns("score"), ["50.00", "100.00", "50.00"]);
    class.grade("pile.pdf --feedback back.pdf");

    let letters = WORK.map(|(pupil, _)| class.folder.read(&format!("letters/{pupil}.txt")));
    let printed = words(class.bytes("back.pdf")).concat();
    let half = if tag == "en" { "50.00" } else { "50,00" };
    assert!(letters[0].contains(half) && printed.contains(half), "{tag}: {}", letters[0]);

    let (own, english) = (words_in(&catalogue(tag)), words_in(&catalogue("en")));
    // A letter ends in a seal, which is no sentence.
    let letters = letters.iter().map(|it| it.rsplit_once("sudoku-check:").unwrap().0.to_owned());
    let forms = WORK.map(|(pupil, _)| words(class.form(pupil)).concat());
    for text in worksheets.into_iter().chain(forms).chain(letters).chain([printed]) {
        let words = words_in(&text);
        assert!(words.intersection(&own).count() >= 8, "{tag}: {text}");
        let left = Vec::from_iter(words.difference(&own).filter(|it| english.contains(*it)));
        assert!(left.is_empty(), "{tag} has {left:?} in {text}");
    }
}

#[test]
fn a_class_of_three_levels_gets_sheets_marks_and_letters_with_no_english_left() {
    std::thread::scope(|scope| {
        for tag in ["en", "de", "es", "fr", "pt"] {
            scope.spawn(move || goes_from_a_list_to_letters(tag));
        }
    });
}
