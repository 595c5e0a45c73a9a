//! Refuses requests on connections past `--max-connections`.

use axum::extract::Request;

use super::matched_route;
use crate::api::index::is_probe;
use crate::server::reply::{Refusal, Shortage};
use crate::server::transport::connection::OverCap;

pub(crate) async fn admit(request: Request) -> Result<Request, Refusal> {
    // A probe is still answered: restarting a busy replica would help nobody.
    if request.extensions().get::<OverCap>().is_some() && !is_probe(matched_route(&request)) {
        return Err(Shortage::Connections.into());
    }
    Ok(request)
}
