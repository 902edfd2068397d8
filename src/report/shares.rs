//! The table of Shapley shares that a run of subsets gives.

use super::format::exporter::Block;
use crate::experiment::{Results, Row, Share};
use crate::output::number;
use crate::output::table::{Column, Table};

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub(crate) fn in_words(share: &Share) -> String {
    match (share.share, share.share_interval) {
        (Some(own), Some((low, high))) => {
            format!("{} ({} to {})", percent(own), percent(low), percent(high))
        }
        (Some(own), None) => percent(own),
        (None, _) => "no clear saving".into(),
    }
}

fn table(shares: &[Share]) -> Table {
    let terms = shares.iter().map(|share| vec![share.term.as_str().into()]);
    let mut table = Table { columns: vec![Column::left("Term")], rows: terms.collect() };
    let mut add = |column: Column, text: fn(&Share) -> Option<String>| {
        table.add_column(column, shares.iter().map(|share| text(share).into()));
    };
    add(Column::right("Share"), |share| share.share.map(percent));
    add(Column::attached("95%"), |share| {
        share.share_interval.map(|(low, high)| format!("{} to {}", percent(low), percent(high)))
    });
    add(Column::right("Factor"), |share| Some(number::ratio(share.factor)));
    add(Column::attached("95%"), |share| share.factor_interval.map(number::ratio_range));
    table.without_empty_columns()
}

fn heading(row: &Row) -> String {
    let whole: f64 = row.shares.iter().map(|share| share.factor).product();
    format!(
        "Shapley shares of {}, which needs {} times the {} of no terms",
        row.plan.full_name(row.entry),
        number::ratio(whole),
        row.plan.unit().plural()
    )
}

pub(super) fn blocks(results: &Results) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lacks_shares = false;
    for subsets in &results.plan.subsets {
        match results.row(subsets.whole()).filter(|row| !row.shares.is_empty()) {
            Some(row) => {
                blocks.push(Block::Paragraph(heading(&row) + ":"));
                blocks.push(Block::Table(table(row.shares)));
                lacks_shares |= row.shares[0].share.is_none();
            }
            None => blocks.push(Block::Paragraph(format!(
                "{} has no Shapley shares, since they need every subset searched.",
                results.plan.full_name(&results.plan.entries[subsets.whole()])
            ))),
        }
    }
    if blocks.iter().any(|block| matches!(block, Block::Table(_))) {
        let mut note = "A term's factor is what adding it does, on average over every order of adding the terms. The factors multiply to the whole, and the shares are their parts of it on a log scale.".to_owned();
        if lacks_shares {
            note += " Where the terms together save nothing clear, there are no shares.";
        }
        blocks.push(Block::Paragraph(note));
    }
    blocks
}
