//! The board view: pieces placed by hand or found, what they attack, and the ways to go on.

use num_bigint::BigInt;

use super::chessboard::Chessboard;
use super::squares::{Shading, SquareStyler, Uses, token};
use super::*;
use crate::knights::challenge::{self, ChallengeResult};
use crate::knights::{Pieces, Placed, Square, placement};
use crate::picture::Colour;
use crate::random::Random;

const SIDE_WIDTH: u16 = 30;

#[derive(Default)]
pub struct BoardTab {
    pub shading: Option<Shading>,
    placed: Vec<Placed>,
    /// The pieces and holes that a smaller board has no room for. They come back if it grows, as when 10 is typed.
    aside: (Vec<Placed>, Vec<Square>),
    cursor: Square,
    /// Whose piece is placed next.
    army: usize,
    chessboard: Chessboard,
    completions: Work<BigInt, (Question, Vec<Placed>)>,
    uses: Work<Uses>,
    stepping: Stepping,
}

/// The search for a placement, and the number of the one on show among all.
#[derive(Default)]
struct Stepping {
    finding: Work<Vec<Placed>, PlacementSearch>,
    number: Work<BigInt, (Question, Vec<Placed>, BigInt)>,
    /// The number of the one on show, and of the one looked for, where counting the steps tells.
    known: Option<BigInt>,
    coming: Option<BigInt>,
    /// The pieces on show were found, and not placed by hand.
    is_found: bool,
    /// The last question whose fullest placement was shown without being asked for.
    filled: Option<Question>,
}

/// From a placement, forwards, back, or with no direction at random.
type PlacementSearch = (Question, Vec<Placed>, isize);

fn find((question, from, direction): &PlacementSearch, budget: &Budget) -> Result<Vec<Placed>, Error> {
    match direction {
        0 => placement::random(question, &mut Random::new(Random::fresh_seed()), budget),
        _ => placement::step(question, from, *direction > 0, budget),
    }
}

