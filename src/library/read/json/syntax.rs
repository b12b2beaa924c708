//! Takes valid JSON apart without copying it.
//!
//! The service has serde_json check each body first, and the library gets its JSON from serde, so nothing
//! here checks syntax. It is written out because serde_json would add four crates to the library.

use std::borrow::Cow;
use std::iter;

/// The text of each item of a list.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = list[1..list.len() - 1].trim_ascii();
    iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (item, after) = rest.split_at(first_separator(rest.as_bytes()));
        rest = after.get(1..).unwrap_or_default();
        Some(item.trim_ascii())
    })
}

/// The name of each member of an object, and the text of its value.
pub fn members(object: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    // A colon separates as a comma does, so names and values take turns.
    let mut parts = items(object);
    iter::from_fn(move || {
        let name = parts.next()?;
        Some((string(name).unwrap_or(name.into()), parts.next()?))
    })
}

/// The index of the first comma or colon outside all strings and brackets, or else the length.
fn first_separator(json: &[u8]) -> usize {
    let mut depth = 0_usize;
    let mut at = 0;
    while let Some(byte) = json.get(at) {
        match byte {
            b',' | b':' if depth == 0 => break,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b'"' => at = closing_quote(json, at),
            _ => {}
        }
        at += 1;
    }
    at
}

fn closing_quote(json: &[u8], opening: usize) -> usize {
    let mut at = opening + 1;
    loop {
        match json[at] {
            b'"' => return at,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// The text of a string. Any other value has none, and nor has a string with half a surrogate pair.
pub fn string(json: &str) -> Option<Cow<'_, str>> {
    let mut rest = json.strip_prefix('"')?.strip_suffix('"')?;
    let mut text = String::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (character, length) = unescape(escape)?;
        text += plain;
        text.push(character);
        rest = &escape[length..];
    }
    Some(if text.is_empty() { rest.into() } else { (text + rest).into() })
}

/// The character that the text after a backslash stands for, and the length of that text.
fn unescape(escape: &str) -> Option<(char, usize)> {
    let character = match escape.chars().next()? {
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => {
            let unit = |at: usize| {
                u16::from_str_radix(escape.get(at..at + 5)?.strip_prefix('u')?, 16).ok()
            };
            let second = unit(6).filter(|_| escape[5..].starts_with('\\'));
            let character = char::decode_utf16(iter::once(unit(0)?).chain(second)).next()?.ok()?;
            return Some((character, 6 * character.len_utf16() - 1));
        }
        itself => itself,
    };
    Some((character, 1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let text = r#"[a,:\[\]{}"\\/ \n\r\t\x08\x0c\x01é♞𝄞]{0,6}"#;
        let leaf = prop_oneof![
            Just(json!(null)),
            any::<i8>().prop_map(Value::from),
            text.prop_map(Value::from)
        ];
        leaf.prop_recursive(4, 32, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((text, inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    fn parsed(json: &str) -> Value {
        match json.as_bytes()[0] {
            b'[' => items(json).map(parsed).collect(),
            b'{' => members(json).map(|(name, value)| (name, parsed(value))).collect(),
            b'"' => string(json).unwrap().into(),
            _ => json.parse().unwrap(),
        }
    }

    /// JSON with every character past ASCII escaped, as Python writes it.
    fn in_ascii(json: &str) -> String {
        let unit = |unit| match unit {
            ..128 => char::from(unit as u8).into(),
            _ => format!("\\u{unit:04x}"),
        };
        json.encode_utf16().map(unit).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_reads_what_serde_json_writes(value in values()) {
            for json in [value.to_string(), format!("{value:#}"), in_ascii(&value.to_string())] {
                prop_assert_eq!(&parsed(&json), &value);
            }
        }
    }

    #[test]
    fn half_a_surrogate_pair_is_no_text() {
        for json in [r#""\ud834""#, r#""\udd1e\ud834""#, r#""\ud834 udd1e""#] {
            assert_eq!(string(json), None);
        }
    }
}
