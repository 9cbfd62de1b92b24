import Foundation
import HubCore
import HubFormats
import HubStore

/// What a file turns out to be, by its content. Only prose is also known by its name, since a table may hold sentences too.
enum ImportSource {
    case own(OwnExport)
    case manuscript(WordFile, ConvertedText)
    case prose(ConvertedText, encoding: DecodedText.Reading?)
    case records(TaskFile, encoding: DecodedText.Reading?)
    case table(Table)

    /// A zip of one file is that file, as banks and Notion send them.
    init(
        path: String, named name: String, options: ImportOptions, for account: Account, in hub: Hub,
        mayUnwrap: Bool = true
    ) throws {
        let today = account.day(at: hub.store.clock())
        if let word = try WordFile(path: path) {
            self = .manuscript(word, try Pandoc.using(hub.folder) { try $0.read(word) })
        } else if let archive = try ZipArchive(path: path) {
            if let own = try OwnExport(archive) {
                self = .own(own)
            } else if let table = try Table(workbook: archive, sheet: options.sheet) {
                self = .table(table)
            } else if let file = try TaskFile(archive: archive, options: options, account: account, today: today) {
                self = .records(file, encoding: nil)
            } else if mayUnwrap, archive.names.count == 1, let only = archive.names.first {
                let inner = hub.folder.newTemporaryPath()
                defer { unlink(inner) }
                try archive.unpack(only, to: inner, mostBytes: Limit.uploadBytes)
                try self.init(path: inner, named: only, options: options, for: account, in: hub, mayUnwrap: false)
            } else {
                throw Refusal(.unknownFormat)
            }
        } else {
            let data = try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: Limit.uploadBytes + 1)
            guard data?.count ?? 0 <= Limit.uploadBytes else { throw Refusal(.overLimit(.upload)) }
            let text = try DecodedText(Array(data ?? Data()), encoding: options.encoding)
            if name.lowercased().contains(/\.(md|markdown)$/), let prose = ConvertedText(prose: text.text) {
                self = .prose(prose, encoding: text.reading)
                return
            }
            let file = try TaskFile(text, options: options, account: account, today: today)
            self = try file.map { .records($0, encoding: text.reading) } ?? .table(Table(text))
        }
    }
}
