//! Finds the lines that may be a grid or a list, and offers each way to read them.
//!
//! A *block* is consecutive lines that look alike, such as `Jump to b3` and `Jump to c5`. It is read whole,
//! in parts (it may be several tours), and with the lines beside it (`Start: a1` may belong to it).
//!
//! To *offer* a reading is to pass it to a callback. Nothing is decided here: `choice` picks among the
//! offers, and `leftovers` checks the lines that the winners leave.

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{Line, beside};
use super::reading::{Appearance, Offer, Reading, Written};
use super::row::Gaps;
use super::{Notation, Reader};
use crate::library::budget::GaveUp;
use crate::library::functions::Error;
use crate::library::read::text::cells::is_ruled_line;
use crate::library::read::text::lines::group_by_spacing;

/// The most numbers in one square, as in `(1, 2)`.
const NUMBERS_IN_SQUARE: u32 = 2;
/// The most numbers in one move, as in `(0, 0) -> (1, 2)`.
const NUMBERS_IN_MOVE: u32 = 2 * NUMBERS_IN_SQUARE;

/// Reads some lines as one grid or one list, if they can be one.
type Read<'r, 'a> = dyn Fn(&[&'a Line<'a>]) -> Result<Option<Reading<'a>>, GaveUp> + 'r;

