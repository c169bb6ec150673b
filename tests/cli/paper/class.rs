//! A class with homework, and its pupils at work on their sheets.

use hayro::hayro_syntax::object::{self, Array, Dict, Rect};
use image::GrayImage;

use super::drawing::Sheet;
use super::pdf::{Page, pdf, printed};
use crate::support::*;

/// Of a classic puzzle's cell, the part that its field takes up each way.
const FIELD: f32 = 0.84;

pub struct Class {
    /// With the homework in `w`.
    pub folder: Folder,
    puzzles: Vec<Record>,
}

/// One of a form's.
pub struct Field {
    pub name: String,
    pub page: usize,
    /// These count from 0.
    pub task: usize,
    pub row: usize,
    pub column: usize,
    /// In the pixels of a printed page.
    corner: (f32, f32),
    size: f32,
}

impl Class {
    pub fn new(list: &str, options: &str) -> Class {
        let folder = Folder::with(&[("r.csv", list)]);
        folder.run(&format!("assign --into w --seed 1 --roster r.csv {options}")).exits(0);
        Class { puzzles: folder.table("w/puzzles.csv"), folder }
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.path(name)).unwrap()
    }

    pub fn puzzle(&self, pupil: &str, task: usize) -> &Record {
        self.puzzles.iter().filter(|it| it["student"] == pupil).nth(task).unwrap()
    }

    pub fn form(&self, pupil: &str) -> Vec<u8> {
        self.bytes(&format!("w/forms/{pupil}.pdf"))
    }

    pub fn fields(&self, pupil: &str) -> Vec<Field> {
        let (form, mut fields) = (hayro::hayro_syntax::Pdf::new(self.form(pupil)).unwrap(), vec![]);
        for (page, source) in form.pages().iter().enumerate() {
            for widget in source.raw().get::<Array>(b"Annots").unwrap().iter::<Dict>() {
                let name = widget.get::<object::String>(b"T").unwrap().to_vec();
                let name = String::from_utf8(name).unwrap();
                let number = |at| name.split(['p', 'r', 'c']).nth(at).unwrap().parse::<usize>();
                let [task, row, column] = [1, 2, 3].map(|at| number(at).unwrap() - 1);
                let Rect { x0, x1, y1, .. } = widget.get(b"Rect").unwrap();
                let corner = (2.0 * x0 as f32, 2.0 * (source.render_dimensions().1 - y1 as f32));
                let size = 2.0 * (x1 - x0) as f32;
                fields.push(Field { name, page, task, row, column, corner, size });
            }
        }
        fields
    }

    /// The pupil's pages of the worksheets. `work` has a letter for each puzzle: it is done `r`ightly,
    /// has one `w`rong cell, or is left `b`lank.
    pub fn sheets(&self, pupil: &str, work: &str) -> Vec<Sheet> {
        let count = self.fields(pupil).last().unwrap().page + 1;
        let copy = self.puzzles.iter().position(|it| it["student"] == pupil).unwrap() / work.len();
        let pages = printed(self.bytes("w/worksheets.pdf")).into_iter().skip(copy * count);
        let fill = |(page, image): (usize, GrayImage)| {
            let mut sheet = Sheet::blank(1, 1);
            sheet.image = image;
            for (task, letter) in work.chars().enumerate() {
                if self.first_field(pupil, task).page == page {
                    sheet =
                        self.at_grid(sheet, pupil, task).filled(&self.answer(pupil, task, letter));
                }
            }
            sheet
        };
        pages.take(count).enumerate().map(fill).collect()
    }

    /// Turns the pen to this grid of the page.
    pub fn at_grid(&self, sheet: Sheet, pupil: &str, task: usize) -> Sheet {
        let Field { row, column, corner: (x, y), size, .. } = self.first_field(pupil, task);
        let (cell, side) = (size / FIELD, self.puzzle(pupil, task)["givens"].len().isqrt());
        let before = |line: usize| (line as f32 + (1.0 - FIELD) / 2.0) * cell;
        sheet.at((x - before(column), y - before(row)), cell, side)
    }

    fn first_field(&self, pupil: &str, task: usize) -> Field {
        self.fields(pupil).into_iter().find(|it| it.task == task).unwrap()
    }

    /// Without the givens.
    fn answer(&self, pupil: &str, task: usize, work: char) -> String {
        let puzzle = self.puzzle(pupil, task);
        let first = puzzle["givens"].find('.').unwrap();
        let cells = puzzle["givens"].chars().zip(puzzle["solution"].chars()).enumerate();
        let written = cells.map(|(index, (given, right))| match work {
            _ if given != '.' || work == 'b' => '.',
            'w' if index == first && right == '2' => '3',
            'w' if index == first => '2',
            _ => right,
        });
        written.collect()
    }

    pub fn grade(&self, args: &str) -> Run {
        self.folder.run(&format!("grade {args} --assignment w -f csv")).exits(0)
    }
}

/// One PDF, with each sheet turned by so many degrees.
pub fn scanned<'a>(sheets: impl IntoIterator<Item = (&'a Sheet, f32)>) -> Vec<u8> {
    let scan = |(sheet, degrees): (&Sheet, f32)| Page::scan(&sheet.photographed(degrees));
    pdf(&Vec::from_iter(sheets.into_iter().map(scan)))
}

/// Each row's student, and a letter for each puzzle as in [`Class::sheets`], or `?` if it has no score.
pub fn marks(run: &Run) -> Vec<String> {
    let row = |record: &Record| {
        let letter = |number: usize| {
            let unanswered = format!("puzzle {number}: the puzzle is not answered");
            Some(match record.get(&format!("score:puzzle {number}"))?.as_str() {
                "" => '?',
                "0.00" if record["review"].contains(&unanswered) => 'b',
                "0.00" => 'w',
                _ => 'r',
            })
        };
        format!("{} {}", record["student"], String::from_iter((1..).map_while(letter)))
    };
    run.records().iter().map(row).collect()
}
