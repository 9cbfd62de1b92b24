import Foundation
import HubCore
import HubFormats
import TestSupport
import Testing

private func read(_ bytes: [UInt8], _ options: [String: JSON] = [:], in code: String = "EUR") throws -> ExpenseFile {
    var options = try ImportOptions(Fields(options))
    options.isForBudget = true
    let table = try Table(DecodedText(bytes, encoding: options.encoding))
    return try ExpenseFile(TableLayout(table, options: options), usual: Currency(code))
}

private func rows(_ text: String, _ options: [String: JSON] = [:], in code: String = "EUR") throws -> [String] {
    let file = try read(Array(text.utf8), options, in: code)
    #expect(file.questions.isEmpty, "\(file.questions)")
    return file.expenses.map { "\($0.day?.text ?? "-") \($0.title.text) \($0.amount.text)" }
}

@Test(arguments: [
    "Date,Item,Amount\n2027-04-02,Tiles,2400\n2027-04-13,Grout,18.75\n",
    "\u{FEFF}Datum;Beschreibung;Betrag\r\n02.04.2027;Tiles;2.400\r\n13.04.2027;Grout;18,75\r\n",
    "sep=|\nAmount | Date | Item\n2400 | 2 Apr 2027 | Tiles\n18.75 | April 13, 2027 | Grout",
    "Bathroom costs,,\n,,\nWhen,What,Cost\n4/2/27,Tiles,\"€2,400.00\"\n\n4/13/27,Grout,€18.75\n,Total,\"€2,418.75\"\n",
    "02/04/2027\tTiles\t-2 400,00\t100,00\r13/04/2027\tGrout\t-18,75\t81,25\r",
    "Дата;Описание;Расход;Приход\n2 апреля 2027 г.;Tiles;2\u{A0}400,00;\n13 апреля 2027 г.;Grout;18,75;0\n",
    "20270402120000,DEBIT,1001,Tiles,2400.00\n20270413120000,DEBIT,1002,Grout,18.75\n",
    "Date,Item,Amount\n2027-04-02,Tiles,2.4E+03\n2027-04-13,Grout,1.875E+01\n",
    "Date,Item,Quantity,Cost each,Status\n2027-04-02,Tiles,96,25,\n2027-04-13,Grout,1,18.75,\n2027-04-14,DJ,1,3,отменено\n",
    "Date,Item,Qty,Price\n46479,Tiles,96,25\n46490,Grout,1.5,12.500000000000002\n",
    "Date,Item,Amount\n2027-04-02T10:00:00Z,\"Tiles\",2400.00-\n2027-04-13 09:30,Grout,18.75-\n",
])
func `one table gives the same expenses however it was saved`(text: String) throws {
    #expect(try rows(text) == ["2027-04-02 Tiles 2400.00", "2027-04-13 Grout 18.75"])
}

@Test func `a day without a year stays in the notes of its expense`() throws {
    #expect(try read(Array("Date,What,Cost\n14 Nov,Paint,12".utf8)).expenses.map(\.notes) == ["14 Nov"])
}

@Test func `money that came back is negative`() throws {
    #expect(try rows("Item,Cost\nSofa,1500\nLamp,20\nSofa back,\"(1,204.10)\"").last == "- Sofa back -1204.10")
    #expect(try rows("Item,Out,In\nSofa,15,\nBack,,5") == ["- Sofa 15.00", "- Back -5.00"])
    #expect(try rows("Item,Amount,Type\nSofa,15,debit\nBack,5,credit") == ["- Sofa 15.00", "- Back -5.00"])
    #expect(try rows("Item,Amount\nSofa,15\nBack,5.00 CR") == ["- Sofa 15.00", "- Back -5.00"])
}

