//! The probabilities on the edges under a chance node. They are settled here for every notation.

use num_traits::{Signed, Zero};

use super::draft::Draft;
use super::exact::{Exact, Fraction, check_size, whole};
use super::number::Number;
use super::player::Kind;
use crate::input::{InputError, quote, refuse};

/// The number in `0.25`, `1/4`, `25%` or `p=0.25`, whether or not it could be a probability.
pub(super) fn share(text: &str) -> Option<Number> {
    let text = text.trim().trim_start_matches("p=");
    let Some(percent) = text.strip_suffix('%') else {
        return Number::parse(text).ok().filter(|number| !number.is_infinite());
    };
    let hundredths = Number::parse(percent).ok()?.value.finite()? / whole(100);
    Some(Number::computed(Exact::Finite(hundredths), true))
}

fn size(text: &str) -> Option<Fraction> {
    share(text)?.value.finite().cloned()
}

/// Whether it is smaller than 1 and not 0, as a move's or a node's number never is.
pub(super) fn is_part_of_one(text: &str) -> bool {
    size(text).is_some_and(|size| !size.is_zero() && size.abs() < whole(1))
}

/// Whether these can only be meant as probabilities. People round thirds to 0.33, so a sum near 1
/// shows the intent, and is then refused for not being 1.
pub(super) fn are_probabilities<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let sizes = texts.map(|text| size(text).filter(|_| is_part_of_one(text)));
    let sum = sizes.map(|size| size.filter(Signed::is_positive)).sum::<Option<Fraction>>();
    sum.is_some_and(|sum| (sum - whole(1)).abs() < whole(1) / whole(40))
}

/// Gives the children of `node` their probabilities, if they carry any. It is then a chance node.
pub(super) fn give_probabilities(node: &mut Draft) -> Result<(), InputError> {
    let is_chance = node.kind == Some(Kind::Chance);
    // Some notations can give a probability only as the child's name.
    let texts =
        || node.children.iter().map(|child| child.edge_label.as_deref().unwrap_or(&child.name));
    if are_probabilities(texts()) || is_chance && texts().any(is_part_of_one) {
        for child in node.children.iter_mut().filter(|child| share(&child.name).is_some()) {
            child.edge_label.get_or_insert_with(|| child.name.clone());
        }
    }
    let mut labels = node.children.iter().filter_map(|child| child.edge_label.as_deref());
    if !labels.any(|label| is_chance || is_part_of_one(label)) {
        return Ok(());
    }
    if let Some(player) = node.kind.and_then(Kind::player) {
        refuse!(
            "{}: this is a {} node, but its children carry probabilities, as those of a chance node do; label it `chance`, or remove them",
            node.spot,
            player.name()
        );
    }
    node.kind = Some(Kind::Chance);
    node.children.iter_mut().try_for_each(take_probability)?;
    check_sum(node)
}

fn take_probability(child: &mut Draft) -> Result<(), InputError> {
    let spot = child.spot;
    let Some(label) = child.edge_label.take() else {
        refuse!(
            "{spot}: this child of a chance node has no probability; give one to every child, or to none"
        )
    };
    let Some(probability) = share(&label) else {
        refuse!("{spot}: the probability {} is not a number such as 0.25 or 1/4", quote(&label))
    };
    if probability.value < Exact::Finite(whole(0)) {
        refuse!("{spot}: the probability {} is negative; give one from 0 to 1", quote(&label));
    }
    if child.name == label {
        child.name.clear();
    }
    child.probability = Some(probability);
    Ok(())
}

fn check_sum(node: &Draft) -> Result<(), InputError> {
    let probabilities = || node.children.iter().filter_map(|child| child.probability.as_ref());
    let mut sum = whole(0);
    for probability in probabilities().filter_map(|probability| probability.value.finite()) {
        sum += probability;
        check_size(&sum).map_err(|error| error.at(node.spot))?;
    }
    if sum != whole(1) {
        let in_decimals = probabilities().any(|probability| probability.text.contains('.'));
        refuse!(
            "{}: the probabilities of this chance node sum to {}, not to 1; they are exact, so write a third as 1/3",
            node.spot,
            Number::computed(Exact::Finite(sum), in_decimals).text
        );
    }
    Ok(())
}
