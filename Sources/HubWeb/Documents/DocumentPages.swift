import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// The whole screen for one text. It is either written or read, so that a long one is never in the page twice.
struct TextPage: Component {
    let text: Document
    let project: Project
    let progress: WritingProgress
    let isReading: Bool

    var body: Markup {
        let address = Address.document(text.id.text)
        div(.class(isReading ? "text-page" : "text-page writing"), .record(text.id)) {
            div(.class("spread")) {
                a(.class("icon-button"), .href(Address.holder(of: text, in: project)), .ariaLabel(L(.documents))) {
                    Icon.back
                }
                span(.class("aside"), .serversFigure) { L(Dotted(Phrase.words(text.wordCount), today)) }
                div(.class("buttons")) {
                    a(.class("text-button"), .href(isReading ? address : "\(address)?read=true")) {
                        isReading ? L(.modeWrite) : L(.modeRead)
                    }
                    a(.class("icon-button"), .href("\(address)/versions"), .ariaLabel(L(.versions))) { Icon.clock }
                }
            }
            h1(.class(isReading ? "note-title" : "unseen")) { L(text.worded) }
            if isReading {
                div(.class("reading")) { MarkdownView(text: text.body) }
            } else {
                WriteForm(.update, .document, .class("note-editor"), .autosave) {
                    TextFields(
                        titleField: "name", title: text.name == .untitled ? nil : text.name.text, text: text.body)
                }
            }
        }
    }

    private var today: Phrase? {
        let written = Figure(progress.writtenToday)
        let figure: any Worded =
            progress.todaysTarget.map { Phrase.countOf(done: written, total: Figure($0)) } ?? written
        return progress.writtenToday == 0 && progress.todaysTarget == nil
            ? nil : .namedAmount(name: Phrase.today, amount: figure)
    }
}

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
