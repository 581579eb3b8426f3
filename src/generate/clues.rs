//! Draws clues that a known grid obeys, going by each rule's site. Cages are in [`killer`](super::killer).

use std::sync::LazyLock;

use crate::board::look::Outside;
use crate::board::{Cell, CellSet, Clue, Digit, Facts, Narrow, Rule, Rules, Shape, Site, Value};
use crate::random::Random;
use crate::step::Level;

/// How many random places are tried for one clue.
const TRIES: usize = 300;

/// A kind of puzzle whose clues are drawn afresh each time.
#[derive(Debug, PartialEq, Eq)]
pub struct Genre {
    /// As `generate --variant` takes it.
    pub word: &'static str,
    pub name: String,
    pub rules: Vec<Rule>,
    /// The variant by which every such clue is drawn.
    pub all_drawn: Option<Rule>,
}

pub static GENRES: LazyLock<Vec<Genre>> = LazyLock::new(|| {
    let of = |word| Vec::from_iter(Rule::of_clues().filter(|rule| rule.genre() == word));
    let genre = |&rule: &Rule| {
        let rules = of(rule.genre());
        let first = *rules.first()?;
        match rule.site {
            Site::Board => {
                let name = format!("{}, {}", first.name, rule.noun);
                Some(Genre { word: rule.word, name, rules, all_drawn: Some(rule) })
            }
            _ => (rule == first).then(|| Genre { word: rule.genre(), name: rule.name.into(), rules, all_drawn: None }),
        }
    };
    Rule::ALL.iter().filter(|rule| rule.is_generated).filter_map(genre).collect()
});

/// The rules that a grid must keep to before its clues are drawn.
pub fn before_drawing(shape: &Shape) -> Shape {
    let mut shape = shape.clone();
    shape.variants.retain(|variant| variant.genre.is_none());
    shape
}

pub struct Pen<'a> {
    pub rules: &'a Rules,
    pub solution: &'a [Digit],
    pub level: Level,
    pub random: &'a mut Random,
    /// Lines and marks keep clear of each other, so that each can be read.
    pub used: Narrow,
}

