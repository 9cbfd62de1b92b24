import HubCore

/// What a column of a file of expenses holds.
package enum ExpenseColumn: String, Choice {
    case ignored, title, day, amount
    /// Where there is one column for each direction.
    case moneyOut = "out"
    case moneyIn = "in"
    /// Words such as "debit" and "credit".
    case direction
    case currency, category, vendor, status, quantity, unitPrice, rate, notes, id

    var isMoney: Bool { [.amount, .moneyOut, .moneyIn, .unitPrice].contains(self) }

    /// What a heading may mean, the likeliest first. Of two columns with one meaning, the lower rank has it.
    static func meanings(of heading: String) -> [(column: ExpenseColumn, rank: Int)] {
        let words = SearchWord.indexText(String(heading.prefix { $0 != "(" && $0 != "[" }))
        let found = headings.flatMap { column, names in
            names.enumerated().compactMap { index, name -> (column: ExpenseColumn, rank: Int)? in
                if words == name { return (column, index) }
                let isPart = name.count > 3 && " \(words) ".contains(" \(name) ")
                return isPart ? (column, (column == .ignored ? 100 : 200) + index) : nil
            }
        }
        return found.sorted { $0.rank / 100 < $1.rank / 100 }
    }

    /// In the order in which a heading with words of two columns is decided: "Payment date" is a day.
    private static let headings: [(ExpenseColumn, [String])] = [
        (
            .ignored,
            "balance,saldo,solde,kontostand,остаток,баланс,қалдық,number,reference,account,budget,estimate,estimated,fee,tax,vat"
        ),
        (.id, "id"),
        (.day, "date,day,дата,күні,transaction date,datum,buchungstag,data,fecha,when,paid on,due,日付"),
        (.currency, "currency,валюта,währung,devise,moneda,moeda,ccy"),
        (.rate, "rate,exchange rate,курс,бағам"),
        (
            .unitPrice,
            "unit price,unit cost,price each,cost each,each,per unit,per item,цена за единицу,бірлік бағасы,einzelpreis,prix unitaire"
        ),
        (.quantity, "quantity,qty,количество,кол-во,саны,menge,anzahl,quantité,cantidad"),
        (.category, "category,категория,санат,kategorie,catégorie,categoria"),
        (
            .moneyOut,
            "debit,debits,outflow,paid out,money out,out,withdrawal,withdrawals,расход,списание,дебет,шығыс,soll,débito"
        ),
        (
            .moneyIn,
            "credit,credits,inflow,paid in,money in,in,deposit,deposits,income,приход,доход,зачисление,кредит,кіріс,haben,crédito"
        ),
        (
            .amount,
            "amount,сумма,сома,total,actual,line total,betrag,montant,importe,valor,bedrag,belopp,částka,kwota,sum,paid,spent,cost,стоимость,құны,kosten,expense,value,price,цена,бағасы,preis,prix,precio,cena,金額"
        ),
        (.direction, "type,transaction type,dr cr,debit credit,тип"),
        (.status, "status,state,статус,состояние,күйі,мәртебе,мәртебесі,paid,оплачено"),
        (
            .vendor,
            "vendor,кому платим,кімге төленеді,payee,merchant,supplier,shop,store,поставщик,получатель,продавец,подрядчик,жеткізуші,empfänger"
        ),
        (
            .title,
            "title,description,item,name,expense,what,название,наименование,описание,назначение,атауы,сипаттама,beschreibung,bezeichnung,artikel,verwendungszweck,libellé,concepto,descripción,descrição,histórico,popis,details,narrative,product,内容"
        ),
        (.notes, "notes,note,memo,comment,comments,заметки,примечание,комментарий,жазбалар,ескертпе,notiz,détail"),
    ].map { ($0, $1.split(separator: ",").map { SearchWord.indexText(String($0)) }) }
}

/// Words that stand in the cells of such files.
enum ExpenseWords {
    enum Direction {
        case out, back
    }

    static func direction(_ cell: String) -> Direction? { cell.isEmpty ? nil : directions[SearchWord.indexText(cell)] }

    /// Nil for a payment that did not happen. A word that is not known, such as "Cleared", means paid.
    static func status(_ cell: String) -> ExpenseStatus? {
        cell.isEmpty ? .paid : statuses[SearchWord.indexText(cell)] ?? .paid
    }

    /// Whether a cell is only a word such as "Total", or else whether it has one.
    static func isTotal(_ cell: String, alone: Bool) -> Bool {
        let words = SearchWord.indexText(cell).split(separator: " ").map(String.init)
        return words.contains(where: totals.contains)
            && (!alone || words.allSatisfy { totals.contains($0) || fillers.contains($0) })
    }

    static func isRefund(_ cell: String) -> Bool {
        has(cell, oneOf: "refund,return,discount,возврат,скидка,қайтар,erstatt,rabatt,rembours")
    }

    /// A heading of a bank's, whose minus may well be spending.
    static func isBanks(_ heading: String) -> Bool {
        has(heading, oneOf: "balan,saldo,solde,account,transaction,operat,posted,iban,buchung,остаток,операц,счет")
    }

    private static func has(_ text: String, oneOf starts: String) -> Bool {
        let words = " " + SearchWord.indexText(text)
        return list(starts).contains { words.contains(" " + $0) }
    }

    private static func list(_ words: String) -> [String] {
        words.split(separator: ",").map { SearchWord.indexText(String($0)) }
    }

    private static func table<Value>(_ groups: [(Value, String)]) -> [String: Value] {
        Dictionary(groups.flatMap { value, words in list(words).map { ($0, value) } }) { first, _ in first }
    }

    private static let totals = Set(
        list("total,totals,subtotal,sum,summe,gesamt,totaal,totale,celkem,razem,итого,итог,всего,барлығы,жиыны,合計"))
    private static let fillers = Set(list("grand,sub,cost,costs,amount,spent,paid,expenses,all,of,расходов"))

    private static let directions = table([
        (Direction.out, "debit,dr,d,check,expense,withdrawal,purchase,sale,af,расход,списание,дебет"),
        (.back, "credit,cr,income,deposit,refund,return,bij,доход,приход,возврат,пополнение,кредит"),
    ])

    private static let statuses: [String: ExpenseStatus?] = table([
        (
            .pending,
            "pending,unpaid,not paid,due,owed,open,no,false,нет,не оплачено,к оплате,ожидает,төленетін,жоқ,offen"
        ),
        (.planned, "planned,plan,запланировано,в планах,план,жоспарланған,жоспарда,geplant"),
        (
            nil,
            "declined,reverted,failed,cancelled,canceled,void,отменена,отменено,отменен,отмена,отклонена,отклонено,storniert"
        ),
    ])
}
