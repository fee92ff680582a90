//! Lays a dialog out, a row at a time from the top.

use super::edit::Edit;
use super::{Chart, Control, Dialog, FRAME, List, TITLE_HEIGHT, Widget};
use crate::ui::text::{self, LINE};
use crate::ui::{Rect, Size};

const MARGIN: i32 = FRAME + 7;
const GAP: i32 = 6;
const BOX_HEIGHT: i32 = 20;
const BUTTON_HEIGHT: i32 = 24;

pub struct Builder<C> {
    title: String,
    /// The width of the contents.
    width: i32,
    bottom: i32,
    controls: Vec<Control<C>>,
}

impl<C: Clone> Builder<C> {
    pub fn new(title: &str, width: i32) -> Self {
        Self { title: title.into(), width, bottom: FRAME + TITLE_HEIGHT + 2, controls: Vec::new() }
    }

    fn row(&mut self, height: i32) -> Rect {
        self.bottom += GAP + height;
        Rect::new(MARGIN, self.bottom - height, self.width, height)
    }

    fn add(&mut self, area: Rect, widget: Widget<C>) {
        self.controls.push(Control { area, widget });
    }

    /// A paragraph, wrapped.
    pub fn text(mut self, paragraph: &str) -> Self {
        let lines = text::wrap(paragraph, self.width);
        let area = self.row(lines.len() as i32 * LINE);
        self.add(area, Widget::Text(lines));
        self
    }

    /// Rows of text in columns that start at `tabs`. Text too long for its column is cut short.
    pub fn table<const N: usize>(mut self, tabs: [i32; N], rows: &[[String; N]]) -> Self {
        let area = self.row(rows.len() as i32 * LINE);
        for (column, &left) in tabs.iter().enumerate() {
            let w = tabs.get(column + 1).map_or(self.width, |next| next - 2) - left;
            let lines = rows.iter().map(|row| text::shorten(&row[column], w)).collect();
            self.add(Rect { x: area.x + left, w, ..area }, Widget::Text(lines));
        }
        self
    }

    /// A label, and a widget that takes the last `width` of the row.
    fn labelled(mut self, label: &str, width: i32, widget: Widget<C>) -> Self {
        let area = self.row(BOX_HEIGHT);
        self.add(Rect { w: area.w - width, ..area }, Widget::Label(label.into()));
        self.add(Rect { x: area.right() - width, w: width, ..area }, widget);
        self
    }

    /// An edit box that takes at most `limit` characters.
    pub fn edit(self, label: &str, width: i32, value: &str, limit: usize) -> Self {
        self.labelled(label, width, Widget::Edit(Edit::new(value, limit)))
    }

    /// One of several options, turned by its arrows.
    pub fn choice(
        self,
        label: &str,
        width: i32,
        options: Vec<String>,
        chosen: usize,
        changed: Option<C>,
    ) -> Self {
        self.labelled(label, width, Widget::Choice { options, chosen, changed })
    }

    pub fn checks(mut self, checks: &[(&str, bool)]) -> Self {
        const STEP: i32 = LINE + 2;
        let area = self.row(checks.len() as i32 * STEP);
        for (row, &(label, on)) in (0..).zip(checks) {
            self.add(Rect { y: area.y + row * STEP, h: STEP, ..area }, Widget::Check(label.into(), on));
        }
        self
    }

    /// Choices side by side, each at its first option.
    pub fn choices(mut self, choices: &[Vec<&str>], changed: C) -> Self {
        let area = self.row(BOX_HEIGHT);
        let step = (area.w + GAP) / choices.len() as i32;
        for (index, options) in (0..).zip(choices) {
            let options = options.iter().map(ToString::to_string).collect();
            self.add(
                Rect { x: area.x + index * step, w: step - GAP, ..area },
                Widget::Choice { options, chosen: 0, changed: Some(changed.clone()) },
            );
        }
        self
    }

    /// `opened` is for a click on the selected row.
    pub fn list(mut self, list: List, changed: C, opened: C) -> Self {
        let area = list.size().at(self.row(list.size().h + LINE).corner());
        self.add(area, Widget::List { list, changed, opened });
        self
    }

    pub fn chart(mut self, chart: Chart, height: i32) -> Self {
        let area = self.row(height);
        self.add(area, Widget::Chart(chart));
        self
    }

    /// A centred row of buttons. The dialog's first button is its default.
    pub fn buttons(mut self, buttons: &[(&str, C)]) -> Self {
        let area = self.row(BUTTON_HEIGHT);
        let width = |label| (text::label_size(label).w + 16).max(58);
        let total = buttons.iter().map(|(label, _)| width(label) + GAP).sum::<i32>() - GAP;
        let mut x = area.centre(Size::new(total, 0)).x;
        for (label, command) in buttons {
            self.add(Rect { x, w: width(label), ..area }, Widget::Button(label.to_string(), command.clone()));
            x += width(label) + GAP;
        }
        self
    }

    pub fn finish(self, cancel: C) -> Dialog<C> {
        let focus = self.controls.iter().position(|control| control.widget.takes_focus());
        Dialog {
            title: self.title,
            size: Size::new(self.width + 2 * MARGIN, self.bottom + MARGIN),
            focus: focus.expect("every dialog has a button"),
            controls: self.controls,
            pressed: None,
            cancel,
        }
    }
}
