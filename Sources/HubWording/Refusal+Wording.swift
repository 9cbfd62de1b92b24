import HubCore

extension Refusal: Worded {
    package func text(in language: LanguageCode) -> String {
        phrase.text(in: language) + (cause == .unknownFormat ? " " + Phrase.readableFormats.text(in: language) : "")
    }

    private var phrase: Phrase {
        switch cause {
        case .blank: .errorBlank
        case .emptyFile: .errorEmptyFile
        case .fileCutShort: .errorFileCutShort
        case .wrongPairingCode: .errorWrongPairingCode
        case .notAFolderPath: .errorNotAFolderPath
        case .folderInsideData: .errorFolderInsideData
        case .unusableFolder(let reason): .errorUnusableFolder(reason: reason)
        case .notAnIdentifier: .errorNotAnIdentifier
        case .notADay: .errorNotADay
        case .notATime: .errorNotATime
        case .notAnEmoji: .errorNotAnEmoji
        case .notALink: .errorNotALink
        case .notAPicture: .errorNotAPicture
        case .notATimeZone: .errorNotATimeZone
        case .notACursor: .errorNotACursor
        case .notOneOf(let choices): .errorNotOneOf(choices: choices.joined(separator: ", "))
        case .notInRange(let range): .errorNotInRange(least: range.lowerBound, most: range.upperBound)
        case .wrongType(let expected): .errorWrongType(type: expected)
        case .overLimit(let limit): limit.phrase
        case .unknownField: .errorUnknownField
        case .unreadableBody: .errorUnreadableBody
        case .notAnAmount: .errorNotAnAmount
        case .ambiguousAmount: .errorAmbiguousAmount
        case .negativeAmount: .errorNegativeAmount
        case .unknownCurrency: .errorUnknownCurrency
        case .currencyInUse: .errorCurrencyInUse
        case .tooManyDecimals(let currency): .errorTooManyDecimals(currency: currency.code, decimals: currency.decimals)
        case .foreignAmount(let home): .errorForeignAmount(currency: home.code)
        case .notAQuantity: .errorNotAQuantity
        case .notARate: .errorNotARate
        case .notAPhoneNumber: .errorNotAPhoneNumber
        case .notAnEmailAddress: .errorNotAnEmailAddress
        case .notAReceipt: .errorNotAReceipt
        case .percentagesDiffer: .errorPercentagesDiffer
        case .ratesOutOfReach: .errorRatesOutOfReach
        case .missingRate(let currency, let home): .errorMissingRate(currency: currency.code, home: home.code)
        case .totalDiffers(let line): .errorTotalDiffers(amount: line)
        case .partsDiffer(let whole): .errorPartsDiffer(amount: whole)
        case .unreadableFile: .errorUnreadableFile
        case .noExpensesInFile: .errorNoExpensesInFile
        case .noExpenseChosen: .errorChooseExpense
        case .unknownEncoding(let readings):
            readings.first.map { .errorConfirmEncoding(reading: $0) } ?? .errorUnknownEncoding
        case .folderInItself: .errorFolderInItself
        case .unknownCode: .errorUnknownCode
        case .ownerMustHandOver: .errorOwnerMustHandOver
        case .notAMember: .errorNotAMember
        case .ownsSharedProject(let name): .errorOwnsSharedProject(name: name)
        case .notAPlatform: .errorNotAPlatform
        case .circle(let titles): .errorCircle(titles: titles.joined(separator: " → "))
        case .moreThanInvited(let count): .errorMoreThanInvited(number: count)
        case .notInManuscript(let words): .errorNotInManuscript(words: String(words.prefix(60)))
        case .insideComment: .errorInsideComment
        case .notAText: .errorNotAText
        case .damagedFile: .errorDamagedFile
        case .oldWordFile: .errorOldWordFile
        case .tooLargeToConvert: .errorTooLargeToConvert
        case .notInstalled(let program): .errorNotInstalled(program: program)
        case .payerInUse: .errorPayerInUse
        case .samePayer: .errorSamePayer
        case .quoteAccepted: .errorQuoteAccepted
        case .moneyHidden: .errorMoneyHidden
        case .notWeeklyHours: .errorNotWeeklyHours
        case .pieceRepeats: .errorPieceRepeats
        case .weekReviewed: .errorWeekReviewed
        case .noStudioTable: .errorNoStudioTable
        case .notAnArchive: .errorNotAnArchive
        case .unsafeArchive: .errorUnsafeArchive
        case .noViewsColumn(let columns): .errorNoViewsColumn(columns: columns.joined(separator: ", "))
        case .badFigure(let line, let text): .errorBadFigure(line: line, text: text)
        case .service(let problem): problem.phrase
        case .unknownFormat: .errorUnknownFormat
        case .notICalendar: .errorNotICalendar
        case .newerExport: .errorNewerExport
        case .ambiguousDates(let line, let text): .errorAmbiguousDates(text: text, line: line)
        case .badRow(let table, let line, let column):
            .errorBadExport(part: Phrase.place(in: table, line: line, column: column))
        case .badExport(let part): .errorBadExport(part: part)
        case .signInExpired: .errorSignInExpired
        case .noLinkedAccount: .errorNoLinkedAccount
        case .linkedElsewhere: .errorLinkedElsewhere
        case .lastWayIn: .errorLastWayIn
        case .notAPrivateKey: .errorNotAPrivateKey
        case .otherIssuer(let issuer): .errorOtherIssuer(issuer: issuer)
        case .badIDToken(let part): .errorBadIDToken(part: part)
        case .unanswered(let question): .errorUnanswered(question: question)
        case .openQuestion: .errorOpenQuestion
        case .unclosedQuote(let line): .errorUnclosedQuote(line: line)
        case .timeWithoutDay: .errorTimeWithoutDay
        case .targetBeforeStart: .errorTargetBeforeStart
        case .emptyIdea: .errorEmptyIdea
        case .otherProject: .errorOtherProject
        case .inboxIsFixed: .errorInboxIsFixed
        case .unknownVersion: .errorUnknownVersion
        case .badRule(let part): .errorBadRule(part: String(part.prefix(20)))
        case .endBeforeStart: .errorEndBeforeStart
        case .notRepeating: .errorNotRepeating
        case .notAHabit: .errorNotAHabit
        case .nameTaken(let name): .errorNameTaken(name: name)
        case .shortPassword: .errorShortPassword(least: Limit.passwordCharacters)
        case .wrongPassword: .errorWrongPassword
        case .wrongSignIn: .errorWrongSignIn
        case .tooManyAttempts: .errorTooManyAttempts
        case .signedOut: .errorSignedOut
        case .missing: .errorMissing
        case .forbidden: .errorForbidden
        case .otherSite: .errorOtherSite
        case .identifierInUse: .errorIdentifierInUse
        case .keyReused: .errorKeyReused
        case .cursorExpired: .errorCursorExpired
        case .wrongMethod: .errorWrongMethod
        case .diskFull: .errorDiskFull
        case .busy: .errorBusy
        case .damagedData: .errorDamagedData
        case .missingFile: .errorMissingFile
        case .serverFault: .errorServerFault
        }
    }
}

