//! Counting the shortest paths, layer by layer.

use super::growth::{bytes_soon, try_push};
use super::tree::{Node, Tree, path_to};
use super::{Budget, Goal, Limit};

/// The result of [`count_shortest`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census<Move> {
    /// The number of shortest paths; `None` if it is 2¹²⁸ − 1 or more.
    pub count: Option<u128>,
    /// A shortest path other than the first, if there are several.
    pub another: Option<Vec<Move>>,
}

/// Counts the paths from `start` to a goal, given that the shortest has `length` moves.
///
/// It searches breadth first. Every prefix of a shortest path is itself shortest, so the number of
/// paths to a state is the sum of the numbers for its parents in the layer before. A state is
/// dropped if its bound is more than the moves that are left.
pub fn count_shortest<P: Goal>(
    problem: &P,
    start: P::State,
    length: u32,
    budget: &mut Budget,
) -> Result<Census<P::Move>, Limit> {
    let mut tree = Tree::new(start);
    // For each node, the number of paths to it, and the last parent and move that led to it. The
    // tree keeps the first.
    let mut nodes = Vec::with_capacity(256);
    nodes.push((1_u128, None));
    let mut layer = 0..1;
    let mut children = Vec::new();
    for moves_left in (0..length).rev() {
        for node in layer.clone() {
            let bytes =
                |children: &Vec<_>| tree.bytes() + bytes_soon(&nodes) + bytes_soon(children);
            budget.spend(|| bytes(&children))?;
            let mut pushed = Ok(());
            problem.bounded_successors(
                &tree.states()[node],
                // A state of this layer or an earlier one has a shorter path, so it is skipped.
                |next| tree.find(next).is_none_or(|known| known as usize >= layer.end),
                #[inline(always)]
                |step, next, bound| {
                    if bound <= moves_left {
                        match budget.grew_to(children.len() + 1, || bytes(&children)) {
                            Ok(()) => children.push((step, next)),
                            Err(limit) => pushed = Err(limit),
                        }
                    }
                },
            );
            pushed?;
            let (ways, _) = nodes[node];
            // The buffer grows by doubling, so allow for twice its contents.
            let buffer_bytes = 2 * size_of_val(&children[..]);
            for (step, next) in children.drain(..) {
                let link = Some((node as Node, step.clone()));
                if let Some(known) = tree.find(&next) {
                    let known = &mut nodes[known as usize];
                    *known = (known.0.saturating_add(ways), link);
                } else {
                    tree.add(node as Node, step, next)?;
                    try_push(&mut nodes, (ways, link))?;
                    budget.grew_to(nodes.len(), || {
                        tree.bytes() + bytes_soon(&nodes) + buffer_bytes
                    })?;
                }
            }
        }
        layer = layer.end..nodes.len();
    }

    // Only goals have a bound of zero, so the last layer holds only goals.
    let count = nodes[layer.clone()].iter().fold(0_u128, |sum, goal| sum.saturating_add(goal.0));
    // Following the last links back from the last goal gives another path. It can equal the first
    // path only if there is one goal, and one link into each node of the path. But then the count
    // is one.
    let another = || path_to(layer.end as Node - 1, |node| nodes[node as usize].1.clone());
    Ok(Census { count: (count < u128::MAX).then_some(count), another: (count > 1).then(another) })
}
