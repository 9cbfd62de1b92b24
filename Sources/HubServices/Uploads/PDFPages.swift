import Foundation
import HubCore
import HubStore
import Synchronization

/// Shows an uploaded PDF's pages as pictures, since an installed app on an iPhone shows only the first page of a framed one.
/// Poppler does the reading in a child process.
package final class PDFPages: Sendable {
    private let folder: DataFolder
    private let counts = Mutex<[UploadHash: Int]>([:])

    init(folder: DataFolder) { self.folder = folder }

    /// None for what is no PDF, or is damaged or locked.
    package func count(in upload: Upload) -> Int {
        guard upload.mediaType == "application/pdf" else { return 0 }
        if let known = counts.withLock({ $0[upload.hash] }) { return known }
        let count = count(inFileAt: folder.path(of: upload.hash))
        counts.withLock { $0[upload.hash] = count }
        return count
    }

    /// A JPEG. The first page is 1.
    package func picture(ofPage page: Int, in upload: Upload) throws -> [UInt8] {
        guard page >= 1, page <= count(in: upload) else { throw Refusal(.missing) }
        return try picture(ofPage: page, inFileAt: folder.path(of: upload.hash), height: 1_800)
    }

    /// Of a PDF that has just been made.
    func picture(ofPage page: Int, inPDF bytes: [UInt8], height: Int) throws -> [UInt8] {
        let path = folder.newTemporaryPath()
        defer { unlink(path) }
        try Data(bytes).write(to: URL(fileURLWithPath: path))
        guard page >= 1, page <= count(inFileAt: path) else { throw Refusal(.missing) }
        return try picture(ofPage: page, inFileAt: path, height: height)
    }

    private func count(inFileAt path: String) -> Int {
        let facts = try? ChildProcess.run(["pdfinfo", path], environment: [], timeLimit: .seconds(5))
        // The document's own title and keywords come first, and may hold any text.
        return facts?.matches(of: /\nPages: +([0-9]+)/).last.flatMap { Int($0.1) } ?? 0
    }

    private func picture(ofPage page: Int, inFileAt path: String, height: Int) throws -> [UInt8] {
        let stem = folder.newTemporaryPath()
        defer { unlink("\(stem).jpg") }
        let options = [
            "-jpeg", "-singlefile", "-cropbox", "-scale-to", String(height), "-f", String(page), "-l", String(page),
        ]
        do {
            try ChildProcess.run(["pdftoppm"] + options + [path, stem], environment: [], timeLimit: .seconds(30))
        } catch ChildProcess.Failure.failed, ChildProcess.Failure.timedOut {
            throw Refusal(.unreadableFile)
        }
        return Array(try Data(contentsOf: URL(fileURLWithPath: "\(stem).jpg")))
    }
}
