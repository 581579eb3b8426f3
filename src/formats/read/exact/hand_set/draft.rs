//! What a hand-set puzzle states, gathered before it is checked.

use serde_json::Value;

use crate::board::look::End;
use crate::board::sketch::{Form, Paint, Sketch, Spot};
use crate::board::{ALL_SIZES, Cell, Clue, Digit, Digits, Key, Look, Position, Rule, Rules, Shape, ShapeError};
use crate::formats::read::exact::json::items;
use crate::formats::read::saved::{self, Saved};
use crate::formats::read::{Preface, Prefaced, Reading, layout};
use crate::formats::{Fault, Setter, quoted, title_by};

/// It hides clues, so a puzzle that has it cannot be shown as it is meant.
const FOG_KEYS: [&str; 2] = ["fogofwar", "foglight"];
/// Of the things that are not understood, so many are named.
const MOST_NAMED: usize = 12;

#[derive(Default)]
pub struct HandSetDraft {
    pub size: usize,
    pub cells: Vec<Saved>,
    /// The setter's own marks, which are part of the puzzle.
    pub limits: Vec<(Cell, Digits)>,
    /// Each cell's.
    pub regions: Vec<Option<usize>>,
    pub variants: Vec<&'static str>,
    pub clues: Vec<Clue>,
    /// Cages that do not say whether they are rules or drawings.
    pub perhaps_drawn: Vec<Clue>,
    pub sketches: Vec<Sketch>,
    /// We wrote the link, so its entries and marks are a player's own.
    pub is_ours: bool,
    title: String,
    author: String,
    prose: String,
    solution: Option<Vec<Option<Digit>>>,
    lacking: Vec<String>,
    left_out: Vec<String>,
}

impl HandSetDraft {
    /// With the cells in reading order.
    pub fn new(rows: &[Value]) -> Result<(Self, Vec<&Value>), Fault> {
        let size = rows.len();
        if let Some(columns) = rows.iter().map(|row| items(row).len()).find(|&columns| columns != size) {
            return Err(Fault::GridShape { rows: size, columns });
        }
        ALL_SIZES.contains(&size).then_some(()).ok_or(ShapeError::Size(size))?;
        Ok((Self { size, ..Self::default() }, rows.iter().flat_map(items).collect()))
    }

    /// Both are counted from 1.
    pub fn cell(&self, row: i64, column: i64) -> Result<Cell, Fault> {
        let size = self.size;
        let index = |place: i64| usize::try_from(place).ok()?.checked_sub(1).filter(|&index| index < size);
        let cell = index(row).zip(index(column)).map(|(row, column)| Cell::new(row * size + column));
        cell.ok_or_else(|| {
            Fault::Other(format!("a clue or a region names r{row}c{column}, off the {size}x{size} board"))
        })
    }

    /// The digit of the cell with this index, if it has one.
    pub fn digit(&self, value: &Value, index: usize) -> Result<Option<Digit>, Fault> {
        match label(value).as_str() {
            "" => Ok(None),
            text => (text.parse().ok().filter(|&value| value <= self.size).and_then(Digit::new).map(Some))
                .ok_or_else(|| Fault::cell(text, index, self.size)),
        }
    }

    /// Notes something without which the puzzle cannot be played, by the words for it.
    pub fn lack(&mut self, rule: &str) {
        note_once(&mut self.lacking, 8, rule);
    }

    /// Notes a key that we do not know.
    pub fn pass_over(&mut self, key: &str) {
        match FOG_KEYS.iter().find(|fog| key.eq_ignore_ascii_case(fog)) {
            Some(fog) => self.lack(&format!("fog of war (\"{fog}\")")),
            None => self.leave_out(&format!("the rule {}", quoted(key))),
        }
    }

    /// Notes something that is not understood.
    pub fn leave_out(&mut self, what: &str) {
        note_once(&mut self.left_out, MOST_NAMED, what);
    }

    pub fn middles(&self, cells: &[Cell]) -> Vec<Spot> {
        cells.iter().map(|&cell| Spot::middle_of(cell, self.size)).collect()
    }

