//! PDF. printpdf builds the document, its fonts and its bookmarks; `content` writes what is on
//! the pages, which is several times smaller and faster than through printpdf's operations.

mod content;
mod fonts;
mod images;
mod overprint;
mod packer;
mod pdf_x;

use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{Mm, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfParseErrorSeverity, PdfSaveOptions};

use super::ExportError;
use crate::graphics::geom::{PT, Rect};
use crate::graphics::scene::{ColorModel, Document, Sheet, WebLink};
use crate::parallel::both;
use content::Resources;
pub use fonts::EmbedError;
use packer::Packer;
pub use pdf_x::STANDARD as PRESS_STANDARD;

pub fn pdf(document: &Document) -> Result<Vec<u8>, ExportError> {
    save(assemble(document)?)
}

/// PDF/X, which must be dated. The document is in CMYK, and each of its sheets has a `cut`.
pub fn for_press(document: &Document, unix_time: i64) -> Result<Vec<u8>, ExportError> {
    let mut file = assemble(document)?;
    pdf_x::declare(&mut file, unix_time)?;
    save(file)
}

fn assemble(document: &Document) -> Result<lopdf::Document, ExportError> {
    let mut resources = Resources::new(document);
    let contents: Vec<String> = document.sheets.iter().map(|sheet| resources.page(sheet)).collect();
    let streams = || {
        let (mut packer, forms) = (Packer::default(), resources.forms.iter().map(|(_, content)| content));
        forms.chain(&contents).map(|content| packer.stream(content.as_bytes())).collect()
    };
    let (streams, file) = both(streams, || skeleton(document, &resources.fonts));
    let mut file = file?;
    fill_in(&mut file, document, streams, &resources)?;
    Ok(file)
}

fn save(mut file: lopdf::Document) -> Result<Vec<u8>, ExportError> {
    Packer::default().pack_large(&mut file);
    identify(&mut file);
    let streams = file.objects.values().filter_map(|object| object.as_stream().ok());
    let mut bytes = Vec::with_capacity(streams.map(|stream| stream.content.len() + 400).sum());
    file.save_to(&mut bytes)?;
    Ok(bytes)
}

fn skeleton(document: &Document, fonts: &fonts::EmbeddedFonts) -> Result<lopdf::Document, ExportError> {
    let mut pdf = PdfDocument::new(&document.title);
    let blank = |sheet: &Sheet| PdfPage::new(Mm(sheet.size.width as f32), Mm(sheet.size.height as f32), Vec::new());
    pdf.pages = document.sheets.iter().map(blank).collect();
    fonts.embed(&mut pdf)?;
    let mut marked = std::collections::HashSet::new();
    // Copies of a page are found from the first.
    for (page, sheet) in
        document.sheets.iter().enumerate().filter(|(_, sheet)| marked.insert(std::sync::Arc::as_ptr(&sheet.art)))
    {
        pdf.bookmarks
            .map
            .insert(PageAnnotId(page.to_string()), PageAnnotation { name: sheet.title.clone(), page: page + 1 });
    }
    let mut warnings = Vec::new();
    let file = pdf.to_lopdf_document(&PdfSaveOptions { optimize: false, ..Default::default() }, &mut warnings);
    warnings
        .into_iter()
        .find(|warning| warning.severity == PdfParseErrorSeverity::Error)
        .map_or(Ok(file), |error| Err(ExportError::Skeleton(error)))
}

