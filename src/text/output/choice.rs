//! Chooses the tours among all readings of a text.
//!
//! A *reading* is one way to take some lines as a grid or as a list, with its number of legal moves. Many
//! overlap. They are taken in this order, the best first, and each uses up its lines:
//!
//! 1. grids with enough legal moves to be tours, and then any other grids of their size;
//! 2. lists with enough;
//! 3. if there is no tour yet, the largest reading, however poor;
//! 4. if there may be many tours, any other lists like those found.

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
        let list_reader = Reader { setting: &setting, ..*self };
        list_reader.take(Sought::Lists, &mut choice, |reading| reading.is_tour)?;

        if choice.tours.is_empty() {
            let largest = choice.largest.take().ok_or_else(no_tour)?;
            self.check_has_two_squares(&largest)?;
            check_is_no_ragged_grid(&largest, &choice.lines)?;
            choice.add(vec![largest]);
            self.take_grids_like_tours(&mut choice)?;
        }
        if self.setting.options.many {
            list_reader.take_lists_like_tours(&mut choice)?;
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

    /// Once one grid is a tour, every grid of its size is judged too, however wrong.
    ///
    /// With `many`, its width is enough, since a program may have been cut off in the middle of a grid.
    /// Without, an unfinished one may be a table of something else: it uses up its lines, but is no tour.
    fn take_grids_like_tours(&self, choice: &mut Choice<'a>) -> Result<(), Invalid> {
        let sizes: FxHashSet<_> = choice.tours.iter().filter_map(size_of_grid).collect();
        let widths: FxHashSet<_> = sizes.iter().map(|size| size.width).collect();
        if sizes.is_empty() {
            return Ok(());
        }
        let many = self.setting.options.many;
        let found_before = choice.tours.len();
        let is_alike =
            |size: Size| if many { widths.contains(&size.width) } else { sizes.contains(&size) };
        self.take(Sought::Grids, choice, |reading| size_of_grid(reading).is_some_and(is_alike))?;
        let mut alike = choice.tours.split_off(found_before);
        alike.retain(|grid| many || grid.is_tour || grid.look == Look::FinishedGrid);
        choice.tours.append(&mut alike);
        Ok(())
    }

    /// A line such as `1 2 3 4`, beside a grid, labels its columns and is no list.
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

    /// Any text has some number in it, so one square is a tour only if the request expects that.
    fn check_has_two_squares(&self, largest: &Reading) -> Result<(), Invalid> {
        let Setting { width, options, .. } = self.setting;
        let expects_one_square = self.setting.size() == Some(Size::new(1, 1))
            || (options.notation.is_some() && width.is_some());
        if largest.list().is_some() && largest.squares < 2 && !expects_one_square {
            return Err(no_tour());
        }
        Ok(())
    }
}

/// Loose numbers with few legal moves, on lines of different lengths, were most likely meant as a grid.
fn check_is_no_ragged_grid(largest: &Reading, lines: &[Line]) -> Result<(), Invalid> {
    if largest.look != Look::LooseNumbers || largest.score() > 0 {
        return Ok(());
    }
    let [first, last] = largest.own_lines;
    let mut own = lines.iter().filter(|line| (first..=last).contains(&line.number));
    let width = own.next().map(|line| line.width.without_gaps);
    match own.find(|line| Some(line.width.without_gaps) != width) {
        Some(line) => Err(ragged(line.number)),
        None => Ok(()),
    }
}

impl Choice<'_> {
    /// Takes some tours, which use up their lines.
    fn add(&mut self, tours: Vec<Reading>) {
        let mut spans: Vec<_> = tours.iter().map(|tour| tour.lines).collect();
        spans.sort_unstable();
        let mut spans = spans.into_iter().peekable();
        let mut used_up_to = 0;
        self.lines.retain(|line| {
            while let Some([_, last]) = spans.next_if(|&[first, _]| first <= line.number) {
                used_up_to = used_up_to.max(last);
            }
            line.number > used_up_to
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

/// What makes a reading the largest: that it has a move or is a grid, that it is more than loose
/// numbers, and then its size. Of two that are equal, the later one is the program's result.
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

/// Drops each reading whose block a better one has lines of. It may lose a line that it only took from
/// beside its block. In a tie a grid keeps its unvisited rows, but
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
