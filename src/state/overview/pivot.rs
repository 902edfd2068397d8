//! Gives every cell its page, row and column under an arrangement.

use std::collections::{BTreeMap, HashMap};

use super::arrangement::Arrangement;
use crate::experiment::presentation::Dimension;
use crate::experiment::setting::ORDER;
use crate::experiment::{Entry, Plan, Results, Sweep};
use crate::input::capitalised;

/// One thing that a table shows: a cell, or one term's share in a cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub entry: usize,
    /// It is 0 unless shares are shown.
    pub term: usize,
}

impl Spot {
    pub(crate) fn of(entry: usize) -> Self {
        Self { entry, term: 0 }
    }
}

/// One value of a dimension.
#[derive(Debug, Clone)]
pub(super) struct Label {
    pub text: String,
    pub number: Option<f64>,
}

/// The values of one dimension, in the order in which they were met.
#[derive(Debug, Clone, Default)]
pub(super) struct Labels {
    pub all: Vec<Label>,
    places: HashMap<String, usize>,
}

impl Labels {
    fn place_of(&mut self, label: Label) -> usize {
        *self.places.entry(label.text.clone()).or_insert_with(|| {
            self.all.push(label);
            self.all.len() - 1
        })
    }

    pub(super) fn text(&self, place: usize) -> &str {
        &self.all[place].text
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    pub spot: Spot,
    pub page: usize,
    pub row: usize,
    pub column: usize,
    /// The same for every cell of one ordering, on whichever page.
    pub colour: usize,
}

/// One row of one page.
pub(super) struct Line {
    pub page: usize,
    pub row: usize,
    /// What stands in each column.
    pub spots: Vec<Option<Spot>>,
    /// The same of the pinned results.
    pub pinned: Vec<Option<Spot>>,
}

#[derive(Debug, Clone)]
pub(super) struct Pivot {
    pub arrangement: Arrangement,
    pub pages: Labels,
    pub rows: Labels,
    pub columns: Labels,
    colours: Labels,
    pub places: Vec<Place>,
    /// Those of the pinned results, once they have been added.
    pub pinned: Vec<Place>,
    /// The rows are numbers in rising order, so that a pinned one belongs among them.
    rows_rise: bool,
}

/// A spot, with the words that its entry alone does not give.
struct Named {
    spot: Spot,
    search: String,
    /// Among shares, the rest of the search's name, since the term has taken its place.
    rest: String,
}

impl Pivot {
    pub(super) fn new(results: &Results, arrangement: Arrangement, of_shares: bool) -> Self {
        let mut pivot = Self {
            arrangement,
            pages: Labels::default(),
            rows: Labels::default(),
            columns: Labels::default(),
            colours: Labels::default(),
            places: Vec::new(),
            pinned: Vec::new(),
            rows_rise: false,
        };
        let named = if of_shares { pivot.terms(results) } else { pivot.cells(&results.plan) };
        pivot.places = pivot.placed(&results.plan, named);
        pivot.rows_rise = pivot.arrangement.rows.is_numeric()
            && pivot.rows.all.is_sorted_by_key(|row| row.number);
        pivot
    }

    pub(super) fn add_pinned(&mut self, pinned: &Plan) {
        self.pinned = self.placed(pinned, self.cells(pinned));
    }

    fn cells(&self, plan: &Plan) -> Vec<Named> {
        let sweeps = self.arrangement.sweeps();
        let named = |(index, entry): (usize, &Entry)| Named {
            spot: Spot::of(index),
            search: entry.name_without(plan.sweep.as_ref(), &sweeps),
            rest: String::new(),
        };
        plan.entries.iter().enumerate().map(named).collect()
    }

    fn terms(&self, results: &Results) -> Vec<Named> {
        let (plan, wholes) = (&results.plan, results.sharing());
        let ordering = |entry: usize| &plan.entries[entry].cell.setup.ordering;
        let mut sweeps = self.arrangement.sweeps();
        if wholes.iter().all(|&entry| ordering(entry) == ordering(wholes[0])) {
            sweeps.push(Sweep::Setting(&ORDER));
        }
        let mut named = Vec::new();
        for &entry in &wholes {
            let rest = plan.entries[entry].name_without(plan.sweep.as_ref(), &sweeps);
            let terms =
                ordering(entry).stage_names().into_iter().take(ordering(entry).stages.len());
            for (term, search) in terms.enumerate() {
                named.push(Named { spot: Spot { entry, term }, search, rest: rest.clone() });
            }
        }
        named
    }

