//! Finds the lines that may be a grid or a list, and offers each way to read them.
//!
//! A *block* is lines in a row that look alike. It may be one tour or several, and a line beside it may
//! belong to it. Nothing is decided here: the evidence picks among the offers, and whatever lines the
//! winners leave must then be accounted for.

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{Line, beside};
use super::reading::{Appearance, Offer, Reading, Written};
use super::row::Gaps;
use super::{Notation, Reader};
use crate::library::budget::GaveUp;
use crate::library::functions::Error;
use crate::library::read::text::cells::is_ruled_line;
use crate::library::read::text::lines::cut_at_gaps;

type Read<'r, 'a> = dyn Fn(&[&'a Line<'a>]) -> Result<Option<Reading<'a>>, GaveUp> + 'r;

impl<'a> Reader<'_> {
    /// A grid's block has equally many cells on each line. Whether `1,,2` has two or three is not known,
    /// so both are tried.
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
                for block in rows.chunk_by(|a, b| a.wording == b.wording && width(a) == width(b)) {
                    let has_gaps =
                        block.iter().any(|row| row.width.with_gaps > row.width.without_gaps);
                    if gaps == Gaps::AreSpare || has_gaps {
                        // A row may follow a prompt, or have a remark.
                        let is_row =
                            |line: &&Line| width(line) == width(block[0]) && line.has_words();
                        let around = beside(&rows, block).map(|line| line.filter(is_row));
                        let read = &|rows: &[&'a Line]| self.grid(rows, gaps);
                        offer_whole_and_pieces(block, read, offer)?;
                        offer_longer(block, around, read, offer)?;
                    }
                }
            }
        }
        Ok(())
    }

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
            |a: &&Line, b: &&Line| a.wording == b.wording && a.has_names() == b.has_names();
        let read = &|lines: &[&'a Line]| self.list(lines);
        let around = |block: &[&'a Line], among: &[&'a Line]| {
            let may_grow = block.len() > 1 || self.may_go_on(block[0], block[0].numbers.min(2));
            let [above, below] = beside(among, block)
                .map(|line| line.filter(|line| may_grow && self.may_go_on(line, block[0].numbers)));
            // A line below that is like the one above begins the next tour.
            [above, below.filter(|below| !above.is_some_and(|above| are_alike(&above, below)))]
        };
        for left in lines.split(|line| line.is_taken.get()) {
            let numbered: Vec<_> = left.iter().filter(|line| line.numbers > 0).collect();
            for block in numbered.chunk_by(are_alike) {
                offer_whole_and_pieces(block, read, offer)?;
                offer_longer(block, around(block, &numbered), read, offer)?;
            }
        }
        let left: Vec<_> =
            lines.iter().filter(|line| line.numbers > 0 && !line.is_taken.get()).collect();
        let scattered = scattered_block(&left);
        if scattered.is_empty()
            || left.chunk_by(are_alike).any(|block| block.len() == scattered.len())
        {
            return Ok(());
        }
        // Loose numbers from here and there, such as the even rows of a ragged grid, are no list.
        let is_list = |list: &Reading| list.is_convincing() || list.appearance == Appearance::List;
        let read = &|lines: &[&'a Line]| Ok(read(lines)?.filter(is_list));
        read(&scattered)?.map_or(Ok(()), &mut *offer)?;
        offer_longer(&scattered, around(&scattered, &left), read, offer)
    }

    /// Whether a line beside a list may hold its next squares. One or two bare numbers among words must end
    /// the line, and not look like the remarks `Case 1:`, `Tour #2`, `17 backtracks` or `Board 8 x 8`.
    pub(super) fn may_go_on(&self, line: &Line, numbers_a_line: u32) -> bool {
        let body = self.tokenizer.body(line.text);
        let count_numbers = |text: &str| {
            text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count()
        };
        let numbers = count_numbers(body);
        if line.marked.is_some() || numbers > 2 {
            return true;
        }
        let answer = line.text.rsplit([':', '?']).next().unwrap_or_default();
        let may_be_title = self.known.options.many && line.numbers == 1 && answer == line.text;
        let is_whole = count_numbers(answer) <= numbers
            || (line.numbers == 2 && matches!(numbers_a_line, 2 | 3));
        answer.trim_end_matches([' ', '\t', '.', ',']).ends_with(char::is_numeric)
            && !(answer.contains(['#', 'X', '×']) || body.contains(" x ") || may_be_title)
            && is_whole
    }
}

