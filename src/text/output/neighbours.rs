//! Decides whether a square just above or below a list is part of it.
//!
//! In `Start: (0,0)` above `Jump to (1,2)`, the first line has other words, so it is not in the list's
//! block. Its square is added if it is one move from the list's first. The danger is a number that is no
//! square, as in `Done after 17 tries`, so numbers that nothing marks as a square are held to more.

use super::Reader;
use super::as_list::Listed;
use super::forms::{Form, Source};
use super::line::{Line, beside_list};
use super::list::{Item, ItemKind, List};
use super::reading::{Reading, Written};
use super::values::Values;
use crate::board::Size;
use crate::budget::GaveUp;

impl Reader<'_> {
    /// Adds the square before the list and the one after it, each if it is one move away.
    pub(super) fn with_neighbours(
        &self,
        listed: Listed,
        lines: &[&Line],
    ) -> Result<Reading, GaveUp> {
        let Listed { mut reading, form, parts } = listed;
        let Written::List(list) = &mut reading.written else { return Ok(reading) };
        let [above, below] = beside_list(lines, reading.lines);
        self.budget.spend([above, below].iter().flatten().map(|line| line.text.len()).sum())?;
        // A square on the list's own line is nearer than one on the next.
        let nearest = |rest_of_line: Option<&str>, own_line: u32, next: Option<&Line>| {
            if let Some(item) = rest_of_line.and_then(|text| self.lone_square(text, form, list)) {
                return Some((own_line, item));
            }
            let next = next?;
            Some((next.number, self.lone_square(next.text, form, list)?))
        };
        let [first_line, last_line] = reading.lines;
        let before = nearest(parts.map(|parts| parts.label), first_line, above);
        let after = nearest(parts.map(|parts| parts.trailer), last_line, below);

        if let Some((line, item)) = before
            && self.is_move(item, list.items[0], list)
        {
            list.items.insert(0, item);
            reading.lines[0] = line;
        }
        if let Some((line, item)) = after
            && self.is_move(list.items[list.items.len() - 1], item, list)
        {
            list.items.push(item);
            reading.lines[1] = line;
        }
        let has_grown = list.items.len() > reading.squares;
        if !has_grown {
            return Ok(reading);
        }
        // Its legal moves are counted anew. A tour stays one, even if the new square is a repeat.
        let longer = self.weighed_list(list.clone(), reading.lines, reading.look);
        Ok(Reading {
            own_lines: reading.own_lines,
            is_tour: longer.is_tour || reading.is_tour,
            ..longer
        })
    }

    /// The only square of the list's kind in some text, or after one of its prompts.
    fn lone_square(&self, text: &str, form: Form, list: &List) -> Option<Item> {
        let is_remark = self.is_remark(text, list.kind);
        for part in after_each_prompt(text).chain([text]) {
            let values = Values::of([part], self.tokenizer);
            let source = best_source(&values, list.kind);
            let Some(item) = only_item(&values, source, form) else { continue };
            // An index past the last is no square at all, as in `Total moves: 64` under 0 to 63.
            let is_square = list.kind != ItemKind::Index || self.is_on_board(item, list);
            if source.kind() != list.kind || !is_square {
                continue;
            }
            // As in `Row (1 to 8)?`.
            let is_range = source.is_bare() && is_remark && values.has_range();
            // Bare numbers in a remark, or beside marked squares, count only if the list lacks them.
            let is_doubtful = source.is_bare() && (is_remark || !form.source.is_bare());
            if !is_range && (!is_doubtful || self.is_left_out(item, list)) {
                return Some(item);
            }
        }
        None
    }

    /// Whether a line's bare numbers look like something else: part of a prompt (`Case 1:`) or of a size
    /// (`8 x 8`). Beside indices, so do an amount (`17 backtracks`) and a tour's number (`Tour #2`, or
    /// just `Tour 2` if there may be many tours).
    fn is_remark(&self, text: &str, kind: ItemKind) -> bool {
        let text = text.trim_end();
        let numbers_a_tour =
            text.contains('#') || (self.setting.options.many && !text.contains(':'));
        let is_amount = text.ends_with(char::is_alphabetic);
        text.ends_with([':', '?'])
            || is_product(text)
            || (kind == ItemKind::Index && (numbers_a_tour || is_amount))
    }

    /// Whether a first line of bare numbers is the size of the list's board, and not its first square.
    pub(super) fn is_size_line(&self, line: &Line, list: &List) -> bool {
        let numbers = Values::of([line.text], self.tokenizer).numbers;
        let item = match (list.kind, &numbers[..]) {
            (ItemKind::Index, &[index]) => Some([index, 0]),
            (ItemKind::Pair, &[a, b]) => Some([a, b]),
            _ => None,
        };
        let is_square =
            |item| self.is_move(item, list.items[0], list) || self.is_left_out(item, list);
        self.is_size(&numbers, list) && !item.is_some_and(is_square)
    }

    /// Whether these are the two sides of the list's board, its longer side, or its area.
    fn is_size(&self, numbers: &[i32], list: &List) -> bool {
        let numbers: Vec<_> = numbers.iter().map(|&number| i64::from(number)).collect();
        list.best_placings(self.setting).iter().any(|placing| {
            let Size { width, height } = placing.size;
            match numbers[..] {
                [number] => number == width.max(height) || number == width * height,
                _ => numbers == [width, height] || numbers == [height, width],
            }
        })
    }

    fn is_move(&self, from: Item, to: Item, list: &List) -> bool {
        list.best_placings(self.setting).iter().any(|placing| {
            self.setting.board(placing.size).joins(placing.square(from), placing.square(to))
        })
    }

    /// Whether it is a square of the list's board that the list does not visit.
    fn is_left_out(&self, item: Item, list: &List) -> bool {
        self.is_on_board(item, list) && !list.items.contains(&item)
    }

    fn is_on_board(&self, item: Item, list: &List) -> bool {
        let placings = list.best_placings(self.setting);
        placings.iter().any(|placing| placing.size.contains(placing.square(item)))
    }
}

