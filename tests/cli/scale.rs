//! Work large enough to be shared between threads.

use crate::archives::zip;
use crate::support::*;

#[test]
fn generate_repeats_itself_makes_every_kind_of_fault_and_never_overwrites() {
    let folder = Folder::new();
    folder.run("generate t --count 200 --seed 7").exits(0);
    folder.run("t --expect-notes").exits(0).prints("140 valid, 60 invalid");
    let rows = folder.run("t -f csv --failures").columns("rows cols blocks");
    let kinds = |wanted: [bool; 2]| {
        rows.iter().any(|row| row.split('|').take(2).map(str::is_empty).eq(wanted))
    };
    assert!(kinds([false, false]) && kinds([true, false]) && kinds([true, true]));

    folder.run("generate a.txt --lines --count 200 --seed 7").exits(0);
    assert_eq!(folder.run("a.txt -f csv --failures").columns("rows cols blocks"), rows);
    assert_eq!(
        folder.read("a.txt").lines().next(),
        Some("745291836653748192231689475327415689894126753579863241916574328468352917182937564")
    );
    folder.run("generate a.txt --lines --count 1").exits(2).tells("never overwrites");
    folder.run("generate t --count 100").exits(2).tells("never overwrites");
}

#[test]
fn output_is_the_same_at_every_thread_count_on_every_shape_of_work() {
    let folder = Folder::new();
    folder.run("generate t/flat --count 400").exits(0);
    folder.run("generate t/lines.txt --lines --count 12000").exits(0);
    let lines = folder.read("t/lines.txt");
    folder.write("t/crlf.txt", lines.replace('\n', "\r\n").replacen("12", "1\nno\n2", 40));
    folder.write(
        "t/pairs.txt",
        String::from_iter(lines.lines().take(4_000).map(|l| format!("1{},{l}\n", ".".repeat(80)))),
    );
    folder.write(
        "t/utf16.txt",
        Vec::from_iter(
            format!("\u{FEFF}{}", BAD.repeat(400)).encode_utf16().flat_map(u16::to_le_bytes),
        ),
    );
    folder.write(
        "t/many.zip",
        zip(&Vec::from_iter((0..400).map(|n| (format!("{}/{n}.txt", n % 7), BAD)))),
    );
    for n in 0..150 {
        folder.write(format!("t/students/{n}/{}a.txt", "deep/".repeat(n % 6)), [GOOD, BAD][n % 2]);
    }
    let report = |threads| {
        let run = folder.run(&format!("t -j{threads} -f csv -o r.txt -o r.html")).exits(1);
        [run.stdout, folder.read("r.txt"), folder.read("r.html")]
    };
    let alone = report(1);
    assert!(alone[2].contains("draws the first 2,000 failures of"));
    assert!([2, 7].into_iter().all(|threads| report(threads) == alone));

    // Without a page, whole tables take the vector path; without rows, they are only counted.
    assert!(folder.run("t -f csv").stdout == alone[0] && folder.run("t").stdout == alone[1]);
    assert!(alone[1].ends_with(&folder.run("t -f summary").stdout));
    folder
        .run("t/lines.txt t/flat t/many.zip")
        .prints("12800 checked in 801 files: 8680 valid, 4120 invalid");
}
