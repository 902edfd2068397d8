//! A small evaluation: material, and a few rules of placement.

use cozy_chess::{Board, Color, Piece, Square};

/// The classical values. A king is never taken, so it counts for nothing.
pub(super) const fn piece_value(piece: Piece) -> i32 {
    [100, 300, 300, 500, 900, 0][piece as usize]
}

/// What a white piece gains from standing on this file and rank, both counted from 0.
const fn placement(piece: Piece, file: i32, rank: i32) -> i32 {
    // 0 on the edge, 3 in the middle.
    let (central_file, central_rank) = (3 - (2 * file - 7).abs() / 2, 3 - (2 * rank - 7).abs() / 2);
    let central = central_file + central_rank;
    match piece {
        Piece::Pawn => (rank - 1) * (rank - 1 + 2 * central_file),
        Piece::Knight => 8 * central - 24,
        Piece::Bishop => 4 * central - 8,
        Piece::Rook => 2 * central_file + if rank == 6 { 16 } else { 0 },
        Piece::Queen => 2 * central - 6,
        // Safest at home and towards a corner.
        Piece::King => -8 * rank - if central_file > 1 { 8 * central_file } else { 0 },
    }
}

static WORTH: [[i32; 64]; 6] = {
    let mut table = [[0; 64]; 6];
    let mut index = 0;
    while index < 6 * 64 {
        let (piece, square) = (Piece::index_const(index / 64), index as i32 % 64);
        table[index / 64][index % 64] =
            piece_value(piece) + placement(piece, square % 8, square / 8);
        index += 1;
    }
    table
};

/// What a piece on a square is worth to its owner.
#[inline(always)]
pub(super) fn worth(piece: Piece, owner: Color, square: Square) -> i32 {
    WORTH[piece as usize][square.relative_to(owner) as usize]
}

/// The evaluation for the side to move, from scratch.
pub(super) fn balance(board: &Board) -> i32 {
    let total = |owner| -> i32 {
        let all_of = |piece| {
            board.colored_pieces(owner, piece).into_iter().map(move |at| worth(piece, owner, at))
        };
        Piece::ALL.into_iter().flat_map(all_of).sum()
    };
    total(board.side_to_move()) - total(!board.side_to_move())
}
