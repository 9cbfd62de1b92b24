import HubCore

/// What headings say of their columns. They are a first guess, which the cells must bear out.
enum Headings {
    /// Of two columns that claim one role, the lower rank has it.
    struct Claim {
        let role: ColumnRole
        let rank: Int

        var isExact: Bool { rank < 100 }
    }

    /// The likeliest first. Only among expenses does a part of a heading count.
    static func claims(of heading: String, in kind: TableKind) -> [Claim] {
        let words = folded(heading)
        let found = (names[kind] ?? []).flatMap { role, names in
            names.enumerated().compactMap { index, name -> Claim? in
                if words == name { return Claim(role: role, rank: index) }
                let isPart = kind == .expenses && name.count > 2 && " \(words) ".contains(" \(name) ")
                return isPart && name != "out" ? Claim(role: role, rank: 200 + index) : nil
            }
        }
        return found.sorted { $0.isExact && !$1.isExact }
    }

    static func isKnown(_ heading: String) -> Bool {
        TableKind.allCases.contains { claims(of: heading, in: $0).first?.isExact == true }
    }

    /// Whether it names what the rows are, as "Task" and "RSVP" do.
    static func names(_ kind: TableKind, _ heading: String) -> Bool {
        folded(heading).split(separator: " ").contains { ownWords[kind]?.contains(String($0)) == true }
    }

    /// Whether a table lists costs, and no money that came in.
    static func areOfCosts(amount: String?, hasColumnsForWays: Bool) -> Bool {
        amount.map(isCost) ?? !hasColumnsForWays
    }

    /// A heading such as "Cost", under which a plain number is never money that came in.
    static func isCost(_ heading: String) -> Bool {
        folded(heading).split(separator: " ").contains { costs.contains(String($0)) }
    }

    /// A heading of figures that are not what was spent, such as a foreign amount or a difference.
    static func isAside(_ heading: String) -> Bool { ExpenseWords.has(heading, oneOf: asides) }

    private static func folded(_ heading: String) -> String {
        SearchWord.indexText(String(heading.prefix(80).prefix { $0 != "(" && $0 != "[" }))
    }

    private static let costs = ExpenseWords.list(
        "cost,costs,price,spent,expense,actual,стоимость,цена,потрачено,факт,құны,бағасы,kosten,preis,prix,coût,precio,cena"
    )
    private static let asides = ExpenseWords.list(
        "foreign,fremdw,original amount,local amount,cashback,кэшб,кешб,бонус,округл,differen,varian,разниц,отклонен,percent"
    )

    private static let ownWords: [TableKind: [String]] = [
        .tasks: "task,tasks,todo,задача,задачи,тапсырма,aufgabe,tâche,tarea",
        .guests:
            "guest,guests,rsvp,attending,invitee,household,гость,гости,гостей,семья,қонақ,қонақтар,отбасы,gast,gäste",
        .habits: "habit,habits,habitname,привычка,әдет,gewohnheit",
    ].mapValues(ExpenseWords.list)

    private static let title = "title,name,subject,item,название,атауы,titel,titre,nom,nombre"
    private static let notes = "notes,note,memo,comment,comments,заметки,примечание,комментарий,жазбалар,ескертпе,notiz"
    private static let tags = "tags,tag,labels,label,теги,метки,тегтер"

