//! Chooses the tours among all readings of a text.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{Line, beside};
use super::ragged::ragged;
use super::reading::{Look, Reading};
use super::row::Gaps;
use super::{Notation, Reader, Setting, check_count};
use crate::board::Size;
use crate::puzzle::Invalid;
use crate::text::labels::counting;

/// The tours so far, and the lines that none of them has taken.
struct Choice<'a> {
    tours: Vec<Reading>,
    lines: Vec<Line<'a>>,
    /// The largest reading that the evidence does not make a tour.
    largest: Option<Reading>,
}

#[derive(Clone, Copy)]
enum Sought {
    Grids,
    Lists,
}

impl<'a> Reader<'a> {
    /// The tours, in the order of their lines. One that is shown twice comes twice.
    pub(super) fn choose(&self, lines: Vec<Line<'a>>) -> Result<Vec<Reading>, Invalid> {
        let mut choice = Choice { tours: Vec::new(), lines, largest: None };
        self.take(Sought::Grids, &mut choice, |reading| reading.is_tour)?;
        self.take_grids_like_tours(&mut choice)?;

        self.drop_headings(&mut choice);

        // A list takes the size of the grids, if they agree on one.
        let sizes: FxHashSet<_> = choice.tours.iter().filter_map(size_of_grid).collect();
        let setting = match Vec::from_iter(sizes)[..] {
            [size] if self.setting.size().is_none() => self.setting.with_size(size),
            _ => self.setting.clone(),
        };
        let reader = Reader { setting: &setting, ..*self };
        reader.take(Sought::Lists, &mut choice, |reading| reading.is_tour)?;

        if choice.tours.is_empty() {
            let largest = choice.largest.take().ok_or_else(no_tour)?;
            self.check_is_judged(&largest, &choice.lines)?;
            choice.add(vec![largest]);
            self.take_grids_like_tours(&mut choice)?;
        }
        if self.setting.options.many {
            reader.take_lists_like_tours(&mut choice)?;
        }
        let left: Vec<_> = choice.lines.iter().collect();
        for tour in &choice.tours {
            self.check_no_ragged_row(tour, &left)?;
        }
        choice.tours.sort_by_key(|tour| tour.own_lines[0]);
        Ok(choice.tours)
    }

    /// Reads the lines that are left, and takes the wanted readings, the best first.
    fn take(
        &self,
        kind: Sought,
        choice: &mut Choice<'a>,
        is_wanted: impl Fn(&Reading) -> bool,
    ) -> Result<(), Invalid> {
        let mut wanted = Vec::new();
        let largest = &mut choice.largest;
        let mut offer = |reading: Reading| {
            if is_wanted(&reading) {
                wanted.push(reading);
            } else if largest.as_ref().is_none_or(|largest| bulk(&reading) > bulk(largest)) {
                *largest = Some(reading);
            }
            // Most tours are offered in two or three ways.
            check_count(wanted.len() / 3)
        };
        match (kind, self.setting.options.notation) {
            _ if choice.lines.is_empty() => {}
            (Sought::Grids, None | Some(Notation::Grid)) => {
                self.each_grid(&choice.lines, &mut offer)?
            }
            (Sought::Grids, _) | (Sought::Lists, Some(Notation::Grid)) => {}
            (Sought::Lists, _) => self.each_list(&choice.lines, &mut offer)?,
        }
        choice.add(without_overlaps(wanted));
        check_count(choice.tours.len())
    }

    /// Once one grid is a tour, every grid of its size is one too, however wrong. Without `many`,
    /// only a finished one is: the others may be tables of something else, and are just set aside.
    fn take_grids_like_tours(&self, choice: &mut Choice<'a>) -> Result<(), Invalid> {
        let sizes: FxHashSet<_> = choice.tours.iter().filter_map(size_of_grid).collect();
        let widths: FxHashSet<_> = sizes.iter().map(|size| size.width).collect();
        if sizes.is_empty() {
            return Ok(());
        }
        let many = self.setting.options.many;
        for tour in &mut choice.tours {
            tour.is_tour = true;
        }
        // A program that prints many may have been cut off in the middle of one.
        let is_alike =
            |size: Size| if many { widths.contains(&size.width) } else { sizes.contains(&size) };
        self.take(Sought::Grids, choice, |reading| size_of_grid(reading).is_some_and(is_alike))?;
        choice.tours.retain(|tour| many || tour.is_tour || tour.look == Look::FinishedGrid);
        Ok(())
    }

