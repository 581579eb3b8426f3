//! Try my idea: the player states an argument on the board, and is told whether it holds.

mod chain_entry;
#[cfg(test)]
mod tests;

pub use self::chain_entry::ChainEntry;
use crate::judge::{self, Idea, Objection, Verdict, read, tell};
use crate::picture::Telling;
use crate::step::{Frame, Phrase, Premise, say};
use crate::tui::idea::{Builder, Opening, Outcome};
use crate::tui::prelude::*;
use crate::tui::viewer::{Lead, Viewer};

pub struct IdeaScreen {
    builder: Builder,
    showing: Showing,
    /// A chain that came with it, until it is read.
    pasted: Option<String>,
    /// Colours that came with it, until they are judged.
    coloured: Option<Idea>,
    can_apply: bool,
    outcome: Outcome,
    on_close: Option<Reply<Outcome>>,
}

enum Showing {
    Draft,
    Waiting(Waiting),
    /// The verdict at a glance, and then the reasoning.
    Sound(Frame, Box<Viewer>),
    /// Colours that hold, and prove nothing yet.
    Idle(Frame),
    Unsound(Objection),
    /// The objection's mend.
    Hint(Objection),
}

impl IdeaScreen {
    pub fn new(Opening { position, cursor, chain, painted, can_apply, on_close }: Opening) -> Self {
        let mut builder = Builder::new(position);
        builder.editor.cursor.jump(cursor);
        let coloured = if chain.is_none() { builder.take_colours(painted) } else { None };
        let outcome = Outcome::default();
        Self { builder, showing: Showing::Draft, pasted: chain, coloured, can_apply, outcome, on_close }
    }

    fn judge(&mut self, idea: Idea, cx: &mut Context<Self>) {
        let position = self.builder.position().clone();
        let job = cx.spawn(judge::WORK, move |budget| judge::judge(&position, &idea, budget), Self::take);
        self.showing = Showing::Waiting(job.awaited());
    }

    fn take(&mut self, verdict: Result<Verdict, Stopped>, cx: &mut Context<Self>) {
        let showing = match verdict {
            Ok(Verdict::Sound(finding)) => {
                let viewer = Viewer::new(self.builder.position().clone(), finding.step, Lead::Glance);
                Showing::Sound(finding.summary, Box::new(viewer))
            }
            Ok(Verdict::Idle(frame)) => Showing::Idle(frame),
            Ok(Verdict::Unsound(objection)) => {
                self.outcome.refuted |= objection.counterexample.is_some();
                Showing::Unsound(objection)
            }
            Err(_) => {
                self.notice("No verdict", "The check reached its limit before it had an answer. Try fewer facts.")
            }
        };
        if let Showing::Waiting(waiting) = std::mem::replace(&mut self.showing, showing) {
            self.catch_up(waiting.queue, cx);
        }
    }

    fn notice(&self, title: &'static str, text: impl Phrase) -> Showing {
        Showing::Unsound(Objection::new(title, self.builder.picture().then(text.into_text())))
    }

    fn read_chain(&mut self, text: &str, cx: &mut Context<Self>) {
        match read::eureka(self.builder.position(), text, &Budget::new(judge::WORK / 10)) {
            Ok(idea) => {
                // The links before a false one are kept, to be drawn on from there.
                self.builder.change(|own| {
                    *own = idea.clone();
                    own.chain.fault = None;
                });
                self.builder.act(Command::DrawChain, cx.settings());
                self.judge(idea, cx);
            }
            Err(error) => self.showing = self.notice("Cannot read that chain", say!("{}.", error.to_string())),
        }
    }

    fn leave(&mut self, cx: &mut Context<Self>) {
        cx.finish(self.on_close.take(), std::mem::take(&mut self.outcome));
    }

    fn page(&self, canvas: &Canvas) -> Page {
        let page = match &self.showing {
            Showing::Draft => {
                let ask = if self.builder.idea().claims.is_empty() { "what follows?" } else { "am I right?" };
                self.builder.page(canvas).with(buttons![JudgeIdea = ask])
            }
            Showing::Waiting(_) => Page { frame: self.builder.picture(), ..Page::looking() },
            Showing::Sound(_, viewer) if viewer.has_begun() => {
                viewer.page().with(buttons![NextPart, PreviousPart, Apply])
            }
            Showing::Sound(summary, viewer) => {
                let technique = viewer.step().technique;
                let mut page = Page::of_frame(Tone::Good, "Your idea holds!", summary.clone());
                page.subtitle = Some(format!("{} ({})", technique.name(), technique.level().name()));
                page.with(buttons![Apply, NextPart = "see why", Lesson, Back = "go on"])
            }
            Showing::Idle(frame) => {
                Page::of_frame(Tone::Good, "Your colours hold", frame.clone()).with(buttons![Back = "colour on"])
            }
            Showing::Unsound(objection) => {
                let mut frame = objection.frame.clone();
                frame.text.push(if objection.mend.is_some() { "\n\nOne more fact would mend it." } else { "" });
                Page::of_frame(Tone::Warning, objection.title, frame)
                    .with(buttons![Hint = "hint: which?", Back = "go on"])
            }
            Showing::Hint(objection) => {
                let frame =
                    objection.mend.as_ref().map(|it| tell::mend(self.builder.position(), self.builder.idea(), it));
                Page::of_frame(Tone::Plain, "The missing fact", frame.unwrap_or_default())
                    .with(buttons![JudgeIdea = "add it"])
            }
        };
        page.offered(self)
    }
}

