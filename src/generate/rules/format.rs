//! The ways in which a string may write a time or a date.

use fastrand::Rng;
use jiff::civil::{Date, Time};

use crate::generate::data::Data;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Format {
    Time,
    TimeWithSeconds,
    /// It lies in or between these years.
    Date(i16, i16),
}

impl Format {
    pub fn is_kept_by(self, text: &str) -> bool {
        let shape: String =
            text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
        match self {
            Self::Time => shape == "00:00" && text.parse::<Time>().is_ok(),
            // The parser takes a leap second.
            Self::TimeWithSeconds => {
                shape == "00:00:00" && text.parse::<Time>().is_ok() && !text.ends_with("60")
            }
            Self::Date(first, last) => {
                shape == "0000-00-00"
                    && text.parse::<Date>().is_ok_and(|it| (first..=last).contains(&it.year()))
            }
        }
    }

    /// Each field is often at an end of its range.
    pub fn draw(self, rng: &mut Rng) -> Data {
        let mut field = |least: i16, most: i16| {
            [least, most].get(rng.usize(..6)).copied().unwrap_or_else(|| rng.i16(least..=most))
        };
        let text = match self {
            Self::Time => format!("{:02}:{:02}", field(0, 23), field(0, 59)),
            Self::TimeWithSeconds => {
                format!("{:02}:{:02}:{:02}", field(0, 23), field(0, 59), field(0, 59))
            }
            Self::Date(first, last) => {
                let (year, month) = (field(first, last), field(1, 12));
                let days = jiff::civil::date(year, month as i8, 1).days_in_month();
                format!("{year:04}-{month:02}-{:02}", field(1, days.into()))
            }
        };
        Data::text(&text)
    }
}