/// Offers a block as it is, and unless it is one right tour, in pieces.
fn offer_whole_and_pieces<'a>(
    block: &[&'a Line],
    read: &Read<'_, 'a>,
    offer: &mut Offer<'_, 'a>,
) -> Result<(), Error> {
    let whole = read(block)?;
    if !whole.as_ref().is_some_and(Reading::is_flawless) {
        let lines = whole.as_ref().map_or(block, |whole| &whole.lines);
        for piece in pieces(lines, whole.as_ref().map_or(0, lines_a_tour)) {
            read(piece)?.map_or(Ok(()), &mut *offer)?;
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
    for [above, below] in [[above, None], [None, below], [below.and(above), above.and(below)]] {
        if above.or(below).is_some() {
            let longer = [above.as_slice(), block, below.as_slice()].concat();
            read(&longer)?.map_or(Ok(()), &mut *offer)?;
        }
    }
    Ok(())
}

/// The pieces of some lines: between their gaps, each line, and in equal parts of about `height` lines.
fn pieces<'l, 'a>(
    lines: &'l [&'a Line],
    height: usize,
) -> impl Iterator<Item = &'l [&'a Line<'a>]> {
    // One square too many is a fault, and no second tour.
    let is_one_square =
        |piece: &[&Line]| matches!(piece, [line] if line.numbers <= 2 && !line.may_be_size());
    let at_gaps = || cut_at_gaps(lines, |line| line.place);
    let has_gaps = at_gaps().nth(1).is_some() && !at_gaps().any(is_one_square);
    let has_long_lines =
        lines.iter().any(|line| line.numbers > 4) && !lines.chunks(1).any(is_one_square);
    // Rows of zeros at the bottom were never reached, while those at the top may be a blank board.
    let ends_blank = !lines[lines.len() - 1].text.contains(|c| ('1'..='9').contains(&c));
    let height = (height.max(2)..height + 2)
        .find(|&height| lines.len().is_multiple_of(height) && !ends_blank);
    let heights = has_long_lines
        .then_some(1)
        .into_iter()
        .chain(height)
        .filter(|&height| height < lines.len());
    at_gaps().filter(move |_| has_gaps).chain(heights.flat_map(|height| lines.chunks(height)))
}

/// How many lines each tour has, if a reading is several tours of one board.
fn lines_a_tour(whole: &Reading) -> usize {
    let squares = match &whole.written {
        Written::Grid(grid) => grid.highest_number().max(0) as usize,
        Written::List(list, _) => FxHashSet::from_iter(&list.items).len(),
    };
    (squares * whole.lines.len()).div_ceil(whole.written.length())
}

/// The lines with numbers or words, and the lines of marks that are as wide as such a line beside them.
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

/// The lines of a list that has other lines between its own, or whose words vary: those that hold what
/// most lines do, and have words that come again.
fn scattered_block<'a>(lines: &[&'a Line]) -> Vec<&'a Line<'a>> {
    let content =
        |line: &Line| (line.marked, if line.marked.is_some() { u32::MAX } else { line.numbers });
    let mut wordings = FxHashMap::<_, usize>::default();
    let mut contents = FxHashMap::<_, usize>::default();
    for line in lines {
        *wordings.entry(line.wording).or_default() += 1;
        // A line with one number may only count the steps.
        *contents.entry(content(line)).or_default() += if content(line).1 == 1 { 1 } else { 2 };
    }
    let commonest = contents.into_iter().max_by_key(|&(content, weight)| (weight, content.1));
    let is_own = |line: &&Line| {
        commonest.is_some_and(|(usual, _)| usual == content(line)) && wordings[&line.wording] > 1
    };
    lines.iter().copied().filter(is_own).collect()
}
