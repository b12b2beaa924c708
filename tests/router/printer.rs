//! Prints tours, right and wrong, as people's programs do.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use serde_json::json;

use crate::client::{post, squares};
use crate::oracle::At;

/// What comes before a row, between its cells and after it, and the ruled line that goes with those.
const ROWS: &[[&str; 4]] = &[
    ["", " ", "", ""],
    ["", ",", "", ""],
    ["", ", ", ",", ""],
    ["\t", "\t", "", ""],
    ["", ";", "", ""],
    ["[", ", ", "],", ""],
    ["\"", "\",\"", "\"", ""],
    ["| ", " | ", " |", "+----+----+----+"],
    ["│", "│", "│", "├────┼────┤"],
    ["", "  ", " ", "=============================================="],
];

#[derive(Clone, Debug)]
pub struct Style {
    row: [&'static str; 4],
    padded: usize,
    labelled: bool,
    line_end: &'static str,
}

pub fn styles() -> impl Strategy<Value = Style> {
    let line_ends = select(&["\n", "\r\n", "\n\n"][..]);
    (select(ROWS), 0..4_usize, any::<bool>(), line_ends)
        .prop_map(|(row, padded, labelled, line_end)| Style { row, padded, labelled, line_end })
}

impl Style {
    pub fn print(&self, cells: Vec<Vec<String>>) -> String {
        let [before, between, after, rule] = self.row;
        let (width, height) = (cells[0].len() as u8, cells.len());
        let line = |cells: Vec<String>| {
            let cells: Vec<_> =
                cells.iter().map(|cell| format!("{cell:>0$}", self.padded)).collect();
            [format!("{before}{}{after}", cells.join(between)), rule.into()]
        };
        let rows = cells.into_iter().enumerate().map(|(y, row)| {
            [Vec::from_iter(self.labelled.then(|| (height - y).to_string())), row].concat()
        });
        let files =
            self.labelled.then(|| (0..width).map(|x| char::from(b'a' + x).to_string()).collect());
        let lines: Vec<_> = rows.chain(files).flat_map(line).collect();
        lines.join(self.line_end)
    }
}

/// A size, and a tour of it.
pub fn tours() -> impl Strategy<Value = (At, Vec<At>)> {
    (5..=11_i64, 5..=11_i64, any::<u16>()).prop_map(|(width, height, seed)| {
        ([width, height], squares(&post("/tour", json!({ "width": width, "height": height, "seed": seed })).ok()["moves"]))
    })
}

pub fn grid([width, height]: At, cell: impl Fn(At) -> String) -> Vec<Vec<String>> {
    (0..height).map(|y| (0..width).map(|x| cell([x, y])).collect()).collect()
}

/// What real programs get wrong. A grid can show only the first three.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    None,
    Swap,
    Stuck,
    OneLeftOut,
    SaidTwice,
    StartNotMarked,
    OneMore,
}

impl Slip {
    pub const IN_GRIDS: &[Self] = &[Self::None, Self::Swap, Self::Stuck];
    pub const IN_LISTS: &[Self] = &[
        Self::None,
        Self::Swap,
        Self::Stuck,
        Self::OneLeftOut,
        Self::SaidTwice,
        Self::StartNotMarked,
        Self::OneMore,
    ];

    pub fn make(self, moves: &mut Vec<At>, at: Index) {
        let at = 8 + at.index(moves.len() - 9);
        let is_move = |[x, y]: At, [u, v]: At| ((x - u) * (y - v)).abs() == 2;
        let beside =
            |end: At, not: At| *moves.iter().find(|&&s| is_move(s, end) && s != not).unwrap();
        match self {
            Self::None => {}
            Self::Swap => moves.swap(at, at + 1),
            Self::Stuck => moves.truncate(at),
            Self::OneLeftOut => _ = moves.remove(at),
            Self::SaidTwice => moves.insert(at, moves[at]),
            Self::StartNotMarked => moves.insert(0, beside(moves[0], moves[1])),
            Self::OneMore => moves.push(beside(moves[moves.len() - 1], moves[moves.len() - 2])),
        }
    }
}

