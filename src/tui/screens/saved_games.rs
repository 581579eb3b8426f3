//! The list of saves, with a preview of the chosen one.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::Play;
use super::review::ReviewScreen;
use crate::board::Boxes;
use crate::game::Sheet;
use crate::step::Level;
use crate::store::{Listing, Problem, Summary};
use crate::tui::context::Context;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{self, Confirm, Menu, Movement, clock, paragraph, rules_name};

const PREVIEW_WIDTH: u16 = 25;

#[derive(Default)]
pub struct SavedGames {
    /// With the time at which it was read. `None` until then.
    listing: Option<(Listing, SystemTime)>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Resume,
    Review,
    Delete,
}

enum Item<'a> {
    Game(&'a Summary),
    Unreadable(&'a Problem),
}

/// Games first, and then the files that cannot be opened.
fn item(listing: &Listing, index: usize) -> Option<Item<'_>> {
    match index.checked_sub(listing.games.len()) {
        None => listing.games.get(index).map(Item::Game),
        Some(index) => listing.problems.get(index).map(Item::Unreadable),
    }
}

impl SavedGames {
    fn chosen(&self) -> Option<Item<'_>> {
        item(&self.listing.as_ref()?.0, self.menu.chosen())
    }

    fn load(cx: &mut Context<Self>) {
        cx.ask_store(
            |store| (store.list(), SystemTime::now()),
            |screen, (listing, now), cx| {
                let listing = listing.inspect_err(|error| cx.toast(error.to_string())).unwrap_or_default();
                screen.menu.set_len(listing.games.len() + listing.problems.len());
                screen.listing = Some((listing, now));
            },
        );
    }

    fn resume(id: String, cx: &mut Context<Self>) {
        cx.ask_store(
            move |store| store.resume(&id),
            |_, resumed, cx| match resumed {
                Ok(opened) => cx.switch_to(Play::resume(opened)),
                Err(error) => cx.toast(error.to_string()),
            },
        );
    }

    fn review(path: PathBuf, cx: &mut Context<Self>) {
        cx.ask_store(
            move |store| store.open_file(&path),
            |screen, opened, cx| match opened {
                Ok(opened) => {
                    // A moment that is played from becomes a save, so the list is read again afterwards.
                    screen.listing = None;
                    cx.open(ReviewScreen::new(opened.game));
                }
                Err(error) => cx.toast(error.to_string()),
            },
        );
    }

    fn delete(id: String, what: &str, cx: &mut Context<Self>) {
        let on_yes = cx.reply(|_, (), cx| {
            cx.ask_store(
                move |store| store.delete(&id),
                |_, deleted, cx| {
                    cx.toast(deleted.map_or_else(|error| error.to_string(), |()| "Deleted.".to_owned()));
                    Self::load(cx);
                },
            );
        });
        cx.open(Confirm::new("Delete", format!("Delete {what}? This cannot be undone."), on_yes));
    }
}

impl Screen for SavedGames {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Saved games",
        bindings: &[
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Choose a game"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
            bind(Action::Go(Movement::PageUp), &["PageUp"], "page up", "Move by a page, or to either end"),
            bind(Action::Go(Movement::PageDown), &["PageDown"], "page down", ""),
            bind(Action::Go(Movement::First), &["Home"], "first", ""),
            bind(Action::Go(Movement::Last), &["End"], "last", ""),
            bind(Action::Resume, &["Enter"], "resume", "Resume it"),
            bind(Action::Review, &["v"], "review", "Review it"),
            bind(Action::Delete, &["d", "Delete"], "delete", "Delete it, after a question"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, self.chosen()) {
            (Action::Go(movement), _) => self.menu.go(movement),
            (_, None) => {}
            (Action::Resume, Some(Item::Game(game))) => Self::resume(game.id.clone(), cx),
            (Action::Review, Some(Item::Game(game))) => Self::review(game.path.clone(), cx),
            (Action::Resume | Action::Review, Some(Item::Unreadable(problem))) => cx.toast(problem.error.to_string()),
            (Action::Delete, Some(Item::Game(game))) => {
                Self::delete(game.id.clone(), &format!("this game ({})", describe(game)), cx);
            }
            (Action::Delete, Some(Item::Unreadable(problem))) => {
                Self::delete(problem.id.clone(), &problem.path.display().to_string(), cx);
            }
        }
    }

