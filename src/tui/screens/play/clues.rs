//! The clues beside the board: the combinations of the cursor's cage, its other clues in words, or a selection's sum.

use crate::board::{Cell, Clue, ClueId, Digits, Rule, Rules, Site};
use crate::game::{self, Combination, Sheet, SumSoFar};
use crate::step::phrases::{self, and};
use crate::step::{Text, say};
use crate::tui::editor::Editor;
use crate::tui::prelude::*;
use crate::tui::widgets::count;

/// What a selection's sum takes, unless it has many innies and outies.
const ROWS_FOR_A_TALLY: usize = 4;

#[derive(Default)]
pub struct CluePanel {
    /// While combinations are being struck out by key, the place of the one chosen.
    pub chosen: Option<usize>,
    /// As they were last drawn.
    places: Vec<(Rect, ClueId, Digits)>,
    across: usize,
}

/// Combinations of one cage, to be struck out or brought back.
pub type Strike = (ClueId, Vec<Digits>);

impl CluePanel {
    /// The keys that work while one is chosen. Any other ends the choosing.
    pub fn takes(&self, command: Command) -> bool {
        use Command::*;
        self.chosen.is_some() && matches!(command, Left | Right | Up | Down | Digit(_) | StrikeCombination)
    }

    pub fn act(&mut self, command: Command, sheet: &Sheet, cell: Cell) -> Option<Strike> {
        let (chosen, (cage, ..)) = self.chosen.zip(game::cage_at(sheet.rules(), cell))?;
        let all: Vec<Digits> = sheet.combinations(cage).iter().map(|it| it.digits).collect();
        let by = match command {
            Command::Digit(digit) => return Some((cage, all.into_iter().filter(|it| it.contains(digit)).collect())),
            Command::StrikeCombination => return Some((cage, vec![*all.get(chosen)?])),
            Command::Up | Command::Down => command.direction() * self.across.cast_signed(),
            _ => command.direction(),
        };
        self.chosen = chosen.checked_add_signed(by).filter(|&place| place < all.len()).or(self.chosen);
        None
    }

    pub fn click(&self, mouse: Mouse) -> Option<Strike> {
        let is_click = matches!(mouse.gesture, Gesture::Click | Gesture::RightClick);
        let &(_, cage, digits) = self.places.iter().find(|(place, ..)| is_click && place.contains(mouse.at))?;
        Some((cage, vec![digits]))
    }

    pub fn page(&self) -> Option<Page> {
        let words = "Choose with the arrows. A digit strikes all that have it.";
        let keys = buttons![StrikeCombination = "strike, restore", Back = "done"];
        self.chosen.map(|_| Page::new(Tone::Plain, "Combinations", words).with(keys))
    }

    /// For when it is not on show.
    pub fn hide(&mut self) {
        self.places.clear();
    }

    /// The rows that any cell needs, with a blank one under them, so that the panel stays still as the cursor moves.
    pub fn rows(sheet: &Sheet, width: u16, canvas: &Canvas) -> u16 {
        let rules = sheet.rules();
        if rules.shape().clues.is_empty() {
            return 0;
        }
        let rows = |cell| {
            let cage = game::cage_at(rules, cell);
            let grid = cage.map(|(id, own, _)| 1 + sheet.combinations(id).len().div_ceil(across(own.len(), width)));
            grid.unwrap_or(0) + other_clues(sheet, cell, width, canvas).len()
        };
        let least = if game::has_sums(rules) { ROWS_FOR_A_TALLY } else { 0 };
        cells(rules.cells().map(rows).fold(least, usize::max) + 1)
    }

    pub fn draw(&mut self, sheet: &Sheet, editor: &Editor, area: Rect, canvas: &mut Canvas) {
        let (rules, cell, selection) = (sheet.rules(), editor.cursor.cell, &editor.cursor.selection);
        let is_cage = |own: &[Cell]| own.len() == selection.len() && own.iter().all(|cell| selection.contains(cell));
        let cage = game::cage_at(rules, cell);
        // A cage is selected to be marked, and then its combinations are what is wanted.
        if selection.len() > 1 && game::has_sums(rules) && !cage.is_some_and(|(_, own, _)| is_cage(own)) {
            let lines = tally(&sheet.tally(selection), rules, area.width, canvas);
            return canvas.put(Paragraph::new(lines), area);
        }
        let rest = cage.map_or(area, |cage| self.draw_cage(sheet, cage, area, canvas));
        canvas.put(Paragraph::new(other_clues(sheet, cell, area.width, canvas)), rest);
    }