/// How a list writes a square, where its numbers count from 0 or 1.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    Tuple(i64),
    RowFirst(i64),
    Comma(i64),
    Spaces(i64),
    Object(i64),
    Name,
    KnightsName,
    Index(i64),
}

pub fn spellings() -> impl Strategy<Value = Spelling> {
    use Spelling::{Comma, Index, KnightsName, Name, Object, RowFirst, Spaces, Tuple};
    let all =
        |n| [Tuple(n), RowFirst(n), Comma(n), Spaces(n), Object(n), Index(n), Name, KnightsName];
    select([all(0), all(1)].concat())
}

impl Spelling {
    pub fn of(self, [x, y]: At, [width, height]: At) -> String {
        let name = format!("{}{}", char::from(b'a' + x as u8), height - y);
        match self {
            Self::Tuple(from) => format!("({}, {})", x + from, y + from),
            Self::RowFirst(from) => format!("[{} {}]", y + from, x + from),
            Self::Comma(from) => format!("{},{}", x + from, y + from),
            Self::Spaces(from) => format!("{} {}", x + from, y + from),
            Self::Object(from) => format!(r#"{{"col": {}, "row": {}}}"#, x + from, y + from),
            Self::Name => name.to_uppercase(),
            Self::KnightsName => format!("N{name}"),
            Self::Index(from) => (y * width + x + from).to_string(),
        }
    }
}

/// The ways to put a list's squares on lines.
pub const ARRANGEMENTS: &[fn(&[String]) -> String] = &[
    |squares| squares.join(" "),
    |squares| squares.join("\n"),
    |squares| format!("Path: {}", squares.join(" -> ")),
    |squares| Vec::from_iter(squares.chunks(7).map(|line| line.join("; "))).join("\n"),
    |squares| each_line(squares, |step, square| format!("{step}: {square}")),
    |squares| each_line(squares, |step, square| format!("Move {step} goes to {square}")),
    |squares| {
        format!(
            "Begin on {}\n{}",
            squares[0],
            each_line(&squares[1..], |_, to| format!("Then {to}"))
        )
    },
    |squares| each_line(&squares[1..], |step, to| format!("{} -> {to}", squares[step - 1])),
];

fn each_line(squares: &[String], line: impl Fn(usize, &str) -> String) -> String {
    Vec::from_iter((1..).zip(squares).map(|(step, square)| line(step, square))).join("\n")
}

/// What a program prints around its tour. W, H and N stand for its size, and F and L for its ends.
#[derive(Clone, Debug)]
pub struct Surroundings {
    titles: Vec<&'static str>,
    prompt: &'static str,
    footers: Vec<&'static str>,
}

pub fn surroundings() -> impl Strategy<Value = Surroundings> {
    let titles = vec![
        "2027-01-01 09:30:00 knight version 1.2",
        "offsets: [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]",
        "a board of W by H, with N squares",
        "trying F",
        "run 1 of 3, seed 777:",
    ];
    let prompts = &["", "", "size? ", "first row (1 to H): first column (1 to W): "][..];
    let footers = vec![
        "stopped on L",
        "N of N squares, with 4096 calls",
        "took 0.25 seconds",
        "\x1b[32mcalls: 7000000\x1b[0m",
    ];
    (subsequence(titles, 0..=3), select(prompts), subsequence(footers, 0..=2))
        .prop_map(|(titles, prompt, footers)| Surroundings { titles, prompt, footers })
}

impl Surroundings {
    pub fn around(&self, tour: &str, [width, height]: At, [first, last]: [&str; 2]) -> String {
        let fill = |text: String| {
            let sizes = [('W', width), ('H', height), ('N', width * height)];
            let text =
                sizes.iter().fold(text, |text, (letter, n)| text.replace(*letter, &n.to_string()));
            text.replace('L', "\0").replace('F', first).replace('\0', last)
        };
        let above: String = self.titles.iter().map(|title| format!("{title}\n")).collect();
        format!("{}{tour}\n{}", fill(above + self.prompt), fill(self.footers.join("\n")))
    }
}
