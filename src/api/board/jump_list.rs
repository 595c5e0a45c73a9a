//! The four spellings of a list of jumps: pairs, objects, a map and a flat list.

use serde::de::{IgnoredAny, MapAccess, SeqAccess};

use super::source::{Spelling, Written};
use crate::api::json::{At, Field, Key, Parsed, Shape, fields, quote, read_fields};
use crate::fault::Code;
use crate::game::{Cell, Jump, JumpList};
use crate::limits;

/// Room for a printed board's list, which then never has to grow.
const USUAL_JUMPS: usize = 32;

pub(super) struct JumpListShape {
    /// How many of the request's jumps have been read already.
    pub jumps_before: usize,
}

impl<'de> Shape<'de> for JumpListShape {
    type Value = Written;

    fn expected(&self) -> String {
        "a list of jumps, as in [[3, 22], [5, 8]]".to_owned()
    }

    fn list<A: SeqAccess<'de>>(self, list: A, at: &At<'_>) -> Parsed<Written, A::Error> {
        let mut jumps = JumpList::with_capacity(USUAL_JUMPS);
        let (mut spelling, mut waiting) = (None, None);
        let count = at.read_items(list, ItemShape, |index, item| {
            let Some(item) = item else { return Ok(()) };
            let is_flat = matches!(item, Item::End(_));
            let first =
                spelling.get_or_insert(if is_flat { Spelling::Flat } else { Spelling::Items });
            match item {
                _ if is_flat != matches!(first, Spelling::Flat) => {
                    let detail =
                        "This list mixes pairs with bare numbers. Write each as [from, to].";
                    at.index(index).fault::<()>(Code::WrongType, detail);
                }
                Item::Jump(jump) => jumps.push(jump),
                Item::End(to) => match waiting.take() {
                    Some(from) => jumps.push(Jump { from, to }),
                    None => waiting = Some(to),
                },
            }
            at.check(&limits::JUMPS, self.jumps_before + jumps.len())
        })?;
        if waiting.is_some() && !at.has_faults() {
            let detail = format!(
                "A flat list holds from, to, from, to, but this one has an odd length, {count}. \
                 Add the missing cell, or write pairs."
            );
            return Ok(at.fault(Code::WrongLength, detail));
        }
        Ok(Some(Written { spelling: spelling.unwrap_or_default(), jumps, cells: 0 }))
    }

    fn object<A: MapAccess<'de>>(self, mut map: A, at: &At<'_>) -> Parsed<Written, A::Error> {
        let mut jumps = JumpList::default();
        while let Some(Key(key)) = map.next_key()? {
            at.poll()?;
            let here = at.key(&key);
            // Only the plain spelling, so that a fault's pointer can be made again from the cell.
            let is_plain = key == "0" || !key.trim_start_matches('-').starts_with(['0', '+']);
            let Some(from) = key.parse::<i64>().ok().filter(|_| is_plain) else {
                let advice = if EndField::NAMES.contains(&key.as_ref()) {
                    "Put a single jump in a list: [{\"from\": 3, \"to\": 22}]"
                } else {
                    "Write it in plain digits, as in {\"3\": 22}"
                };
                here.fault::<()>(
                    Code::BadValue,
                    format!("The key {} is no cell. {advice}.", quote(&key)),
                );
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            let to = map.next_value_seed(here.required(EndShape))?;
            jumps.extend(to.map(|to| Jump { from: from as Cell, to }));
            at.check(&limits::JUMPS, self.jumps_before + jumps.len())?;
        }
        Ok(Some(Written { spelling: Spelling::Map, jumps, cells: 0 }))
    }
}

/// A negative end wraps to a cell beyond any board, and the validator reports it with the rest.
struct EndShape;

impl Shape<'_> for EndShape {
    type Value = Cell;

    fn expected(&self) -> String {
        "a cell's number".to_owned()
    }

    #[inline]
    fn whole(self, number: i64, _: &At<'_>) -> Option<Cell> {
        Some(number as Cell)
    }

    fn real(self, number: f64, at: &At<'_>) -> Option<Cell> {
        at.fault(Code::BadValue, format!("No board has a cell {number:?}. Use a cell's number."))
    }
}

enum Item {
    Jump(Jump),
    /// Half a jump, in a flat list.
    End(Cell),
}

fields! {
    enum EndField { From = "from", To = "to", Start = "start", End = "end" }
    hint: |_| None,
}

#[derive(Clone, Copy)]
struct ItemShape;

impl<'de> Shape<'de> for ItemShape {
    type Value = Item;

    fn expected(&self) -> String {
        "a jump, as in [3, 22]".to_owned()
    }

    #[inline]
    fn whole(self, number: i64, at: &At<'_>) -> Option<Item> {
        EndShape.whole(number, at).map(Item::End)
    }

    fn real(self, number: f64, at: &At<'_>) -> Option<Item> {
        EndShape.real(number, at).map(Item::End)
    }

    #[inline]
    fn list<A: SeqAccess<'de>>(self, mut list: A, at: &At<'_>) -> Parsed<Item, A::Error> {
        let from = list.next_element_seed(at.index(0).required(EndShape))?;
        let to = list.next_element_seed(at.index(1).required(EndShape))?;
        if let (Some(from), Some(to), None) = (from, to, list.next_element::<IgnoredAny>()?) {
            return Ok(from.zip(to).map(|(from, to)| Item::Jump(Jump { from, to })));
        }
        at.fault::<()>(Code::WrongLength, "A jump is exactly two cells. Write it as [from, to].");
        at.skip_items(list)
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<Item, A::Error> {
        let mut ends = [None; 2];
        read_fields(map, at, |field, value| {
            let end = match field {
                EndField::From | EndField::Start => &mut ends[0],
                EndField::To | EndField::End => &mut ends[1],
            };
            if value.read(EndShape)?.is_some_and(|cell| end.replace(cell).is_some()) {
                let detail = "This end is given twice. Use from and to, or start and end.";
                at.key(field.name()).fault::<()>(Code::RepeatedField, detail);
            }
            Ok(())
        })?;
        Ok(match ends {
            [Some(from), Some(to)] => Some(Item::Jump(Jump { from, to })),
            _ if at.has_faults() => None,
            _ => at
                .fault(Code::MissingField, "A jump needs both \"from\" and \"to\". Add the other."),
        })
    }
}