@Test(arguments: [
    ("Date,Item,Amount\n01/02/2027,A,5", "dateOrder", "mdy", "2027-01-02 A 5.00"),
    ("Item,Amount\nA,-5\nB,7", "spending", "negative", "- A 5.00"),
    ("Item\tAmount\nA\t2.400", "decimalMark", "comma", "- A 2400.00"),
    ("A,2.50,\nB,,3.00", "columns", "title,in,out", "- A -2.50"),
    ("Date,Item,Amount\n2027-03-01,A,5\n2027-03-02,B,7\n2027-03-03,C,-9", "spending", "negative", "2027-03-01 A -5.00"),
    ("Item,Amount,Fee\nA,5.00,0.50\nB,7.00,0.00", "columns", "title,amount,fee", "- A 5.50"),
    ("Item,Cost,Qty\nChair,4.50,40", "columns", "title,unitPrice,quantity", "- Chair 180.00"),
    ("Item,Amount,Status\nA,5,varattu\nB,7,paid", "marks", "varattu=leaveOut", "- B 7.00"),
    ("Item,Amount\nYhteensä,12\nA,5\nB,7", "marks", "line:2=leaveOut", "- A 5.00"),
    ("Item,Cost,Paid\nA,50,10", "columns", "title,amount", "- A 50.00"),
    ("A,2.50,5.00\nB,1.00,3.00", "columns", "title,ignored,amount", "- A 5.00"),
])
func `what a file leaves open is asked, and the answer settles it`(
    text: String, field: String, answer: String, first: String
) throws {
    #expect(try read(Array(text.utf8)).questions.map(\.field) == [field])
    #expect(try rows(text, [field: .string(answer)]).first == first)
}

@Test(arguments: [String.Encoding.utf8, .utf16, .utf32])
func `Unicode is read without a word`(encoding: String.Encoding) throws {
    let file = try read(Array(#require("2027-04-02;陶芸の道具;350,00".data(using: encoding))))
    #expect(file.layout.table.encoding == nil)
    #expect(file.expenses.map(\.title.text) == ["陶芸の道具"])
}

@Test func `other text comes with the encoding that was taken and a line of it`() throws {
    let line = "2027-04-02;Плитка для ванной и краска для стен;350,00"
    let cyrillic = line.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.isASCII ? $0.value : $0.value &- 0x350) }
    let bytes = Array("2027-04-01;Tape;1,00\n".utf8) + cyrillic
    #expect(try read(bytes).layout.table.encoding?.encoding == "windows-1251")
    #expect(try read(bytes).layout.table.encoding?.line == line)
}

@Test func `a named encoding is taken, and one that does not exist is refused`() throws {
    let bytes = Array("Cr".utf8) + [0xE8] + "me;3,50".utf8
    #expect(try read(bytes, ["encoding": "windows-1252"]).expenses.first?.title.text == "Crème")
    #expect(try read(bytes, ["encoding": "windows-1250"]).layout.table.encoding?.line == "Crčme;3,50")
    #expect(throws: Refusal(.notOneOf(DecodedText.offeredEncodings), field: "encoding")) {
        try read(bytes, ["encoding": "runes"])
    }
}

@Test func `a row that cannot be read is listed with its line and reason`() throws {
    let text =
        "Date,Item,Amount\n2027-02-30,A,1\n2027-03-01,\"B\nb\",12abc\n2027-03-01,C,1,50\n2027-03-01,D,\n2027-03-01,Total Wine,4\n2027-03-02,E,5\n,,9"
    let file = try read(Array(text.utf8), ["leaveOut": "8"])
    #expect(file.skipped.map(\.row.line) == [2, 3, 5, 6, 8, 9])
    #expect(
        file.skipped.map(\.reason) == [
            .badDate("2027-02-30"), .badAmount("12abc", Refusal(.notAnAmount)), .tooManyCells, .noAmount, .leftOut,
            .total,
        ])
    #expect(file.expenses.map(\.title.text) == ["Total Wine"])
    #expect(throws: Refusal(.unclosedQuote(line: 2))) { try read(Array("Item,Cost\n\"A,1\nB,2".utf8)) }
    #expect(throws: Refusal(.unreadableFile)) { try read([0x50, 0x4B, 3, 4, 20, 0, 6, 0, 8, 0, 0, 0]) }
    #expect(throws: Refusal(.noExpensesInFile)) { try read(Array("Dear Ana,\nsee you soon".utf8)) }
}

@Test func `any text is written as CSV that reads back the same, and never as a formula`() throws {
    var random = Seeded(7)
    for _ in 0..<1_000 {
        let text = "x" + random.text(of: ["=", "+", "-", "@", "'", "\"", ",", ";", "\n", " ", "я"], upTo: 5) + "x"
        let cell = random.text(of: ["=", "'", "-", "@"], upTo: 2) + text
        var writer = CSVWriter(decimalMark: random.pick([".", ","]))
        for _ in 0..<3 { writer.add([.text(cell), .number("-1.5"), .text("end")]) }
        #expect(!"=+-@".utf8.contains(writer.bytes[4]))
        #expect(try CSV(utf8: DecodedText(writer.bytes).utf8).rows.map { $0[0] } == [cell, cell, cell])
    }
}

