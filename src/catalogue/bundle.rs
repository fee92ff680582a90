//! The messages of one language that have been needed so far, parsed and ready for their arguments.

use super::decimals;
use super::sources::Folder;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::borrow::Cow;

pub struct Bundle {
    folder: &'static Folder,
    parsed: FluentBundle<FluentResource>,
}

impl Bundle {
    /// `transform` is applied to the text of each message, but not to its arguments.
    pub fn new(folder: &'static Folder, transform: fn(&str) -> Cow<'_, str>) -> Self {
        // The tag chooses the rules for plurals.
        let mut parsed = FluentBundle::new_concurrent(vec![folder.tag.parse().unwrap_or_default()]);
        // Fluent would otherwise put invisible marks round each argument, which our fonts would draw as boxes.
        parsed.set_use_isolating(false);
        parsed.set_transform(Some(transform));
        parsed.set_formatter(Some(|value, _| decimals::write(value)));
        Self { folder, parsed }
    }

    /// Returns `None` if the message is missing, is not valid Fluent, or asks for an argument that it is not given.
    pub fn format(&mut self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        if !self.parsed.has_message(id) {
            let resource = FluentResource::try_new(self.folder.source(id)?.into()).ok()?;
            self.parsed.add_resource_overriding(resource);
        }
        let pattern = self.parsed.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.parsed.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then_some(text.into_owned())
    }
}