    fn placed(&mut self, plan: &Plan, named: Vec<Named>) -> Vec<Place> {
        let (sweeps, coloured) = (self.arrangement.sweeps(), self.arrangement.coloured());
        let mut seen: HashMap<Vec<String>, usize> = HashMap::new();
        let mut places = Vec::new();
        for Named { spot, mut search, rest } in named {
            let entry = &plan.entries[spot.entry];
            // Two variants may have one label, and neither must hide the other.
            let values = sweeps.iter().map(|sweep| label_of(entry, sweep).text);
            let twins =
                seen.entry(values.chain([search.clone(), rest.clone()]).collect()).or_default();
            *twins += 1;
            if *twins > 1 {
                search += &format!(" ({twins})");
            }
            let label = |dimension: &Dimension| match dimension {
                Dimension::Search => Label { text: search.clone(), number: None },
                Dimension::Figures => Label { text: String::new(), number: None },
                Dimension::Sweep(sweep) => label_of(entry, sweep),
            };
            let Arrangement { rows, columns, pages } = &self.arrangement;
            let mut parts: Vec<String> =
                pages.iter().map(|page| with_its_name(page, &label(page).text)).collect();
            parts.push(rest);
            parts.retain(|part| !part.is_empty());
            places.push(Place {
                spot,
                page: self.pages.place_of(Label { text: parts.join(", "), number: None }),
                row: self.rows.place_of(label(rows)),
                column: self.columns.place_of(label(columns)),
                colour: self.colours.place_of(label(&coloured)),
            });
        }
        places
    }

    /// Page by page, the rows that hold anything.
    pub(super) fn lines(&self) -> Vec<Line> {
        let ranks = self.row_ranks();
        let mut lines: BTreeMap<(usize, usize), Line> = BTreeMap::new();
        let places = self.places.iter().map(|place| (place, false));
        for (place, is_pinned) in places.chain(self.pinned.iter().map(|place| (place, true))) {
            let &Place { spot, page, row, column, .. } = place;
            let empty = || vec![None; self.columns.all.len()];
            let line = lines.entry((page, ranks[row])).or_insert_with(|| Line {
                page,
                row,
                spots: empty(),
                pinned: empty(),
            });
            let side = if is_pinned { &mut line.pinned } else { &mut line.spots };
            side[column] = Some(spot);
        }
        lines.into_values().collect()
    }

    /// For each row, its place from the top.
    fn row_ranks(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.rows.all.len()).collect();
        if self.rows_rise {
            let number = |row: usize| self.rows.all[row].number.unwrap_or(f64::NEG_INFINITY);
            order.sort_by(|&a, &b| number(a).total_cmp(&number(b)));
        }
        let mut ranks = vec![0; order.len()];
        for (rank, row) in order.into_iter().enumerate() {
            ranks[row] = rank;
        }
        ranks
    }

    #[cfg(feature = "front")]
    pub(super) fn place_of(&self, spot: Spot) -> Option<&Place> {
        self.places.iter().find(|place| place.spot == spot)
    }

    /// A column's name where nothing else says what runs across.
    pub(super) fn column_name(&self, column: usize) -> String {
        with_its_name(&self.arrangement.columns, self.columns.text(column))
    }

    pub(super) fn page_title(&self, page: usize) -> String {
        let text = self.pages.text(page);
        // The name of a search keeps its spelling.
        let starts_with_a_setting =
            matches!(self.arrangement.pages.first(), Some(Dimension::Sweep(_)));
        if starts_with_a_setting { capitalised(text) } else { text.into() }
    }
}

fn label_of(entry: &Entry, sweep: &Sweep) -> Label {
    Label {
        text: entry.value_of(sweep).unwrap_or_else(|| "not used".into()),
        number: sweep.number(&entry.cell).filter(|_| sweep.is_numeric()),
    }
}

/// `depth 4`, since `4` alone would say nothing.
pub(super) fn with_its_name(dimension: &Dimension, value: &str) -> String {
    match dimension {
        Dimension::Sweep(Sweep::Setting(key)) if key.names_itself => value.into(),
        Dimension::Sweep(sweep) => format!("{} {value}", sweep.name()),
        Dimension::Search | Dimension::Figures => value.into(),
    }
}
