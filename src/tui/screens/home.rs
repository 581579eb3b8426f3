//! The first screen.

use crate::learn::daily::Diary;
use crate::learn::exam::Exam;
use crate::learn::guide::{Assignment, Place};
use crate::learn::run::Source;
use crate::store::{self, Store, Summary};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;

struct Entry {
    name: &'static str,
    about: &'static str,
    open: fn(&mut Context<Home>),
}

const fn entry(name: &'static str, about: &'static str, open: fn(&mut Context<Home>)) -> Entry {
    Entry { name, about, open }
}

/// The first line is always the next thing to do.
const NEXT: &[Entry] = &[entry("Next", "", Standings::open_next)];
/// Until there is any progress, these stand in its place.
const WELCOME: &[Entry] = &[
    entry("I am new", "learn by playing", Standings::open_next),
    entry("I have played", "a placement test of a few minutes", |cx| {
        cx.open(Route::Drill(Source::Exam(Exam::placement())))
    }),
];
const ENTRIES: &[Entry] = &[
    entry(CONTINUE, "no game under way", resume_latest),
    entry("New game", "a fresh puzzle at your level", |cx| cx.open(Route::NewGame)),
    entry(DAILY, "", |cx| cx.ask_store(|_| store::today(), |_, today, cx| cx.open(Route::Daily(today)))),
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
const DAILY: &str = "Daily puzzle";
const PRACTICE: &str = "Today's practice";
const CONTINUE: &str = "Continue";

/// "pencil" and "mark", which differ in colour.
const WORDMARK: [[&str; 2]; 4] = [
    ["                   ▀ █  ", "               █  "],
    ["█▀▀▄ ▄██▄ █▀▀▄ ▄▀▀ █ █  ", "█▀█▀▄ ▄▀▀█ █▄▀ █▄▀"],
    ["█▄▄▀ ▀▄▄▄ █  █ ▀▄▄ █ ▀▄ ", "█ █ █ ▀▄▄█ █   █ █"],
    ["█                       ", "                  "],
];
const MENU_WIDTH: u16 = 58;

#[derive(Default)]
pub struct Home {
    menu: Menu,
    latest: Option<Summary>,
    is_new: bool,
    next: Option<Assignment>,
    place: Option<Place>,
    /// What today's practice holds.
    practice: String,
    /// How today's puzzle stands.
    daily: String,
    /// The player has moved since the screen was shown, so the menu must not move for them.
    touched: bool,
}

impl Home {
    pub fn new() -> Self {
        Self { menu: Menu::new(NEXT.len() + ENTRIES.len()), ..Self::default() }
    }

    fn entries(&self) -> Vec<&'static Entry> {
        if self.is_new { WELCOME } else { NEXT }.iter().chain(ENTRIES).collect()
    }

    fn read_progress(cx: &mut Context<Self>) {
        Standings::read(cx, |home, standings, cx| {
            let (chosen, settings) = (home.entries()[home.menu.chosen()].name, cx.settings());
            (home.practice, home.next) = (standings.plan(settings).summary(), Some(standings.next(settings)));
            home.place = Place::of(&standings.progress, settings.techniques());
            home.is_new = standings.progress.is_new();
            home.menu.set_len(home.entries().len());
            home.choose(chosen);
        });
    }

    /// The first line, if there is none of that name.
    fn choose(&mut self, name: &str) {
        self.menu.choose(self.entries().iter().position(|entry| entry.name == name).unwrap_or(0));
    }

    /// The lines over the menu.
    fn standing(&self, theme: &Theme) -> Vec<Line<'static>> {
        match self.place {
            _ if self.is_new => vec![Line::styled("Are you new to Sudoku?", theme.accent)],
            Some(place) => {
                let skill = place.just_finished.map(|stretch| paragraph(stretch.skill(), theme.good, MENU_WIDTH));
                skill.into_iter().flatten().chain([Line::styled(place.to_string(), theme.text)]).collect()
            }
            None => vec![Line::default()],
        }
    }

    fn row(&self, &Entry { name, about, .. }: &Entry, theme: &Theme) -> Line<'static> {
        let (style, about) = match &self.latest {
            Some(latest) if name == CONTINUE => (theme.title, widgets::describe_game(latest)),
            None if name == CONTINUE => (theme.dim, about.to_owned()),
            _ if name == NEXT[0].name => (theme.accent, self.next.as_ref().map(Assignment::title).unwrap_or_default()),
            _ if name == DAILY => (theme.title, self.daily.clone()),
            _ if name == PRACTICE => (theme.title, self.practice.clone()),
            _ => (theme.title, about.to_owned()),
        };
        Line::from(vec![Span::styled(format!("{name:18}"), style), Span::styled(about, theme.dim)])
    }
}

