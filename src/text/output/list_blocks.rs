//! Finds the blocks of lines that may be lists, and cuts those that hold several.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::as_list::Listed;
use super::line::{Holds, Line, Parts, beside_list, cut_at_gaps, words};
use super::list::List;
use super::reading::{Offer, Reading, legal_moves, rounds};
use super::{MAX_TOURS, Reader, check_count};
use crate::budget::GaveUp;
use crate::puzzle::Invalid;

impl<'a> Reader<'a> {
    /// Offers every list that the lines could be, even those that overlap.
    pub(super) fn each_list(&self, lines: &[Line<'a>], offer: &mut Offer) -> Result<(), Invalid> {
        let lines: Vec<_> = lines.iter().filter(|line| line.holds != Holds::Marks).collect();
        let mut offer_block = |block: &[&Line<'a>]| {
            for listed in self.lists_in(block)? {
                let reading = self.with_neighbours(listed, &lines)?;
                self.cut_into_rounds(reading)?.into_iter().try_for_each(&mut *offer)?;
            }
            Ok::<_, Invalid>(())
        };
        for block in lines.chunk_by(|a, b| a.is_like(b)) {
            let [above, below] =
                beside_list(&lines, [block[0].number, block[block.len() - 1].number]);
            let first = self.labelled_line(above, block)?;
            let last = self.labelled_line(below, block)?;
            if first.is_none() && last.is_none() {
                offer_block(block)?;
            } else {
                offer_block(&Vec::from_iter(
                    first.iter().chain(block.iter().copied()).chain(&last),
                ))?;
            }
            // A list of two lines may have a label on the first, and words after the second.
            if let [line] = block
                && line.words != 0
                && let first = self.line(line.number, line.without_label(self.tokenizer))?
                && let Some(last) = self.labelled_line(below, &[&first])?
            {
                offer_block(&[&first, &last])?;
            }
        }
        let commonest = holding_the_commonest(&lines);
        match self.list(scattered_block(&commonest, &lines))? {
            Some(listed) => offer(self.with_neighbours(listed, &commonest)?),
            None => Ok(()),
        }
    }

    /// What belongs to a block of a line beside it that has other words too. That is the rest after a
    /// prompt, if it has the block's words; or, if the block has none, what adds legal moves to it.
    fn labelled_line(
        &self,
        line: Option<&Line<'a>>,
        block: &[&Line<'a>],
    ) -> Result<Option<Line<'a>>, GaveUp> {
        /// So many of the block's lines are evidence enough.
        const SAMPLE: usize = 64;
        let Some(line) = line.filter(|line| line.words != 0) else { return Ok(None) };
        let is_above = line.number < block[0].number;
        if block[0].words != 0 {
            let parts = Parts::of(line.text, &words(block[0].text, self.tokenizer), self.tokenizer);
            let parts = parts.after_prompt(line.text, self.tokenizer).filter(|_| is_above);
            let rest = parts.map(|parts| self.line(line.number, parts.body)).transpose()?;
            return Ok(rest.filter(|rest| rest.is_like(block[0])));
        }
        let rest = self.line(line.number, line.without_label(self.tokenizer))?;
        if !rest.is_like(block[0]) {
            return Ok(None);
        }
        let begin = if is_above { 0 } else { block.len().saturating_sub(SAMPLE) };
        let mut sample: Vec<_> = block[begin..].iter().copied().take(SAMPLE).collect();
        let Some(alone) = self.best_list(&sample)? else { return Ok(None) };
        sample.insert(if is_above { 0 } else { sample.len() }, &rest);
        let Some(joined) = self.best_list(&sample)?.filter(|joined| joined.improves_on(&alone))
        else {
            return Ok(None);
        };
        // Nor may a title pass for the block of a list on the next line.
        let is_list = !alone.form.source.is_bare()
            && 2 * alone.reading.legal_moves >= alone.reading.squares
            || self.best_list(&[&rest])?.is_none_or(|rest| joined.improves_on(&rest));
        Ok(is_list.then_some(rest))
    }

    /// A block is one list, or several that go over the same squares.
    fn lists_in(&self, block: &[&Line<'a>]) -> Result<Vec<Listed<'a>>, Invalid> {
        let Some(whole) = self.list(block)? else { return Ok(Vec::new()) };
        let mut best = Vec::new();
        // One square too many is a fault, and no second tour.
        let mut most = whole.reading.legal_moves + 1;
        let cuts: [(usize, &mut dyn Iterator<Item = _>); 2] = [
            (cut_at_gaps(block).count(), &mut cut_at_gaps(block)),
            (block.len(), &mut block.chunks(1)),
        ];
        for (count, pieces) in cuts {
            // A line with a square or a move is no tour.
            if whole.reading.is_flawless() || !(2..=whole.reading.squares / 3).contains(&count) {
                continue;
            }
            let lists = self.each_piece(pieces, &whole.reading)?;
            let legal = lists.iter().map(|listed| listed.reading.legal_moves).sum();
            if legal > most {
                best = lists;
                most = legal;
            }
        }
        // No piece may be left over, or a cut could hide a fault.
        if best.iter().any(|listed| listed.reading.is_tour) {
            best.iter_mut().for_each(|listed| listed.reading.is_tour = true);
        }
        Ok(if best.is_empty() { vec![whole] } else { best })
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
        let Some(List { kind, items }) =
            reading.list().filter(|_| reading.squares > 3 && !reading.is_flawless())
        else {
            return Ok(vec![reading]);
        };
        // The first square is left out, since a closed tour may repeat it.
        let count =
            rounds([1, 2, 3].map(|i| items.iter().filter(|&&item| item == items[i]).count()));
        let length = items.len() / count;
        if count < 2 || length < 3 || length * count != items.len() {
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
        Ok(if 2 * legal > items.len() && 2 * legal > 3 * reading.legal_moves {
            pieces
        } else {
            vec![reading]
        })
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
