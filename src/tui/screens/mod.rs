//! The screens, each in a file or a folder of its own. None imports another: they ask for a [`Route`].

mod all_steps;
mod collection;
mod confirm;
mod course;
mod credits;
mod daily;
mod drafts;
mod drawings;
mod drill;
mod drills;
mod export;
mod files;
mod finding;
mod glossary;
mod help;
mod help_menu;
mod home;
mod idea;
mod import;
mod keys;
mod knights;
mod lesson;
mod making;
mod new_game;
mod opening;
mod palette;
mod play;
mod review;
mod rule_list;
mod save_as;
mod saved_games;
mod settings;
mod statistics;
mod techniques;
#[cfg(test)]
mod tests;
mod text_entry;
mod type_in;
mod walk;

#[cfg(test)]
pub use {drill::DrillScreen, finding::FindingScreen, play::Play};

use super::route::Route;
use super::screen::AnyScreen;
use crate::store::{Settings, Store};

/// Fails with the words to show in place of a screen that has nothing to show.
pub(super) fn build(route: Route, settings: &Settings, store: &Store) -> Result<Box<dyn AnyScreen>, String> {
    Ok(match route {
        Route::Home => Box::new(home::Home::new()),
        Route::Help(keys, about, offers) => Box::new(help::Help::new(keys, about, &offers)),
        Route::HelpMenu(offered) => Box::new(help_menu::HelpMenu::new(&offered)),
        Route::Palette(offers) => Box::new(palette::CommandPalette::new(offers)),
        Route::Confirm(title, question, on_yes) => Box::new(confirm::Confirm::new(title, question, on_yes)),
        Route::Settings => Box::new(settings::SettingsScreen::new()),
        Route::Keys => Box::new(keys::KeysScreen::new()),
        Route::Techniques => Box::new(techniques::TechniquesScreen::new()),
        Route::Knights(stored) => Box::new(knights::Knights::new(stored)),
        Route::NewGame => Box::new(new_game::NewGame::new(settings)),
        Route::Daily(today) => Box::new(daily::DailyScreen::new(today, settings)),
        Route::Play(game) => Box::new(play::Play::begin(game, store.new_slot(), settings)),
        Route::PlayAndAsk(game, first) => Box::new(play::Play::asking(game, store.new_slot(), first)),
        Route::Resume(opened) => Box::new(play::Play::resume(opened)),
        Route::PlayCopy(game) => Box::new(play::Play::copy(game, store.new_slot())),
        Route::SavedGames => Box::<saved_games::SavedGames>::default(),
        Route::Review(game) => Box::new(review::ReviewScreen::new(game)),
        Route::Drawings(game, on_named) => Box::new(drawings::Drawings::new(game, on_named)),
        Route::AllSteps(sound, on_apply) => Box::new(all_steps::AllSteps::new(sound, on_apply)),
        Route::Walk { heading, viewer, rest, on_apply } => {
            Box::new(walk::WalkScreen::new(heading, viewer, rest, on_apply))
        }
        Route::Idea(opening) => Box::new(idea::IdeaScreen::new(opening)),
        Route::Find(search) => Box::new(finding::FindingScreen::new(search)),
        Route::TypeChain(on_accept) => Box::new(idea::ChainEntry::new(on_accept)),
        Route::Course => Box::<course::CourseMap>::default(),
        Route::Lesson(topic, origin) => Box::new(lesson::LessonScreen::new(topic, origin)?),
        Route::Puzzle(request, practises) => Box::new(making::Making::new(request, practises)),
        Route::Glossary(words) => Box::new(glossary::GlossaryScreen::new(&words)),
        Route::Drills => Box::new(drills::Drills::new(settings.techniques())),
        Route::Drill(source) => Box::new(drill::DrillScreen::new(source)?),
        Route::Statistics => Box::<statistics::Statistics>::default(),
        Route::Import => Box::new(import::Import::new()),
        Route::Files => Box::<files::Files>::default(),
        Route::TypeIn => Box::new(type_in::TypeIn::new()),
        Route::Drafts => Box::<drafts::Drafts>::default(),
        Route::Bench(board) => Box::new(type_in::TypeIn::bench(board)),
        Route::Credits(setting, on_given) => Box::new(credits::CreditsEntry::new(setting, on_given)),
        Route::RuleList(board, on_chosen) => Box::new(rule_list::RuleList::new(board, on_chosen)),
        Route::Scanned(scan) => Box::new(type_in::TypeIn::scanned(scan)),
        Route::TextEntry => Box::<text_entry::TextEntry>::default(),
        Route::ReadText(text) => Box::new(opening::Opening::text(text)),
        Route::ReadFile(path) => Box::new(opening::Opening::file(path)),
        Route::ReadEntry(entry) => Box::new(opening::Opening::entry(entry)),
        Route::Collection(name, entries) => Box::new(collection::Collection::new(name, entries)),
        Route::Export(game, told) => Box::new(export::Export::new(&game, told)),
        Route::Print(game) => Box::new(export::Export::for_paper(&game)),
        Route::SaveAs(name, bytes) => Box::new(save_as::SaveAs::new(name, bytes)),
    })
}
