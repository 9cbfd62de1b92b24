import HubBrowser
import HubCore
import HubFormats
import HubFront
import HubHTML
import HubHTTP
import HubServices
import HubStore
import HubWording

/// Importing any file but one of expenses, which has a project's own pages, and exporting.
extension Routes {
    mutating func addFileImports() {
        let staged = "\(Address.fileImports)/:staged"
        page(Address.imports) { _, workspace in
            let earlier = try workspace.projects.destinations().flatMap { try workspace.imports.all(in: $0.id) }.sorted
            {
                $0.stamps.created > $1.stamps.created
            }
            return .importing(
                refusal: nil,
                earlier: EarlierImports(
                    imports: Array(earlier.prefix(20)), account: workspace.account, today: workspace.today))
        }
        direct("POST", Address.imports) { call, visit in
            guard let file = call.request.file else {
                return try visit.page(status: 422) { _ in .importing(refusal: Refusal(.unknownFormat)) }
            }
            return try visit.stage(file, under: Address.fileImports, into: call.typed("project"))
        }
        page(staged) { call, workspace in
            let reading = try attempt {
                try read(call, for: workspace.account)?.placed(into: call.fields.optional("project"), in: workspace)
            }
            if case .failure(let refusal) = reading, refusal.field == nil { return .importing(refusal: refusal) }
            if case .success(nil) = reading {
                let bytes = try call.hub.folder.staged(call.id("staged"), for: workspace.account)
                guard
                    (try? ExpenseFile(bytes, options: ImportOptions(call.fields), usual: workspace.account.currency))
                        != nil
                else { return .importing(refusal: Refusal(.unknownFormat)) }
            }
            let view = try FilePreview(
                reading: reading, call: call, staged: call.id("staged"), projects: workspace.projects.destinations())
            return .accountPage(L(.importFile), back: (Address.imports, L(.importAndExport))) { view }
        }
        stagedImport(at: staged) { call, account, report in
            var file = try read(call, for: account).required("file")
            try file.unpackFiles(into: call.hub)
            return { [file] workspace in
                try file.placed(into: call.fields.optional("project"), in: workspace).apply(
                    in: workspace, projectID: call.id("staged"), progress: report)
            }
        }
        direct("GET", Address.export) { _, visit in try visit.hub.response(exporting: nil, as: visit.signedIn()) }
        direct("GET", "/projects/:project/export.zip") { call, visit in
            try visit.hub.response(exporting: call.id("project") as Project.ID, as: visit.signedIn())
        }
    }
}

private func read(_ call: Call, for account: Account) throws -> FileImport? {
    try FileImport(
        path: call.hub.folder.pathOfStaged(call.id("staged"), for: account), named: call.typed("name"),
        options: ImportOptions(call.fields), for: account, in: call.hub)
}

extension Screen {
    fileprivate static func importing(refusal: Refusal?, earlier: EarlierImports? = nil) -> Screen {
        accountPage(L(.importAndExport)) {
            if let refusal { Callout(text: L(refusal)) } else { p(.class("hint")) { L(.readableFormats) } }
            FileChooser(address: Address.imports)
            SectionHeader(L(.exportTitle))
            p(.class("hint")) { L(.exportHint) }
            div(.class("card rows")) { DownloadRow(title: L(.exportAll), address: Address.export) }
            if let earlier { earlier }
        }
    }
}

private struct FilePreview: Component {
    /// Success with nil is a file of expenses. A failure is a question that one of the menus answers.
    let reading: Result<FileImport?, Refusal>
    let call: Call
    let staged: Import.ID
    let projects: [Project]

    var body: Markup {
        strong { call.typed("name") }
        if case .success(nil) = reading {
            p { L(.holdsExpenses) }
            ul(.class("card rows")) {
                for project in projects {
                    LinkRow(
                        icon: .wallet, title: project.title,
                        address:
                            "\(Address.project(project, page: .imports))/\(staged.text)?"
                            + URLCoding.query(["name": call.typed("name"), "encoding": call.typed("encoding")])
                    )
                }
            }
        } else {
            QueryForm(address: "\(Address.fileImports)/\(staged.text)", sendsOnChange: true) {
                HiddenField(name: "name", value: call.typed("name"))
                if case .failure(let refusal) = reading { Callout(text: L(refusal)) }
                questions
                if case .success(let found?) = reading { preview(found) }
            }
        }
    }

