//! Cuts one row of a table into cells.

/// What one cell of a row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Number(i32),
    /// One character, once or repeated, in lower case: `XX` is `Symbol('x')`.
    Symbol(char),
    /// `null`, or another language's word for it.
    Null,
    /// Brackets or quotes with nothing in them, as in `[1] [ ] [2]`, where no comma or bar sets the cells
    /// apart.
    Empty,
    /// Nothing between two separators, as in `1,,2` or `1| |2`.
    Gap {
        /// Whether it may be only an extra separator, and no square. That is so in a row without bars.
        may_be_spare: bool,
    },
    /// Anything else, such as a word.
    Other,
}

impl Cell {
    pub fn of(token: &str) -> Self {
        if let Some((length, Some(number))) = leading_number(token)
            && length == token.len()
        {
            return Self::Number(number);
        }
        if matches!(token, "null" | "NULL" | "None" | "nil" | "NA" | "NaN" | "nan" | "undefined") {
            return Self::Null;
        }
        let mut chars = token.chars().map(|c| c.to_ascii_lowercase());
        match chars.next() {
            Some(first) if chars.all(|c| c == first) => Self::Symbol(first),
            _ => Self::Other,
        }
    }

    /// Returns the cell's number, if that is 1 or more.
    pub fn step(self) -> Option<i32> {
        match self {
            Self::Number(number @ 1..) => Some(number),
            _ => None,
        }
    }

    /// Whether it stands for a square without a step.
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Number(..=0) | Self::Symbol(_) | Self::Null | Self::Empty)
    }

    pub fn is_gap(self) -> bool {
        matches!(self, Self::Gap { .. })
    }
}

/// Returns the length of the number that a text begins with, and its value if it is whole, as `12`, `12.`
/// and `1.2e+01` are. A value that is too large becomes the largest, which is off every board.
pub fn leading_number(text: &str) -> Option<(usize, Option<i32>)> {
    let sign = usize::from(text.starts_with('-'));
    let mut end = sign + digits(&text[sign..]);
    if end == sign {
        return None;
    } else if !text[end..].starts_with(['.', 'e', 'E']) {
        return Some((end, Some(text[..end].parse().unwrap_or(i32::MAX))));
    }
    if let Some(fraction) = text[end..].strip_prefix('.') {
        end += 1 + digits(fraction);
    }
    // An exponent needs its sign, since `1.e4` is a move in chess.
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = text.as_bytes()[end..] {
        end += 2 + digits(&text[end + 2..]);
    }
    let value = text[..end].parse::<f64>().ok().filter(|value| value.fract() == 0.0);
    Some((end, value.map(|value| value as i32)))
}

/// Counts the digits that a text begins with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether a character draws a vertical line of a table or a frame.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦')
}

/// Whether a character is a space, visible or not, or a colon, which only sets a label off.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | ':')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// Whether a character is one of Unicode's for drawing frames and filling blocks.
pub fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{259f}').contains(&c)
}

/// Whether a character is a blank, a quote or a bracket. Unlike commas, several of these in a row make no
/// gap.
pub fn is_padding(c: char) -> bool {
    is_blank(c) || is_quote(c) || matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '`')
}

/// Whether a character draws a horizontal line, or a post such as `+` where lines meet.
pub fn is_rule(c: char) -> bool {
    "-=_+~—".contains(c) || (is_box_drawing(c) && !is_bar(c))
}

/// Whether a line is drawn between rows or around them, as `+---+---+` is.
pub fn is_ruled_line(line: &str) -> bool {
    let is_corner = |c| ".,'`/\\".contains(c);
    // Two dashes are a rule in `--|--`. Elsewhere they may be a mark, so it takes three.
    let least = if line.contains("-|-") { 2 } else { 3 };
    let mut runs = line.trim_matches(is_corner).split(|c| !is_rule(c));
    line.chars().all(|c| is_rule(c) || is_blank(c) || is_bar(c) || is_corner(c))
        && runs.any(|run| run.chars().count() >= least || run.contains('+'))
}

/// Calls `visit` with each cell of a row and its text. Returns whether spaces alone separate some of the
/// cells, as in `1 2 | 3 4`, which shows that the row is not from a spreadsheet.
pub fn cut<'a>(row: &'a str, mut visit: impl FnMut(Cell, &'a str)) -> bool {
    let has_bars = row.contains(is_bar);
    // Beside other separators, tabs are only padding.
    let tabs_separate = !has_bars && !row.contains([',', ';']);
    let is_tab = |c| tabs_separate && c == '\t';

    // Bars at the ends are a frame.
    let inner = row.trim_matches(|c| is_blank(c) && !is_tab(c)).trim_matches(is_bar);
    // In `[1, 2],` the last comma separates rows, not cells.
    let inner = match inner.strip_suffix([',', ';']) {
        Some(list) if list.ends_with([']', ')', '}']) => list,
        _ => inner,
    };
    // In `|| 1 || 2 ||`, each pair of bars is one separator.
    let has_double_bars = has_bars
        && row.matches("||").count() > 1
        && !row.split("||").any(|cell| cell.contains('|'));
    let mut is_spaced = false;
    for field in inner.split(|c| c == ',' || c == ';' || is_bar(c) || is_tab(c)) {
        if has_double_bars && field.is_empty() {
            continue;
        }
        // A blank line is no cell, but a blank between bars is, even if they were trimmed off above.
        let has_separator = field != inner || has_bars;
        if has_separator && field.chars().all(is_padding) {
            visit(Cell::Gap { may_be_spare: !has_bars }, field);
        } else {
            is_spaced |= cut_field(field, &mut visit) > 1;
        }
    }
    is_spaced
}

/// Visits the cells between two separators, and counts them. Padding sets them apart, as in `1 (2) "3"`.
/// A bracket or a quote that is closed as soon as it was opened, as in `[ ]` or `''`, is an empty one.
fn cut_field<'a>(field: &'a str, visit: &mut impl FnMut(Cell, &'a str)) -> usize {
    let mut count = 0;
    let mut in_quotes = false;
    let mut is_just_opened = false;
    for piece in field.split_inclusive(is_padding) {
        let token = piece.trim_end_matches(is_padding);
        if !token.is_empty() {
            visit(Cell::of(token), token);
            count += 1;
            is_just_opened = false;
        }
        let Some(end) = piece[token.len()..].chars().next().filter(|&c| !is_blank(c)) else {
            continue;
        };
        in_quotes ^= is_quote(end);
        let opens = "[({".contains(end) || (is_quote(end) && in_quotes);
        if is_just_opened && !opens {
            visit(Cell::Empty, "");
            count += 1;
        }
        is_just_opened = opens;
    }
    count
}

/// Cuts text in which each character is a cell, but for a number from 1: `.12#` is three cells.
/// A 0 that begins a number is a cell of its own, since it may be a mark.
pub fn run_together(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let length = match first {
            '1'..='9' => digits(rest),
            _ => first.len_utf8(),
        };
        let token = &rest[..length];
        rest = &rest[length..];
        Some(token)
    })
}
