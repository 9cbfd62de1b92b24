import HubBrowser
import HubCore
import HubHTML
import HubServices
import HubStore
import HubWording

/// How the manuscript is to look and what goes into it, beside its first pages. Each choice is saved as it is made.
struct CompileView: Component {
    private let project: Project
    private let tree: DocumentTree
    private let book: Book
    private let pictures: [Document]
    private let version: Int

    private var setup: Compilation { book.setup }
    private var home: String { "\(Address.projects)/\(project.id.text)" }

    init(_ project: Project, _ workspace: Workspace) throws {
        self.project = project
        tree = try workspace.documents.all(in: project.id)
        book = try workspace.documents.sketchOfBook(of: project, tree: tree)
        pictures = try tree.descendants(of: nil).map(\.document).filter {
            try workspace.documents.detail(of: $0).picture != nil
        }
        version = try workspace.offline.version(of: .anything, in: project.id)
    }

    var body: Markup {
        PageHeader(L(.compile), back: (Address.project(project, .documents), project.title))
        if tree.manuscript.isEmpty {
            EmptyState(.note, L(.noDocumentsTitle), L(.emptyOutlineHint)) {
                LinkButton(L(.documents), to: Address.project(project, .documents))
            }
        } else {
            div(.class("columns stack")) {
                div(.class("stack")) {
                    setupForm { presets }
                    preview
                    downloads
                }
                div(.class("stack")) {
                    setupForm { titlePage }
                    SectionHeader(L(.whatGoesIn)) {
                        span(.class("aside"), .serversFigure) { L(.words(book.wordCount)) }
                    }
                    contents
                }
            }
        }
    }

    private func setupForm(@MarkupBuilder fields: () -> Markup) -> WriteForm {
        WriteForm(
            .update, to: Address.project(project, page: .compilation),
            attributes: [.class("fields"), Attribute(Mark.autosave, "change")], content: fields)
    }

    @MarkupBuilder private var presets: Markup {
        if !book.isScreenplay {
            Segments(name: "preset", title: L(.layout), selected: setup.preset, showsTitle: false)
            p(.class("hint")) { L(setup.preset.hint) }
        }
        if setup.preset == .standard || book.isScreenplay {
            Segments(name: "paper", title: L(.paperSize), selected: setup.paper, showsTitle: false)
        }
    }

    private var preview: Markup {
        let isBound = setup.preset != .standard && !book.isScreenplay
        let firstOfText = isBound ? 3 : 2
        let opening = [isBound && setup.preset == .ebook ? 0 : 1] + (book.sections.isEmpty ? [] : [firstOfText])
        let pages = opening + (book.wordCount > 600 || book.sections.count > 1 ? [firstOfText + 1] : [])
        return div(.class("book-preview"), .role("group"), .ariaLabel(L(.firstPages)), Attribute("tabindex", "0")) {
            for page in pages {
                img(
                    .src("\(home)/pages/\(page)/preview/\(version)"),
                    Attribute("alt", L(page == 0 ? .coverPicture : .onPage(page: page))))
            }
        }
    }

    private var downloads: Markup {
        let order: [Manuscript] =
            switch setup.preset {
            case _ where book.isScreenplay: [.pdf, .docx, .markdown, .epub]
            case .standard: [.docx, .pdf, .epub, .markdown]
            case .paperback: [.pdf, .docx, .epub, .markdown]
            case .ebook: [.epub, .pdf, .docx, .markdown]
            }
        return div(.class("card rows"), .behaviour("downloads")) {
            for manuscript in order {
                DownloadRow(title: L(manuscript.phrase), address: "\(home)/\(manuscript.rawValue)")
            }
            MenuLink(
                icon: .mail, title: L(.recordSubmission), address: Address.project(project, page: .submissions) + "#new"
            )
        }
    }

    @MarkupBuilder private var titlePage: Markup {
        Labelled(L(.bookTitle)) {
            input(.name("title"), .field("title"), .value(setup.title?.text), .placeholder(project.title))
        }
        Labelled(L(.bookAuthor)) {
            input(.name("author"), .field("author"), .value(setup.author?.text), .placeholder(.plain(book.author)))
        }
        if setup.preset == .standard || book.isScreenplay {
            Labelled(L(.contactDetails), hint: L(.contactDetailsHint)) {
                textarea(.name("contact"), .field("contact"), Attribute("rows", "3")) { setup.contact }
            }
        }
        if setup.preset == .ebook {
            Labelled(L(.coverPicture), hint: L(.bookCoverHint)) {
                select(.name("coverID"), .field("coverID")) {
                    Option(value: "", title: L(.coverFromTitle))
                    for picture in pictures {
                        Option(value: picture.id.text, title: L(picture.name), isSelected: picture.id == setup.coverID)
                    }
                }
            }
        }
        Labelled(L(.bookLanguage)) {
            select(.name("language"), .field("language")) {
                Option(value: "", title: L(.automatic))
                for language in Language.allCases {
                    Option(value: language.rawValue, title: language.title, isSelected: language == setup.language)
                }
            }
        }
        if !book.isScreenplay {
            CheckField(name: "sceneTitles", title: L(.printSceneTitles), isOn: setup.showsSceneTitles)
        }
    }

    private var contents: Markup {
        let roots = tree.manuscriptFolders
        return div(.class("card padded")) { choices(roots.count > 1 ? roots : tree.contents(of: roots.first?.id)) }
    }

    private func choices(_ documents: [Document]) -> Markup {
        ul(.class("compile-choices")) {
            for document in documents where document.kind != .file {
                li(.record(document.id)) {
                    WriteForm(.update, .document, .class("spread"), .autosave) {
                        CheckField(name: "compiled", title: L(document.worded), isOn: document.isCompiled)
                        span(.class("aside")) { L(Figure(tree.wordCount(of: document))) }
                    }
                    if document.kind == .folder && document.isCompiled { choices(tree.contents(of: document.id)) }
                }
            }
        }
    }
}

extension Compilation.Preset: Named {
    var title: Text {
        self == .standard ? L(.presetStandard) : self == .paperback ? L(.presetPaperback) : L(.presetEbook)
    }

    fileprivate var hint: Phrase {
        self == .standard ? .presetStandardHint : self == .paperback ? .presetPaperbackHint : .presetEbookHint
    }
}

extension Compilation.Paper: Named {
    var title: Text { self == .a4 ? "A4" : "US Letter" }
}

extension Manuscript {
    fileprivate var phrase: Phrase {
        switch self {
        case .docx: .manuscriptAsWord
        case .pdf: .manuscriptAsPDF
        case .epub: .manuscriptAsEPUB
        case .markdown: .manuscriptAsMarkdown
        }
    }
}
