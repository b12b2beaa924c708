//! Writes whatever serde is loading back out as JSON text, which is what the reader of fields takes.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

pub fn json_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let mut transcript = Transcript(String::new());
    deserializer.deserialize_any(&mut transcript)?;
    Ok(transcript.0)
}

struct Transcript(String);

impl Transcript {
    fn write<E>(&mut self, scalar: impl ToString) -> Result<(), E> {
        self.0 += &scalar.to_string();
        Ok(())
    }

    /// Ends a list or an object, in place of the comma after its last item.
    fn close<E>(&mut self, bracket: char) -> Result<(), E> {
        self.0.truncate(self.0.trim_end_matches(',').len());
        self.write(bracket)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Transcript {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Transcript {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.write("null")
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.write(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.write(value)
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.write(format!("{value:?}"))
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.0.push('"');
        for character in text.chars() {
            match character {
                '"' | '\\' => self.0.extend(['\\', character]),
                ..' ' => self.0 += &format!("\\u{:04x}", u32::from(character)),
                _ => self.0.push(character),
            }
        }
        self.write('"')
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut items: S) -> Result<(), S::Error> {
        self.0.push('[');
        while items.next_element_seed(&mut *self)?.is_some() {
            self.0.push(',');
        }
        self.close(']')
    }

    fn visit_map<M: MapAccess<'de>>(self, mut members: M) -> Result<(), M::Error> {
        self.0.push('{');
        while members.next_key_seed(&mut *self)?.is_some() {
            self.0.push(':');
            members.next_value_seed(&mut *self)?;
            self.0.push(',');
        }
        self.close('}')
    }
}
