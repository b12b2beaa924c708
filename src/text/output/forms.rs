//! The forms that a printed list can have. Each accounts for every square of its block.

use super::Notation;
use super::list::{Item, ItemKind, List};
use super::values::Values;

/// Which of a block's values are its squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Names,
    BracketedPairs,
    LinkedPairs,
    /// The numbers, two by two.
    BarePairs,
    Indices,
}

/// One place in each record of `period` numbers.
#[derive(Clone, Copy)]
struct Column {
    period: usize,
    place: usize,
}

#[derive(Clone, Copy)]
pub struct Form {
    pub source: Source,
    /// The numbers that are steps and not squares. No other number is ever left out.
    steps: Option<Column>,
    /// Whether the squares come in another order than their steps.
    is_shuffled: bool,
    /// Whether it is moves, which name each inner square twice.
    pub is_from_and_to: bool,
}

/// A step, and two squares of two numbers each.
const LONGEST_RECORD: usize = 5;

impl Source {
    pub fn kind(self) -> ItemKind {
        match self {
            Self::Names => ItemKind::Name,
            Self::Indices => ItemKind::Index,
            Self::BracketedPairs | Self::LinkedPairs | Self::BarePairs => ItemKind::Pair,
        }
    }

    /// Its squares, if letters or punctuation mark them as such.
    pub fn marked(self, values: &Values) -> Option<&[Item]> {
        match self {
            Self::Names => Some(&values.names),
            Self::BracketedPairs => Some(&values.bracketed),
            Self::LinkedPairs => Some(&values.linked),
            Self::BarePairs | Self::Indices => None,
        }
    }

    pub fn is_bare(self) -> bool {
        matches!(self, Self::BarePairs | Self::Indices)
    }

    fn numbers_a_square(self) -> usize {
        if self.kind() == ItemKind::Pair { 2 } else { 1 }
    }

    fn is_written_in(self, notation: Notation) -> bool {
        match notation {
            Notation::Chess => self == Self::Names,
            Notation::Xy | Notation::RowCol => self.kind() == ItemKind::Pair,
            Notation::Indices => self == Self::Indices,
            Notation::Grid => false,
        }
    }
}

impl Form {
    pub fn plain(source: Source) -> Self {
        Self { source, steps: None, is_shuffled: false, is_from_and_to: false }
    }

    /// The forms that these values could have, the plainest first.
    pub fn all(values: &Values, notation: Option<Notation>) -> Vec<Self> {
        use Source::{BarePairs, BracketedPairs, Indices, LinkedPairs, Names};
        let mut columns = Vec::new();
        for period in
            (2..=LONGEST_RECORD).filter(|&period| values.numbers.len().is_multiple_of(period))
        {
            for column in (0..period).map(|place| Column { period, place }) {
                if counts(column.of(values)) {
                    columns.push((column, false));
                } else if is_shuffled_run(column.of(values)) {
                    columns.push((column, true));
                }
            }
        }
        columns.sort_by_key(|&(_, is_shuffled)| is_shuffled);

        let mut forms = Vec::new();
        // The numbers of names are coordinates only as in `R1C2` and `x3 y4`.
        let are_chess = values
            .names
            .iter()
            .any(|&[file, _]| !b"crxy".iter().any(|letter| i32::from(letter - b'a') == file));
        for source in [Names, BracketedPairs, LinkedPairs, BarePairs, Indices] {
            if are_chess && source.is_bare() && notation.is_none() {
                continue;
            }
            if notation.is_some_and(|notation| !source.is_written_in(notation)) {
                continue;
            }
            forms.push(Self::plain(source));
            for &(column, is_shuffled) in &columns {
                // Beside its step, a record has one square, or a move's two.
                let is_square = column.period == 1 + source.numbers_a_square();
                let is_move = column.period == 1 + 2 * source.numbers_a_square();
                // Steps in order tell nothing about squares that are marked as such.
                let fits = if is_shuffled {
                    is_square
                } else {
                    source.is_bare() && (is_square || is_move)
                };
                if fits {
                    forms.push(Self { steps: Some(column), is_shuffled, ..Self::plain(source) });
                }
            }
        }
        forms
    }

