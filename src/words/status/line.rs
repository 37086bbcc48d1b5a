//! The status line as a value: a headline, its tone, and a detail.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub headline: String,
    pub tone: Tone,
    pub detail: Detail,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Caution,
    Bad,
    Hint,
}

/// The line under the headline.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// The page shows the one of these that fits the device.
    HowTo {
        touch: &'static str,
        keyboard: &'static str,
    },
    Plain(String),
    Problem(String),
}

/// The default says how to begin typing.
impl Default for Detail {
    fn default() -> Self {
        Self::HowTo {
            touch: "Tap a cell, then its digit.",
            keyboard: "Row by row. Space skips a cell.",
        }
    }
}

impl Status {
    pub(super) fn new(headline: impl Into<String>, tone: Tone, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), tone, detail: Detail::Plain(detail.into()) }
    }

    pub(super) fn how_to(headline: &str, touch: &'static str, keyboard: &'static str) -> Self {
        Self {
            headline: headline.into(),
            tone: Tone::Plain,
            detail: Detail::HowTo { touch, keyboard },
        }
    }

    pub(super) fn adding(self, sentence: &str) -> Self {
        let joined = |text: String| format!("{text} {sentence}").trim().to_owned();
        let detail = match self.detail {
            Detail::HowTo { .. } => Detail::Plain(sentence.into()),
            Detail::Plain(text) => Detail::Plain(joined(text)),
            Detail::Problem(text) => Detail::Problem(joined(text)),
        };
        Self { detail, ..self }
    }
}
