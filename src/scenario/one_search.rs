//! A scenario's settings, used for one position of a library user's game.

use std::sync::Arc;

use super::definition::Scenario;
use crate::experiment::{self, Answer, Extensions, SearchError};
use crate::game::Game;
use crate::input::InputError;

/// What messages call the game.
const NAME: &str = "your-game";

impl Scenario {
    /// Searches one `position` of a `game` with these settings, of which none may be a list.
    /// Without a depth, the game is searched to its end.
    ///
    /// ```
    /// use plylab::game::Game;
    /// use plylab::scenario::Scenario;
    ///
    /// /// Take one, two or three stones from a heap. Whoever takes the last stone wins.
    /// struct Nim;
    ///
    /// impl Game for Nim {
    ///     type Position = u32;
    ///     type Move = u32;
    ///
    ///     fn moves(&self, heap: &u32, moves: &mut Vec<u32>) {
    ///         moves.extend(1..=3.min(*heap));
    ///     }
    ///     fn play(&self, heap: &u32, taken: u32) -> u32 {
    ///         heap - taken
    ///     }
    ///     fn outcome(&self, heap: &u32) -> Option<f64> {
    ///         (*heap == 0).then_some(-1.0)
    ///     }
    ///     fn evaluate(&self, _: &u32) -> f64 {
    ///         0.0
    ///     }
    ///     fn notation(&self, _: &u32, taken: u32) -> String {
    ///         format!("take {taken}")
    ///     }
    /// }
    ///
    /// let answer = Scenario::new("nim").with("algorithm", "pvs")?.search(Nim, 10)?;
    /// assert_eq!(answer.value, 1.0);
    /// assert_eq!(answer.best_move, Some(2));
    /// println!("It took {} nodes.", answer.counts.nodes);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search<G>(&self, game: G, position: G::Position) -> Result<Answer<G::Move>, SearchError>
    where
        G: Game + Send + 'static,
    {
        self.search_with(game, position, &Extensions::default())
    }

    /// As [`Scenario::search`], with the heuristics that `extensions` has for this game.
    pub fn search_with<G>(
        &self,
        game: G,
        position: G::Position,
        extensions: &Extensions,
    ) -> Result<Answer<G::Move>, SearchError>
    where
        G: Game + Send + 'static,
    {
        let game = Arc::new(game);
        let extensions = Extensions { games: Vec::new(), ..extensions.clone() };
        let extensions = extensions.shared_game(NAME, Arc::clone(&game), vec![position.clone()]);
        let plan = self.clone().with("game", NAME)?.plan_with(&extensions)?;
        let [entry] = &plan.entries[..] else {
            let cells = plan.entries.len();
            let cause =
                format!("these settings make {cells} searches; give each setting one value");
            return Err(InputError::new(cause).into());
        };
        experiment::answer(game, position, &entry.cell.setup, &extensions.heuristics)
    }
}
