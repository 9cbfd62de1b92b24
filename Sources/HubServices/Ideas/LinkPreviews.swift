import Foundation
import HubCore
import HubFormats
import HubStore

/// Reads the page behind an idea's link, for its title and its picture.
struct LinkPreviews: Sendable {
    let store: Store
    let client: OutboundClient
    let pictures: Pictures

    /// A failure is shown on the card at once. It is also thrown, so that the job can be tried again.
    func fill(_ idea: Idea.ID, as account: Account) throws {
        guard let link = try store.read(as: account, { try $0.linkAwaitingPreview(of: idea) }) else { return }
        do {
            let (title, picture) = try read(link)
            try store.write(as: account) { workspace in
                let preview = LinkPreview(title: title, picture: try picture.map(workspace.register))
                try workspace.setPreview(preview, of: idea, readFrom: link)
            }
        } catch let error where error as? OutboundClient.Failure != .stopped {
            try store.write(as: account) { try $0.setPreview(nil, of: idea, readFrom: link) }
            throw error
        }
    }

    private func read(_ link: WebLink) throws -> (title: Title?, picture: Upload?) {
        let page = try client.get(link, accept: "text/html,application/xhtml+xml,image/*;q=0.8,*/*;q=0.5")
        // A sign-in page's title says nothing of what is behind it.
        if page.address.isWall && !link.isWall { throw OutboundClient.Failure.status(401) }
        let fileName = URL(string: page.address.text).flatMap {
            Title(shortening: $0.lastPathComponent.replacing("/", with: ""))
        }
        if PictureFormat(sniffing: page.body) != nil { return (fileName, try pictures.acceptThumbnail(of: page.body)) }
        guard page.contentType.isEmpty || page.contentType.lowercased().contains("html") else { return (fileName, nil) }
        let metadata = PageMetadata(html: page.body, contentType: page.contentType, address: page.address)
        return (metadata.title, try metadata.picture.flatMap(thumbnail))
    }

    /// A card is good without its picture, so a picture that cannot be had is no failure.
    private func thumbnail(of link: WebLink) throws -> Upload? {
        do {
            return try pictures.acceptThumbnail(
                of: client.get(link, accept: "image/jpeg,image/png,image/webp,image/*;q=0.5").body)
        } catch let error where error is Refusal || (error as? OutboundClient.Failure).map({ $0 != .stopped }) == true {
            return nil
        }
    }
}
