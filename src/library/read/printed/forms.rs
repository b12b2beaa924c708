//! The forms that a printed list can have. A *form* says which values are the squares, and which are steps.
//!
//! A *record* is the numbers that come with one square or move. In `1 0 0`, `2 1 2`, `3 2 4` each has three:
//! the first counts up and so is the step, and the other two are the square.

use super::Notation;
use super::list::{Item, List};
use super::values::{Source, Values};

/// The place in each record that holds its step. All numbers count towards a record, so `2: (1, 2)` has
/// three and `2. b3` has two.
#[derive(Clone, Copy)]
struct StepColumn {
    record_length: usize,
    place: usize,
    /// Whether the records come in another order than their steps.
    is_shuffled: bool,
}

/// One way to get a list's squares from its values.
#[derive(Clone, Copy)]
pub struct Form {
    pub source: Source,
    /// The numbers that are steps and not squares. No other number is ever left out.
    steps: Option<StepColumn>,
}

/// The most numbers in a record: a step, and two squares of two numbers each.
const LONGEST_RECORD: usize = 5;

impl Form {
    /// Makes the form that has only squares, and no step numbers.
    pub fn plain(source: Source) -> Self {
        Self { source, steps: None }
    }

    /// Returns the forms that some values could have, the plainest first.
    pub fn all(values: &Values, notation: Option<Notation>) -> Vec<Self> {
        use Source::{BarePairs, BracketedPairs, Indices, LinkedPairs, Names};
        let step_columns = StepColumn::all(values);
        // `R1C2` and `x3 y4` look like names too, but a tour in chess has other files as well.
        let names = values.explicit_squares(Names).unwrap_or_default();
        let has_chess_names = names.iter().any(|&[file, _]| !is_coordinate_letter(file));
        let mut forms = Vec::new();
        for source in [Names, BracketedPairs, LinkedPairs, BarePairs, Indices] {
            let is_possible = match notation {
                Some(notation) => source.kind().notations().contains(&notation),
                // The ranks of names in chess are no bare numbers.
                None => !(has_chess_names && source.is_bare()),
            };
            if is_possible {
                forms.push(Self::plain(source));
                let fitting = step_columns.iter().filter(|steps| steps.fits(source));
                forms.extend(
                    fitting.map(|&steps| Self { steps: Some(steps), ..Self::plain(source) }),
                );
            }
        }
        forms
    }

    /// Whether a person would see this form without checking any move: the squares need no sorting, and are
    /// explicit or come one record to a line. Such a list may be judged as a wrong tour even if few of its
    /// moves are legal.
    pub fn is_apparent(self, numbers_per_line: usize) -> bool {
        let is_shuffled = self.steps.is_some_and(|steps| steps.is_shuffled);
        let has_record_per_line = self.record_length() == numbers_per_line && numbers_per_line > 1;
        !is_shuffled && (!self.source.is_bare() || has_record_per_line)
    }

    fn record_length(self) -> usize {
        self.steps.map_or(self.source.numbers_per_square(), |steps| steps.record_length)
    }

    pub fn is_plain_indices(self) -> bool {
        self.source == Source::Indices && self.steps.is_none()
    }

    /// Returns the squares in the order of their steps, or `None` if there are none or a number would be
    /// left over.
    pub fn list(self, values: &Values) -> Option<List> {
        let mut items = match values.explicit_squares(self.source) {
            Some(items) => items.to_vec(),
            None => self.bare_items(&values.numbers)?,
        };
        if let Some(column) = self.steps.filter(|steps| steps.is_shuffled) {
            if column.of(values).len() != items.len() {
                return None;
            }
            let mut stepped: Vec<_> = column.of(values).zip(items).collect();
            stepped.sort_unstable();
            items = stepped.into_iter().map(|(_, item)| item).collect();
        }
        (!items.is_empty()).then_some(List { kind: self.source.kind(), items })
    }

    /// Groups bare numbers into squares, leaving out the steps.
    fn bare_items(self, numbers: &[i32]) -> Option<Vec<Item>> {
        if !numbers.len().is_multiple_of(self.record_length()) {
            return None;
        }
        let is_step = |place: usize| self.steps.is_some_and(|steps| steps.place == place);
        let places = (0..self.record_length()).cycle();
        let mut coordinates = numbers.iter().zip(places).filter(|&(_, place)| !is_step(place));
        let mut next = || coordinates.next().map(|(&number, _)| number);
        let mut items = Vec::with_capacity(numbers.len() / self.source.numbers_per_square());
        while let Some(first) = next() {
            let second = if self.source == Source::Indices { 0 } else { next()? };
            items.push([first, second]);
        }
        Some(items)
    }
}

