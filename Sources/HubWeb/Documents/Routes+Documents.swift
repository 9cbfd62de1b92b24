import HubCore
import HubStore

extension Routes {
    mutating func addDocuments() {
        direct("GET", "/documents/:document/file") { try $1.hub.response(withFileOf: $0, as: $1.signedIn()) }
        add(
            "GET", "/documents/:document/picture/:version",
            .picture { try $1.detail(of: $1.find($0.id("document") as Document.ID)).picture })
    }
}
