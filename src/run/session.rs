//! Processes that stay from one case to the next, so that a slow load is paid once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::server::Server;

/// The processes that the cases of some solution share. Cases that run one after another meet in
/// one process for each build of the solution, until one of them fails. They end with this value.
pub struct Session {
    /// An input that each new process answers first, so that no case pays for work done once.
    pub(super) warm_up: Vec<u8>,
    /// Each with the id of the runner that started it.
    servers: Mutex<Vec<(u64, Server)>>,
}

impl Session {
    pub fn warmed_up_by(input: Vec<u8>) -> Self {
        Self { warm_up: input, servers: Mutex::default() }
    }

    pub(super) fn take(&self, runner: u64) -> Option<Server> {
        let mut servers = self.servers();
        let at = servers.iter().position(|(owner, _)| *owner == runner)?;
        Some(servers.swap_remove(at).1)
    }

    pub(super) fn keep(&self, runner: u64, server: Server) {
        self.servers().push((runner, server));
    }

    fn servers(&self) -> MutexGuard<'_, Vec<(u64, Server)>> {
        self.servers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
