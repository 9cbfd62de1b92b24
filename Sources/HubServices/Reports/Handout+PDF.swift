import Foundation
import HubCore
import HubFormats

extension Handout {
    package func pdf(from folder: DataFolder) throws -> Download {
        let document = try PDFDocument(title: project.name.text, subtitle: title, accent: project.color.rgb)
        document.gallery(pictures.compactMap { folder.picture($0.thumbnail, caption: $0.idea.title?.text) }, columns: 2)
        for section in sections {
            if let heading = section.heading { document.heading(StyledText(heading), level: 2) }
            let rows = section.rows.map { row in
                var main = StyledText(row.title)
                if !row.details.asLines.isEmpty { main += StyledText("\n" + row.details.asLines).with(.small) }
                return [StyledText(row.lead).with(.bold), main, StyledText(row.end.asLines)]
            }
            document.table([.init("", 1), .init("", 7.5), .init("", 3.5)], rows: rows)
        }
        return Download(
            name: "\(project.name.text) – \(title).pdf", mediaType: "application/pdf", bytes: try document.finish())
    }
}

extension DataFolder {
    /// Nil if its file is missing, which is no reason to print nothing.
    func picture(_ thumbnail: Picture.Thumbnail, caption: String?) -> PDFDocument.Picture? {
        FileManager.default.contents(atPath: path(of: thumbnail.hash)).map {
            PDFDocument.Picture(
                jpeg: Array($0), width: thumbnail.width, height: thumbnail.height, caption: caption ?? "")
        }
    }
}
