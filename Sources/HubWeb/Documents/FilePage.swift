import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct FilePage: Component {
    private static let mostPagesShown = 300

    let file: DocumentDetail
    /// Of a PDF.
    let pageCount: Int
    let project: Project

    var body: Markup {
        let document = file.document
        let address = Address.file(document.id)
        PageHeader(
            L(document.name), eyebrow: file.upload.map { L($0.wordedSize) },
            back: (Address.holder(of: document, in: project), L(.documents)))
        div(.class("narrow stack"), .pending(file.picture?.isWaiting == true)) {
            div(.class("card rows")) { DownloadRow(title: L(.download), address: "\(address)?download=true") }
            if file.upload?.name.text.contains(/(?i)\.(docx|odt|rtf)$/) == true {
                form(
                    .class("fields"), Attribute("method", "post"),
                    Attribute("action", "\(Address.document(document.id.text))/imports")
                ) {
                    button(.class("button")) { L(.importAsTexts) }
                    p(.class("hint")) { L(.importAsTextsHint) }
                }
            }
            if let thumbnail = file.picture?.thumbnail {
                div(.class("viewable")) {
                    img(
                        .class("attached-picture"), .src(Address.picture(of: RecordKey(document.id), thumbnail)),
                        Attribute("alt", document.name.text))
                    PictureViewer.opener(of: address)
                }
                PictureViewer()
            } else if pageCount > 0 {
                pages
            } else if file.picture?.isWaiting != true {
                p(.class("card padded hint")) { L(.noPreview) }
            }
        }
    }

    @MarkupBuilder private var pages: Markup {
        for page in 1...min(pageCount, Self.mostPagesShown) {
            img(
                .class("pdf-page"), .src("\(Address.document(file.document.id.text))/pages/\(page)"),
                Attribute("alt", L(.pageOfPages(page: page, total: pageCount))), Attribute("loading", "lazy"))
        }
        if pageCount > Self.mostPagesShown { p(.class("hint")) { L(.morePagesInFile) } }
    }
}
