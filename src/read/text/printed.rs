//! What a program printed, told apart by its shape.

use serde::Serialize;

use super::cells::Cell;
use super::lists::{self, List, Pair, count_numbers, list};
use super::marks::{MINUS_ONE, Marks};
use super::table::Table;
use crate::board::{Size, Square};
use crate::puzzle::Invalid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Notation {
    Grid,
    Xy,
    RowCol,
    Chess,
    Indices,
}

/// A numbered board.
pub struct Grid {
    pub size: Size,
    /// Row by row. An unvisited square has none, or -1, or perhaps 0.
    pub numbers: Vec<Option<i64>>,
    pub blocked: Vec<Square>,
}

/// A grid, a list, or both. A list of pairs is `Xy`, though it may turn out to be `RowCol`.
pub struct Printed {
    pub grid: Option<Grid>,
    pub list: Option<(Notation, Vec<Pair>)>,
}

impl Printed {
    /// `sides` are the width and the height, where the request gives them.
    pub fn read(
        text: &str,
        notation: Option<Notation>,
        sides: [Option<i64>; 2],
        marks: &Marks,
        max_area: u64,
    ) -> Result<Self, Invalid> {
        let all = || super::lines(text).map(|(_, line)| line);
        let table =
            matches!(notation, None | Some(Notation::Grid)).then(|| Table::find(text, marks));
        let found = match table {
            Some(Ok(table)) if notation.is_some() || is_grid(&table, sides) => Some(table),
            Some(Err(error))
                if notation.is_some()
                    || error.limit.is_none() && text.contains(|c: char| c.is_ascii_digit()) =>
            {
                return Err(error);
            }
            _ => None,
        };
        let Some(table) = found else {
            let least = if sides == [Some(1); 2] || notation.is_some() && sides[0].is_some() {
                1
            } else {
                2
            };
            let list =
                any_list(text, all, notation, sides, least)?.filter(|list| list.1.len() >= least);
            let nothing = "There is no tour in the text: no grid of steps, and no list of squares. A tour of one square needs width and height.";
            return Ok(Self { grid: None, list: Some(list.ok_or_else(|| Invalid::new(nothing))?) });
        };
        let grid = grid(&table, marks, max_area).map_err(|mut error| {
            let advice = if notation.is_none() && error.limit.is_none() {
                " If this is no grid, give its notation."
            } else {
                ""
            };
            error.detail = error.detail.and(advice);
            error
        })?;
        // The same tour may be printed once more, as a list.
        let rows = table.rows[0].number..=table.rows[table.rows.len() - 1].number;
        let around = || {
            super::lines(text).filter(|(number, _)| !rows.contains(number)).map(|(_, line)| line)
        };
        let least = (grid.numbers.iter().flatten().filter(|&&n| n > 0).count() / 2).max(6);
        let is_nested = !all().any(|line| line == table.rows[0].text);
        let list = if notation.is_none() && !is_nested {
            any_list(text, around, None, [grid.size.width, grid.size.height].map(Some), least)?
        } else {
            None
        };
        Ok(Self {
            grid: Some(grid),
            list: list
                .filter(|(notation, items)| *notation != Notation::Indices && items.len() >= least),
        })
    }
}

/// A table is a grid if it has two dimensions, unless its rows are pairs and its numbers no steps.
fn is_grid(table: &Table, sides: [Option<i64>; 2]) -> bool {
    let (width, height) =
        (table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0), table.rows.len());
    let is_paired = |text| {
        let (pairs, numbers) = (lists::pairs(text).len(), count_numbers(text));
        numbers <= 3 * pairs
            && (numbers != 3
                || text.contains(['(', '[', '/', ':', '.']) && text.contains([',', '/']))
    };
    let numbers =
        table.cells().filter(|cell| matches!(cell, Cell::Number(_) | Cell::Mark('0'))).count();
    let others = table.cells().filter(|&cell| cell == Cell::Other).count();
    let worded = table.rows.iter().filter(|row| row.cells.contains(&Cell::Other)).count();
    if numbers == 0 || others * 4 > numbers && worded * 2 >= height {
        false
    } else if width == 1 || height == 1 {
        sides == [Some(width as i64), Some(height as i64)] && table.is_finished()
    } else {
        let zeros = table.cells().filter(|&cell| cell == Cell::Mark('0')).count();
        let is_steps = table.is_finished()
            && (zeros <= 1 || width > 2)
            && (numbers > 6 || !table.rows[0].text.contains(['(', ',', '/']));
        is_steps
            || sides[0] == Some(2) && table.is_finished()
            || width > 2 && !table.rows.iter().all(|row| is_paired(row.text))
    }
}