    pub fn add_cage(&mut self, cells: Vec<Cell>, label: &str) {
        match label.parse().ok() {
            _ if self.read_labelled(label) => {}
            _ if is_fog(label) => self.lack("fog of war"),
            _ if cells.is_empty() => {}
            None if !label.is_empty() => {
                self.draw_cage(self.middles(&cells).into_iter(), label, Some(Paint::BLACK));
                self.clues.push(Clue::new(Clue::CAGE, cells));
            }
            total => self.clues.push(Clue { rule: Clue::CAGE, cells, value: total }),
        }
    }

    /// Says whether a cage's label is `key: text`, which is no clue.
    pub fn read_labelled(&mut self, label: &str) -> bool {
        let parts = label.split_once(':').filter(|(key, _)| key.len() > 1 && key.chars().all(char::is_alphabetic));
        parts.map(|(key, text)| self.read_about(&key.to_lowercase(), &text.into())).is_some()
    }

    /// Takes the variants that f-puzzles' flags stand for, those of most flags first. The clues must have been read.
    pub fn add_flags(&mut self, mut flags: Vec<String>) {
        let of = |rule: Rule| if let Key::Flags { all, unless } = rule.key { Some((rule, all, unless)) } else { None };
        let mut rules: Vec<_> = Rule::variants().filter_map(of).collect();
        rules.sort_by_key(|(_, all, _)| std::cmp::Reverse(all.len()));
        for (rule, all, unless) in rules {
            let means_another = self.clues.iter().any(|clue| unless.contains(&clue.rule));
            if !means_another && all.iter().all(|wanted| flags.iter().any(|flag| flag == wanted)) {
                flags.retain(|flag| !all.contains(&flag.as_str()));
                self.variants.push(rule.word);
            }
        }
        flags.iter().for_each(|flag| self.pass_over(flag));
    }

    /// Takes one of the things that SudokuPad keeps under `metadata`, or in a cage valued `key: text`.
    pub fn read_about(&mut self, key: &str, value: &Value) {
        let text = label(value);
        match key {
            "solution" => {
                let symbols = text.chars().map(|symbol| Digit::from_symbol(symbol.to_ascii_uppercase()));
                let listed = items(value).iter().map(|digit| label(digit).parse().ok().and_then(Digit::new));
                self.solution = Setter::read_solution(symbols.chain(listed), self.size).or(self.solution.take());
            }
            _ if value.is_array() => items(value).iter().for_each(|part| self.read_about(key, &label(part).into())),
            _ if text.is_empty() => {}
            "title" => self.title = text,
            "author" => self.author = text,
            "rules" | "ruleset" if !self.prose.contains(&text) => self.prose.extend([&text, "\n"]),
            _ if is_fog(key) => self.lack("fog of war"),
            _ => {}
        }
    }

    /// `hides_progress` says that the link's own page shows only what the setter gave.
    pub fn finish(mut self, hides_progress: bool) -> Result<Prefaced, Fault> {
        let (puzzle, setter) = self.puzzle()?;
        let puzzle = (!setter.changes_rules).then(|| setter.with_drawings_named(&puzzle)).flatten().unwrap_or(puzzle);
        let rules = puzzle.rules();
        let entry = |(cell, saved): (Cell, &Saved)| {
            if let Saved::Entry(digit) = *saved { Some(cell.with(digit)) } else { None }
        };
        let entries = rules.cells().zip(&self.cells).filter_map(entry).collect();
        // The player's notes must not pass for the setter's.
        for saved in self.cells.iter_mut().filter(|saved| matches!(saved, Saved::Marks(_)) && !self.limits.is_empty()) {
            *saved = Saved::BLANK;
        }
        let (played, game) = match self.is_ours {
            true => (saved::position(rules, &self.cells), Preface::default()),
            false => saved::game(rules, &self.cells),
        };
        let (title, setter) = (title_by(&self.title, &self.author), Some(setter));
        let preface = Preface { title, setter, unplayed: Some(puzzle.clone()), ..Preface::default() };
        Ok(match played {
            Ok(played) if self.is_ours || !hides_progress => {
                (Ok(self.limited(played)), Preface { notes: game.notes, ..preface })
            }
            _ => (Ok(puzzle), Preface { hidden: entries, ..preface }),
        })
    }

    fn limited(&self, mut position: Position) -> Position {
        self.limits.iter().for_each(|&(cell, digits)| position.restrict(cell, digits));
        position
    }

