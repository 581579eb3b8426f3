//! What a screen can ask for: other screens, jobs, the disk and the status line.

use std::any::Any;
use std::collections::{HashMap, VecDeque};
use std::marker::PhantomData;
use std::time::Duration;

use super::commands::{Command, Key, Keymap};
use super::message::{DiskTask, Effect, Job, JobId, Outcome};
use super::route::Route;
use super::screen::Screen;
use super::widgets::status::Status;
use crate::budget::{Budget, Handle};
use crate::game::Game;
use crate::learn::schedule::Timestamp;
use crate::store::{self, Document, SaveSlot, Settings, Store};

pub(super) type ScreenId = u64;
type Callback<T> = Box<dyn FnOnce(&mut dyn Any, T, &mut Shell)>;
pub(super) type Call = Box<dyn FnOnce(&mut dyn Any, &mut Shell)>;

/// A change to the stack, made once the screen that asked for it has returned.
pub(super) enum StackChange {
    Open(Route),
    /// Closes all but the bottom screen first.
    Switch(Route),
    Close(ScreenId),
    Call(ScreenId, Call),
}

/// The state that all screens share.
pub(super) struct Shell {
    pub store: Store,
    pub settings: Settings,
    pub keys: Keymap,
    /// See [`Context::take_next_key`].
    pub key_taker: Option<Reply<Option<Key>>>,
    pub now: Duration,
    pub status: Status,
    /// The screen that is being called.
    pub current: ScreenId,
    /// The screen that has been told that it is shown, and not yet that it is hidden.
    pub on_show: Option<ScreenId>,
    pub requests: VecDeque<StackChange>,
    /// See [`Context::pass_down`].
    pub passed_down: Option<Command>,
    pub effects: Vec<Effect>,
    /// A ceiling on every job's budget, which tests lower.
    pub most_units: u64,
    jobs: HashMap<JobId, (Handle, Reply<Outcome>)>,
    last_id: u64,
}

impl Shell {
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let after = self.settings.clone();
        if after != before {
            self.keys = Keymap::read(&after).0;
            self.effects.push(Effect::CaptureMouse(after.mouse));
            self.effects.push(Effect::ReportAllKeys(after.key_set.has_held_digits()));
            let amend = move |store: &Store| store.amend(move |stored| copy_changes(&before, &after, stored));
            self.effects.push(Effect::Disk(DiskTask::Amend(Box::new(amend))));
        }
    }

    pub fn new(store: Store, settings: Settings) -> Self {
        Self {
            store,
            keys: Keymap::read(&settings).0,
            key_taker: None,
            settings,
            now: Duration::ZERO,
            status: Status::default(),
            current: 0,
            on_show: None,
            requests: VecDeque::new(),
            passed_down: None,
            effects: Vec::new(),
            most_units: u64::MAX,
            jobs: HashMap::new(),
            last_id: 0,
        }
    }

    pub fn fresh_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn finish_job(&mut self, id: JobId, outcome: Outcome) {
        if let Some((_, reply)) = self.jobs.remove(&id).filter(|(handle, _)| !handle.is_cancelled()) {
            self.requests.push_back(reply.with(outcome));
        }
    }
}

/// A way back to the screen that made it, for a dialog's answer. See [`Context::reply`].
pub struct Reply<T> {
    screen: ScreenId,
    callback: Callback<T>,
}

impl Reply<()> {
    /// Ends the program.
    pub(super) fn quit(screen: ScreenId) -> Self {
        Self { screen, callback: Box::new(|_, (), shell| shell.effects.push(Effect::Quit)) }
    }
}

impl<T: 'static> Reply<T> {
    pub(super) fn with(self, value: T) -> StackChange {
        StackChange::Call(self.screen, Box::new(move |screen, shell| (self.callback)(screen, value, shell)))
    }
}

/// Given to a screen of type `S` whenever it may change.
pub struct Context<'a, S> {
    shell: &'a mut Shell,
    screen: PhantomData<S>,
}

impl<'a, S: Screen> Context<'a, S> {
    pub(super) fn new(shell: &'a mut Shell) -> Self {
        Self { shell, screen: PhantomData }
    }

    /// The time since the program began, less any that it spent suspended.
    pub fn now(&self) -> Duration {
        self.shell.now
    }

    pub fn settings(&self) -> &Settings {
        &self.shell.settings
    }

    pub fn keys(&self) -> &Keymap {
        &self.shell.keys
    }

    /// The next key comes here whatever it means. Going back, a click or a paste gives `None`.
    pub fn take_next_key(&mut self, then: impl FnOnce(&mut S, Option<Key>, &mut Context<S>) + 'static) {
        self.shell.key_taker = Some(self.reply(then));
    }

    pub fn is_on_top(&self) -> bool {
        self.shell.on_show == Some(self.shell.current)
    }

