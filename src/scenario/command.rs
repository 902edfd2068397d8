//! The command line that runs a scenario again.

use super::built_in;
use super::definition::Scenario;
use crate::experiment::games::GAME;
use crate::experiment::setting::{FAST_PATHS, Key, SHARD, THREADS};

/// Settings that say where and how fast a run happens, and change none of its results.
pub(super) static LOCAL: [&Key; 3] = [&THREADS.key, &SHARD.key, &FAST_PATHS.key];

impl Scenario {
    /// The `plylab run` command that gives the same results.
    pub(crate) fn command(&self) -> String {
        let mut words = vec!["plylab run".to_owned()];
        if self.source.is_empty() {
            let is_the_games = self.overrides.text(&GAME) == Some(&self.about.name);
            words.extend((!is_the_games).then(|| shell_word(&self.about.name)));
        } else if self.source != built_in::default_for(&self.overrides) {
            words.push(shell_word(&self.source));
        }
        self.command_after(&words.join(" "))
    }

    /// The `start` of a command, followed by the flags that were given.
    pub(crate) fn command_after(&self, start: &str) -> String {
        let mut words = vec![start.to_owned()];
        for (key, given) in self.overrides.iter() {
            if !key.is_among(&LOCAL) {
                words.push(flag(key, &given.text));
            }
        }
        words.join(" ")
    }
}

fn flag(key: &Key, text: &str) -> String {
    let (name, word) = (key.name, shell_word(text));
    match key.short {
        _ if key.is_flag() && text == "on" => format!("--{name}"),
        _ if key.is_flag() => format!("--{name}={word}"),
        Some(short) => format!("-{short} {word}"),
        None => format!("--{name} {word}"),
    }
}

pub(crate) fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+,-./:_".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