    private static let names: [TableKind: [(ColumnRole, [String])]] = [
        .expenses: expenses,
        .tasks: [
            (.title, "task,todo,to do,task name,задача,тапсырма,aufgabe,tâche,tarea,\(title)"),
            (.status, "done,completed,complete,status,выполнено,готово,статус,күйі,орындалды,erledigt"),
            (.day, "due,due date,due day,deadline,срок,мерзімі,fällig,échéance,date,дата,күні"),
            (.doneOn, "completed at,completed on,done on,date completed,completion date"),
            (.list, "list,checklist,section,category,список,тізім,категория"),
            (.notes, "description,описание,\(notes)"),
            (.priority, "priority,приоритет,маңыздылығы"),
            (.rule, "repeat,rrule,повтор,қайталау"),
            (.parent, "parent,parent task,parent item"),
            (.tags, tags),
        ],
        .ideas: [
            (.link, "url,link,href,address,ссылка,сілтеме"),
            (.title, title),
            (.day, "created,added,time added,date added,created at,saved,timestamp,date,дата,күні"),
            (.tags, tags),
            (.list, "folder,collection,board,category,папка"),
            (.notes, "description,excerpt,highlights,selection,описание,\(notes)"),
        ],
        .guests: [
            (
                .title,
                "guest,guest name,full name,first name,last name,surname,гость,имя,фамилия,фио,есімі,қонақ,\(title)"
            ),
            (.household, "household,family,group,семья,отбасы,familie"),
            (
                .quantity,
                "how many,party size,head count,headcount,count,people,guests,number of guests,seats,сколько человек,человек,количество,адам саны,personen"
            ),
            (.status, "rsvp,reply,attending,coming,response,status,ответ,придёт,статус,жауап,zusage"),
            (.meal, "meal,meal choice,menu,блюдо,меню,тағам"),
            (.table, "table,table number,стол,үстел,tisch"),
            (.phone, "phone,phone number,mobile,телефон,telefon"),
            (.email, "email,e-mail,email address,эл. почта,почта,эл. пошта"),
            (.notes, notes),
        ],
        .habits: [
            (.title, "habit,habit name,привычка,әдет,\(title)"),
            (.day, "date,day,дата,день,күні"),
            (.quantity, "value,amount,count,done,status,значение,количество,саны"),
            (.notes, notes),
            (.details, "description,описание"),
        ],
    ].mapValues { $0.map { ($0, ExpenseWords.list($1)) } }

    /// In the order in which a heading with words of two roles is decided: "Payment date" is a day.
    private static let expenses: [(ColumnRole, String)] = [
        (.id, "id"),
        (
            .day,
            "date,day,дата,күні,transaction date,datum,datums,buchungstag,buchungsdatum,data,fecha,when,paid on,due,日付"
        ),
        (
            .balance,
            "balance,saldo,solde,kontostand,остаток,баланс,қалдық,remaining,outstanding,owed,owing,left to pay,осталось"
        ),
        (.currency, "currency,валюта,währung,devise,moneda,moeda,ccy"),
        (.rate, "rate,exchange rate,курс,бағам"),
        (
            .fee,
            "fee,fees,commission,tax,vat,shipping,tip,discount,discounts,комиссия,ндс,доставка,gebühr,frais,comisión"
        ),
        (.estimate, "estimate,estimated,budget,budgeted,planned,quote,quoted,смета,план,бюджет,жоспар,geplant"),
        (
            .ignored,
            "id,number,reference,account,accountname,iban,mcc,card,paid by,who,method,room,unit,time,номер,счет,карта,кто,konto"
        ),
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
            "credit,credits,inflow,paid in,money in,in,deposits,income,приход,доход,зачисление,кредит,кіріс,haben,crédito,deposit"
        ),
        (
            .amount,
            "amount,сумма,сома,total,actual,факт,gross,brutto,line total,betrag,umsatz,montant,importe,valor,bedrag,belopp,částka,kwota,summa,sum,spent,cost,стоимость,құны,kosten,expense,value,price,цена,бағасы,preis,prix,precio,cena,金額"
        ),
        (
            .paid,
            "paid,amount paid,paid so far,deposit paid,deposit,оплачено,внесено,предоплата,төленді,bezahlt,payé,pagado"
        ),
        (.direction, "type,transaction type,dr cr,debit credit,credit debit,direction,soll haben,тип"),
        (.status, "status,state,статус,состояние,күйі,мәртебе,мәртебесі,paid,оплачено,bezahlt,statut,estado"),
        (
            .vendor,
            "vendor,кому платим,кімге төленеді,payee,merchant,supplier,shop,store,beneficiary,counterparty,поставщик,получатель,продавец,подрядчик,жеткізуші,empfänger,zahlungsempfänger"
        ),
        (.payer, "payer,sender,отправитель,auftraggeber,zahlungspflichtige"),
        (
            .title,
            "title,description,item,name,expense,what,название,наименование,описание,назначение,атауы,сипаттама,beschreibung,bezeichnung,artikel,verwendungszweck,libellé,concepto,descripción,descrição,histórico,popis,details,narrative,product,内容"
        ),
        (.notes, "\(notes),détail"),
    ]
}
