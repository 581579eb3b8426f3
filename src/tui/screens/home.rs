//! The first screen.

use crate::game::Game;
use crate::generate::Request;
use crate::learn::daily::Diary;
use crate::learn::exam::Exam;
use crate::learn::guide::{Assignment, Place};
use crate::learn::run::Source;
use crate::step::Level;
use crate::store::{Store, Summary};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;

struct Entry {
    name: &'static str,
    about: &'static str,
    leads_to: Target,
}

enum Target {
    Screen(fn(&mut Context<Home>)),
    /// More lines, in place of the first ones.
    Group(&'static [Entry]),
}

const fn entry(name: &'static str, about: &'static str, open: fn(&mut Context<Home>)) -> Entry {
    Entry { name, about, leads_to: Target::Screen(open) }
}

const fn group(name: &'static str, about: &'static str, entries: &'static [Entry]) -> Entry {
    Entry { name, about, leads_to: Target::Group(entries) }
}

/// The first line is always the next thing to do.
const NEXT: &[Entry] = &[entry("Next", "", Standings::open_next), entry(CONTINUE, "no game under way", resume_latest)];
/// Until there is any progress or a game under way, these stand in their place.
const WELCOME: &[Entry] = &[
    entry("I am new", "learn by playing", Standings::open_next),
    entry("I have played", "a placement test of a few minutes", |cx| {
        cx.open(Route::Drill(Source::Exam(Exam::placement())))
    }),
];
const ENTRIES: &[Entry] = &[
    entry("New game", "classic, killer and more", |cx| cx.open(Route::NewGame)),
    group("Puzzles", "daily, saved, import, set, print", PUZZLES),
    entry("Learn", "lessons, from the rules up", |cx| cx.open(Route::Course)),
    group("Train", "practice, drills, statistics", TRAINING),
    entry("Knights", "count peaceful placements", |cx| {
        cx.ask_store(Store::load, |_, stored, cx| cx.open(Route::Knights(stored)))
    }),
    entry("Settings", "theme, hints and keys", |cx| cx.open(Route::Settings)),
];
const PUZZLES: &[Entry] = &[
    entry(DAILY, "", |cx| cx.ask_store(Store::today, |_, today, cx| cx.open(Route::Daily(today)))),
    entry("Saved games", "every game is kept", |cx| cx.open(Route::SavedGames)),
    entry("Import", "paste, open or type a puzzle", |cx| cx.open(Route::Import)),
    entry("Set a puzzle", "make one of your own", |cx| cx.open(Route::Drafts)),
    entry("Print", "the game under way, or a new easy one", print_latest),
];
const TRAINING: &[Entry] = &[
    entry(PRACTICE, "", Standings::open_practice),
    entry("Drills", "find a technique, and be marked", |cx| cx.open(Route::Drills)),
    entry("Statistics", "your mastery and your times", |cx| cx.open(Route::Statistics)),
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
    /// The line whose group is on show.
    inside: Option<&'static Entry>,
    /// A puzzle to print.
    making: Option<Job>,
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
        match self.inside {
            Some(Entry { leads_to: Target::Group(entries), .. }) => entries.iter().collect(),
            _ => if self.is_new { WELCOME } else { NEXT }.iter().chain(ENTRIES).collect(),
        }
    }

    fn enter(&mut self, group: &'static Entry) {
        self.inside = Some(group);
        self.menu = Menu::new(self.entries().len());
    }

    fn leave_group(&mut self) {
        if let Some(group) = self.inside.take() {
            self.menu = Menu::new(self.entries().len());
            self.choose(group.name);
        }
    }