/// What follows each of the last few prompts, the last first. The colon of `10:30` is none.
fn after_each_prompt(text: &str) -> impl Iterator<Item = &str> {
    const MAX_PROMPTS: usize = 4;
    let is_in_time = |at: usize| {
        text[..at].ends_with(char::is_numeric) && text[at + 1..].starts_with(char::is_numeric)
    };
    let prompts = text.rmatch_indices([':', '?']).filter(move |&(at, _)| !is_in_time(at));
    prompts.take(MAX_PROMPTS).map(|(at, _)| &text[at + 1..])
}

/// Squares that are marked as such, if there are any, and else bare numbers of the list's kind.
fn best_source(values: &Values, kind: ItemKind) -> Source {
    if !values.names.is_empty() {
        Source::Names
    } else if !values.bracketed.is_empty() {
        Source::BracketedPairs
    } else if !values.linked.is_empty() {
        Source::LinkedPairs
    } else if kind == ItemKind::Index {
        Source::Indices
    } else {
        Source::BarePairs
    }
}

/// The one square that some values are. If the list has a step with each square, as in `7: 2 3`, it
/// may have one too.
fn only_item(values: &Values, source: Source, form: Form) -> Option<Item> {
    let in_lists_form = if source == form.source { form.list(values) } else { None };
    let found = in_lists_form.or_else(|| Form::plain(source).list(values))?;
    let &[item] = &found.items[..] else { return None };
    Some(item)
}

/// Whether an x stands between two numbers.
fn is_product(text: &str) -> bool {
    text.match_indices(['x', 'X', '×']).any(|(at, sign)| {
        text[..at].trim_end().ends_with(char::is_numeric)
            && text[at + sign.len()..].trim_start().starts_with(char::is_numeric)
    })
}
