//! What was set: a shape, givens, and rules.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rules::{House, Rule, SharedRule};
use super::statement::RuleKind;
use super::{Figure, Grid, Place, Shape, Statement, Terms};
use crate::messages::{Message, Value, say};

/// The puzzle that was set: givens, killer cages, jigsaw regions, diagonals and the clues of
/// variants, in any mix.
///
/// It is read from the text of a puzzle file, in any format that `--puzzle` takes.
///
/// ```
/// use sudoku_check::Puzzle;
///
/// let puzzle: Puzzle = "size = 6\ndiagonals = ['falling']".parse()?;
/// assert_eq!(puzzle.shape().side(), 6);
/// # Ok::<(), sudoku_check::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    given_count: usize,
    /// The rows, the columns, then the boxes or the regions that replace them.
    houses: Arc<[SharedRule]>,
    is_jigsaw: bool,
    /// Every other rule, in the order of their places.
    extras: Arc<[SharedRule]>,
    has_margin: bool,
    warnings: Vec<Message>,
    warnings_in_english: Vec<String>,
}

impl Puzzle {
    /// The puzzle that any correct grid of this shape solves.
    ///
    /// ```
    /// use sudoku_check::{Puzzle, Shape};
    ///
    /// assert_eq!(Puzzle::blank(Shape::default()).shape().side(), 9);
    /// ```
    pub fn blank(shape: Shape) -> Puzzle {
        Puzzle::new(Grid::blank(shape), None, Vec::new(), Vec::new())
    }

    pub(super) fn new(
        givens: Grid,
        regions: Option<Vec<House>>,
        mut extras: Vec<SharedRule>,
        warnings: Vec<Message>,
    ) -> Puzzle {
        let (shape, is_jigsaw) = (givens.shape(), regions.is_some());
        let numbers = 0..shape.side();
        let rows = numbers.clone().map(|n| House::new(Place::Row(n), shape.row(n)));
        let columns = numbers.clone().map(|n| House::new(Place::Column(n), shape.column(n)));
        let boxes = || numbers.map(|n| House::new(Place::Block(n), shape.block(n))).collect();
        let houses = rows.chain(columns).chain(regions.unwrap_or_else(boxes));
        let houses = houses.map(|house| Arc::new(house) as SharedRule).collect();
        extras.sort_by_key(|rule| rule.place());
        extras.dedup();
        let given_count = shape.area() - givens.blanks();
        let has_margin = extras.iter().any(|rule| rule.stands_outside());
        Puzzle {
            givens,
            given_count,
            houses,
            is_jigsaw,
            extras: extras.into(),
            has_margin,
            warnings_in_english: warnings.iter().map(Message::to_string).collect(),
            warnings,
        }
    }

    /// The shape that answers must have.
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// What the puzzle file holds that may be a rule, but is not checked: a drawing, say.
    pub fn warnings(&self) -> &[String] {
        &self.warnings_in_english
    }

    pub(crate) fn warning_messages(&self) -> &[Message] {
        &self.warnings
    }

    pub(crate) fn givens(&self) -> &Grid {
        &self.givens
    }

    pub(crate) fn given_count(&self) -> usize {
        self.given_count
    }

    /// Every rule but the givens, in the order of their places.
    pub(crate) fn rules(&self) -> impl Iterator<Item = &SharedRule> {
        self.houses.iter().chain(self.extras())
    }

    /// The rules other than rows, columns, blocks and givens.
    pub(crate) fn extras(&self) -> &[SharedRule] {
        &self.extras
    }

    pub(super) fn blocks(&self) -> &[SharedRule] {
        &self.houses[2 * self.shape().side()..]
    }

    /// Those at a place, without the givens. Two clues may start in one cell.
    pub(super) fn rules_at(&self, place: Place) -> &[SharedRule] {
        let (rules, number) = match place {
            Place::Row(number) => (&self.houses[..], number),
            Place::Column(number) => (&self.houses[self.shape().side()..], number),
            Place::Block(number) => (self.blocks(), number),
            _ => {
                let rest = &self.extras[self.extras.partition_point(|it| it.place() < place)..];
                return &rest[..rest.iter().take_while(|it| it.place() == place).count()];
            }
        };
        rules.get(number..=number).unwrap_or_default()
    }

    /// What a score counts: each rule, but all parts of one for the whole grid together.
    pub(crate) fn units(&self) -> Vec<Vec<&dyn Rule>> {
        let (mut units, mut wholes) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for rule in self.rules() {
            match rule.part_of() {
                Some(whole) => wholes.entry(whole).or_default().push(&**rule),
                None => units.push(vec![&**rule]),
            }
        }
        units.extend(wholes.into_values());
        units
    }

    /// Whether each cell is in a box or a region.
    pub(super) fn has_all_blocks(&self) -> bool {
        self.blocks().len() == self.shape().side()
    }

    /// Whether anything is drawn outside the grid.
    pub(crate) fn has_margin(&self) -> bool {
        self.has_margin
    }

    /// Whether it is a 9x9 with boxes, and no rule but its givens.
    pub(super) fn is_classic(&self) -> bool {
        self.shape() == Shape::CLASSIC && self.has_only_givens()
    }

    #[inline]
    pub(crate) fn has_only_givens(&self) -> bool {
        !self.is_jigsaw && self.extras.is_empty()
    }

    pub(crate) fn is_jigsaw(&self) -> bool {
        self.is_jigsaw
    }

    /// Whether it asks for no more than a correct grid.
    #[inline]
    pub(crate) fn is_blank(&self) -> bool {
        self.given_count == 0 && self.has_only_givens()
    }

    /// Whether anything narrows the answer down to a few grids.
    pub(super) fn has_clues(&self) -> bool {
        self.given_count > 0 || self.extras.iter().any(|it| it.is_clue() || it.part_of().is_some())
    }

    /// This puzzle with more givens, in the cells where it has none.
    pub(crate) fn with_givens(&self, more: &Grid) -> Puzzle {
        let givens = self.givens.or(more);
        Puzzle { given_count: self.shape().area() - givens.blanks(), givens, ..self.clone() }
    }

    /// Its rules other than rows, columns, boxes and givens, in order.
    pub(crate) fn statements(&self) -> Vec<Statement> {
        let mut all = Vec::from_iter(self.rules().filter_map(|rule| rule.statement()));
        if !self.has_all_blocks() {
            all.push(Statement { kind: RuleKind::NoBoxes, terms: Terms::default() });
        }
        all.sort();
        all.dedup();
        all
    }

    /// Its rules in a few sentences, for a child.
    pub(crate) fn instructions(&self) -> Value {
        let (shape, side) = (self.shape(), self.shape().side());
        let has_boxes = shape.box_rows().min(shape.box_columns()) > 1;
        let mut sentences = vec![if self.blocks().is_empty() || !self.is_jigsaw && !has_boxes {
            say!(rule_lines { side })
        } else if self.is_jigsaw {
            say!(rule_regions { side })
        } else {
            say!(rule_boxes { side })
        }];
        for sentence in self.extras.iter().filter_map(|rule| rule.instruction()) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        Value::list(sentences, " ")
    }

    /// All that is drawn on the grid of thin lines, but for the numbers.
    pub(crate) fn drawing(&self) -> Vec<Figure> {
        let edge = (!self.has_all_blocks()).then(|| Figure::Border(self.shape().cells().collect()));
        edge.into_iter().chain(self.rules().flat_map(|rule| rule.draw())).collect()
    }
}