    /// Takes effect at once, and is saved.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.shell.change_settings(change);
    }

    /// Changes a stored document in the background. Read one with [`ask_store`](Self::ask_store) and [`Store::load`].
    /// While the disk refuses, the change is kept and made afresh for each reading and each try.
    pub fn update_document<D: Document>(&mut self, change: impl FnOnce(&mut D) + Clone + Send + 'static) {
        self.update_document_at(|document, _| change(document));
    }

    /// The same for a change that needs the time.
    pub fn update_document_at<D: Document>(&mut self, change: impl FnOnce(&mut D, Timestamp) + Clone + Send + 'static) {
        let amend = |store: &Store| {
            let now = store.now();
            store.amend(move |document| change(document, now));
        };
        self.shell.effects.push(Effect::Disk(DiskTask::Amend(Box::new(amend))));
    }

    /// Lays a screen over this one, or in its place after [`close`](Self::close).
    pub fn open(&mut self, route: Route) {
        self.shell.requests.push_back(StackChange::Open(route));
    }

    /// Closes everything above home, and opens a screen there.
    pub fn switch_to(&mut self, route: Route) {
        self.shell.requests.push_back(StackChange::Switch(route));
    }

    pub fn close(&mut self) {
        self.shell.requests.push_back(StackChange::Close(self.shell.current));
    }

    /// Closes this screen, and gives the one beneath a command as if by its key.
    pub fn pass_down(&mut self, command: Command) {
        self.close();
        self.shell.passed_down = Some(command);
    }

    /// Asks the terminal to put text on the clipboard. It does not say whether it did.
    pub fn copy(&mut self, text: String) {
        self.shell.effects.push(Effect::Copy(text));
    }

    /// Shows a line above the key bar until the next key, or for a few seconds.
    pub fn toast(&mut self, text: impl Into<String>) {
        self.shell.status.toast(text.into(), self.shell.now);
    }

    /// A toast in our own words, which may name keys by their commands: "Press {undo}."
    pub fn advise(&mut self, words: &str) {
        self.toast(self.shell.keys.fill(words));
    }

    /// Asks before something is lost, and does `then` on a yes.
    pub fn confirm(
        &mut self,
        title: &'static str,
        question: String,
        then: impl FnOnce(&mut S, &mut Context<S>) + 'static,
    ) {
        self.open(Route::Confirm(title, question, self.reply(|screen, (), cx| then(screen, cx))));
    }

    /// Wraps what this screen will do with an answer, to hand to another screen.
    pub fn reply<T>(&self, then: impl FnOnce(&mut S, T, &mut Context<S>) + 'static) -> Reply<T> {
        let callback = move |screen: &mut dyn Any, value, shell: &mut Shell| {
            if let Some(screen) = screen.downcast_mut() {
                then(screen, value, &mut Context::new(shell));
            }
        };
        Reply { screen: self.shell.current, callback: Box::new(callback) }
    }

    /// Closes this screen, and hands its result to the one that opened it.
    pub fn finish<T: 'static>(&mut self, reply: Option<Reply<T>>, value: T) {
        self.close();
        self.shell.requests.extend(reply.map(|reply| reply.with(value)));
    }

    /// Runs `work` on another thread with a budget of `units`, and then `then` here, unless the job has been dropped.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        units: u64,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
        then: impl FnOnce(&mut S, T, &mut Context<S>) + 'static,
    ) -> Job {
        let (id, handle) = self.expect(then);
        let budget = Budget::new(units.min(self.shell.most_units)).watched_by(handle.clone());
        self.shell.effects.push(Effect::Compute(id, Box::new(move || Box::new(work(&budget)))));
        Job(handle)
    }

    /// Runs `work` on the disk's thread after every earlier write, and then `then` here if the screen is still open.
    pub fn ask_store<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
        then: impl FnOnce(&mut S, T, &mut Context<S>) + 'static,
    ) {
        let (id, _) = self.expect(then);
        self.shell.effects.push(Effect::Disk(DiskTask::Ask(id, Box::new(|store| Box::new(work(store))))));
    }

    /// The same for work that can fail, where the cause is only to be shown.
    pub fn try_store<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> Result<T, store::Error> + Send + 'static,
        then: impl FnOnce(&mut S, T, &mut Context<S>) + 'static,
    ) {
        self.ask_store(work, |screen, outcome, cx| match outcome {
            Ok(value) => then(screen, value, cx),
            Err(error) => cx.toast(error.to_string()),
        });
    }

    /// The same for a reading that counts as empty once its failure has been shown. `clock` is read along with it.
    pub fn read_store<T: Default + Send + 'static, Time: Send + 'static>(
        &mut self,
        work: fn(&Store) -> Result<T, store::Error>,
        clock: fn(&Store) -> Time,
        then: impl FnOnce(&mut S, T, Time, &mut Context<S>) + 'static,
    ) {
        let read = move |store: &Store| (work(store), clock(store));
        self.ask_store(read, |screen, (read, time), cx| {
            then(screen, read.inspect_err(|error| cx.toast(error.to_string())).unwrap_or_default(), time, cx);
        });
    }

    /// Saves in the background, and before the program ends. A failure stays on show until it is made good.
    pub fn save_game(&mut self, slot: &SaveSlot, game: &Game) {
        self.shell.effects.push(Effect::Disk(DiskTask::Save(slot.clone(), Box::new(game.clone()))));
    }

    fn expect<T: 'static>(&mut self, then: impl FnOnce(&mut S, T, &mut Context<S>) + 'static) -> (JobId, Handle) {
        let reply = self.reply(|screen, outcome: Outcome, cx| {
            if let Ok(value) = outcome.downcast() {
                then(screen, *value, cx);
            }
        });
        let (id, handle) = (self.shell.fresh_id(), Handle::default());
        self.shell.jobs.insert(id, (handle.clone(), reply));
        (id, handle)
    }
}

/// Copies only the fields that differ, so that what another running copy has changed is kept.
fn copy_changes(before: &Settings, after: &Settings, stored: &mut Settings) {
    let [before, after, mut merged] = [before, after, stored].map(|settings| serde_json::json!(settings));
    for (name, value) in after.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value) {
        merged[name] = value.clone();
    }
    if let Ok(merged) = serde_json::from_value(merged) {
        *stored = merged;
    }
}
