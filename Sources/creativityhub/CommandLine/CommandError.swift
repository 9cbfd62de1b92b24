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
    private static let afterDamage = "Bring back a backup with creativityhub restore FILE --replace."

    init(explaining error: any Error) {
        switch error {
        case let known as CommandError: self = known
        case let refusal as Refusal:
            self.init(message: (refusal.field.map { "\($0): " } ?? "") + refusal.text(in: .english))
        case let folder as DataFolder.Unusable:
            self.init(
                message:
                    "The data folder \(folder.path) cannot be written: \(folder.reason). Choose another with --data.")
        case _ where error.isDiskFull: self.init(message: "The disk is full, so nothing was saved.")
        case let failure as POSIXError: self.init(message: "\(failure.reason).")
        case let failure as SQLError where failure.isDamage:
            self.init(message: "The database is damaged: \(failure). \(Self.afterDamage)")
        default: self.init(message: "\(error)")
        }
    }

    init(opening folder: DataFolder, _ error: any Error) {
        if let newer = error as? NewerSchemaError {
            self.init(
                message: "The data in \(folder.path) is from a newer version of CreativityHub "
                    + "(format \(newer.found); this one reads up to \(newer.supported)). Upgrade to open it.")
        } else {
            self.init(
                message:
                    "The database \(folder.databasePath) cannot be opened: \((error as? POSIXError)?.reason ?? "\(error)")."
                    + ((error as? SQLError)?.isDamage == true ? " \(Self.afterDamage)" : ""))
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
