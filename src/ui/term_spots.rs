//! Finds where a tree shows terms of the glossary, so that each can have a tip.
//!
//! Only a widget's own drawing knows where its words go. So the widgets are painted once more, into a list that is thrown
//! away, and the painter notes each term that it draws. A widget thus gets its tips with no code of its own.

use super::paint::paint_widget;
use super::{Node, Painter, Rect, Role};
use crate::catalogue::{Term, terms_in};
use crate::theme::Theme;

/// The words of a term, or those of them that are on one line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TermSpot {
    pub term: Term,
    pub area: Rect,
}

/// Returns the spots that are in sight, in reading order.
pub fn of<I>(tree: &Node<I>) -> Vec<TermSpot> {
    let mut spots = Vec::new();
    let mut unused_blits = Vec::new();
    let painter = Painter::new(&mut unused_blits, tree.area, Theme::default());
    paint_words(&mut painter.noting_terms(&mut spots), tree);
    spots
}

/// This runs at every motion of the pointer, so it paints only the widgets that may have a term.
fn paint_words<I>(painter: &mut Painter, node: &Node<I>) {
    let has_items = matches!(node.role, Role::List(_) | Role::DropDown(_));
    if has_items || terms_in(&node.name).next().is_some() {
        paint_widget(painter, node);
    }
    for child in &node.children {
        if node.role == Role::Clip {
            paint_words(&mut painter.clipped(node.area), child);
        } else {
            paint_words(painter, child);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{TermEdge, without_terms};
    use crate::ui::arrange::{column, scrolled, space, table};
    use crate::ui::widgets::list::{Column, List};
    use crate::ui::{Font, Form, Held, Key, Keystroke, Landmark, Pointer, Pos, Size};

    fn term(index: usize) -> Term {
        Term::all().nth(index).unwrap()
    }

    fn as_term(index: usize, words: &str) -> String {
        let start = TermEdge::Start(term(index)).character();
        format!("{start}{words}{}", TermEdge::End.character())
    }

    /// A dialog with the term 0 in a paragraph, 1 in a column's heading, and 0 again in a check box.
    fn dialog() -> Node<u8> {
        let columns = vec![Column::text(as_term(1, "Heading"), 0)];
        let list = List::with_columns(columns, Vec::new(), 0);
        let parts = [
            Node::paragraph(Font::Light, &format!("See {}.", as_term(0, "this")), 200),
            table(1, "", list, 200, 5),
            Node::check(2, &as_term(0, "&Tick"), false),
        ];
        column(4, parts)
    }

    fn shown_tip(form: &Form<u8>, now_ms: u32) -> Option<String> {
        let mut tree = dialog();
        form.decorate(&mut tree, now_ms);
        let tip = tree
            .walk()
            .find(|node| node.landmark == Some(Landmark::TermTip))?;
        Some(tip.walk().last()?.name.clone())
    }

    #[test]
    fn a_term_takes_no_room_and_has_a_spot_on_each_of_its_lines() {
        let text = format!("A {} here", as_term(0, "known mine"));
        let font = Font::Light;
        assert_eq!(font.width(&text), font.width(&without_terms(&text)));

        let paragraph = Node::<()>::paragraph(font, &text, font.width("mine here"));
        let areas: Vec<Rect> = of(&paragraph).iter().map(|spot| spot.area).collect();
        let first = Rect::new(font.width("A "), 0, font.width("known"), font.line());
        let second = Rect::new(0, font.line(), font.width("mine"), font.line());
        assert_eq!(areas, [first, second]);
    }

    #[test]
    fn a_term_that_is_scrolled_out_of_sight_has_no_spot() {
        let spots_at = |offset| {
            let page = |_| {
                column(
                    0,
                    [space(10, 100), Node::text(Font::Light, &as_term(0, "low"))],
                )
            };
            of(&scrolled((), Size::new(100, 50), 2, offset, page)).len()
        };
        assert_eq!((spots_at(0), spots_at(100)), (0, 1));
    }

    #[test]
    fn resting_on_a_term_shows_its_meaning_in_any_widget() {
        let tree = dialog();
        let spots = of(&tree);
        assert_eq!(spots.len(), 3);
        for spot in spots {
            let mut form = Form::default();
            form.pointer(&tree, Pointer::Move, spot.area.corner(), Held::default(), 0);
            assert_eq!(shown_tip(&form, 0), None);
            assert_eq!(shown_tip(&form, 500), Some(spot.term.meaning()));

            form.pointer(
                &tree,
                Pointer::Move,
                Pos::new(150, 60),
                Held::default(),
                600,
            );
            assert_eq!(shown_tip(&form, 2000), None);
        }
    }

    #[test]
    fn the_key_shows_each_term_once_and_then_none() {
        let shift_f1 = Keystroke {
            key: Key::Function(1),
            ctrl: false,
            alt: false,
            shift: true,
        };
        let mut form = Form::default();
        for expected in [Some(term(0)), Some(term(1)), None, Some(term(0))] {
            form.key(&dialog(), shift_f1);
            assert_eq!(shown_tip(&form, 0), expected.map(Term::meaning));
        }
    }
}
