import HubCore

extension Meaning {
    /// What a status says in a table of that kind. Nil for a word that is not known, which is then asked about.
    init?(status cell: String, in kind: TableKind) {
        let sign = cell.filter { $0 != " " }
        let word = Self.ticks[sign.replacing("\u{FE0F}", with: "")] ?? SearchWord.indexText(cell)
        guard let known = Self.statuses[kind]?[word] else { return nil }
        self = known
    }

    /// A word such as "debit". Single letters differ between languages, so only its heading can explain one.
    init?(direction cell: String) {
        guard let known = Self.directions[cell == "-" ? "debit" : cell == "+" ? "credit" : SearchWord.indexText(cell)]
        else { return nil }
        self = known
    }

    private static let ticks = ["✓": "yes", "✔": "yes", "✅": "yes", "☑": "yes", "✗": "no", "❌": "no", "☐": "no"]
    private static let yeses = "yes,y,true,1,да,иә,ja,oui,sí,истина"
    private static let noes = "no,n,false,0,нет,жоқ,nein,non,ложь"
    private static let dones =
        "x,done,completed,complete,finished,closed,resolved,готово,выполнено,сделано,орындалды,дайын,erledigt"

    private static let directions = table([
        .moneyOut:
            "debit,dr,dbit,out,check,expense,withdrawal,purchase,sale,af,soll,debet,debets,belastung,ausgang,расход,списание,дебет,шығыс",
        .moneyIn:
            "credit,cr,crdt,in,income,deposit,refund,return,bij,haben,kredit,kredīts,gutschrift,eingang,доход,приход,возврат,пополнение,кредит,кіріс",
    ])

    private static let statuses: [TableKind: [String: Meaning]] = [
        .expenses: table([
            .counts:
                "\(yeses),\(dones),paid,paid in full,ok,cleared,posted,booked,settled,reconciled,success,successful,shipped,delivered,gebucht,bezahlt,payé,pagado,оплачено,оплачен,выполнен,проведена,проведено,успешно,төленді,төленген",
            .pending:
                "\(noes),pending,unpaid,not paid,due,owed,open,authorised,authorized,processing,не оплачено,к оплате,ожидает,в обработке,төленетін,offen,vorgemerkt,en attente,pendiente",
            .planned: "planned,plan,запланировано,в планах,план,жоспарланған,жоспарда,geplant",
            .cancelled:
                "declined,denied,rejected,reverted,failed,cancelled,canceled,void,отменена,отменено,отменен,отмена,отклонена,отклонено,storniert,abgelehnt,annulé",
        ]),
        .tasks: table([
            .done: "\(yeses),\(dones)",
            .open:
                "\(noes),open,to do,todo,new,not started,in progress,doing,started,next,next up,backlog,pending,waiting,blocked,on hold,in review,incomplete,needs action,в работе,не начато,в процессе,новая,offen",
            .dropped: "cancelled,canceled,dropped,abandoned,won't do,отменено,отменена",
        ]),
        .guests: table([
            .yes: "\(yeses),coming,attending,accepted,confirmed,going,will attend,придёт,придут,будет,келеді",
            .no: "\(noes),not coming,not attending,declined,regrets,не придёт,не придут,не будет,келмейді",
            .maybe: "maybe,tentative,unsure,может быть,возможно,мүмкін,vielleicht",
            .waiting:
                "waiting,pending,invited,no reply,no response,not yet,ждём,ждём ответа,нет ответа,жауап жоқ,күтудеміз",
        ]),
        .habits: table([.done: "\(yeses),\(dones),success", .open: "\(noes),missed,failed,skipped"]),
    ]

    private static func table(_ groups: [Meaning: String]) -> [String: Meaning] {
        Dictionary(groups.flatMap { meaning, words in ExpenseWords.list(words).map { ($0, meaning) } }) { first, _ in
            first
        }
    }
}
