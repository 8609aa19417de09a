Suzume Quickpenny: スズメ・クイックペニー
Suzume came down from the hills with a pack of cards and a forged school report. She moves first and leaves a monster with more problems than it has time to solve, because one good hit would flatten her.: スズメはトランプひと組と偽の通知表を持って山から下りてきた。真っ先に動き、解決しきれないほどの厄介ごとをモンスターに押しつける。まともに一発もらえば、ぺしゃんこだからだ。
Bullies should look ridiculous: いじめっ子には赤っ恥を
Nobuko Hearthward: ノブコ・ハースウォード
The Hollow Duchess: うつろの公爵夫人
Suzume Yamane: スズメ・ヤマネ
The Card Up the Sleeve: 袖に隠した切り札
Heads I shine, tails I dazzle!: 表ならきらり、裏ならぴかり！
Mizuki Moonwell: ミズキ・ムーンウェル
Mizuki has read every book in the school library that has a map in the front. She would rather not fight at all, so she likes to finish it from a distance, and quickly.: ミズキは、巻頭に地図のある図書室の本をすべて読んだ。できれば戦いたくないので、遠くから手早く終わらせるのを好む。
Every story can still end well: どんな物語も、まだ幸せに終われる
Akari Dawnblade: アカリ・ドーンブレード
Mizuki Shirai: ミズキ・シライ
Reader of the Tides: 潮の読み手
Turn the page, and let the moon in!: ページをめくれば、月が差す！
Akari runs the four hundred metres, forgets her lunch most days, and has never once walked past someone who was crying. She fights at the front, because that is where the trouble is.: アカリは400メートル走の選手で、毎日のようにお弁当を忘れ、泣いている人の前を素通りしたことが一度もない。戦うのは前衛。困りごとはそこにあるからだ。
Nobody gets left behind: 誰も置いていかない
Akari Asano: アカリ・アサノ
Herald of the Morning Bell: 朝の鐘を告げる者
Up with the sun, and nobody left behind!: お日さまと一緒に、誰ひとり置いていかない！
Nobuko has four small brothers, so nothing that roars or throws things holds any terror for her. She steps in front of the blow, mends the damage afterwards, and asks whether everyone has eaten.: ノブコには小さな弟が四人いるので、吠えるものも物を投げるものも怖くない。攻撃の前に立ちはだかり、あとで傷を手当てして、みんなごはんは食べたのかと聞く。
Her little brothers: 弟たち
Most things can be mended: たいていのものは直せる
Nobuko Oda: ノブコ・オダ
Keeper of the Last Lamp: 最後の灯の守り手
Everyone behind me, and wipe your feet!: みんな私の後ろへ！足はちゃんと拭いて！
