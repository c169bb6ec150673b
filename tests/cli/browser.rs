//! The page in a real browser. `.ci/run` runs this; it needs `chromium` on the path.

use crate::archives::zip;
use crate::support::*;

const SCRIPT_TAG: &str = "<script>document.title='ran'<img src=x onerror=document.title='ran'>";

#[test]
#[ignore = "needs Chromium"]
fn the_page_sorts_filters_opens_a_row_and_keeps_names_as_text() {
    let killer =
        |name: &str| std::fs::read_to_string(project("fixtures/killer").join(name)).unwrap();
    let evil_name = format!("{SCRIPT_TAG}.txt");
    let entries = [
        ("ada.txt", killer("right.txt")),
        ("bo.txt", killer("one-cell-wrong.txt")),
        (&evil_name, "?".into()),
    ];
    let folder =
        Folder::with(&[("class.zip", zip(&entries)), ("p.toml", killer("puzzle.toml").into())]);
    folder.run("grade class.zip -p p.toml --scoring cells -o page.html").exits(0);
    let driver = format!("<script>{}</script></body>", include_str!("browser.js"));
    folder.write("driven.html", folder.read("page.html").replace("</body>", &driver));

    let browser = "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
        --disable-background-networking --disable-component-update --user-data-dir=profile \
        $([ $UID = 0 ] && echo --no-sandbox) --dump-dom \"file://$PWD/driven.html\"";
    let dom = folder.shell(browser).exits(0).stdout;
    let findings =
        dom.split_once("<pre id=\"findings\">").and_then(|(_, rest)| rest.split_once("</pre>"));
    let findings = findings.expect("the driver ran").0.replace("&lt;", "<").replace("&gt;", ">");
    let wanted = serde_json::json!({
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
    });
    assert_eq!(findings.parse::<serde_json::Value>().unwrap(), wanted);
}
