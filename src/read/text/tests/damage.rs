//! Several grids in mixed layouts, with chatter and perhaps one piece of damage.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::layout::{Form, Layout, Written, any_shape, pick};
use crate::read::{Cause, Defect, Reading, TextReader};
use crate::sudoku::generate::solved_grid;
use crate::sudoku::{Grid, Shape};
use crate::unpack::decode;

const ROUNDS: usize = 3_000;

const CHATTER: [&str; 8] = [
    "Grid 01",
    "# 1 2 3 4",
    "Lösung:",
    "5.10.2026",
    "Solved in 0.031 s after 4512 steps",
    "Name: Ada Amber (7b)",
    "2026-10-05 09:07:31 done",
    "I think row 3 is right.",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Damage {
    ValueLost,
    ValueAdded,
    RowLost,
    RowRepeated,
    BandLost,
    RowSplit,
    Remark,
    Typo,
    UnknownMarkup,
}

const DAMAGES: [Damage; 9] = {
    use Damage::*;
    [ValueLost, ValueAdded, RowLost, RowRepeated, BandLost, RowSplit, Remark, Typo, UnknownMarkup]
};

fn damaged(grid: &Grid, layout: &Layout, damage: Option<Damage>, rng: &mut Rng) -> Vec<Written> {
    let (shape, side) = (grid.shape(), grid.shape().side());
    let mut rows = Vec::from_iter(grid.values().chunks(side).map(Vec::from));
    let (row, column) = (rng.usize(..side), rng.usize(..side));
    match damage {
        Some(Damage::ValueLost) => _ = rows[row].remove(column),
        Some(Damage::ValueAdded) => rows[row].insert(column, rng.u8(1..=side as u8)),
        Some(Damage::UnknownMarkup) => {
            let line = |row: &Vec<u8>| row.iter().map(|number| format!("<{number}~> ")).collect();
            return rows.iter().map(|row| (line(row), Some(0))).collect();
        }
        Some(Damage::RowLost) if layout.form == Form::OneLine => _ = rows.remove(row),
        _ => {}
    }
    let mut lines = layout.write(&rows, shape);
    let at = lines.iter().position(|(_, held)| *held == Some(row)).unwrap_or(0);
    let middle = (0..=lines[at].0.len() / 2).rfind(|&it| lines[at].0.is_char_boundary(it)).unwrap();
    match damage {
        Some(Damage::Typo) if !lines[at].0.contains(['\u{1b}', '\\', '(']) => {
            let cell = lines[at].0.rfind(|c: char| c.is_ascii_alphanumeric()).unwrap_or(0);
            lines[at].0.insert(cell, '%');
        }
        _ if layout.form == Form::OneLine => {}
        Some(Damage::RowLost) => lines.retain(|(_, held)| *held != Some(row)),
        // Eight numbers on a line each are too few to be told from any other list.
        Some(Damage::BandLost) if side > 4 || layout.form == Form::Rows => {
            let band = |row: usize| row / shape.box_rows();
            lines.retain(|(_, held)| held.is_none_or(|held| band(held) != band(row)));
        }
        Some(Damage::RowRepeated) => lines.insert(at, lines[at].clone()),
        Some(Damage::Remark) => lines.insert(at, (pick(rng, &CHATTER).to_owned(), None)),
        Some(Damage::RowSplit)
            if layout.separator.trim().is_empty() && layout.form == Form::Rows =>
        {
            let space = lines[at].0[middle..].find(' ').map_or(middle, |space| middle + space);
            let second = lines[at].0.split_off(space);
            lines.insert(at + 1, (second, Some(row)));
        }
        _ => {}
    }
    lines
}

struct Sample {
    shape: Shape,
    text: String,
    /// Each grid as it was before any damage, and its lines.
    grids: Vec<(Grid, RangeInclusive<u64>)>,
}

fn sample(rng: &mut Rng, damage: Option<Damage>) -> Sample {
    let shape = any_shape(rng);
    let (count, solution) = (rng.usize(1..=4), solved_grid(rng, shape));
    let (victim, has_one_solution) = (rng.usize(..count), rng.bool());
    let (mut lines, mut grids) = (Vec::<String>::new(), Vec::new());
    let mut layout = Layout::random(rng, shape);
    let usual_gap = pick(rng, &[&[][..], &[""], &["", ""], &["====="]]);
    let repeats_itself = rng.bool();
    if shape.box_columns() == 2 && usual_gap.len() < 2 && damage.is_some() {
        // Half of one grid and half of the next cannot be told from a whole one.
        layout.band_gap = None;
    }
    for index in 0..count {
        let mut grid = if has_one_solution { solution.clone() } else { solved_grid(rng, shape) };
        for _ in 0..pick(rng, &[0, 0, 1, 3]) {
            grid.values_mut()[rng.usize(..shape.area())] = rng.u8(..=shape.side() as u8);
        }
        if !repeats_itself {
            layout = Layout::random(rng, shape);
            lines.extend(pick(rng, &[&[""][..], &["", ""], &[]]).iter().map(|&it| it.to_owned()));
            lines.push(if rng.u8(..4) == 0 {
                "\n\n".into()
            } else {
                pick(rng, &CHATTER).to_owned()
            });
        } else {
            lines.extend(usual_gap.iter().map(|&gap| gap.to_owned()));
        }
        let next_line = |lines: &[String]| {
            lines.iter().map(|it| it.split('\n').count() as u64).sum::<u64>() + 1
        };
        let first = next_line(&lines);
        let written = damaged(&grid, &layout, damage.filter(|_| index == victim), rng);
        lines.extend(written.into_iter().map(|(line, _)| line));
        grids.push((grid, first..=next_line(&lines) - 1));
    }
    lines.extend(rng.bool().then(|| pick(rng, &CHATTER).to_owned()));
    let text = lines.join("\n").replace('\n', pick(rng, &["\n", "\r\n", "\r"]));
    Sample { shape, text, grids }
}

fn read(sample: &Sample, rng: &mut Rng) -> Vec<Reading> {
    let marked = format!("\u{FEFF}{}", sample.text);
    let bytes = match rng.u8(..4) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.into_bytes(),
        _ => sample.text.clone().into_bytes(),
    };
    TextReader::new(sample.shape).read_all(decode(&bytes).as_bytes()).0
}

