//! The program's searches as trees on the map. An entry's second is its depth in its tree, and the
//! walls that it has broken are those on its branch, whatever the program itself has noted down.

use std::collections::{BTreeMap, HashMap, HashSet};

use gridescape::testing::bfs::has_moving_hazards;
use gridescape::{Board, Second, Timeline};

use super::chapter::Layout;
use super::queues::{Queues, Visit};
use super::reading::Position;
use super::record::{LineKind, TraceStep};

/// Whose search an entry belongs to. The cell at which its tree starts tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Role {
    /// The runner's.
    Runner,
    /// The fire's, or that of whatever spreads.
    Fire,
    /// Another, such as a search from the exit. It is not judged.
    Other,
}

/// An entry of a queue, on the map.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub entry: usize,
    pub at: Position,
    pub role: Role,
    pub second: Second,
    pub broken: usize,
    /// The entry from which it is one move away.
    pub parent: Option<usize>,
}

pub struct Searches<'a> {
    pub steps: &'a [TraceStep],
    pub queues: &'a Queues<'a>,
    pub layout: &'a Layout<'a>,
    pub timeline: &'a Timeline,
    pub nodes: BTreeMap<usize, Node>,
    /// The visits at which the program looks for neighbours, or could have.
    pub visits: Vec<(&'a Visit, Node)>,
    /// The heads of the loops over neighbours.
    neighbour_loops: HashSet<u32>,
    by_cell: HashMap<(Role, Position), Vec<Node>>,
}

impl<'a> Searches<'a> {
    pub fn new(
        steps: &'a [TraceStep],
        queues: &'a Queues<'a>,
        layout: &'a Layout<'a>,
        timeline: &'a Timeline,
    ) -> Self {
        let mut searches = Self {
            steps,
            queues,
            layout,
            timeline,
            nodes: BTreeMap::new(),
            visits: Vec::new(),
            neighbour_loops: HashSet::new(),
            by_cell: HashMap::new(),
        };
        searches.grow_trees();
        let line = |visit: &Visit| steps[visit.steps.start].line;
        let visits = queues.visits.iter().filter(|it| layout.steps.contains(&it.steps.start));
        let visits: Vec<_> =
            visits.filter_map(|it| Some((it, *searches.nodes.get(&it.entry)?))).collect();
        // A loop that only looks for the way out is no search, until it finds one.
        let ends_search = |visit: &Visit| {
            steps[visit.steps.end - 1].kind == LineKind::Answer && !visit.is_complete
        };
        let mut searching_lines = HashSet::new();
        for &(visit, _) in &visits {
            let children: Vec<_> = searches.children(visit).collect();
            let heads = children.iter().filter_map(|it| searches.loop_around(visit, it));
            searches.neighbour_loops.extend(heads.collect::<Vec<_>>());
            // One that only hands its entry on to another queue leaves the searching to that.
            if !children.is_empty()
                || visit.children.is_empty() && (visit.is_pop || searches.has_loop(visit))
            {
                searching_lines.insert(line(visit));
            }
        }
        searches.visits = visits
            .into_iter()
            .filter(|it| searching_lines.contains(&line(it.0)) || ends_search(it.0))
            .collect();
        searches
    }

    fn grow_trees(&mut self) {
        let (queues, board) = (self.queues, self.timeline.board());
        // Sets are records of marks, unless the program takes its entries from one.
        let mut taken = queues.entries.iter().filter(|entry| !entry.visits.is_empty());
        let are_sets_taken = taken.any(|entry| queues.sets.contains(entry.holders[0]));
        let is_queue = |name: &&str| are_sets_taken || !queues.sets.contains(name);
        for (number, entry) in queues.entries.iter().enumerate() {
            let Some(&(at, _)) = self.layout.places.get(&number) else { continue };
            if !entry.holders.iter().any(is_queue) {
                continue;
            }
            let acting =
                |visit: &Visit| Some(self.acting(self.nodes.get(&visit.entry)?, visit.steps.start));
            let parent = entry.parent.map(|visit| acting(&queues.visits[visit]));
            let node = match parent {
                None => Node {
                    entry: number,
                    at,
                    role: role(board, at),
                    second: 0,
                    broken: 0,
                    parent: None,
                },
                Some(None) => continue,
                Some(Some(parent)) if parent.at == at && !self.is_wait(number) => {
                    Node { entry: number, ..*parent }
                }
                Some(Some(parent)) => {
                    let is_wall = at.on(board).is_some_and(|cell| board.walls().contains(cell));
                    let (second, broken) =
                        (parent.second + 1, parent.broken + usize::from(is_wall));
                    Node {
                        entry: number,
                        at,
                        second,
                        broken,
                        parent: Some(parent.entry),
                        ..*parent
                    }
                }
            };
            self.nodes.insert(number, node);
            self.by_cell.entry((node.role, at)).or_default().push(node);
        }
    }

    /// Where one queue holds bare cells, the map tells whose each is. A runner's cell that the fire has
    /// since taken is then searched from as the fire's.
    fn acting(&self, node: &Node, step: usize) -> &Node {
        let numbers = |node: &Node| self.queues.entries[node.entry].numbers;
        let is_twin = |it: &&Node| {
            numbers(it) == numbers(node)
                && self.queue_of(it) == self.queue_of(node)
                && self.queues.entries[it.entry].is_waiting_at(step)
                && self.taken_at(it).is_none_or(|taken| taken > step)
        };
        let twin =
            self.at(Role::Fire, node.at).iter().find(is_twin).filter(|_| node.role == Role::Runner);
        twin.unwrap_or(&self.nodes[&node.entry])
    }

