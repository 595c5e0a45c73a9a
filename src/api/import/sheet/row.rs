//! One row of one table, and what it puts on its cell.

use std::ops::Range;

use super::columns::{Columns, RoleAdvice};
use super::english::{Action, Amount, Effect, Subject, Way};
use super::field;
use super::roles::{ColumnGroup, Role};
use super::split::Record;
use crate::api::import::damage::damage;
use crate::api::import::lexer::{count_numbers, has_digit};
use crate::api::import::report::{self, unreadable};
use crate::api::{Failure, quote};
use crate::fault::Code;
use crate::game::{Cell, List, MAX_LABEL_CHARS, Special};

/// A field with more letters than this is a note, such as a numbered rule.
const MOST_LETTERS_IN_CELL: usize = 7;

/// What a row puts on its cell.
pub(super) struct Placement<'a> {
    pub cell: Cell,
    pub piece: Option<Piece>,
    pub label: Option<&'a str>,
}

pub(super) enum Piece {
    /// With the cell that it leads to.
    Jump(List, Cell),
    Special(Special),
}

/// What the fields of a row say together.
struct Said {
    action: Action,
    to: Option<Cell>,
    /// A distance, or a count of turns.
    count: Option<i64>,
    /// Whether a type says that the cell does nothing.
    is_plain: bool,
    /// The columns that the action and the numbers came from, to be named in a fault.
    action_from: usize,
    number_from: usize,
}

pub(super) struct TableRow<'a> {
    pub record: &'a Record<'a>,
    pub columns: &'a Columns<'a>,
    pub group: &'a ColumnGroup,
    /// The way that a title above says the jumps go.
    pub under: Option<Way>,
    pub is_guessed: bool,
    pub advice: &'a RoleAdvice,
}

