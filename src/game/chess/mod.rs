//! Chess on cozy-chess, as a measuring instrument.
//!
//! Stalemate and a lone minor piece are draws. Repetition and the fifty-move rule are ignored,
//! so that a position's value never depends on the path to it.

mod epd;
mod evaluation;
mod exchange;
pub(crate) mod file;
mod moves;
mod pgn;
pub(crate) mod unpicked;

use cozy_chess::{BitBoard, Board, Color, Move, Piece, PieceMoves, Rank, Square};
use evaluation::{piece_value, worth};

use super::{Diagram, Game, Hint, Offers, Pieces};
use crate::score::Score;

/// The rules of chess. Scores are in hundredths of a pawn.
#[derive(Debug, Clone, Copy, Default)]
pub struct Chess;

/// Being mated at the root scores minus this, and each ply of delay scores one more.
pub const MATE: Score = 100_000.0;
const LONGEST_MATE: Score = 1_000.0;

const PROMOTIONS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];
const LAST_RANKS: BitBoard = BitBoard(Rank::First.bitboard().0 | Rank::Eighth.bitboard().0);

/// A chess position. Parse one from FEN or EPD.
#[derive(Debug, Clone)]
pub struct ChessPosition {
    board: Board,
    /// The evaluation for the side to move, kept up to date move by move.
    balance: i32,
    ply: u32,
}

/// A legal move, with what orderings ask about it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChessMove {
    inner: Move,
    piece: Piece,
    /// A castling king takes nothing, and an en-passant pawn takes a pawn.
    victim: Option<Piece>,
}

impl ChessMove {
    /// The square that it leaves. Squares count from 0 for a1 and 1 for b1, to 63 for h8.
    pub fn from(self) -> u8 {
        self.inner.from as u8
    }

    /// The square that it goes to. For castling, that is the square of the king's own rook.
    pub fn to(self) -> u8 {
        self.inner.to as u8
    }

    /// The piece that moves, as its lower-case letter in FEN: one of `pnbrqk`.
    pub fn piece(self) -> char {
        self.piece.into()
    }

    /// The piece that it captures, if any.
    pub fn captured(self) -> Option<char> {
        self.victim.map(char::from)
    }

    /// The piece that a pawn becomes, if any.
    pub fn promotion(self) -> Option<char> {
        self.inner.promotion.map(char::from)
    }
}

impl ChessPosition {
    pub(crate) fn new(board: Board) -> Self {
        Self { balance: evaluation::balance(&board), board, ply: 0 }
    }

    /// The same position as the root of a new search.
    pub(crate) fn as_root(&self) -> Self {
        Self { ply: 0, ..self.clone() }
    }

    /// The material that a move wins if both sides then keep capturing on its square while it pays.
    pub fn exchange_value(&self, chosen: ChessMove) -> i32 {
        exchange::value(&self.board, chosen)
    }

    #[inline(always)]
    fn en_passant_target(&self) -> BitBoard {
        let rank = Rank::Sixth.relative_to(self.board.side_to_move());
        self.board.en_passant().map_or(BitBoard::EMPTY, |file| Square::new(file, rank).bitboard())
    }

    /// Appends the legal moves; if `noisy`, only captures and promotions to a queen.
    #[inline(always)]
    fn list(&self, noisy: bool, moves: &mut Vec<ChessMove>) {
        let enemies = self.board.colors(!self.board.side_to_move());
        self.board.generate_moves(|PieceMoves { piece, from, to }| {
            let (passing, promoting) = match piece {
                Piece::Pawn => (self.en_passant_target(), LAST_RANKS),
                _ => (BitBoard::EMPTY, BitBoard::EMPTY),
            };
            let quiet =
                |to| ChessMove { inner: Move { from, to, promotion: None }, piece, victim: None };
            let victim = |to| {
                if enemies.has(to) {
                    self.board.piece_on(to)
                } else {
                    passing.has(to).then_some(Piece::Pawn)
                }
            };
            let targets = if noisy { to & (enemies | passing | promoting) } else { to };
            if (targets & promoting).is_empty() {
                // Victims are filled in afterwards, so that the common loop has no branch.
                let start = moves.len();
                moves.extend(targets.into_iter().map(quiet));
                for to in targets & (enemies | passing) {
                    let earlier = targets.0 & (to.bitboard().0 - 1);
                    moves[start + earlier.count_ones() as usize].victim = victim(to);
                }
            } else {
                for (to, choice) in
                    targets.into_iter().flat_map(|to| PROMOTIONS.map(|choice| (to, choice)))
                {
                    let promotion = ChessMove {
                        inner: Move { from, to, promotion: Some(choice) },
                        piece,
                        victim: victim(to),
                    };
                    moves.extend((!noisy || choice == Piece::Queen).then_some(promotion));
                }
            }
            false
        });
    }

    #[inline(always)]
    fn can_move(&self) -> bool {
        let (board, side) = (&self.board, self.board.side_to_move());
        let pawns = (board.colored_pieces(side, Piece::Pawn) & !board.pinned()).0;
        let ahead = if side == Color::White { pawns << 8 } else { pawns >> 8 };
        // A free pawn settles nearly every position without generating moves.
        board.checkers().is_empty() && ahead & !board.occupied().0 != 0
            || board.generate_moves(|_| true)
    }

    #[inline(always)]
    fn lacks_material(&self) -> bool {
        let of = |piece| self.board.pieces(piece);
        (of(Piece::Pawn) | of(Piece::Rook) | of(Piece::Queen)).is_empty()
            && self.board.occupied().len() <= 3
    }
}