impl View for BoardTab {
    fn act(&mut self, command: Command, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        use Command::*;
        let (question, by) = (&mut inquiry.question, command.direction() as i64);
        match command {
            Left | Right => self.move_cursor(0, by, question),
            Up | Down => self.move_cursor(by, 0, question),
            PageUp | PageDown => self.move_cursor(by * 10, 0, question),
            PlacePiece => self.place_or_lift(question),
            RemoveSquare => self.remove_or_restore(question),
            Army => self.army = (self.army + 1) % question.pieces.armies(),
            ClearPieces if self.placed.is_empty() && !inquiry.is_challenge() => {
                inquiry.question.without.clear();
                self.aside = Default::default();
            }
            ClearPieces => self.show(Vec::new(), &inquiry.question),
            HeatMap | UseMap => {
                let wanted = if command == HeatMap { Shading::Moves } else { Shading::Uses };
                self.shading = (self.shading != Some(wanted)).then_some(wanted);
            }
            Challenge => {
                inquiry.next_challenge();
                *self = Self::default();
            }
            NextPlacement | PreviousPlacement | RandomPlacement => {
                (inquiry.jobs.cancelled, inquiry.challenge) = (false, None);
                self.step(command.direction(), inquiry, cx);
            }
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: Mouse, question: &mut Question) {
        match (mouse.gesture, self.chessboard.square_at(mouse).filter(|&square| question.board.contains(square))) {
            (Gesture::Scroll(turns), _) => self.move_cursor(turns as i64, 0, question),
            (Gesture::Click | Gesture::RightClick, Some(square)) => {
                self.cursor = square;
                match mouse.gesture == Gesture::RightClick || mouse.modified {
                    true => self.remove_or_restore(question),
                    false => self.place_or_lift(question),
                }
            }
            _ => {}
        }
    }

    fn offers(&self, command: Command, question: &Question) -> bool {
        use Command::*;
        !matches!(command, Scale | OtherBoards | CopyPlain | CopyLatex | PutIn | ReadOn | First | Last)
            && (command != Army || question.pieces.is_armies())
    }

    fn bar(&self) -> Vec<Button> {
        buttons![
            NextGroup = "setting",
            More = "raise it",
            LargerBoard = "larger board",
            RandomPlacement,
            NextPlacement,
            ClearPieces,
            Army,
            HeatMap,
            UseMap,
            RemoveSquare,
            Challenge,
            PreviousPlacement,
            PlacePiece
        ]
    }

    fn prepare(&mut self, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        if let Some(error) = self.stepping.finding.error() {
            cx.toast(text::sentence(error));
            self.stepping.finding = Work::default();
        } else if let Some(placed) = self.stepping.finding.value().cloned() {
            let number = self.stepping.coming.take();
            self.show(placed, &inquiry.question);
            (self.stepping.known, self.stepping.is_found) = (number, true);
        }
        self.fill(inquiry, cx);
        let ((fixed, total), is_challenge) = (self.fixed(inquiry), inquiry.is_challenge());
        let Inquiry { question, jobs, .. } = inquiry;
        if self.placed.is_empty() || is_challenge {
            self.completions = Work::default();
        } else {
            let asked =
                (if question.pieces == Pieces::All { question.clone() } else { fixed.clone() }, self.placed.clone());
            self.completions.ask(asked, |asked, budget| placement::completions(&asked.0, &asked.1, budget), jobs, cx);
        }
        match total.filter(|_| self.stepping.known.is_none() && self.is_whole(&fixed)) {
            Some(total) => {
                let asked = (fixed, self.placed.clone(), total);
                let number = |(question, placed, total): &(_, Vec<_>, _), budget: &_| {
                    placement::number(question, placed, total, budget)
                };
                self.stepping.number.ask(asked, number, jobs, cx);
            }
            None => self.stepping.number = Work::default(),
        }
        match self.shading {
            Some(Shading::Uses) => self.uses.ask(question.clone(), placement::uses, jobs, cx),
            _ => self.uses = Work::default(),
        }
    }

    fn draw(&mut self, inquiry: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let (theme, question) = (canvas.theme, &inquiry.question);
        let painter = SquareStyler::new(question, &self.placed, self.shading, self.uses.value(), theme);
        let room = Rect { width: area.width.saturating_sub(SIDE_WIDTH + 2), ..area };
        let used = self
            .chessboard
            .draw((question.board, question.topology), self.cursor, room, canvas, |square| painter.look(square))
            + 3;
        let side = Rect::new(area.x + used, area.y + 1, area.width.saturating_sub(used).min(48), area.height - 1);
        let outlook = self.outlook(inquiry, canvas, side.width);
        let parts = [self.roll(question, theme), outlook, painter.legend(self.cursor, side.width)];
        canvas.put(Paragraph::new(parts.join(&Line::default())), side);
    }
}

impl BoardTab {
    fn move_cursor(&mut self, down: i64, right: i64, Question { board, .. }: &Question) {
        self.cursor.row = self.cursor.row.saturating_add_signed(down).min(board.rows - 1);
        self.cursor.col = self.cursor.col.saturating_add_signed(right).min(board.cols - 1);
    }

    /// After the question has changed: sets aside what no longer fits on the board, and brings back what does.
    pub fn fit_to(&mut self, question: &mut Question) {
        let (board, armies, (pieces, holes)) = (question.board, question.pieces.armies(), &mut self.aside);
        holes.extend(std::mem::take(&mut question.without));
        question.without.extend(holes.extract_if(.., |hole| board.contains(*hole)));
        pieces.append(&mut self.placed);
        self.placed.extend(pieces.extract_if(.., |placed| placed.army < armies && board.contains(placed.square)));
        self.placed.retain(|placed| !question.without.contains(&placed.square));
        // What the player did not place need not be kept, once it is more than the question asks for.
        if self.stepping.is_found && question.pieces.is_fixed() && question.remaining(&self.placed).is_none() {
            self.show(Vec::new(), question);
        }
        self.move_cursor(0, 0, question);
        self.take_turns(self.army, question);
    }

