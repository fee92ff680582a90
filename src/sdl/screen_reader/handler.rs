//! AccessKit calls the program on threads of its own. This passes the calls that matter to the window's thread as
//! messages. Of the actions, only a click is passed on.

use crate::app::Waker;
use accesskit::{Action, ActionHandler, ActionRequest, ActivationHandler, NodeId, TreeUpdate};
use std::sync::mpsc::Sender;

pub enum Message {
    /// The desktop has accessibility turned on, so a screen reader may be running.
    #[cfg(not(windows))]
    Running,
    /// A screen reader has asked for the whole tree.
    Listening,
    /// The screen reader has stopped.
    #[cfg(not(windows))]
    Gone,
    /// The player has clicked this node through the screen reader.
    Click(NodeId),
}

#[derive(Clone)]
pub struct Handler {
    pub sender: Sender<Message>,
    pub wake: Waker,
}

impl Handler {
    pub fn send(&self, message: Message) {
        if self.sender.send(message).is_ok() {
            (self.wake)();
        }
    }
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(Message::Listening);
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        if request.action == Action::Click {
            self.send(Message::Click(request.target_node));
        }
    }
}

#[cfg(not(windows))]
impl accesskit::DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.send(Message::Gone);
    }
}
