//! The live view and colour, through a real pseudo-terminal.

use std::{
    io::{Read, Write},
    num::NonZero,
    sync::{Arc, Mutex},
    thread,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{Sandbox, eventually};

struct Terminal {
    screen: Arc<Mutex<vt100::Parser>>,
    keys: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    shell: Box<dyn Child + Send + Sync>,
    sandbox: Sandbox,
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

impl Terminal {
    /// Runs a command on a terminal of 70 by 16, and then says whether the terminal's modes are as before.
    fn run(command: &str) -> Self {
        let sandbox = Sandbox::new();
        let pty = native_pty_system().openpty(PtySize { rows: 16, cols: 70, ..PtySize::default() }).unwrap();
        let mut shell = CommandBuilder::new("sh");
        let report = "echo \"exit $?\"; [ \"$(stty -g)\" = \"$modes\" ] && echo 'modes restored'; read -r _";
        shell.args(["-c", &format!("trap : INT; modes=$(stty -g); {command}; {report}")]);
        shell.cwd(sandbox.path());
        shell.env("PATH", Sandbox::search_path());
        shell.env("TERM", "xterm");
        shell.env_remove("NO_COLOR");
        shell.env_remove("CLICOLOR");

        let screen = Arc::new(Mutex::new(vt100::Parser::new(cells(16), cells(70), 0)));
        let (mut output, shown) = (pty.master.try_clone_reader().unwrap(), screen.clone());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shown.lock().unwrap().process(&bytes[..count]);
            }
        });
        let shell = pty.slave.spawn_command(shell).unwrap();
        Self { screen, keys: pty.master.take_writer().unwrap(), master: pty.master, shell, sandbox }
    }

    fn screen(&self) -> vt100::Screen {
        self.screen.lock().unwrap().screen().clone()
    }

    /// Types some keys, and returns the screen's text once it shows `awaited`.
    fn press(&mut self, keys: &str, awaited: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        let is_shown = eventually(|| self.screen().contents().contains(awaited));
        assert!(is_shown, "{awaited:?} never showed in:\n{}", self.screen().contents());
        self.screen().contents()
    }

    fn assert_restored(&mut self) -> String {
        let text = self.press("", "modes restored");
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        text
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.shell.kill();
        _ = self.shell.wait();
    }
}

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

#[test]
fn the_keys_pause_step_and_quit() {
    let mut terminal = Terminal::run("maze-cli trace --delay 1h");
    terminal.press("", "q quit");
    terminal.press(" ", "paused");
    let there = terminal.press(&DOWN.repeat(3), "move 30 ");
    insta::assert_snapshot!(there);
    assert_ne!(terminal.press(LEFT, "move 29 "), there);
    assert_eq!(terminal.press(RIGHT, "move 30 "), there);
    terminal.press("q", "Stopped after 30 moves");
    assert!(terminal.assert_restored().contains("exit 0"));
}

#[test]
fn it_speeds_up_ends_by_itself_and_leaves_its_last_frame() {
    let mut terminal = Terminal::run("maze-cli trace --delay 1h < fixtures/handouts/deitel.txt");
    terminal.press("", "move 0 ");
    terminal.press(&"+".repeat(24), "Reached the exit");
    insta::assert_snapshot!(terminal.assert_restored());
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    let mut terminal = Terminal::run("maze-cli trace --delay 1h");
    terminal.press("", "q quit");
    terminal.press("\x03", "exit 130");
    terminal.assert_restored();

    let mut terminal = Terminal::run("sh -c 'echo $$ > pid; exec maze-cli trace --delay 1h'");
    terminal.press("", "q quit");
    terminal.sandbox.output("kill -TERM $(cat pid)");
    terminal.assert_restored();
}

#[test]
fn it_follows_the_walker_through_a_large_maze_and_a_resize() {
    let make = "maze-cli generate -r 101 -c 101 -a wilson --seed 1 --start 100,99 --end 0,1";
    let mut terminal = Terminal::run(&format!("{make} | maze-cli trace -m shortest --delay 1h"));
    let has_walker = |text: &str| {
        text.lines().filter(|line| line.contains('#')).any(|line| line.contains(['^', '>', 'v', '<']))
    };
    assert!(has_walker(&terminal.press("", "q quit")));
    assert!(has_walker(&terminal.press(&DOWN.repeat(12), "move 120 ")));

    // With the screen wiped, whatever shows next was drawn for the new size.
    terminal.screen.lock().unwrap().process(b"\x1b[2J");
    terminal.screen.lock().unwrap().screen_mut().set_size(cells(8), cells(40));
    terminal.master.resize(PtySize { rows: 8, cols: 40, ..PtySize::default() }).unwrap();
    let text = terminal.press("", "move 120 ");
    assert!(has_walker(&text) && text.lines().nth(6).unwrap().contains("move 120"), "{text}");
}

#[test]
fn interactive_plays_live() {
    let mut terminal = Terminal::run("maze-cli interactive --seed 1 --delay 1ms");
    terminal.press("", "Rows");
    terminal.press("4x6\n", "Another maze?");
    terminal.press("n\n", "exit 0");
    terminal.assert_restored();
}

#[test]
fn colour_is_for_terminals_that_want_it_and_binary_for_none() {
    for (setting, has_colour) in [("", true), ("NO_COLOR=1", false)] {
        let mut terminal = Terminal::run(&format!("{setting} maze-cli solve fixtures/handouts/rowan.txt"));
        assert!(terminal.assert_restored().starts_with("#####\n++#.#\n"));
        assert_eq!(terminal.screen().cell(1, 0).unwrap().fgcolor() != vt100::Color::Default, has_colour);
    }
    assert!(Terminal::run("maze-cli generate -f png").assert_restored().contains("garble"));
}

#[test]
fn a_game_counts_moves_gives_hints_and_ends_by_itself() {
    let mut terminal = Terminal::run("maze-cli play fixtures/handouts/rowan.txt");
    terminal.press("", "q quit");
    let hinted = terminal.press(&format!("w{RIGHT}aD?"), "go down");
    insta::assert_snapshot!(
        hinted.lines().filter(|line| !line.contains("time")).collect::<Vec<_>>().join("\n")
    );
    assert!(hinted.contains("moves 3 "));
    let text = terminal.press("jjllj", "The fewest possible is 6.");
    assert!(
        text.contains("in 8 moves")
            && text.contains("1 hint")
            && terminal.assert_restored().contains("exit 0")
    );
}

#[test]
fn a_search_and_a_generator_play_live() {
    let mut terminal = Terminal::run("maze-cli trace --method bfs --delay 1h");
    terminal.press("", "q quit");
    insta::assert_snapshot!(terminal.press(&DOWN.repeat(2), "step 20 "));

    let mut terminal = Terminal::run("maze-cli generate --rooms 3 --seed 1 --animate --delay 1ms");
    let maze = terminal.sandbox.output("maze-cli generate --rooms 3 --seed 1");
    assert!(terminal.assert_restored().replace(' ', "").starts_with(&maze));
}
