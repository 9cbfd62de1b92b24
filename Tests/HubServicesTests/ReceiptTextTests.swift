import HubCore
import HubFormats
import Testing

@Test(arguments: [
    (
        "FERN CORNER\n14/02/2027 10:31\nRoses 24.00\nTwine 3.50\nSUBTOTAL 27.50\nVAT 20% 5.50\nTOTAL 33.00\nCASH 50.00\nCHANGE 17.00",
        "33"
    ),
    ("КАССОВЫЙ ЧЕК\nЦветочная лавка\n14.02.27\nРозы 2 400,00\nЛента 150,50\nИТОГ\n=2 550,50\nНДС 425,08", "2550.50"),
    ("Гүл дүкені\n14.02.2027\nРаушан 4 500\nБАРЛЫҒЫ: 4 500 тг", "4500"),
])
func `a receipt's likeliest total, day and shop come first`(text: String, total: String) throws {
    let receipt = ReceiptText(text, today: try Day("2027-03-08"))
    #expect(receipt.totals.first == total)
    #expect(receipt.days.map(\.text) == ["2027-02-14"])
    #expect(["FERN CORNER", "Цветочная лавка", "Гүл дүкені"].contains(receipt.shops.first?.text))
}

@Test func `a day that can be read two ways is offered both ways, unless one is still to come`() throws {
    let days = { (text: String) in ReceiptText(text, today: try Day("2027-03-08")).days.map(\.text) }
    #expect(try days("01/02/2027") == ["2027-02-01", "2027-01-02"])
    #expect(try days("01/04/2027") == ["2027-01-04"])
}
