import Foundation
import HubCore
import HubSQL
import HubServices
import HubWording

/// A failure that is told in one line.
struct CommandError: Error {
    let message: String
    var isUsage = false

    static func usage(_ message: String) -> CommandError { CommandError(message: message, isUsage: true) }
}

extension CommandError {
    init(explaining error: any Error) {
        switch error {
        case let known as CommandError: self = known
        case let refusal as Refusal:
            self.init(message: (refusal.field.map { "\($0): " } ?? "") + refusal.text(in: .english))
        case let folder as DataFolder.Unusable:
            self.init(
                message:
                    "The data folder \(folder.path) cannot be written: \(folder.reason). Choose another with --data.")
        default: self.init(message: "\(error)")
        }
    }

    init(opening folder: DataFolder, _ error: any Error) {
        if let newer = error as? NewerSchemaError {
            self.init(
                message: "The data in \(folder.path) is from a newer version of CreativityHub "
                    + "(format \(newer.found); this one reads up to \(newer.supported)). Upgrade to open it.")
        } else {
            self.init(message: "The database \(folder.databasePath) cannot be opened: \(error).")
        }
    }
}

enum Terminal {
    /// Not buffered, so that a program that waits for a line gets it.
    static func say(_ text: String) { try? FileHandle.standardOutput.write(contentsOf: Data("\(text)\n".utf8)) }

    static func complain(_ text: String) {
        try? FileHandle.standardError.write(contentsOf: Data("creativityhub: \(text)\n".utf8))
    }
}
