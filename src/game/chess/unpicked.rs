//! A position's moves as sets of squares. A move is made up only when the search wants it.

use std::hint::select_unpredictable;

use cozy_chess::{BitBoard, Color, File, Move, Piece, PieceMoves, Rank, Square, get_king_moves};
use fearless_simd::dispatch;

use super::{Chess, ChessMove, ChessPosition, LAST_RANKS, PROMOTIONS};
use crate::game::instructions;
use crate::game::unpicked::Unpicked;

#[derive(Default)]
pub(crate) struct TargetSquares {
    /// Each piece's squares, in the order that they are generated. En passant comes apart.
    groups: Vec<PieceMoves>,
    /// A bit for each group that has captures.
    capturing: u32,
    prey: Prey,
    noisy: bool,
    /// One square stands for four promotions, so those that were taken by name are kept here.
    promoted: Vec<Move>,
}

/// The squares on which a move would take something.
#[derive(Clone, Copy, Default)]
struct Prey {
    of_pawns: BitBoard,
    of_others: BitBoard,
}

impl Prey {
    #[inline(always)]
    fn new(position: &ChessPosition) -> Self {
        let enemies = position.board.colors(!position.board.side_to_move());
        Self { of_pawns: enemies | position.en_passant_target(), of_others: enemies }
    }

    #[inline(always)]
    fn of(self, piece: Piece) -> BitBoard {
        select_unpredictable(piece == Piece::Pawn, self.of_pawns, self.of_others)
    }
}

#[inline(always)]
fn promoting(group: &PieceMoves) -> BitBoard {
    select_unpredictable(group.piece == Piece::Pawn, group.to & LAST_RANKS, BitBoard::EMPTY)
}

/// Leaves out the pawns and the king if they plainly have no noisy move. They cost most to try.
#[inline(always)]
fn noisy_movers(position: &ChessPosition, targets: BitBoard) -> BitBoard {
    let (board, side) = (&position.board, position.board.side_to_move());
    let behind = if side == Color::White { targets.0 >> 8 } else { targets.0 << 8 };
    let attacking = (behind & !File::A.bitboard().0) >> 1 | (behind & !File::H.bitboard().0) << 1;
    let useful = BitBoard(attacking) | Rank::Seventh.relative_to(side).bitboard();
    let king = board.king(side);
    let is_alone = (get_king_moves(king) & targets).is_empty();
    let idle_king = if is_alone { king.bitboard() } else { BitBoard::EMPTY };
    !(board.pieces(Piece::Pawn) & !useful | idle_king)
}

impl TargetSquares {
    #[inline(always)]
    fn described(&self, position: &ChessPosition, piece: Piece, inner: Move) -> ChessMove {
        // Adding up the kinds takes no branch, and gives a pawn on the empty square of en passant.
        let stands_there = |kind: Piece| usize::from(position.board.pieces(kind).has(inner.to));
        let kind = PROMOTIONS.map(|kind| kind as usize * stands_there(kind)).iter().sum();
        let victim = Piece::try_index(kind).filter(|_| self.prey.of(piece).has(inner.to));
        ChessMove { inner, piece, victim }
    }

    /// Notes which groups have captures, and counts the moves.
    #[inline(always)]
    fn survey(&mut self, noisy: bool) -> usize {
        let (mut count, mut capturing) = (0, 0);
        for (place, group) in self.groups.iter_mut().enumerate() {
            let (captures, promotions) = (group.to & self.prey.of(group.piece), promoting(group));
            if noisy {
                group.to = captures | promotions;
            } else if !promotions.is_empty() {
                count += 3 * promotions.len();
            }
            count += group.to.len();
            capturing |= u32::from(!captures.is_empty()) << place;
        }
        (self.noisy, self.capturing) = (noisy, capturing);
        count as usize
    }

    /// Appends the moves of `group`, each with its victim.
    #[inline(always)]
    fn spell_out(&self, position: &ChessPosition, group: PieceMoves, taken: &mut Vec<ChessMove>) {
        let PieceMoves { piece, from, to: squares } = group;
        if promoting(&group).is_empty() {
            for to in squares {
                taken.push(self.described(position, piece, Move { from, to, promotion: None }));
            }
            return;
        }
        let choices = if self.noisy { &PROMOTIONS[3..] } else { &PROMOTIONS };
        for to in squares {
            let moves = choices.iter().map(|&choice| Move { from, to, promotion: Some(choice) });
            let left = moves.filter(|inner| !self.promoted.contains(inner));
            taken.extend(left.map(|inner| self.described(position, piece, inner)));
        }
    }
}

impl Unpicked<Chess> for TargetSquares {
    #[inline(always)]
    fn fill(&mut self, _: &Chess, position: &ChessPosition, noisy: bool) -> usize {
        self.groups.clear();
        self.promoted.clear();
        self.prey = Prey::new(position);
        let movers =
            if noisy { noisy_movers(position, self.prey.of_pawns) } else { BitBoard::FULL };
        position.board.generate_moves_for(movers, |group| {
            self.groups.push(group);
            false
        });
        // Counting bits is one instruction only on the newer processors.
        dispatch!(instructions::widest(), _simd => self.survey(noisy))
    }

    #[inline(always)]
    fn take(&mut self, position: &ChessPosition, id: u32) -> Option<ChessMove> {
        let (from, to) = (Square::index(id as usize / 64 % 64), Square::index(id as usize % 64));
        let group = self.groups.iter_mut().find(|group| (group.from == from) & group.to.has(to))?;
        let promotion = match id as usize / (64 * 64) {
            0 => None,
            choice => Some(*PROMOTIONS.get(choice - 1)?),
        };
        let inner = Move { from, to, promotion };
        if promoting(group).is_empty() != promotion.is_none() {
            return None;
        } else if promotion.is_none() {
            group.to ^= to.bitboard();
        } else if self.promoted.contains(&inner) || self.noisy && promotion != Some(Piece::Queen) {
            return None;
        } else {
            self.promoted.push(inner);
        }
        let piece = group.piece;
        Some(self.described(position, piece, inner))
    }

    #[inline(always)]
    fn take_captures(&mut self, position: &ChessPosition, taken: &mut Vec<ChessMove>) {
        while self.capturing != 0 {
            let group = &mut self.groups[self.capturing.trailing_zeros() as usize];
            self.capturing &= self.capturing - 1;
            let captures = PieceMoves { to: group.to & self.prey.of(group.piece), ..*group };
            group.to ^= captures.to;
            self.spell_out(position, captures, taken);
        }
    }

    #[inline(always)]
    fn take_rest(&mut self, position: &ChessPosition, taken: &mut Vec<ChessMove>) {
        for &group in &self.groups {
            let PieceMoves { piece, from, to: squares } = group;
            if self.capturing == 0 && promoting(&group).is_empty() {
                let quiet = |to| ChessMove {
                    inner: Move { from, to, promotion: None },
                    piece,
                    victim: None,
                };
                squares.into_iter().for_each(|to| taken.push(quiet(to)));
            } else {
                self.spell_out(position, group, taken);
            }
        }
        self.groups.clear();
    }
}
