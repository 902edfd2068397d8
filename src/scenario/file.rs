//! Scenario files: TOML in, with the line of every key, and TOML out.

use std::path::Path;

use toml::de::{DeTable, DeValue};
use toml::{Table, Value};

use super::definition::{Reference, Scenario, Variant};
use super::published::UNPUBLISHED;
use super::settings::Settings;
use crate::experiment::games::GAME;
use crate::experiment::setting::{Key, Kind, POSITIONS, Scope};
use crate::experiment::{PositionSet, keys};
use crate::input::{self, InputError, quote, refuse};

/// The format that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
const TOP_KEYS: &[&str] =
    &["version", "name", "title", "question", "look-for", "variant", "published"];

struct Reader<'a> {
    text: &'a str,
    file: &'a str,
    /// Where relative paths start.
    folder: Option<&'a Path>,
}

/// A key that is not a setting, with its value and its place.
type Other<'t> = (&'static str, &'t DeValue<'t>, String);

pub(super) fn read(
    name: &str,
    text: &str,
    file: &str,
    folder: Option<&Path>,
) -> Result<Scenario, InputError> {
    // Text copied from a web page has no-break spaces, which TOML does not take as blanks.
    let text = text.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
    let reader = Reader { text: &text, file, folder };
    let table = DeTable::parse(reader.text).map_err(|error| {
        let curly =
            error.span().is_some_and(|span| reader.text[span.start..].starts_with(['“', '‘']));
        let cause =
            if curly { "curly quotes are not TOML; type straight ones" } else { error.message() };
        InputError::new(input::printable(cause))
            .at(reader.place(error.span().map_or(0, |span| span.start)))
    })?;
    let (written, others) = reader.settings(table.get_ref(), TOP_KEYS)?;
    if table.get_ref().is_empty() {
        refuse!("{file}: holds no settings; `plylab scenarios ties` prints an example");
    }
    let mut scenario = Scenario { written, ..Scenario::new(name) };
    for (key, value, place) in others {
        let words =
            || scalar(value).map(|text| text.trim().to_owned()).map_err(|error| error.at(&place));
        match key {
            "name" => scenario.about.name = words()?,
            "title" => scenario.about.title = words()?,
            "question" => scenario.about.question = words()?,
            "look-for" => scenario.about.look_for = words()?,
            "version" if input::whole(&words()?, 1..=VERSION).is_ok() => {}
            "version" => refuse!(
                "{place}: this release reads scenarios of version {VERSION}, not {}; upgrade plylab",
                quote(&words()?)
            ),
            "variant" => {
                scenario.variants = reader.each(value, &place, |table| reader.variant(table))?
            }
            _ => {
                scenario.references =
                    reader.each(value, &place, |table| reader.reference(table, &place))?
            }
        }
    }
    Ok(scenario)
}

