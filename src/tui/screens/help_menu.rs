//! The help that there is beside the hint, each kind in plain words with its key.

use crate::tui::prelude::*;

const WIDTH: u16 = 52;
const KINDS: &[Button] = &bar![
    Check = "Check: is all right so far?",
    Why = "Why can a digit go here, or not?",
    TryIdea = "Test an idea of my own",
    WhatIf = "Try some digits, and take them back",
    AllSteps = "List all the steps that I could take",
    PlayOn = "Play the routine steps for me",
    Path = "Show the path to the solution",
    Review = "Review my moves",
    Rules = "Show this puzzle's rules",
    NameDrawings = "Say what the drawings mean",
];

pub struct HelpMenu {
    kinds: Vec<Button>,
    menu: Menu,
}

impl HelpMenu {
    pub fn new(offered: &[Command]) -> Self {
        let kinds: Vec<_> = KINDS.iter().copied().filter(|kind| offered.contains(&kind.command)).collect();
        Self { menu: Menu::new(kinds.len()), kinds }
    }
}

impl Screen for HelpMenu {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::HELP_MENU;
    const BAR: &[Button] = &bar![Open = "choose", Palette];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        use Command::*;
        match command {
            Up | Down | First | Last => self.menu.go(command),
            Open => self.kinds.get(self.menu.chosen()).into_iter().for_each(|kind| cx.pass_down(kind.command)),
            HelpMenu => cx.close(),
            _ => cx.pass_down(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        let is_among = |kinds: &[Button]| kinds.iter().any(|kind| kind.command == command);
        is_among(&self.kinds) || !is_among(KINDS)
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, keys) = (canvas.theme, canvas.keys);
        let column = self.kinds.iter().map(|kind| keys.name(kind.command).chars().count()).max().unwrap_or(0);
        let list = widgets::panel("More help", WIDTH, cells(self.kinds.len() + 4), area, canvas);
        self.menu.draw(list, canvas, |index| {
            let Button { command, label } = self.kinds[index];
            let key = Span::styled(format!("{:column$}  ", keys.name(command)), theme.key);
            Line::from(vec![key, Span::styled(label, theme.text)])
        });
    }
}
