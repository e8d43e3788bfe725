//! What the searches ask of the functions that prune them.

use super::pagodas::Pagodas;
use crate::certificate::Direction;
use crate::engine::view::View;

/// What one position may still spend. It is a buffer, which `Pruning::measure` fills.
#[derive(Default)]
pub(super) struct Slack {
    /// Under each function.
    pub left: Vec<i32>,
    /// Where the functions read tables: the entry that the position selects in each.
    pub states: Vec<usize>,
}

/// Functions that no step raises, each with a bound that no solution crosses.
pub(super) trait Pruning: Sync {
    fn measure(&self, board: View<'_>, direction: Direction, slack: &mut Slack);

    /// Whether the position that was measured can pay for a step that is legal there.
    fn affords(&self, slack: &Slack, direction: Direction, step: usize) -> bool;
}

impl Pruning for Pagodas {
    fn measure(&self, board: View<'_>, direction: Direction, slack: &mut Slack) {
        self.measure(board, direction, &mut slack.left);
    }

    fn affords(&self, slack: &Slack, _: Direction, step: usize) -> bool {
        self.affords(&slack.left, step)
    }
}
