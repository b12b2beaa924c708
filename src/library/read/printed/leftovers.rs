//! Accounts for all that the chosen tours left over.
//!
//! A refusal costs a grader a minute, but a wrong pass is never noticed. So whatever could be another
//! tour is judged as one, and a line that could hold a step is refused. Only the rest is skipped.

use rustc_hash::FxHashSet;

use super::Reader;
use super::forms::{Form, counts};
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
    /// The other tours among the lines that `tours` left, however wrong they are.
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
            if self.known.options.many || (tour.written.list().is_some() && tour.lines.len() > 2) {
                openings.extend(self.tokenizer.opening(middle(tour).text));
            }
        }
        // A line anywhere may begin just as the tours' own do, such as `Move 65: None`.
        for line in lines.iter().filter(|line| !line.is_taken.get() && line.has_words()) {
            self.budget.spend(line.text.len())?;
            if self.tokenizer.opening(line.text).is_some_and(|opening| openings.contains(&opening))
            {
                return Err(could_be_step(line).into());
            }
        }
        Ok(others)
    }

    /// The grids of a tour's size whose numbers mostly differ, as steps do. Among `many` grids they may
    /// have any size, and any table as wide counts too, since a program may have been cut off.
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
            let is_alike = !widths.is_empty() && width > 2 && !middle(other).has_words();
            ((has_size || is_alike) && 2 * different > grid.steps().count())
                || widths.contains(&width)
        };
        let mut known = self.known.clone();
        known.options.notation = None;
        let reader = Reader { known: &known, ..*self };
        let mut others = self.take(
            |offer| reader.offer_grids(lines, offer),
            |other| is_tour(&other).then_some(other),
        )?;
        others.retain(|other| {
            !other
                .written
                .grid()
                .is_some_and(|grid| grid.counts_moves(&self.known.board(grid.size)))
        });
        Ok(others)
    }

    /// The lists that are printed as a tour is, and those with three quarters as many different squares.
    fn other_lists(&self, lines: &'a [Line], tours: &[Reading]) -> Result<Vec<Reading<'a>>, Error> {
        let longest = tours.iter().max_by_key(|tour| tour.squares).expect("there is a tour");
        let many = self.known.options.many;
        // The first rows of a grid that was cut off look like a list of bare numbers.
        let alike = tours.iter().filter(|tour| many || tour.written.list().is_some());
        let styles: FxHashSet<_> =
            alike.flat_map(|tour| &tour.lines).map(|line| (line.wording, line.marked)).collect();
        let is_tour = |other: &Reading| {
            let Written::List(List { items, .. }, source) = &other.written else { return false };
            let is_table_of_moves = items.iter().flatten().any(|&number| number < 0);
            let is_heading = longest.written.grid().is_some()
                && *source == Source::Indices
                && items.len() > 2
                && counts(items.iter().map(|item| item[0]));
            let numbers: u32 = other.lines.iter().map(|line| line.numbers).sum();
            let is_size = numbers <= if many { 2 } else { 4 }
                && other.lines.iter().all(|line| line.may_be_size());
            let is_alike =
                other.lines.iter().all(|line| styles.contains(&(line.wording, line.marked)));
            let is_long = (!source.is_bare() || !middle(other).has_words())
                && 4 * FxHashSet::from_iter(items).len() >= 3 * longest.squares.max(4);
            !is_heading
                && !is_size
                && ((is_alike && many) || (!is_table_of_moves && (is_alike || is_long)))
        };
        self.take(|offer| self.offer_lists(lines, offer), |other| is_tour(&other).then_some(other))
    }

    /// Whether a line next to a grid of no given size has steps that the grid lacks.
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
        2 * possible.count().saturating_sub(in_grid) > steps.len() && !labels::count(&cells)
    }

    /// Whether a line next to a list has a garbled square, a move to one of its ends, or a lone square that
    /// is no end, hole or size. Bare numbers may be anything, so they count only if the list lacks them.
    fn is_step_beside(&self, line: &Line, list: &List, tour: &Reading) -> bool {
        let bare = if list.kind == ItemKind::Pair { Source::BarePairs } else { Source::Indices };
        let text = if line.numbers <= 2 { line.text } else { self.tokenizer.body(line.text) };
        let found =
            Form::plain(line.marked.unwrap_or(bare)).list(&Values::of([text], self.tokenizer));
        let ends = [list.items[0], list.items[list.items.len() - 1]];
        let has_a_move_a_line = tour.lines.len() + 1 == tour.squares
            && middle(tour).numbers as usize >= 2 * bare.numbers_a_square();
        let item = match found
            .filter(|found| found.kind == list.kind)
            .as_ref()
            .map(|found| &found.items[..])
        {
            Some(&[item]) => item,
            Some(&[from, to]) if has_a_move_a_line && self.may_go_on(line, 0) => {
                return (to == ends[0] && from != ends[1]) || (from == ends[1] && to != ends[0]);
            }
            _ => {
                let is_bracketed =
                    |line: &Line| line.text.trim_start().starts_with(['(', '[', '{']);
                let signs = [
                    has_digit(line.text),
                    self.is_garbled(line),
                    line.numbers <= 2 && is_bracketed(line) && is_bracketed(middle(tour)),
                ];
                return !line.has_words() && signs.iter().filter(|&&sign| sign).count() > 1;
            }
        };
        if !list.items.contains(&item) && list.has_room_for(item, self.known) {
            return line.numbers as usize == bare.numbers_a_square()
                && ends.iter().any(|&end| list.joins(item, end, self.known));
        }
        // Two linked numbers may be one, as in `Calls: 12,345`.
        let is_square = line
            .marked
            .is_some_and(|marked| marked != Source::LinkedPairs || list.items.contains(&item));
        is_square && !ends.contains(&item) && !list.has_size(&item, self.known)
    }

    /// A line among a list's own that has a square or begins as they do. Where they have no words, any
    /// digit will do.
    fn step_among(&self, all: &[&'a Line], tour: &Reading<'a>) -> Option<&'a Line<'a>> {
        let first_word =
            |line: &Line<'a>| self.tokenizer.opening(line.text).map(|(words, _)| words[0]);
        let own = middle(tour);
        let own_word = first_word(own);
        let last = tour.lines[tour.lines.len() - 1].place;
        let from_first = &all[all.partition_point(|line| line.place < tour.lines[0].place)..];
        let among = from_first
            .iter()
            .take_while(|line| line.place < last)
            .filter(|line| !line.is_taken.get());
        among.copied().find(|line| match own_word {
            _ if own.marked.is_some() && line.marked == own.marked => true,
            Some(_)
                if line.has_words() || own.text.trim_start().starts_with(char::is_alphabetic) =>
            {
                first_word(line) == own_word
            }
            _ => has_digit(line.text) || self.is_garbled(line),
        })
    }

    /// The line of a garbled step among several, as in `a1 b3 ?5 d3` or `(0,0) (2,) (2,4)`. It shows as more
    /// stray values before a square than most squares have.
    fn garbled_step(&self, lines: &[&'a Line], source: Source) -> Option<&'a Line<'a>> {
        let mut scanner = Scanner::default();
        let mut garbled = Vec::new();
        // For each square but the first of its line: the strays before it, and the index of its line.
        let mut gaps = Vec::new();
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
                    gaps.extend(strays.replace(0).map(|count| (count, i as u32)))
                }
            });
        }
        // A line with one square or one move may have any other numbers, and the first may come from `None`.
        if gaps.len() <= lines.len() * if source.is_bare() { 4 } else { 1 } {
            return garbled.into_iter().find(|&i| i > 0 || source.is_bare()).map(|i| lines[i]);
        }
        let two_thirds = 2 * gaps.len() / 3;
        let (_, &mut (usual, _), rest) = gaps.select_nth_unstable(two_thirds);
        let odd = rest.iter().filter(|&&(strays, _)| strays > usual).map(|&(_, line)| line).min();
        garbled.first().copied().or(odd.map(|line| line as usize)).map(|i| lines[i])
    }

    fn is_garbled(&self, line: &Line) -> bool {
        self.tokenizer.tokens(line.text).any(|(_, token)| token == Token::Garbled)
    }
}

/// A line of a tour that has no label or remark, as its first and its last may.
fn middle<'a>(tour: &Reading<'a>) -> &'a Line<'a> {
    tour.lines[tour.lines.len() / 2]
}

fn could_be_step(line: &Line) -> Invalid {
    Invalid::new(format!(
        "Line {}, \"{}\", could hold a step of the tour, but can't be read as one. Mend it, or if it \
         is no part of the tour, drop it or give the tour's lines.",
        line.number,
        excerpt(line.text.trim())
    ))
}

fn uneven_row(line: &Line) -> Invalid {
    Invalid::new(format!(
        "Line {} is too short or too long for a row of the grid, but has steps. Fill out short rows \
         with #, and put a space between numbers. If it is no row, give the tour's lines.",
        line.number
    ))
}
