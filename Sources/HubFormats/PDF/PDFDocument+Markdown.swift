extension PDFDocument {
    package func write(_ markdown: Markdown) {
        for block in PrintedBlock.all(in: markdown) {
            switch block {
            case .heading(let text, _): heading(text, level: 2)
            case .rule: paragraph("* * *", indent: 12)
            case .table(let rows): table(rows.first?.map { _ in Column("", 1) } ?? [], rows: rows)
            case .paragraph(let text, let depth), .note(let text, let depth): paragraph(text, indent: depth)
            }
        }
    }
}
