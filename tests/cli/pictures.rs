//! `solve` on screenshots. The pictures in `tests/data/pictures` show this game, and each has its position beside it.

use crate::harness::{Folder, Run, test_file};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat};
use serde_json::Value;
use std::fs;
use std::io::Cursor;

/// Where the cells begin in the pictures, less a little of the frame round them.
const TOP_OF_FIELD: u32 = 68;

fn screenshot(name: &str) -> DynamicImage {
    image::open(test_file(&format!("data/pictures/{name}.png"))).unwrap()
}

fn position(name: &str) -> String {
    fs::read_to_string(test_file(&format!("data/pictures/{name}.txt"))).unwrap()
}

fn without_counter(picture: &DynamicImage) -> DynamicImage {
    picture.crop_imm(0, TOP_OF_FIELD, picture.width(), picture.height())
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

/// Runs `solve --json` on a file of this name and content.
fn solve(name: &str, content: &[u8], options: &str) -> Run {
    let folder = Folder::new();
    fs::write(folder.file(name), content).unwrap();
    folder.run(&format!("solve {name} --json {options}"))
}

#[track_caller]
fn position_in(run: Run) -> String {
    assert_eq!(run.status, 0, "{}", run.err);
    let answer: Value = serde_json::from_str(&run.out).unwrap();
    answer["position"].as_str().unwrap().to_owned()
}

/// Asserts that `reason` is both on standard error and in the line that stands for the answer.
#[track_caller]
fn assert_refused(run: &Run, reason: &str) {
    run.fails(1, reason);
    let refusal: Value = serde_json::from_str(&run.out).unwrap();
    assert!(refusal["error"].as_str().unwrap().contains(reason));
}

#[test]
fn a_picture_gets_the_answer_of_its_position_and_that_position() {
    let text = position("custom");
    let mut expected = solve("a.txt", text.as_bytes(), "--hint").json();
    assert!(expected[0].get("position").is_none());
    expected[0]["position"] = text.as_str().into();

    let picture = png(screenshot("custom"));
    assert_eq!(solve("a.png", &picture, "--hint").json(), expected);
    let piped = Folder::new().feed("solve - --json --hint", &picture);
    assert_eq!(piped.json(), expected);
    let for_people = Folder::new().feed("solve -", &picture).ok();
    assert!(for_people.contains(&text), "{for_people}");
}

#[test]
fn the_total_is_the_option_or_else_the_counter_or_else_the_level() {
    let custom = screenshot("custom");
    let overruled = position_in(solve("a.png", &png(custom.clone()), "--mines 15"));
    assert_eq!(overruled, position("custom").replace("x14", "x15"));

    let beginner = png(without_counter(&screenshot("beginner")));
    let assumed = solve("a.png", &beginner, "");
    assert!(assumed.err.contains("10 is assumed"), "{}", assumed.err);
    assert_eq!(position_in(assumed), position("beginner"));
    assert_eq!(solve("a.png", &beginner, "--mines 10").err, "");

    let unknown = png(without_counter(&custom));
    assert_refused(&solve("a.png", &unknown, ""), "--mines N");
    assert_eq!(
        position_in(solve("a.png", &unknown, "--mines 14")),
        position("custom")
    );
    assert_refused(&solve("a.png", &unknown, "--mines 99"), "at most 98 mines");
}

#[test]
fn a_board_that_is_cut_gets_a_warning_about_its_size() {
    let whole = screenshot("custom");
    let cut = whole.crop_imm(0, 0, whole.width() - 20, whole.height());
    let warning = "the size is doubtful";
    assert!(solve("a.png", &png(cut), "").err.contains(warning));
    assert!(!solve("a.png", &png(whole), "").err.contains(warning));
}

#[test]
fn the_option_also_overrules_the_header_of_a_text() {
    let answers = solve("a.txt", b"4x1x1\nHHHH\n", "--mines 3").json();
    assert_eq!(answers[0]["probabilities"][0][0], 0.75);
}

#[test]
fn an_impossible_reading_is_printed_so_that_it_can_be_corrected() {
    let run = solve("a.png", &png(screenshot("custom")), "--mines 1");
    assert_refused(&run, "as the picture was read");
    assert!(run.err.contains(&position("custom").replace("x14", "x1")));
}

/// A JPEG that lies on its side, with the note by which a phone says which way is up.
fn jpeg_from_a_phone(picture: &DynamicImage) -> Vec<u8> {
    // This is EXIF data with one entry: the orientation (tag 0x0112) is 6, which is a quarter turn clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    picture.rotate270().write_with_encoder(encoder).unwrap();
    bytes
}

#[test]
fn a_picture_reads_the_same_however_it_was_saved() {
    let picture = screenshot("custom");
    let mut with_clear_margin = DynamicImage::new_rgba8(300, 300);
    image::imageops::replace(&mut with_clear_margin, &picture, 31, 17);
    let jpeg = encoded(picture.to_rgb8(), ImageFormat::Jpeg);
    let files = [
        (
            "palette.png",
            fs::read(test_file("data/pictures/custom.png")).unwrap(),
        ),
        ("alpha.png", png(with_clear_margin)),
        ("16-bits.png", png(picture.to_rgb16())),
        ("grey.png", png(picture.to_luma8())),
        (
            "picture.webp",
            encoded(picture.to_rgb8(), ImageFormat::WebP),
        ),
        ("turned.JPG", jpeg_from_a_phone(&picture)),
        ("really-a-jpeg.png", jpeg),
        ("named-as-text.txt", png(picture.clone())),
        ("no-extension", png(picture)),
    ];
    for (name, content) in files {
        let read = position_in(solve(name, &content, "--mines 14"));
        assert_eq!(read, position("custom"), "{name}");
    }
}

#[test]
fn a_picture_that_was_cut_short_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let whole = encoded(screenshot("custom").to_rgb8(), format);
        for length in [20, whole.len() / 2, whole.len() * 4 / 5] {
            assert_refused(&solve("a", &whole[..length], "--mines 14"), "incomplete");
        }
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut bytes = png(screenshot("beginner"));
    // A PNG's first chunk has the width and the height, and ends in a checksum.
    bytes[16..20].copy_from_slice(&20_000_u32.to_be_bytes());
    bytes[20..24].copy_from_slice(&20_000_u32.to_be_bytes());
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert_refused(&solve("a.png", &bytes, ""), "more than 40 million pixels");
}