fn grid(table: &Table, marks: &Marks, max_area: u64) -> Result<Grid, Invalid> {
    let size = table.check(marks, true, max_area)?;
    let number = |cell| match cell {
        Cell::Mark(mark) if marks.names_hole(mark) => None,
        Cell::Number(number) => Some(i64::from(number)),
        Cell::Mark('0') => Some(0),
        Cell::Mark(MINUS_ONE) => Some(-1),
        _ => None,
    };
    let numbers: Vec<_> = table.cells().map(number).collect();
    let top = numbers.iter().flatten().copied().max().unwrap_or(0);
    let times = |wanted| numbers.iter().filter(|&&number| number == Some(wanted)).count();
    if times(1) > 1
        && [2, top].iter().all(|&number| times(number) == times(1))
        && top <= (numbers.len() / times(1)) as i64
    {
        return Err(Invalid::new(
            "The steps run from 1 more than once, so there is more than one tour. Send one.",
        ));
    }
    // A short line whose number goes on from the grid's is a row that lacks its holes.
    let goes_on = |number: u32| (1..=top + 1).contains(&number.into()) && times(number.into()) == 0;
    let is_beside = |number: usize| {
        [&table.rows[0], &table.rows[table.rows.len() - 1]]
            .iter()
            .any(|row| row.number.abs_diff(number) == 1)
    };
    if let Some(line) = table
        .strays
        .iter()
        .find(|line| is_beside(line.number) && line.other.is_none() && line.numbers().any(goes_on))
    {
        let detail = format!(
            "Line {} is too short for a row, but has a step. Fill out short rows with #, or drop the line.",
            line.number
        );
        return Err(Invalid::new(detail));
    }
    let is_hole = |cell| matches!(cell, Cell::Mark(mark) if mark == '#' || marks.names_hole(mark));
    let blocked = size.whole().squares().zip(table.cells()).filter(|&(_, cell)| is_hole(cell));
    Ok(Grid { size, numbers, blocked: blocked.map(|(square, _)| square).collect() })
}

/// The list in the first notation that accounts for a fair share of the numbers.
fn any_list<'a, I: Iterator<Item = &'a str>>(
    text: &str,
    lines: impl Fn() -> I,
    wanted: Option<Notation>,
    [width, height]: [Option<i64>; 2],
    least: usize,
) -> Result<Option<(Notation, Vec<Pair>)>, Invalid> {
    let (numbers, wanted) = (
        lines().map(count_numbers).sum::<usize>(),
        wanted.map(|n| if n == Notation::RowCol { Notation::Xy } else { n }),
    );
    let area = width.zip(height).map(|(width, height)| width.saturating_mul(height));
    for (notation, share) in [(Notation::Chess, 8), (Notation::Xy, 5), (Notation::Indices, 3)] {
        let List { items, is_twice } = match notation {
            _ if wanted.is_some_and(|wanted| wanted != notation) => continue,
            Notation::Chess => {
                let names = lists::Names::new(text, width);
                list(lines(), area, |line| names.of(line))
            }
            Notation::Xy => list(lines(), area, lists::pairs),
            _ => {
                let one_each = lists::has_one_index_each(lines());
                list(lines(), area, |line| lists::indices(line, one_each))
            }
        };
        if items.len() < least || wanted.is_none() && items.len() * share < numbers {
            continue;
        } else if is_twice {
            return Err(Invalid::new(
                "The list goes through its squares twice, so there is more than one tour. Send one.",
            ));
        }
        return Ok(Some((notation, items)));
    }
    Ok(None)
}
