//! The places that a screen can ask to go to. `screens::build` turns each into a screen.

use std::path::PathBuf;
use std::sync::Arc;

use super::asking::FindRequest;
use super::commands::{Command, Layer, Offer};
use super::context::Reply;
use super::idea::Opening;
use super::viewer::Viewer;
use crate::board::{Position, Rule, Rules};
use crate::formats::Entry;
use crate::game::{Game, SoundPosition};
use crate::generate::Request;
use crate::learn::course::Topic;
use crate::learn::run::{Round, Source};
use crate::picture::Telling;
use crate::scan::Scan;
use crate::step::{Step, Technique, Techniques, Text};
use crate::store::{self, KnightsSettings, Opened, Setting, Typed};

pub enum Route {
    Home,
    Help(&'static Layer, &'static [&'static str], Vec<Offer>),
    /// With the commands that the game offers.
    HelpMenu(Vec<Command>),
    Palette(Vec<Offer>),
    /// A title, a question, and what to do on a yes.
    Confirm(&'static str, String, Reply<()>),
    Settings,
    Keys,
    Techniques,
    Knights(Result<KnightsSettings, store::Error>),

    NewGame,
    /// With today's date.
    Daily(jiff::civil::Date),
    /// A game that has just been made.
    Play(Game),
    /// The same, with commands to give as it opens.
    PlayAndAsk(Game, Vec<Command>),
    /// A game from the data folder.
    Resume(Opened),
    /// A game that is saved only once it differs from the one that it was copied from.
    PlayCopy(Game),
    SavedGames,
    Review(Game),
    /// The reply has the game's start, under the clues that its drawings then stand for.
    Drawings(Game, Reply<Position>),
    AllSteps(SoundPosition, Reply<Vec<Step>>),
    Idea(Opening),
    Find(FindRequest),
    TypeChain(Reply<String>),
    /// With `rest`, those techniques carry the steps on to the solution.
    Walk {
        heading: Text,
        viewer: Viewer,
        rest: Option<Techniques>,
        on_apply: Option<Reply<Vec<Step>>>,
    },

    Course,
    Lesson(Topic, Origin),
    /// A whole puzzle to practise on, and the technique that it counts for.
    Puzzle(Request, Option<Technique>),
    /// With the text of the screen that asked for it.
    Glossary(String),
    Drills,
    Drill(Source),
    Statistics,

    Import,
    Files,
    TypeIn,
    /// The same board, with what was read from a picture.
    Scanned(Arc<Scan>),
    Drafts,
    /// The same board, for setting a puzzle.
    Bench(Typed),
    Credits(Setting, Reply<Setting>),
    RuleList(Arc<Rules>, Reply<Rule>),
    TextEntry,
    ReadText(String),
    ReadFile(PathBuf),
    ReadEntry(Entry),
    Collection(String, Vec<Entry>),
    /// With the hint, idea or moment that is on show.
    Export(Game, Option<(Position, Telling)>),
    /// The same, opened on the format for paper.
    Print(Game),
    /// A name to suggest, and what to write.
    SaveAs(String, Vec<u8>),
}

/// Where a lesson was opened from, which is what its end leads back to.
#[derive(Default)]
pub enum Origin {
    #[default]
    Aside,
    /// The reply tells the course map where the reader left off.
    Map(Reply<Topic>),
    Guide,
}

impl Route {
    /// An endless run of drills.
    pub fn drill(technique: Technique) -> Self {
        Self::Drill(Source::Endless(Round::Technique(technique)))
    }

    pub fn share(position: &Position, telling: Telling) -> Self {
        Self::Export(Game::new(position.clone()), Some((position.clone(), telling)))
    }

    pub fn lesson(technique: Technique) -> Self {
        Self::Lesson(Topic::of(technique), Origin::Aside)
    }
}
