//! The derivation view: pages with a figure beside their words, each ending in a question.

use super::lesson::{Block, Lesson, WhyPage};
use super::pages::topics;
use super::*;
use crate::knights::{InN, Piece, Pieces, Scheme, Survey, Topology};

const CONTENTS_WIDTH: u16 = 33;

#[derive(Default)]
pub struct Why {
    in_n: Work<InN, Piece>,
    /// Its choice is the page on show.
    contents: Menu,
    contents_area: Rect,
    scroll: TextPanel,
    is_answered: bool,
    /// Whether the board's size is put in for n.
    put_in: bool,
}

impl Why {
    /// Goes to the top of whichever page is now chosen.
    fn turned(&mut self) {
        (self.scroll, self.is_answered) = (TextPanel::default(), false);
    }
}

impl View for Why {
    fn act(&mut self, command: Command, _: &mut Inquiry, _: &mut Context<Knights>) {
        match command {
            Command::PutIn => self.put_in ^= true,
            Command::SmallerBoard | Command::LargerBoard => self.put_in = true,
            Command::ReadOn if self.scroll.has_more() => self.scroll.go(Command::PageDown),
            Command::ReadOn if !self.is_answered => self.is_answered = true,
            Command::Left | Command::Right | Command::ReadOn => {
                self.contents.go(if command == Command::Left { Command::Up } else { Command::Down });
                self.turned();
            }
            Command::First | Command::Last => {
                self.contents.go(command);
                self.turned();
            }
            _ => self.scroll.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Question) {
        if mouse.gesture == Gesture::Click && self.contents_area.contains(mouse.at) && self.contents.mouse(mouse) {
            self.turned();
        }
        self.scroll.mouse(mouse);
    }

    fn offers(&self, command: Command, _: &Question) -> bool {
        use Command::*;
        self.in_n.value().is_some()
            && (matches!(command, Left | Right | ReadOn | First | Last | PutIn)
                || scrolls(command) && self.scroll.overflows())
    }

    fn bar(&self) -> Vec<Button> {
        let onward = if self.is_answered { "next" } else { "answer" };
        let read_on = if self.scroll.has_more() { "more" } else { onward };
        let size = if self.put_in { buttons![PutIn = "only n", SmallerBoard, LargerBoard] } else { buttons![PutIn] };
        [buttons![ReadOn = read_on], size, buttons![Left, Right, NextGroup = "setting"]].concat()
    }

    fn prepare(&mut self, Inquiry { question, jobs, .. }: &mut Inquiry, cx: &mut Context<Knights>) {
        let survey =
            |&piece: &Piece, _: &_| Scheme::of(&Question { piece, ..Question::default() }).map(|_| InN::new(piece));
        self.in_n.ask(question.piece, survey, jobs, cx);
        self.contents.set_len(topics(question.piece, false).len());
    }

    fn refusal(&self) -> Option<&Error> {
        self.in_n.error()
    }

    fn draw(&mut self, Inquiry { question, jobs, .. }: &Inquiry, mut area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        self.contents_area = Rect::default();
        if let Some(error) = self.in_n.error() {
            let offer = |nearest: &Question| format!("\n{{accept}} shows it for {}.", nearest.piece.plural());
            return canvas.put(Paragraph::new(text::refusal(error, offer, canvas, area.width)), after_gap(area));
        }
        let pieces = Pieces::of_sizes(if question.pieces.is_armies() { vec![2, 2] } else { vec![4] });
        let survey = self.in_n.value().filter(|_| self.put_in).map(|_| Survey::new(question.piece, question.board));
        let Some(lesson) = self.in_n.value().and_then(|in_n| Lesson::new(in_n, &pieces, survey, theme)) else {
            return canvas.put(self.in_n.waiting(jobs, canvas), after_gap(area));
        };
        let topics = topics(question.piece, question.pieces.is_armies());
        if area.width >= 76 + CONTENTS_WIDTH {
            self.contents_area = Rect { width: CONTENTS_WIDTH - 2, ..after_gap(area) };
            self.contents.draw(self.contents_area, canvas, |row| Line::styled(topics[row].0, theme.dim));
            area = Rect { x: area.x + CONTENTS_WIDTH, width: (area.width - CONTENTS_WIDTH).min(96), ..after_gap(area) };
        }
        let (page, pages) = (self.contents.chosen(), topics.len());
        let (top, body) = split_top(area, if area.height < 20 { 1 } else { 2 });
        let mut title = vec![Span::styled(topics[page].0, theme.accent)];
        if question.topology != Topology::Flat || !question.without.is_empty() || question.distinct {
            title.push(Span::styled("  flat, whole board; mirrored apart", theme.warning));
        }
        canvas.put(Line::from(title), top);
        let pager = format!("{} {:>2}/{pages} {}", theme.glyph('◂', '<'), page + 1, theme.glyph('▸', '>'));
        let place = Rect::new(top.right().saturating_sub(9), top.y, 9, 1);
        canvas.put(Line::styled(pager, theme.key), place);
        canvas.clickable(Rect { width: 3, ..place }, Command::Left);
        canvas.clickable(Rect { x: place.x + 6, width: 3, ..place }, Command::Right);

        let WhyPage { figure, blocks, question, answer } = topics[page].1(&lesson);
        let taken = cells(figure.iter().map(|line| line.width() + 3).max().unwrap_or(0));
        canvas.put(Paragraph::new(figure), body);
        let words = Rect { x: body.x + taken, width: body.width.saturating_sub(taken), ..body };
        self.scroll.draw(words, canvas, |width, canvas| {
            let block = |block: &Block| match block {
                Block::Words(words) => marked(words, theme, width),
                Block::Fraction(formula) => text::fraction(formula, theme, width),
                Block::Rhombi => figures::rhombi(&lesson, width),
                Block::Terms => figures::terms(&lesson, width),
            };
            let mut asked = paragraph(&text::plain(&question, theme), theme.warning, width);
            // The answer has its room before it is shown, so that nothing moves.
            let answer = marked(&answer, theme, width);
            let end = asked.len() + answer.len();
            let prompt = || text::advice("Think, then press {read-on}.", canvas, width);
            asked.extend(if self.is_answered { answer } else { prompt() });
            asked.resize(end, Line::default());
            blocks.iter().map(block).chain([asked]).collect::<Vec<_>>().join(&Line::default())
        });
    }
}
