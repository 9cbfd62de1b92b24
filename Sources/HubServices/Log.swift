import Foundation

/// Where the server says what it does. Nothing that people typed, and no secret, may be passed to it.
package struct Log: Sendable {
    private let write: @Sendable (String) -> Void

    package init(write: @escaping @Sendable (String) -> Void) { self.write = write }

    /// A log that cannot be written, say to a closed pipe, must not take the server down.
    package static let standardError = Log { line in
        try? FileHandle.standardError.write(contentsOf: Data("\(Date().ISO8601Format()) \(line)\n".utf8))
    }

    package func info(_ message: String) { write(Self.oneLine(message)) }
    package func error(_ message: String) { write("error: \(Self.oneLine(message))") }

    private static func oneLine(_ message: String) -> String {
        String(decoding: message.utf8.prefix(2_000).map { $0 < 32 || $0 == 127 ? 32 : $0 }, as: UTF8.self)
    }
}