@Test func `no bytes make the reader trap`() {
    var random = Seeded(8)
    let pieces = [
        "Amount", "Date", "Qty", "Total", ",", ";", "\n", "\"", "-", "9999999999999", "1.5", "1/2/03", "€", "CR", "é",
        " ", "=",
    ]
    let readable = (0..<3_000).count { _ in
        (try? read(Array(random.text(of: pieces, upTo: 25).utf8)))?.expenses.isEmpty == false
    }
    #expect(readable > 50)
}

@Test(arguments: [
    """
    OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><STMTRS><CURDEF>EUR<BANKTRANLIST>
    <STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20270402120000[-5:EST]<TRNAMT>-2400<NAME>Tiles &amp; more</STMTTRN>
    <STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20270413<TRNAMT>18,75<NAME>Grout</STMTTRN>
    </BANKTRANLIST><LEDGERBAL><BALAMT>99.00</LEDGERBAL></STMTRS></OFX>
    """,
    """
    <?xml version="1.0" encoding="UTF-8"?><Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt><Stmt>
    <Bal><Amt Ccy="EUR">99.00</Amt></Bal>
    <Ntry><Amt Ccy="EUR">2400.000</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts><Cd>BOOK</Cd></Sts><BookgDt><Dt>2027-04-02</Dt></BookgDt>
    <NtryDtls><TxDtls><RltdPties><Dbtr><Nm>Me</Nm></Dbtr><Cdtr><Nm>Tiles &amp; more</Nm></Cdtr></RltdPties></TxDtls></NtryDtls></Ntry>
    <Ntry><Amt Ccy="EUR">18.75</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><DtTm>2027-04-13T10:00:00</DtTm></BookgDt>
    <AddtlNtryInf>Grout</AddtlNtryInf></Ntry></Stmt></BkToCstmrStmt></Document>
    """,
])
func `a statement in OFX or CAMT gives its entries, and one that is cut off is refused`(text: String) throws {
    #expect(try rows(text, in: "GBP") == ["2027-04-02 Tiles & more 2400.00", "2027-04-13 Grout -18.75"])
    #expect(try read(Array(text.utf8), in: "GBP").commonestCurrency?.code == "EUR")
    #expect(throws: Refusal(.damagedFile)) { try read(Array(text.utf8.dropLast(60))) }
}

@Test func `an empty cell under Paid is not paid, and under Status it is asked about`() throws {
    #expect(try read(Array("Item,Cost,Paid?\nA,500,yes\nB,80,".utf8)).expenses.map(\.status) == [.paid, .pending])
    #expect(try read(Array("Item,Cost,Status\nA,500,paid\nB,80,".utf8)).questions.map(\.field) == ["marks"])
}

@Test func `a gross amount is the sum of its parts, and no balance`() throws {
    #expect(try rows("Item,Net,VAT,Gross\nA,100.00,20.00,120.00\nB,50.00,10.00,60.00") == ["- A 120.00", "- B 60.00"])
}

@Test(arguments: ["Date,Weight\n2027-01-01,70.25\n2027-01-02,70.10", "Title,Rating\nDune,4.27\nEmma,4.04"])
func `two decimals alone do not make a budget`(text: String) throws {
    let layout = try TableLayout(Table(DecodedText(Array(text.utf8))), options: ImportOptions(Fields([:])))
    #expect(layout.questions == [.kind])
}

@Test func `a stray dot after a currency, or an estimate that is no number, loses no row`() throws {
    #expect(try rows("Item,Amount,Currency\nA,5.00,EUR.\nB,7.00,ＥＵＲ") == ["- A 5.00", "- B 7.00"])
    #expect(try rows("Item,Estimated,Actual\nA,n/a,5.00\nB,6.00,7.00").filter { !$0.hasSuffix(" 0.00") }.count == 2)
}

@Test func `what is due in whole numbers is money, and no day`() throws {
    #expect(try rows("Item,Amount due\nHall,45000\nBand,1100") == ["- Hall 45000.00", "- Band 1100.00"])
    #expect(try rows("Item,Total,Deposit,Balance due\nHall,5000,1500,3500") == ["- Hall 1500.00", "- Hall 3500.00"])
}

@Test func `an amount headed by a currency is what was charged`() throws {
    let file = try read(Array("Item,Amount,Currency,Amount in GBP\nA,10.00,EUR,8.60\nB,25.00,GBP,25.00".utf8))
    #expect(file.questions.isEmpty)
    #expect(
        file.expenses.map { "\($0.charged?.text ?? "") \($0.charged?.currency.code ?? "")" } == [
            "8.60 GBP", "25.00 GBP",
        ])
}
