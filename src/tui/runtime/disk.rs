//! The thread that reads and writes files, so that no key waits on the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::store::Store;
use crate::tui::message::{DiskTask, Message};

/// Dropping it waits for every task, so that a panic loses no move either.
pub struct Disk(Option<(Sender<DiskTask>, JoinHandle<()>)>);

impl Disk {
    pub fn start(store: Store, messages: Sender<Message>) -> Self {
        let (tasks, inbox) = mpsc::channel();
        Self(Some((tasks, thread::spawn(move || work(&store, &inbox, &messages)))))
    }

    pub fn send(&self, task: DiskTask) {
        if let Some((tasks, _)) = &self.0 {
            // The thread is gone only after a panic, which is already ending the program.
            let _ = tasks.send(task);
        }
    }

    /// Waits for every task sent so far.
    pub fn flush(&self) {
        let (done, waiting) = mpsc::channel();
        self.send(DiskTask::Ask(0, Box::new(move |_| Box::new(done.send(())))));
        let _ = waiting.recv();
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.0.take() {
            drop(tasks);
            let _ = thread.join();
        }
    }
}

fn work(store: &Store, inbox: &Receiver<DiskTask>, messages: &Sender<Message>) {
    let mut next = None;
    while let Some(task) = next.take().or_else(|| inbox.recv().ok()) {
        next = inbox.try_recv().ok();
        // When keys outrun the disk, only the newest state is worth writing.
        let outdated =
            matches!((&task, &next), (DiskTask::Save(slot, _), Some(DiskTask::Save(same, _))) if slot == same);
        if !outdated {
            task.run(store, |message| _ = messages.send(message));
        }
    }
    store.retry();
}
