//! What defines a setting, once for flags, scenario files, the form and the manual.

use std::ops::Deref;

use super::value::{Value, Word};

/// The values that a setting takes.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Kind {
    Whole(u64, u64),
    Decimal(f64, f64),
    Choice(fn() -> Vec<Word>),
    /// `on` or `off`.
    Switch,
    /// A switch that its flag turns on by standing alone.
    Flag,
    /// One of these built-in games, or one that a library user has registered.
    Game(fn() -> Vec<&'static str>),
    Ordering,
    Schedule,
    FirstPlay,
    Figure,
    Text,
}

/// What a setting applies to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Any,
    /// The whole run, not its cells.
    Run,
    Trees,
    /// The model of trees with this name.
    Model(&'static str),
    RealGames,
    /// The real game with this name.
    Game(&'static str),
    AlphaBeta,
    Mcts,
}

impl Scope {
    #[cfg(feature = "front")]
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Any | Self::Run => "The run",
            Self::Trees | Self::Model(_) => "Synthetic trees",
            Self::RealGames | Self::Game(_) => "Real games",
            Self::AlphaBeta => "The alpha-beta family",
            Self::Mcts => "Monte Carlo search",
        }
    }
}

/// A setting, whatever its type.
#[derive(Debug)]
pub(crate) struct Key {
    pub name: &'static str,
    pub scope: Scope,
    pub kind: Kind,
    /// It gives `None` where the default depends on other settings, or there is none.
    pub default: fn() -> Option<Value>,
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub help: fn() -> String,
    pub short: Option<char>,
    pub takes_a_list: bool,
    /// It changes the search and not what is searched, so cells that differ in it can be paired.
    pub only_the_search: bool,
    /// Its value can name a cell with no key before it, as `killer` can and `4` cannot.
    pub names_itself: bool,
    /// What a cell must have to use it. If this is said, a run with no such cell is refused.
    pub needs: Option<&'static str>,
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Key {
    /// The fields that most settings leave as they are.
    pub(crate) const fn usual(name: &'static str, scope: Scope, kind: Kind) -> Self {
        Self {
            name,
            scope,
            kind,
            default: || None,
            help: String::new,
            short: None,
            takes_a_list: !matches!(scope, Scope::Run),
            only_the_search: matches!(scope, Scope::AlphaBeta),
            names_itself: false,
            needs: None,
        }
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self == other
    }

    pub(crate) fn is_among(&self, others: &[&Self]) -> bool {
        others.contains(&self)
    }

    /// Such a setting is swept in order to compare its values with each other.
    pub(crate) fn tunes_one_feature(&self) -> bool {
        self.needs.is_some()
    }

    pub(crate) fn is_flag(&self) -> bool {
        matches!(self.kind, Kind::Flag)
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Whole(..) | Kind::Decimal(..))
    }

    /// Empty where there is no fixed default.
    pub(crate) fn default_text(&self) -> String {
        (self.default)().map(|value| value.to_string()).unwrap_or_default()
    }

    /// The usual words for its value, where they are few.
    #[cfg(feature = "front")]
    pub(crate) fn choices(&self) -> Vec<&'static str> {
        match self.kind {
            Kind::Choice(words) => words().iter().map(|word| word.name).collect(),
            Kind::Switch | Kind::Flag => vec!["off", "on"],
            Kind::Game(names) => names(),
            Kind::Schedule => vec!["none", "sqrt", "log", "linear", "5+sqrt"],
            Kind::FirstPlay => vec!["open", "parent", "0", "0.5"],
            Kind::Whole(..) | Kind::Decimal(..) | Kind::Ordering | Kind::Figure | Kind::Text => {
                Vec::new()
            }
        }
    }
}

/// A setting that is read as a `T`.
pub(crate) struct Setting<T> {
    pub key: Key,
    pub default: fn() -> T,
}

impl<T> Deref for Setting<T> {
    type Target = Key;

    fn deref(&self) -> &Key {
        &self.key
    }
}

/// Defines settings, and a list of them called `KEYS`. Each is written
///
/// ```text
/// NAME("flag", scope, Kind(its limits) = default): "help", other_field_of_key: value;
/// ```
///
/// The kind decides the setting's Rust type. With no default, that is an `Option`.
macro_rules! settings {
    ($(
        $setting:ident($name:literal, $scope:expr, $kind:ident $(($($limits:tt)*))? $(= $default:expr)?):
        $help:expr $(, $field:ident: $value:expr)*;
    )*) => {
        $(pub(crate) static $setting: $crate::experiment::setting::Setting<
            $crate::experiment::setting::type_of!($kind($($($limits)*)?) $(= $default)?),
        > = {
            #[allow(unused_imports)]
            use $crate::experiment::setting::{Key, Scope::*, Setting, Typed, settings};
            Setting {
                default: || settings!(@default $($default)?),
                key: Key {
                    default: || ($setting.default)().to_value(),
                    help: || $help.into(),
                    $($field: $value,)*
                    ..Key::usual($name, $scope, settings!(@kind $kind $(($($limits)*))?))
                },
            }
        };)*

        pub(crate) static KEYS: &[&$crate::experiment::setting::Key] = &[$(&$setting.key),*];
    };
    (@default) => { None };
    (@default $default:expr) => { $default };
    (@kind Choice($named:ty)) => {
        $crate::experiment::setting::Kind::Choice($crate::experiment::setting::words::<$named>)
    };
    (@kind $($kind:tt)*) => { $crate::experiment::setting::Kind::$($kind)* };
}
pub(crate) use settings;

/// The Rust type of a kind of setting.
macro_rules! type_of {
    (Whole $limits:tt = $default:expr) => { u64 };
    (Decimal $limits:tt = $default:expr) => { f64 };
    (Choice($named:ty) = $default:expr) => { $named };
    (Switch() = $default:expr) => { bool };
    (Flag() = $default:expr) => { bool };
    (Game $names:tt = $default:expr) => { String };
    (Text() = $default:expr) => { String };
    (Ordering() = $default:expr) => { $crate::order::Ordering };
    (Schedule() = $default:expr) => { $crate::mcts::Schedule };
    (FirstPlay() = $default:expr) => { $crate::mcts::FirstPlay };
    (Figure() = $default:expr) => { $crate::experiment::figure::Figure };
    ($kind:ident $limits:tt) => { Option<$crate::experiment::setting::type_of!($kind $limits = ())> };
}
pub(crate) use type_of;
