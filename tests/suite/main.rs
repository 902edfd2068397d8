//! The product from outside: the binary and the public library, a module for each area.

mod brought;
mod chess;
mod comparisons;
mod connect4;
mod docs;
mod equal_terms;
mod everyday;
mod exams;
mod fast_paths;
mod first_cut;
mod golden;
mod gradebooks;
mod grading;
mod interface;
mod judge;
mod layers;
mod literature;
mod mcts;
mod nothing_lost;
mod orderings;
mod parsers;
mod public_data;
mod quizzes;
mod responses;
mod run;
mod scenarios;
mod search;
mod shards;
mod slides;
mod support;
mod teaching;
#[path = "../common/terminal.rs"]
mod terminal;
mod textbook;
mod tools;
mod week;
