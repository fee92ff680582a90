//! A *run* is one sitting at a course of drills. Dealt drills come in *sets* of ten, each of which ends in a summary.

use super::course::Course;
use crate::solver::Pattern;
use crate::store::progress::drills::Try;
use crate::training::{PASS_MARK, SET_SIZE, SeenDrills};

#[derive(Clone, Debug)]
pub struct Run {
    pub course: Course,
    /// The first tries at the drills of the present set.
    pub tries: Vec<Try>,
    pub seen: SeenDrills,
}

impl Run {
    pub fn new(course: Course) -> Self {
        Self {
            course,
            tries: Vec::new(),
            seen: SeenDrills::default(),
        }
    }

    /// The drills that are cut from games go on for as long as there are any.
    pub fn has_sets(&self) -> bool {
        match self.course {
            Course::Mixed | Course::Pattern(_) | Course::Stage(_) => true,
            Course::Mistakes(_) | Course::Stalls { .. } => false,
        }
    }

    pub fn is_set_complete(&self) -> bool {
        self.has_sets() && self.tries.len() >= SET_SIZE
    }

    pub fn solved(&self) -> usize {
        self.tries.iter().filter(|tried| tried.is_solved).count()
    }

    pub fn is_set_passed(&self) -> bool {
        self.is_set_complete() && self.solved() >= PASS_MARK
    }

    /// The pattern that was failed most often in this set, if any was.
    pub fn weakest_pattern(&self) -> Option<Pattern> {
        let failed = || self.tries.iter().filter(|tried| !tried.is_solved);
        failed()
            .map(|tried| tried.pattern)
            .max_by_key(|&pattern| failed().filter(|tried| tried.pattern == pattern).count())
    }

    /// The same run at the start of another set, which repeats none of the drills so far.
    pub fn with_new_set(&self) -> Self {
        Self {
            tries: Vec::new(),
            ..self.clone()
        }
    }
}
