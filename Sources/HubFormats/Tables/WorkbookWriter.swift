internal import CXLSXWriter
import Foundation
import HubCore

/// Writes one sheet as XLSX, with real numbers and days. Text is never run as a formula.
package enum WorkbookWriter {
    package struct Failure: Error {
        let code: UInt32
    }

    /// The first row holds the headings. `path` and its folder are used for the work.
    package static func bytes(of rows: [[CSVWriter.Cell]], sheet name: String, at path: String) throws -> [UInt8] {
        let folder = strdup(URL(fileURLWithPath: path).deletingLastPathComponent().path)
        defer {
            free(folder)
            unlink(path)
        }
        var options = lxw_workbook_options()
        options.tmpdir = .init(folder)
        let workbook = workbook_new_opt(path, &options)
        let sheet = workbook_add_worksheet(workbook, name)
        let heading = workbook_add_format(workbook)
        format_set_bold(heading)
        let day = workbook_add_format(workbook)
        format_set_num_format_index(day, 14)
        let cents = workbook_add_format(workbook)
        format_set_num_format(cents, "#,##0.00")
        worksheet_freeze_panes(sheet, 1, 0)
        worksheet_set_column(sheet, 0, lxw_col_t(rows.first?.count ?? 0), 18, nil)
        for (row, cells) in zip(lxw_row_t(0)..., rows) {
            for (column, cell) in zip(lxw_col_t(0)..., cells) {
                switch cell {
                case .day(let value?):
                    worksheet_write_number(sheet, row, column, Double(value.number + 25_569), day)
                case .number(let text?):
                    let hasCents = text.drop { $0 != "." }.count == 3
                    worksheet_write_number(sheet, row, column, Double(text) ?? 0, hasCents ? cents : nil)
                case .text(let text?), .code(let text?):
                    // A cell holds 32,767 characters.
                    worksheet_write_string(
                        sheet, row, column, String(text.unicodeScalars.prefix(32_000)), row == 0 ? heading : nil)
                default: break
                }
            }
        }
        let result = workbook_close(workbook)
        guard result == LXW_NO_ERROR else { throw Failure(code: result.rawValue) }
        return Array(try Data(contentsOf: URL(fileURLWithPath: path)))
    }
}
