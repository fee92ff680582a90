//! A made-up language for testing the layout: `&Close now` becomes `&Clóséñññ nówñ`.
//!
//! Its words have no plain vowels, except an access letter, which is the one after `&`. Any other plain vowel is in
//! an argument or has bypassed the catalogue. The words are also longer than the English ones, as those of most real
//! languages are.

use std::borrow::Cow;

/// How much longer the text gets, in per cent.
const GROWTH: usize = 40;
/// A letter of ordinary width, which pads the words.
const PADDING: char = 'ñ';

/// Fluent calls this for each stretch of a message's own text, and never for its arguments.
pub fn transform(text: &str) -> Cow<'_, str> {
    let mut result = String::new();
    let mut padded = 0;
    let mut previous = ' ';
    let mut characters = text.chars().enumerate().peekable();
    while let Some((index, character)) = characters.next() {
        // An access letter stays, so that its key still works.
        result.push(if previous == '&' {
            character
        } else {
            accented(character)
        });
        previous = character;

        let word_goes_on = characters
            .peek()
            .is_some_and(|(_, next)| next.is_alphabetic() || *next == '&');
        if character.is_alphabetic() && !word_goes_on {
            // The end of each word gets the padding that the text so far still lacks.
            let due = ((index + 1) * GROWTH).div_ceil(100);
            result.extend(std::iter::repeat_n(PADDING, due - padded));
            padded = due;
        }
    }
    result.into()
}

fn accented(letter: char) -> char {
    match letter {
        'a' => 'á',
        'e' => 'é',
        'i' => 'í',
        'o' => 'ó',
        'u' => 'ú',
        'y' => 'ý',
        'A' => 'Á',
        'E' => 'É',
        'I' => 'Í',
        'O' => 'Ó',
        'U' => 'Ú',
        'Y' => 'Ý',
        other => other,
    }
}