    fn read_progress(cx: &mut Context<Self>) {
        Standings::read(cx, |home, standings, cx| {
            let (chosen, settings) = (home.entries()[home.menu.chosen()].name, cx.settings());
            (home.practice, home.next) = (standings.plan(settings).summary(), Some(standings.next(settings)));
            home.place = Place::of(&standings.progress, settings.techniques());
            home.is_new = standings.progress.is_new() && home.latest.is_none();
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
            _ if let Some(group) = self.inside => vec![Line::styled(group.name, theme.accent)],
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
    let (diary, today) = (store.load::<Diary>().unwrap_or_default(), store.today());
    match (diary.of_day(today).any(|daily| daily.solved.is_some()), diary.streak(today)) {
        (_, 0) => "one a day at each level".to_owned(),
        (true, streak) => format!("done today; streak {streak}"),
        (false, streak) => format!("to do today; streak {streak}"),
    }
}

fn resume_latest(cx: &mut Context<Home>) {
    cx.try_store(Store::resume_latest, |_, opened, cx| cx.switch_to(opened.map_or(Route::NewGame, Route::Resume)));
}

fn print_latest(cx: &mut Context<Home>) {
    let read = |store: &Store| store.latest_unfinished()?.map(|latest| store.open_file(&latest.path)).transpose();
    cx.try_store(read, |home, opened, cx| {
        if let Some(opened) = opened {
            return cx.open(Route::Print(opened.game));
        }
        let make = |budget: &Budget| Game::fresh(&Request::new(Level::Easy), budget);
        home.making = Some(cx.spawn(u64::MAX, make, |_, made, cx| match made {
            Ok(game) => cx.open(Route::Print(game)),
            Err(error) => cx.toast(format!("No puzzle: {error}.")),
        }));
    });
}

impl Screen for Home {
    const KEYS: &Layer = layers::HOME;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        self.touched = true;
        match command {
            Command::Open => match self.entries()[self.menu.chosen()] {
                Entry { leads_to: Target::Screen(open), .. } => open(cx),
                group => self.enter(group),
            },
            Command::SkipNext => {
                Standings::skip(self.next.as_ref(), cx);
                Self::read_progress(cx);
            }
            Command::NewGame => cx.open(Route::NewGame),
            _ => self.menu.go(command),
        }
    }

    fn back(&mut self, _: &mut Context<Self>) {
        self.leave_group();
    }

    fn bar(&self) -> Vec<Button> {
        if self.inside.is_some() { buttons![Open, Back] } else { buttons![Open, NewGame, SkipNext] }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn offers(&self, command: Command) -> bool {
        let has_milestone = self.next.as_ref().is_some_and(|next| next.milestone().is_some());
        command != Command::SkipNext
            || self.menu.chosen() == 0 && self.inside.is_none() && !self.is_new && has_milestone
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        (self.touched, self.making) = (false, None);
        self.leave_group();
        cx.ask_store(describe_daily, |home, daily, _| home.daily = daily);
        cx.ask_store(Store::latest_unfinished, |home, latest, cx| {
            home.latest = latest.inspect_err(|error| cx.toast(error.to_string())).ok().flatten();
            home.is_new &= home.latest.is_none();
            // The course's own puzzles are reached by its line.
            let has_own_game = home.latest.as_ref().is_some_and(|latest| latest.practises.is_none());
            if !home.touched {
                home.choose(if has_own_game { CONTINUE } else { NEXT[0].name });
            }
        });
        Self::read_progress(cx);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let entries = cells(NEXT.len() + ENTRIES.len());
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

#[cfg(test)]
mod tests {
    use crate::tui::Start;
    use crate::tui::harness::Harness;

    #[test]
    fn there_are_eight_lines_and_the_rest_is_one_step_in() {
        let mut ui = Harness::new(Start::Home);
        ui.lacks("Drills").press("Down Down Down Down Down Down Down").shows("▸ Settings");
        ui.click_on("Train").shows("Drills").lacks("Knights").press("Esc").shows("▸ Train");
        ui.click_on("Puzzles").click_on("Print").shows("A page for printing");
        ui.press("Esc n Enter Esc").shows("▸ Continue").press("Down Down Down Down Down Down").shows("▸ Settings");
        ui.click_on("Puzzles").click_on("Print").shows("A page for printing");
    }
}
