Continuous: 持続トラップ
Single-use: 単発トラップ
Hourglass Sky: 砂時計の空
The stars begin to pour, and the battlefield turns out to be the bottom half. Best at levels 8 to 10.: 星がこぼれ落ちはじめる。戦場は砂時計の下半分だった。レベル8～10向け。
The third round begins.: 第3ラウンドが始まる。
Endless Drizzle: やまない小雨
A small grey cloud that follows the brave about, and rains on them in particular.: 勇敢な者について回り、その上にだけ雨を降らせる小さな灰色の雲。
The first monster is defeated.: 最初のモンスターが倒される。
Bell of Second Guesses: 迷いの鐘
It tolls once, and nobody can remember how the next line of the spell goes.: ひとつ鳴ると、呪文の続きを誰も思い出せなくなる。
A heroine casts a spell that costs 4 MP or more.: ヒロインがコスト4MP以上の魔法を使う。
Trapdoor Shadow: 影の落とし穴
One of the shadows on the pavement is a good deal deeper than the others.: 歩道の影のうちひとつだけ、ほかよりずいぶん深い。
A heroine changes row.: ヒロインが列を移る。
Bramble of What-Ifs: もしものイバラ
It sprouts wherever somebody tries her very hardest, and every thorn is a way that it could go wrong. Best at levels 3 to 6.: 誰かが全力を尽くすところに芽を出す。とげの一本一本が、失敗の可能性だ。レベル3～6向け。
A heroine uses a Crisis Ability.: ヒロインがクライシスアビリティを使う。
Sour Music Box: 調子はずれのオルゴール
It plays a birthday song, a little flat and slower every time. The monsters know all the words. Best at levels 1 to 4.: 誕生日の歌を、少し低く、繰り返すたびに遅く奏でる。モンスターは歌詞を全部知っている。レベル1～4向け。
The second round begins.: 第2ラウンドが始まる。
Runaway Roundabout: 暴走回転遊具
The safe spot at the back turns out to be playground equipment, and it lets its riders off at the front. Best at levels 4 to 7.: 後ろの安全地帯は、じつは公園の遊具だった。降り口は前衛にある。レベル4～7向け。
A round begins with two or more heroines in the back row.: 後衛にヒロインが2人以上いる状態でラウンドが始まる。
Name on the Blackboard: 黒板の名前
A stick of chalk hangs in the air, waiting for somebody to stand up for a friend. It squeaks horribly. Best at levels 1 to 3.: チョークが宙に浮かび、誰かが友だちをかばうのを待っている。ひどい音できしむ。レベル1～3向け。
A heroine covers an ally.: ヒロインが味方をかばう。
Fog of Why Bother: どうせムダの霧
It seeps in when things are going badly, and agrees that they are. Shields and healing come out grey and half-hearted. Best at levels 5 to 8.: 旗色が悪いときに忍びこみ、たしかに悪いねとうなずく。盾も回復も、灰色で投げやりになる。レベル5～8向け。
A round begins with a heroine at half her HP or less.: HPが半分以下のヒロインがいる状態でラウンドが始まる。
To Be Continued: 次回へつづく
The music swells, the picture freezes, and the monsters come back from the break looking thoroughly rested. Best at levels 7 to 10.: 音楽が盛り上がり、画面が止まる。休憩明けのモンスターは、すっかり元気になっている。レベル7～10向け。
The boss is brought to half its HP or less.: ボスのHPが半分以下になる。
