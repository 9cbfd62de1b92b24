internal import CPango
import Foundation

/// Pages to draw on, in points from the top left. Pango sets the text and Cairo writes the file.
final class PDFCanvas {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    struct Style {
        var size = 9.5
        var isBold = false
        var family = "DejaVu Sans"
        var color = 0x211D1A
        /// From one line to the next, in sizes.
        var spacing = 1.45
        /// Of a paragraph's first line or, if it is negative, of its others.
        var indent = 0.0
        var isJustified = false

        var lineHeight: Double { size * spacing }
    }

    /// Text that has been broken into lines.
    final class Paragraph {
        private let layouts: [OpaquePointer?]
        fileprivate let lines: [UnsafeMutablePointer<PangoLayoutLine>?]
        private let pango: HubPango
        let style: Style

        fileprivate init(layouts: [OpaquePointer?], pango: HubPango, style: Style) {
            self.layouts = layouts
            self.pango = pango
            self.style = style
            lines = layouts.flatMap { layout in
                (0..<pango.pango_layout_get_line_count(layout)).map { pango.pango_layout_get_line_readonly(layout, $0) }
            }
        }

        deinit { for layout in layouts { pango.g_object_unref(UnsafeMutableRawPointer(layout)) } }

        var lineCount: Int { lines.count }

        func width(ofLine index: Int) -> Double {
            var extent = PangoRectangle()
            pango.pango_layout_line_get_extents(lines[index], nil, &extent)
            return Double(extent.width) / 1_024
        }
    }

    static let a4 = (width: 595.0, height: 842.0)
    static let letter = (width: 612.0, height: 792.0)

    private let pango: HubPango
    private let output = Output()
    private let surface: OpaquePointer?
    private let cairo: OpaquePointer?
    private let fonts: UnsafeMutablePointer<PangoFontMap>?
    private let context: OpaquePointer?

    private final class Output {
        var bytes: [UInt8] = []
    }

    init(title: String, size: (width: Double, height: Double) = a4) throws {
        let functions = UnsafeMutablePointer<HubPango>.allocate(capacity: 1)
        defer { functions.deallocate() }
        guard hub_load_pango(functions) != 0 else {
            throw Failure(description: "Pango is not installed; run bin/setup")
        }
        pango = functions.pointee
        surface = pango.cairo_pdf_surface_create_for_stream(
            { output, data, count in
                output.map { Unmanaged<Output>.fromOpaque($0).takeUnretainedValue() }?.bytes += UnsafeBufferPointer(
                    start: data, count: Int(count))
                return CAIRO_STATUS_SUCCESS
            }, Unmanaged.passUnretained(output).toOpaque(), size.width, size.height)
        pango.cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title)
        cairo = pango.cairo_create(surface)
        fonts = pango.pango_cairo_font_map_new()
        context = pango.pango_font_map_create_context(fonts)
        pango.pango_cairo_update_context(cairo, context)
        pango.pango_context_set_round_glyph_positions(context, 0)
    }

    deinit {
        pango.cairo_destroy(cairo)
        pango.cairo_surface_destroy(surface)
        pango.g_object_unref(UnsafeMutableRawPointer(context))
        pango.g_object_unref(fonts)
    }

    func paragraph(_ text: StyledText, _ style: Style, width: Double) -> Paragraph {
        let font = pango.pango_font_description_from_string(
            style.family + "," + (style.isBold ? " Bold" : ""))
        defer { pango.pango_font_description_free(font) }
        pango.pango_font_description_set_absolute_size(font, style.size * 1_024)
        let layouts = text.pieces.map { markup in
            let layout = pango.pango_layout_new(context)
            pango.pango_layout_set_font_description(layout, font)
            pango.pango_layout_set_width(layout, Int32(width * 1_024))
            pango.pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
            pango.pango_layout_set_indent(layout, Int32(style.indent * 1_024))
            pango.pango_layout_set_justify(layout, style.isJustified ? 1 : 0)
            pango.pango_layout_set_markup(layout, markup, -1)
            return layout
        }
        return Paragraph(layouts: layouts, pango: pango, style: style)
    }

    /// With `endsAtX`, the line is set against `x` from the left.
    func draw(line index: Int, of paragraph: Paragraph, x: Double, top: Double, endsAtX: Bool = false) {
        let style = paragraph.style
        let indent = max(0, index == 0 ? style.indent : -style.indent)
        paint(style.color)
        pango.cairo_move_to(cairo, endsAtX ? x - paragraph.width(ofLine: index) : x + indent, top + style.size * 1.07)
        pango.pango_cairo_show_layout_line(cairo, paragraph.lines[index])
    }

    func fill(x: Double, y: Double, width: Double, height: Double, color: Int) {
        paint(color)
        pango.cairo_rectangle(cairo, x, y, width, height)
        pango.cairo_fill(cairo)
    }

    /// `turns` runs clockwise from the top, where 1 is the whole ring.
    func arc(x: Double, y: Double, radius: Double, thickness: Double, turns: ClosedRange<Double>, color: Int) {
        paint(color)
        pango.cairo_new_path(cairo)
        pango.cairo_set_line_width(cairo, thickness)
        pango.cairo_arc(cairo, x, y, radius, (turns.lowerBound - 0.25) * 2 * .pi, (turns.upperBound - 0.25) * 2 * .pi)
        pango.cairo_stroke(cairo)
    }

    /// Cairo puts the JPEG into the file as it is, in place of a blank image of its size.
    func draw(_ picture: PDFDocument.Picture, x: Double, y: Double, scale: Double) {
        let image = pango.cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(picture.width), Int32(picture.height))
        defer { pango.cairo_surface_destroy(image) }
        let bytes = UnsafeMutablePointer<UInt8>.allocate(capacity: picture.jpeg.count)
        bytes.initialize(from: picture.jpeg, count: picture.jpeg.count)
        _ = pango.cairo_surface_set_mime_data(
            image, "image/jpeg", bytes, UInt(picture.jpeg.count), { $0?.deallocate() }, bytes)
        pango.cairo_save(cairo)
        pango.cairo_translate(cairo, x, y)
        pango.cairo_scale(cairo, scale, scale)
        pango.cairo_set_source_surface(cairo, image, 0, 0)
        pango.cairo_paint(cairo)
        pango.cairo_restore(cairo)
    }

    func endPage() { pango.cairo_show_page(cairo) }

    func finish() throws -> [UInt8] {
        pango.cairo_surface_finish(surface)
        let status = pango.cairo_surface_status(surface)
        guard status == CAIRO_STATUS_SUCCESS else {
            throw Failure(description: "Cairo failed with status \(status.rawValue)")
        }
        return output.bytes
    }

    private func paint(_ rgb: Int) {
        pango.cairo_set_source_rgb(
            cairo, Double(rgb >> 16) / 255, Double(rgb >> 8 & 255) / 255, Double(rgb & 255) / 255)
    }
}
