//! `POST /solve/batch`.

use serde::de::{Deserializer, MapAccess};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::board::{BoardField, BoardShape, WireBoard};
use super::json::{self, At, ListOf, Parsed, Seed, Shape, fields, read_fields};
use super::solve::{Solution, SolveQuery, Usage, solve};
use super::spec::reference;
use super::{Failure, JSON, Manual, Problem, Request, Route};
use crate::limits;

pub(super) const ROUTE: Route = Route {
    path: "/solve/batch",
    media_type: JSON,
    answer,
    manual: Manual {
        operation: "solve_batch",
        summary: "Solve many boards",
        description: "Each board gets a result or an error, in order, so a bad one spoils no other. \
            The boards share one request's limits on jumps, cells x highest roll, and throws listed.",
        parameters: SolveQuery::parameters,
        request: reference::<Batch>,
        answer: Some(reference::<BatchResults>),
        examples: &[(
            "One good board and one bad",
            r#"{"boards": [{"size": 30, "ladders": [[2, 30]]}, {"size": 30, "snakes": [[9, 21]]}]}"#,
        )],
    },
};

/// Boards to solve.
#[derive(ToSchema)]
pub(super) struct Batch<'a> {
    #[schema(value_type = Vec<WireBoard>)]
    boards: Vec<&'a RawValue>,
}

/// One entry a board, in order.
#[derive(ToSchema)]
#[expect(dead_code, reason = "each entry is written as it is made, so this is only for the spec")]
pub(super) struct BatchResults {
    results: Vec<BatchEntry>,
}

/// Either `result` or `error`, whose pointers start at `/boards/<index>`.
#[derive(Serialize, ToSchema)]
struct BatchEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    result: Option<Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    error: Option<Problem>,
}

fn answer(Request { id, query, body, meter }: Request<'_>) -> Result<Vec<u8>, Failure> {
    let SolveQuery { detail } = SolveQuery::read(query)?;
    let batch = json::read_text(json::decode(&body)?, "", BatchShape, meter)?;
    let (mut usage, mut jumps_before) = (Usage::default(), 0);
    let mut answer = br#"{"results": ["#.to_vec();
    for (index, text) in batch.boards.iter().enumerate() {
        let shape = BoardShape { jumps_before };
        let solved = json::read_text(text.get(), &format!("/boards/{index}"), shape, meter)
            .and_then(|draft| {
                let jumps = draft.setup.jump_count();
                solve(draft.validate(meter)?, detail, &mut usage, meter)
                    .inspect(|_| jumps_before += jumps)
            });
        let entry = match solved {
            Ok(solution) => BatchEntry { result: Some(solution), error: None },
            Err(Failure::Problem(problem)) => {
                meter.spend(20_000)?;
                BatchEntry { result: None, error: Some(problem.for_request(id)) }
            }
            Err(stopped) => return Err(stopped),
        };
        if index > 0 {
            answer.extend(b", ");
        }
        json::append_json(&mut answer, &entry);
    }
    answer.extend(b"]}\n");
    Ok(answer)
}

fields! {
    enum BatchField { Boards = "boards" }
    hint: |name| {
        let hint = "It belongs to a board, and the boards go in a list: {\"boards\": [{...}]}.";
        (name != "board" && BoardField::NAMES.contains(&name)).then_some(hint)
    },
    required: |_| true,
}

struct BatchShape;

impl<'de> Shape<'de> for BatchShape {
    type Value = Batch<'de>;

    fn expected(&self) -> String {
        r#"a batch, as in {"boards": [{"size": 30}]}"#.to_owned()
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<Batch<'de>, A::Error> {
        let mut boards = None;
        read_fields(map, at, |BatchField::Boards, value| {
            boards = value.read(ListOf(Unread, &limits::BATCH_BOARDS))?;
            Ok(())
        })?;
        Ok(boards.map(|boards| Batch { boards }))
    }
}

/// Takes an entry's text as it is, so that whatever is wrong with it stays its own problem.
#[derive(Clone, Copy)]
struct Unread;

impl<'de> Shape<'de> for Unread {
    type Value = &'de RawValue;

    fn expected(&self) -> String {
        "a board".to_owned()
    }

    fn read<D: Deserializer<'de>>(_: Seed<'_, Self>, from: D) -> Parsed<Self::Value, D::Error> {
        Deserialize::deserialize(from).map(Some)
    }
}