impl StepColumn {
    /// Returns each column that could hold the steps, those that are in order first.
    fn all(values: &Values) -> Vec<Self> {
        let mut columns = Vec::new();
        for record_length in 2..=LONGEST_RECORD {
            if !values.numbers.len().is_multiple_of(record_length) {
                continue;
            }
            for place in 0..record_length {
                let column = Self { record_length, place, is_shuffled: false };
                if are_mostly_consecutive(column.of(values)) {
                    columns.push(column);
                } else if is_shuffled_run(column.of(values)) {
                    columns.push(Self { is_shuffled: true, ..column });
                }
            }
        }
        columns.sort_by_key(|column| column.is_shuffled);
        columns
    }

    /// Whether the rest of a record is one square from `source`, or the two squares of a move.
    fn fits(self, source: Source) -> bool {
        let has_square = self.record_length == 1 + source.numbers_per_square();
        let has_move = self.record_length == 1 + 2 * source.numbers_per_square();
        if self.is_shuffled {
            has_square
        } else {
            // Explicit squares that are in order are found without their steps.
            source.is_bare() && (has_square || has_move)
        }
    }

    fn of(self, values: &Values) -> impl ExactSizeIterator<Item = i32> + Clone {
        values.numbers.iter().copied().skip(self.place).step_by(self.record_length)
    }
}

/// Whether a name's file may be a letter that only introduces a number, as in `R1C2` and `x3 y4`.
fn is_coordinate_letter(file: i32) -> bool {
    b"crxy".iter().any(|letter| i32::from(letter - b'a') == file)
}

/// Whether the numbers go up by one, or down by one, at least three times in four. That lets a program
/// misnumber a step, and no column of squares comes near it.
pub fn are_mostly_consecutive(numbers: impl ExactSizeIterator<Item = i32> + Clone) -> bool {
    let differences = numbers.clone().zip(numbers.clone().skip(1)).map(|(a, b)| b.wrapping_sub(a));
    let slips_allowed = differences.len() / 4;
    let mostly_go = |usual| {
        let slips = differences.clone().filter(|&by| by != usual);
        slips.take(slips_allowed + 1).count() <= slips_allowed
    };
    numbers.len() > 1 && (mostly_go(1) || mostly_go(-1))
}

/// Whether three or more numbers are consecutive from 0 or from 1 once sorted, as `3 1 2` are.
fn is_shuffled_run(mut numbers: impl ExactSizeIterator<Item = i32>) -> bool {
    let count = numbers.len();
    let mut seen = fixedbitset::FixedBitSet::with_capacity(count + 1);
    let are_different =
        numbers.all(|n| usize::try_from(n).is_ok_and(|n| n <= count && !seen.put(n)));
    // Of the numbers from 0 to `count` they lack just one, which must be at an end.
    count > 2 && are_different && !(seen[0] && seen[count])
}

/// Turns a list of moves into a list of squares: `a1-b3 b3-c5 c5-d7` becomes `a1 b3 c5 d7`.
///
/// Most moves must begin where the last one ended, and there must be three at least, since `a b b c` may be
/// a repeated square. No other repeat is taken out.
pub fn join_moves(items: &mut Vec<Item>) {
    drop_second_mentions(items);
    let (moves, rest) = items.as_chunks::<2>();
    let chained = moves.array_windows().filter(|[[_, to], [from, _]]| to == from).count();
    if !rest.is_empty() || 2 * chained <= moves.len() {
        return;
    }
    let mut is_from = false;
    let mut previous = None;
    items.retain(|&item| {
        is_from = !is_from;
        let is_repeat = previous.replace(item) == Some(item);
        !(is_from && is_repeat)
    });
}

/// Keeps one copy of each move in a table that gives it twice, as in `a1 | b3 | a1 -> b3`. Where the two
/// differ, both stay.
fn drop_second_mentions(items: &mut Vec<Item>) {
    let (records, rest) = items.as_chunks::<4>();
    let is_twice = |record: &[Item; 4]| record[..2] == record[2..];
    let chained = records.array_windows().filter(|[a, b]| is_twice(a) && a[3] == b[0]).count();
    if rest.is_empty() && 2 * chained > records.len() {
        let once =
            records.iter().flat_map(|record| &record[..if is_twice(record) { 2 } else { 4 }]);
        *items = once.copied().collect();
    }
}
