//! The bytes between the page and its workers. Postcard, because it adds the least code.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Request, Response, Service, ServiceError};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum FromWorker {
    /// Sent once. A request sent before it would be lost.
    Ready,
    /// The worker is alive and has taken a request.
    Started,
    /// So many parts done, of so many.
    Progress(usize, usize),
    Reply(u32, Box<Response>),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Writing these types to a vector cannot fail.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Answers one numbered request.
pub fn serve(service: &impl Service, bytes: &[u8], send: impl Fn(&FromWorker)) {
    send(&FromWorker::Started);
    let (number, response) = match decode::<(u32, Request)>(bytes) {
        Some((number, request)) => {
            let report = |done, total| send(&FromWorker::Progress(done, total));
            (number, service.handle_reporting(request, &report))
        }
        None => (decode(bytes).unwrap_or(0), Response::Error(ServiceError::UnreadableRequest)),
    };
    send(&FromWorker::Reply(number, Box::new(response)));
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::service::service;

    #[test]
    fn an_unreadable_request_gets_an_error_under_its_number() {
        let sent = RefCell::new(Vec::new());
        serve(&service(), &[7, 200, 1], |message| sent.borrow_mut().push(encode(message)));
        let error = Box::new(Response::Error(ServiceError::UnreadableRequest));
        assert_eq!(decode(&sent.borrow()[1]), Some(FromWorker::Reply(7, error)));
    }
}
