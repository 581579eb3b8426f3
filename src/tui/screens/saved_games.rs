//! The list of saves, with a preview of the chosen one.

use std::time::SystemTime;

use ratatui::layout::{Constraint, Layout};

use crate::game::Sheet;
use crate::store::{Listing, Problem, Store, Summary};
use crate::tui::prelude::*;
use crate::tui::widgets::{board_name, clock, game_progress, level_name};

const PREVIEW_WIDTH: u16 = 25;

#[derive(Default)]
pub struct SavedGames {
    /// With the time at which it was read. `None` until then.
    listing: Option<(Listing, SystemTime)>,
    menu: Menu,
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
        cx.read_store(
            Store::list,
            |_| SystemTime::now(),
            |screen, listing, now, _| {
                screen.menu.set_len(listing.games.len() + listing.problems.len());
                screen.listing = Some((listing, now));
            },
        );
    }

    fn delete(id: String, what: &str, cx: &mut Context<Self>) {
        cx.confirm("Delete", format!("Delete {what}? This cannot be undone."), |_, cx| {
            let delete = move |store: &Store| store.delete(&id);
            cx.ask_store(delete, |_, deleted, cx| {
                cx.toast(deleted.map_or_else(|error| error.to_string(), |()| "Deleted.".to_owned()));
                Self::load(cx);
            });
        });
    }
}

impl Screen for SavedGames {
    const KEYS: &Layer = layers::SAVED_GAMES;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match (command, self.chosen()) {
            (Command::Open, Some(Item::Game(game))) => {
                let id = game.id.clone();
                cx.try_store(move |store| store.resume(&id), |_, opened, cx| cx.switch_to(Route::Resume(opened)));
            }
            (Command::Review, Some(Item::Game(game))) => {
                let path = game.path.clone();
                let open = move |store: &Store| store.open_file(&path);
                // A moment that is played from becomes a save, so the list is read again afterwards.
                cx.try_store(open, |screen, opened, cx| {
                    screen.listing = None;
                    cx.open(Route::Review(opened.game));
                });
            }
            (Command::Open | Command::Review, Some(Item::Unreadable(problem))) => cx.toast(problem.error.to_string()),
            (Command::DeleteGame, Some(Item::Game(game))) => {
                Self::delete(game.id.clone(), &format!("this game ({})", widgets::describe_game(game)), cx);
            }
            (Command::DeleteGame, Some(Item::Unreadable(problem))) => {
                Self::delete(problem.id.clone(), &problem.path.display().to_string(), cx);
            }
            _ => self.menu.go(command),
        }
    }

    /// The first click previews a game, and the second resumes it.
    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse_twice(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn bar(&self) -> Vec<Button> {
        if self.chosen().is_some() { buttons![Open = "resume", Review, DeleteGame] } else { Vec::new() }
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

fn row(game: &Summary, now: SystemTime, theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{:8}", level_name(game.level)), theme.title),
        Span::styled(format!("{:>7}  ", clock(game.elapsed)), theme.text),
        Span::styled(format!("{:11}", game_progress(game)), if game.solved { theme.good } else { theme.text }),
        Span::styled(ago(now.duration_since(game.saved_at).unwrap_or_default()), theme.dim),
    ])
}

fn ago(age: Duration) -> String {
    let units = [("day", 86_400), ("hour", 3_600), ("minute", 60)];
    let largest =
        units.into_iter().map(|(unit, seconds)| (unit, age.as_secs() / seconds)).find(|&(_, count)| count > 0);
    largest.map_or("just now".to_owned(), |(unit, count)| format!("{} ago", widgets::count(count as usize, unit)))
}

fn preview(item: &Item, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    match item {
        Item::Unreadable(problem) => {
            paragraph(&format!("{}\n\nThe file has been left as it is.", problem.error), theme.text, width)
        }
        Item::Game(game) => {
            let mut lines = thumbnail(&game.sheet, theme, width);
            let board = board_name(game.sheet.rules());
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
    let (rows, columns) = if roomy { rules.shape().box_sides() } else { (rules.size(), rules.size()) };
    let mut lines: Vec<Line> = Vec::new();
    let mut line = Line::default();
    for cell in rules.cells() {
        let (row, column) = (rules.row_of(cell) + 1, rules.column_of(cell) + 1);
        line.push_span(match sheet[cell].value {
            Some(digit) => Span::styled(digit.to_string(), if sheet[cell].given { theme.given } else { theme.entry }),
            None => Span::styled(theme.glyph("·", "."), theme.border),
        });
        let gap = if roomy { " " } else { "" };
        line.push_span(if column % columns == 0 { "   " } else { gap });
        if column == rules.size() {
            lines.push(std::mem::take(&mut line));
            lines.extend((row % rows == 0 && row < rules.size()).then(Line::default));
        }
    }
    lines
}
