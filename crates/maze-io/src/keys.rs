//! The keys of a JSON object, in order, with their values as they were written.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::{RawValue, to_raw_value};

/// Keys that the program does not know, such as `id`, on their way from a record that was read to one that is
/// written.
#[derive(Clone, Debug, Default)]
pub struct Keys(Vec<(String, Box<RawValue>)>);

impl Keys {
    /// Adds a key, in place of any of that name.
    pub fn set(&mut self, key: &str, value: impl Serialize) {
        self.remove(key);
        self.0.extend(to_raw_value(&value).ok().map(|value| (key.to_owned(), value)));
    }

    /// Drops a key, if it is there.
    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(other, _)| other != key);
    }

    /// Adds those of some other keys whose names are not taken.
    pub fn fill_from(&mut self, mut others: Self) {
        self.0.iter().for_each(|(key, _)| others.remove(key));
        self.0.extend(others.0);
    }
}

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// An object that is being read. Its values are parsed as they are taken.
pub struct Object<'a>(pub Vec<(Cow<'a, str>, &'a RawValue)>);

#[derive(Deserialize)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl<'a> Object<'a> {
    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(other, _)| other == key)
    }

    /// Removes a key and gives its value, which is `None` if it is absent or null. The error names the key.
    pub fn take<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<T>, String> {
        let value = self.0.extract_if(.., |(other, _)| other == key).last();
        let parsed = value.map_or(Ok(None), |(_, value)| serde_json::from_str(value.get()));
        // The place that serde gives is within the value, and would mislead.
        parsed.map_err(|error| {
            format!("{key:?}: {}", error.to_string().split(" at line ").next().unwrap_or_default())
        })
    }

    /// What is left, but for some keys that would be stale. Each value goes on one line.
    pub fn rest(self, stale: &[&str]) -> Keys {
        let kept = self.0.into_iter().filter(|(key, _)| !stale.contains(&&**key));
        let on_one_line = |value: &RawValue| {
            let joined = value.get().contains('\n').then(|| value.get().lines().map(str::trim).collect());
            joined.and_then(|text| RawValue::from_string(text).ok()).unwrap_or_else(|| value.to_owned())
        };
        Keys(kept.map(|(key, value)| (key.into_owned(), on_one_line(value))).collect())
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::with_capacity(16)))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Text(key), value)) = map.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}