    /// The first click previews a game, and the second resumes it.
    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        let before = self.menu.chosen();
        if self.menu.mouse(mouse) && self.menu.chosen() == before {
            self.act(Action::Resume, cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        if self.chosen().is_some() { vec![Action::Resume, Action::Review, Action::Delete] } else { Vec::new() }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.listing.is_none() {
            Self::load(cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let inside = widgets::panel("Saved games", 84, 30, area, canvas);
        let Some(((listing, now), chosen)) = self.listing.as_ref().zip(self.chosen()) else {
            let words = if self.listing.is_some() { "No games yet. Each is saved as you play." } else { "Reading..." };
            return canvas.put(Paragraph::new(paragraph(words, theme.dim, inside.width)), inside);
        };
        let beside = if inside.width >= 2 * PREVIEW_WIDTH { PREVIEW_WIDTH } else { 0 };
        let [list, side] = Layout::horizontal([Constraint::Fill(1), beside.into()]).spacing(2).areas(inside);
        canvas.put(Paragraph::new(preview(&chosen, theme, side.width)), side);
        self.menu.draw(list, canvas, |index| match item(listing, index) {
            Some(Item::Game(game)) => row(game, *now, theme),
            Some(Item::Unreadable(problem)) => {
                let words = format!("{} cannot be opened", problem.id);
                paragraph(&words, theme.error, u16::MAX).swap_remove(0)
            }
            None => Line::default(),
        });
    }
}

/// `Hard, 12:41, 23 to go`
pub fn describe(game: &Summary) -> String {
    format!("{}, {}, {}", level(game), clock(game.elapsed), progress(game))
}

fn level(game: &Summary) -> &'static str {
    game.level.map_or("Sudoku", Level::name)
}

fn progress(game: &Summary) -> String {
    if game.solved { "solved".to_owned() } else { format!("{} to go", game.sheet.empty_cells()) }
}

fn row(game: &Summary, now: SystemTime, theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{:8}", level(game)), theme.title),
        Span::styled(format!("{:>7}  ", clock(game.elapsed)), theme.text),
        Span::styled(format!("{:11}", progress(game)), if game.solved { theme.good } else { theme.text }),
        Span::styled(ago(now.duration_since(game.saved_at).unwrap_or_default()), theme.dim),
    ])
}

fn ago(age: Duration) -> String {
    let units = [("day", 86_400), ("hour", 3_600), ("minute", 60)];
    match units.into_iter().map(|(unit, seconds)| (unit, age.as_secs() / seconds)).find(|&(_, count)| count > 0) {
        Some((unit, 1)) => format!("1 {unit} ago"),
        Some((unit, count)) => format!("{count} {unit}s ago"),
        None => "just now".to_owned(),
    }
}

fn preview(item: &Item, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    match item {
        Item::Unreadable(problem) => {
            paragraph(&format!("{}\n\nThe file has been left as it is.", problem.error), theme.text, width)
        }
        Item::Game(game) => {
            let mut lines = thumbnail(&game.sheet, theme, width);
            let board = Some(rules_name(game.sheet.rules())).filter(|name| !name.is_empty()).unwrap_or("9x9".into());
            let title = game.title.as_deref().map_or_else(String::new, |title| format!("{title}\n"));
            let facts = format!("\n{title}Board  {board}\nMoves  {}\nHints  {}", game.moves, game.hints);
            lines.extend(paragraph(&facts, theme.dim, width));
            lines
        }
    }
}

/// The digits alone, with gaps between boxes where there is room.
fn thumbnail(sheet: &Sheet, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let rules = sheet.rules();
    let roomy = rules.size() * 2 + 3 <= width.into();
    let (rows, columns) = match rules.shape().boxes {
        Boxes::Regular { rows, columns } if roomy => (rows, columns),
        _ => (rules.size(), rules.size()),
    };
    let mut lines: Vec<Line> = Vec::new();
    let mut line = Line::default();
    for cell in rules.cells() {
        let (row, column) = (rules.row_of(cell) + 1, rules.column_of(cell) + 1);
        line.push_span(match sheet[cell].value {
            Some(digit) => Span::styled(digit.to_string(), if sheet[cell].given { theme.given } else { theme.entry }),
            None => Span::styled(theme.glyph("·", "."), theme.border),
        });
        line.push_span(if column % columns == 0 {
            "   "
        } else if roomy {
            " "
        } else {
            ""
        });
        if column == rules.size() {
            lines.push(std::mem::take(&mut line));
            lines.extend((row % rows == 0 && row < rules.size()).then(Line::default));
        }
    }
    lines
}
