//! Finished cards, drawn into the places that a page's template leaves for them.

use serde_json::{Value, json};
use typst::layout::{Abs, Frame, FrameItem, Point, Ratio, Sides, Transform};
use typst_layout::Page;

use crate::deck::Face;
use crate::sheets::cut_out;

/// The cards that a page shows. Its template leaves a numbered slot for each.
#[derive(Default)]
pub(crate) struct Slots<'a>(Vec<&'a Page>);

impl<'a> Slots<'a> {
    /// A slot for the card's front, and one for its back if that carries rules.
    pub fn take(&mut self, face: Option<&&'a Face>) -> Vec<Value> {
        let sides = face
            .into_iter()
            .flat_map(|face| [Some(&face.page), face.rules_back.as_ref()]);
        let slot = |side: &'a Page| {
            self.0.push(side);
            let size = side.frame.size().map(Abs::to_mm);
            json!({ "number": self.0.len() - 1, "width": size.x, "height": size.y })
        };
        sides.flatten().map(slot).collect()
    }

    pub fn fill(&self, frame: &mut Frame) {
        frame.retain(|item| {
            let FrameItem::Group(group) = item else {
                return true;
            };
            let number = |label: &str| label.strip_prefix("slot-")?.parse::<usize>().ok();
            match group.label.and_then(|label| number(&label.resolve())) {
                None => self.fill(&mut group.frame),
                Some(number) => {
                    let mut card = cut_out(self.0[number], Sides::splat(Abs::zero()));
                    let scale = Ratio::new(group.frame.width() / card.width());
                    card.transform(Transform::scale(scale, scale));
                    group.frame.push_frame(Point::zero(), card);
                }
            }
            true
        });
    }
}
