//! What went wrong, in words.

use std::error::Error;
use std::fmt::{self, Display};

use crate::engine::ParseGridError;
use crate::service::ServiceError;

impl Error for ParseGridError {}

impl Display for ParseGridError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => write!(formatter, "{length} cells, not 81"),
            Self::Character(stray) => write!(formatter, "“{stray}” is not a digit or a dot"),
        }
    }
}

impl Error for ServiceError {}

impl Display for ServiceError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Unreadable(cause) => cause,
            Self::ZeroLimit => "The limit must be at least 1.",
            Self::NoReplay => "This solver keeps no record of its moves.",
            Self::UnreadableRequest => "The solver could not read the request. Reload the page.",
        })
    }
}
