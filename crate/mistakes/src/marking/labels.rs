//! Answers that open with their case's number, as in `#1 GAME OVER`. There a line is one answer.

use super::{Flaw, Key, Marking, without_bom};

impl Key<'_> {
    pub(super) fn mark_labelled(self, output: &str) -> Marking {
        let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + " ";
        let lines: Vec<_> =
            without_bom(output).lines().map(tidy).filter(|line| line != " ").collect();
        let label = |case: usize| self.format.label(case + 1);
        let labels: Vec<_> = (0..self.cases.len()).map(label).collect();
        let (labelled, others): (Vec<_>, Vec<_>) =
            lines.iter().partition(|line| labels.iter().any(|label| line.starts_with(label)));
        let has_debug_text = labelled.len() == self.cases.len() && !others.is_empty();
        let answers = if has_debug_text { labelled } else { lines.iter().collect() };
        let bare = |(case, line): (usize, &'_ &String)| {
            line.strip_prefix(&label(case)).map(|rest| rest.trim_end().to_owned())
        };
        let bare: Vec<_> = answers.iter().enumerate().map(bare).collect();
        let said = bare
            .iter()
            .zip(&answers)
            .map(|(bare, line)| bare.as_deref().unwrap_or(line.trim_end()));
        let mut marks = self.mark(said);
        for (mark, _) in marks.iter_mut().zip(&bare).filter(|pair| pair.1.is_none()) {
            mark.flaw = Some(Flaw::Label);
        }
        let debug_text =
            others.first().filter(|_| has_debug_text).map(|line| line.trim_end().to_owned());
        Marking { marks, debug_text }
    }
}
