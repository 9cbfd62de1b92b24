import Foundation
import HubCore

/// OFX and CAMT statements become tables with the headings of the first `KnownLayout`.
extension Table {
    static func statement(in text: DecodedText) throws -> Table? {
        let start = String(decoding: text.utf8.prefix(4_000), as: UTF8.self).drop(while: \.isWhitespace)
        let isOFX = start.hasPrefix("OFXHEADER") || (start.hasPrefix("<") && start.uppercased().contains("<OFX>"))
        guard isOFX || (start.hasPrefix("<") && start.contains("BkToCstmr")) else { return nil }
        let entries = isOFX ? try Entry.all(inOFX: text.text) : try Entry.all(inCAMT: text.text)
        guard entries.count <= Limit.importRows else { throw Refusal(.overLimit(.rows)) }
        let headings = ["Booked", "Signed amount", "Currency", "Status", "Other party", "Purpose", "Memo"]
        let rows = ([headings] + entries.map(\.cells)).enumerated().map { CSV.Row(line: $0, cells: $1) }
        return Table(rows, format: isOFX ? .ofx : .camt)
    }
}

private struct Entry {
    var day = ""
    /// Negative for money that went out.
    var amount = ""
    var currency = ""
    var status = "BOOK"
    var party = ""
    var purpose = ""
    var memo = ""

    var cells: [String] {
        [day, WrittenAmount.beyondDoubt(amount.replacing(",", with: ".")), currency, status, party, purpose, memo].map {
            $0.trimmingCharacters(in: .whitespacesAndNewlines)
        }
    }

    /// Version 1 is SGML whose values have no end tags, so it is read as a run of tags, and so is version 2.
    static func all(inOFX text: String) throws -> [Entry] {
        var entries: [Entry] = []
        var currency = ""
        var fields: [String: String]?
        var isEnded = false
        for part in text.replacing("<![CDATA[", with: "").replacing("]]>", with: "").split(separator: "<") {
            let tag = part.prefix { $0 != ">" }.uppercased()
            let value = unescaped(part.drop { $0 != ">" }.dropFirst().trimmingCharacters(in: .whitespacesAndNewlines))
            switch tag {
            case "CURDEF": currency = value
            case "STMTTRN", "STMTTRNP", "/STMTTRN", "/STMTTRNP", "/BANKTRANLIST":
                if let fields { entries.append(Entry(ofx: fields, currency: currency)) }
                fields = tag.hasPrefix("/") ? nil : [tag: ""]
            case "/OFX": isEnded = true
            default: if fields?[tag] == nil { fields?[tag] = value }
            }
        }
        guard isEnded else { throw Refusal(.damagedFile) }
        return entries
    }

    /// A batch is one entry, as it is on the account.
    static func all(inCAMT text: String) throws -> [Entry] {
        guard let document = XMLElement(decoded: text) else { throw Refusal(.damagedFile) }
        return document.all("Ntry").map { element in
            let child = { (name: String) in element.children.first { $0.name == name } }
            let isOut = child("CdtDbtInd")?.text.contains("DBIT") == true
            let amount = child("Amt")?.text.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
            let party = element.all("RltdPties").first?.all(isOut ? "Cdtr" : "Dbtr").first?.all("Nm").first
            let purpose = element.all("Ustrd").map(\.text).joined(separator: " ")
            let remark = child("AddtlNtryInf")?.text ?? ""
            return Entry(
                day: String((child("BookgDt") ?? child("ValDt"))?.children.first?.text.prefix(10) ?? ""),
                amount: (isOut ? "-" : "") + amount, currency: child("Amt")?.attributes["Ccy"] ?? "",
                status: child("Sts").map { $0.children.first?.text ?? $0.text } ?? "BOOK", party: party?.text ?? "",
                purpose: purpose.isEmpty && party == nil ? remark : purpose,
                memo: purpose.isEmpty && party == nil ? "" : remark)
        }
    }

    private static func unescaped(_ text: String) -> String {
        guard text.contains("&") else { return text }
        return [("&lt;", "<"), ("&gt;", ">"), ("&nbsp;", " "), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")]
            .reduce(text) { $0.replacing($1.0, with: $1.1) }
    }
}

extension Entry {
    /// Under `CURRENCY` the amount is in that currency, where under `ORIGCURRENCY` it is converted already.
    fileprivate init(ofx fields: [String: String], currency: String) {
        self.init(
            day: String((fields["DTPOSTED"] ?? fields["DTTRAN"] ?? "").prefix(8)), amount: fields["TRNAMT"] ?? "",
            currency: fields["CURRENCY"] == nil ? currency : fields["CURSYM"] ?? currency,
            status: fields["STMTTRNP"] == nil ? "BOOK" : "PDNG", purpose: fields["NAME"] ?? fields["MEMO"] ?? "",
            memo: fields["NAME"] == nil ? "" : fields["MEMO"] ?? "")
    }
}
