//! One value of a request, and the ways in which it may be spelled.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::{members, repeated_field, unknown_field};
use crate::board::{Size, Square};
use crate::puzzle::Invalid;
use crate::text::excerpt;

pub enum Value<'a> {
    /// Valid JSON, with no space around it.
    Json(&'a str),
    /// A query's parameter or a flag's value, where spaces separate a list's items and commas a tuple's.
    Query(Cow<'a, str>),
}

impl<'a> Value<'a> {
    /// The items of a JSON list of objects, each as its text.
    pub fn objects(&self) -> Result<Vec<&'a str>, Invalid> {
        let &Self::Json(raw) = self else { return Err(self.expected("a list of objects")) };
        let mut objects = Vec::new();
        self.json('[').ok_or_else(|| self.expected("a list"))?;
        members::each(raw, |_, item| {
            // Anything shorter would take many times its size to list.
            if !item.starts_with("{") || item == "{}" {
                return Err(Value::Json(item)
                    .expected("an object with fields")
                    .at(format!("[{}]", objects.len())));
            }
            objects.push(item);
            Ok(())
        })?;
        Ok(objects)
    }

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

    /// The text of a string, or else the value as it was written.
    pub fn as_text(&self) -> Cow<'_, str> {
        self.text().unwrap_or(self.raw().into())
    }

    /// `8`, `8.0` or `"8"`.
    fn wide_integer(&self) -> Result<i128, Invalid> {
        let lenient = || {
            let text = self.as_text();
            let text =
                Some(text.trim()).filter(|text| text.ends_with(|c: char| c.is_ascii_digit()))?;
            let float = || text.parse::<f64>().ok().filter(|n| n.trunc() == *n).map(|n| n as i128);
            text.parse().ok().or_else(float)
        };
        let plain = self.raw().parse::<i64>().ok().map(i128::from);
        plain.or_else(lenient).ok_or_else(|| self.expected("a whole number"))
    }

    pub fn integer(&self) -> Result<i64, Invalid> {
        let far = i128::from(Size::FAR);
        Ok(self.wide_integer()?.clamp(-far, far) as i64)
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

    /// A whole number that every JSON library keeps exact, or the hash of any other short text.
    pub fn seed(&self) -> Result<u64, Invalid> {
        let is_number = |text: &str| {
            text.trim().parse::<f64>().is_ok() && text.contains(|c: char| c.is_ascii_digit())
        };
        match self.text().filter(|text| !is_number(text)) {
            None => self.integer_in(0..=(1 << 53) - 1),
            Some(text) if text.len() <= 128 => Ok(xxhash_rust::xxh64::xxh64(text.as_bytes(), 0)),
            Some(_) => Err(self.expected("a number, or text of at most 128 bytes")),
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
    pub fn tuple<const N: usize>(&self, names: [&str; N]) -> Result<[i64; N], Invalid> {
        let numbers: Option<Vec<i64>> = match self {
            Self::Json(raw) if raw.starts_with('{') => {
                let mut numbers = [0; N];
                for ((number, value), name) in
                    numbers.iter_mut().zip(self.object(names)?).zip(names)
                {
                    *number = value.integer().map_err(|error| error.at(name))?;
                }
                return Ok(numbers);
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

    /// The members of an object, which must have these and no others.
    pub fn object<const N: usize>(&self, names: [&str; N]) -> Result<[Value<'_>; N], Invalid> {
        let Some(raw) = self.json('{') else { return Err(self.expected("an object")) };
        let mut values = [None; N];
        members::each(raw, |name, raw| {
            let place = names.iter().position(|&known| known == name);
            let place = place.ok_or_else(|| unknown_field(name, names))?;
            values[place].replace(raw).map_or(Ok(()), |_| Err(repeated_field(name)))
        })?;
        match names.iter().zip(values).find(|(_, raw)| matches!(raw, None | Some("null"))) {
            Some((name, _)) => Err(Invalid::new(format!("Add the field {name}.")).at(*name)),
            None => Ok(values.map(|raw| Value::Json(raw.unwrap_or_default()))),
        }
    }

    /// Its JSON, if that begins with this bracket.
    pub fn json(&self, bracket: char) -> Option<&str> {
        matches!(self, Self::Json(raw) if raw.starts_with(bracket)).then(|| self.raw())
    }

    /// The text of a square that is given by its name in chess.
    pub fn square_name(&self) -> Option<Cow<'_, str>> {
        self.text().filter(|text| matches!(self, Self::Json(_)) || !text.contains(','))
    }

    /// A square by its numbers, or by its name in chess. It may lie off the board.
    pub fn square(&self, size: Size) -> Result<Square, Invalid> {
        match self.square_name() {
            None => self.tuple(["x", "y"]).map(|[x, y]| Square::new(x, y)),
            Some(name) => size.named(name.trim()).ok_or_else(|| {
                self.expected("a square: x and y counted from 0, or a name in chess such as e4")
            }),
        }
    }
}