extension Limit {
    fileprivate var phrase: Phrase {
        switch self {
        case .title: .limitTitle(most: Limit.titleCharacters)
        case .text: .limitText(most: Limit.textBytes >> 20)
        case .body: .limitBody(most: Limit.bodyBytes >> 20)
        case .upload: .limitUpload(most: Limit.uploadBytes >> 20)
        case .picture: .limitPicture(most: Limit.picturePixels / 1_000_000)
        case .nesting: .limitNesting(most: Limit.nestingDepth)
        case .items: .limitItems(most: Limit.itemCount)
        case .link: .limitLink(most: Limit.linkBytes)
        case .amount: .limitAmount
        case .unpacked(let bytes): .limitUnpacked(most: bytes >> 20)
        case .rows: .limitRows(most: Limit.importRows)
        case .range: .limitRange(most: Limit.rangeDays)
        case .history: .limitHistory(most: Limit.historyDays / 365)
        }
    }
}

extension ServiceProblem {
    fileprivate var phrase: Phrase {
        switch self {
        case .notSetUp: .errorServiceNotSetUp
        case .unreachable: .errorServiceUnreachable
        case .forbidden: .errorServiceForbidden
        case .slow: .errorServiceSlow
        case .badKey: .errorServiceBadKey
        case .outOfCredit: .errorOutOfCredit
        case .allowanceUsed: .errorAllowanceUsed
        case .cutOff: .errorReplyCutOff
        case .refused: .errorReplyRefused
        case .unusable: .errorReplyUnusable
        case .youTubeQuota: .errorYouTubeQuota
        case .youTubeExpired: .errorYouTubeExpired
        case .noSuchChannel: .errorNoSuchChannel
        case .emptyChannel: .errorEmptyChannel
        case .busy(let seconds): .errorServiceBusy(seconds: seconds)
        case .said(let text): .errorServiceSaid(text: text)
        }
    }
}

extension Phrase {
    /// Where in an export a value stands.
    package static func place(in table: String, line: Int, column: String?) -> Phrase {
        column.map { .exportField(table: table, line: line, field: $0) } ?? .exportLine(table: table, line: line)
    }
}
