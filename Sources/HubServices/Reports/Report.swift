import HubCore
import HubFormats
import HubStore
import HubWording

/// A file to be saved or printed.
package struct Download: Sendable {
    package let name: String
    package let mediaType: String
    package let bytes: [UInt8]
}

/// What a project can be taken out as, in the reader's language. The raw value ends its address.
package enum Report: String, CaseIterable, Sendable {
    case budgetCSV = "budget.csv"
    case budgetPDF = "budget.pdf"
    case projectPDF = "project.pdf"
    case guestsCSV = "guests.csv"
    case budgetXLSX = "budget.xlsx"
    case guestsXLSX = "guests.xlsx"

    package var mediaType: String {
        switch self {
        case .budgetCSV, .guestsCSV: "text/csv; charset=utf-8"
        case .budgetXLSX, .guestsXLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
        case .budgetPDF, .projectPDF: "application/pdf"
        }
    }

    package func make(for id: Project.ID, in workspace: Workspace, from folder: DataFolder) throws -> Download {
        let project = try workspace.find(id)
        let name =
            project.name.text + (subject.map { " – " + $0.text(in: workspace.account.language) } ?? "")
            + rawValue.drop { $0 != "." }
        return Download(name: name, mediaType: mediaType, bytes: try bytes(of: project, in: workspace, from: folder))
    }

    private var subject: Phrase? { self == .projectPDF ? nil : isOfGuests ? .guests : .budget }
    private var isOfGuests: Bool { self == .guestsCSV || self == .guestsXLSX }

    private func table(_ rows: [[CSVWriter.Cell]], in language: Language, folder: DataFolder) throws -> [UInt8] {
        guard self == .budgetCSV || self == .guestsCSV else {
            return try WorkbookWriter.bytes(
                of: rows, sheet: subject?.text(in: language) ?? "", at: folder.newTemporaryPath())
        }
        var writer = CSVWriter(decimalMark: language.decimalMark)
        for row in rows { writer.add(row) }
        return writer.bytes
    }

    private func bytes(of project: Project, in workspace: Workspace, from folder: DataFolder) throws -> [UInt8] {
        let language = workspace.account.language
        guard !isOfGuests else {
            return try table(workspace.guests.list(in: project.id).rows(in: language), in: language, folder: folder)
        }
        let budget = try workspace.budget.visibleFigures(of: project).map {
            try BudgetReport(budget: $0, vendors: workspace.budget.vendors(in: project.id), language: language)
        }
        guard self == .budgetPDF || self == .projectPDF else {
            return try table(budget.orMissing().rows, in: language, folder: folder)
        }

        let subtitle = Dotted(subject, Phrase.asOf(day: WrittenDay(workspace.today, withYear: .date)))
        let document = try PDFDocument(
            title: project.name.text, subtitle: subtitle.text(in: language), accent: project.color.rgb)
        if self == .projectPDF {
            try ProjectReport(project: project, workspace: workspace, document: document, folder: folder).write(
                with: budget)
        } else {
            try budget.orMissing().write(to: document)
        }
        return try document.finish()
    }
}

extension Language {
    /// A table's cell, with what is said of it in small print below.
    func cell(_ main: (any Worded)?, below detail: (any Worded)? = nil) -> StyledText {
        var text = StyledText(main?.text(in: self) ?? "")
        if let detail = detail?.text(in: self), !detail.isEmpty { text += StyledText("\n" + detail).with(.small) }
        return text
    }

    func column(_ heading: Phrase, _ share: Double, isFigure: Bool = false) -> PDFDocument.Column {
        PDFDocument.Column(heading.text(in: self), share, isFigure: isFigure)
    }
}
