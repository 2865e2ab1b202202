//! A day of the user's calendar, written as 2026-12-25.

use std::fmt::{self, Display};
use std::mem::zeroed;
use std::ops::Add;
use std::str::FromStr;

use itertools::Itertools;

const SECONDS: libc::time_t = 24 * 60 * 60;

/// Counted from 1970.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub struct Day(libc::time_t);

impl Day {
    pub fn today() -> Self {
        // SAFETY: `tm` is plain data, and both pointers are to locals.
        unsafe {
            let (now, mut local) = (libc::time(std::ptr::null_mut()), zeroed());
            libc::localtime_r(&now, &mut local);
            Self((now + local.tm_gmtoff).div_euclid(SECONDS))
        }
    }
}

impl Add<u16> for Day {
    type Output = Self;

    fn add(self, days: u16) -> Self {
        Self(self.0 + libc::time_t::from(days))
    }
}

impl Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: as in `today`.
        let date = unsafe {
            let mut date = zeroed();
            libc::gmtime_r(&(self.0 * SECONDS), &mut date);
            date
        };
        write!(f, "{}-{:02}-{:02}", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday)
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let parts = text.split('-').map(|part| part.parse::<u16>().map(i32::from));
        let Some((Ok(year), Ok(month), Ok(day))) = parts.collect_tuple() else { return Err(()) };
        // SAFETY: as in `today`.
        let seconds = unsafe {
            libc::timegm(&mut libc::tm {
                tm_year: year - 1900,
                tm_mon: month - 1,
                tm_mday: day,
                ..zeroed()
            })
        };
        Ok(Self(seconds.div_euclid(SECONDS)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_add_across_months_and_years() {
        for (from, days, to) in [("2026-12-25", 7, "2027-01-01"), ("2028-02-28", 1, "2028-02-29")] {
            assert_eq!((from.parse::<Day>().unwrap() + days).to_string(), to);
        }
        assert!("soon".parse::<Day>().is_err());
    }
}