    /// The question with a fixed number of pieces, and its count if that has come. Of every number, it takes as many
    /// as are on the board, or else the most that fit.
    fn fixed(&self, Inquiry { question, answer, .. }: &Inquiry) -> (Question, Option<BigInt>) {
        let (answer, placed) = (answer.value(), self.placed.len());
        let most = answer.and_then(|answer| answer.most).unwrap_or(placed.max(1) as u64);
        let count = answer.map(|answer| answer.by_k.last().unwrap_or(&answer.count));
        let (pieces, count) = match &question.pieces {
            Pieces::All if placed > 0 => {
                (Pieces::Exactly(placed as u64), answer.and_then(|answer| answer.by_k.get(placed)))
            }
            Pieces::All | Pieces::Most => (Pieces::Exactly(most), count),
            pieces => (pieces.clone(), count),
        };
        (question.with_pieces(pieces), count.cloned())
    }

    fn is_whole(&self, fixed: &Question) -> bool {
        !self.placed.is_empty()
            && fixed.remaining(&self.placed).is_some_and(|left| left.total() == 0)
            && fixed.is_peaceful(&self.placed)
    }

    fn number(&self) -> Option<&BigInt> {
        self.stepping.known.as_ref().or(self.stepping.number.value())
    }

    fn step(&mut self, direction: isize, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        let (question, total) = self.fixed(inquiry);
        // An empty board lies between the last and the first.
        let from =
            if self.placed.is_empty() { Some(BigInt::from(u8::from(direction < 0))) } else { self.number().cloned() };
        let known = from.zip(total).filter(|(_, total)| direction != 0 && total.bits() > 0);
        self.stepping.coming = known.map(|(from, total)| (from + direction - 1 + &total) % total + 1);
        self.stepping.finding.ask((question, self.placed.clone(), direction), find, &mut inquiry.jobs, cx);
    }

    /// Shows a fullest placement once it is known how many fit, unless the player has placed pieces by hand.
    fn fill(&mut self, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        let question = &inquiry.question;
        let is_too_large = question.board.squares() > placement::MOST_SQUARES;
        if question.pieces != Pieces::Most || inquiry.is_challenge() || is_too_large {
            self.stepping.filled = None;
        } else if inquiry.answer.value().is_some()
            && self.stepping.filled.replace(question.clone()).as_ref() != Some(question)
            && (self.placed.is_empty() || self.stepping.is_found)
        {
            self.show(Vec::new(), question);
            self.step(1, inquiry, cx);
        }
    }

    fn strength(&self, army: usize) -> u64 {
        self.placed.iter().filter(|placed| placed.army == army).count() as u64
    }

    /// After a change: chooses the first army from this one on that is still short of pieces, and drops any search.
    fn take_turns(&mut self, from: usize, Question { pieces, .. }: &Question) {
        let short = |&army: &usize| pieces.sizes().get(army).is_some_and(|&size| self.strength(army) < size);
        let mut turns = (0..pieces.armies()).map(|turn| (from + turn) % pieces.armies());
        self.army = turns.find(short).unwrap_or(from % pieces.armies());
        (self.stepping.finding, self.stepping.known) = (Work::default(), None);
    }

    fn remove_or_restore(&mut self, question: &mut Question) {
        if !question.without.remove(&self.cursor) {
            question.without.insert(self.cursor);
        }
    }

    fn place_or_lift(&mut self, question: &Question) {
        if question.without.contains(&self.cursor) {
            return;
        }
        (self.aside.0, self.stepping.is_found) = (Vec::new(), false);
        match self.placed.iter().position(|placed| placed.square == self.cursor) {
            Some(index) => self.army = self.placed.remove(index).army,
            None => self.placed.push(Placed { army: self.army, square: self.cursor }),
        }
        self.take_turns(self.army, question);
    }

    fn show(&mut self, placed: Vec<Placed>, question: &Question) {
        // On a board that scrolls, the cursor brings the last piece into view.
        if let Some(last) = placed.last().filter(|_| !self.chessboard.shows_all(question.board)) {
            self.cursor = last.square;
        }
        (self.placed, self.aside.0) = (placed, Vec::new());
        self.take_turns(0, question);
    }

    fn roll(&self, question: &Question, theme: &Theme) -> Vec<Line<'static>> {
        let row = |army: usize| {
            let wanted = question.pieces.sizes().get(army).map_or(String::new(), |size| format!(" of {size}"));
            let mut words = format!(" {}{wanted} placed", self.strength(army));
            if question.pieces.is_armies() {
                words = format!(" {}:{words}", if theme.has_shades() { Colour::ALL[army].name() } else { "army" });
            }
            let turn =
                if question.pieces.is_armies() && army == self.army { theme.glyph(" ◂ next", " < next") } else { "" };
            let token = token(question, army, theme);
            Line::from(vec![token, Span::styled(words, theme.title), Span::styled(turn, theme.dim)])
        };
        (0..question.pieces.armies()).map(row).collect()
    }