fn describe_daily(store: &Store) -> String {
    let (diary, today) = (store.load::<Diary>().unwrap_or_default(), store::today());
    match (diary.of_day(today).any(|daily| daily.solved.is_some()), diary.streak(today)) {
        (_, 0) => "one a day at each level".to_owned(),
        (true, streak) => format!("done today; streak {streak}"),
        (false, streak) => format!("to do today; streak {streak}"),
    }
}

fn resume_latest(cx: &mut Context<Home>) {
    cx.try_store(Store::resume_latest, |_, opened, cx| cx.switch_to(opened.map_or(Route::NewGame, Route::Resume)));
}

impl Screen for Home {
    const KEYS: &Layer = layers::HOME;
    const BAR: &[Button] = &bar![Open, NewGame, SkipNext];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        self.touched = true;
        match command {
            Command::Open => (self.entries()[self.menu.chosen()].open)(cx),
            Command::SkipNext => {
                Standings::skip(self.next.as_ref(), cx);
                Self::read_progress(cx);
            }
            Command::NewGame => cx.open(Route::NewGame),
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn offers(&self, command: Command) -> bool {
        let has_milestone = self.next.as_ref().is_some_and(|next| next.milestone().is_some());
        command != Command::SkipNext || self.menu.chosen() == 0 && !self.is_new && has_milestone
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        self.touched = false;
        Self::read_progress(cx);
        cx.ask_store(describe_daily, |home, daily, _| home.daily = daily);
        cx.ask_store(Store::latest_unfinished, |home, latest, cx| {
            home.latest = latest.inspect_err(|error| cx.toast(error.to_string())).ok().flatten();
            // The course's own puzzles are reached by its line.
            let has_own_game = home.latest.as_ref().is_some_and(|latest| latest.practises.is_none());
            if !home.touched {
                home.choose(if has_own_game { CONTINUE } else { NEXT[0].name });
            }
        });
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let entries = cells(self.entries().len());
        let heading = heading(self.standing(theme), theme, area.height.saturating_sub(entries));
        let whole = centred(area, MENU_WIDTH, widgets::height(&heading) + entries);
        let list = widgets::heading(heading.into_iter().map(Line::centered).collect(), whole, canvas);
        let rows: Vec<_> = self.entries().into_iter().map(|entry| self.row(entry, theme)).collect();
        self.menu.draw(list, canvas, |index| rows[index].clone());
    }
}

/// The name, drawn large where there are the rows and the glyphs for it.
fn heading(standing: Vec<Line<'static>>, theme: &Theme, room: u16) -> Vec<Line<'static>> {
    let name = |[pencil, mark]: [&'static str; 2]| {
        Line::from(vec![Span::styled(pencil, theme.title), Span::styled(mark, theme.accent)])
    };
    let large = !theme.ascii && usize::from(room) >= WORDMARK.len() + 3 + standing.len();
    let mut lines = if large { WORDMARK.map(name).into() } else { vec![name(["pencil", "mark"])] };
    lines.push(Line::styled("Sudoku, with the reason for every step", theme.dim));
    lines.push(Line::default());
    lines.extend(standing);
    lines
}
