import Foundation
import HubCore

/// The table of videos that YouTube Studio exports, alone or in its zip.
package struct StudioExport {
    package struct Video: Equatable {
        package let id: String
        package let title: Title?
        package let counts: [Metric.Measure: Int]
    }

    package let videos: [Video]

    /// Headings follow the person's language. These are English and Russian; `viewsColumn`, from 1, serves any other.
    private static let headings: [Metric.Measure: [String]] = [
        .views: ["views", "просмотры"], .likes: ["likes", "отметки нравится"],
        .comments: ["comments added", "comments", "комментарии", "добавленные комментарии"],
    ]

    package init(path: String, viewsColumn: Int?) throws {
        let archive = try ZipArchive(path: path)
        let files = try archive.map { zip in
            try zip.names.filter { $0.lowercased().hasSuffix(".csv") }.prefix(10).map {
                try zip.contents(of: $0, mostBytes: Limit.bodyBytes)
            }
        }
        try self.init(
            files: files ?? [Array(FileManager.default.contents(atPath: path).orMissing())], viewsColumn: viewsColumn)
    }

    /// The files' names are translated too, so the table is known by its first column, which holds videos' ids.
    package init(files: [[UInt8]], viewsColumn: Int?) throws {
        let isVideo = { (row: CSV.Row) in row[0].wholeMatch(of: /[A-Za-z0-9_-]{11}/) != nil }
        let tables = try files.map { try CSV(utf8: DecodedText($0).utf8).rows }
        guard let rows = tables.first(where: { $0.dropFirst().contains(where: isVideo) }),
            let start = rows.dropFirst().firstIndex(where: isVideo)
        else { throw Refusal(.noStudioTable) }
        let header =
            rows[..<start].last { $0.filledCount > 1 && !$0.cells.contains { Int(grouped: $0) != nil } } ?? rows[0]
        var columns = Self.headings.compactMapValues { names in
            header.cells.firstIndex { names.map(SearchWord.indexText).contains(SearchWord.indexText($0)) }
        }
        if let viewsColumn { columns[.views] = viewsColumn - 1 }
        guard columns[.views].map(header.cells.indices.contains) == true else {
            throw Refusal(
                .noViewsColumn(header.cells.prefix(30).enumerated().map { "\($0 + 1) \($1.prefix(40))" }),
                field: "viewsColumn")
        }
        videos = try rows[start...].filter(isVideo).map { row in
            let counts = try columns.filter { !row[$0.value].isEmpty }.mapValues { column in
                guard let count = Int(grouped: String(row[column].replacing(/[.,]0{1,2}$/, with: ""))),
                    Metric.counts.contains(count)
                else {
                    throw Refusal(.badFigure(line: row.line, text: String(row[column].prefix(30))))
                }
                return count
            }
            return Video(id: row[0], title: Title(shortening: row[1]), counts: counts)
        }
    }
}
