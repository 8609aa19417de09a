Duchess Tuppence: ダッチェス・タペンス
Not a duchess. Sleeps nineteen hours a day, and is unbeatable for the other five.: 名前は「公爵夫人」だが、貴族ではない。一日十九時間眠り、残りの五時間は無敵。
Wits: 機転
Nerve: 度胸
Undefeated While Awake: 起きていれば無敗
Sprocket Okada: スプロケット・オカダ
Banned from the science block, which is no longer there. Every one of her inventions works, at something.: 理科棟は出入り禁止。その理科棟はもうない。発明品はどれも必ず動く。何かしらの方向に。
Banned From Three Labs: 3つの実験室を出入り禁止
Marmalade Mori: マーマレード・モリ
Captain of the kung-fu club, and its only member who has not transferred. She solves problems in the order in which she can reach them.: カンフー部の主将で、転校していない唯一の部員。問題は手の届く順に解決する。
Captain and Entire Kung-Fu Club: カンフー部主将にして全部員
Pepper Quill: ペッパー・クイル
Library monitor and white mage. She will heal anyone, and then explain whose fault it was.: 図書委員にして白魔法使い。誰でも治してくれる。そのあと、誰が悪かったのかを説明する。
Quiet in the Library: 図書室では静粛に
