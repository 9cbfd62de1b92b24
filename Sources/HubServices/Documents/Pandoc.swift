import Foundation
import HubCore
import HubFormats

/// Reads and writes word processors' files through pandoc, in its sandbox and with limits on its time and memory.
package struct Pandoc: Sendable {
    private static let timeLimit = Duration.seconds(60)
    private static let heapLimit = "768m"
    /// Each may take that much memory, so they take turns.
    private static let turn = NSLock()

    private let scratch: String

    /// Its files are removed when `work` ends.
    static func using<Result>(_ folder: DataFolder, _ work: (Pandoc) throws -> Result) throws -> Result {
        guard ChildProcess.isInstalled("pandoc") else { throw Refusal(.notInstalled(program: "pandoc")) }
        let scratch = folder.newTemporaryPath()
        try FileManager.default.createDirectory(atPath: scratch, withIntermediateDirectories: false)
        defer { try? FileManager.default.removeItem(atPath: scratch) }
        return try work(Pandoc(scratch: scratch))
    }

    func read(_ file: WordFile) throws -> ConvertedText {
        try file.prepare(at: "\(scratch)/in")
        let filter = try put(EmbeddedAssets.contents(of: "pandoc/import.lua").orMissing(), as: "import.lua")
        let reader = file.format == .docx ? "docx+empty_paragraphs" : file.format.rawValue
        let options = [
            "--sandbox", "--from=\(reader)", "--to=commonmark+footnotes+strikeout", "--wrap=none",
            "--track-changes=all",
            "--reference-location=block", "--lua-filter=\(filter)",
        ]
        do { return ConvertedText(try run(options + ["\(scratch)/in"])) } catch ChildProcess.Failure.failed {
            throw Refusal(.damagedFile)
        }
    }

    func docx(of design: BookDesign) throws -> [UInt8] {
        try WordTemplate(design).write(to: "\(scratch)/template.docx")
        return try write(PandocTree(design, for: .docx), ["--to=docx", "--reference-doc=\(scratch)/template.docx"])
    }

    /// `cover` is a JPEG.
    func epub(of design: BookDesign, cover: [UInt8], chapterLevel: Int) throws -> [UInt8] {
        // The sandbox reads no style sheet from a file, so it goes into each page's head.
        let styles = String(decoding: try EmbeddedAssets.contents(of: "pandoc/book.css").orMissing(), as: UTF8.self)
        let picture = try put(cover, as: "cover.jpg")
        let options = [
            "--to=epub3", "--toc", "--toc-depth=\(chapterLevel)", "--epub-chapter-level=\(chapterLevel)",
            "--variable=header-includes:<style>\(styles)</style>", "--epub-cover-image=\(picture)",
            // Pandoc leaves the cover off its list of the files that it may read. This option, which an EPUB ignores, adds it.
            "--reference-doc=\(picture)",
        ]
        return try write(PandocTree(design, for: .epub), options)
    }

    private func write(_ tree: PandocTree, _ options: [String]) throws -> [UInt8] {
        var tree = tree
        let empty = try JSON(parsing: Array(run(["--sandbox", "--from=commonmark", "--to=json"]).utf8))
        let source = try put(tree.document(version: empty["pandoc-api-version"] ?? []).encoded(), as: "book.json")
        let arguments = options + ["--from=json", "--output=\(scratch)/out", source]
        do { try run(["--sandbox"] + arguments) } catch ChildProcess.Failure.failed(_, let complaint)
            where complaint.contains("Could not find data file")
        {
            // Debian's keeps its templates in files, out of its sandbox's reach. Our own tree names no file, so it is safe without.
            try run(arguments)
        }
        return Array(try Data(contentsOf: URL(fileURLWithPath: "\(scratch)/out")))
    }

    @discardableResult
    private func run(_ arguments: [String]) throws -> String {
        do {
            return try Self.turn.withLock {
                try ChildProcess.run(
                    ["pandoc", "+RTS", "-M\(Self.heapLimit)", "-RTS"] + arguments,
                    environment: ["HOME=\(scratch)", "LANG=C.UTF-8"], timeLimit: Self.timeLimit)
            }
        } catch ChildProcess.Failure.timedOut {
            throw Refusal(.tooLargeToConvert)
        } catch ChildProcess.Failure.failed(_, let complaint) where complaint.contains("Heap exhausted") {
            throw Refusal(.tooLargeToConvert)
        }
    }

    private func put(_ bytes: [UInt8], as name: String) throws -> String {
        try Data(bytes).write(to: URL(fileURLWithPath: "\(scratch)/\(name)"))
        return "\(scratch)/\(name)"
    }
}
