//! A queue of things that are waiting for their turn, each known by its index. Nothing is ever in it twice.

use std::collections::VecDeque;

pub struct Agenda {
    waiting: VecDeque<u32>,
    is_waiting: Vec<bool>,
}

impl Agenda {
    /// An agenda for `count` things, all of which are waiting.
    pub fn with_all(count: usize) -> Self {
        Agenda { waiting: (0..count as u32).collect(), is_waiting: vec![true; count] }
    }

    /// Puts something at the back, unless it is waiting already.
    #[inline]
    pub fn add(&mut self, index: u32) {
        if !self.is_waiting[index as usize] {
            self.is_waiting[index as usize] = true;
            self.waiting.push_back(index);
        }
    }

    /// Takes out whatever has waited longest.
    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        let index = self.waiting.pop_front()?;
        self.is_waiting[index as usize] = false;
        Some(index)
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
