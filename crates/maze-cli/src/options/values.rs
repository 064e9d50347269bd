//! Parsers for the values of flags.

use std::{str::FromStr, time::Duration};

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use maze_nav::Shape;
use strum::VariantArray;

/// An enum whose variants users choose by name.
pub trait Choice:
    VariantArray + Copy + Into<&'static str> + FromStr<Err = strum::ParseError> + Send + Sync
{
}

impl<T: VariantArray + Copy + Into<&'static str> + FromStr<Err = strum::ParseError> + Send + Sync> Choice
    for T
{
}

/// Help that mentions `{n}`, which clap would turn into a line break but for an invisible code within it.
pub fn literal_help(text: &str) -> String {
    text.replace("{n}", "{\x1b[0mn}")
}

/// Parses any of a type's named choices.
pub fn named<T: Choice>() -> impl TypedValueParser<Value = T> {
    named_if(|_| true)
}

/// Parses those of a type's named choices that are allowed.
pub fn named_if<T: Choice>(is_allowed: fn(T) -> bool) -> impl TypedValueParser<Value = T> {
    let names =
        T::VARIANTS.iter().copied().filter(|&choice| is_allowed(choice)).map(Into::<&'static str>::into);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// A shape, or `None` for a square.
#[derive(Clone, Copy)]
pub struct ShapeName(pub Option<Shape>);

pub fn shape_name() -> impl TypedValueParser<Value = ShapeName> {
    let names = ["square"].into_iter().chain(Shape::VARIANTS.iter().map(Into::into));
    PossibleValuesParser::new(names).map(|name| ShapeName(name.parse().ok()))
}

pub fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    const LONGEST: Duration = Duration::from_hours(24);
    let duration = humantime::parse_duration(text).ok().filter(|&duration| duration <= LONGEST);
    duration.ok_or("expected a time with its unit, such as 50ms or 2s, of at most a day")
}
