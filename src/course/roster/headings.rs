//! The headings that rosters have, and what each says about its column.

use crate::course::table::folded;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    FullName,
    GivenName,
    FamilyName,
    /// The second surname of a Spanish name.
    SecondFamilyName,
    Id,
    /// An email address or a username.
    Contact,
    /// Whether the row is a student's or a teacher's.
    Membership,
    /// It only helps to show that its row is the heading.
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Heading {
    pub role: Role,
    /// It is one of those that format version 1 knows. A tree drawn from such a column must stay.
    pub in_version_1: bool,
    /// Lower is better where a roster has several columns of one role.
    pub rank: usize,
}

/// Spellings are folded, and the most lasting kind of ID comes first. These lists never change.
const VERSION_1: [(Role, &str); 5] = [
    (Role::FullName, "name names fullname studentname student students displayname participant"),
    (Role::GivenName, "firstname first givenname forename prenom vorname nombre"),
    (Role::FamilyName, "lastname last surname familyname nom nachname apellido apellidos"),
    (
        Role::Id,
        "studentid idnumber studentnumber studentno sid matriculation matrikelnummer id userid",
    ),
    (Role::Contact, "username netid login email emailaddress mail"),
];

const FURTHER: [(Role, &str); 8] = [
    (
        Role::FullName,
        "nomcomplet nombrecompleto nomecompleto vollstandigername sortablename naam firstnamelastname firstnamesurname",
    ),
    (
        Role::GivenName,
        "firstnames givennames forenames firstmiddle nome nombres voornaam othernames",
    ),
    (
        Role::FamilyName,
        "nomdefamille familienname cognome sobrenome achternaam lastnames apellidopaterno primerapellido apellido1",
    ),
    (Role::SecondFamilyName, "apellidomaterno segundoapellido apellido2"),
    (
        Role::Id,
        "orgdefinedid sisuserid numerodidentification idnummer numerodeid matricula matricola rollno rollnumber regno registrationnumber matriculationnumber uid matricno matricnumber matrnr matrikelnr netudiant noetudiant numeroetudiant",
    ),
    (
        Role::Contact,
        "emailid adressedecourriel courriel emailadresse direcciondecorreo correo correoelectronico sisloginid loginid",
    ),
    (Role::Membership, "role roles"),
    (
        Role::Other,
        "section sections group groups class grade score total department institution no sno nr number year major",
    ),
];

/// Words that a heading may have around its meaning, as in "Name of the Student".
const PADDING: &str =
    "student students s of the candidate pupil learner legal your university school";

/// The same in the scripts that folding would erase.
const UNFOLDED: [(Role, &str); 4] = [
    (Role::FullName, "姓名 氏名 이름 фио"),
    (Role::GivenName, "名 имя"),
    (Role::FamilyName, "姓 фамилия"),
    (Role::Id, "学号 學號 学籍番号 학번"),
];

fn look_up(table: &[(Role, &str)], spelling: &str) -> Option<(Role, usize)> {
    let all = table
        .iter()
        .flat_map(|&(role, spellings)| spellings.split(' ').map(move |known| (role, known)));
    all.enumerate().find(|(_, (_, known))| *known == spelling).map(|(rank, (role, _))| (role, rank))
}

/// A heading's folded spelling, without its padding or any remark in brackets.
fn unpadded(cell: &str) -> String {
    let words = folded(cell.split('(').next().unwrap_or_default(), " ");
    words.split(' ').filter(|word| !PADDING.split(' ').any(|padding| padding == *word)).collect()
}

pub(super) fn recognise(cell: &str) -> Option<Heading> {
    const AFTER_VERSION_1: usize = 100;
    if let Some((role, rank)) = look_up(&VERSION_1, &folded(cell, "")) {
        return Some(Heading { role, in_version_1: true, rank });
    }
    let unpadded = unpadded(cell);
    let (role, rank) = look_up(&FURTHER, &folded(cell, ""))
        .or_else(|| look_up(&VERSION_1, &unpadded))
        .or_else(|| look_up(&FURTHER, &unpadded))
        .or_else(|| look_up(&UNFOLDED, &cell.to_lowercase()))?;
    Some(Heading { role, in_version_1: false, rank: AFTER_VERSION_1 + rank })
}

/// How a column says who a student is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Identity {
    /// An ID, a username or an address.
    Identifier,
    Name,
    PartOfName,
}

/// How the column under this heading says who a student is, if it does.
pub(crate) fn identity(cell: &str) -> Option<Identity> {
    match recognise(cell)?.role {
        Role::Id | Role::Contact => Some(Identity::Identifier),
        Role::FullName => Some(Identity::Name),
        Role::GivenName | Role::FamilyName | Role::SecondFamilyName => Some(Identity::PartOfName),
        Role::Membership | Role::Other => None,
    }
}

/// Whether a cell names a column that says who a student is.
pub(super) fn identifies(cell: &str) -> bool {
    identity(cell).is_some()
}

/// Whether a heading is also somebody's name, so that it proves nothing alone.
pub(super) fn is_also_a_name(cell: &str) -> bool {
    folded(cell, "") == "student"
        || ["sid", "first", "last", "nom", "nome", "mail"].contains(&unpadded(cell).as_str())
}

/// How surely a text's words make it a title: 2 for a word that is nobody's name, 1 for one that
/// could be, and otherwise 0.
pub(super) fn title_words(text: &str) -> usize {
    let sure = "roster class course section semester students participants enrolment enrollment export exported";
    let likely = "list group week term exam spring summer autumn fall winter";
    let words = folded(text, " ");
    let has_one_of =
        |known: &str| words.split(' ').any(|word| known.split(' ').any(|known| known == word));
    if has_one_of(sure) { 2 } else { usize::from(has_one_of(likely)) }
}
