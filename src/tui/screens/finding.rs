//! Guided finding by itself, over a game's hint or a drill: the player builds the pattern, and says what goes.

use crate::board::Position;
use crate::learn::lesson::Question;
use crate::step::{Step, Technique};
use crate::tui::asking::{Asking, FindRequest, FindResult};
use crate::tui::editor::Editor;
use crate::tui::prelude::*;

pub struct FindingScreen {
    position: Position,
    technique: Technique,
    /// Until the question is being made of it.
    step: Option<Step>,
    making: Option<Waiting>,
    asking: Option<Asking>,
    editor: Editor,
    done: &'static str,
    time: Duration,
    subtitle: Option<String>,
    on_found: Option<Reply<FindResult>>,
    on_left: Option<Reply<()>>,
}

impl FindingScreen {
    /// The keys that make the next pick rightly, or go on after the last.
    #[cfg(test)]
    pub fn right_answer(&self) -> String {
        let asking = self.asking.as_ref().unwrap();
        match asking.question.right_response(&asking.workings).filter(|_| asking.is_open()) {
            Some(crate::learn::lesson::Response::Digit(it)) => crate::tui::harness::pick(&self.position, it),
            _ => "Enter".to_owned(),
        }
    }

    pub fn new(FindRequest { position, step, done, on_found, subtitle, on_left }: FindRequest) -> Self {
        let (editor, technique, time) = (Editor::new(position.rules()), step.technique, Duration::ZERO);
        Self {
            position,
            technique,
            step: Some(step),
            making: None,
            asking: None,
            editor,
            done,
            time,
            subtitle,
            on_found: Some(on_found),
            on_left,
        }
    }
}

impl Screen for FindingScreen {
    const KEYS: &Layer = layers::FINDING;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let Some(asking) = &mut self.asking else {
            return self.making.iter_mut().for_each(|making| making.queue.push(command));
        };
        match command {
            _ if asking.act(command, &mut self.editor, cx.settings()) => {}
            Command::GoOn => {
                let (shown, time) = (asking.workings.shown, self.time);
                let found =
                    asking.question.step(&asking.workings).map(|step| FindResult { step: step.clone(), shown, time });
                found.into_iter().for_each(|found| cx.finish(self.on_found.take(), found));
            }
            Command::Lesson => cx.open(Route::lesson(self.technique)),
            _ => _ = self.editor.act(command, cx.settings()),
        }
    }

    fn offers(&self, command: Command) -> bool {
        let Some(asking) = &self.asking else { return true };
        match command {
            Command::GoOn => !asking.is_open(),
            Command::NextDigit | Command::PreviousDigit | Command::Pairs => asking.is_open(),
            _ => asking.offers(command, &self.editor).unwrap_or_else(|| self.editor.offers(command)),
        }
    }

    fn bar(&self) -> Vec<Button> {
        let own = self.asking.as_ref().map(Asking::buttons).unwrap_or_default();
        [buttons![GoOn = self.done, PageDown = "scroll"], own].concat()
    }

    fn least_size(&self) -> Size {
        self.editor.least_size()
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        let (Some(step), position) = (self.step.take(), self.position.clone()) else { return };
        let job = cx.spawn(
            Budget::LOGIC,
            |budget| Question::guided(position, step, budget),
            |screen, question, cx| {
                let Ok(question) = question else { return cx.close() };
                screen.asking = Some(Asking::new(question));
                let queue = screen.making.take().map(|making| making.queue);
                screen.catch_up(queue.unwrap_or_default(), cx);
            },
        );
        self.making = Some(job.awaited());
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if !self.editor.back() {
            cx.finish(self.on_left.take(), ());
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        self.asking.iter_mut().for_each(|asking| asking.mouse(mouse, &mut self.editor));
    }

    fn tick(&mut self, passed: Duration, _: &mut Context<Self>) {
        self.time += passed;
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let Some(asking) = &self.asking else { return };
        let prompt = || Page {
            subtitle: self.subtitle.clone(),
            ..Page::of_frame(Tone::Plain, self.technique.name(), asking.question.prompt(&asking.workings))
        };
        let page = self.editor.prompt_page().or_else(|| asking.reply()).unwrap_or_else(prompt);
        let mut view = asking.board(&page.frame, &self.editor, canvas.settings);
        if !self.technique.rests_on_entries() {
            view.settle_entries(&self.position);
        }
        let side = self.editor.draw(&mut view, area, canvas);
        self.editor.pane.draw_page(&page, self.position.rules(), side, canvas);
    }
}
