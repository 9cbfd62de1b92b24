/// The name of an uploaded file: the hash of its content, in hexadecimal.
public struct UploadHash: Hashable, Sendable {
    public let text: String

    public init(stored: String) { text = stored }
}

/// What is known of an uploaded picture. Its thumbnail is made in the background.
public struct Picture: Hashable, Sendable {
    public struct Thumbnail: Hashable, Sendable {
        public let hash: UploadHash
        public let width: Int
        public let height: Int

        public init(hash: UploadHash, width: Int, height: Int) {
            self.hash = hash
            self.width = width
            self.height = height
        }
    }

    public let thumbnail: Thumbnail?
    public let isWaiting: Bool

    public init(thumbnail: Thumbnail?, isWaiting: Bool) {
        self.thumbnail = thumbnail
        self.isWaiting = isWaiting
    }
}