impl<'a> Reader<'_> {
    /// Offers the grids among the lines that no tour has taken.
    ///
    /// A grid's block has the same words and equally many cells on each line. `1,,2` may have two cells or
    /// three, so both are tried.
    pub(super) fn offer_grids(
        &self,
        lines: &'a [Line],
        offer: &mut Offer<'_, 'a>,
    ) -> Result<(), Error> {
        if self.known.options.notation.is_some_and(|notation| notation != Notation::Grid) {
            return Ok(());
        }
        for left in lines.split(|line| line.is_taken.get()) {
            for gaps in [Gaps::AreSpare, Gaps::AreSquares] {
                let width = |line: &Line| line.width.when(gaps);
                let rows = possible_rows(left, gaps);
                for block in
                    rows.chunk_by(|a, b| a.words_hash == b.words_hash && width(a) == width(b))
                {
                    let has_gaps =
                        block.iter().any(|row| row.width.with_gaps > row.width.without_gaps);
                    // Without gaps, the second try would only repeat the first.
                    if gaps == Gaps::AreSpare || has_gaps {
                        // A row may have words that the others lack, as in `Size? 1 4 7 10`.
                        let is_row =
                            |line: &&Line| width(line) == width(block[0]) && line.has_words();
                        let around = beside(&rows, block).map(|line| line.filter(is_row));
                        let read = &|rows: &[&'a Line]| self.grid(rows, gaps);
                        offer_whole_and_parts(block, read, offer)?;
                        offer_longer(block, around, read, offer)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Offers the lists among the lines that no tour has taken.
    ///
    /// A list's block has the same words on each line, such as `Jump to (1,2)` and `Jump to (2,4)`.
    pub(super) fn offer_lists(
        &self,
        lines: &'a [Line],
        offer: &mut Offer<'_, 'a>,
    ) -> Result<(), Error> {
        if self.known.options.notation == Some(Notation::Grid) {
            return Ok(());
        }
        let are_alike =
            |a: &&Line, b: &&Line| a.words_hash == b.words_hash && a.has_names() == b.has_names();
        let read = &|lines: &[&'a Line]| self.list(lines);
        // The lines above and below a block that may hold more of its squares.
        let around = |block: &[&'a Line], among: &[&'a Line]| {
            let may_grow = block.len() > 1
                || self.may_continue_list(block[0], block[0].numbers.min(NUMBERS_IN_SQUARE));
            let [above, below] = beside(among, block).map(|line| {
                line.filter(|line| may_grow && self.may_continue_list(line, block[0].numbers))
            });
            // With `Start: a1` above and `Start: c2` below, the line below begins the next tour.
            [above, below.filter(|below| !above.is_some_and(|above| are_alike(&above, below)))]
        };
        for left in lines.split(|line| line.is_taken.get()) {
            let numbered: Vec<_> = left.iter().filter(|line| line.numbers > 0).collect();
            for block in numbered.chunk_by(are_alike) {
                offer_whole_and_parts(block, read, offer)?;
                offer_longer(block, around(block, &numbered), read, offer)?;
            }
        }
        let left: Vec<_> =
            lines.iter().filter(|line| line.numbers > 0 && !line.is_taken.get()).collect();
        // Last, try a list whose lines are not consecutive.
        let scattered = scattered_block(&left);
        let is_offered_already =
            || left.chunk_by(are_alike).any(|block| block.len() == scattered.len());
        if scattered.is_empty() || is_offered_already() {
            return Ok(());
        }
        // Bare numbers from here and there, such as every other row of a ragged grid, are no list.
        let is_list = |list: &Reading| list.is_convincing() || list.appearance == Appearance::List;
        let read = &|lines: &[&'a Line]| Ok(read(lines)?.filter(is_list));
        read(&scattered)?.map_or(Ok(()), &mut *offer)?;
        offer_longer(&scattered, around(&scattered, &left), read, offer)
    }

    /// Whether a line beside a list may hold more of its squares. `numbers_per_line` is how many numbers
    /// the list's own lines have.
    ///
    /// An explicit square or three numbers always may. One or two bare numbers must end the line, as in
    /// `Start: 0 0`, and not look like the remarks `Case 1:`, `Tour #2`, `17 backtracks` or `Board 8 x 8`.
    pub(super) fn may_continue_list(&self, line: &Line, numbers_per_line: u32) -> bool {
        let body = self.tokenizer.body(line.text);
        let count_numbers = |text: &str| {
            text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count()
        };
        let numbers = count_numbers(body);
        if line.explicit.is_some() || numbers > NUMBERS_IN_SQUARE as usize {
            return true;
        }
        let after_prompt = line.text.rsplit([':', '?']).next().unwrap_or_default();
        let ends_in_number =
            after_prompt.trim_end_matches([' ', '\t', '.', ',']).ends_with(char::is_numeric);
        // `Tour #2` or `Board 8 x 8`.
        let is_serial_or_size = after_prompt.contains(['#', 'X', '×']) || body.contains(" x ");
        // `Solution 2`, between two of many tours.
        let may_be_title =
            self.known.options.many && line.numbers == 1 && after_prompt == line.text;
        // Words may part the numbers only in a pair, as in `row 0 column 0`, beside a list of pairs.
        let are_numbers_together = count_numbers(after_prompt) <= numbers;
        let is_pair_beside_pairs = line.numbers == 2 && matches!(numbers_per_line, 2 | 3);
        ends_in_number
            && !is_serial_or_size
            && !may_be_title
            && (are_numbers_together || is_pair_beside_pairs)
    }
}

/// Offers a block as one tour. Unless that tour is flawless, also offers the parts that may be separate
/// tours.
fn offer_whole_and_parts<'a>(
    block: &[&'a Line],
    read: &Read<'_, 'a>,
    offer: &mut Offer<'_, 'a>,
) -> Result<(), Error> {
    let whole = read(block)?;
    if !whole.as_ref().is_some_and(Reading::is_flawless) {
        let lines = whole.as_ref().map_or(block, |whole| &whole.lines);
        for part in parts(lines, whole.as_ref().map_or(0, lines_per_tour)) {
            read(part)?.map_or(Ok(()), &mut *offer)?;
        }
    }
    whole.map_or(Ok(()), offer)
}

/// Offers a block with the line above it, with the one below it, and with both.
fn offer_longer<'a>(
    block: &[&'a Line],
    [above, below]: [Option<&'a Line>; 2],
    read: &Read<'_, 'a>,
    offer: &mut Offer<'_, 'a>,
) -> Result<(), Error> {
    let both = if above.is_some() && below.is_some() { [above, below] } else { [None, None] };
    for [above, below] in [[above, None], [None, below], both] {
        if above.or(below).is_some() {
            let longer = [above.as_slice(), block, below.as_slice()].concat();
            read(&longer)?.map_or(Ok(()), &mut *offer)?;
        }
    }
    Ok(())
}

/// Returns the parts of a block that may each be a tour. It is split in up to three ways: where its lines
/// are further apart than usual, into single lines, and into equal parts of about `tour_height` lines.
fn parts<'l, 'a>(
    lines: &'l [&'a Line],
    tour_height: usize,
) -> impl Iterator<Item = &'l [&'a Line<'a>]> {
    // A lone `(3, 4)` is one square too many, which is a fault. It must not be split off as a second tour.
    let is_one_square = |part: &[&Line]| match part {
        [line] => line.numbers <= NUMBERS_IN_SQUARE && !line.may_be_size(),
        _ => false,
    };

    let groups = || group_by_spacing(lines, |line| line.place);
    let has_groups = groups().nth(1).is_some() && !groups().any(is_one_square);

    // A line with more than one move, such as `a1 b3 c5 d7 f8`, may be a whole tour.
    let has_long_lines = lines.iter().any(|line| line.numbers > NUMBERS_IN_MOVE)
        && !lines.chunks(1).any(is_one_square);

    // A last row of `0 0 0` was never reached, and must stay with its grid. Zeros at the top may be split
    // off, as a blank board.
    let ends_blank = !lines[lines.len() - 1].text.contains(|c| ('1'..='9').contains(&c));
    // A tour may take one line more than was estimated, as when it repeats its first square.
    let equal_height = (tour_height.max(2)..tour_height + 2)
        .find(|&height| lines.len().is_multiple_of(height) && !ends_blank);

    let heights = has_long_lines
        .then_some(1)
        .into_iter()
        .chain(equal_height)
        .filter(|&height| height < lines.len());
    groups().filter(move |_| has_groups).chain(heights.flat_map(|height| lines.chunks(height)))
}

/// Estimates how many lines each tour takes, if a reading is really several tours of one board. Ten rows of
/// five cells with 25 as their highest number give 5.
fn lines_per_tour(whole: &Reading) -> usize {
    let squares = match &whole.written {
        Written::Grid(grid) => grid.highest_number().max(0) as usize,
        Written::List(list, _) => FxHashSet::from_iter(&list.items).len(),
    };
    (squares * whole.lines.len()).div_ceil(whole.written.length())
}

/// Returns the lines that may be rows of a grid: those with numbers or words, and those of marks only, such
/// as `. . #`, that are as wide as the nearest line with numbers above or below.
fn possible_rows<'a>(lines: &'a [Line], gaps: Gaps) -> Vec<&'a Line<'a>> {
    let mut rows = Vec::with_capacity(lines.len());
    let mut width_above = None;
    for run in lines.split_inclusive(|line| line.numbers > 0) {
        let width_below =
            run.last().filter(|line| line.numbers > 0).map(|line| line.width.when(gaps));
        rows.extend(run.iter().filter(|line| {
            let fits = [width_above, width_below].contains(&Some(line.width.when(gaps)));
            line.numbers > 0 || line.has_words() || (fits && !is_ruled_line(line.text))
        }));
        width_above = width_below;
    }
    rows
}

/// Returns the lines of a list that has other lines between its own, or whose words vary, as `White to b3`
/// and `Black to c5` do. They are the lines with the commonest content whose words are also those of
/// another line.
fn scattered_block<'a>(lines: &[&'a Line]) -> Vec<&'a Line<'a>> {
    // A line's content is its kind of explicit square, or else how many numbers it has. `u32::MAX` makes
    // explicit squares win a tie.
    let content = |line: &Line| {
        (line.explicit, if line.explicit.is_some() { u32::MAX } else { line.numbers })
    };
    let mut lines_by_words = FxHashMap::<_, usize>::default();
    let mut contents = FxHashMap::<_, usize>::default();
    for line in lines {
        *lines_by_words.entry(line.words_hash).or_default() += 1;
        // A line with one number, such as `Step 7`, may only count the steps, so it has half the weight.
        *contents.entry(content(line)).or_default() += if content(line).1 == 1 { 1 } else { 2 };
    }
    let commonest = contents.into_iter().max_by_key(|&(content, weight)| (weight, content.1));
    let is_own = |line: &&Line| {
        commonest.is_some_and(|(usual, _)| usual == content(line))
            && lines_by_words[&line.words_hash] > 1
    };
    lines.iter().copied().filter(is_own).collect()
}
