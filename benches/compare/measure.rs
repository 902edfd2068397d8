//! Interleaved rounds, ratios with their spread, and peak memory.

use std::time::Instant;

use plylab::experiment::{Extensions, Plan};
use plylab::scenario::Scenario;

pub const ROUNDS: usize = 7;

/// Does some work, and returns how many units of it.
pub type Contender<'a> = &'a mut dyn FnMut() -> f64;

/// Each contender's units a second in every round. They take turns, so drift hits all alike.
pub fn rates<const N: usize>(rounds: usize, mut contenders: [Contender; N]) -> [Vec<f64>; N] {
    let mut rates = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (contender, rates) in contenders.iter_mut().zip(&mut rates) {
            let started = Instant::now();
            rates.push(contender() / started.elapsed().as_secs_f64());
        }
    }
    rates
}

pub fn spread(values: impl IntoIterator<Item = f64>) -> String {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    format!("{:.2} ({:.2} to {:.2})", values[values.len() / 2], values[0], values[values.len() - 1])
}

pub fn ratio(over: &[f64], under: &[f64]) -> String {
    spread(over.iter().zip(under).map(|(over, under)| over / under))
}

pub fn millions(rates: &[f64]) -> String {
    spread(rates.iter().map(|rate| rate / 1e6))
}

/// A plan from `key=value` words.
pub fn plan(settings: &str, extensions: &Extensions) -> Plan {
    let pairs = settings.split_whitespace().filter_map(|word| word.split_once('='));
    let scenario = pairs.fold(Scenario::new("benchmark"), |scenario, (key, value)| {
        scenario.with(key, value).unwrap()
    });
    scenario.plan_with(extensions).unwrap()
}

/// Runs a plan, and sums a mean over all its trials.
pub fn total(plan: &Plan, column: &str) -> f64 {
    plan.run()
        .unwrap()
        .rows()
        .map(|row| row.number(column).unwrap() * row.number("trials").unwrap())
        .sum()
}

/// The most memory that a process has held, in megabytes. Only Linux tells.
pub fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

/// The hash of the peers' trees (SplitMix64).
#[inline(always)]
pub fn child_key(key: u64, index: u64) -> u64 {
    let mut bits = key.wrapping_add((index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
