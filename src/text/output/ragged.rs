//! Refuses a grid that has a row of another length.
//!
//! Such a row is not in the grid's block, so it would be skipped, and the rest judged as a smaller
//! board. Nothing says where its squares are missing, so no verdict is safe.

use rustc_hash::FxHashSet;

use super::Reader;
use super::line::{Line, beside};
use super::reading::Reading;
use super::row::Gaps;
use crate::puzzle::Invalid;
use crate::text::grid::Grid;
use crate::text::labels::counting;

/// A line with more cells than so many rows is something else, such as the tour again as a list.
const MAX_ROWS_IN_A_LINE: i64 = 4;

impl Reader<'_> {
    /// Looks at the lines just above and below a grid, unless it has the size that the request gives.
    pub(super) fn check_no_ragged_row(
        &self,
        reading: &Reading,
        around: &[&Line],
    ) -> Result<(), Invalid> {
        let Some(grid) = reading.grid() else { return Ok(()) };
        if Some(grid.size) == self.setting.size() {
            return Ok(());
        }
        let [first, last] = reading.lines;
        let spaces_between_rows = (grid.size.height as u32 - 1).max(1);
        let lines_a_row = (last - first).div_ceil(spaces_between_rows).max(1);
        let near = first.saturating_sub(lines_a_row)..=last + lines_a_row;
        let widths = 1..=MAX_ROWS_IN_A_LINE * grid.size.width;
        for line in beside(around, reading.lines).into_iter().flatten() {
            let may_be_row = near.contains(&line.number)
                && !line.has_words()
                && widths.contains(&line.width.with_gaps.into());
            if may_be_row && self.has_missing_steps(line, grid) {
                return Err(ragged(line.number));
            }
        }
        Ok(())
    }

    /// Whether most of a line's numbers are steps that the grid lacks, and do not just count.
    fn has_missing_steps(&self, line: &Line, grid: &Grid) -> bool {
        let cells = self.cells(line, Gaps::AreSpare);
        let steps: FxHashSet<_> =
            cells.iter().filter_map(|cell| cell.step()).map(i64::from).collect();
        let in_grid = grid.numbers.iter().flatten().filter(|number| steps.contains(number)).count();
        let highest_possible = grid.highest_number() + steps.len() as i64;
        // Under a grid that counts from 0, the number of its squares is no step.
        let could_be_step =
            |&&step: &&i64| step <= highest_possible && step as u64 != grid.size.area();
        let missing = steps.iter().filter(could_be_step).count().saturating_sub(in_grid);
        2 * missing > steps.len() && counting(&cells).is_none()
    }
}

pub fn ragged(line: u32) -> Invalid {
    Invalid::new(format!(
        "Line {line} is too short or too long for a row of the grid, but has steps. Fill out short \
         rows with #, and put a space between numbers. If this is no grid, give its notation."
    ))
}
