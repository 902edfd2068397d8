//! How many moves a node may have open after so many visits.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::input::{self, InputError, quote, refuse};

/// A widening schedule: `none`, `sqrt`, `log`, `linear`, `K+sqrt`, `C*visits^A`, or your own.
///
/// ```
/// let schedule: plylab::mcts::Schedule = "5+sqrt".parse()?;
/// assert_eq!(schedule.width(1000), 36);
/// # Ok::<(), plylab::InputError>(())
/// ```
#[derive(Clone)]
pub struct Schedule {
    name: String,
    formula: Arc<dyn Fn(u64) -> usize + Send + Sync>,
}

impl Schedule {
    /// A schedule from any function of the visits, the one in progress included.
    pub fn new(name: &str, formula: impl Fn(u64) -> usize + Send + Sync + 'static) -> Self {
        Self { name: name.into(), formula: Arc::new(formula) }
    }

    /// The moves that may be open: at least one. The caller caps it at the legal moves.
    pub fn width(&self, visits: u64) -> usize {
        (self.formula)(visits).max(1)
    }

    pub(crate) fn sqrt() -> Self {
        Self::new("sqrt", |n| n.isqrt() as usize)
    }

    /// Parses a schedule, which may also be one of `custom`.
    pub(crate) fn parse(text: &str, custom: &[Self]) -> Result<Self, InputError> {
        let squeezed = text.to_lowercase().replace(char::is_whitespace, "");
        let within = |error: InputError| error.at(format_args!("schedule {}", quote(text)));
        if let Some(least) = squeezed.strip_suffix("+sqrt") {
            let least = input::whole(least, 0..=1_000_000).map_err(within)?;
            return Ok(Self::new(&format!("{least}+sqrt"), move |n| (least + n.isqrt()) as usize));
        }
        if let Some((before, power)) = squeezed.split_once('^') {
            let (scale, variable) = before.split_once('*').unwrap_or(("1", before));
            if !["visits", "n"].contains(&variable) {
                refuse!("write the schedule {} as C*visits^A, such as 2*visits^0.4", quote(text));
            }
            let scale = input::decimal(scale, 0.000_001..=1e6).map_err(within)?;
            let power = input::decimal(power, 0.0..=1.0).map_err(within)?;
            let width = move |n| (scale * libm::pow(n as f64, power)) as usize;
            return Ok(Self::new(&format!("{scale}*visits^{power}"), width));
        }
        let built_in = [
            Self::new("none", |_| usize::MAX),
            Self::sqrt(),
            Self::new("log", |n| libm::log(n as f64).ceil() as usize),
            Self::new("linear", |n| (n / 10) as usize),
        ];
        let named: Vec<_> =
            custom.iter().chain(&built_in).map(|own| (own.name.as_str(), own)).collect();
        match input::choose("schedule", text, &named) {
            Ok(schedule) => Ok(schedule.clone()),
            Err(error) => refuse!("{error}; `K+sqrt` and `C*visits^A` also work"),
        }
    }
}

impl FromStr for Schedule {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text, &[])
    }
}

impl fmt::Display for Schedule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}

/// Schedules are told apart by name, as settings name them.
impl PartialEq for Schedule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Schedule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Schedule").field(&self.name).finish()
    }
}
