//! Reads lines as one list, in the form that makes the most moves legal.

use super::Reader;
use super::forms::{Form, counts, join_moves};
use super::line::Line;
use super::list::{ItemKind, LegalMoves, List};
use super::reading::{Appearance, Reading, Written};
use super::values::{Source, Values};
use crate::library::budget::GaveUp;

impl<'a> Reader<'_> {
    /// The best list of some lines, without a count at either end or its size above it.
    pub(super) fn list(&self, lines: &[&'a Line]) -> Result<Option<Reading<'a>>, GaveUp> {
        // Where the squares take several numbers a line, a line with only one holds none.
        let is_count = |line: &&Line| line.may_be_size() && line.numbers == 1;
        let middle = lines[lines.len() / 2];
        let mut lines = lines;
        if (2..=5).contains(&middle.numbers)
            && lines.iter().filter(|line| line.numbers == middle.numbers).count() > 3
        {
            lines = &lines[lines.iter().take_while(|line| is_count(line)).count()..];
            lines = &lines
                [..lines.len() - lines.iter().rev().take_while(|line| is_count(line)).count()];
        }
        if let [first, rest @ ..] = lines
            && first.may_be_size()
            && let Some(reading) = self.list_of_all(rest, self.texts(rest))?
            && let Some(list) = reading.written.list()
            && self.is_size_of(list, &Values::of([first.text], self.tokenizer).numbers)
        {
            return Ok(Some(reading));
        }
        let list = self.list_of_all(lines, self.texts(lines))?;
        // A line's label may hold its first square, as in `Start: a1 Path: b3 c5`.
        if let [line] = lines
            && line.has_words()
            && line.marked.is_some()
        {
            let whole = self.list_of_all(lines, [line.text])?;
            return Ok(whole.into_iter().chain(list).max_by_key(Reading::merit));
        }
        Ok(list)
    }

    /// Whether some numbers are a list's size, and no square that is one move from its first.
    fn is_size_of(&self, list: &List, numbers: &[i32]) -> bool {
        let square = match (list.kind, numbers) {
            (ItemKind::Index, &[index]) => Some([index, 0]),
            (ItemKind::Pair, &[a, b]) => Some([a, b]),
            _ => None,
        };
        let is_first = |square| {
            list.has_room_for(square, self.known) && list.joins(square, list.items[0], self.known)
        };
        list.has_size(numbers, self.known) && !square.is_some_and(is_first)
    }

    /// The text of each line of a list. Of a first or a last line that is unlike the next, only the body counts.
    pub(super) fn texts(&self, lines: &[&'a Line]) -> impl Iterator<Item = &'a str> {
        lines.iter().enumerate().map(|(i, line)| {
            let is_like = |other: &&Line| {
                other.wording == line.wording
                    || (line.numbers == 2 && matches!(other.numbers, 2 | 3))
            };
            let is_inner = i > 0 && i + 1 < lines.len();
            let next = if i == 0 { lines.get(1) } else { lines.get(i - 1) };
            if is_inner || next.is_some_and(is_like) {
                line.text
            } else {
                self.tokenizer.body(line.text)
            }
        })
    }

    /// The form in which these lines have the most legal moves. Where none has many, it is the one that
    /// looks most like a list, if any does.
    fn list_of_all(
        &self,
        lines: &[&'a Line],
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Result<Option<Reading<'a>>, GaveUp> {
        self.budget.spend(lines.iter().map(|line| 1 + line.text.len()).sum())?;
        let mut values = Values::of(texts, self.tokenizer);
        // The first line may lack the step that the others have, as `Start: 0 0` does above `Move 1: 1 2`.
        if let [first, second, ..] = lines
            && first.wording != second.wording
            && first.marked.is_none()
            && first.numbers + 1 == second.numbers
            && second.numbers <= 3
        {
            values.numbers.insert(0, 0);
        }
        let numbers_a_line = lines.get(1).map_or(0, |line| line.numbers as usize);
        let mut best: Option<Reading> = None;
        for form in Form::all(&values, self.known.options.notation) {
            // Marked squares come first. If they make a tour, their digits make no other.
            if let Some(best @ Reading { written: Written::List(_, source), .. }) = &best
                && best.is_convincing()
                && !source.is_bare()
                && *source != form.source
            {
                break;
            }
            let Some(mut list) = form.list(&values) else { continue };
            self.budget.spend(list.items.len())?;
            join_moves(&mut list.items);
            let is_apparent =
                form.is_apparent(numbers_a_line) || self.known.options.notation.is_some();
            let reading = Reading {
                lines: lines_with(lines, form.source),
                squares: list.items.len(),
                legal: self.evidence(&list, form.source, lines[0].has_words()),
                appearance: if is_apparent { Appearance::List } else { Appearance::LooseNumbers },
                written: Written::List(list, form.source),
            };
            let may_be_judged = is_apparent || form.is_plain_indices() || reading.score() > 0;
            if may_be_judged && best.as_ref().is_none_or(|best| reading.rank() > best.rank()) {
                best = Some(reading);
            }
        }
        Ok(best)
    }

    /// Bare numbers that only count are steps, or titles as in `Tour 2 of 9`, though a king could walk them.
    fn evidence(&self, list: &List, source: Source, has_words: bool) -> LegalMoves {
        let column_counts = |column: usize| counts(list.items.iter().map(|item| item[column]));
        let may_only_count = source == Source::Indices || (source.is_bare() && has_words);
        if may_only_count && (column_counts(0) || column_counts(1)) {
            LegalMoves::default()
        } else {
            list.legal_moves(self.known)
        }
    }
}

/// The lines that hold a square. If none holds a whole one, each square spans lines, and all count.
fn lines_with<'a>(lines: &[&'a Line], source: Source) -> Vec<&'a Line<'a>> {
    let has_square =
        |line: &&Line| source.is_bare() || line.marked.is_some_and(|marked| marked <= source);
    let own: Vec<_> = lines.iter().copied().filter(has_square).collect();
    if own.is_empty() { lines.into() } else { own }
}
