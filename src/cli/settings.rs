//! A flag for every setting, made from the one table of keys.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::input::{self, InputError};
use crate::scenario::keys::{KEYS, Key, Kind, Scope};
use crate::scenario::{Scenario, Settings};

#[derive(Default)]
pub(super) struct SettingArgs(Settings);

impl SettingArgs {
    /// The named scenario, or the default one, with these flags laid over it.
    pub(super) fn over(self, scenario: Option<&str>) -> Result<Scenario, InputError> {
        let Some(name) = scenario else { return Scenario::for_flags(self.0) };
        let mut scenario = Scenario::open(name)?;
        scenario.overrides = self.0;
        Ok(scenario)
    }
}

/// Parses a flag that takes one whole number.
pub(super) fn whole(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, InputError> + Clone {
    move |typed| input::whole(typed, least..=most)
}

fn flag(key: &'static Key) -> Arg {
    let default = if key.default.is_empty() || key.is_flag() {
        String::new()
    } else {
        format!(" [default: {}]", key.default)
    };
    let flag = Arg::new(key.name)
        .long(key.name)
        .short(key.short)
        .action(ArgAction::Append)
        .allow_negative_numbers(true);
    let flag = flag.help(format!("{}{default}", key.help)).help_heading(key.scope.heading());
    match (key.name, key.kind) {
        (_, Kind::Flag) => flag
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("on")
            .value_name("on|off"),
        (_, Kind::Switch) => flag.value_name("on|off"),
        ("positions", _) => flag.value_name("FILE").value_hint(clap::ValueHint::FilePath),
        ("shard", _) => flag.value_name("I/N"),
        ("game" | "baseline", _) => flag.value_name("NAME"),
        ("threads" | "limit", _) => flag.value_name("N"),
        _ => flag.value_name("LIST"),
    }
}

impl Args for SettingArgs {
    fn augment_args(command: Command) -> Command {
        command.args(KEYS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut settings = Self::default();
        settings.update_from_arg_matches(matches)?;
        Ok(settings)
    }

    /// A repeated flag adds to its list. Where there can be no list, the last one counts.
    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for key in &KEYS {
            let given: Vec<&str> = matches
                .get_many::<String>(key.name)
                .into_iter()
                .flatten()
                .map(String::as_str)
                .collect();
            let single =
                key.kind == Kind::Text || key.scope == Scope::Run && key.kind != Kind::Figure;
            match given.last() {
                Some(last) if single => self.0.flag(key, last),
                Some(_) => self.0.flag(key, &given.join(",")),
                None => {}
            }
        }
        Ok(())
    }
}
