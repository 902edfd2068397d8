//! Starts a program so that it can be killed together with every process that it starts.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The program that is running. There is never more than one.
static RUNNING: Mutex<Option<Family>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Family>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a command whose two outputs are piped, and gives those pipes.
pub(super) fn start(command: Command) -> io::Result<(ChildStdout, ChildStderr)> {
    let mut family = Family::start(command)?;
    let pipes = family.pipes().expect("both outputs are piped");
    *running() = Some(family);
    Ok(pipes)
}

/// How the program ended, if it has. Processes that it started may still be running.
pub(super) fn ending() -> io::Result<Option<ExitStatus>> {
    running().as_mut().map_or(Ok(None), |family| family.child.try_wait())
}

/// Kills whatever is left of the program that was last started.
pub(super) fn kill() {
    if let Some(family) = running().take() {
        family.kill();
    }
}

#[cfg(unix)]
use unix::Family;
#[cfg(windows)]
use windows::Family;

#[cfg(unix)]
mod unix {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, ChildStderr, ChildStdout, Command};
    use std::{fs, io};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub(super) struct Family {
        pub child: Child,
        /// A shell that replaces itself with plylab leaves it children, which must be spared.
        strangers: Vec<Pid>,
    }

    impl Family {
        pub(super) fn start(mut command: Command) -> io::Result<Self> {
            // A process can leave its group. With this, it becomes our child when its parent dies.
            #[cfg(target_os = "linux")]
            process::set_child_subreaper(Some(process::getpid())).ok();
            let strangers = own_children();
            Ok(Self { child: command.process_group(0).spawn()?, strangers })
        }

        pub(super) fn pipes(&mut self) -> Option<(ChildStdout, ChildStderr)> {
            self.child.stdout.take().zip(self.child.stderr.take())
        }

        pub(super) fn kill(mut self) {
            process::kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
            self.child.try_wait().ok();
            loop {
                let mut left = own_children();
                left.retain(|&child| {
                    !self.strangers.contains(&child)
                        && process::kill_process(child, Signal::KILL).is_ok()
                });
                if left.is_empty() {
                    return;
                }
                for child in left {
                    process::waitpid(Some(child), WaitOptions::empty()).ok();
                }
            }
        }
    }

    /// Only Linux tells.
    fn own_children() -> Vec<Pid> {
        let as_parent = format!("\nPPid:\t{}\n", std::process::id());
        let own = |entry: fs::DirEntry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let status = fs::read(entry.path().join("status")).ok()?;
            String::from_utf8_lossy(&status).contains(&as_parent).then_some(id)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(own).collect()
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::process::{ChildStderr, ChildStdout, Command};

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

    /// The program runs in a Job Object, which holds its descendants even after it has ended.
    pub(super) struct Family {
        pub child: Box<dyn ChildWrapper>,
    }

    impl Family {
        pub(super) fn start(command: Command) -> io::Result<Self> {
            Ok(Self { child: CommandWrap::from(command).wrap(JobObject).spawn()? })
        }

        pub(super) fn pipes(&mut self) -> Option<(ChildStdout, ChildStderr)> {
            self.child.stdout().take().zip(self.child.stderr().take())
        }

        pub(super) fn kill(mut self) {
            self.child.start_kill().ok();
        }
    }
}
