//! Grids as text. The reader reads each format back as the same grid.

use serde::{Deserialize, Serialize};

use crate::engine::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// 81 characters
    Line,
    /// Nine rows in a frame
    Grid,
    /// Nine rows for a spreadsheet
    Csv,
    /// Nine arrays of nine numbers, on one line
    Json,
    /// Nine rows of nine characters
    Sdk,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Grid => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Sdk => "sdk",
        }
    }

    pub(crate) fn spans_lines(self) -> bool {
        !matches!(self, Self::Line | Self::Json)
    }

    /// Ends with a newline.
    pub(crate) fn write(self, grid: &Grid) -> String {
        const RULE: &str = "+-------+-------+-------+\n";
        let (start, blank, end) = match self {
            Self::Line | Self::Sdk => ("", ".", "\n"),
            Self::Grid => ("+-------+-------+-------+\n| ", ".", " |\n+-------+-------+-------+\n"),
            Self::Csv => ("", "", "\n"),
            Self::Json => ("[[", "0", "]]\n"),
        };
        let mut text = String::from(start);
        for (index, character) in grid.to_ascii().into_iter().enumerate() {
            let (starts_row, starts_band) = (index % 9 == 0, index % 27 == 0);
            match self {
                _ if index == 0 => {}
                Self::Grid if starts_band => text.extend([" |\n", RULE, "| "]),
                Self::Grid if starts_row => text += " |\n| ",
                Self::Grid => text += if index % 3 == 0 { " | " } else { " " },
                Self::Csv | Self::Sdk if starts_row => text += "\n",
                Self::Json if starts_row => text += "],[",
                Self::Csv | Self::Json => text += ",",
                Self::Line | Self::Sdk => {}
            }
            if character == b'.' { text += blank } else { text.push(character.into()) }
        }
        text + end
    }
}
