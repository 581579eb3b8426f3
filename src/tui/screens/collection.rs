//! The puzzles of a file or a paste, each with its rating and whether it has been solved.

use std::collections::HashMap;

use crate::board::Position;
use crate::formats::{Entry, TextFormat, Understood, puzzle_line};
use crate::game::{Game, posed};
use crate::logic::{self, Rating};
use crate::search::Verdict;
use crate::store::{self, Store};
use crate::tui::prelude::*;

/// Puzzles are rated this far from the chosen one: more than a window shows.
const REACH: usize = 80;
const SIDE_WIDTH: u16 = 27;
const NO_SOLUTION: &str = "no solution";

type Rated = Result<Rating, &'static str>;

enum Played {
    Solved,
    /// With the id of its save.
    Begun(String),
}

pub struct Collection {
    name: String,
    entries: Vec<Entry>,
    menu: Menu,
    grades: HashMap<usize, Rated>,
    grading: Option<Job>,
    /// By puzzle line.
    standings: HashMap<String, Played>,
}

fn grade(entry: Entry, budget: &Budget) -> Rated {
    let game = store::game_of(entry).map_err(|_| "unreadable")?;
    if game.understood(budget).is_ok_and(|understood| understood != Understood::Fully) {
        return Err("setter's rules");
    }
    match posed(game.start(), budget) {
        Ok((_, Verdict::NoSolution)) => Err(NO_SOLUTION),
        Ok((_, Verdict::Several)) => Err("several solutions"),
        found => found.and_then(|(puzzle, _)| logic::rate(&puzzle, budget)).ok().flatten().ok_or("too hard to rate"),
    }
}

impl Collection {
    pub fn new(name: String, entries: Vec<Entry>) -> Self {
        let menu = Menu::new(entries.len());
        Self { name, entries, menu, grades: HashMap::new(), grading: None, standings: HashMap::new() }
    }

    /// Rates the nearest puzzle that has no rating, and then the next.
    fn grade_next(&mut self, cx: &mut Context<Self>) {
        let chosen = self.menu.chosen();
        let near = (0..REACH).flat_map(|away| [chosen + away, chosen.saturating_sub(away)]);
        let next = near.filter(|&index| index < self.entries.len()).find(|index| !self.grades.contains_key(index));
        self.grading = next.map(|index| {
            let entry = self.entries[index].clone();
            cx.spawn(
                Budget::LOGIC,
                |budget| grade(entry, budget),
                move |collection, grade, cx| {
                    collection.grades.insert(index, grade);
                    collection.grade_next(cx);
                },
            )
        });
    }

    fn position(&self, index: usize) -> Result<Position, String> {
        let entry = &self.entries[index];
        entry.clone().into_position().map_err(|fault| format!("Line {}: {fault}.", entry.line))
    }

    fn standing(&self, index: usize) -> Option<&Played> {
        self.standings.get(&puzzle_line::write(&self.position(index).ok()?))
    }

    /// Whether it came with moves or notes, which its position does not show.
    fn has_progress(&self, index: usize) -> bool {
        self.entries[index].preface.as_ref().is_some_and(|preface| preface.save.is_some() || !preface.notes.is_empty())
    }

    fn play(&self, cx: &mut Context<Self>) {
        let chosen = self.menu.chosen();
        match (self.position(chosen), self.standing(chosen)) {
            (Err(fault), _) => cx.toast(fault),
            _ if self.grades.get(&chosen) == Some(&Err(NO_SOLUTION)) => cx.toast("This puzzle has no solution."),
            (Ok(position), Some(Played::Begun(id))) if position == position.puzzle() && !self.has_progress(chosen) => {
                let id = id.clone();
                cx.try_store(move |store| store.resume(&id), |_, opened, cx| cx.open(Route::Resume(opened)));
            }
            _ if self.entries[chosen].preface.is_some() => cx.open(Route::ReadEntry(self.entries[chosen].clone())),
            (Ok(position), _) => cx.open(Route::Play(Game::new(position))),
        }
    }

