//! Tries lines as lists, in every form.
//!
//! A *form* is one way to pick squares from a block's numbers, such as two by two, or after each step. Each
//! gives a *reading*, whose *score* is its legal moves, or 0 if those are under half. The best is kept.

use super::Reader;
use super::forms::{Form, Source, counts, join_moves};
use super::line::{Holds, Line, LineParts, recurring_words};
use super::list::{ItemKind, List};
use super::reading::{Look, Reading, Written};
use super::values::Values;
use crate::budget::GaveUp;

/// A list, with what is needed to read the lines beside it in the same way.
pub struct Listed<'a> {
    pub reading: Reading,
    pub form: Form,
    /// If it lies on one line, what else is on that line.
    pub parts: Option<LineParts<'a>>,
}

impl Listed<'_> {
    /// Whether it is a better list than a `part` of it: of the squares that it adds, more come by a legal
    /// move than chance would give.
    pub fn improves_on(&self, part: &Self) -> bool {
        let added = self.reading.squares.saturating_sub(part.reading.squares);
        let gained = self.reading.legal_moves.saturating_sub(part.reading.legal_moves);
        // Any number is one move from some square, so of bare numbers one is no evidence.
        let least = if self.form.source.is_bare() { 2 } else { 1 };
        // Its first square is where the last move ended, which is evidence enough.
        let is_one_more_move = self.form.is_from_and_to && added == 1;
        let is_often_legal = 3 * gained > added;
        is_one_more_move || (gained >= least && is_often_legal)
    }
}

impl<'a> Reader<'a> {
    /// The best reading of a block, without a label, a size or a count at its ends.
    pub(super) fn list(&self, block: &[&Line<'a>]) -> Result<Option<Listed<'a>>, GaveUp> {
        if let [line] = block
            && line.has_words()
        {
            return self.list_among_words(line);
        }
        let block = self.without_counts(block)?;
        if let [first, rest @ ..] = block
            && first.is_bare()
            && let Some(listed) = self.best_list(rest)?
            && listed.reading.list().is_some_and(|list| self.is_size_line(first, list))
        {
            return Ok(Some(listed));
        }
        self.best_list(block)
    }

    /// Around a list whose records have several numbers, a line with only one holds no square.
    fn without_counts<'b>(&self, block: &'b [&'b Line<'a>]) -> Result<&'b [&'b Line<'a>], GaveUp> {
        let has_more = |line: &&Line| line.has_words() || line.holds != Holds::Numbers(1);
        let (Some(first), Some(last)) =
            (block.iter().position(has_more), block.iter().rposition(has_more))
        else {
            return Ok(block);
        };
        let inner = &block[first..=last];
        if inner.len() == block.len() {
            return Ok(block);
        }
        let is_tour_of_longer_records = |Listed { form, reading, .. }| {
            reading.is_tour && (!form.is_plain_indices() || form.is_from_and_to)
        };
        Ok(if self.best_list(inner)?.is_some_and(is_tour_of_longer_records) {
            inner
        } else {
            block
        })
    }

    /// The list on one line may follow a label or a prompt, and have words after it.
    fn list_among_words(&self, line: &Line<'a>) -> Result<Option<Listed<'a>>, GaveUp> {
        let parts =
            LineParts::of(line.text, &recurring_words(line.text, self.tokenizer), self.tokenizer);
        let whole = LineParts { label: "", body: line.text, trailer: "" };
        let after_prompt = parts.after_prompt(line.text, self.tokenizer);
        let mut best: Option<Listed> = None;
        for parts in [after_prompt, Some(parts), Some(whole)].into_iter().flatten() {
            // Each takes in more of the line than the one before, and must gain two legal moves by it.
            // A single square there is for `with_neighbours` to decide.
            if let Some(listed) = self.best_list(&[&Line { text: parts.body, ..*line }])?
                && best
                    .as_ref()
                    .is_none_or(|best| listed.reading.score() > best.reading.score() + 1)
            {
                best = Some(Listed { parts: Some(parts), ..listed });
            }
        }
        Ok(best)
    }

    /// The form in which all of these lines have the most legal moves. Where none has many, it is the one
    /// that looks most like a list, if any does.
    pub(super) fn best_list(&self, block: &[&Line]) -> Result<Option<Listed<'a>>, GaveUp> {
        let Some(last) = block.last() else { return Ok(None) };
        self.budget.spend(block.iter().map(|line| 1 + line.text.len()).sum())?;
        let values = Values::of(block.iter().map(|line| line.text), self.tokenizer);
        let numbers_a_line = match last.holds {
            Holds::Numbers(count) if block.len() > 1 => count.into(),
            _ => values.numbers.len(),
        };
        let mut best: Option<Listed> = None;
        for mut form in Form::all(&values, self.setting.options.notation) {
            // Names and pairs in brackets come first. If they make a tour, their digits make no other.
            let is_settled = |best: &Listed| {
                best.reading.is_tour
                    && !best.form.source.is_bare()
                    && best.form.source != form.source
            };
            if best.as_ref().is_some_and(is_settled) {
                break;
            }
            let Some(mut list) = form.list(&values) else { continue };
            self.budget.spend(list.items.len())?;
            form.is_from_and_to = join_moves(&mut list.items);
            let is_apparent =
                form.is_apparent(numbers_a_line) || self.setting.options.notation.is_some();
            let look = if is_apparent { Look::List } else { Look::LooseNumbers };
            let reading = self.weighed_list(list, lines_with(block, form.source), look);
            let may_be_judged = is_apparent || form.is_plain_indices() || reading.score() > 0;
            if may_be_judged
                && best.as_ref().is_none_or(|best| reading.rank() > best.reading.rank())
            {
                best = Some(Listed { reading, form, parts: None });
            }
        }
        Ok(best)
    }

    pub(super) fn weighed_list(&self, list: List, lines: [u32; 2], look: Look) -> Reading {
        // Numbers that only count are steps or labels, though a king could walk them.
        let only_counts =
            list.kind == ItemKind::Index && counts(list.items.iter().map(|item| item[0]));
        let legal = if only_counts { 0 } else { list.legal_moves(self.setting) };
        let squares = list.items.len();
        Reading::new(Written::List(list), lines, squares, legal, look)
    }
}

/// The first and the last line that hold a square.
fn lines_with(block: &[&Line], source: Source) -> [u32; 2] {
    let has_square = |line: &&&Line| source.is_bare() || line.holds >= Holds::Pairs;
    let first = block.iter().find(has_square).unwrap_or(&block[0]);
    let last = block.iter().rfind(has_square).unwrap_or(&block[block.len() - 1]);
    [first.number, last.number]
}