impl ChessPosition {
    /// The FEN letter on a square, counted from a1.
    fn letter(&self, file: usize, rank: usize) -> Option<char> {
        let square = Square::index(8 * rank + file);
        let letter = char::from(self.board.piece_on(square)?);
        let white = self.board.colors(Color::White).has(square);
        Some(if white { letter.to_ascii_uppercase() } else { letter })
    }
}

impl Game for Chess {
    type Position = ChessPosition;
    type Move = ChessMove;

    fn moves(&self, position: &ChessPosition, moves: &mut Vec<ChessMove>) {
        position.list(false, moves);
    }

    fn noisy_moves(&self, position: &ChessPosition, moves: &mut Vec<ChessMove>) {
        position.list(true, moves);
    }

    #[inline(always)]
    fn play(&self, position: &ChessPosition, chosen: ChessMove) -> ChessPosition {
        let (before, Move { from, to, promotion }) = (&position.board, chosen.inner);
        let side = before.side_to_move();
        let mut after = ChessPosition { board: before.clone(), balance: 0, ply: position.ply + 1 };
        after.board.play_unchecked(chosen.inner);
        let castles = before.colors(side).has(to);
        after.balance = if castles || chosen.victim.is_some() && !before.occupied().has(to) {
            evaluation::balance(&after.board)
        } else {
            let moved = worth(promotion.unwrap_or(chosen.piece), side, to)
                - worth(chosen.piece, side, from);
            -(position.balance + moved + chosen.victim.map_or(0, |victim| worth(victim, !side, to)))
        };
        after
    }

    #[inline(always)]
    fn outcome(&self, position: &ChessPosition) -> Option<Score> {
        if position.can_move() {
            position.lacks_material().then_some(0.0)
        } else if position.board.checkers().is_empty() {
            Some(0.0)
        } else {
            Some(f64::from(position.ply) - MATE)
        }
    }

    #[inline(always)]
    fn evaluate(&self, position: &ChessPosition) -> Score {
        position.balance.into()
    }

    fn notation(&self, position: &ChessPosition, chosen: ChessMove) -> String {
        cozy_chess::util::display_san_move(&position.board, chosen.inner).to_string()
    }

    fn diagram(&self, position: &ChessPosition) -> Option<Diagram> {
        let is_white = position.board.side_to_move() == Color::White;
        let letter = |file, rank| position.letter(file, rank);
        Some(Diagram::new(Pieces::Chessmen, (8, 8), letter, ["White", "Black"], is_white))
    }

    fn rooted(&self, position: ChessPosition) -> ChessPosition {
        position.as_root()
    }

    fn offers(&self) -> Offers {
        let hints = &[Hint::Captures, Hint::Checks, Hint::Promotions, Hint::MvvLva, Hint::See];
        let (move_ids, capture_ids) = (5 * 64 * 64, 2 * 6 * 6 * 64);
        Offers {
            move_ids,
            capture_ids,
            keys: true,
            transpositions: true,
            hints,
            ..Offers::default()
        }
    }

    #[inline(always)]
    fn move_id(&self, _: &ChessPosition, chosen: ChessMove) -> u32 {
        let Move { from, to, promotion } = chosen.inner;
        (promotion.map_or(0, |piece| piece as u32) * 64 + from as u32) * 64 + to as u32
    }

    #[inline(always)]
    fn capture_id(&self, position: &ChessPosition, chosen: ChessMove) -> Option<u32> {
        let attacker = position.board.side_to_move() as u32 * 6 + chosen.piece as u32;
        Some((attacker * 6 + chosen.victim? as u32) * 64 + chosen.inner.to as u32)
    }

    /// The en-passant file counts only if a pawn can take there, or transpositions would split.
    fn key(&self, position: &ChessPosition) -> u64 {
        let (board, target) = (&position.board, position.en_passant_target());
        let takes = |moves: PieceMoves| !(moves.to & target).is_empty();
        if !target.is_empty() && board.generate_moves_for(board.pieces(Piece::Pawn), takes) {
            board.hash()
        } else {
            board.hash_without_ep()
        }
    }

    /// The usual logistic curve from an engine's score to the expected result of a game.
    fn reward(&self, value: Score) -> f64 {
        const TENFOLD_ODDS: Score = 400.0;
        1.0 / (1.0 + libm::exp10(-value / TENFOLD_ODDS))
    }

    fn aged(&self, value: Score, plies: i32) -> Score {
        if value.abs() > MATE - LONGEST_MATE {
            value - f64::from(plies) * value.signum()
        } else {
            value
        }
    }

    #[inline(always)]
    fn hint(&self, hint: Hint, position: &ChessPosition, chosen: ChessMove) -> f64 {
        f64::from(match (hint, chosen.victim) {
            (Hint::Checks, _) => {
                i32::from(!self.play(position, chosen).board.checkers().is_empty())
            }
            (Hint::Promotions, _) => {
                chosen.inner.promotion.map_or(0, |piece| if piece == Piece::Queen { 1 } else { -1 })
            }
            (_, None) => 0,
            (Hint::MvvLva, Some(victim)) => piece_value(victim) - chosen.piece as i32,
            // An even exchange still goes before the quiet moves, which score zero.
            (Hint::See, _) => position.exchange_value(chosen) + 1,
            (_, Some(_)) => 1,
        })
    }
}
