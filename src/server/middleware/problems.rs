//! Writes the body of a refusal: its problem document, with the request's id.

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;

use super::request_id::RequestId;
use crate::api::{Problem, to_json};

pub(crate) async fn write(request: Request, next: Next) -> Response {
    let id = RequestId::of(&request);
    let mut response = next.run(request).await;
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        *response.body_mut() = to_json(&problem.for_request(id.as_str())).into();
    }
    response
}
