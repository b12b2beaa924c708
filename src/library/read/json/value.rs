//! One value of a request, and the ways in which it may be spelled.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::{repeated_field, syntax, unknown_field};
use crate::library::board::{Size, Square};
use crate::library::puzzle::Invalid;
use crate::library::read::text::excerpt;

/// The largest whole number that JavaScript keeps exact.
const MAX_SEED: u64 = (1 << 53) - 1;
const MAX_SEED_BYTES: usize = 128;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// Valid JSON, with no space around it.
    Json(&'a str),
    /// A query's parameter or a flag's value, where spaces separate a list's items and commas a tuple's.
    Query(&'a str),
}

impl<'a> Value<'a> {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Json("null"))
    }

    /// The value as it was written.
    pub fn raw(&self) -> &'a str {
        let (Self::Json(raw) | Self::Query(raw)) = self;
        raw
    }

    pub fn expected(&self, what: &str) -> Invalid {
        let found = if self.raw().is_empty() { "nothing".into() } else { excerpt(self.raw()) };
        Invalid::new(format!("Expected {what}, but found {found}."))
    }

    /// The text of a JSON string, or of any parameter.
    pub fn text(&self) -> Option<Cow<'a, str>> {
        match *self {
            Self::Json(raw) => syntax::string(raw),
            Self::Query(text) => Some(text.into()),
        }
    }

    /// The text of a string, or else the value as it was written.
    pub fn as_text(&self) -> Cow<'_, str> {
        self.text().unwrap_or(self.raw().into())
    }

    /// Reads a whole number, written as `8`, `8.0` or `"8"`.
    fn wide_integer(&self) -> Result<i128, Invalid> {
        if let Ok(plain) = self.raw().parse::<i64>() {
            return Ok(plain.into());
        }
        let text = self.as_text();
        let text = text.trim();
        // Rust would also take "inf" and "8." for numbers.
        if text.ends_with(|c: char| c.is_ascii_digit()) {
            if let Ok(integer) = text.parse() {
                return Ok(integer);
            }
            if let Ok(float) = text.parse::<f64>()
                && float.trunc() == float
            {
                return Ok(float as i128);
            }
        }
        Err(self.expected("a whole number"))
    }

    pub fn integer(&self) -> Result<i64, Invalid> {
        let far = i128::from(Size::FAR);
        Ok(self.wide_integer()?.clamp(-far, far) as i64)
    }

    pub fn integer_in(&self, range: RangeInclusive<u64>) -> Result<u64, Invalid> {
        let integer = self.wide_integer()?.min(u64::MAX.into());
        if let Ok(integer) = u64::try_from(integer)
            && range.contains(&integer)
        {
            return Ok(integer);
        }
        Err(match range.into_inner() {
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
            None => self.integer_in(0..=MAX_SEED),
            Some(text) if text.len() <= MAX_SEED_BYTES => {
                Ok(xxhash_rust::xxh64::xxh64(text.as_bytes(), 0))
            }
            Some(_) => {
                Err(self.expected(&format!("a number, or text of at most {MAX_SEED_BYTES} bytes")))
            }
        }
    }

    /// Reads one of the names in `choices`, in any letter case.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Invalid> {
        let text = self.text().unwrap_or_default();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.expected(&format!("one of {}", names.join(", ")))
        })
    }

    /// Reads a list of the names in `choices`. In a query, commas may separate them too.
    pub fn choices<T: Copy>(&self, choices: &[(&str, T)]) -> Result<Vec<T>, Invalid> {
        let read = |item: &Value| item.choice(choices);
        match self {
            Self::Query(text) => Value::Query(&text.replace(',', " ")).list(usize::MAX, read),
            Self::Json(_) => self.list(usize::MAX, read),
        }
    }

    /// The items of a list.
    pub fn items(&self) -> Result<Box<dyn Iterator<Item = Self> + 'a>, Invalid> {
        match *self {
            Self::Query(text) => Ok(Box::new(text.split_whitespace().map(Self::Query))),
            Self::Json(raw) if raw.starts_with('[') => {
                Ok(Box::new(syntax::items(raw).map(Self::Json)))
            }
            Self::Json(_) => Err(self.expected("a list")),
        }
    }

    /// The names and values of an object's members.
    pub fn members(&self) -> Result<impl Iterator<Item = (Cow<'a, str>, Self)> + use<'a>, Invalid> {
        let object = self.json('{').ok_or_else(|| self.expected("an object"))?;
        Ok(syntax::members(object).map(|(name, raw)| (name, Self::Json(raw))))
    }

    /// Reads a list of at most `most` items. An error gets the item's index.
    pub fn list<T>(
        &self,
        most: usize,
        read: impl Fn(&Value) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        let too_long = || Invalid::new(format!("This list may have {most} items at most."));
        let read = |(i, item)| {
            let read = if i < most { read(&item) } else { Err(too_long()) };
            read.map_err(|error| error.at(format!("[{i}]")))
        };
        self.items()?.enumerate().map(read).collect()
    }

    /// Reads a list of two items. `what` describes them in a refusal.
    pub fn pair<T>(
        &self,
        read: impl Fn(&Value) -> Result<T, Invalid>,
        what: &str,
    ) -> Result<[T; 2], Invalid> {
        self.list(2, read)?.try_into().map_err(|_| self.expected(what))
    }

    /// Reads whole numbers with these names: `{"x":4,"y":7}`, `[4,7]`, or the text `4,7`.
    pub fn tuple<const N: usize>(&self, names: [&str; N]) -> Result<[i64; N], Invalid> {
        let numbers = match *self {
            Self::Json(raw) if raw.starts_with('{') => {
                let mut numbers = [0; N];
                for (i, member) in self.object(names)?.iter().enumerate() {
                    numbers[i] = member.integer().map_err(|error| error.at(names[i]))?;
                }
                Some(numbers)
            }
            Self::Json(raw) if raw.starts_with('[') => integers(syntax::items(raw).map(Self::Json)),
            _ => self.text().and_then(|text| integers(text.split(',').map(Value::Query))),
        };
        numbers.ok_or_else(|| self.expected_tuple(&names))
    }

    fn expected_tuple(&self, names: &[&str]) -> Invalid {
        let list = names.join(",");
        let members: Vec<_> = names.iter().map(|name| format!("\"{name}\":…")).collect();
        self.expected(&match self {
            Self::Json(_) => format!("whole numbers as {{{}}} or [{list}]", members.join(",")),
            Self::Query(_) => format!("whole numbers as {list}"),
        })
    }

    /// The members of an object, which must have these and no others.
    pub fn object<const N: usize>(&self, names: [&str; N]) -> Result<[Self; N], Invalid> {
        let mut values = [None; N];
        for (name, value) in self.members()? {
            let Some(place) = names.iter().position(|&known| known == name) else {
                return Err(unknown_field(&name, names));
            };
            if values[place].replace(value.raw()).is_some() {
                return Err(repeated_field(&name));
            }
        }
        for (name, value) in names.into_iter().zip(values) {
            if matches!(value, None | Some("null")) {
                return Err(Invalid::new(format!("Add the field {name}.")).at(name));
            }
        }
        Ok(values.map(|raw| Value::Json(raw.unwrap_or_default())))
    }

    /// The value's JSON, if it begins with this bracket.
    pub fn json(&self, bracket: char) -> Option<&'a str> {
        matches!(self, Self::Json(raw) if raw.starts_with(bracket)).then(|| self.raw())
    }

    /// The text of a square that is given by its name in chess.
    pub fn square_name(&self) -> Option<Cow<'_, str>> {
        self.text().filter(|text| !text.contains(','))
    }

    /// Reads a square by its numbers. It may lie off the board.
    pub fn coordinates(&self) -> Result<Square, Invalid> {
        self.tuple(["x", "y"]).map(|[x, y]| Square::new(x, y))
    }

    /// Reads a square by its numbers, or by its name in chess. It may lie off the board.
    pub fn square(&self, size: Size) -> Result<Square, Invalid> {
        match self.square_name() {
            None => self.coordinates(),
            Some(name) => size.named(name.trim()).ok_or_else(|| {
                self.expected("a square: x and y counted from 0, or a name in chess such as e4")
            }),
        }
    }
}

/// Reads exactly `N` whole numbers.
fn integers<'a, const N: usize>(mut items: impl Iterator<Item = Value<'a>>) -> Option<[i64; N]> {
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = items.next()?.integer().ok()?;
    }
    items.next().is_none().then_some(numbers)
}
