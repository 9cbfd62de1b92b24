import HubBrowser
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
    /// Only for pictures and PDFs: an iPhone greys out a file whose ending it does not know, such as `.md`.
    var accepts: String?
    var isRequired = false

    var body: Markup {
        Labelled(title) {
            input(
                attributes: Self.attributes(name: name, accepts: accepts) + [
                    .flag(.required, when: isRequired)
                ])
        }
    }
}

extension FileField {
    fileprivate static func attributes(name: StaticString, accepts: String?) -> [Attribute] {
        [
            .type("file"), .name(name), Attribute("accept", accepts),
        ]
    }
}

/// Makes a record of each file that is chosen with it, or pasted or dropped on its page.
struct UploadButton: Component {
    let kind: RecordKind
    var address: String?
    var field: StaticString = "file"
    let title: Text
    let icon: Icon
    var style: StaticString = "row menu-row soft"
    var accepts: String?
    @MarkupBuilder let place: () -> Markup

    var body: Markup {
        WriteForm(
            .create, to: address ?? kind.address,
            attributes: [.class("upload needs-script"), Attribute(Mark.kind, kind.rawValue), .behaviour("upload")]
        ) {
            place()
            label(.class(style)) {
                icon
                span(.class(kind == .idea ? "unseen" : nil)) { title }
                input(attributes: FileField.attributes(name: field, accepts: accepts) + [Attribute("multiple")])
            }
        }
    }
}

/// The files that are attached to a record. They lie in its row, out of sight, and its sheet has a `FileMirror`.
struct FileList: Component {
    let files: [DocumentDetail]
    let holder: RecordKey?
    var style: StaticString?

    var body: Markup {
        ul(.class(style), Attribute(Mark.list, "file"), Attribute(Mark.scope, "none")) {
            if let holder {
                for file in files { row(file, of: holder) }
            }
        }
    }

    private func row(_ file: DocumentDetail, of holder: RecordKey) -> Markup {
        li(.class("row file"), .record(file.document.id), .pending(file.picture?.isWaiting == true)) {
            FileBadge(file: file)
            a(.class("row-main"), .href(Address.document(file.document.id.text))) {
                file.document.name.text
            }
            WriteForm(.remove, to: "\(holder.kind.address)/\(holder.id)/files/:id/delete") {
                button(.class("icon-button soft"), .ariaLabel(L(.removeFile(name: file.document.name)))) { Icon.close }
            }
        }
    }
}

/// Files that are waiting to be attached. Their form names, as `holderID`, the record that this list is inside.
struct WaitingFiles: Component {
    var body: Markup {
        RecordList(kind: .attachment, scope: "holderID", style: "card rows waiting-files") {}
        RowTemplate(kind: .attachment) {
            li(.class("row")) {
                FileBadge(file: nil)
                span(.class("row-main")) { Slot("name", L(.receipt)) }
            }
        }
    }
}

struct FileMirror: Component {
    var body: Markup { ul(.class("card rows"), .onlyWhenEditing, Attribute(Mark.mirror, "file")) }
}

struct FileBadge: Component {
    /// Nil for one that the server has not seen yet.
    let file: DocumentDetail?

    var body: Markup {
        span(.class("badge"), .ariaHidden, .waitingPicture) {
            if let file, let thumbnail = file.picture?.thumbnail {
                img(
                    .src(Address.picture(of: RecordKey(file.document.id), thumbnail)), Attribute("alt", ""),
                    Attribute("loading", "lazy"))
            } else {
                file?.document.kind == .folder ? Icon.folder : file?.document.kind == .file ? Icon.clip : Icon.note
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

/// Sends a word processor's file to the preview of its import as soon as it is chosen.
struct WordImportRow: Component {
    let project: Project

    var body: Markup {
        form(
            .class("upload needs-script"), Attribute("method", "post"), Attribute("enctype", "multipart/form-data"),
            Attribute("action", Address.imports), .flag(.sends)
        ) {
            HiddenField(name: "project", value: project.id.text)
            label(.class("row menu-row soft")) {
                Icon.inbox
                span { L(.importFromWord) }
                input(.type("file"), .name("file"), .required)
            }
            progress(.ariaLabel(L(.importing)))
        }
    }
}
