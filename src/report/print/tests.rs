use super::sheet_names;
use crate::grade::homework::Takers;
use crate::grade::homework::tests::homework;
use crate::grade::model::{Holder, Holders};
use crate::sudoku::logic::Level;
use crate::sudoku::{Composer, DerivedPuzzle};

fn holder(name: &str, id: &str) -> Holder {
    Holder { name_parts: vec![name.to_owned()], id: id.to_owned(), ..Holder::default() }
}

fn named(all: Vec<Holder>) -> Takers {
    Takers::Named { holders: Holders { all, ..Holders::default() }, spares: 0 }
}

fn master(size: &str, seed: u64) -> DerivedPuzzle {
    Composer::new(size.parse().unwrap(), Level::Easy).unwrap().compose(seed)
}

#[test]
#[cfg(feature = "excel")]
fn a_spreadsheet_is_read_as_it_stands_however_little_is_filled_in() {
    let mut rng = fastrand::Rng::with_seed(5);
    let killer: crate::Puzzle =
        include_str!("../../../fixtures/killer/puzzle.toml").parse().unwrap();
    for (round, size) in ["9", "4", "6", "9", "16"].into_iter().cycle().take(40).enumerate() {
        let mut filled = master(size, rng.u64(..)).solution.unwrap();
        let (shape, side, edge) = (filled.shape(), filled.shape().side(), rng.usize(..2));
        // Whole outer rows and columns are left blank, and any share of the rest.
        let is_inner = |line: usize| (edge..side - edge).contains(&line);
        let mut inner =
            Vec::from_iter(shape.cells().filter(|it| is_inner(it.row) && is_inner(it.column)));
        rng.shuffle(&mut inner);
        inner.truncate(rng.usize(side..=inner.len()));
        shape.cells().filter(|cell| !inner.contains(cell)).for_each(|cell| filled[cell] = 0);
        let rules = if round % 5 == 0 { killer.clone() } else { crate::Puzzle::blank(shape) };
        let takers = named(vec![holder("", &"123456789"[..side.min(9)])]);
        let homework =
            homework(vec![DerivedPuzzle::master(rules.with_givens(&filled), None)], takers);

        let (sheet, mut grids) =
            (crate::Input::bytes("a.xlsx", super::spreadsheet(&homework, 0)), Vec::new());
        let checker = crate::Checker::new(crate::Puzzle::blank(shape));
        checker.check(sheet, |_, outcome| grids.push(outcome.grid().cloned()));
        assert_eq!(grids, [Some(homework.derived(0, 0).puzzle.givens().clone())], "round {round}");
    }
}

#[test]
fn each_spreadsheet_has_a_name_of_its_own_that_any_system_takes() {
    let holders = [
        ("Ann Lee", "1"),
        ("ann lee", "2"),
        ("../a:b", ""),
        ("Con", ""),
        ("", "x/y"),
        ("X_Y ", "x_y"),
    ];
    let takers = named(holders.map(|(name, id)| holder(name, id)).into());
    let names = sheet_names(&homework(vec![master("4", 0)], takers));
    assert_eq!(names, ["Ann Lee (id 1)", "ann lee (id 2)", "_.._a_b", "_Con", "x_y", "X_Y (x_y)"]);
}
