//! Query strings. A route takes at most one parameter, and refuses any other.

use super::json::quote;
use super::{Failure, Kind, Problem};

pub(super) struct Parameter {
    pub name: &'static str,
    pub description: &'static str,
    pub values: Values,
}

pub(super) enum Values {
    /// Read as an index. The first is the default.
    Words(&'static [&'static str]),
    /// Read as 0 or 1. True by default.
    Flag,
    /// From 1 to `max`.
    Count { default: usize, max: usize },
}

impl Parameter {
    pub fn read(&self, query: &str) -> Result<usize, Failure> {
        let mut found = None;
        for (name, text) in form_urlencoded::parse(query.as_bytes()) {
            if name != self.name {
                return Err(unknown(&name, &format!("This route takes only {}.", self.name)));
            }
            let value = self.values.parse(&text).ok_or_else(|| {
                let (text, wanted) = (quote(&text), self.values.describe());
                invalid(format!("The parameter {name} cannot be {text}. Use {wanted}."))
            })?;
            if found.replace(value).is_some() {
                return Err(invalid(format!("The parameter {name} is repeated. Give it once.")));
            }
        }
        Ok(found.unwrap_or(match self.values {
            Values::Words(_) => 0,
            Values::Flag => 1,
            Values::Count { default, .. } => default,
        }))
    }
}

impl Values {
    fn parse(&self, text: &str) -> Option<usize> {
        match self {
            Self::Words(words) => words.iter().position(|&word| word == text),
            Self::Flag => ["false", "true"].iter().position(|word| word.eq_ignore_ascii_case(text)),
            Self::Count { max, .. } => text.parse().ok().filter(|count| (1..=*max).contains(count)),
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Words(words) => format!("one of {}", words.join(", ")),
            Self::Flag => "true or false".to_owned(),
            Self::Count { max, .. } => format!("a whole number from 1 to {max}"),
        }
    }
}

pub(super) fn expect_none(query: &str) -> Result<(), Failure> {
    match form_urlencoded::parse(query.as_bytes()).next() {
        Some((name, _)) => Err(unknown(&name, "This route reads everything from the body.")),
        None => Ok(()),
    }
}

fn unknown(name: &str, advice: &str) -> Failure {
    invalid(format!("The query parameter {} is unknown. {advice}", quote(name)))
}

fn invalid(detail: String) -> Failure {
    Problem::new(Kind::InvalidQuery, detail).into()
}
