//! No text makes a parser panic, and what is printed reads back the same.

use plylab::game::Game;
use plylab::game::chess::{Chess, ChessPosition};
use plylab::game::connect4::Board;
use plylab::mcts::Schedule;
use plylab::order::Ordering;
use plylab::scenario::Scenario;
use proptest::prelude::*;

use crate::chess::{legal, perft};
use crate::support::{Folder, run, seeded};

const KEYS: &str = "depth|branching|order|algorithm|game|model|values|widening|budget|full|weak|seed|eval-noise|shard|show|baseline|title|version";
const VALUES: &str = "[0-9]{1,2}|\\.\\.|by|[,:+/.eé -]|hash|accuracy|mcts|chess|connect4|mtdf|on|sqrt|ratio|correlated";

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn orderings(text in "(hash|killer|sum|accuracy|shallow|classic|Center|see|random|[:+ ,.0-9]|\\PC){0,7}") {
        if let Ok(ordering) = text.parse::<Ordering>() {
            prop_assert_eq!(ordering.to_string().parse(), Ok(ordering));
        }
    }

    #[test]
    fn schedules(text in "(sqrt|log|visits|\\*visits\\^|\\+sqrt|[n^*+ .e0-9-]|\\PC){0,5}") {
        if let Ok(schedule) = text.parse::<Schedule>() {
            let again: Schedule = schedule.to_string().parse().unwrap();
            prop_assert_eq!((again.to_string(), again.width(1000)), (schedule.to_string(), schedule.width(1000)));
        }
    }

    #[test]
    fn connect4_positions(text in "[1-7]{0,45}|[0-9]{0,9}\\PC{0,2}") {
        if let Ok(board) = text.parse::<Board>() {
            let in_column = |column: u32| (0..6).filter(|&row| board.owner(column, row).is_some()).count();
            prop_assert!((0..7).all(|column| in_column(column) == text.matches(&(column + 1).to_string()).count()));
        }
    }

    #[test]
    fn chess_positions(game in prop::collection::vec(any::<prop::sample::Index>(), 0..60), edits in prop::collection::vec((any::<prop::sample::Index>(), "[kKqQpPrRnb1-9/ wb;é-]?"), 0..3)) {
        let played = game.iter().fold("startpos".parse().unwrap(), |position: ChessPosition, choice| match legal(&position) {
            moves if moves.is_empty() => position,
            moves => Chess.play(&position, *choice.get(&moves)),
        });
        let mut fen: Vec<String> = played.to_string().chars().map(String::from).collect();
        prop_assert_eq!(Chess.key(&fen.concat().parse().unwrap()), Chess.key(&played));
        edits.into_iter().for_each(|(at, text)| *at.get_mut(&mut fen) = text);
        if let Ok(position) = fen.concat().parse::<ChessPosition>() {
            prop_assert_eq!(perft(&position.to_string().parse().unwrap(), 2), perft(&position, 2));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn scenario_files(text in prop::string::string_regex(&format!("((({KEYS}) = ('({VALUES}){{0,3}}'|[0-9]|true|\\[1, 2\\])|\\[\\[variant\\]\\]|\\PC{{0,1}})\n){{1,4}}")).unwrap()) {
        if let Ok(scenario) = Scenario::from_toml("any", &text) {
            let again = Scenario::from_toml("other", &scenario.to_toml()).unwrap();
            prop_assert_eq!(again.to_toml(), scenario.to_toml());
            prop_assert_eq!(again.plan().is_ok(), scenario.plan().is_ok());
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn damaged_shards_and_position_files(edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4)) {
        let files = [
            (run("run -d 2 --trials 2 --shard 1/1"), "merge damaged"),
            ("moves;score\n2252576253462244111563365343671351441;-1\n".into(), "run --game connect4 --positions damaged -d 2"),
        ];
        for (content, command) in files {
            let mut bytes = content.into_bytes();
            edits.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            let status = Folder::new().write("damaged", bytes).feed(command, "").status.code();
            prop_assert!(matches!(status, Some(0 | 2)), "{:?}", status);
        }
    }
}
