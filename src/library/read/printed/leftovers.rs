//! Checks the lines that the chosen tours left over.
//!
//! A refusal costs a grader a minute, but a wrong pass is never noticed. So whatever could be another
//! tour is judged as one, and a line that could hold a step, such as `Move 7: (nan, 3)`, is refused. Only
//! the rest, such as `Done in 3 ms`, is skipped.

use rustc_hash::FxHashSet;

use super::Reader;
use super::forms::{Form, are_mostly_consecutive};
use super::line::{Line, beside};
use super::list::{ItemKind, List};
use super::reading::{Reading, Written};
use super::row::Gaps;
use super::tokens::Token;
use super::values::{Scanner, Source, Value, Values};
use crate::library::board::Size;
use crate::library::functions::Error;
use crate::library::puzzle::Invalid;
use crate::library::read::text::cells::has_digit;
use crate::library::read::text::grid::Grid;
use crate::library::read::text::{excerpt, labels};

impl<'a> Reader<'_> {
    /// Returns the other tours, however wrong, among the lines that `tours` left. Refuses the text if a
    /// line that is still left could be part of one of `tours`.
    pub(super) fn account_for(
        &self,
        lines: &'a [Line],
        tours: &[Reading<'a>],
    ) -> Result<Vec<Reading<'a>>, Error> {
        let mut others = self.other_grids(lines, tours)?;
        others.extend(self.other_lists(lines, tours)?);
        let all: Vec<_> = lines.iter().collect();
        let mut openings = FxHashSet::default();
        for tour in tours {
            self.budget.spend(tour.written.length())?;
            let mut around =
                beside(&all, &tour.lines).into_iter().flatten().filter(|line| !line.is_taken.get());
            match &tour.written {
                Written::Grid(grid) => {
                    if let Some(line) = around.find(|line| self.is_uneven_row(line, grid, tour)) {
                        return Err(uneven_row(line).into());
                    }
                }
                Written::List(list, source) => {
                    let beside = around.find(|line| self.is_step_beside(line, list, tour));
                    let among = || {
                        self.step_among(&all, tour)
                            .or_else(|| self.garbled_step(&tour.lines, *source))
                    };
                    if let Some(line) = beside.or_else(among) {
                        return Err(could_be_step(line).into());
                    }
                }
            }
            // Note the words that begin the tour's lines. One or two lines of a lone tour show no pattern.
            if self.known.options.many || (tour.written.list().is_some() && tour.lines.len() > 2) {
                openings.extend(self.tokenizer.opening(typical_line(tour).text));
            }
        }
        // Refuse a line anywhere that begins with the same words as a tour's lines, such as
        // `Move 65: None`.
        for line in lines.iter().filter(|line| !line.is_taken.get() && line.has_words()) {
            self.budget.spend(line.text.len())?;
            if self.tokenizer.opening(line.text).is_some_and(|opening| openings.contains(&opening))
            {
                return Err(could_be_step(line).into());
            }
        }
        Ok(others)
    }