/// `streams` are those of the forms, and then of the pages.
fn fill_in(
    file: &mut lopdf::Document,
    document: &Document,
    mut streams: Vec<Stream>,
    resources: &Resources,
) -> lopdf::Result<()> {
    let pages: Vec<ObjectId> = file.page_iter().collect();
    let first_page = file.get_dictionary(*pages.first().ok_or(lopdf::Error::PageNumberNotFound(1))?)?;
    let fonts = file.get_dictionary(first_page.get(b"Resources")?.as_reference()?)?.get(b"Font")?.clone();
    let shared = file.new_object_id();
    let mut objects = Dictionary::new();
    let contents = streams.split_off(resources.forms.len());
    for (index, ((bounds, _), mut content)) in resources.forms.iter().zip(streams).enumerate() {
        let bounds = [bounds.x0 - 1.0, -bounds.y1 - 1.0, bounds.x1 + 1.0, -bounds.y0 + 1.0]
            .map(|edge| Object::Integer((edge / PT) as i64));
        let form =
            dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => bounds.to_vec(), "Resources" => shared };
        content.dict.extend(&form);
        objects.set(format!("X{index}"), file.add_object(content));
    }
    for (index, image) in images::embed_all(file, &resources.images, document.color_model).into_iter().enumerate() {
        objects.set(format!("I{index}"), image);
    }
    let mut named = dictionary! { "Font" => fonts, "XObject" => objects };
    if document.color_model == ColorModel::Cmyk {
        named.set("ExtGState", pdf_x::graphics_states());
    }
    file.set_object(shared, named);

    for ((id, sheet), content) in pages.into_iter().zip(&document.sheets).zip(contents) {
        let page = file.get_dictionary_mut(id)?;
        let (stream, parent) = (page.get(b"Contents")?.as_reference()?, page.get(b"Parent")?.clone());
        let as_box = |area: Rect| {
            let edges = [area.x0, sheet.size.height - area.y1, area.x1, sheet.size.height - area.y0];
            edges.map(|edge| Object::Real(((edge.abs() / PT * 1000.0).round() / 1000.0) as f32)).to_vec()
        };
        *page = dictionary! { "Type" => "Page", "Parent" => parent, "MediaBox" => as_box(sheet.size.to_rect()), "Resources" => shared, "Contents" => stream };
        if let Some(cut) = sheet.cut {
            page.set("TrimBox", as_box(cut.trim));
            page.set("BleedBox", as_box(cut.bleed));
        } else if resources.has_links {
            // PDF/X allows none within the bleed.
            let links = sheet.art.tagged().into_iter().map(|(area, link)| link_annotation(link, as_box(area)));
            page.set("Annots", links.collect::<Vec<_>>());
        }
        file.set_object(stream, content);
    }

    // printpdf's own information has a date of 1970 and an empty PDF/X claim.
    let program = concat!("diceworks ", env!("CARGO_PKG_VERSION"));
    let [title, author, creator] = [document.title.as_str(), &document.author, program].map(lopdf::text_string);
    let info = file.add_object(dictionary! { "Title" => title, "Author" => author, "Creator" => creator });
    file.trailer.set("Info", info);
    let duplex = if document.two_sided { "DuplexFlipShortEdge" } else { "Simplex" };
    let catalog = file.catalog_mut()?;
    catalog.set(
        "ViewerPreferences",
        dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true, "Duplex" => duplex },
    );
    catalog.set("PageMode", "UseNone");
    for claim in [&b"Metadata"[..], b"OutputIntents"] {
        catalog.remove(claim);
    }
    if let Some(language) = document.language.as_deref() {
        catalog.set("Lang", Object::string_literal(language));
    }
    file.version = "1.7".into();
    drop_unused(file);
    Ok(())
}

fn link_annotation(WebLink(address): &WebLink, area: Vec<Object>) -> Object {
    // A PDF's addresses are ASCII.
    let escaped = |byte: u8| if byte.is_ascii_graphic() { char::from(byte).into() } else { format!("%{byte:02X}") };
    let address = Object::string_literal(address.bytes().map(escaped).collect::<String>());
    let (action, no_border) = (dictionary! { "S" => "URI", "URI" => address }, vec![Object::Integer(0); 3]);
    dictionary! { "Type" => "Annot", "Subtype" => "Link", "Rect" => area, "Border" => no_border, "A" => action }.into()
}

/// Removes the objects that printpdf made and `fill_in` replaced. lopdf's own pruning takes
/// time in the square of the number of objects.
fn drop_unused(file: &mut lopdf::Document) {
    let mut used = std::collections::HashSet::new();
    let mut waiting: Vec<&Object> = file.trailer.iter().map(|(_, object)| object).collect();
    while let Some(object) = waiting.pop() {
        match object {
            Object::Reference(id) if used.insert(*id) => waiting.extend(file.objects.get(id)),
            Object::Array(items) => waiting.extend(items),
            Object::Dictionary(entries) | Object::Stream(Stream { dict: entries, .. }) => {
                waiting.extend(entries.iter().map(|(_, object)| object))
            }
            _ => {}
        }
    }
    file.objects.retain(|id, _| used.contains(id));
}

/// An identifier made from the contents, so that equal files are equal byte for byte.
fn identify(file: &mut lopdf::Document) {
    let mut sums: [flate2::Crc; 4] = Default::default();
    for (index, stream) in file.objects.values().filter_map(|object| object.as_stream().ok()).enumerate() {
        sums[index % 4].update(&stream.content);
    }
    let id = Object::String(sums.iter().flat_map(|sum| sum.sum().to_be_bytes()).collect(), StringFormat::Hexadecimal);
    file.trailer.set("ID", vec![id.clone(), id]);
}
