import Foundation
import HubCore
import HubFormats
import HubStore

/// A file waits here between its upload and its import, for its sender alone, until the next day's sweep.
extension DataFolder {
    package func stage(fileAt path: String, for account: Account) throws -> Import.ID {
        let id = Import.ID()
        try FileManager.default.moveItem(atPath: path, toPath: stagedPath(id, account))
        return id
    }

    package func stage(copyOf upload: UploadHash, for account: Account) throws -> Import.ID {
        let copy = newTemporaryPath()
        try FileManager.default.copyItem(atPath: path(of: upload), toPath: copy)
        return try stage(fileAt: copy, for: account)
    }

    /// The path of a new zip with those files of a folder that an import reads. The caller removes it.
    package func zipped(folderAt folder: URL) throws -> String {
        let path = newTemporaryPath()
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { name in
            TaskFile.endings.contains(URL(fileURLWithPath: name).pathExtension.lowercased()) && !name.hasPrefix(".")
        }
        guard !names.isEmpty else { throw Refusal(.unknownFormat) }
        let zip = try ZipWriter(path: path)
        for name in names { try zip.add(fileAt: "\(folder.path)/\(name)", as: name) }
        try zip.close()
        return path
    }

    package func pathOfStaged(_ id: Import.ID, for account: Account) throws -> String {
        guard FileManager.default.fileExists(atPath: stagedPath(id, account)) else { throw Refusal(.missing) }
        return stagedPath(id, account)
    }

    package func contents(of upload: UploadHash) throws -> [UInt8] {
        Array(try FileManager.default.contents(atPath: path(of: upload)).orMissing())
    }

    package func discardStaged(_ id: Import.ID, for account: Account) { unlink(stagedPath(id, account)) }

    package func discardAllStaged(for account: Account) throws {
        for name in try FileManager.default.contentsOfDirectory(atPath: temporaryPath)
        where name.hasPrefix(account.id.text) {
            unlink("\(temporaryPath)/\(name)")
        }
    }

    private func stagedPath(_ id: Import.ID, _ account: Account) -> String {
        "\(temporaryPath)/\(account.id.text)-\(id.text)"
    }
}
