//! The real binary in a pseudo-terminal, for the tests, the benchmark and the screenshot.
#![allow(dead_code, reason = "each of its users needs a different part")]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

const DEADLINE: Duration = Duration::from_secs(120);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

impl Terminal {
    /// Runs `command` in `folder`. Words before the program may set variables, as in a shell.
    pub fn start(command: &[&str], folder: &Path, (columns, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let variables: Vec<_> = command.iter().map_while(|word| word.split_once('=')).collect();
        let mut builder =
            CommandBuilder::from_argv(command[variables.len()..].iter().map(Into::into).collect());
        builder.cwd(folder);
        builder.env("TERM", "xterm-256color");
        builder.env_remove("NO_COLOR");
        variables.into_iter().for_each(|(name, value)| builder.env(name, value));
        let child = pair.slave.spawn_command(builder).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..length].to_vec()).ok();
            }
        });
        let (keys, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(rows, columns, 0));
        Self { child, master: pair.master, keys, output, parser, written: Vec::new() }
    }

    /// Runs `command`, closes its terminal once it shows `shown`, and
    /// returns its exit status.
    pub fn hang_up_after(command: &[&str], shown: &str) -> u32 {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.env("TERM", "xterm-256color");
        let mut child = pair.slave.spawn_command(builder).unwrap();
        drop(pair.slave);
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut parser = vt100::Parser::new(24, 80, 0);
        let mut bytes = [0; 1 << 16];
        while !parser.screen().contents().contains(shown) {
            let length = reader.read(&mut bytes).unwrap();
            assert!(length > 0, "never saw {shown:?}");
            parser.process(&bytes[..length]);
        }
        drop((reader, pair.master));
        let started = Instant::now();
        while child.try_wait().unwrap().is_none() && started.elapsed() < DEADLINE {
            std::thread::sleep(Duration::from_millis(20));
        }
        if child.try_wait().unwrap().is_none() {
            // The library's own way to kill is a hang-up.
            let process = child.process_id().unwrap().to_string();
            std::process::Command::new("kill").args(["-KILL", &process]).status().unwrap();
            panic!("the program outlived its terminal");
        }
        child.wait().unwrap().exit_code()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).and_then(|()| self.keys.flush()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Takes in the next output. Returns false once there is no more within `patience`.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else { return false };
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) -> &mut Self {
        let started = Instant::now();
        while !self.text().contains(wanted) {
            let alive = self.read(DEADLINE.saturating_sub(started.elapsed()))
                && started.elapsed() < DEADLINE;
            assert!(alive, "never saw {wanted:?}; the screen is:\n{}", self.text());
        }
        self
    }

    #[cfg(unix)]
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }

    /// Waits for the program to end, and returns its exit status.
    pub fn finish(&mut self) -> u32 {
        self.wait().exit_code()
    }

    /// Waits for the program to end, and returns the system's name for the signal that ended it.
    pub fn fatal_signal(&mut self) -> String {
        self.wait().signal().unwrap_or("none").into()
    }

    fn wait(&mut self) -> ExitStatus {
        let started = Instant::now();
        while self.read(DEADLINE) {}
        assert!(
            started.elapsed() < DEADLINE,
            "the program never ended; the screen is:\n{}",
            self.text()
        );
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
