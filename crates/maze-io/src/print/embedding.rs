//! The glyphs that a document has used, and the objects that embed them.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{
    Chunk, Filter, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use rustybuzz::ttf_parser::name_id::POST_SCRIPT_NAME;
use subsetter::GlyphRemapper;

use crate::{
    WriteError,
    stationery::font::{Font, Glyph},
};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Embedding {
    numbers: GlyphRemapper,
    /// The width and the text of each glyph, by its number in the subset.
    glyphs: Vec<(f64, String)>,
}

impl Embedding {
    pub fn new() -> Self {
        Self { numbers: GlyphRemapper::new(), glyphs: vec![(0.0, String::new())] }
    }

    /// A glyph's number in the subset.
    pub fn add(&mut self, glyph: &Glyph) -> u16 {
        let number = self.numbers.remap(glyph.id);
        if usize::from(number) == self.glyphs.len() {
            self.glyphs.push((glyph.width, glyph.text.clone()));
        }
        number
    }

    /// The font's five objects, with these numbers. The first is the one that pages name.
    pub fn objects(&self, font: &Font, ids: [Ref; 5]) -> Result<[Chunk; 5], WriteError> {
        let (face, [whole, glyphs, descriptor, file, meanings]) = (font.face()?, ids);
        let subset = subsetter::subset(font.file(), 0, &self.numbers).map_err(|_| WriteError::BadFont)?;
        let is_truetype = face.tables().glyf.is_some();
        let thousandths = |units: i16| f32::from(units) * 1000.0 / face.units_per_em() as f32;
        let own_name = face
            .names()
            .into_iter()
            .filter(|it| it.name_id == POST_SCRIPT_NAME)
            .find_map(|it| it.to_string());
        // Six capitals tell one subset of a font from another, should two documents be joined.
        let mut checksum = flate2::Crc::new();
        checksum.update(&subset);
        let tag: String =
            (0..6).map(|it| char::from(b'A' + (checksum.sum() / 26_u32.pow(it) % 26) as u8)).collect();
        let name = format!("{tag}+{}", own_name.as_deref().unwrap_or("Font"));
        let name = Name(name.as_bytes());

        let mut chunks = [(); 5].map(|()| Chunk::new());
        let mut writer = chunks[0].type0_font(whole);
        writer
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);
        drop(writer);

        let mut writer = chunks[1].cid_font(glyphs);
        writer.subtype(if is_truetype { CidFontType::Type2 } else { CidFontType::Type0 });
        writer.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_truetype {
            writer.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        writer.widths().consecutive(0, self.glyphs.iter().map(|(width, _)| (width * 1000.0) as f32));
        drop(writer);

        let (mut writer, all) = (chunks[2].font_descriptor(descriptor), face.global_bounding_box());
        let [left, bottom, right, top] = [all.x_min, all.y_min, all.x_max, all.y_max].map(thousandths);
        writer.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        writer.ascent(thousandths(face.ascender())).descent(thousandths(face.descender()));
        writer.cap_height(thousandths(face.capital_height().unwrap_or(face.ascender())));
        writer.italic_angle(face.italic_angle()).stem_v(80.0);
        if is_truetype {
            writer.font_file2(file)
        } else {
            writer.font_file3(file)
        };
        drop(writer);

        let mut packed = ZlibEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&subset)?;
        let packed = packed.finish()?;
        let mut writer = chunks[3].stream(file, &packed);
        writer.filter(Filter::FlateDecode);
        if is_truetype {
            writer.pair(Name(b"Length1"), subset.len() as i32)
        } else {
            writer.pair(Name(b"Subtype"), Name(b"OpenType"))
        };
        drop(writer);

        let mut map = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        for (number, (_, text)) in (0..).zip(&self.glyphs).filter(|(_, (_, text))| !text.is_empty()) {
            map.pair_with_multiple(number, text.chars());
        }
        chunks[4].stream(meanings, &map.finish());
        Ok(chunks)
    }
}