    fn row(&self, index: usize, theme: &Theme) -> Line<'static> {
        let grade = match self.grades.get(&index) {
            Some(Ok(rating)) => {
                Span::styled(format!("{:9}{:>4}     ", rating.level.name(), rating.score.to_string()), theme.text)
            }
            Some(Err(trouble)) => Span::styled(format!("{trouble:18}"), theme.warning),
            None => Span::styled(format!("{:18}", "..."), theme.dim),
        };
        let standing = match self.standing(index) {
            Some(Played::Solved) => Span::styled("solved  ", theme.good),
            Some(Played::Begun(_)) => Span::styled("begun   ", theme.accent),
            None => Span::raw("        "),
        };
        let number = format!("{:>width$}  ", index + 1, width = self.entries.len().to_string().len());
        let title = self.entries[index].title.clone().unwrap_or_default();
        Line::from(vec![Span::styled(number, theme.dim), grade, standing, Span::styled(title, theme.dim)])
    }

    fn preview(&self, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
        let chosen = self.menu.chosen();
        let puzzle = match self.position(chosen) {
            Ok(position) => position.puzzle(),
            Err(fault) => return widgets::paragraph(&fault, theme.warning, area.width),
        };
        let grid = TextFormat::Grid.write(&puzzle).unwrap_or_default();
        let rows = grid.lines().filter(|row| row.starts_with(['+', '|']) && cells(row.len()) <= area.width);
        let style = |symbol: char| if symbol.is_alphanumeric() { theme.given } else { theme.border };
        let mut lines: Vec<Line> =
            rows.map(|row| row.chars().map(|c| Span::styled(c.to_string(), style(c))).collect()).collect();
        let mut about =
            format!("{}, {} givens", widgets::board_name(puzzle.rules()), puzzle.values().flatten().count());
        if let Some(Ok(rating)) = self.grades.get(&chosen) {
            about += &format!("\nHardest: {}", rating.hardest.name());
        }
        lines.extend(widgets::paragraph(&about, theme.dim, area.width));
        lines
    }
}

impl Screen for Collection {
    const KEYS: &Layer = layers::COLLECTION;
    const BAR: &[Button] = &bar![Open = "play", PageDown];
    const LEAST_SIZE: Size = Size::new(64, 12);

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        if command == Command::Open {
            return self.play(cx);
        }
        self.menu.go(command);
        self.grade_next(cx);
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        let before = self.menu.chosen();
        let clicked = self.menu.mouse(mouse);
        if self.menu.chosen() != before {
            self.grade_next(cx);
        } else if clicked {
            self.play(cx);
        }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        self.grade_next(cx);
        cx.try_store(Store::list, |collection, mut listing, _| {
            // Later ones win: any solved game, or else the latest.
            listing.games.reverse();
            listing.games.sort_by_key(|game| game.solved);
            let games = listing.games.into_iter();
            let standings =
                games.map(|game| (game.puzzle, if game.solved { Played::Solved } else { Played::Begun(game.id) }));
            collection.standings = standings.collect();
        });
    }

    fn hidden(&mut self, _: &mut Context<Self>) {
        self.grading = None;
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (heading, body) = split_top(widgets::centred(area, 100, area.height).inner(Margin::new(1, 1)), 2);
        let count = Span::styled(format!("  {} puzzles", self.entries.len()), theme.dim);
        canvas.put(Line::from(vec![Span::styled(self.name.clone(), theme.title), count]), heading);
        let list = Rect { width: body.width.saturating_sub(SIDE_WIDTH + 2), ..body };
        let side = Rect { x: list.right() + 2, width: SIDE_WIDTH, ..body };
        canvas.put(Paragraph::new(self.preview(side, theme)), side);
        let mut menu = std::mem::take(&mut self.menu);
        menu.draw(list, canvas, |index| self.row(index, theme));
        self.menu = menu;
    }
}
