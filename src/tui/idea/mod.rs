//! Builds an idea on a board: cells, a chain, colours, premises and conclusions, picked by keys or mouse with one tool at a time.
//! It judges only links. What the whole idea is worth is for the screen to ask.

mod page;
mod sums;

use super::board::{BoardView, Filter, Hit};
use super::editor::{Edit, Editor};
use super::prelude::*;
use crate::board::{Cell, Digit, House, HouseKind, Position, Rules, Sum};
use crate::game;
use crate::judge::{self, Colouring, Idea, Node, Painted, tell};
use crate::step::phrases::a;
use crate::step::{Claim, Frame, Premise, Role, Step, Target, Text, say};
use crate::store::Settings;

/// For one link, which is checked as the key is pressed.
const WORK_ON_A_LINK: u64 = 500_000;

/// What the screen for trying ideas opens with.
pub struct Opening {
    pub position: Position,
    pub cursor: Cell,
    /// A chain in Eureka notation, to be judged at once.
    pub chain: Option<String>,
    /// The player's colours, likewise.
    pub painted: Painted,
    pub can_apply: bool,
    pub on_close: Option<Reply<Outcome>>,
}

impl Opening {
    /// For a board that is only looked at.
    pub fn on(position: &Position) -> Self {
        let (cursor, painted) = Default::default();
        Self { position: position.clone(), cursor, chain: None, painted, can_apply: false, on_close: None }
    }
}

/// What came of it.
#[derive(Default)]
pub struct Outcome {
    /// A sound idea, to be applied.
    pub step: Option<Step>,
    /// A missing premise was shown.
    pub helped: bool,
    /// Some conclusion was shown not to follow.
    pub refuted: bool,
    pub time: Duration,
}

/// What picking a cell or a candidate says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Cell,
    Row,
    Column,
    Box,
    OtherHouse,
    /// A cage or an arrow.
    Clue,
    /// The rule of 45. With it in hand, the tools for houses add to its sum.
    Sum,
    Chain,
    Colour,
    Deadly,
    Remove,
    Place,
}

impl Tool {
    fn of_house(rules: &Rules, house: House) -> Self {
        match rules.kind(house) {
            HouseKind::Row => Self::Row,
            HouseKind::Column => Self::Column,
            HouseKind::Box | HouseKind::Region => Self::Box,
            HouseKind::Extra(_) => Self::OtherHouse,
        }
    }

    fn picks_houses(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Box | Self::OtherHouse)
    }

    fn concludes(self) -> bool {
        matches!(self, Self::Remove | Self::Place)
    }

    /// As against candidates.
    fn picks_cells(self) -> bool {
        matches!(self, Self::Cell | Self::Deadly | Self::Clue | Self::Sum)
    }
}

const TOOLS: [(Tool, Command); 12] = [
    (Tool::Cell, Command::PickCells),
    (Tool::Chain, Command::DrawChain),
    (Tool::Colour, Command::ColourLinks),
    (Tool::Row, Command::PickRows),
    (Tool::Column, Command::PickColumns),
    (Tool::Box, Command::PickBoxes),
    (Tool::OtherHouse, Command::PickOtherHouses),
    (Tool::Clue, Command::PickSums),
    (Tool::Sum, Command::AddHouses),
    (Tool::Deadly, Command::PickDeadly),
    (Tool::Remove, Command::ClaimFalse),
    (Tool::Place, Command::ClaimTrue),
];

#[derive(Clone, Default, PartialEq)]
struct IdeaDraft {
    idea: Idea,
    /// Cells that do not yet make a deadly pattern.
    corners: Vec<Cell>,
    /// The premise that the rule of 45 is adding to.
    sum: Option<Sum>,
    /// The colours came from the game's board, and give way if the player has another idea in mind.
    is_borrowed: bool,
}