    /// Whether the visit searched from a runner's cell as the fire's.
    pub fn acts_as_fire(&self, visit: &Visit) -> bool {
        self.acting(&self.nodes[&visit.entry], visit.steps.start).entry != visit.entry
    }

    /// Whether an entry in its parent's own cell is a second later, and not a mere copy.
    fn is_wait(&self, entry: usize) -> bool {
        let visit = self.queues.entries[entry].parent.map(|visit| &self.queues.visits[visit]);
        let moves = |it: &Visit| {
            let at = |entry| self.layout.places.get(entry).map(|place| place.0);
            it.children.iter().any(|child| at(child) != at(&entry))
        };
        visit.is_some_and(|it| moves(it) || self.is_timed() && self.has_loop(it))
    }

    pub fn has_loop(&self, visit: &Visit) -> bool {
        self.steps[visit.steps.clone()].iter().skip(1).any(|step| step.kind == LineKind::Loop)
    }

    fn loop_around(&self, visit: &Visit, child: &Node) -> Option<u32> {
        let step = self.step_of(child);
        let is_head =
            |it: &&TraceStep| it.kind == LineKind::Loop && it.nesting < self.steps[step].nesting;
        self.steps[visit.steps.start..step].iter().skip(1).rfind(is_head).map(|head| head.line)
    }

    pub const fn board(&self) -> &'a Board {
        self.timeline.board()
    }

    /// Whether a state has a second, so that waiting is a move.
    pub fn is_timed(&self) -> bool {
        has_moving_hazards(self.board())
    }

    /// A program may hold the rocks still and lift the runner instead. Its rows are then not the map's.
    pub fn falls_with_the_rocks(&self) -> bool {
        let is_lifted =
            |node: &Node| self.parent(node).is_some_and(|it| it.at.row - node.at.row == 2);
        self.is_timed() && self.of(Role::Runner).any(is_lifted)
    }

    pub fn step_of(&self, node: &Node) -> usize {
        self.queues.entries[node.entry].step
    }

    /// The step at which it was first taken from a queue, or read in one.
    pub fn taken_at(&self, node: &Node) -> Option<usize> {
        let visit = *self.queues.entries[node.entry].visits.first()?;
        Some(self.queues.visits[visit].steps.start)
    }

    /// The first of the searches' own `visits` that has the node's entry.
    pub fn first_visit(&self, node: &Node) -> Option<&Visit> {
        self.visits.iter().find(|it| it.1.entry == node.entry).map(|it| it.0)
    }

    pub fn queue_of(&self, node: &Node) -> &'a str {
        self.queues.entries[node.entry].holders[0]
    }

    pub fn of(&self, role: Role) -> impl Iterator<Item = &Node> {
        self.nodes.values().filter(move |node| node.role == role)
    }

    pub fn at(&self, role: Role, at: Position) -> &[Node] {
        self.by_cell.get(&(role, at)).map_or(&[], Vec::as_slice)
    }

    pub fn visits_of(&self, role: Role) -> impl DoubleEndedIterator<Item = (&'a Visit, Node)> {
        self.visits.iter().copied().filter(move |it| it.1.role == role)
    }

    pub fn holds_only_fire(&self, name: &str) -> bool {
        let is_held = |node: &Node| self.queues.entries[node.entry].holders.contains(&name);
        self.of(Role::Fire).any(is_held) && !self.of(Role::Runner).any(is_held)
    }

    pub fn parent(&self, node: &Node) -> Option<Node> {
        node.parent.map(|parent| self.nodes[&parent])
    }

    /// The node and its ancestors, up to its source.
    pub fn branch(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |node| self.parent(node))
    }

    /// What the visit queued one move further.
    pub fn children(&self, visit: &Visit) -> impl Iterator<Item = Node> {
        let children = visit.children.iter().filter_map(|child| self.nodes.get(child).copied());
        children.filter(move |child| child.parent == Some(visit.entry))
    }

    /// Whether the visit got as far as the neighbours, and did not drop its entry first.
    pub fn goes_on(&self, visit: &Visit) -> bool {
        let mut lines = self.steps[visit.steps.clone()].iter().map(|step| step.line);
        self.children(visit).next().is_some()
            || lines.any(|line| self.neighbour_loops.contains(&line))
    }

    /// The visit in which the runner's search broke off, if it did not run until its queue was empty.
    pub fn stop(&self) -> Option<(&'a Visit, Node)> {
        self.visits_of(Role::Runner).next_back().filter(|it| !it.0.is_complete)
    }

    /// Whether a loop runs after the runner's search, which could pick the answer from its table.
    pub fn is_scanned_afterwards(&self) -> bool {
        let Some((last, _)) = self.visits_of(Role::Runner).next_back() else { return false };
        let loops = |steps: &'a [TraceStep]| {
            steps.iter().filter(|it| it.kind == LineKind::Loop).map(|it| it.line)
        };
        let earlier: HashSet<_> =
            loops(&self.steps[self.layout.steps.start..last.steps.end]).collect();
        let later = self.steps.get(last.steps.end..self.layout.steps.end).unwrap_or_default();
        loops(later).any(|line| !earlier.contains(&line))
    }
}

fn role(board: &Board, source: Position) -> Role {
    match source.on(board) {
        Some(cell) if board.fire().contains(cell) => Role::Fire,
        Some(cell) if board.has_runner() && cell == board.runner() => Role::Runner,
        _ => Role::Other,
    }
}