impl<'a> TableRow<'a> {
    /// `None` if it names no cell, and nothing would be lost with it but words.
    pub fn read(&self) -> Result<Option<Placement<'a>>, Failure> {
        let (anchor, text) = (self.group.anchor, self.record.field(self.group.anchor));
        let is_jump = self.columns.roles[anchor] == Role::Jump;
        let (mut cell, to) = match (field::cell(text), is_jump) {
            (Some(cell), _) => (cell, None),
            (None, true) if let Some((from, to)) = field::ends(text) => (from, Some(to)),
            (None, _) => return self.check_nothing_is_lost().map(|()| None),
        };
        let mut said = self.gather(cell, to)?;
        self.put_start_first(&mut cell, &mut said)?;
        let (piece, label) = (self.piece(cell, said)?, self.label()?);
        if is_jump && piece.is_none() && label.is_none() {
            return Err(self.bad_field(anchor, "has only one end. Write both, as in 3 to 22"));
        }
        Ok(Some(Placement { cell, piece, label }))
    }

    /// The fields of this table that are read and are not empty.
    pub fn fields(&self) -> impl Iterator<Item = (usize, Role, &'a str)> {
        let fields = self.span().map(|at| (at, self.columns.roles[at], self.record.field(at)));
        fields.filter(|&(_, role, text)| role != Role::Skip && !text.is_empty())
    }

    /// The columns of this table that the row reaches.
    pub fn span(&self) -> Range<usize> {
        self.group.columns.start..self.group.columns.end.min(self.record.fields.len())
    }

    /// Whether the table has a row for every cell, most of which then do nothing.
    pub fn lists_every_cell(&self) -> bool {
        self.columns.part.columns[self.group.anchor].is_counter()
    }

    fn check_nothing_is_lost(&self) -> Result<(), Failure> {
        let (anchor, start) = (self.group.anchor, self.record.field(self.group.anchor));
        let is_like_cell = |text: &str| {
            let letters = text.chars().filter(|letter| letter.is_alphabetic());
            (text.starts_with(|first: char| first.is_ascii_digit()) || count_numbers(text) > 1)
                && letters.count() <= MOST_LETTERS_IN_CELL
        };
        let needs_cell = |(_, role, text): (usize, Role, &str)| match role {
            Role::Label | Role::Skip => false,
            Role::Type => Action::read(text).is_some_and(|action| {
                action.is_whole() || has_digit(start) && action.effect != Effect::Nothing
            }),
            _ => {
                field::distance(text).is_some() || field::cell(text).is_some() || is_like_cell(text)
            }
        };
        if !self.fields().any(needs_cell) && damage(start).is_none() {
            return Ok(());
        }
        let wanted = match self.columns.roles[anchor] {
            Role::Jump => "both ends of the jump, as in 3 to 22",
            _ => "the number of one cell",
        };
        Err(match start {
            "" => self.unreadable(format!(
                "The row's cell is missing from {}. Write {wanted}.",
                self.columns.name(anchor)
            )),
            _ => self.bad_field(
                anchor,
                &format!("is no cell. Write {wanted}, or remove the row if it is a note"),
            ),
        })
    }

    fn gather(&self, cell: Cell, to: Option<Cell>) -> Result<Said, Failure> {
        let (anchor, action) = (self.group.anchor, Action::of(Effect::Nothing, None));
        let mut said = Said {
            action,
            to,
            count: None,
            is_plain: false,
            action_from: anchor,
            number_from: anchor,
        };
        for (column, role, text) in self.fields() {
            let Some(action) = self.read_field(column, role, text, cell)? else { continue };
            let Some(both) = said.action.and(action) else {
                return Err(self.conflict(said.action_from, column));
            };
            let agrees = match action.amount {
                Some(Amount::Destination(to)) => said.to.replace(to).is_none_or(|it| it == to),
                Some(Amount::Count(count)) => {
                    said.count.replace(count).is_none_or(|it| it.abs() == count.abs())
                }
                Some(Amount::Unclear) | None => true,
            };
            if !agrees {
                return Err(self.conflict(said.number_from, column));
            }
            if role == Role::Type || action.effect > said.action.effect {
                said.action_from = column;
            }
            if action.amount.is_some() {
                said.number_from = column;
            }
            said.is_plain |= role == Role::Type && action.effect == Effect::Nothing;
            said.action = both;
        }
        // A cell that moves no token may be said to lead to itself.
        if said.is_plain || said.action.effect >= Effect::Miss {
            said.to.take_if(|to| *to == cell);
        }
        let has_number = said.to.is_some() || said.count.is_some();
        if said.action.effect == Effect::Nothing && has_number {
            if said.is_plain {
                return Err(self.conflict(said.action_from, said.number_from));
            }
            said.action.effect = Effect::Unsaid;
        }
        // The heading and the title speak only for a row that does not say what it is.
        let title =
            self.under.filter(|_| has_number).map(|way| Action::of(Effect::Jump, Some(way)));
        if let Some(implied) = self.columns.headings[anchor].implies.or(title)
            && said.action.effect <= Effect::Unsaid
            && said.action.way.is_none()
            && !said.is_plain
        {
            said.action = implied;
        }
        Ok(said)
    }

    /// What one field says, as an action. `None` if it says nothing.
    fn read_field(
        &self,
        column: usize,
        role: Role,
        text: &str,
        cell: Cell,
    ) -> Result<Option<Action>, Failure> {
        let implied =
            self.columns.headings[column].implies.unwrap_or(Action::of(Effect::Nothing, None));
        let (action, amount) = match role {
            Role::From | Role::Jump | Role::Label | Role::Skip => return Ok(None),
            Role::Type => return self.read_type(column, text).map(Some),
            Role::To => match field::cell(text) {
                Some(to) if self.lists_every_cell() && (to == cell || to == 0) => return Ok(None),
                Some(to) => (implied, Amount::Destination(to)),
                None => {
                    let complaint =
                        "is no cell. Write the cell that the row leads to, in digits alone";
                    let action = Action::in_place_of_number(text);
                    return action.map(Some).ok_or_else(|| self.bad_field(column, complaint));
                }
            },
            Role::By | Role::Turns => match field::distance(text) {
                Some(0) => return Ok(None),
                Some(by) if role == Role::By => (implied, Amount::Count(by)),
                Some(turns) => (Action::of(Effect::Miss, None), Amount::Count(turns)),
                None => {
                    return Err(
                        self.bad_field(column, "is no whole number. Write it in digits alone")
                    );
                }
            },
        };
        Ok(Some(Action { amount: Some(amount), ..action }))
    }

    fn read_type(&self, column: usize, text: &str) -> Result<Action, Failure> {
        // A picture alone says that the cell does something, and the row's numbers must say what.
        let picture =
            || (!text.contains(char::is_alphanumeric)).then_some(Action::of(Effect::Unsaid, None));
        Action::read(text).or_else(picture).ok_or_else(|| self.no_action(column))
    }

    fn no_action(&self, column: usize) -> Failure {
        let Columns { roles, part, headings, .. } = self.columns;
        let mut detail = format!(
            "{} is no action that a cell can have. Write one such as Ladder, Snake, Climb to 25, Go \
             forward 3, Go back 2, Miss a turn, Roll again or Back to the start, in a column headed Type. \
             Put other words in a column headed Caption.",
            self.name(column)
        );
        let counts = &part.columns[column];
        let has_label = roles[self.group.columns.clone()].contains(&Role::Label);
        let other = if has_label || counts.repeats_two_words() { Role::Skip } else { Role::Label };
        let is_named_special = matches!(headings[column].subject, Subject::Special(_));
        if let Some(roles) = self.advice.setting_with(column, other)
            && counts.actions == 0
            && !is_named_special
        {
            detail += &format!(" If the column has no actions, give {roles} instead.");
        }
        self.fault(Code::BadValue, detail)
    }

    /// Under headings such as `top` and `bottom`, which end a jump starts on depends on its kind.
    fn put_start_first(&self, cell: &mut Cell, said: &mut Said) -> Result<(), Failure> {
        let (anchor, other) = (self.group.anchor, said.number_from);
        let subject = |column: usize| self.columns.headings[column].subject;
        let (Subject::End { side, of_snake }, Subject::End { .. }, Some(to), true) =
            (subject(anchor), subject(other), &mut said.to, self.is_guessed)
        else {
            return Ok(());
        };
        said.action.way = said.action.way.or(of_snake.then_some(Way::Down));
        let Some(way) = said.action.way else {
            let [start, end] = [anchor, other].map(|column| self.columns.name(column));
            let mut detail = format!(
                "A snake starts at its top and a ladder at its bottom, so {start} and {end} do not say \
                 which way the jump on line {} goes. Add a column headed Type, with Snake or Ladder in \
                 each row.",
                self.record.line
            );
            if let Some(roles) = self.advice.setting() {
                detail +=
                    &format!(" Or, if each jump starts in {start}, give {roles} to confirm that.");
            }
            return Err(self.columns.unclear(detail));
        };
        if way == side {
            std::mem::swap(cell, to);
        }
        Ok(())
    }

    fn piece(&self, cell: Cell, said: Said) -> Result<Option<Piece>, Failure> {
        Ok(Some(Piece::Special(match (said.action.effect, said.to, said.count) {
            (Effect::Nothing, ..) => return Ok(None),
            (Effect::Unsaid | Effect::Move | Effect::Jump, ..) => {
                return self.travel(cell, said).map(Some);
            }
            (Effect::Miss, None, turns) => Special { turns, ..Special::miss(cell, 1) },
            (Effect::Again, None, None | Some(1)) => Special::again(cell),
            (Effect::Restart, None | Some(0 | 1), None) => Special::restart(cell),
            _ => return Err(self.conflict(said.action_from, said.number_from)),
        })))
    }

    /// A jump, or a special cell that moves a token.
    fn travel(&self, cell: Cell, said: Said) -> Result<Piece, Failure> {
        let Said { action: Action { effect, way, .. }, to, count, action_from, .. } = said;
        // People write "back by 3" as both 3 and -3.
        let by = count.map(|by| if way == Some(Way::Down) { -by.abs() } else { by });
        let span = to.map(|to| to.wrapping_sub(cell) as i64);
        let is_jump = effect == Effect::Jump || effect == Effect::Unsaid && to.is_some();
        let cause = match (span.or(by), by) {
            (Some(span), Some(by)) if by != span && by != span.wrapping_abs() => {
                "has a distance and a cell to go to that disagree. Keep one of them"
            }
            (Some(span), _) if is_jump => {
                let list = way.map_or(List::Jumps, |way| {
                    if way == Way::Up { List::Ladders } else { List::Snakes }
                });
                return Ok(Piece::Jump(list, cell.wrapping_add_signed(span)));
            }
            (Some(span), _)
                if span != 0 && way.is_none_or(|way| (way == Way::Down) == (span < 0)) =>
            {
                return Ok(Piece::Special(Special::move_by(cell, span)));
            }
            (Some(_), _) => {
                "has a number that does not lead that way. Correct it, or change the type"
            }
            (None, _) if effect == Effect::Move => {
                "does not say how far. Give its length, as in Go forward 3 or Go back 2"
            }
            (None, _) => {
                return Err(self.bad_field(
                    action_from,
                    "is missing the cell that it leads to. Give that in a column headed \"Goes to\", or \
                     write an action such as Climb to 25 or Miss a turn",
                ));
            }
        };
        Err(self.fault(Code::BadSpecial, format!("{} {cause}.", self.name(action_from))))
    }

    fn label(&self) -> Result<Option<&'a str>, Failure> {
        let mut labels = self.fields().filter(|&(_, role, _)| role == Role::Label);
        let Some((column, _, text)) = labels.next() else { return Ok(None) };
        if let Some((second, ..)) = labels.next() {
            return Err(self.conflict(column, second));
        }
        if text.chars().nth(MAX_LABEL_CHARS).is_some() {
            let or_skip = self.advice.setting_with(column, Role::Skip);
            let or_skip = or_skip
                .map(|roles| format!(" If the column holds no captions, give {roles} instead."));
            let detail = format!(
                "{} is over {MAX_LABEL_CHARS} characters, which is the most for a caption. Shorten it.{}",
                self.name(column),
                or_skip.unwrap_or_default()
            );
            return Err(self.fault(Code::BadValue, detail));
        }
        Ok(Some(text))
    }

    /// As in `"Slide" in the column "Action"`.
    pub fn name(&self, column: usize) -> String {
        format!("{} in {}", quote(self.record.field(column)), self.columns.name(column))
    }

    /// `complaint` ends a sentence that begins with the field's name.
    fn bad_field(&self, column: usize, complaint: &str) -> Failure {
        self.unreadable(match damage(self.record.field(column)) {
            Some(cause) => format!("{} cannot be read. {cause}", self.name(column)),
            None => format!("{} {complaint}.", self.name(column)),
        })
    }

    fn conflict(&self, column: usize, other: usize) -> Failure {
        let detail = match column == other {
            true => {
                format!("{} has a number that it has no use for. Remove that.", self.name(column))
            }
            false => format!(
                "{} does not go with {}. A cell does one thing and has one caption, so keep one of them.",
                self.name(column),
                self.name(other)
            ),
        };
        self.fault(Code::ConflictingFields, detail)
    }

    fn unreadable(&self, cause: String) -> Failure {
        unreadable(self.record.line, cause)
    }

    fn fault(&self, code: Code, detail: String) -> Failure {
        report::fault(Some(self.record.line), code, detail)
    }
}
