import HubCore
import HubSQL

/// A file that is already in the uploads folder.
public struct Upload: Sendable {
    public let hash: UploadHash
    public let mediaType: String
    public let size: Int
    /// What its sender called it.
    public var name: Title
    /// Where one is made already; else a job makes it.
    public var thumbnail: Picture.Thumbnail?

    public init(hash: UploadHash, mediaType: String, size: Int, name: Title? = nil, thumbnail: Picture.Thumbnail? = nil)
    {
        self.name = name ?? .untitled
        self.hash = hash
        self.mediaType = mediaType
        self.size = size
        self.thumbnail = thumbnail
    }

    public var isPicture: Bool { mediaType.hasPrefix("image/") }
}

extension UploadOperations {
    /// Makes a file known, so that a record can refer to it.
    public func register(_ upload: Upload) throws -> UploadHash {
        try sql.run(
            """
            INSERT INTO uploads (hash, media_type, size, created_at) VALUES (\(upload.hash), \(upload.mediaType), \(upload.size), \(now))
            ON CONFLICT DO NOTHING
            """)
        if let thumbnail = upload.thumbnail { try sql.setThumbnail(thumbnail, of: upload.hash) }
        if upload.isPicture, try picture(upload.hash)?.thumbnail == nil {
            try workspace.enqueue(.thumbnail, subject: upload.hash.text)
        }
        if upload.mediaType == "application/pdf" { try askForText(of: upload.hash) }
        return upload.hash
    }

    /// The file that an idea's picture was made from.
    package func original(of id: Idea.ID) throws -> Upload {
        try upload(workspace.find(id).picture.orMissing()).orMissing()
    }

    func upload(_ hash: UploadHash, named name: Title? = nil) throws -> Upload? {
        try sql.all("SELECT * FROM uploads WHERE hash = \(hash)") {
            try Upload(hash: hash, mediaType: $0["media_type"], size: $0["size"], name: name)
        }.first
    }

    /// Pictures are reached through a record that may be seen, never by their hash alone.
    func picture(_ hash: UploadHash) throws -> Picture? {
        try sql.all("SELECT * FROM uploads WHERE hash = \(hash)") { row in
            let thumbnail = try (row["thumbnail_hash"] as UploadHash?).map {
                try Picture.Thumbnail(hash: $0, width: row["thumbnail_width"], height: row["thumbnail_height"])
            }
            let job: SQL = "SELECT 1 FROM jobs WHERE kind = \(Job.Kind.thumbnail) AND subject = \(hash)"
            return Picture(thumbnail: thumbnail, isWaiting: try thumbnail == nil && sql.exists(job))
        }.first
    }
}

extension Store {
    public func setThumbnail(_ thumbnail: Picture.Thumbnail, of hash: UploadHash) throws {
        try database.write { try $0.setThumbnail(thumbnail, of: hash) }
    }

    package func needs(_ hash: UploadHash) throws -> Bool {
        try database.read { try $0.exists("SELECT 1 FROM uploads WHERE hash = \(hash) OR thumbnail_hash = \(hash)") }
    }

    /// Forgets the uploads that neither a record nor the log (for Undo) refers to. Answers with the files still needed.
    public func releaseUnusedUploads() throws -> Set<UploadHash> {
        try database.write { sql in
            try sql.releaseUnusedUploads()
            return try sql.uploads
        }
    }
}

extension Connection {
    var uploads: Set<UploadHash> {
        get throws {
            Set(
                try column(
                    "SELECT hash FROM uploads UNION SELECT thumbnail_hash FROM uploads WHERE thumbnail_hash NOT NULL"))
        }
    }

    func releaseUnusedUploads() throws {
        let used: [SQL] = RecordKind.uploadColumns.map { kind, column in
            """
            SELECT \(SQL(name: column)) FROM \(kind.table) WHERE \(SQL(name: column)) NOT NULL
            UNION SELECT old_value FROM changes WHERE kind = \(kind) AND field = \(column) AND old_value NOT NULL
            """
        }
        try run("DELETE FROM uploads WHERE hash NOT IN (\(SQL(joining: used, with: " UNION ")))")
    }

    fileprivate func setThumbnail(_ thumbnail: Picture.Thumbnail, of hash: UploadHash) throws {
        try run(
            """
            UPDATE uploads SET thumbnail_hash = \(thumbnail.hash), thumbnail_width = \(thumbnail.width),
                thumbnail_height = \(thumbnail.height) WHERE hash = \(hash)
            """)
    }
}
