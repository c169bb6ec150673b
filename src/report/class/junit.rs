//! JUnit XML: a suite for each student, and a case for each test or puzzle.

use std::io::{self, BufWriter, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::cases::{Case, Outcome, cases, reason};
use super::feedback::letter;
use crate::grade::{Assignment, Class, Student};
use crate::text::{joined, printable};

type Xml<'a> = Writer<BufWriter<&'a mut dyn Write>>;

pub(super) fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(BufWriter::new(out), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attribute(("name", "sudoku-check")).write_inner_content(
        |xml| class.students.iter().try_for_each(|student| suite(xml, student, &class.assignment)),
    )?;
    xml.get_mut().write_all(b"\n")?;
    xml.get_mut().flush()
}

fn suite(xml: &mut Xml, student: &Student, assignment: &Assignment) -> io::Result<()> {
    let (name, cases) = (legal(&student.name), cases(student, assignment));
    let count =
        |is_meant: fn(&Outcome) -> bool| cases.iter().filter(|it| is_meant(&it.outcome)).count();
    // Skipped cases alone would look like success.
    let errors = usize::from(student.score.is_none() || student.status.is_none());
    let counts = [
        ("tests", cases.len() + errors),
        ("failures", count(|it| matches!(it, Outcome::Failed(_)))),
        ("errors", errors),
        ("skipped", count(|it| matches!(it, Outcome::NotRun))),
    ];
    let counts = counts.map(|(key, count)| (key, count.to_string()));
    let properties = [
        ("id", legal(student.id().unwrap_or_default())),
        ("score", joined(student.score, "")),
        ("max_score", assignment.points.to_string()),
        ("review", legal(&joined(&student.reviews, "; "))),
    ];
    let suite = xml.create_element("testsuite").with_attribute(("name", &*name));
    suite.with_attributes(counts.iter().map(|(key, count)| (*key, &**count))).write_inner_content(
        |xml| {
            xml.create_element("properties").write_inner_content(|xml| {
                for (key, value) in &properties {
                    let property = xml.create_element("property");
                    property.with_attributes([("name", *key), ("value", value)]).write_empty()?;
                }
                Ok(())
            })?;
            if errors > 0 {
                case(xml, &name, "submission", Some(("error", &reason(student))))?;
            }
            for Case { name: test, outcome, .. } in &cases {
                let remark = match outcome {
                    Outcome::Passed => None,
                    Outcome::Failed(cause) => Some(("failure", &**cause)),
                    Outcome::NotRun => Some(("skipped", "not run")),
                };
                case(xml, &name, test, remark)?;
            }
            let letter = joined(letter(&[student], assignment).lines().map(legal), "\n");
            xml.create_element("system-out").write_text_content(BytesText::new(&letter)).map(drop)
        },
    )?;
    Ok(())
}

/// `remark` is an element's name, and its message. GitLab shows only the element's text.
fn case(xml: &mut Xml, student: &str, test: &str, remark: Option<(&str, &str)>) -> io::Result<()> {
    let test = legal(test);
    let case =
        xml.create_element("testcase").with_attributes([("name", &*test), ("classname", student)]);
    match remark {
        None => case.write_empty(),
        Some((kind, message)) => case.write_inner_content(|xml| {
            xml.create_element(kind)
                .with_attribute(("message", &*legal(message)))
                .write_text_content(BytesText::new(&legal(message)))
                .map(drop)
        }),
    }
    .map(drop)
}

/// XML has no way to write most control characters, or these two.
fn legal(text: &str) -> String {
    printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
