//! The page in a real browser. `.ci/run` runs these; they need `chromium` and `pdftotext`.

use serde_json::{Value, json};

use crate::archives::zip;
use crate::support::*;

const SCRIPT_TAG: &str = "<script>document.title='ran'<img src=x onerror=document.title='ran'>";
pub const BROWSER: &str = "chromium --headless --disable-gpu --disable-quic --no-first-run \
    --disable-sync --disable-background-networking --disable-component-update \
    --user-data-dir=profile $([ $UID = 0 ] && echo --no-sandbox)";

fn killer(name: &str) -> String {
    std::fs::read_to_string(project("fixtures/killer").join(name)).unwrap()
}

/// A folder with this class's `page.html`.
fn page_of(entries: &[(String, String)]) -> Folder {
    let folder =
        Folder::with(&[("class.zip", zip(entries)), ("p.toml", killer("puzzle.toml").into())]);
    folder.run("grade class.zip -p p.toml --scoring cells -o page.html").exits(0);
    folder
}

/// Twelve pairs, of which each has handed in one wrong grid, and two students with awkward names.
fn page_of_pairs() -> Folder {
    let wrong = |pair: usize| {
        let mut grid = killer("right.txt").into_bytes();
        grid[2 * pair] = b'1' + (grid[2 * pair] - b'0') % 9;
        String::from_utf8(grid).unwrap()
    };
    let pairs = (0..24).map(|index| (format!("Pupil{index:02}.txt"), wrong(index / 2)));
    let others =
        ["Zoë O’Neil", &"Ł".repeat(90)].map(|name| (format!("{name}.txt"), killer("right.txt")));
    page_of(&Vec::from_iter(pairs.chain(others)))
}

/// What a scenario of `browser.js` finds, with the page in a frame of this width.
fn findings(folder: &Folder, scenario: &str, width: u32) -> Value {
    let driver = include_str!("browser.js");
    let frame = format!("<iframe width={width} height=800></iframe>");
    folder.write(
        "driver.html",
        format!(
            "<!DOCTYPE html><meta charset=utf-8>{frame}<script>{driver}run({scenario})</script>"
        ),
    );
    folder.write("elsewhere.html", "<p>Elsewhere");
    let options = "--allow-file-access-from-files --virtual-time-budget=20000 --dump-dom";
    let dom =
        folder.shell(&format!("{BROWSER} {options} \"file://$PWD/driver.html\"")).exits(0).stdout;
    let found = dom.split_once("<pre>").and_then(|(_, rest)| rest.split_once("</pre>"));
    found.expect("the driver ran").0.replace("&lt;", "<").replace("&gt;", ">").parse().unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_sorts_filters_opens_a_row_and_keeps_names_as_text() {
    let folder = page_of(&[
        ("ada.txt".into(), killer("right.txt")),
        ("bo.txt".into(), killer("one-cell-wrong.txt")),
        (format!("{SCRIPT_TAG}.txt"), "?".into()),
    ]);
    let wanted = json!({
        "title": "Class results: p",
        "images": 0,
        "lowestFirst": [SCRIPT_TAG, "bo", "ada"],
        "highestFirst": ["ada", "bo", SCRIPT_TAG],
        "found": ["bo"],
        "needingALook": [SCRIPT_TAG],
        "gridsBefore": 0,
        "isGridVisible": true,
        "rings": 5,
        "change": "6",
        "cageStroke": true,
        "hotCells": 1,
        "litSizes": [[9, 1], [1, 1]],
    });
    assert_eq!(findings(&folder, "browse", 1200), wanted);
}

#[test]
#[ignore = "needs Chromium"]
fn search_finds_names_as_people_type_them_and_one_group_of_mistakes() {
    let (zoe, pair) = (["Zoë O’Neil"], ["Pupil00", "Pupil01"]);
    let wanted = json!({"o'neil zoe": zoe, "ONEIL": zoe, "same mistakes 1": pair, "zoe pupil": [], "llll": ["Ł".repeat(90)]});
    assert_eq!(findings(&page_of_pairs(), "search", 1200), wanted);
}

#[test]
#[ignore = "needs Chromium"]
fn the_controls_agree_with_the_list_after_back() {
    let (filtered, pair) = (json!(["zoe", "VALID", ["Zoë O’Neil"]]), ["Pupil00", "Pupil01"]);
    let wanted = json!({"afterLink": ["same mistakes 1", "", pair], "backFromLink": filtered, "backFromElsewhere": filtered});
    assert_eq!(findings(&page_of_pairs(), "goBack", 1200), wanted);
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_nothing_is_too_wide_or_too_small_to_touch() {
    assert_eq!(
        findings(&page_of_pairs(), "touch", 360),
        json!({"overflows": false, "tooSmall": []})
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_print_says_that_a_filter_is_on_and_has_its_headings_and_whole_rows_on_each_page() {
    let folder = page_of_pairs();
    let print = |script: &str| {
        let script = format!(
            "<script type=module>addEventListener('pageshow', () => {{ {script} }})</script></body>"
        );
        folder.write("driven.html", folder.read("page.html").replace("</body>", &script));
        let options = "--no-pdf-header-footer --print-to-pdf=print.pdf \"file://$PWD/driven.html\"";
        folder
            .shell(&format!("{BROWSER} {options} && pdftotext -layout print.pdf -"))
            .exits(0)
            .stdout
    };
    assert!(!print("").contains("A filter is on"));
    let text = print(
        "const box = document.getElementById('find'); box.value = 'pupil0'; \
         box.dispatchEvent(new Event('input')); document.getElementById('open-all').click()",
    );
    assert!(text.contains("A filter is on (“pupil0”): 10 of 26 shown."), "{text}");
    let pages = Vec::from_iter(text.split('\u{C}').filter(|page| page.contains("File: ")));
    assert!(pages.len() > 2);
    for page in pages {
        let count = |words| page.matches(words).count();
        assert!(page.contains("Problems") && page.contains("A filter is on"), "{page}");
        assert_eq!(count("✗ INVALID"), count("File: "), "{page}");
        assert_eq!(
            count("File: "),
            page.lines()
                .filter(|it| it.contains("and should be") && !it.contains("answers)"))
                .count(),
            "{page}"
        );
    }
}
