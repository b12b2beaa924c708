//! Reads lines as one list, in the form that makes the most moves legal.

use super::Reader;
use super::forms::{Form, are_mostly_consecutive, join_moves};
use super::line::Line;
use super::list::{ItemKind, LegalMoves, List};
use super::reading::{Appearance, Reading, Written};
use super::values::{Source, Values};
use crate::library::budget::GaveUp;

impl<'a> Reader<'_> {
    /// Reads lines as a list, leaving out a count at either end or a size above it.
    pub(super) fn list(&self, lines: &[&'a Line]) -> Result<Option<Reading<'a>>, GaveUp> {
        // Where each square takes several numbers, a line like `64` holds none.
        let is_count = |line: &&Line| line.may_be_size() && line.numbers == 1;
        let middle = lines[lines.len() / 2];
        let mut lines = lines;
        // Four lines or more show a pattern. Each has from a pair to a step and two pairs.
        let has_record_per_line = (2..=5).contains(&middle.numbers)
            && lines.iter().filter(|line| line.numbers == middle.numbers).count() > 3;
        if has_record_per_line {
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
            && line.explicit.is_some()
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

    /// Returns the text to read on each line of a list. That is the whole line, except that a first or a
    /// last line unlike its neighbour gives only its body: `a1 b3` of `Tour 1: a1 b3` above `c5 d7`.
    pub(super) fn texts(&self, lines: &[&'a Line]) -> impl Iterator<Item = &'a str> {
        lines.iter().enumerate().map(|(i, line)| {
            let is_like = |other: &&Line| {
                // Words may part a pair, as in `row 0 column 0`, beside pairs with or without a step.
                other.words_hash == line.words_hash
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

    /// Reads all of `texts` as a list, in the form with the most legal moves. Where no form has many, takes
    /// the one that looks most like a list, if any does.
    fn list_of_all(
        &self,
        lines: &[&'a Line],
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Result<Option<Reading<'a>>, GaveUp> {
        self.budget.spend(lines.iter().map(|line| 1 + line.text.len()).sum())?;
        let mut values = Values::of(texts, self.tokenizer);
        // The first line may lack the step that the others have, as `Start: 0 0` does above `Move 1: 1 2`.
        if let [first, second, ..] = lines
            && first.words_hash != second.words_hash
            && first.explicit.is_none()
            && first.numbers + 1 == second.numbers
            && second.numbers <= 3
        {
            values.numbers.insert(0, 0);
        }
        let numbers_per_line = lines.get(1).map_or(0, |line| line.numbers as usize);
        let mut best: Option<Reading> = None;
        for form in Form::all(&values, self.known.options.notation) {
            // Explicit squares are tried first. If they make a tour, their numbers are read in no other
            // way.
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
                form.is_apparent(numbers_per_line) || self.known.options.notation.is_some();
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

    /// Counts a list's legal moves. Bare numbers that only count up or down have none, though a king could
    /// walk them: they are steps, or titles as in `Tour 2 of 9`.
    fn evidence(&self, list: &List, source: Source, has_words: bool) -> LegalMoves {
        let is_consecutive =
            |column: usize| are_mostly_consecutive(list.items.iter().map(|item| item[column]));
        let may_only_count = source == Source::Indices || (source.is_bare() && has_words);
        if may_only_count && (is_consecutive(0) || is_consecutive(1)) {
            LegalMoves::default()
        } else {
            list.legal_moves(self.known)
        }
    }
}

/// The lines that hold a square. If none holds a whole one, each square spans lines, and all count.
fn lines_with<'a>(lines: &[&'a Line], source: Source) -> Vec<&'a Line<'a>> {
    let has_square =
        |line: &&Line| source.is_bare() || line.explicit.is_some_and(|explicit| explicit <= source);
    let own: Vec<_> = lines.iter().copied().filter(has_square).collect();
    if own.is_empty() { lines.into() } else { own }
}