    fn draw_cage(&mut self, sheet: &Sheet, cage: (ClueId, &[Cell], usize), area: Rect, canvas: &mut Canvas) -> Rect {
        let ((id, own, total), theme) = (cage, canvas.theme);
        let held: Vec<usize> = own.iter().filter_map(|&cell| Some(sheet[cell].value?.value())).collect();
        let to_go = total.checked_sub(held.iter().sum()).filter(|_| (1..own.len()).contains(&held.len()));
        let to_go = to_go.map(|to_go| format!(", {to_go} to go")).unwrap_or_default();
        let title = Span::styled(format!("Cage {total} in {}", own.len()), theme.title);
        let rest = widgets::heading(vec![Line::from(vec![title, Span::styled(to_go, theme.dim)])], area, canvas);
        let combinations = sheet.combinations(id);
        self.across = across(own.len(), area.width);
        let (grid, rest) = split_top(rest, cells(combinations.len().div_ceil(self.across)));
        for (index, &Combination { digits, fits, struck }) in combinations.iter().enumerate() {
            let (words, style) = match (struck, fits) {
                (true, _) => (format!("-{digits}-"), theme.dim.crossed_out()),
                (_, false) => (format!("({digits})"), theme.faint()),
                _ => (format!(" {digits} "), theme.text),
            };
            let (column, row, width) = (index % self.across, index / self.across, words.len());
            let place = Rect::new(grid.x + cells(column * width), grid.y + cells(row), cells(width), 1);
            let place = place.intersection(grid);
            let style = if self.chosen == Some(index) { style.patch(theme.badge) } else { style };
            canvas.put(Span::styled(words, style), place);
            self.places.push((place, id, digits));
        }
        rest
    }
}

/// How many combinations of so many digits stand in a row.
fn across(digits: usize, width: u16) -> usize {
    (usize::from(width) / (digits + 2)).max(1)
}

fn tally(tally: &SumSoFar, rules: &Rules, width: u16, canvas: &Canvas) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let figures = [
        (count(tally.cages, "whole cage"), Some(tally.caged).filter(|_| tally.cages > 0)),
        ("Entries".to_owned(), Some(tally.entries).filter(|&sum| sum > 0 || tally.cages == 0)),
        ("In all".to_owned(), tally.total.filter(|_| tally.cages > 0 && tally.entries > 0)),
    ];
    let line = |(name, sum): (String, Option<usize>)| {
        Some(Line::from(vec![
            Span::styled(format!("{name}: "), theme.dim),
            Span::styled(sum?.to_string(), theme.title),
        ]))
    };
    let leftover = tally.leftover.as_ref().map(phrases::equation).unwrap_or_default();
    let leftover = prose::lines(&leftover, rules, canvas.settings.notation, theme, width);
    figures.into_iter().filter_map(line).chain(leftover).collect()
}

/// All but the cage whose combinations are listed.
fn other_clues(sheet: &Sheet, cell: Cell, width: u16, canvas: &Canvas) -> Vec<Line<'static>> {
    let rules = sheet.rules();
    let listed = game::cage_at(rules, cell).map(|(id, ..)| id);
    let clues = Vec::from_iter(rules.clues_of(cell).filter(|&(id, _)| Some(id) != listed));
    let mut said = Vec::new();
    for rule in Rule::of_clues() {
        let (ids, of_kind): (Vec<ClueId>, Vec<&Clue>) = clues.iter().copied().filter(|it| it.1.rule == rule).unzip();
        // Those on its sides are told together.
        let together = if rule.site == Site::Side && rule.value.noun().is_none() { of_kind.len().max(1) } else { 1 };
        for (clues, &id) in of_kind.chunks(together).zip(&ids) {
            let ways = sheet.ways_at(id, cell);
            said.push(spell_out(rules, cell, clues));
            said.extend((!ways.is_empty()).then(|| say!("({})", ways.join(" "))));
        }
    }
    said.iter().flat_map(|text| prose::lines(text, rules, canvas.settings.notation, canvas.theme, width)).collect()
}

/// What one or more clues of a kind ask of the cell.
fn spell_out(rules: &Rules, here: Cell, clues: &[&Clue]) -> Text {
    let (clue, worded) = (clues[0], |words| phrases::worded(rules, words, phrases::clue(clues[0]), Some(here)));
    let Some(panel) = clue.rule.panel else { return phrases::demand(rules, clue, phrases::clue(clue)) };
    let others = and(clues.iter().flat_map(|clue| &clue.cells).copied().filter(|&cell| cell != here));
    let words = panel(&rules.placed(clue), here);
    match words.split_once("{others}") {
        Some((before, after)) => say!("{}{}{}", worded(before), others, worded(after)),
        None => worded(&words),
    }
}
