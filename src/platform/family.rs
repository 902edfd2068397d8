//! Starts a program so that it can be killed together with every process that it starts.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};

/// The program that is running. There is never more than one.
static RUNNING: Mutex<Option<Family>> = Mutex::new(None);

pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    let (child, family) = Family::start(command)?;
    *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) = Some(family);
    Ok(child)
}

/// Kills whatever is left of the program that was last started.
pub(super) fn kill() {
    if let Some(family) = RUNNING.lock().unwrap_or_else(PoisonError::into_inner).take() {
        family.kill();
    }
}

#[cfg(unix)]
use unix::Family;

#[cfg(unix)]
mod unix {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::{fs, io};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub(super) struct Family {
        group: Pid,
        /// A shell that replaces itself with plylab leaves it children, which must be spared.
        strangers: Vec<Pid>,
    }

    impl Family {
        pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            // A process can leave its group. With this, it becomes our child when its parent dies.
            #[cfg(target_os = "linux")]
            process::set_child_subreaper(Some(process::getpid())).ok();
            let strangers = own_children();
            let child = command.process_group(0).spawn()?;
            let group = Pid::from_child(&child);
            Ok((child, Self { group, strangers }))
        }

        pub(super) fn kill(self) {
            process::kill_process_group(self.group, Signal::KILL).ok();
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

#[cfg(not(unix))]
struct Family(u32);

#[cfg(not(unix))]
impl Family {
    fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.spawn()?;
        let family = Self(child.id());
        Ok((child, family))
    }

    fn kill(self) {
        Command::new("taskkill").args(["/T", "/F", "/PID", &self.0.to_string()]).output().ok();
    }
}
