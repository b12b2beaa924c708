//! Chooses the tours among all readings of a text.

use std::cmp::Reverse;

use super::line::Line;
use super::reading::{Appearance, Offer, Reading};
use super::{Reader, check_count};
use crate::library::board::Size;
use crate::library::functions::Error;
use crate::library::puzzle::Invalid;
use crate::library::read::text::name_lines;

/// About how many overlapping readings one tour is offered in.
const OFFERS_PER_TOUR: usize = 4;

impl<'a> Reader<'_> {
    /// Takes the convincing grids and lists, or if there is none, the likeliest reading.
    pub(super) fn choose(&self, lines: &'a [Line]) -> Result<Vec<Reading<'a>>, Error> {
        let mut likeliest: Option<Reading> = None;
        let mut select = |reading: Reading<'a>| {
            if reading.is_convincing() {
                return Some(reading);
            } else if likeliest.as_ref().is_none_or(|best| likelihood(&reading) > likelihood(best))
            {
                likeliest = Some(reading);
            }
            None
        };
        let mut tours = self.take(|offer| self.offer_grids(lines, offer), &mut select)?;

        // A list takes the size of the grids, if they agree on one.
        let mut sizes = tours.iter().filter_map(|tour| tour.written.grid()).map(|grid| grid.size);
        let size =
            self.known.size().or(sizes.next().filter(|&first| sizes.all(|size| size == first)));
        let known = &size.map_or_else(|| self.known.clone(), |size| self.known.with_size(size));
        tours.extend(
            self.take(|offer| Reader { known, ..*self }.offer_lists(lines, offer), &mut select)?,
        );
        if tours.is_empty() {
            let likeliest = likeliest.ok_or_else(no_tour)?;
            self.check_evidence(&likeliest)?;
            tours = self.take(|offer| offer(likeliest), Some)?;
        }
        Ok(tours)
    }

    /// Returns the readings that `find` offers and `select` lets through, the best first, and flags their
    /// lines as taken. A reading that shares a line with a better one is dropped.
    pub(super) fn take(
        &self,
        find: impl FnOnce(&mut Offer<'_, 'a>) -> Result<(), Error>,
        mut select: impl FnMut(Reading<'a>) -> Option<Reading<'a>>,
    ) -> Result<Vec<Reading<'a>>, Error> {
        let mut readings = Vec::new();
        find(&mut |reading| {
            readings.extend(select(reading));
            Ok(check_count(readings.len() / OFFERS_PER_TOUR)?)
        })?;
        readings.sort_by_cached_key(|reading| {
            // In a tie, the taller grid wins, to keep its unvisited rows, and then the narrower, to drop a
            // column of spare separators.
            let size = reading.written.grid().map(|grid| grid.size).unwrap_or_default();
            let grid = (
                self.known.size() == Some(size),
                reading.is_finished_grid(),
                size.height,
                -size.width,
            );
            let length = reading.squares as i64;
            Reverse(if reading.is_convincing() {
                (true, reading.merit(), grid, -length)
            } else {
                (false, 0, grid, length)
            })
        });
        readings.retain(|reading| {
            let is_free = reading.lines.iter().all(|line| !line.is_taken.get());
            reading
                .lines
                .iter()
                .for_each(|line| line.is_taken.update(|is_taken| is_taken || is_free));
            is_free
        });
        Ok(readings)
    }

    /// Refuses a list with under a third of its moves legal, such as a crash report, unless the request
    /// gives its notation or its lines.
    fn check_evidence(&self, reading: &Reading) -> Result<(), Invalid> {
        let Some(list) = reading.written.list() else { return Ok(()) };
        let options = &self.known.options;
        // Any text has some number in it, so one square is a tour only if the request expects that.
        let expects_one_square = self.known.size() == Some(Size::new(1, 1))
            || (options.notation.is_some() && self.known.width.is_some());
        if reading.squares < 2 && !expects_one_square {
            return Err(no_tour());
        }
        let legal = list.legal_moves(self.known);
        let is_pointed_to = options.notation.is_some() || options.lines.is_some();
        if is_pointed_to || 3 * (legal.to_new_squares + legal.back) >= reading.squares - 1 {
            return Ok(());
        }
        Err(Invalid::new(format!(
            "There is no tour in the text. The most like one is on {}, but under a third of its moves \
             are legal. If it is a grid, fill out short rows with #.",
            name_lines(reading.span())
        )).mended_by(&["notation", "lines"], "To have it judged as a list of squares, give its notation or its lines."))
    }
}

/// Returns the key for comparing readings that are not convincing. Of two that are otherwise equal, the
/// later wins, as the program's result.
fn likelihood(reading: &Reading) -> impl Ord + use<> {
    let has_moves = reading.squares > 1 || reading.written.grid().is_some();
    let has_shape = reading.appearance > Appearance::LooseNumbers || reading.score() > 0;
    let merit = if reading.appearance == Appearance::List { reading.merit().max(0) } else { 0 };
    (
        has_moves,
        has_shape,
        reading.is_finished_grid(),
        merit,
        reading.written.length(),
        reading.squares,
        reading.lines[0].place,
    )
}

fn no_tour() -> Invalid {
    Invalid::new("There is no tour in the text: no grid of steps, and no list of squares.")
        .mended_by(&[], "A tour of one square needs width and height.")
}
