//! Reads a lesson's Markdown into pages.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use super::exhibit::role_named;
use super::{Ask, Block, Exhibit, Lesson, LessonError, LessonPage, TextRun, Voice};

#[derive(Default)]
struct Reader {
    /// Those before the one being read.
    sections: Vec<LessonPage>,
    section: LessonPage,
    runs: Vec<TextRun>,
    voice: Voice,
    /// What the code block being read is marked as.
    fence: String,
}

impl Reader {
    fn read(&mut self, event: Event) -> Result<(), LessonError> {
        match event {
            Event::Text(words) => self.say(&words, self.voice),
            Event::Code(words) => self.say(&words, Voice::Literal),
            Event::SoftBreak => self.say(" ", self.voice),
            Event::Start(Tag::Strong) => self.voice = Voice::Term,
            Event::Start(Tag::Emphasis) => self.voice = Voice::Stressed,
            Event::Start(Tag::Link { dest_url, .. }) => {
                self.voice = Voice::Role(role_named(dest_url.trim_start_matches('#'))?);
            }
            Event::End(TagEnd::Strong | TagEnd::Emphasis | TagEnd::Link) => self.voice = Voice::Plain,
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => self.fence = kind.to_string(),
            Event::End(TagEnd::CodeBlock) => {
                let lines: String = self.runs.drain(..).map(|run| run.words).collect();
                match &*self.fence {
                    "board" | "question" if !self.section.is_prose() => {
                        return Err(LessonError("a section has two boards".to_owned()));
                    }
                    "board" => self.section.exhibit = Some(Exhibit::parse(&lines)?),
                    "question" => self.section.ask = Some(Ask::parse(&lines)?),
                    _ => self.section.blocks.push(Block::Sketch(lines)),
                }
            }
            // The course reads the title, and the screen draws it on every page.
            Event::End(TagEnd::Heading(HeadingLevel::H1)) => self.runs.clear(),
            Event::End(TagEnd::Heading(_)) => {
                self.sections.push(std::mem::take(&mut self.section));
                self.end(Block::Heading);
            }
            Event::End(TagEnd::Paragraph) => self.end(Block::Paragraph),
            Event::End(TagEnd::Item) => self.end(Block::Item),
            Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::List(None) | Tag::Item)
            | Event::End(TagEnd::List(_)) => {}
            other => return Err(LessonError(format!("a lesson cannot show {other:?}"))),
        }
        Ok(())
    }

    fn say(&mut self, words: &str, voice: Voice) {
        match self.runs.last_mut() {
            Some(last) if last.voice == voice => last.words.push_str(words),
            _ => self.runs.push(TextRun { words: words.to_owned(), voice }),
        }
    }

    fn end(&mut self, block: fn(Vec<TextRun>) -> Block) {
        if !self.runs.is_empty() {
            self.section.blocks.push(block(std::mem::take(&mut self.runs)));
        }
    }
}

impl Lesson {
    pub fn parse(markdown: &str) -> Result<Self, LessonError> {
        let mut reader = Reader::default();
        Parser::new(markdown).try_for_each(|event| reader.read(event))?;
        let mut pages: Vec<LessonPage> = Vec::new();
        for section in reader.sections.into_iter().chain([reader.section]) {
            match pages.last_mut() {
                Some(last) if last.is_prose() && section.is_prose() => last.blocks.extend(section.blocks),
                _ => pages.push(section),
            }
        }
        let Some(Block::Paragraph(summary)) = pages.first().and_then(|page| page.blocks.first()).cloned() else {
            return Err(LessonError("a lesson must open with a sentence that sums it up".to_owned()));
        };
        // Alone, the sentence would keep the learner from the board. The course map and the hints show it.
        if pages.len() > 1 && pages[0].is_prose() && pages[0].blocks.len() == 1 {
            pages.remove(0);
        }
        Ok(Self { summary, pages })
    }
}
