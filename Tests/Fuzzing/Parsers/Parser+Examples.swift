extension Parser {
    /// Where fuzzing starts. Each input that it has found a fault with is added here, and so is read by every test run.
    package var examples: [String] {
        switch self {
        case .amounts:
            [
                "29,95", "£1,200.50", "(1,204.10)", "-1 200 000.999 EUR", "9999999999999", "9999999999999,99999",
                "1.2e3", "１２",
            ]
        case .csv:
            [
                "Date,Description,Amount,Currency\n2027-03-05,\"Tiles, \"\"matt\"\"\",-419.30,EUR\n13/02/27,Tap,(1.5),\n",
                "sep=;\nДата;Сумма;Количество;Цена\n5 Mar 2027;1.234,50 CR;3;1,5\n45000;Total;1e9;\n",
                "Day;Text;Sum;Fee;Left;Way\n1.2.2027;A;5,00;0,50;94,50;S\n2.2.2027;B;7,00;0;101,50;H\n3.2.2027;C;12,00;;89,50;S\n",
                "OFXHEADER:100\n<OFX><CURDEF>EUR<STMTTRN><DTPOSTED>20270402<TRNAMT>-24.5<NAME>A &amp; B</STMTTRN></OFX>",
                "<D><BkToCstmrStmt><Ntry><Amt Ccy=\"EUR\">2.5</Amt><CdtDbtInd>DBIT</CdtDbtInd></Ntry></BkToCstmrStmt></D>",
                "Item,Estimated,Actual,Paid,Qty,Price\nA,5.00,6.00,1.00,2,3.00\nB,4.00,,,,\n",
                "Content,Video title,Video publish time,Views,Likes\nTotal,,,9,1\nabcdefghijk,Tour,\"Mar 5, 2027\",4600,3\n",
            ]
        case .quickAdd:
            [
                "Order fabric next friday 3pm !high #Wedding ~€120", "Cardio every day 6:30 for 30 days",
                "Run 3 times a week",
                "Pay in 999 years", "Rent every 2 months until 31 December 2030", "Торт через 2 недели в 17:00",
                "Гүл ертең 9:00",
            ]
        case .repeats:
            [
                "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR;WKST=SU;COUNT=10",
                "FREQ=MONTHLY;BYMONTHDAY=28,-1;BYSETPOS=-1;UNTIL=20300101T000000Z",
                "RRULE:FREQ=YEARLY;BYMONTH=2;BYDAY=-1SU,20MO", "FREQ=DAILY;INTERVAL=999;COUNT=999",
            ]
        case .search: ["\"blue vase\" c++ a-b|A blue vase in C++", "ёлка й|Елка и\u{306} 婚礼 straße İ ﬁ 👩‍💻"]
        case .merge: ["One\n\nTwo\n\nThree|One!\n\nTwo|Zero\n\nOne\n\nTwo?\n\nThree", "a b\r\nc|a x b\r\nc|a b y\r\nd"]
        case .writing:
            [
                "---\npov: a\n---\n# One\n\n- Wait[^1] [[Mara|she]] <!-- c --> %%d%%\n\n[^1]: *Note*\n    more\n\n\\#\n## Two\n\t1. x  \n> y",
                "Title: A\n\nINT. ROOM - DAY #1#\n\n@McCoy ^\n(low)\n**Hi** _there_ [[n]] /* b */\n  \nBye\n\n===\n> END <\n.X\nCUT TO:",
            ]
        case .richText:
            [
                #"{\rtf1\ansicpg1251{\fonttbl{\f1\fcharset128 A;}}{\stylesheet{\s1 heading 1;}}\s1 \'c3\uc2\u1234\'81\'40{\*\footnote\f1\'82\'a0}\bin2 {}}"#
            ]
        case .importers:
            [
                "TYPE,CONTENT,PRIORITY,INDENT,DATE\nsection,A,,,\ntask,B @c,1,1,every monday\ntask,D, e,4,2,5 Mar\nnote,F,,,\n",
                "List Name,Title,Content,Due Date,Repeat,Reminder,Status,Timezone,Is All Day,Order,taskId,parentId\nA,B,▫c,2027-03-05T00:00:00+0000,FREQ=DAILY,-PT5M,2,Asia/Almaty,true,1,1,1\n",
                #"{"name":"A","lists":[{"id":"l","name":"B","pos":1}],"cards":[{"id":"c","idList":"l","name":"C","pos":2,"due":"2027-03-05T12:00:00.000Z"}],"checklists":[{"idCard":"c","checkItems":[{"name":"D"}]}]}"#,
                "BEGIN:VCALENDAR\nBEGIN:VTODO\nUID:1\nRELATED-TO:1\nDUE;TZID=Europe/Berlin:20270715T183000\nRRULE:FREQ=DAILY\nBEGIN:VALARM\nTRIGGER:-P1DT2H3M\nEND:VALARM\nEND:VTODO\nEND:VCALENDAR\n",
                "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>A</H3><DL><DT><A HREF=\"https://a.example\" ADD_DATE=\"1600000000\" TAGS=\"b\">C</A><DD>D</DL></DL>",
                "(A) 2027-01-02 A +B @c due:2027-03-01 rec:+2w\nx 2027-01-03 D\n",
                "- [-] A ⏫ 🔁 every 1st, last when done 📅 2027-03-01\n",
                #"{"isTrashed":false,"title":"A","listContent":[{"text":"B","isChecked":true}]}"#,
                "<en-export><note><title>A</title><content><![CDATA[<ul><li><en-todo/>B</li></ul>]]></content></note></en-export>",
                "# A\n- [x] B\n  - [ ] C\n    D\n",
            ]
        }
    }
}
