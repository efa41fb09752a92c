//! XML as a plain tree, to compare documents by.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub name: String,
    /// As they are written.
    pub attributes: String,
    /// As it is written; empty if it is only the indentation of the children.
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    /// The root element of a document, which must be well formed.
    pub fn parse(xml: &str) -> Self {
        let opened = |tag: &BytesStart<'_>| {
            let (name, attributes) = tag.split_at(tag.name().0.len());
            Self { name: name.into(), attributes: attributes.trim().into(), ..Self::default() }
        };
        let (mut reader, mut open) = (Reader::from_str(xml), vec![Self::default()]);
        loop {
            let start = reader.buffer_position() as usize;
            match reader.read_event().unwrap() {
                Event::Start(tag) => open.push(opened(&tag)),
                Event::Empty(tag) => open.last_mut().unwrap().children.push(opened(&tag)),
                Event::End(_) => {
                    let mut node = open.pop().unwrap();
                    if !node.children.is_empty() && node.text.trim().is_empty() {
                        node.text.clear();
                    }
                    open.last_mut().unwrap().children.push(node);
                }
                Event::Eof => break,
                _ => open.last_mut().unwrap().text += &xml[start..reader.buffer_position() as _],
            }
        }
        assert_eq!(open.len(), 1, "an element is left open");
        open.remove(0).children.remove(0)
    }

    /// The outermost elements with this name, in the document's order.
    pub fn find(&self, name: &str) -> Vec<&Self> {
        if self.name == name {
            return vec![self];
        }
        self.children.iter().flat_map(|child| child.find(name)).collect()
    }

    pub fn without(&self, name: &str) -> Self {
        let kept = self.children.iter().filter(|child| child.name != name);
        Self {
            name: self.name.clone(),
            attributes: self.attributes.clone(),
            text: self.text.clone(),
            children: kept.map(|child| child.without(name)).collect(),
        }
    }

    pub fn child_names(&self) -> Vec<&str> {
        self.children.iter().map(|child| child.name.as_str()).collect()
    }
}