impl Reader<'_> {
    fn place(&self, offset: usize) -> String {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        format!("{}: line {}", self.file, 1 + before.iter().filter(|&&byte| byte == b'\n').count())
    }

    /// Splits a table into settings and the keys in `other`. Any further key is an error.
    fn settings<'t>(
        &self,
        table: &'t DeTable<'t>,
        other: &[&'static str],
    ) -> Result<(Settings, Vec<Other<'t>>), InputError> {
        let mut settings = Settings::default();
        let mut others = Vec::<Other>::new();
        for (name, value) in table {
            let (place, value) = (self.place(name.span().start), value.get_ref());
            let word = input::keyword(name.get_ref());
            if let Some(known) = other.iter().find(|known| **known == word) {
                if others.iter().any(|(earlier, ..)| earlier == known) {
                    refuse!("{place}: `{known}` is given twice; keep one");
                }
                others.push((known, value, place));
                continue;
            }
            let key = keys::find_among(name.get_ref(), other).map_err(|error| error.at(&place))?;
            let origin = format!("{place}: {}", key.name);
            let mut text = list(value).map_err(|error| error.at(&origin))?.join(",");
            if let Some(folder) = self.folder
                && key.is(&POSITIONS)
                && PositionSet::is_a_file(&text)
            {
                text = folder.join(&text).display().to_string();
            }
            if settings.set(key, &text, origin).is_some() {
                refuse!("{place}: `{}` is given twice; keep one", key.name);
            }
        }
        Ok((settings, others))
    }

    fn each<T>(
        &self,
        value: &DeValue,
        place: &str,
        read: impl Fn(&DeTable) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let one = |value: &DeValue| match value {
            DeValue::Table(table) => read(table),
            _ => refuse!("{place}: this must be a table, with its name in [[double brackets]]"),
        };
        match value {
            DeValue::Array(tables) => tables.iter().map(|table| one(table.get_ref())).collect(),
            _ => Ok(vec![one(value)?]),
        }
    }

    fn variant(&self, table: &DeTable) -> Result<Variant, InputError> {
        let (settings, others) = self.settings(table, &["label"])?;
        if let Some((key, given)) =
            settings.iter().find(|(key, _)| key.scope == Scope::Run || key.is(&GAME))
        {
            refuse!(
                "{}: `{}` holds for the whole scenario; move it above the first [[variant]]",
                given.origin,
                key.name
            );
        }
        let label =
            others.first().map(|(_, label, place)| scalar(label).map_err(|error| error.at(place)));
        Ok(Variant { label: label.transpose()?.unwrap_or_default(), settings })
    }

    fn reference(&self, table: &DeTable, place: &str) -> Result<Reference, InputError> {
        let (settings, others) = self.settings(table, &["counts", "savings", "credit"])?;
        let of_the_run = |key: &Key| key.scope == Scope::Run || key.is_among(&UNPUBLISHED);
        if let Some((key, given)) = settings.iter().find(|(key, _)| of_the_run(key)) {
            refuse!(
                "{}: `{}` says nothing about a published figure; move it above the first table",
                given.origin,
                key.name
            );
        }
        let mut reference = Reference { settings, ..Reference::default() };
        for (key, value, place) in others {
            let items = list(value).map_err(|error| error.at(&place))?;
            match key {
                "credit" => reference.credit = items.join(", "),
                "savings" => reference.savings = items,
                _ => {
                    let count = |item: &String| input::decimal(&item.replace(',', ""), 0.0..=1e39);
                    reference.counts = items
                        .iter()
                        .map(count)
                        .collect::<Result<_, _>>()
                        .map_err(|error| error.at(&place))?;
                }
            }
        }
        if reference.counts.is_empty() {
            refuse!("{place}: published figures need `counts`");
        }
        Ok(reference)
    }
}

fn scalar(value: &DeValue) -> Result<String, InputError> {
    Ok(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or(number.to_string(), |number| number.to_string()),
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Boolean(on) => if *on { "on" } else { "off" }.into(),
        other => refuse!("expected text or a number, not a value of type {}", other.type_str()),
    })
}

fn list(value: &DeValue) -> Result<Vec<String>, InputError> {
    match value {
        DeValue::Array(items) if items.is_empty() => refuse!("the list is empty; give it a value"),
        DeValue::Array(items) => items.iter().map(|item| scalar(item.get_ref())).collect(),
        _ => Ok(vec![scalar(value)?]),
    }
}

pub(super) fn write(scenario: &Scenario) -> String {
    let about = &scenario.about;
    let mut file = Table::from_iter([("version".to_owned(), Value::Integer(VERSION as i64))]);
    let words = [
        ("name", &about.name),
        ("title", &about.title),
        ("question", &about.question),
        ("look-for", &about.look_for),
    ];
    file.extend(texts(&words));
    let settings = scenario.applicable(&Settings::default());
    file.extend(settings_table(&settings));
    let variants = scenario.effective_variants().into_iter().map(|variant| {
        Value::Table(
            texts(&[("label", &variant.label)])
                .into_iter()
                .chain(settings_table(&variant.settings))
                .collect(),
        )
    });
    let references = scenario.references.iter().map(|reference| {
        let mut table = texts(&[("credit", &reference.credit)]);
        table.extend(settings_table(&reference.settings));
        table.insert("counts".into(), reference.counts.clone().into());
        if !reference.savings.is_empty() {
            table.insert("savings".into(), reference.savings.clone().into());
        }
        Value::Table(table)
    });
    for (name, tables) in
        [("variant", variants.collect::<Vec<_>>()), ("published", references.collect())]
    {
        if !tables.is_empty() {
            file.insert(name.into(), Value::Array(tables));
        }
    }
    file.to_string()
}

fn texts(words: &[(&str, &String)]) -> Table {
    let said = words.iter().filter(|(_, text)| !text.is_empty());
    said.map(|&(key, text)| (key.into(), Value::String(text.clone()))).collect()
}

fn settings_table(settings: &Settings) -> Table {
    let value = |kind: Kind, text: &str| match (kind, text.parse::<i64>()) {
        (Kind::Whole(..), Ok(number)) => Value::Integer(number),
        _ => Value::String(text.into()),
    };
    settings.iter().map(|(key, given)| (key.name.into(), value(key.kind, &given.text))).collect()
}
