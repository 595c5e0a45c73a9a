//! What is written under the board.

use svg::Node;

use super::geometry::Point;
use super::markup::group;
use super::sheet::Block;
use super::text::Paragraph;

const CAPTION_SIZE: f64 = 22.0;

#[derive(Default)]
pub(super) struct Notes {
    /// Sentences about the board.
    pub caption: Vec<String>,
}

impl Notes {
    pub fn block(&self, width: f64) -> Block {
        let mut block = Block { group: group("caption").set("text-anchor", "middle"), height: 0.0 };
        for paragraph in self.caption.iter().map(|line| Paragraph::wrap(line, CAPTION_SIZE, width))
        {
            paragraph
                .elements(Point::new(0.0, block.height))
                .for_each(|line| block.group.append(line));
            block.height += paragraph.height();
        }
        block
    }
}
