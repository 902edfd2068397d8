//! One value of each setting, and which of them a cell has used.

use std::collections::BTreeMap;

use super::key::{Key, Setting};
use super::value::{Typed, Value};

/// The settings that have an effect on one cell, defaults included.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct InForce(BTreeMap<&'static str, Value>);

impl InForce {
    pub(crate) fn value(&self, key: &Key) -> Option<&Value> {
        self.0.get(key.name)
    }

    pub(crate) fn remove(&mut self, key: &Key) {
        self.0.remove(key.name);
    }
}

/// The values that were given for one cell. Reading a setting puts it in force, so a setting that
/// is used is always reported, and one that is given and never read can be warned of.
#[derive(Debug, Clone, Default)]
pub(crate) struct Choice {
    given: BTreeMap<&'static str, Value>,
    pub in_force: InForce,
}

impl Choice {
    pub(crate) fn give(&mut self, key: &Key, value: Value) {
        self.given.insert(key.name, value);
    }

    /// Equal for choices that were given the same values, apart from that of `key`.
    pub(crate) fn given_apart_from(&self, key: &Key) -> InForce {
        let mut given = InForce(self.given.clone());
        given.remove(key);
        given
    }

    /// Looks at a setting without putting it in force.
    pub(crate) fn peek<T: Typed>(&self, setting: &Setting<T>) -> T {
        let value = self.in_force.value(setting).or(self.given.get(setting.name));
        match value {
            Some(value) => T::from_value(value).expect("a setting's kind decides its type"),
            None => (setting.default)(),
        }
    }

    pub(crate) fn read<T: Typed>(&mut self, setting: &Setting<T>) -> T {
        let value = self.peek(setting);
        self.enforce(setting, &value);
        value
    }

    /// Reads a setting whose default depends on others.
    pub(crate) fn read_or<T: Typed>(&mut self, setting: &Setting<Option<T>>, default: T) -> T {
        let value = self.peek(setting).unwrap_or(default);
        self.enforce(setting, &value);
        value
    }

    /// Puts a value in force, whatever was given.
    pub(crate) fn put_in_force<T: Typed>(&mut self, setting: &Setting<Option<T>>, value: T) -> T {
        self.enforce(setting, &value);
        value
    }

    fn enforce(&mut self, key: &Key, value: &impl Typed) {
        if let Some(value) = value.to_value() {
            self.in_force.0.insert(key.name, value);
        }
    }
}