impl Pen<'_> {
    /// Adds clues of the rule to the shape.
    pub fn draw(&mut self, rule: Rule, shape: &mut Shape) {
        let size = self.rules.size();
        match rule.site {
            Site::Board => {}
            _ if rule == Clue::CAGE => {}
            Site::Side => self.draw_on_sides(rule, shape),
            Site::Cells | Site::Cell => {
                let fits = |&cell: &Cell| !self.used.contains(cell) && self.obeyed(rule, vec![cell]).is_some();
                let mut cells: Vec<_> = self.rules.cells().filter(fits).collect();
                self.random.shuffle(&mut cells);
                cells.truncate(size);
                cells.sort_unstable();
                shape
                    .clues
                    .extend(Clue::new(rule, cells).spelled_out(size).into_iter().filter(|it| !it.cells.is_empty()));
            }
            Site::Outside | Site::Diagonal => self.draw_outside(rule, shape),
            Site::Corner | Site::Twins | Site::Area => {
                let count = if rule.site == Site::Twins { size / 2 } else { size };
                shape.clues.extend((0..count).filter_map(|_| (0..TRIES).find_map(|_| self.patch(rule))));
            }
            Site::Line(_) | Site::Arrow | Site::Pill => {
                let is_arrow = !matches!(rule.site, Site::Line(_));
                let longest = if is_arrow { size / 3 + 1 } else { size / 2 + 1 }.max(3);
                // Side to side is what a terminal draws best, but some pairs of rules leave no such line.
                for may_slant in [false, true] {
                    if may_slant && shape.clues.iter().any(|clue| clue.rule == rule) {
                        break;
                    }
                    for line in 0..size - 1 {
                        let lengths = match rule.site {
                            Site::Pill => 4..=5,
                            _ => 3..=(longest - line / 3).max(3 + usize::from(size == 9 && !is_arrow)),
                        };
                        shape.clues.extend(lengths.rev().find_map(|length| self.line(rule, length, may_slant)));
                    }
                }
            }
        }
    }

    fn obeys(&self, clue: &Clue) -> bool {
        self.rules.placed(clue).holds(|cell| self.solution[cell.index()].value())
    }

    /// The clue on these cells, if the grid obeys it with some value. The highest says most.
    fn obeyed(&self, rule: Rule, cells: Vec<Cell>) -> Option<Clue> {
        let mut clue = Clue::new(rule, cells);
        let values = match rule.value {
            Value::None => vec![None],
            Value::Number { range, .. } => range(&self.rules.placed(&clue)).rev().map(Some).collect(),
            Value::Digits => {
                let mut digits = Vec::from_iter(clue.cells.iter().map(|cell| self.solution[cell.index()].value()));
                digits.sort_unstable();
                vec![Some(digits.into_iter().fold(0, |figures, digit| figures * 10 + digit))]
            }
        };
        let is_obeyed = values.into_iter().any(|value| {
            clue.value = value;
            self.obeys(&clue)
        });
        is_obeyed.then_some(clue)
    }

    fn draw_on_sides(&mut self, rule: Rule, shape: &mut Shape) {
        let rules = self.rules;
        let are_all_drawn = shape.variants.iter().any(|variant| variant.genre == Some(rule.genre()));
        let sides =
            rules.cells().flat_map(|a| rules.beside(a).into_iter().filter(move |&b| a < b).map(move |b| [a, b]));
        let is_rival = |other: &Clue| !are_all_drawn || other.rule.genre() == rule.genre();
        let is_free = |clue: &Clue| !shape.clues.iter().any(|other| other.cells == clue.cells && is_rival(other));
        let mut fitting: Vec<_> = sides.filter_map(|side| self.obeyed(rule, side.to_vec())).collect();
        fitting.retain(is_free);
        if !are_all_drawn {
            self.random.shuffle(&mut fitting);
            fitting.truncate(rules.cell_count() / if self.level == Level::Easy { 6 } else { 8 });
            fitting.sort_by_key(Clue::head);
        }
        shape.clues.append(&mut fitting);
    }

    /// One for each row and column, or for some diagonals. Each takes the first of its places that is free.
    fn draw_outside(&mut self, rule: Rule, shape: &mut Shape) {
        let (size, last) = (self.rules.size(), self.rules.size() as isize);
        let from = |row, column, down, across| Outside { row, column, down, across };
        let mut lines: Vec<[Outside; 2]> = Vec::new();
        if rule.site == Site::Outside {
            lines.extend((0..last).map(|row| [from(row, -1, 0, 1), from(row, last, 0, -1)]));
            lines.extend((0..last).map(|column| [from(-1, column, 1, 0), from(last, column, -1, 0)]));
        } else {
            for length in 2..last {
                lines.push([from(-1, length, 1, -1), from(length, -1, -1, 1)]);
                lines.push([from(length, last, -1, -1), from(-1, last - length - 1, 1, 1)]);
                lines.push([from(last, last - length - 1, -1, 1), from(last - length - 1, last, 1, -1)]);
                lines.push([from(last - length - 1, -1, 1, 1), from(last, length, -1, -1)]);
            }
            self.random.shuffle(&mut lines);
            lines.truncate(size + size / 2);
        }
        for ends in lines {
            let outside = shape.clues.iter().filter(|clue| clue.rule.site.is_outside());
            let taken: Vec<_> = outside.filter_map(|clue| Outside::before(&clue.cells, size)).collect();
            let free = ends.into_iter().find(|end| taken.iter().all(|it| (it.row, it.column) != (end.row, end.column)));
            shape.clues.extend(free.and_then(|end| self.obeyed(rule, end.cells(size))));
        }
    }

    /// One try at the cells round a corner, at two that share a side, or at two such pairs.
    fn patch(&mut self, rule: Rule) -> Option<Clue> {
        let steps: &[(usize, usize)] = match rule.site {
            Site::Corner => &[(0, 0), (0, 1), (1, 0), (1, 1)],
            _ if self.random.below(2) == 0 => &[(0, 0), (0, 1)],
            _ => &[(0, 0), (1, 0)],
        };
        let (mut cells, mut used) = (Vec::new(), self.used);
        for _ in 0..if rule.site == Site::Twins { 2 } else { 1 } {
            let [row, column] = [(); 2].map(|()| self.random.below(self.rules.size()));
            for (down, across) in steps {
                let cell = self.rules.cell_at(row + down, column + across).filter(|&cell| !used.contains(cell))?;
                used = used.with(cell);
                cells.push(cell);
            }
        }
        self.obeyed(rule, cells).inspect(|_| self.used = used)
    }

    fn line(&mut self, rule: Rule, length: usize, may_slant: bool) -> Option<Clue> {
        // On the board's first cells, so that its pairs name places along the line.
        let mut model = Clue::new(rule, (0..length).map(Cell::new));
        // As setters mostly have them: a pill of two figures, and a whisper just short of the usual.
        let usual = if rule.site == Site::Pill { 2 } else { (self.rules.size() - 1) / 2 };
        model.value = rule.value.is_needed().then_some(usual);
        let pairs = self.rules.placed(&model).facts();
        (0..TRIES).find_map(|_| self.walk(model.clone(), &pairs, may_slant))
    }

    /// One random walk.
    fn walk(&mut self, mut line: Clue, pairs: &Facts, may_slant: bool) -> Option<Clue> {
        let start = Cell::new(self.random.below(self.rules.cell_count()));
        let mut used = self.used.with(start);
        line.cells[0] = start;
        for place in 1..line.cells.len() {
            let (rules, last) = (self.rules, line.cells[place - 1]);
            let mut next = rules.beside(last);
            let is_aslant = |&cell: &Cell| {
                rules.row_of(cell).abs_diff(rules.row_of(last)) == 1
                    && rules.column_of(cell).abs_diff(rules.column_of(last)) == 1
            };
            if may_slant {
                next.extend(rules.cells().filter(is_aslant));
            }
            self.random.shuffle(&mut next);
            let at = |place: usize, cell: Cell| Cell::new(place).with(self.solution[cell.index()]);
            let fits = |cell| (0..place).all(|before| !pairs.clash(at(before, line.cells[before]), at(place, cell)));
            line.cells[place] = next.into_iter().find(|&cell| !used.contains(cell) && fits(cell))?;
            used = used.with(line.cells[place]);
        }
        // A rule that goes by the boxes may ask nothing of a line within one.
        let asks = |facts: Facts| facts.is_more_than_pairs() || !facts.ties.is_empty();
        let is_good = self.obeys(&line) && !self.used.contains(start) && asks(self.rules.placed(&line).facts());
        is_good.then_some(line).inspect(|_| self.used = used)
    }
}
