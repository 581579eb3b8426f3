//! The first screen.

use crate::store::{Store, Summary};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;
use crate::tui::widgets::{self, Menu, cells, centred, split_top};

struct Entry {
    name: &'static str,
    about: &'static str,
    open: fn(&mut Context<Home>),
}

const fn entry(name: &'static str, about: &'static str, open: fn(&mut Context<Home>)) -> Entry {
    Entry { name, about, open }
}

const ENTRIES: &[Entry] = &[
    entry("Continue", "no game under way", resume_latest),
    entry("New game", "a fresh puzzle at your level", |cx| cx.open(Route::NewGame)),
    entry("Learn", "lessons, from the rules up", |cx| cx.open(Route::Course)),
    entry(PRACTICE, "", Standings::open_practice),
    entry("Drills", "find a technique, and be marked", |cx| cx.open(Route::Drills)),
    entry("Knights", "count peaceful placements", |cx| {
        cx.ask_store(Store::load, |_, stored, cx| cx.open(Route::Knights(stored)))
    }),
    entry("Saved games", "every game is kept", |cx| cx.open(Route::SavedGames)),
    entry("Import", "paste, open or type a puzzle", |cx| cx.open(Route::Import)),
    entry("Statistics", "your mastery and your times", |cx| cx.open(Route::Statistics)),
    entry("Settings", "theme, marks and cell names", |cx| cx.open(Route::Settings)),
];
const PRACTICE: &str = "Today's practice";
const CONTINUE: usize = 0;
const NEW_GAME: usize = 1;

/// "pencil" and "mark", which differ in colour.
const WORDMARK: [[&str; 2]; 4] = [
    ["                   ▀ █  ", "               █  "],
    ["█▀▀▄ ▄██▄ █▀▀▄ ▄▀▀ █ █  ", "█▀█▀▄ ▄▀▀█ █▄▀ █▄▀"],
    ["█▄▄▀ ▀▄▄▄ █  █ ▀▄▄ █ ▀▄ ", "█ █ █ ▀▄▄█ █   █ █"],
    ["█                       ", "                  "],
];
const MENU_WIDTH: u16 = 54;

pub struct Home {
    menu: Menu,
    latest: Option<Summary>,
    /// What today's practice holds.
    practice: String,
    /// The player has moved since the screen was shown, so the menu must not move for them.
    touched: bool,
}

impl Home {
    pub fn new() -> Self {
        Self { menu: Menu::new(ENTRIES.len()), latest: None, practice: String::new(), touched: false }
    }

    fn row(&self, index: usize, theme: &Theme) -> Line<'static> {
        let Entry { name, about, .. } = ENTRIES[index];
        let (style, about) = match &self.latest {
            Some(latest) if index == CONTINUE => (theme.title, widgets::describe_game(latest)),
            None if index == CONTINUE => (theme.dim, about.to_owned()),
            _ if name == PRACTICE => (theme.title, self.practice.clone()),
            _ => (theme.title, about.to_owned()),
        };
        Line::from(vec![Span::styled(format!("{name:18}"), style), Span::styled(about, theme.dim)])
    }
}

fn resume_latest(cx: &mut Context<Home>) {
    cx.try_store(Store::resume_latest, |_, opened, cx| cx.switch_to(opened.map_or(Route::NewGame, Route::Resume)));
}

impl Screen for Home {
    const KEYS: &Layer = layers::HOME;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        self.touched = true;
        match command {
            Command::Open => (ENTRIES[self.menu.chosen()].open)(cx),
            Command::NewGame => cx.open(Route::NewGame),
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn bar(&self) -> Vec<Button> {
        buttons![Open, NewGame]
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        self.touched = false;
        Standings::read(cx, |home, standings, cx| home.practice = standings.plan(cx.settings()).summary());
        cx.ask_store(Store::latest_unfinished, |home, latest, cx| {
            home.latest = latest.inspect_err(|error| cx.toast(error.to_string())).ok().flatten();
            if !home.touched && matches!(home.menu.chosen(), CONTINUE | NEW_GAME) {
                home.menu.choose(if home.latest.is_some() { CONTINUE } else { NEW_GAME });
            }
        });
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let entries = cells(ENTRIES.len());
        let heading = heading(theme, area.height.saturating_sub(entries));
        let whole = centred(area, MENU_WIDTH, widgets::height(&heading) + entries);
        let (top, list) = split_top(whole, widgets::height(&heading));
        canvas.put(Paragraph::new(heading).centered(), top);
        let rows: Vec<_> = (0..ENTRIES.len()).map(|index| self.row(index, theme)).collect();
        self.menu.draw(list, canvas, |index| rows[index].clone());
    }
}

/// The name, drawn large where there are the rows and the glyphs for it.
fn heading(theme: &Theme, room: u16) -> Vec<Line<'static>> {
    let name = |[pencil, mark]: [&'static str; 2]| {
        Line::from(vec![Span::styled(pencil, theme.title), Span::styled(mark, theme.accent)])
    };
    let large = !theme.ascii && usize::from(room) >= WORDMARK.len() + 4;
    let mut lines = if large { WORDMARK.map(name).into() } else { vec![name(["pencil", "mark"])] };
    lines.push(Line::styled("Sudoku, with the reason for every step", theme.dim));
    lines.resize(lines.len() + 1 + usize::from(large), Line::default());
    lines
}
