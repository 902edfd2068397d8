//! Static exchange evaluation. It sees pieces that stand behind others, but not pins.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Rank, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use super::ChessMove;
use super::evaluation::piece_value;

pub(super) fn value(board: &Board, chosen: ChessMove) -> i32 {
    let (from, to, side) = (chosen.inner.from, chosen.inner.to, board.side_to_move());
    if board.colors(side).has(to) {
        return 0;
    }
    let mut standing = board.occupied() ^ from.bitboard();
    if chosen.victim.is_some() && !standing.has(to) {
        standing ^= Square::new(to.file(), from.rank()).bitboard();
    }
    let landed = chosen.inner.promotion.unwrap_or(chosen.piece);
    let gain =
        chosen.victim.map_or(0, piece_value) + piece_value(landed) - piece_value(chosen.piece);
    gain - recapture(board, to, landed, !side, standing)
}

/// What `side` gains by taking the `victim` on `target` with its cheapest piece, or by declining.
fn recapture(board: &Board, target: Square, victim: Piece, side: Color, standing: BitBoard) -> i32 {
    let Some((piece, from)) = cheapest_attacker(board, target, side, standing) else { return 0 };
    let standing = standing ^ from.bitboard();
    if piece == Piece::King && cheapest_attacker(board, target, !side, standing).is_some() {
        return 0;
    }
    let promotes = piece == Piece::Pawn && target.rank() == Rank::Eighth.relative_to(side);
    let landed = if promotes { Piece::Queen } else { piece };
    let gain = piece_value(victim) + piece_value(landed) - piece_value(piece);
    (gain - recapture(board, target, landed, !side, standing)).max(0)
}

fn cheapest_attacker(
    board: &Board,
    target: Square,
    side: Color,
    standing: BitBoard,
) -> Option<(Piece, Square)> {
    let (diagonal, straight) =
        (get_bishop_moves(target, standing), get_rook_moves(target, standing));
    let reach = [
        get_pawn_attacks(target, !side),
        get_knight_moves(target),
        diagonal,
        straight,
        diagonal | straight,
        get_king_moves(target),
    ];
    Piece::ALL.into_iter().zip(reach).find_map(|(piece, reach)| {
        Some((piece, (reach & standing & board.colored_pieces(side, piece)).next_square()?))
    })
}