    fn outlook(&self, inquiry: &Inquiry, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let (theme, Inquiry { question, jobs, .. }) = (canvas.theme, inquiry);
        let say = |words: &str, style| paragraph(words, style, width);
        let clashes = |&placed: &Placed| self.placed.iter().filter(|&&other| question.clash(placed, other)).count();
        let (clashes, (fixed, total)) = (self.placed.iter().map(clashes).sum::<usize>() / 2, self.fixed(inquiry));
        let mut lines = match self.completions.value() {
            _ if self.stepping.finding.is_running() && jobs.slow => say("Looking for a placement...", theme.dim),
            _ if clashes == 1 => say("1 pair attacks. Lift one of the pieces marked !", theme.error),
            _ if clashes > 1 => say(&format!("{clashes} pairs attack. Lift some of the pieces marked !"), theme.error),
            _ if let Some(answer) = inquiry.answer.value().filter(|_| inquiry.is_challenge()) => {
                let verdict = challenge::judge(question, &self.placed, answer.most.unwrap_or(0));
                let (words, advice) = (verdict.words(answer), |words| text::advice(words, canvas, width));
                match verdict {
                    _ if self.placed.is_empty() => advice(
                        "Press {place-piece} or click to place a piece. {next-placement} gives up, and shows a way.",
                    ),
                    ChallengeResult::Solved => [say(&words, theme.good), advice("{challenge} sets another.")].concat(),
                    ChallengeResult::Short(_) => say(&words, theme.warning),
                    _ => say(&words, theme.text),
                }
            }
            _ if self.placed.is_empty() && self.shading == Some(Shading::Uses) => Vec::new(),
            _ if self.placed.is_empty() => {
                let words = "Press {place-piece} or click to place a piece, or {random-placement} for a random peaceful placement. \
                    {remove-square} or a right click removes a square, and {challenge} sets a challenge.";
                text::advice(words, canvas, width)
            }
            _ if fixed.remaining(&self.placed).is_none() => {
                say("That is too many. Lift some, or raise k.", theme.warning)
            }
            _ if question.pieces != Pieces::All && self.is_whole(&fixed) => say("A peaceful placement.", theme.good),
            Some(ways) if ways.bits() == 0 => say("No way to complete this: the rest do not fit.", theme.warning),
            Some(ways) => {
                let mut lines: Vec<_> =
                    text::number_lines(ways, width, 3).into_iter().map(|l| Line::styled(l, theme.accent)).collect();
                let apart = if question.distinct { ", mirror images counted apart" } else { "" };
                let ways = if ways.bits() == 1 { "way" } else { "ways" };
                lines.extend(say(&format!("{ways} to complete this{apart}"), theme.text));
                lines
            }
            _ if let Some(error) = self.completions.error() => say(&text::sentence(error), theme.dim),
            _ => vec![self.completions.waiting(jobs, canvas), Line::default()],
        };
        if let Some(total) = total.filter(|_| self.is_whole(&fixed) && !inquiry.is_challenge()) {
            let number = self.number().map(|number| text::number(number, width));
            let which = number.map_or("One".to_owned(), |number| format!("Placement {{{number}}}"));
            let k = if question.pieces == Pieces::All { format!(" with k = {}", fixed.pieces) } else { String::new() };
            lines.extend(marked(&format!("{which} of {}{k}", text::number(&total, width)), theme, width));
        }
        if self.shading == Some(Shading::Uses) {
            let key = |total| format!("Each square shows the percentage of all {total} placements that use it.");
            lines.extend(match (self.uses.value(), self.uses.error()) {
                (Some((_, total)), _) => say(&key(text::number(total, width)), theme.text),
                (_, Some(error)) => say(&text::sentence(error), theme.warning),
                _ => vec![self.uses.waiting(jobs, canvas)],
            });
        }
        lines
    }
}
