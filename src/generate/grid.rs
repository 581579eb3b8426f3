//! Random full grids.

use std::sync::Arc;

use crate::board::{Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::search::{self, Grid};

/// `None` if the rules allow no grid.
pub fn random(rules: &Arc<Rules>, random: &mut Random, budget: &Budget) -> Result<Option<Grid>, Stopped> {
    search::random_solution(&Position::empty(Arc::clone(rules)), random, budget)
}
