//! Finds the blocks of lines that may be lists, and cuts those that hold several.
//!
//! A *block* is lines in a row that have the same words, such as `Jump to (1,2)`, `Jump to (2,4)`. Each is read
//! in its best form, and offered as a *reading*: a list, with its number of legal moves.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::as_list::Listed;
use super::line::{Holds, Line, LineParts, beside_list, cut_at_gaps, words};
use super::list::List;
use super::reading::{Offer, Reading, legal_moves, rounds};
use super::{MAX_TOURS, Reader, check_count};
use crate::budget::GaveUp;
use crate::puzzle::Invalid;

/// So many of a block's lines are evidence enough of how it goes on.
const SAMPLE_LINES: usize = 64;
/// The fewest squares of a tour among many.
const MIN_PIECE: usize = 3;

impl<'a> Reader<'a> {
    /// Offers every list that the lines could be, even those that overlap.
    pub(super) fn each_list(&self, lines: &[Line<'a>], offer: &mut Offer) -> Result<(), Invalid> {
        let lines: Vec<_> = lines.iter().filter(|line| line.holds != Holds::Marks).collect();
        for block in lines.chunk_by(|a, b| a.is_like(b)) {
            let span = [block[0].number, block[block.len() - 1].number];
            let [above, below] = beside_list(&lines, span);
            let first = self.labelled_line(above, block)?;
            let last = self.labelled_line(below, block)?;
            if first.is_none() && last.is_none() {
                self.offer_lists(block, &lines, offer)?;
            } else {
                let longer: Vec<_> =
                    first.iter().chain(block.iter().copied()).chain(&last).collect();
                self.offer_lists(&longer, &lines, offer)?;
            }
            // A list of two lines may have a label on the first, and words after the second.
            if let [line] = block
                && line.has_words()
            {
                let first = self.line(line.number, line.without_label(self.tokenizer))?;
                if let Some(last) = self.labelled_line(below, &[&first])? {
                    self.offer_lists(&[&first, &last], &lines, offer)?;
                }
            }
        }
        let commonest = holding_the_commonest(&lines);
        if let Some(listed) = self.list(scattered_block(&commonest, &lines))? {
            offer(self.with_neighbours(listed, &commonest)?)?;
        }
        Ok(())
    }

    fn offer_lists(
        &self,
        block: &[&Line<'a>],
        all: &[&Line<'a>],
        offer: &mut Offer,
    ) -> Result<(), Invalid> {
        for listed in self.lists_in(block)? {
            for reading in self.cut_into_rounds(self.with_neighbours(listed, all)?)? {
                offer(reading)?;
            }
        }
        Ok(())
    }

    /// The part of a line beside a block that belongs to the block, if the line has other words too.
    fn labelled_line(
        &self,
        line: Option<&Line<'a>>,
        block: &[&Line<'a>],
    ) -> Result<Option<Line<'a>>, GaveUp> {
        let Some(line) = line.filter(|line| line.has_words()) else { return Ok(None) };
        if block[0].has_words() {
            return self.after_prompt_above(line, block[0]);
        }
        let rest = self.line(line.number, line.without_label(self.tokenizer))?;
        let belongs = rest.is_like(block[0]) && self.adds_legal_moves(&rest, block)?;
        Ok(belongs.then_some(rest))
    }

    /// A prompt may stand before a block's first line, as in `Size? Move to a1` above `Move to b3`.
    fn after_prompt_above(&self, line: &Line<'a>, next: &Line) -> Result<Option<Line<'a>>, GaveUp> {
        if line.number > next.number {
            return Ok(None);
        }
        let parts = LineParts::of(line.text, &words(next.text, self.tokenizer), self.tokenizer);
        let Some(parts) = parts.after_prompt(line.text, self.tokenizer) else { return Ok(None) };
        let rest = self.line(line.number, parts.body)?;
        Ok(rest.is_like(next).then_some(rest))
    }

    /// Whether the list of a block goes on into a line beside it.
    fn adds_legal_moves(&self, line: &Line<'a>, block: &[&Line<'a>]) -> Result<bool, GaveUp> {
        let sample_length = block.len().min(SAMPLE_LINES);
        let is_above = line.number < block[0].number;
        let sample =
            if is_above { &block[..sample_length] } else { &block[block.len() - sample_length..] };
        let with_line =
            if is_above { [&[line], sample].concat() } else { [sample, &[line]].concat() };
        let Some(alone) = self.best_list(sample)? else { return Ok(false) };
        let Some(joined) = self.best_list(&with_line)? else { return Ok(false) };
        if !joined.improves_on(&alone) {
            return Ok(false);
        }
        // It may be the other way round: the line is the list, and the block only its title.
        let is_surely_list =
            !alone.form.source.is_bare() && 2 * alone.reading.legal_moves >= alone.reading.squares;
        Ok(is_surely_list || self.best_list(&[line])?.is_none_or(|own| joined.improves_on(&own)))
    }

    /// A block is one list, or several that go over the same squares.
    fn lists_in(&self, block: &[&Line<'a>]) -> Result<Vec<Listed<'a>>, Invalid> {
        let Some(whole) = self.list(block)? else { return Ok(Vec::new()) };
        if whole.reading.is_flawless() {
            return Ok(vec![whole]);
        }
        // A piece with a square or a move is no tour.
        let may_cut_into = |count| (2..=whole.reading.squares / MIN_PIECE).contains(&count);
        let mut cuts = Vec::new();
        if may_cut_into(cut_at_gaps(block).count()) {
            cuts.push(self.each_piece(cut_at_gaps(block), &whole.reading)?);
        }
        if may_cut_into(block.len()) {
            cuts.push(self.each_piece(block.chunks(1), &whole.reading)?);
        }

        // One square too many is a fault, and no second tour.
        let mut to_beat = whole.reading.legal_moves + 1;
        let mut best = None;
        for pieces in cuts {
            let legal = pieces.iter().map(|listed| listed.reading.legal_moves).sum();
            if legal > to_beat {
                best = Some(pieces);
                to_beat = legal;
            }
        }
        let Some(mut pieces) = best else { return Ok(vec![whole]) };
        // No piece may be left over, or a cut could hide a fault.
        let has_tour = pieces.iter().any(|listed| listed.reading.is_tour);
        for listed in &mut pieces {
            listed.reading.is_tour = has_tour;
        }
        Ok(pieces)
    }

    /// Each piece as a list, or none if they are only the parts of one.
    fn each_piece<'b>(
        &self,
        pieces: impl Iterator<Item = &'b [&'b Line<'a>]>,
        whole: &Reading,
    ) -> Result<Vec<Listed<'a>>, Invalid>
    where
        'a: 'b,
    {
        let mut lists = Vec::new();
        let mut has_whole_tour = false;
        // A size or a count may stand between the tours.
        for piece in pieces.filter(|piece| !matches!(piece, [line] if line.is_bare())) {
            let Some(listed) = self.list(piece)? else { continue };
            // A repeated square is no legal move, so one tour of many has about as many as all together.
            has_whole_tour |= 4 * listed.reading.legal_moves >= 3 * whole.legal_moves;
            if !has_whole_tour && lists.len() == MAX_TOURS {
                break;
            }
            lists.push(listed);
            check_count(lists.len())?;
        }
        Ok(if has_whole_tour { lists } else { Vec::new() })
    }

    /// Cuts a list that goes over its squares several times, with no gap, into that many.
    fn cut_into_rounds(&self, reading: Reading) -> Result<Vec<Reading>, Invalid> {
        if reading.squares <= MIN_PIECE || reading.is_flawless() {
            return Ok(vec![reading]);
        }
        let Some(List { kind, items }) = reading.list() else { return Ok(vec![reading]) };
        // The first square is left out, since a closed tour may repeat it.
        let count =
            rounds([1, 2, 3].map(|i| items.iter().filter(|&&item| item == items[i]).count()));
        let length = items.len() / count;
        if count < 2 || length < MIN_PIECE || length * count != items.len() {
            return Ok(vec![reading]);
        }
        check_count(count)?;
        self.budget.spend(items.len())?;
        let [first, last] = reading.lines;
        let line_of =
            |item: usize| first + ((last - first + 1) as usize * item / items.len()) as u32;
        let piece = |(i, piece): (usize, &[_])| {
            let list = List { kind: *kind, items: piece.to_vec() };
            let lines = [line_of(i * length), line_of((i + 1) * length - 1)];
            Reading {
                is_tour: true,
                shares_line: true,
                ..self.weighed_list(list, lines, reading.look)
            }
        };
        let pieces: Vec<_> = items.chunks(length).enumerate().map(piece).collect();
        // The whole has the legal moves of one round, since the others lead to no new square.
        let legal = legal_moves(&pieces);
        let are_mostly_legal = 2 * legal > items.len();
        let gains_half_again = 2 * legal > 3 * reading.legal_moves;
        Ok(if are_mostly_legal && gains_half_again { pieces } else { vec![reading] })
    }
}

/// The lines that hold names, or pairs, or so many numbers: whichever most lines do.
fn holding_the_commonest<'l, 'a>(lines: &[&'l Line<'a>]) -> Vec<&'l Line<'a>> {
    let mut weights = BTreeMap::<Holds, usize>::new();
    for line in lines {
        // A line with one number may only count the steps.
        *weights.entry(line.holds).or_default() +=
            if line.holds == Holds::Numbers(1) { 1 } else { 2 };
    }
    let commonest = weights.into_iter().max_by_key(|&(_, weight)| weight).map(|(holds, _)| holds);
    lines.iter().copied().filter(|line| Some(line.holds) == commonest).collect()
}

/// A list whose lines differ in their words, or have other lines between them. It runs from the
/// first to the last of `some` lines whose words come again. Empty if those are a block of `all`.
fn scattered_block<'b, 'l, 'a>(some: &'b [&'l Line<'a>], all: &[&Line]) -> &'b [&'l Line<'a>] {
    let mut times = FxHashMap::<u32, u32>::default();
    for line in some {
        *times.entry(line.words).or_default() += 1;
    }
    let recurs = |line: &&Line| times[&line.words] > 1;
    let (Some(first), Some(last)) = (some.iter().position(recurs), some.iter().rposition(recurs))
    else {
        return &[];
    };
    let span = some[first].number..=some[last].number;
    let mut between = all.iter().filter(|line| span.contains(&line.number));
    if between.all(|line| line.is_like(some[first])) { &[] } else { &some[first..=last] }
}
