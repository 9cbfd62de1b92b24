/// For each role, the words for the value 0, 1, 2 and so on. They are written with "е" for "ё".
extension Vocabulary {
    typealias Entry = (role: Role, lists: [String])

    static let calendarWords: [Entry] = [
        (
            .relative,
            [
                "today сегодня бүгін бүгінге", "tomorrow tmrw tmr tomorow tommorow завтра ертең ертеңге",
                "послезавтра бүрсігүні",
            ]
        ),
        (.tomorrow, ["tomorrow tmrw"]),
        (
            .weekday,
            [
                "monday mon понедельник понедельника понедельнику пн дүйсенбі дүйсенбіде дүйсенбіге дс",
                "tuesday tue tues вторник вторника вторнику вт сейсенбі сейсенбіде сейсенбіге сс",
                "wednesday wed weds среда среду среды среде ср сәрсенбі сәрсенбіде сәрсенбіге",
                "thursday thu thur thurs четверг четверга четвергу чт бейсенбі бейсенбіде бейсенбіге бс",
                "friday fri пятница пятницу пятницы пятнице пт жұма жұмада жұмаға жм",
                "saturday sat суббота субботу субботы субботе сб сенбі сенбіде сенбіге",
                "sunday sun воскресенье воскресенья воскресенью вс жексенбі жексенбіде жексенбіге жс",
            ]
        ),
        (
            .weekdays,
            [
                "mondays понедельникам", "tuesdays вторникам", "wednesdays средам", "thursdays четвергам",
                "fridays пятницам", "saturdays субботам", "sundays воскресеньям",
            ]
        ),
        (.workdays, ["weekday weekdays workday workdays будням будни"]),
        (.weekend, ["weekend выходные выходных демалыста демалыс"]),
        (.weekends, ["weekends выходным"]),
        (
            .month,
            [
                "january jan января янв қаңтар қаңтарда қаңтарға", "february feb февраля фев ақпан ақпанда ақпанға",
                "march mar марта наурыз наурызда наурызға", "april apr апреля апр сәуір сәуірде сәуірге",
                "may мая мамыр мамырда мамырға", "june jun июня маусым маусымда маусымға",
                "july jul июля шілде шілдеде шілдеге", "august aug августа авг тамыз тамызда тамызға",
                "september sep sept сентября сен сент қыркүйек қыркүйекте қыркүйекке",
                "october oct октября окт қазан қазанда қазанға",
                "november nov ноября ноя нояб қараша қарашада қарашаға",
                "december dec декабря дек желтоқсан желтоқсанда желтоқсанға",
            ]
        ),
        (
            .unit,
            [
                "day days день дня дней күн күні күннен күнде",
                "week weeks неделя неделю недели недель неделе апта аптада аптадан",
                "month months месяц месяца месяцев месяце ай айда айдан айдың",
                "year years год года лет году жыл жылы жылдан",
            ]
        ),
        (.fortnight, ["fortnight"]),
        (
            .adverb,
            [
                "daily everyday ежедневно күнде күнделікті", "weekly еженедельно", "monthly ежемесячно",
                "yearly annually ежегодно",
            ]
        ),
        (.fortnightly, ["fortnightly"]),
        (.frequency, ["", "once раз", "twice дважды", "трижды"]),
        (
            .number,
            [
                "", "a an one один одну бір", "two два две пару екі", "three три үш", "four четыре төрт",
                "five пять бес",
                "six шесть алты", "seven семь жеті", "eight восемь сегіз", "nine девять тоғыз", "ten десять он",
            ]
        ),
        (
            .nth,
            [
                "", "first первый первую первое бірінші", "second второй вторую второе екінші",
                "third третий третью третье үшінші", "fourth четвертый четвертую четвертое төртінші",
            ]
        ),
        (.dayOfMonth, ["число числа числу"]),
        (.end, ["end конце конца концу"]),
        (.endAfter, ["соңында соңына аяғында аяғына"]),
        (.someday, ["someday когда-нибудь кейінірек"]),
    ]

    /// The parts of the day are in the order of `DayPart`.
    static let clockWords: [Entry] = [
        (.dayPart, ["morning утро таң", "afternoon", "evening night вечер кеш"]),
        (.dayPartAlone, ["утром таңертең таңғы", "днем түсте күндіз", "вечером кешке кешкі кешкісін"]),
        (.dayParts, ["mornings утрам", "afternoons", "evenings вечерам"]),
        (.tonight, ["tonight"]),
        (.meridiem, ["am a.m. утра", "pm p.m. дня вечера", "ночи"]),
        (.oClock, ["o'clock o’clock час часа часов часам"]),
        (
            .lengthUnit,
            [
                "min mins minute minutes мин минут минуты минуту минуттан минутқа",
                "h hr hrs hour hours ч час часа часов сағат сағаттан сағатқа",
            ]
        ),
        (.half, ["half полчаса жарты"]),
    ]

    static let joiningWords: [Entry] = [
        (.on, ["on this by due в во на по к ко осы"]), (.this, ["this эти этот эту это этих этой осы"]),
        (.the, ["the"]), (.of, ["of"]), (.at, ["at @ в сағат"]), (.deadline, ["by до к"]),
        (.from, ["from с со"]), (.starting, ["from starting с со"]), (.to, ["to till until до - – —"]),
        (.next, ["next следующий следующую следующее следующей следующем следующие следующих келесі"]),
        (.last, ["last последний последнюю последнее соңғы"]), (.within, ["in через"]),
        (.later, ["кейін соң"]), (.after, ["after"]),
        (.every, ["every each каждый каждую каждое каждые каждого әр every! каждый! каждую! каждое! каждые! әр!"]),
        (.everyAfter, ["сайын"]),
        (.other, ["other"]), (.and, ["and & и және мен"]), (.during, ["for на течение"]), (.duringAfter, ["бойы"]),
        (.until, ["until till до"]), (.untilAfter, ["дейін"]), (.times, ["times x раз раза рет"]),
        (.per, ["a per в"]), (.perWeek, ["аптасына"]),
    ]
}