    /// Takes the leftover grids that count as tours: those of a tour's size whose numbers mostly differ, as
    /// steps do.
    ///
    /// If `many` tours are expected and some are grids, the size may be any. A table as wide as one of
    /// those grids then counts whatever its numbers, since the program may have been cut off.
    fn other_grids(&self, lines: &'a [Line], tours: &[Reading]) -> Result<Vec<Reading<'a>>, Error> {
        let sizes: FxHashSet<_> = tours.iter().map(|tour| tour.board(self.known)).collect();
        let grids = tours.iter().filter_map(|tour| tour.written.grid());
        let widths: FxHashSet<_> =
            grids.filter(|_| self.known.options.many).map(|grid| grid.size.width).collect();
        let is_tour = |other: &Reading| {
            let Some(grid) = other.written.grid() else { return false };
            let Size { width, height } = grid.size;
            let has_size = sizes.contains(&grid.size) || sizes.contains(&Size::new(height, width));
            let different = FxHashSet::from_iter(grid.steps().map(|(_, step)| step)).len();
            let mostly_differ = 2 * different > grid.steps().count();
            // Two columns are more likely a list of pairs.
            let is_one_of_many =
                !widths.is_empty() && width > 2 && !typical_line(other).has_words();
            let may_be_cut_off = widths.contains(&width);
            ((has_size || is_one_of_many) && mostly_differ) || may_be_cut_off
        };
        // Look for grids even if the request says that the tour is a list.
        let mut known = self.known.clone();
        known.options.notation = None;
        let reader = Reader { known: &known, ..*self };
        let mut others = self.take(
            |offer| reader.offer_grids(lines, offer),
            |other| is_tour(&other).then_some(other),
        )?;
        // A table of how many moves each square has, as Warnsdorff's rule uses, is no tour.
        others.retain(|other| {
            !other
                .written
                .grid()
                .is_some_and(|grid| grid.shows_move_counts(&self.known.board(grid.size)))
        });
        Ok(others)
    }

    /// Takes the leftover lists that count as tours: those printed in the same style as a tour, and those
    /// with at least three quarters as many different squares as the longest tour.
    fn other_lists(&self, lines: &'a [Line], tours: &[Reading]) -> Result<Vec<Reading<'a>>, Error> {
        let longest = tours.iter().max_by_key(|tour| tour.squares).expect("there is a tour");
        let many = self.known.options.many;
        // With `many`, a grid's style counts too: the first rows of a grid that was cut off look like a
        // list of bare numbers.
        let alike = tours.iter().filter(|tour| many || tour.written.list().is_some());
        let styles: FxHashSet<_> = alike
            .flat_map(|tour| &tour.lines)
            .map(|line| (line.words_hash, line.explicit))
            .collect();
        let is_tour = |other: &Reading| {
            let Written::List(List { items, .. }, source) = &other.written else { return false };
            // The piece's leaps, as in `(2, 1) (1, 2) (-1, 2)`.
            let is_table_of_moves = items.iter().flatten().any(|&number| number < 0);
            // A grid's column labels, as in `0 1 2 3`.
            let is_heading = longest.written.grid().is_some()
                && *source == Source::Indices
                && items.len() > 2
                && are_mostly_consecutive(items.iter().map(|item| item[0]));
            let numbers: u32 = other.lines.iter().map(|line| line.numbers).sum();
            // The input, as in `8 8` above `0 0`. Among many tours, two pairs may be one that got stuck.
            let max_input_numbers = if many { 2 } else { 4 };
            let is_input =
                numbers <= max_input_numbers && other.lines.iter().all(|line| line.may_be_size());
            if is_heading || is_input {
                return false;
            }
            let has_same_style =
                other.lines.iter().all(|line| styles.contains(&(line.words_hash, line.explicit)));
            // Bare numbers among words are a log, as in `depth 3 tries 17`.
            let is_log = source.is_bare() && typical_line(other).has_words();
            // However short the longest tour is, a long list has three squares or more.
            let is_long =
                !is_log && 4 * FxHashSet::from_iter(items).len() >= 3 * longest.squares.max(4);
            (has_same_style && many) || (!is_table_of_moves && (has_same_style || is_long))
        };
        self.take(|offer| self.offer_lists(lines, offer), |other| is_tour(&other).then_some(other))
    }

    /// Whether a line next to a grid is a row of the wrong length, as `9 12` is under two rows of four:
    /// most of its numbers are steps that the grid lacks. A grid of the size that was asked for lacks no
    /// row.
    fn is_uneven_row(&self, line: &Line, grid: &Grid, tour: &Reading) -> bool {
        let spacing = tour.lines.get(1).map_or(1, |second| second.place - tour.lines[0].place);
        let is_near = tour.lines.iter().any(|own| own.place.abs_diff(line.place) <= spacing);
        if !is_near || line.has_words() || Some(grid.size) == self.known.size() {
            return false;
        }
        let cells = self.cells(line, Gaps::AreSpare);
        let steps: FxHashSet<_> =
            cells.iter().filter_map(|cell| cell.step()).map(i64::from).collect();
        let in_grid = grid.steps().filter(|(_, step)| steps.contains(step)).count();
        let highest = grid.highest_number() + steps.len() as i64;
        // Under a grid that counts from 0, the number of its squares is no step.
        let possible =
            steps.iter().filter(|&&step| step <= highest && step as u64 != grid.size.area());
        let new_steps = possible.count().saturating_sub(in_grid);
        2 * new_steps > steps.len() && !labels::are_consecutive(&cells)
    }

    /// Whether the line just above or below a list could be a step of it. It could if it has a move that
    /// extends the list, a garbled square, or a lone square that is not explained as an end, a hole or the
    /// size.
    fn is_step_beside(&self, line: &Line, list: &List, tour: &Reading) -> bool {
        let bare = if list.kind == ItemKind::Pair { Source::BarePairs } else { Source::Indices };
        let text = if line.numbers <= 2 { line.text } else { self.tokenizer.body(line.text) };
        let found =
            Form::plain(line.explicit.unwrap_or(bare)).list(&Values::of([text], self.tokenizer));
        let ends = [list.items[0], list.items[list.items.len() - 1]];
        let has_move_per_line = tour.lines.len() + 1 == tour.squares
            && typical_line(tour).numbers as usize >= 2 * bare.numbers_per_square();
        let item = match found
            .filter(|found| found.kind == list.kind)
            .as_ref()
            .map(|found| &found.items[..])
        {
            Some(&[item]) => item,
            // A move, such as `a1 -> b3`, extends the list if it leads to its start or on from its end. The
            // move that closes the tour does both, and is harmless.
            Some(&[from, to]) if has_move_per_line && self.may_continue_list(line, 0) => {
                return (to == ends[0] && from != ends[1]) || (from == ends[1] && to != ends[0]);
            }
            _ => {
                // No square can be read. Without words, two of these signs show a broken one, as in
                // `(3, ?)` or `(3,)`.
                let is_bracketed =
                    |line: &Line| line.text.trim_start().starts_with(['(', '[', '{']);
                let signs = [
                    has_digit(line.text),
                    self.is_garbled(line),
                    line.numbers <= 2 && is_bracketed(line) && is_bracketed(typical_line(tour)),
                ];
                return !line.has_words() && signs.iter().filter(|&&sign| sign).count() > 1;
            }
        };
        // A square of the board that the list lacks is a step if it is alone and one move from an end.
        // Otherwise it may be a hole.
        if !list.items.contains(&item) && list.has_room_for(item, self.known) {
            return line.numbers as usize == bare.numbers_per_square()
                && ends.iter().any(|&end| list.joins(item, end, self.known));
        }
        // Any other square must be explicit to count, since bare numbers may be anything. A pair like that
        // of `Calls: 12,345` may be one number, so it counts only if the list has it.
        let is_square = line
            .explicit
            .is_some_and(|explicit| explicit != Source::LinkedPairs || list.items.contains(&item));
        is_square && !ends.contains(&item) && !list.has_size(&item, self.known)
    }

    /// Finds a skipped line between a list's first and last that could be a step. It has the same kind of
    /// explicit square as the list's lines, or the same first word, as `Move 7: oops` has. Where words
    /// can't tell, any digit or garbled value is enough.
    fn step_among(&self, all: &[&'a Line], tour: &Reading<'a>) -> Option<&'a Line<'a>> {
        let first_word =
            |line: &Line<'a>| self.tokenizer.opening(line.text).map(|(words, _)| words[0]);
        let own = typical_line(tour);
        let own_word = first_word(own);
        let last = tour.lines[tour.lines.len() - 1].place;
        let from_first = &all[all.partition_point(|line| line.place < tour.lines[0].place)..];
        let among = from_first
            .iter()
            .take_while(|line| line.place < last)
            .filter(|line| !line.is_taken.get());
        let begins_with_word = own.text.trim_start().starts_with(char::is_alphabetic);
        among.copied().find(|line| {
            if own.explicit.is_some() && line.explicit == own.explicit {
                true
            } else if own_word.is_some() && (line.has_words() || begins_with_word) {
                first_word(line) == own_word
            } else {
                has_digit(line.text) || self.is_garbled(line)
            }
        })
    }

    /// Finds one of a list's own lines that has a broken step, as in `a1 b3 ?5 d3` or `(0,0) (2,) (2,4)`.
    ///
    /// The step shows as a garbled value, or as more *strays* between two squares than is usual. A stray is
    /// a number that was seen since the last square: `(2,) (2,4)` has three, where `(2,4)` alone has two.
    /// In a list of bare numbers, each number is taken for a square, and only fractions are strays.
    fn garbled_step(&self, lines: &[&'a Line], source: Source) -> Option<&'a Line<'a>> {
        let mut scanner = Scanner::default();
        // The indices of the lines with a garbled value.
        let mut garbled = Vec::new();
        // For each square but the first of its line: the strays before it, and the index of its line.
        let mut stray_counts = Vec::new();
        for (i, text) in self.texts(lines).enumerate() {
            let mut strays = None;
            scanner.scan(text, self.tokenizer, |value| match value {
                Value::Garbled => garbled.extend((garbled.last() != Some(&i)).then_some(i)),
                Value::Square(found, _) if found != source => {}
                Value::Fraction => strays = strays.map(|count: u8| count.saturating_add(1)),
                Value::Number(_) if !source.is_bare() => {
                    strays = strays.map(|count| count.saturating_add(1))
                }
                Value::Square(..) | Value::Number(_) => {
                    stray_counts.extend(strays.replace(0).map(|count| (count, i as u32)))
                }
            });
        }
        // After its first, a line with one move has one more explicit square. Of bare numbers it has up to
        // four more, as in `7 0 0 1 2`.
        let more_in_one_move = if source.is_bare() { 4 } else { 1 };
        if stray_counts.len() <= lines.len() * more_in_one_move {
            // Such short lines may have any other numbers, so only a garbled value counts. The first move
            // may come from nowhere, as in `None -> a1`.
            return garbled.into_iter().find(|&i| i > 0 || source.is_bare()).map(|i| lines[i]);
        }
        // The usual count is one that two thirds of the squares don't exceed.
        let two_thirds = 2 * stray_counts.len() / 3;
        let (_, &mut (usual, _), rest) = stray_counts.select_nth_unstable(two_thirds);
        let odd = rest.iter().filter(|&&(strays, _)| strays > usual).map(|&(_, line)| line).min();
        garbled.first().copied().or(odd.map(|line| line as usize)).map(|i| lines[i])
    }

    fn is_garbled(&self, line: &Line) -> bool {
        self.tokenizer.tokens(line.text).any(|(_, token)| token == Token::Garbled)
    }
}

/// Returns a typical line of a tour. Its first and its last may have a label or a remark.
fn typical_line<'a>(tour: &Reading<'a>) -> &'a Line<'a> {
    tour.lines[tour.lines.len() / 2]
}

fn could_be_step(line: &Line) -> Invalid {
    Invalid::new(format!(
        "Line {}, \"{}\", could hold a step of the tour, but can't be read as one. Mend it or drop it.",
        line.number,
        excerpt(line.text.trim())
    )).mended_by(&["lines"], "If it is no part of the tour, you may give the tour's lines instead.")
}

fn uneven_row(line: &Line) -> Invalid {
    Invalid::new(format!(
        "Line {} is too short or too long for a row of the grid, but has steps. Fill out short rows \
         with #, and put a space between numbers.",
        line.number
    )).mended_by(&["lines"], "If it is no row, give the tour's lines.")
}
