//! A library user's own terms of orderings, each for the game that it was written for.

use std::any::Any;
use std::sync::Arc;

use crate::game::Game;
use crate::order::Heuristic;

pub(super) type Factory<G> = Box<dyn Fn() -> Box<dyn Heuristic<G>> + Send + Sync>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Heuristics(Vec<(String, Arc<dyn Any + Send + Sync>)>);

impl Heuristics {
    pub(super) fn add<G: Game + 'static>(&mut self, name: &str, factory: Factory<G>) {
        self.0.push((name.into(), Arc::new(factory)));
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        self.0.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// The last one that was registered under `name` for the game `G`.
    pub(super) fn factory<G: Game + 'static>(&self, name: &str) -> Option<&Factory<G>> {
        let named = self.0.iter().filter(|(own, _)| own == name);
        named.filter_map(|(_, factory)| factory.downcast_ref()).next_back()
    }

    pub(super) fn has<G: Game + 'static>(&self, name: &str) -> bool {
        self.factory::<G>(name).is_some()
    }
}