    /// Whether the text shows this form on its face, where a line has so many numbers.
    pub fn is_apparent(self, numbers_a_line: usize) -> bool {
        let record = self.steps.map_or(self.source.numbers_a_square(), |steps| steps.period);
        !self.is_shuffled && (!self.source.is_bare() || record == numbers_a_line && record > 1)
    }

    pub fn is_plain_indices(self) -> bool {
        self.source == Source::Indices && self.steps.is_none()
    }

    /// The squares in the order of their steps, unless a number would be left over.
    pub fn list(self, values: &Values) -> Option<List> {
        let mut items = match self.source.marked(values) {
            Some(items) => items.to_vec(),
            None => self.bare_items(&values.numbers)?,
        };
        if let Some(column) = self.steps.filter(|_| self.is_shuffled) {
            if column.of(values).len() != items.len() {
                return None;
            }
            let mut stepped: Vec<_> = column.of(values).zip(items).collect();
            stepped.sort_unstable();
            items = stepped.into_iter().map(|(_, item)| item).collect();
        }
        (!items.is_empty()).then_some(List { kind: self.source.kind(), items })
    }

    fn bare_items(self, numbers: &[i32]) -> Option<Vec<Item>> {
        let each = self.source.numbers_a_square();
        let period = self.steps.map_or(each, |steps| steps.period);
        if !numbers.len().is_multiple_of(period) {
            return None;
        }
        let is_step = |place: usize| self.steps.is_some_and(|steps| steps.place == place);
        let places = (0..period).cycle();
        let mut rest = numbers.iter().zip(places).filter(|&(_, at)| !is_step(at)).map(|(&n, _)| n);
        let mut items = Vec::with_capacity(numbers.len() / each);
        while let Some(first) = rest.next() {
            items.push([first, if each == 2 { rest.next()? } else { 0 }]);
        }
        Some(items)
    }
}

impl Column {
    fn of(self, values: &Values) -> impl ExactSizeIterator<Item = i32> + Clone {
        values.numbers.iter().copied().skip(self.place).step_by(self.period)
    }
}

/// Whether nearly all of the numbers go up by one, or nearly all go down by one.
pub fn counts(numbers: impl ExactSizeIterator<Item = i32> + Clone) -> bool {
    let differences = numbers.clone().zip(numbers.clone().skip(1)).map(|(a, b)| b.wrapping_sub(a));
    let allowed = differences.len() / 4;
    let has = |usual| differences.clone().filter(|&by| by != usual).nth(allowed).is_none();
    numbers.len() > 1 && (has(1) || has(-1))
}

/// Whether they are those from 0 or from 1, each once.
fn is_shuffled_run(mut numbers: impl ExactSizeIterator<Item = i32>) -> bool {
    let count = numbers.len();
    let mut seen = fixedbitset::FixedBitSet::with_capacity(count + 1);
    let are_different =
        numbers.all(|n| usize::try_from(n).is_ok_and(|n| n <= count && !seen.put(n)));
    count > 2 && are_different && !(seen[0] && seen[count])
}

/// If most moves begin where the last one ended, the list is moves from and to, which name each
/// inner square twice. This takes out those repeats and no others, and says whether it did.
pub fn join_moves(items: &mut Vec<Item>) -> bool {
    let (moves, rest) = items.as_chunks::<2>();
    let chained = moves.array_windows().filter(|[[_, to], [from, _]]| to == from).count();
    if !rest.is_empty() || 2 * chained <= moves.len() {
        return false;
    }
    let mut is_from = false;
    let mut previous = None;
    items.retain(|&item| {
        is_from = !is_from;
        let is_repeat = previous.replace(item) == Some(item);
        !(is_from && is_repeat)
    });
    true
}
