//! One value of a request, and the ways in which it may be spelled.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::fields::{Fields, Known};
use super::{excerpt, members};
use crate::puzzle::{Invalid, Size, Square};

/// Larger numbers are read as this one: it is past every limit, yet sums of a few can't overflow.
const HUGE: i128 = 1 << 60;

pub enum Value<'a> {
    /// Valid JSON, with no space around it.
    Json(&'a str),
    /// A query's parameter, where spaces separate a list's items and commas a tuple's.
    Query(Cow<'a, str>),
}

impl Value<'_> {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Json("null"))
    }

    fn raw(&self) -> &str {
        match self {
            Self::Json(raw) => raw,
            Self::Query(text) => text,
        }
    }

    pub fn expected(&self, what: &str) -> Invalid {
        let found = if self.raw().is_empty() { "nothing".into() } else { excerpt(self.raw()) };
        Invalid::new(format!("Expected {what}, but found {found}."))
    }

    /// The text of a JSON string, or of any parameter.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Json(raw) if raw.contains('\\') => {
                serde_json::from_str::<String>(raw).ok().map(Cow::from)
            }
            Self::Json(raw) => raw.strip_prefix('"')?.strip_suffix('"').map(Cow::from),
            Self::Query(text) => Some(Cow::from(&**text)),
        }
    }

    /// `8`, `8.0` or `"8"`.
    fn wide_integer(&self) -> Result<i128, Invalid> {
        let lenient = || {
            let text = self.text().unwrap_or(self.raw().into());
            let text =
                Some(text.trim()).filter(|text| text.ends_with(|c: char| c.is_ascii_digit()))?;
            let float = || text.parse::<f64>().ok().filter(|n| n.trunc() == *n).map(|n| n as i128);
            text.parse().ok().or_else(float)
        };
        let plain = self.raw().parse::<i64>().ok().map(i128::from);
        plain.or_else(lenient).ok_or_else(|| self.expected("a whole number"))
    }

    pub fn integer(&self) -> Result<i64, Invalid> {
        Ok(self.wide_integer()?.clamp(-HUGE, HUGE) as i64)
    }

    pub fn integer_in(&self, range: RangeInclusive<u64>) -> Result<u64, Invalid> {
        let integer = u64::try_from(self.wide_integer()?.min(u64::MAX.into()))
            .ok()
            .filter(|n| range.contains(n));
        integer.ok_or_else(|| match range.into_inner() {
            (least, u64::MAX) => self.expected(&format!("a number of at least {least}")),
            (least, most) => self.expected(&format!("a number from {least} to {most}")),
        })
    }

    pub fn at_least(&self, least: u64) -> Result<u64, Invalid> {
        self.integer_in(least..=u64::MAX)
    }

    pub fn boolean(&self) -> Result<bool, Invalid> {
        match self {
            Self::Json("true") => Ok(true),
            Self::Json("false") => Ok(false),
            _ => self.choice(&[("true", true), ("false", false)]),
        }
    }

    /// One of some names, in any letter case.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Invalid> {
        let text = self.text().unwrap_or_default();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.expected(&format!("one of {}", names.join(", ")))
        })
    }

    /// Visits a list's items. An error gets the item's index.
    pub fn each(
        &self,
        mut visit: impl FnMut(&Value) -> Result<(), Invalid>,
    ) -> Result<(), Invalid> {
        let mut index = 0;
        let mut visit = |item: Value| {
            visit(&item).map_err(|error| error.at(format!("[{index}]")))?;
            index += 1;
            Ok(())
        };
        match self {
            Self::Query(text) => {
                text.split_whitespace().try_for_each(|item| visit(Value::Query(item.into())))
            }
            Self::Json(raw) if raw.starts_with('[') => {
                members::each(raw, |_, item| visit(Value::Json(item)))
            }
            Self::Json(_) => Err(self.expected("a list")),
        }
    }

    /// A list of at most `most` items.
    pub fn list<T>(
        &self,
        most: usize,
        read: impl Fn(&Value) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        let mut items = Vec::new();
        self.each(|item| {
            if items.len() == most {
                return Err(Invalid::new(format!("This list may have {most} items at most.")));
            }
            read(item).map(|item| items.push(item))
        })?;
        Ok(items)
    }

    /// Whole numbers with these names: `{"x":4,"y":7}` or `[4,7]`, and in a query `4,7`.
    pub fn tuple<const N: usize>(&self, known: Known) -> Result<[i64; N], Invalid> {
        let names = known[0];
        let numbers: Option<Vec<i64>> = match self {
            Self::Json(raw) if raw.starts_with('{') => {
                let fields = Fields::from_json(raw, known)?;
                Some(
                    names
                        .iter()
                        .map(|name| fields.require(name, Value::integer))
                        .collect::<Result<_, _>>()?,
                )
            }
            Self::Json(_) => self.list(N, |item| item.integer()).ok(),
            Self::Query(text) => {
                text.split(',').map(|n| Value::Query(n.into()).integer().ok()).collect()
            }
        };
        numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
            let object: Vec<_> = names.iter().map(|name| format!("\"{name}\":…")).collect();
            self.expected(&match self {
                Self::Json(_) => {
                    format!("whole numbers as {{{}}} or [{}]", object.join(","), names.join(","))
                }
                Self::Query(_) => format!("whole numbers as {}", names.join(",")),
            })
        })
    }

    /// A square by its numbers, or by its name in chess. It may lie off the board.
    pub fn square(&self, size: Size) -> Result<Square, Invalid> {
        match self.text().filter(|text| matches!(self, Self::Json(_)) || !text.contains(',')) {
            None => self.tuple(&[&["x", "y"]]).map(|[x, y]| Square::new(x, y)),
            Some(name) => size.named(name.trim()).ok_or_else(|| {
                self.expected("a square: x and y counted from 0, or a name in chess such as e4")
            }),
        }
    }

    pub fn squares(&self, size: Size) -> Result<Vec<Square>, Invalid> {
        self.list(usize::MAX, |item| item.square(size))
    }
}
