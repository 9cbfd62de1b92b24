extension Emoji {
    /// An emoji that suits a project's name, going by the starts of its words.
    public init?(suggestedFor name: String) {
        let words = SearchWord.indexText(String(name.prefix(Limit.titleCharacters))).split(separator: " ")
        let match = words.lazy.compactMap { word in
            Self.stems.first { entry in entry.stems.contains { word == $0 || ($0.count > 3 && word.hasPrefix($0)) } }
        }.first
        guard let match else { return nil }
        try? self.init(match.emoji)
    }

    private static let stems = words.map {
        (emoji: $0.key, stems: SearchWord.indexText($0.value).split(separator: " "))
    }

    /// A stem of up to three letters must be the whole word.
    private static let words: KeyValuePairs = [
        "💍": "wedding engagement свадьб помолвк той үйлену", "🛁": "bath ванн жуынатын",
        "🍳": "kitchen cook recipe кухн рецепт асхана",
        "🔨": "renovat repair diy ремонт жөндеу", "🏠": "home house flat move дом квартир переезд үй пәтер",
        "🌱": "garden plant сад огород дача бақ бақша",
        "🎭": "cosplay costume theat косплей костюм театр",
        "🧵": "sew sewing dress quilt knit шить плать вязан тігу көйлек",
        "📖": "novel book read story роман книг чтени рассказ кітап", "🪶": "poem poet стих поэз өлең",
        "🎬": "film movie script video фильм сценари видео бейне",
        "📺": "channel youtube vlog канал блог арна", "🎙️": "podcast подкаст",
        "🎵": "music song album band музык песн альбом ән әуен",
        "🎨": "paint art draw рисов живопис картин сурет", "📷": "photo фото", "🏺": "potter ceramic керамик қыш",
        "✈️": "trip travel holiday vacation поездк путешеств отпуск саяхат сапар", "🎂": "birthday рождени туған",
        "🎉": "party event праздник вечеринк мереке",
        "🎄": "christmas новогод", "👶": "baby малыш ребен сәби",
        "🏃": "run running fitness exercise gym workout бег спорт трениров жүгіру жаттығу",
        "💧": "water вода су", "🧘": "yoga meditat йога медитац", "🛒": "grocer shop продукт покупк азық",
        "🎓": "study exam course school учеб экзамен курс оқу емтихан",
        "💼": "work job career работ карьер жұмыс", "🚀": "launch startup запуск стартап",
        "💰": "money saving budget деньг бюджет ақша",
        "🐾": "pet pets dog cat puppy собак кошк кот ит мысық", "🚗": "car машин көлік", "🎮": "game игра ойын",
    ]
}