    /// A line that counts, beside a grid, labels its columns and is no list.
    fn drop_headings(&self, choice: &mut Choice) {
        let left: Vec<_> = choice.lines.iter().collect();
        let beside_grids = choice.tours.iter().flat_map(|tour| beside(&left, tour.lines)).flatten();
        let beside_grids: FxHashMap<_, _> = beside_grids.map(|line| (line.number, line)).collect();
        let headings = beside_grids.into_values().filter(|line| {
            line.width.without_gaps > 2 && counting(&self.cells(line, Gaps::AreSpare)).is_some()
        });
        let headings: FxHashSet<_> = headings.map(|line| line.number).collect();
        choice.lines.retain(|line| !headings.contains(&line.number));
    }

    /// Among many lists, one of their kind that is half as long is a tour too, however wrong. So is a
    /// short one whose moves are legal.
    fn take_lists_like_tours(&self, choice: &mut Choice<'a>) -> Result<(), Invalid> {
        let lists = choice.tours.iter().filter_map(Reading::list);
        let Some(longest) = lists.max_by_key(|list| list.items.len()) else { return Ok(()) };
        let kind = longest.kind;
        let length = longest.items.len();
        let begins: BTreeSet<_> = choice.tours.iter().map(|tour| tour.lines[0]).collect();
        self.take(Sought::Lists, choice, |reading| {
            // The titles between the tours could pass for a list.
            let lies_around_tours =
                begins.range(reading.lines[0]..=reading.lines[1]).next().is_some();
            let is_alike = reading.list().is_some_and(|list| list.kind == kind);
            is_alike
                && !lies_around_tours
                && reading.has_moves()
                && (2 * reading.squares >= length || reading.score() > 0)
        })
    }

    /// Where no block has the moves of a tour, the largest is judged all the same, if it can be.
    fn check_is_judged(&self, largest: &Reading, lines: &[Line]) -> Result<(), Invalid> {
        let Setting { width, options, .. } = self.setting;
        let may_be_one_square = self.setting.size() == Some(Size::new(1, 1))
            || (options.notation.is_some() && width.is_some());
        if largest.list().is_some() && largest.squares < 2 && !may_be_one_square {
            return Err(no_tour());
        }
        let [first, last] = largest.own_lines;
        let mut own = lines.iter().filter(|line| (first..=last).contains(&line.number));
        let width = own.next().map(|line| line.width.without_gaps);
        let is_loose = largest.look == Look::LooseNumbers && largest.score() == 0;
        match own.find(|line| Some(line.width.without_gaps) != width) {
            Some(line) if is_loose => Err(ragged(line.number)),
            _ => Ok(()),
        }
    }
}

impl Choice<'_> {
    fn add(&mut self, tours: Vec<Reading>) {
        let mut spans: Vec<_> = tours.iter().map(|tour| tour.lines).collect();
        spans.sort_unstable();
        self.lines.retain(|line| {
            let begun = spans.partition_point(|&[first, _]| first <= line.number);
            spans[..begun].last().is_none_or(|&[_, last]| last < line.number)
        });
        self.lines.shrink_to_fit();
        self.tours.extend(tours);
    }
}

fn no_tour() -> Invalid {
    Invalid::new(
        "There is no tour in the text: no grid of steps, and no list of squares. A tour of one \
         square needs width and height.",
    )
}

fn size_of_grid(reading: &Reading) -> Option<Size> {
    reading.grid().map(|grid| grid.size)
}

/// What makes a reading the largest. Of two that are equal, the later one is the result.
fn bulk(reading: &Reading) -> impl Ord {
    let has_shape = reading.look > Look::LooseNumbers || reading.score() > 0;
    let size = reading.grid().map_or(reading.squares, |grid| grid.numbers.len());
    (
        reading.has_moves() || reading.grid().is_some(),
        has_shape,
        size,
        reading.squares,
        reading.lines[0],
    )
}

/// Drops each reading whose own lines a better one has. In a tie a grid keeps its unvisited rows, but
/// no spare column. Tours that were cut from one line all keep it.
fn without_overlaps(mut readings: Vec<Reading>) -> Vec<Reading> {
    readings.sort_by_cached_key(|reading| {
        let size = size_of_grid(reading).unwrap_or_default();
        (Reverse(reading.legal_moves), Reverse(size.height), size.width, reading.squares)
    });
    // For the first line of each reading that is kept, its last and whether it shares them.
    let mut taken = BTreeMap::<u32, (u32, bool)>::new();
    readings.retain(|reading| {
        let [first, last] = reading.own_lines;
        let rival = taken.range(..=last).next_back().filter(|(_, (end, _))| *end >= first);
        let is_kept = rival.is_none_or(|(_, &(_, shares_line))| shares_line && reading.shares_line);
        if is_kept {
            taken.insert(reading.lines[0], (reading.lines[1], reading.shares_line));
        }
        is_kept
    });
    readings
}