fn share(builder: &Builder, telling: Telling) -> Route {
    Route::share(builder.position(), Telling { eureka: builder.idea().eureka(builder.position()), ..telling })
}

impl Screen for IdeaScreen {
    const KEYS: &Layer = layers::IDEA;
    const BAR: &[Button] = &bar![PageDown = "read on", UndoPick, ClearIdea, Zoom, ShowDigit, TypeChain, Select];
    const ABOUT: &[&str] = &[
        "Pick the cells of your pattern, or draw it as a chain, and ask what follows. Cells bring all the facts that lie \
         in them. Picking again takes it back. The other tools colour marks, state one fact at a time, or say which \
         candidate goes. Two colours on a game's board are judged as soon as you come here.",
        "The verdict uses only your facts, and never the solution. If your idea fails, you are shown digits that \
         meet your facts and still escape your conclusion.",
        "With the mouse, click a tool and then cells or candidates. A right click says that a candidate goes. \
         For a group in a chain, drag over its cells and click the digit. A chain in Eureka notation can be pasted.",
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        use Command::*;
        match (&mut self.showing, command) {
            (Showing::Waiting(waiting), _) => waiting.queue.push(command),
            (Showing::Sound(_, viewer), Apply) => {
                self.outcome.step = Some(viewer.step().clone());
                self.leave(cx);
            }
            (Showing::Sound(_, viewer), Export) => cx.open(share(&self.builder, viewer.step().into())),
            (Showing::Unsound(objection), Export) => {
                cx.open(share(&self.builder, Telling::new(objection.title, objection.frame.clone())));
            }
            (Showing::Sound(_, viewer), Lesson) => cx.open(viewer.lesson()),
            (Showing::Sound(_, viewer), ReadOn | NextPart | PreviousPart | First | Last | Unfold) => {
                _ = viewer.act(command)
            }
            (Showing::Unsound(objection), Hint) => {
                (self.showing, self.outcome.helped) = (Showing::Hint(objection.clone()), true);
            }
            (showing, JudgeIdea) => {
                if let Showing::Hint(objection) = showing {
                    self.builder.change(|idea| match objection.mend.take() {
                        Some(Premise::Cell(cell)) => idea.cells.push(cell),
                        other => idea.premises.extend(other),
                    });
                }
                self.judge(self.builder.idea().clone(), cx);
            }
            (_, TypeChain) => {
                cx.open(Route::TypeChain(cx.reply(|screen, text: String, cx| screen.read_chain(&text, cx))))
            }
            _ if self.builder.act(command, cx.settings()) => self.showing = Showing::Draft,
            _ => {}
        }
    }

    fn offers(&self, command: Command) -> bool {
        use Command::*;
        match (&self.showing, command) {
            (Showing::Waiting(_), _) => self.builder.offers(command),
            (showing, Export) => matches!(showing, Showing::Sound(..) | Showing::Unsound(_)),
            (Showing::Sound(..), Apply) => self.can_apply,
            // Its key reads on.
            (Showing::Sound(..), PickCell) => false,
            (Showing::Sound(_, viewer), ReadOn | NextPart | PreviousPart | First | Last | Lesson) => {
                viewer.offers(command)
            }
            (Showing::Sound(_, viewer), Unfold) => viewer.has_begun() && viewer.offers(command),
            (Showing::Unsound(objection), Hint) => objection.mend.is_some(),
            (Showing::Draft | Showing::Hint(_), JudgeIdea) => self.builder.idea().has_grounds(),
            (_, Apply | ReadOn | Unfold | NextPart | PreviousPart | First | Last | Lesson | Hint | JudgeIdea) => false,
            _ => self.builder.offers(command),
        }
    }

    fn badge(&self) -> Option<&'static str> {
        Some("MY IDEA")
    }

    fn least_size(&self) -> Size {
        self.builder.editor.least_size()
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(text) = self.pasted.take() {
            self.read_chain(&text, cx);
        }
        if let Some(idea) = self.coloured.take() {
            self.judge(idea, cx);
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if matches!(std::mem::replace(&mut self.showing, Showing::Draft), Showing::Draft) && !self.builder.back() {
            self.leave(cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        if self.builder.mouse(mouse) {
            self.showing = Showing::Draft;
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) {
        self.read_chain(text, cx);
    }

    fn tick(&mut self, passed: Duration, _: &mut Context<Self>) {
        self.outcome.time += passed;
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (page, is_draft) = (self.page(canvas), matches!(self.showing, Showing::Draft));
        let mut view = self.builder.board(&page.frame, canvas.settings);
        if !is_draft {
            (view.frame, view.recede) = (Some(&page.frame), true);
            view.claims.clear();
        }
        let mut side = self.builder.editor.draw(&mut view, area, canvas);
        // A verdict needs the room more than the tools do.
        if is_draft || side.height > 30 {
            side = self.builder.draw_tools(&view, side, canvas);
        }
        self.builder.editor.pane.draw_page(&page, &view.rules, side, canvas);
    }
}
