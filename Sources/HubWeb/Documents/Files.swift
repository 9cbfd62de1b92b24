import HubCore
import HubHTML
import HubStore
import HubWording

struct FileField: Component {
    /// Naming no HEIC makes an iPhone convert its photos to JPEG. One from its Files app is read all the same.
    static let pictures = "image/*"
    static let receipts = "image/*,application/pdf"

    /// It says what the file must be: see `Request.intake`.
    let name: StaticString
    let title: Text
    var accepts: String?
    var isRequired = false

    var body: Markup {
        Labelled(title) {
            input(
                .type("file"), .name(name), Attribute("accept", accepts),
                Attribute("data-most-bytes", String(Limit.uploadBytes)),
                Attribute("data-too-large", L(Refusal(.overLimit(.upload)))),
                Attribute("data-blank", isRequired ? L(Refusal(.blank)) : nil))
        }
    }
}

/// The files that are attached to a record. They lie in its row, out of sight, and its sheet has a `FileMirror`.
struct FileList: Component {
    let files: [DocumentDetail]
    let holder: RecordKey?

    var body: Markup {
        ul(Attribute("data-list", "file"), Attribute("data-scope", "none")) {
            if let holder {
                for file in files { row(file, of: holder) }
            }
        }
    }

    private func row(_ file: DocumentDetail, of holder: RecordKey) -> Markup {
        li(.class("row file"), .record(file.document.id), .pending(file.picture?.isWaiting == true)) {
            FileBadge(file: file)
            a(.class("row-main"), .href(Address.file(file.document.id)), Attribute("target", "_blank")) {
                file.document.name.text
            }
            WriteForm(.remove, to: "\(holder.kind.address)/\(holder.id)/files/:id/delete") {
                button(.class("icon-button soft"), .ariaLabel(L(.removeFile(name: file.document.name)))) { Icon.close }
            }
        }
    }
}

struct FileMirror: Component {
    var body: Markup { ul(.class("card rows"), .onlyWhenEditing, Attribute("data-mirror", "file")) }
}

struct FileBadge: Component {
    let file: DocumentDetail

    var body: Markup {
        span(.class("badge"), .ariaHidden) {
            if let thumbnail = file.picture?.thumbnail {
                img(
                    .src("/documents/\(file.document.id.text)/picture/\(thumbnail.hash.text.prefix(12))"),
                    Attribute("alt", ""), Attribute("loading", "lazy"))
            } else {
                Icon.clip
            }
        }
    }
}

struct DownloadRow: Component {
    let title: Text
    let address: String

    var body: Markup {
        a(.class("row menu-row"), .href(address), Attribute("download")) {
            Icon.download
            span { title }
        }
    }
}
