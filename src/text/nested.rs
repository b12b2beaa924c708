//! Finds lists of lists, such as `[[1, 2], [3, 4]]`, whose rows need not be lines.

use super::lines::lines;

/// What an inner list holds, and the lines on which it begins and ends.
pub struct InnerList<'a> {
    pub text: &'a str,
    pub lines: [usize; 2],
}

/// Calls `visit` with the rows of each list of lists, unless it has more than `max_rows`.
pub fn each<'a, E>(
    text: &'a str,
    max_rows: usize,
    mut visit: impl FnMut(Vec<InnerList<'a>>) -> Result<(), E>,
) -> Result<(), E> {
    if !text.contains(['[', '(', '{']) {
        return Ok(());
    }
    // The rows so far, while in a list that begins with a list.
    let mut rows: Option<Vec<InnerList>> = None;
    // The offset and the line of the row that is open.
    let mut row_begin = None;
    let mut follows_opening = false;
    for (number, line) in lines(text) {
        let line_offset = line.as_ptr().addr() - text.as_ptr().addr();
        for (at, c) in line.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            let at = line_offset + at;
            let opens = matches!(c, '[' | '(' | '{');
            if opens {
                if follows_opening {
                    rows = Some(Vec::new());
                } else if row_begin.is_some() {
                    rows = None;
                }
                row_begin = Some((at + 1, number));
            } else if matches!(c, ']' | ')' | '}') {
                match (row_begin.take(), rows.take()) {
                    (Some((begin, first_line)), Some(mut list)) if list.len() < max_rows => {
                        list.push(InnerList {
                            text: &text[begin..at],
                            lines: [first_line, number],
                        });
                        rows = Some(list);
                    }
                    (None, Some(list)) => visit(list)?,
                    _ => {}
                }
            } else if c.is_ascii_digit() && row_begin.is_none() {
                // A number outside the rows would be lost.
                rows = None;
            }
            follows_opening = opens;
        }
    }
    Ok(())
}
