//! Finds the blocks of lines that may be grids, and cuts those that hold several.
//!
//! Here a *block* is lines in a row that have as many cells and the same words. Whether `1,,2` has two cells or
//! three is not known, so both are tried. Each grid is offered as a *reading*, with its number of legal moves.

use super::line::{Holds, Line, cut_at_gaps};
use super::reading::{Offer, Reading, legal_moves, rounds};
use super::row::Gaps;
use super::{MAX_TOURS, Reader, check_count};
use crate::puzzle::Invalid;
use crate::text::cells::{Cell, is_markdown_rule};
use crate::text::nested::{self, InnerList};

impl<'a> Reader<'a> {
    /// Offers every grid that the lines could be, even those that overlap.
    pub(super) fn each_grid(&self, lines: &[Line<'a>], offer: &mut Offer) -> Result<(), Invalid> {
        // A row after a prompt may have a ruled line between it and the next.
        let all: Vec<_> =
            lines.iter().filter(|line| line.holds != Holds::Marks || line.has_words()).collect();
        for gaps in [Gaps::AreSpare, Gaps::AreSquares] {
            let are_alike = |a: &&Line, b: &&Line| {
                a.words == b.words && a.width.when(gaps) == b.width.when(gaps)
            };
            for block in possible_rows(lines, gaps).chunk_by(are_alike) {
                let has_gaps = block.iter().any(|row| row.width.with_gaps > row.width.without_gaps);
                if gaps == Gaps::AreSquares && !has_gaps {
                    continue;
                }
                for grid in self.grids_in(block, gaps, &all)? {
                    offer(grid)?;
                }
                // Lines of marks may be squares, or may only rule the rows.
                let is_numbered = |row: &&Line| row.holds != Holds::Marks;
                if block.iter().any(is_numbered) && !block.iter().all(is_numbered) {
                    let numbered: Vec<_> = block.iter().copied().filter(is_numbered).collect();
                    for grid in self.grids_in(&numbered, gaps, &all)? {
                        offer(grid)?;
                    }
                }
            }
        }
        self.budget.spend(self.text.len() / 8)?;
        let max_rows = self.setting.max_area as usize / 2;
        nested::each(self.text, max_rows, |lists| self.offer_nested(&lists, lines, offer))
    }

    /// Offers a list of lists, unless a tour has taken its lines.
    fn offer_nested(
        &self,
        lists: &[InnerList],
        lines: &[Line],
        offer: &mut Offer,
    ) -> Result<(), Invalid> {
        let span = [lists[0].lines[0], lists[lists.len() - 1].lines[1]].map(|line| line as u32);
        let first_left = lines.get(lines.partition_point(|line| line.number < span[0]));
        if first_left.is_none_or(|line| line.number > span[1]) {
            return Ok(());
        }
        let rows: Result<Vec<_>, _> =
            lists.iter().map(|list| self.line(span[0], list.text)).collect();
        let rows = rows?;
        if rows.iter().all(|row| row.width.with_gaps == rows[0].width.with_gaps) {
            for grid in self.grids_in(&Vec::from_iter(&rows), Gaps::AreSquares, &[])? {
                offer(Reading {
                    lines: span,
                    own_lines: span,
                    shares_line: span[0] == span[1],
                    ..grid
                })?;
            }
        }
        Ok(())
    }

    /// A block is one grid or several, whichever has more legal moves, unless it is better as a list.
    fn grids_in(
        &self,
        block: &[&Line],
        gaps: Gaps,
        around: &[&Line],
    ) -> Result<Vec<Reading>, Invalid> {
        let read = |pieces: Vec<&[&Line]>| {
            let mut grids = Vec::new();
            for piece in pieces {
                grids.extend(self.grid(piece, gaps, around)?);
                check_count(grids.len())?;
            }
            Ok::<_, Invalid>(grids)
        };
        let mut best = read(cut_at_gaps(block).collect())?;
        if let [grid] = &best[..]
            && grid.is_tour
            && grid.is_flawless()
            && grid.lines[0] <= block[0].number
        {
            return Ok(best);
        }
        // A block with gaps may be one grid all the same, and one without them may be several.
        let is_cut = cut_at_gaps(block).nth(1).is_some();
        let other = read(if is_cut { vec![block] } else { self.rounds_of_rows(block, gaps) })?;
        let is_better = legal_moves(&other) > legal_moves(&best)
            && (is_cut || other.iter().any(|grid| grid.is_tour));
        if is_better || (is_cut && best.is_empty()) {
            best = other;
        }
        if let Some(rank) = best.iter().map(Reading::rank).max()
            && self.best_list(block)?.is_some_and(|listed| listed.reading.rank() > rank)
        {
            best.clear();
        }
        Ok(best)
    }

    /// Cuts rows in which the steps begin several times into that many grids, or into none.
    fn rounds_of_rows<'b, 'l>(
        &self,
        block: &'b [&'b Line<'l>],
        gaps: Gaps,
    ) -> Vec<&'b [&'b Line<'l>]> {
        // Two grids of two rows are the least.
        if block.len() < 4 {
            return Vec::new();
        }
        let mut times = [0; 3];
        for cell in block.iter().flat_map(|line| self.cells(line, gaps)) {
            if let Cell::Number(step @ 1..=3) = cell {
                times[step as usize - 1] += 1;
            }
        }
        let count = rounds(times);
        let is_even = (2..=MAX_TOURS).contains(&count) && block.len().is_multiple_of(count);
        if is_even { block.chunks(block.len() / count).collect() } else { Vec::new() }
    }
}

/// The lines with numbers, and the lines of marks that are as long as such a line beside them.
/// A name in chess, or a pair among words, shows that a line is no row.
fn possible_rows<'l, 'a>(lines: &'l [Line<'a>], gaps: Gaps) -> Vec<&'l Line<'a>> {
    let mut rows: Vec<&Line> = Vec::new();
    let mut width_above = None;
    for run in lines.split_inclusive(|line| line.holds != Holds::Marks) {
        let numbered = run.last().filter(|line| line.holds != Holds::Marks);
        let width_below = numbered.map(|line| line.width.when(gaps));
        rows.extend(run.iter().filter(|line| {
            let fits = [width_above, width_below].contains(&Some(line.width.when(gaps)));
            line.holds != Holds::Marks || (fits && !is_markdown_rule(line.text))
        }));
        width_above = width_below;
    }
    rows.retain(|row| row.holds < Holds::Pairs || (row.holds == Holds::Pairs && !row.has_words()));
    rows
}
