import Foundation
import HubCore
import HubFormats
import HubStore

/// Reads the words in a picture with Tesseract, and in a PDF with pdftotext.
struct TextReader: Sendable {
    private static let languages = ["eng", "rus", "kaz"]
    private static let mostCharacters = 50_000
    /// Tesseract may take some hundred megabytes, so readings take turns.
    private static let turn = NSLock()

    let pictures: Pictures

    /// Empty for a file that is damaged, locked or too slow to read.
    func text(ofFileAt path: String) throws -> String {
        let start = Array(try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: 12) ?? Data())
        let isPDF = start.starts(with: "%PDF-".utf8)
        guard isPDF || PictureFormat(sniffing: start) != nil else { throw Refusal(.notAReceipt) }
        guard ChildProcess.isInstalled(isPDF ? "pdftotext" : "tesseract") else {
            throw Refusal(.notInstalled(program: isPDF ? "poppler-utils" : "tesseract-ocr"))
        }
        do {
            let text = try isPDF ? run(["pdftotext", "-layout", "-l", "100", path, "-"]) : recognise(pictureAt: path)
            return String(text.replacing("\0", with: "").prefix(Self.mostCharacters))
        } catch ChildProcess.Failure.failed, ChildProcess.Failure.timedOut {
            return ""
        }
    }

    /// It is given an upright copy of ours, and never the sender's own bytes.
    private func recognise(pictureAt path: String) throws -> String {
        let installed = try run(["tesseract", "--list-langs"]).split(whereSeparator: \.isNewline).map(String.init)
        let wanted = Self.languages.filter(installed.contains).joined(separator: "+")
        return try pictures.withCheckedCopy(ofFileAt: path, within: (2_000, 5_000)) { copy in
            try Self.turn.withLock { try run(["tesseract", copy, "-", "--psm", "6", "-l", wanted]) }
        }
    }

    private func run(_ arguments: [String]) throws -> String {
        try ChildProcess.run(arguments, environment: ["OMP_THREAD_LIMIT=1"], timeLimit: .seconds(40))
    }
}

extension Hub {
    /// The likely totals, days and shops of the receipt at `path`. Nothing is stored.
    package func readReceipt(at path: String, for account: Account) throws -> ReceiptText {
        ReceiptText(try TextReader(pictures: pictures).text(ofFileAt: path), today: account.day(at: store.clock()))
    }
}
