//! The moves of a printed list: names in chess, pairs of numbers, or square numbers.

use std::collections::BTreeSet;

use crate::board::{Size, Square};

/// Two numbers as they were printed; for a name, its file from 0 and its rank.
pub type Pair = [i64; 2];

/// Larger numbers are read as this one, which is off every board.
const HUGE: i64 = 1 << 40;

/// A line's numbers, each with the text before it.
fn numbers(mut rest: &str) -> impl Iterator<Item = (&str, i64)> {
    let mut is_first = true;
    std::iter::from_fn(move || {
        let (before, from_digits) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
        let digits;
        (digits, rest) =
            from_digits.split_at(from_digits.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse().unwrap_or(HUGE).min(HUGE);
        // A dash that follows a number, a word or a bracket only separates.
        let may_precede = |before: &&str| {
            before.chars().last().map_or(is_first, |c| c.is_whitespace() || "([{,;:=/>".contains(c))
        };
        let signed = before.strip_suffix('-').filter(may_precede);
        is_first = false;
        Some(signed.map_or((before, number), |before| (before, -number)))
    })
}

pub fn count_numbers(text: &str) -> usize {
    numbers(text).count()
}

/// The pairs of a line: those in brackets; or else those joined by a comma or a slash; or else its
/// only two numbers, perhaps after a step's.
pub fn pairs(line: &str) -> Vec<Pair> {
    let two = |text| <Pair>::try_from(Vec::from_iter(numbers(text).take(3).map(|(_, n)| n))).ok();
    let groups =
        line.split_inclusive([')', ']', '}']).filter(|part| part.ends_with([')', ']', '}']));
    let mut pairs: Vec<_> =
        groups.filter_map(|part| two(&part[part.rfind(['(', '[', '{'])?..])).collect();
    let all: Vec<_> = if pairs.is_empty() { numbers(line).collect() } else { return pairs };
    for is_link in
        [|gap: &str| matches!(gap, "," | "/"), |gap: &str| matches!(gap.trim(), "," | "/")]
    {
        pairs.extend(all.chunk_by(|_, next| is_link(next.0)).filter_map(|chain| match chain {
            [a, b] => Some([a.1, b.1]),
            _ => None,
        }));
        if !pairs.is_empty() {
            return pairs;
        }
    }
    match all[..] {
        [a, b] | [_, a, b] if !b.0.contains(['.', ':']) || b.0.contains(char::is_alphabetic) => {
            vec![[a.1, b.1]]
        }
        _ => Vec::new(),
    }
}

/// Reads the names in chess of a text, line by line.
pub struct Names {
    /// A file past these can only be part of a word, or follow a piece's letter.
    files: i64,
}

impl Names {
    /// A board with files of two letters has a file z, which a tour of it visits; and so on.
    pub fn new(text: &str, width: Option<i64>) -> Self {
        let mut names = Self { files: width.unwrap_or(0).max(26) };
        while width.is_none()
            && names.files < 1 << 20
            && names.of(text).iter().any(|name| name[0] == names.files - 1)
        {
            names.files = 26 * (names.files + 1);
        }
        names
    }

    pub fn of(&self, line: &str) -> Vec<Pair> {
        let size = Size::new(self.files, 0);
        let name = |word: &str| {
            let bare =
                word.strip_prefix(['N', 'K']).filter(|rest| rest.starts_with(char::is_lowercase));
            size.named(bare.unwrap_or(word)).filter(|square| square.x < self.files)
        };
        line.split(|c: char| !c.is_ascii_alphanumeric())
            .filter_map(name)
            .map(|Square { x, y }| [x, -y])
            .collect()
    }
}

/// Square numbers: the lines that have no words, or far more numbers than words.
/// With `one_each`, a line has one, after its words and its step.
pub fn indices(line: &str, one_each: bool) -> Vec<Pair> {
    if one_each {
        return Vec::from_iter(
            numbers(line).last().filter(|_| count_numbers(line) <= 2).map(|(_, index)| [index, 0]),
        );
    }
    let words = words(line).len();
    let is_list = words == 0 && !line.contains('.') || count_numbers(line) > 3 * words.max(1);
    let is_glued =
        |token: &str| token.contains(char::is_alphabetic) && token.contains(char::is_numeric);
    if is_list && !line.split(|c: char| !c.is_alphanumeric()).any(is_glued) {
        numbers(line).map(|(_, index)| [index, 0]).collect()
    } else {
        Vec::new()
    }
}

/// Whether many lines have the same words, or a step and a colon, and then one number.
pub fn has_one_index_each<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let lines: Vec<_> = lines.filter(|line| matches!(count_numbers(line), 1 | 2)).take(9).collect();
    matches!(lines[..], [_, _, _, a, b, c, ..] if (!words(a).is_empty() || a.contains(':')) && words(a) == words(b) && words(b) == words(c))
}