/// Why a pick was not taken: a title, and the words with their picture.
type Refusal = Box<(&'static str, Frame)>;

pub struct Builder {
    position: Position,
    pub editor: Editor,
    tool: Tool,
    /// The tool in hand has been used, so the words on how to use it can make room.
    is_used: bool,
    shows_all_tools: bool,
    /// The board has coloured cells, and no telling for which digit.
    has_unclear_colours: bool,
    draft: IdeaDraft,
    earlier: Vec<IdeaDraft>,
    refusal: Option<Refusal>,
    /// Where the left button went down. Letting go picks it, unless a drag came between.
    pressed: Option<Hit>,
}

impl Builder {
    pub fn new(position: Position) -> Self {
        let (editor, (draft, earlier, refusal, pressed)) = (Editor::new(position.rules()), Default::default());
        let (tool, (is_used, shows_all_tools, has_unclear_colours)) = (Tool::Cell, Default::default());
        Self { position, editor, tool, is_used, shows_all_tools, has_unclear_colours, draft, earlier, refusal, pressed }
    }

    /// Starts from as much of the player's colouring as holds. Gives the whole of it, to be judged.
    pub fn take_colours(&mut self, painted: Painted) -> Option<Idea> {
        self.has_unclear_colours = painted == Painted::Unclear;
        let Painted::Colouring(colouring) = painted else { return None };
        (self.tool, self.draft.idea.colouring, self.draft.is_borrowed) = (Tool::Colour, colouring.sound_part(), true);
        Some(Idea { colouring, ..Idea::default() })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn idea(&self) -> &Idea {
        &self.draft.idea
    }

    pub fn is_empty(&self) -> bool {
        self.draft == IdeaDraft::default()
    }

    /// Changes the idea as one step for undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Idea)) {
        let before = self.draft.clone();
        change(&mut self.draft.idea);
        self.remember(before);
    }

    fn remember(&mut self, before: IdeaDraft) {
        self.earlier.extend((before != self.draft).then_some(before));
    }

    /// True of any command that is not its own.
    pub fn offers(&self, command: Command) -> bool {
        let rules = self.position.rules();
        match command {
            Command::PickOtherHouses => rules.house_count() > 3 * rules.size(),
            Command::PickDeadly => rules.keeps_deadly_patterns(),
            Command::PickSums => rules.clues().any(|(id, _)| rules.facts(id).is_more_than_pairs()),
            Command::AddHouses => game::has_sums(rules) || rules.shape().is_jigsaw(),
            Command::UndoPick => !self.earlier.is_empty(),
            Command::ClearIdea => !self.is_empty(),
            _ => self.editor.offers(command),
        }
    }

    /// Says whether the player went on with the idea, rather than just looking round the board.
    pub fn act(&mut self, command: Command, settings: &Settings) -> bool {
        // The lessons pick cells with this key.
        let command = if command == Command::Select && self.tool.picks_cells() { Command::PickCell } else { command };
        let (filter, edit) = (self.editor.filter, self.editor.act(command, settings));
        match (command, edit, TOOLS.iter().find(|(_, own)| *own == command)) {
            (_, Some(Edit::Enter(cells, digit)), _) => self.pick(self.tool, &cells, Some(digit)),
            (Command::PickCell, ..) => {
                let cells = self.editor.cursor.targets();
                let takes_it = self.tool.picks_cells() || self.tool == Tool::Colour;
                self.pick(if takes_it { self.tool } else { Tool::Cell }, &cells, None);
            }
            (.., Some(&(tool, _))) if self.tool == Tool::Sum && tool.picks_houses() => {
                self.pick(tool, &[self.editor.cursor.cell], None);
            }
            (.., Some(&(tool, _))) => {
                (self.tool, self.is_used, self.refusal, self.draft.sum) = (tool, false, None, None);
                self.shows_all_tools |= !matches!(tool, Tool::Cell | Tool::Chain | Tool::Colour);
            }
            (Command::MoreTools, ..) => self.shows_all_tools ^= true,
            (Command::UndoPick, ..) => (self.draft, self.refusal) = (self.earlier.pop().unwrap_or_default(), None),
            (Command::ClearIdea, ..) => {
                self.earlier.push(std::mem::take(&mut self.draft));
                self.refusal = None;
            }
            _ if self.editor.filter != filter || self.editor.prompt.is_some() => self.refusal = None,
            _ => return false,
        }
        true
    }

    /// Says the same as [`act`](Self::act).
    pub fn mouse(&mut self, mouse: Mouse) -> bool {
        let (hit, group) = (self.editor.pane.hit(mouse), self.editor.cursor.selection.clone());
        self.editor.mouse(mouse);
        let shown = |hit: Hit| hit.digit.filter(|&digit| self.position.has(hit.cell.with(digit)));
        let (tool, cells, digit) = match (mouse.gesture, hit) {
            (Gesture::Click, Some(hit)) if !mouse.modified && group.contains(&hit.cell) => {
                (self.tool, group, shown(hit))
            }
            (Gesture::Click, _) => {
                self.pressed = hit.filter(|_| !mouse.modified);
                return false;
            }
            (Gesture::Release, _) => match self.pressed.take().filter(|_| group.is_empty()) {
                Some(hit) => (self.tool, vec![hit.cell], shown(hit)),
                None => return false,
            },
            (Gesture::RightClick, Some(hit)) => (Tool::Remove, vec![hit.cell], shown(hit)),
            _ => return false,
        };
        // Until the rule of 45 has a house, a click only shows where that is to be.
        let is_pick = if tool == Tool::Sum { self.draft.sum.is_some() } else { digit.is_some() || tool.picks_cells() };
        if is_pick {
            self.pick(tool, &cells, digit);
        }
        is_pick
    }

    /// Puts away one thing, and says whether there was one.
    pub fn back(&mut self) -> bool {
        self.refusal.take().is_some() || self.editor.back()
    }

    fn pick(&mut self, tool: Tool, cells: &[Cell], digit: Option<Digit>) {
        let before = self.draft.clone();
        if !tool.concludes() && std::mem::take(&mut self.draft.is_borrowed) && tool != Tool::Colour {
            self.draft.idea.colouring = Colouring::default();
        }
        self.refusal = self.take_pick(tool, cells, digit).err();
        self.is_used |= tool == self.tool && tool != Tool::Chain && before.idea != *self.idea();
        self.editor.cursor.deselect();
        self.remember(before);
    }

    fn refuse(&self, text: Text) -> Refusal {
        Box::new(("Not that one", self.picture().then(text)))
    }

    fn take_pick(&mut self, tool: Tool, cells: &[Cell], digit: Option<Digit>) -> Result<(), Refusal> {
        if tool == Tool::Colour {
            return self.colour(cells, digit);
        }
        let position = &self.position;
        let Some(digit) = digit.filter(|_| !tool.picks_cells()) else {
            return match tool {
                Tool::Deadly => self.pick_corners(cells),
                Tool::Clue => self.pick_clues(cells),
                Tool::Sum => self.pick_cage_to_take(cells[0]),
                _ if tool.picks_houses() => self.pick_house_to_add(tool, cells[0]),
                _ => self.pick_cells(cells),
            };
        };
        let open: Vec<_> = cells.iter().map(|cell| cell.with(digit)).filter(|&it| position.has(it)).collect();
        match (tool, Node::new(vec![open.clone()])) {
            _ if tool.picks_houses() => self.pick_houses(tool, cells, digit)?,
            (_, None) => return Err(self.refuse(tell::already_settled(position, cells[0].with(digit)))),
            (Tool::Chain, Some(node)) => self.extend_chain(node)?,
            _ => {
                let [claim, opposite] =
                    if tool == Tool::Place { [Claim::Place, Claim::Remove] } else { [Claim::Remove, Claim::Place] };
                self.draft.idea.claims.retain(|&other| open.iter().all(|&it| other != opposite(it)));
                toggle(&mut self.draft.idea.claims, open.into_iter().map(claim).collect());
            }
        }
        Ok(())
    }

    fn pick_cells(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let empty: Vec<_> = cells.iter().copied().filter(|&cell| self.position.value(cell).is_none()).collect();
        if empty.is_empty() {
            return Err(self.refuse(say!(
                "{} is filled, and the candidates already allow for that. Pick an empty cell.",
                cells[0]
            )));
        }
        let mut picked = self.idea().cells.clone();
        toggle(&mut picked, empty);
        if picked.len() > judge::MOST_CELLS.max(self.idea().cells.len()) {
            return Err(
                self.refuse(say!("{} cells are the most that a pattern can have.", judge::MOST_CELLS.to_string()))
            );
        }
        self.draft.idea.cells = picked;
        Ok(())
    }

    /// A cell alone stands for the one digit that is being coloured.
    fn colour(&mut self, cells: &[Cell], digit: Option<Digit>) -> Result<(), Refusal> {
        let digit = digit.or(self.idea().colouring.digits().single());
        let digit = digit.ok_or_else(|| self.refuse(say!("Type the digit of the mark to colour.")))?;
        for mark in cells.iter().map(|cell| cell.with(digit)) {
            if !self.position.has(mark) {
                return Err(self.refuse(tell::already_settled(&self.position, mark)));
            }
            let colouring = &mut self.draft.idea.colouring;
            let title = if colouring.shade_of(mark).is_some() { "Not that one" } else { "Not forced" };
            colouring.add(&self.position, mark).map_err(|why| (title, *why))?;
        }
        Ok(())
    }

    fn pick_houses(&mut self, tool: Tool, cells: &[Cell], digit: Digit) -> Result<(), Refusal> {
        let rules = self.position.rules();
        let is_picked = |&house: &_| {
            Tool::of_house(rules, house) == tool && cells.iter().any(|cell| rules.cells_of(house).contains(cell))
        };
        let houses: Vec<_> = rules.houses().filter(is_picked).collect();
        let needs_it = |&house: &_| rules.cells_of(house).iter().all(|&cell| self.position.value(cell) != Some(digit));
        let premises: Vec<_> =
            houses.iter().copied().filter(needs_it).map(|house| Premise::House(house, digit)).collect();
        if premises.is_empty() {
            return Err(self.refuse(match houses.first() {
                Some(&house) => say!("{} already has {}.", house, a(digit)),
                None => say!("{} lies only in a row, a column and a box.", cells[0]),
            }));
        }
        toggle(&mut self.draft.idea.premises, premises);
        Ok(())
    }

    /// The cells become a premise as soon as they are deadly.
    fn pick_corners(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let IdeaDraft { idea, corners, .. } = &mut self.draft;
        let before = idea.premises.len();
        idea.premises
            .retain(|it| !matches!(it, Premise::Deadly(old) if old.iter().any(|(cell, _)| cells.contains(cell))));
        if idea.premises.len() < before {
            return Ok(());
        }
        toggle(corners, cells.to_vec());
        let could_be_bug = matches!(corners[..], [cell] if self.position.candidates(cell).len() > 2);
        match judge::deadly_pattern(&self.position, corners).filter(|_| corners.len() > 1 || could_be_bug) {
            Some(pattern) => {
                idea.premises.push(pattern);
                corners.clear();
            }
            None if corners.len() == 4 => {
                return Err(Box::new(("Not deadly yet", self.picture().then(say!("{}", judge::WHAT_IS_DEADLY)))));
            }
            None => {}
        }
        Ok(())
    }

    fn extend_chain(&mut self, node: Node) -> Result<(), Refusal> {
        let chain = &mut self.draft.idea.chain;
        if chain.nodes().last() == Some(&node) {
            chain.pop();
            return Ok(());
        }
        match chain.draw(&self.position, node, &Budget::new(WORK_ON_A_LINK)) {
            Ok(None) => Ok(()),
            Ok(Some(objection)) => Err(Box::new((objection.title, objection.frame))),
            Err(_) => Err(self.refuse(say!("That link is too large to check."))),
        }
    }

    /// All that has been picked, with no words.
    pub fn picture(&self) -> Frame {
        tell::picture(&self.position, self.idea()).mark(Role::Focus, self.draft.corners.iter().copied())
    }

    /// The board under a frame. The rest stays bright, since the player is still searching it.
    pub fn board<'a>(&self, frame: &'a Frame, settings: &Settings) -> BoardView<'a> {
        let view = BoardView { recede: false, ..self.editor.dress(BoardView::from_position(&self.position), settings) };
        if self.editor.filter == Filter::None {
            return BoardView { frame: Some(frame), ..view };
        }
        // A frame would put the filter out.
        let candidates = frame.marks.iter().filter_map(|&(target, role)| match target {
            Target::Candidate(candidate) => Some((candidate, role)),
            _ => None,
        });
        BoardView { claims: candidates.collect(), ..view }
    }
}

/// Takes the items out if all of them are there, and otherwise puts them in.
fn toggle<T: PartialEq>(list: &mut Vec<T>, mut items: Vec<T>) {
    if items.iter().all(|item| list.contains(item)) {
        list.retain(|item| !items.contains(item));
    } else {
        items.retain(|item| !list.contains(item));
        list.append(&mut items);
    }
}