fn shown(sample: &Sample, readings: &[Reading]) -> String {
    let one = |it: &Reading| {
        format!("{:?} {:?}", it.line, it.grid.as_ref().err().map(ToString::to_string))
    };
    let text = sample.text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.lines().zip(1..).map(|(line, number)| format!("{number:3} {line}\n"));
    let lines = String::from_iter(lines);
    format!("{}\n{lines}\n{:#?}", sample.shape, Vec::from_iter(readings.iter().map(one)))
}

#[test]
fn undamaged_grids_are_read_back_in_any_layout() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..ROUNDS {
        let sample = sample(&mut rng, None);
        let readings = read(&sample, &mut rng);
        let found = readings.iter().map(|reading| (reading.grid.as_ref().ok(), reading.line));
        let wanted = sample.grids.iter().map(|(grid, lines)| (Some(grid), Some(*lines.start())));
        assert!(found.eq(wanted), "{}", shown(&sample, &readings));
    }
}

/// The lines that a fault speaks for.
fn covered(reading: &Reading) -> Option<RangeInclusive<u64>> {
    let fault = reading.grid.as_ref().err()?;
    let Some(first) = reading.line else { return Some(1..=u64::MAX) };
    let last = match fault.cause {
        Cause::Broken(
            Defect::Undivided { last_line, .. } | Defect::UnknownLayout { last_line, .. },
        ) => last_line,
        Cause::Broken(Defect::RowCount { count, .. }) => first + count as u64 - 1,
        _ => fault.line().unwrap_or(first),
    };
    Some(first..=last)
}

#[test]
fn after_any_one_damage_each_grid_is_read_truly_or_covered_by_a_fault_and_none_is_invented() {
    let mut rng = Rng::with_seed(11);
    let (mut read_truly, mut faults) = (0, 0);
    for round in 0..2 * ROUNDS {
        let damage = DAMAGES[round % DAMAGES.len()];
        let sample = sample(&mut rng, Some(damage));
        let readings = read(&sample, &mut rng);
        let mut unclaimed = Vec::from_iter(readings.iter().filter(|reading| reading.grid.is_ok()));
        for (grid, lines) in &sample.grids {
            let is_true =
                |it: &&Reading| it.grid.as_ref() == Ok(grid) && lines.contains(&it.line.unwrap());
            let overlaps = |fault: RangeInclusive<u64>| {
                fault.start() <= lines.end() && lines.start() <= fault.end()
            };
            if let Some(at) = unclaimed.iter().position(is_true) {
                unclaimed.remove(at);
                read_truly += 1;
            } else {
                let is_covered = readings.iter().filter_map(covered).any(overlaps);
                assert!(
                    is_covered,
                    "{damage:?}: {lines:?} vanished\n{}",
                    shown(&sample, &readings)
                );
                faults += 1;
            }
        }
        assert!(
            unclaimed.is_empty(),
            "{damage:?}: invented {unclaimed:?}\n{}",
            shown(&sample, &readings)
        );
    }
    // Calling everything malformed would pass the above.
    assert!(2 * read_truly > 3 * faults && faults > ROUNDS, "{read_truly} read, {faults} not");
}