fn words(line: &str) -> BTreeSet<&str> {
    let tokens = line.split(|c: char| !c.is_alphanumeric());
    tokens.filter(|token| !token.is_empty() && token.chars().all(char::is_alphabetic)).collect()
}

pub struct List {
    pub items: Vec<Pair>,
    /// Whether it goes through the same squares all over again, on a new line.
    pub is_twice: bool,
}

/// The items of all lines but the titles, which may name a square or a size. So as to hide no fault,
/// a line below the list is one only if it names the list's own last square, and perhaps its first.
pub fn list<'a>(
    lines: impl Iterator<Item = &'a str>,
    area: Option<i64>,
    items_of: impl Fn(&str) -> Vec<Pair>,
) -> List {
    const MAX_TITLES: usize = 8;
    let (mut items, mut spans) = (Vec::new(), Vec::new());
    for line in lines {
        let begin = items.len();
        items.extend(items_of(line));
        spans.extend((items.len() > begin).then_some((line, begin..items.len())));
    }
    let mut spans = &spans[..];
    let usual = spans.get(spans.len() / 2).map(|span| words(span.0)).unwrap_or_default();
    for from_top in [true, false].repeat(MAX_TITLES) {
        let split = if from_top { spans.split_first() } else { spans.split_last() };
        let Some(((line, own), rest @ [first, ..])) = split else { break };
        let others = &items[first.1.start..rest[rest.len() - 1].1.end];
        let (own, most) = (
            &items[own.clone()],
            [0, 1].map(|axis| others.iter().map(|other| other[axis]).max().unwrap_or(0)),
        );
        let has_own_words =
            !words(line).is_empty() && (words(line) != usual || others.len() > 2 * rest.len());
        let is_spare =
            |item: &Pair| others.contains(item) || item[0] > most[0] || item[1] > most[1];
        let count = others.len() as i64;
        let sizes =
            [most, most.map(|n| n + 1), [most[1], most[0]], [most[1] + 1, most[0] + 1], [count, 0]];
        // Counted from 0, the last square's number is that of all the others.
        let fills_board = count + 1 == area.unwrap_or((count + 1).isqrt().pow(2));
        let is_title = match own {
            [index] if *index == [count, 0] && fills_board && words(line).is_empty() => false,
            [size] if from_top && sizes.contains(size) && is_spare(size) => true,
            _ if own.len() > 2 || !has_own_words => false,
            _ if from_top => line.trim_end().ends_with(':') || own.iter().all(is_spare),
            _ => own.last() == others.last() && (own.len() == 1 || own.first() == others.first()),
        };
        if is_title {
            spans = rest;
        }
    }
    let kept =
        spans.first().zip(spans.last()).map_or(0..0, |(first, last)| first.1.start..last.1.end);
    let different = BTreeSet::from_iter(&items[kept.clone()]).len();
    let starts_again =
        spans.iter().any(|span| (different..=different + 1).contains(&(span.1.start - kept.start)));
    let is_twice = different > 2 && kept.len() >= 2 * different && starts_again;
    items.truncate(kept.end);
    items.drain(..kept.start);
    // Moves that are printed as from and to name each inner square twice.
    if items.len() > 2
        && items.len() % 2 == 0
        && items[1..items.len() - 1].chunks(2).all(|twins| twins[0] == twins[1])
    {
        items.dedup();
        return List { items, is_twice: false };
    }
    List { items, is_twice }
}
