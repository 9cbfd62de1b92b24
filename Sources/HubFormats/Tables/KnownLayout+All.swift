extension KnownLayout {
    /// The first that fits is taken.
    static let all = [
        KnownLayout(
            name: "a bank’s statement",
            columns: [
                "Booked": .day, "Signed amount": .amount, "Currency": .currency, "Status": .status,
                "Other party": .vendor,
                "Purpose": .title, "Memo": .notes,
            ],
            marks: ["Status": ["BOOK": .counts, "PDNG": .pending, "FUTR": .pending, "INFO": .cancelled]],
            spending: .negative),
        KnownLayout(
            name: "Amazon",
            columns: [
                "ASIN": .ignored, "Order Date": .day, "Currency": .currency, "Total Owed": .amount,
                "Quantity": .quantity,
                "Order Status": .status, "Product Name": .title,
            ],
            marks: ["Order Status": ["New": .pending]], spending: .positive),
        KnownLayout(
            name: "Chase",
            columns: [
                "Transaction Date": .day, "Post Date": .ignored, "Description": .title, "Category": .category,
                "Type": .ignored, "Amount": .amount, "Memo": .notes,
            ],
            marks: ["Type": ["Payment": .transfer]], spending: .negative),
        KnownLayout(
            name: "Monzo",
            columns: [
                "Date": .day, "Type": .ignored, "Name": .vendor, "Emoji": .ignored, "Category": .category,
                "Amount": .amount,
                "Currency": .currency, "Notes and #tags": .notes, "Description": .title,
            ],
            marks: ["Type": ["Pot transfer": .transfer]], spending: .negative, dateOrder: .dayFirst),
        KnownLayout(
            name: "DKB",
            columns: [
                "Belegdatum": .day, "Status": .status, "Beschreibung": .title, "Umsatztyp": .ignored,
                "Betrag (€)": .amount,
            ],
            spending: .negative),
        KnownLayout(
            name: "DKB",
            columns: [
                "Buchungsdatum": .day, "Status": .status, "Zahlungspflichtige*r": .payer,
                "Zahlungsempfänger*in": .vendor,
                "Verwendungszweck": .title, "Betrag (€)": .amount,
            ],
            spending: .negative),
        KnownLayout(
            name: "PayPal",
            columns: [
                "Date": .day, "Name": .vendor, "Type": .ignored, "Status": .status, "Currency": .currency,
                "Gross": .ignored,
                "Net": .amount, "Transaction ID": .ignored,
            ],
            marks: [
                "Type": [
                    "Charge From Debit Card": .transfer, "Charge From Credit Card": .transfer,
                    "General Credit Card Deposit": .transfer, "General Card Deposit": .transfer,
                    "Bank Deposit to PP Account": .transfer, "Add Funds from a Bank Account": .transfer,
                    "General Withdrawal": .transfer, "General Credit Card Withdrawal": .transfer,
                    "General Card Withdrawal": .transfer, "General Currency Conversion": .transfer,
                    "General Authorization": .cancelled, "Account Hold for Open Authorization": .transfer,
                    "Reversal of General Account Hold": .transfer,
                ]
            ],
            spending: .negative),
        KnownLayout(
            name: "Revolut",
            columns: [
                "Type": .ignored, "Started Date": .day, "Completed Date": .ignored, "Description": .title,
                "Amount": .amount, "Fee": .fee, "Currency": .currency, "State": .status,
            ],
            marks: ["Type": ["TOPUP": .transfer, "Topup": .transfer, "EXCHANGE": .transfer, "Exchange": .transfer]],
            spending: .negative),
        KnownLayout(
            name: "T-Bank",
            columns: [
                "Дата операции": .day, "Статус": .status, "Сумма операции": .amount, "Валюта операции": .currency,
                "Сумма платежа": .charged, "Валюта платежа": .chargedCurrency, "Категория": .category,
                "Описание": .title,
            ],
            marks: ["Описание": ["Перевод между счетами": .transfer]], spending: .negative),
        KnownLayout(
            name: "Venmo",
            columns: [
                "Datetime": .day, "Type": .ignored, "Status": .status, "Note": .title, "Amount (total)": .amount,
                "Funding Source": .ignored,
            ],
            marks: [
                "Type": ["Standard Transfer": .transfer, "Instant Transfer": .transfer], "Status": ["Issued": .counts],
            ],
            spending: .negative),
        KnownLayout(
            name: "Wise",
            columns: [
                "TransferWise ID": .ignored, "Date": .day, "Amount": .amount, "Currency": .currency,
                "Description": .title,
                "Merchant": .vendor,
            ],
            spending: .negative, dateOrder: .dayFirst),
        KnownLayout(
            name: "Wise",
            columns: [
                "Status": .status, "Direction": .direction, "Created on": .day, "Source fee amount": .fee,
                "Source name": .payer, "Source amount (after fees)": .amount, "Source currency": .currency,
                "Target name": .vendor,
            ],
            marks: ["Direction": ["NEUTRAL": .transfer]], spending: .positive, isFeeSenders: true),
        KnownLayout(
            name: "Asana", kind: .tasks,
            columns: [
                "Task ID": .ignored, "Completed At": .doneOn, "Name": .title, "Section/Column": .list,
                "Assignee": .notes,
                "Due Date": .day, "Tags": .tags, "Notes": .notes, "Parent task": .parent,
            ]),
        KnownLayout(
            name: "HabitBull", kind: .habits,
            columns: [
                "HabitName": .title, "HabitDescription": .details, "CalendarDate": .day, "Value": .quantity,
                "CommentText": .notes,
            ]),
    ]
}