#[test]
fn a_picture_with_no_board_is_refused() {
    let only_the_counters = screenshot("custom").crop_imm(0, 0, 200, TOP_OF_FIELD);
    for picture in [only_the_counters, DynamicImage::new_rgb8(1, 1)] {
        assert_refused(&solve("a.png", &png(picture), ""), "no Minesweeper board");
    }
}

#[test]
fn a_picture_in_another_format_is_refused_by_name() {
    let starts: [(&str, &[u8]); 5] = [
        ("GIF", b"GIF89a\x10\0\x10\0\x80\0\0"),
        ("BMP", b"BM\x36\x03\0\0\0\0\0\0\x36\0\0\0"),
        ("TIFF", b"II*\0\x08\0\0\0"),
        ("AVIF", b"\0\0\0\x1cftypavif\0\0\0\0"),
        ("HEIC", b"\0\0\0\x18ftypheic\0\0\0\0"),
    ];
    for (format, start) in starts {
        let reason = format!("{format} pictures cannot be read");
        assert_refused(&solve("a.png", start, ""), &reason);
        Folder::new().feed("inspect -", start).fails(1, &reason);
    }
}

#[test]
fn a_title_that_starts_like_a_picture_is_still_text() {
    let answers = solve("a.txt", b"BMW Cup\n2x1x1\n1H\n", "").json();
    assert_eq!(answers[0]["mines"][0][0], 1);
}

#[test]
fn the_other_subcommands_say_that_a_picture_is_not_for_them() {
    let folder = Folder::new();
    fs::write(folder.file("a.avf"), png(screenshot("beginner"))).unwrap();
    folder.run("inspect a.avf").fails(1, "try solve");
    folder
        .run("convert a.avf b.txt")
        .fails(1, "a picture does not say");
    folder.run("review a.avf").fails(1, "no moves");
}
