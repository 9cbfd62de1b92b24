import Foundation
import HubCore
import HubStore

/// What is wrong in a data folder. Looking changes nothing.
package struct Findings {
    package let database: [String]
    package private(set) var searchIndex = 0
    package private(set) var missingUploads: [String] = []
    package private(set) var damagedUploads: [String] = []

    package init(_ store: Store, in folder: DataFolder) throws {
        do { database = try store.faults() } catch  where Store.isDamage(error) { database = ["\(error)"] }
        guard database.isEmpty else { return }
        searchIndex = try store.searchIndexFaults()
        for upload in try store.uploads().sorted(by: { $0.text < $1.text }) {
            guard let file = FileHandle(forReadingAtPath: folder.path(of: upload)) else {
                missingUploads.append(upload.text)
                continue
            }
            if (try? Crypto.hash(of: file)) != upload.text { damagedUploads.append(upload.text) }
        }
    }
}
