//! What the operating system says of this process.

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The memory that the process's cgroup may have, if that is limited.
pub fn memory_limit_mib() -> Option<u64> {
    inspect(|process| Some(process.cgroup_limits()?.total_memory >> 20))?
}

pub struct Usage {
    pub resident_bytes: u64,
    pub cpu_seconds: f64,
}

pub fn usage() -> Option<Usage> {
    inspect(|process| Usage {
        resident_bytes: process.memory(),
        cpu_seconds: process.accumulated_cpu_time() as f64 / 1000.0,
    })
}

fn inspect<T>(read: impl FnOnce(&Process) -> T) -> Option<T> {
    let id = sysinfo::get_current_pid().ok()?;
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    system.process(id).map(read)
}