    @MarkupBuilder private var questions: Markup {
        if (try? reading.get())?.own == nil {
            menu("project", .importInto, none: .ownProjects, projects.map { ($0.id.text, $0.title) })
        }
        if isAsked("dateOrder") {
            menu("dateOrder", .dateOrder, none: .chooseOne, [("dmy", L(.dayFirst)), ("mdy", L(.monthFirst))])
        }
        let encoding = (try? reading.get())?.file?.encoding
        if encoding != nil || isAsked("encoding") { EncodingMenu(reading: encoding, chosen: call.typed("encoding")) }
    }

    private func isAsked(_ field: String) -> Bool {
        if case .failure(let refusal) = reading, refusal.field == field { true } else { !call.typed(field).isEmpty }
    }

    private func menu(_ name: StaticString, _ title: Phrase, none: Phrase, _ choices: [(String, Text)]) -> Labelled {
        Labelled(L(title)) {
            select(.name(name)) {
                for (value, title) in [("", L(none))] + choices {
                    Option(value: value, title: title, isSelected: value == call.typed(name.description))
                }
            }
        }
    }

    @MarkupBuilder private func preview(_ found: FileImport) -> Markup {
        div(.class("stack"), .behaviour("import"), Attribute(Mark.address, destination(after: found))) {
            progress(Attribute("max", "100"), .hidden(), .ariaLabel(L(.importing)))
            button(.type("button"), .class("button"), Attribute("disabled", when: found.total == 0)) {
                found.total == 0 ? L(.nothingToImport) : L(.importFile)
            }
        }
        if let own = found.own {
            p(.class("hint")) { L(.ownExportHint) }
            group(L(.recordCount(count: own.newCount)), facts: nil, own.projectNames.map { (.plain($0), nil) })
        }
        for part in found.parts.prefix(50) {
            let todos = part.fresh.todos.prefix(20).map {
                (
                    Text.plain($0.title.text),
                    L(
                        Dotted(
                            $0.list, $0.day.map { WrittenDay($0, withYear: .date) }, $0.isDone ? Phrase.markDone : nil))
                        as Text?
                )
            }
            group(
                L(part.name), facts: L(part.summary),
                todos
                    + part.fresh.ideas.prefix(20).map {
                        (.plain($0.title?.text ?? $0.link.text), .plain($0.link.domain))
                    }
                    + part.fresh.texts.prefix(200).map {
                        (L($0.name), L(Dotted($0.folders.first, Phrase.words(Prose.wordCount($0.body)))))
                    })
        }
        let remarks = found.remarks
        if !remarks.isEmpty {
            group(L(.importReport), facts: L(remarks.count), remarks.prefix(200).map { (L($0.subject), L($0.reason)) })
        }
    }

    /// A project that is still to be made takes the id of its file.
    private func destination(after found: FileImport) -> String {
        guard found.parts.count == 1, let part = found.parts.first else { return Address.projects }
        return
            "\(Address.projects)/\(part.project?.id.text ?? staged.text)/\(!part.fresh.texts.isEmpty ? "outline" : part.fresh.ideas.isEmpty ? "checklists" : "ideas")"
    }

    private func group(_ title: Text, facts: Text?, _ rows: [(Text, Text?)]) -> Markup {
        div {
            SectionHeader(title) { span(.class("aside")) { facts ?? "" } }
            ul(.class("card rows")) {
                for (title, facts) in rows {
                    li(.class("row")) {
                        span(.class("row-main")) {
                            span(.class("row-title")) { title }
                            span(.class("meta")) { facts ?? "" }
                        }
                    }
                }
            }
        }
    }
}