    /// A line that no rule of ours could lie on, such as an arrow that crosses itself, is the setter's own.
    fn draw_misshapen(&mut self) {
        let board = Shape::plain(self.size);
        let is_misshapen = |clue: &mut Clue| clue.rule.look.and_then(Look::ends).is_some() && !board.can_draw(clue);
        for clue in Vec::from_iter(self.clues.extract_if(.., is_misshapen)) {
            let has_head = clue.rule.look.and_then(Look::ends).is_some_and(|(_, end)| end == End::Arrowhead);
            let (points, width) = (self.middles(&clue.cells), if has_head { 4 } else { 15 });
            self.draw(Form::Line { points, width, colour: Paint::GREY, has_head });
            self.leave_out(&format!("an unusual {}", clue.rule.noun));
        }
    }

    /// The puzzle as it was set, under as many of its rules as can be what the setter meant.
    fn puzzle(&mut self) -> Result<(Position, Setter), Fault> {
        let regions: Vec<usize> = self.regions.iter().flatten().copied().collect();
        if regions.len() < self.regions.len() {
            self.lack("cells that lie in no box or region");
        }
        if !self.lacking.is_empty() {
            let lacking = self.lacking.join("; ");
            return Err(Fault::Other(format!("this puzzle has a rule that is not supported: {lacking}")));
        }
        if self.solution.is_some() || !self.sketches.is_empty() || !self.left_out.is_empty() {
            self.draw_misshapen();
        }
        let mut setter = Setter {
            author: Setter::name(&self.author),
            prose: Setter::tidy(&self.prose),
            solution: self.solution.take(),
            left_out: self.left_out.clone(),
            changes_rules: false,
        };
        let givens: Vec<_> = self.cells.iter().map(|saved| saved.as_given()).collect();
        let build = |variants: &[&str], clues: &[Clue], drawn: &[Clue]| {
            let (drawn, sketches) = (drawn.to_vec(), self.sketches.clone());
            let shape = Shape { drawn, sketches, ..layout::shape(self.size, &regions, variants, clues)? };
            Ok::<_, Fault>(self.limited(Position::new(Rules::new(shape)?, &givens)?))
        };
        let fits = |reading: &Reading| reading.as_ref().is_ok_and(|puzzle| setter.fits(puzzle));
        let all = [&self.clues[..], &self.perhaps_drawn].concat();
        let as_read = build(&self.variants, &all, &[]);
        let has_own_words = setter.own_words(&layout::shape(self.size, &regions, &self.variants, &all)?).is_some();
        let may_mean_more =
            setter.solution.is_some() || !setter.left_out.is_empty() || has_own_words || !self.sketches.is_empty();
        if !may_mean_more && self.perhaps_drawn.is_empty() || fits(&as_read) {
            return Ok((as_read?, setter));
        }
        if !self.perhaps_drawn.is_empty() {
            let with_drawings = build(&self.variants, &self.clues, &self.perhaps_drawn);
            if fits(&with_drawings) || !may_mean_more {
                return Ok((with_drawings?, setter));
            }
        }
        // Only a solution can show which rules of the whole board still hold.
        let holds = |word: &&str| setter.solution.is_some() && fits(&build(&[word], &[], &[]));
        let (kept, dropped): (Vec<&str>, Vec<&str>) = self.variants.iter().copied().partition(holds);
        setter.left_out.extend(dropped.into_iter().map(|word| format!("the {word} rule")));
        Ok((build(&kept, &[], &all)?, Setter { changes_rules: true, ..setter }))
    }
}

fn note_once(notes: &mut Vec<String>, most: usize, note: &str) {
    if notes.len() < most && !notes.iter().any(|known| known == note) {
        notes.push(note.to_owned());
    }
}

pub fn is_fog(label: &str) -> bool {
    ["fow", "foglight"].iter().any(|fog| label.eq_ignore_ascii_case(fog))
}

/// A string or a number as text, and nothing for anything else.
pub fn label(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        _ => value.as_f64().map(|number| number.to_string()).unwrap_or_default(),
    }
}

/// Whether a field switches something on or lists something.
pub fn is_set(value: &Value) -> bool {
    *value == true || *value == "true" || !items(value).is_empty()
}
