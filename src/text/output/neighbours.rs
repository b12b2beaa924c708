//! Decides whether a square just above or below a list is part of it.

use super::Reader;
use super::as_list::Listed;
use super::forms::{Form, Source};
use super::line::{Line, beside_list};
use super::list::{Item, ItemKind, List};
use super::reading::{Reading, Written};
use super::values::Values;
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
        // A square on the list's own line is nearer than one on the next.
        let nearest = |rest: Option<&str>, own_line: u32, next: Option<&Line>| {
            let on_own_line =
                rest.and_then(|text| Some((own_line, self.lone_square(text, form, list)?)));
            on_own_line.or_else(|| {
                next.and_then(|next| Some((next.number, self.lone_square(next.text, form, list)?)))
            })
        };
        self.budget.spend([above, below].iter().flatten().map(|line| line.text.len()).sum())?;
        let before = nearest(parts.map(|parts| parts.label), reading.lines[0], above);
        let after = nearest(parts.map(|parts| parts.trailer), reading.lines[1], below);

        if let Some((line, item)) =
            before.filter(|&(_, item)| self.is_move(item, list.items[0], list))
        {
            list.items.insert(0, item);
            reading.lines[0] = line;
        }
        let last = list.items[list.items.len() - 1];
        if let Some((line, item)) = after.filter(|&(_, item)| self.is_move(last, item, list)) {
            list.items.push(item);
            reading.lines[1] = line;
        }
        if list.items.len() == reading.squares {
            return Ok(reading);
        }
        let longer = self.weighed_list(list.clone(), reading.lines, reading.look);
        Ok(Reading {
            own_lines: reading.own_lines,
            is_tour: longer.is_tour || reading.is_tour,
            ..longer
        })
    }

    /// The only square of the list's kind in some text, or after one of its prompts.
    fn lone_square(&self, text: &str, form: Form, list: &List) -> Option<Item> {
        const MAX_PROMPTS: usize = 4;
        let is_in_time = |at: usize| {
            text[..at].ends_with(char::is_numeric) && text[at + 1..].starts_with(char::is_numeric)
        };
        let prompts =
            text.rmatch_indices([':', '?']).filter(|&(at, _)| !is_in_time(at)).take(MAX_PROMPTS);
        let is_remark = self.is_remark(text, list.kind);
        prompts.map(|(at, _)| &text[at + 1..]).chain([text]).find_map(|text| {
            let values = Values::of([text], self.tokenizer);
            let source = match list.kind {
                _ if !values.names.is_empty() => Source::Names,
                _ if !values.bracketed.is_empty() => Source::BracketedPairs,
                _ if !values.linked.is_empty() => Source::LinkedPairs,
                ItemKind::Index => Source::Indices,
                _ => Source::BarePairs,
            };
            let with_step = form.list(&values).filter(|_| source == form.source);
            let found = with_step.or_else(|| Form::plain(source).list(&values))?;
            let &[item] = &found.items[..] else { return None };
            if is_remark && source.is_bare() && values.has_range() {
                return None;
            }
            let is_doubtful = source.is_bare() && (is_remark || !form.source.is_bare());
            (found.kind == list.kind && (!is_doubtful || self.is_left_out(item, list)))
                .then_some(item)
        })
    }

    /// Whether a line's bare numbers look like something else: part of a prompt, a size, an amount
    /// such as `17 backtracks`, or the number of a tour, as among many most are.
    fn is_remark(&self, text: &str, kind: ItemKind) -> bool {
        let text = text.trim_end();
        let is_numbered = text.contains('#') || self.setting.options.many && !text.contains(':');
        text.ends_with([':', '?'])
            || is_product(text)
            || kind == ItemKind::Index && (is_numbered || text.ends_with(char::is_alphabetic))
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
            let (width, height) = (placing.size.width, placing.size.height);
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
        let placings = list.best_placings(self.setting);
        placings.iter().any(|placing| placing.size.contains(placing.square(item)))
            && !list.items.contains(&item)
    }
}

/// Whether an x stands between two numbers.
fn is_product(text: &str) -> bool {
    text.split_once(['x', 'X', '×']).is_some_and(|(before, after)| {
        before.trim_end().ends_with(char::is_numeric)
            && after.trim_start().starts_with(char::is_numeric)
    })
}
