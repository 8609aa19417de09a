Support: 支援
Utility: 汎用
Attack: 攻撃
Defence: 防御
Whisked Away: 風さらい
A gust snatches her friend from the worst of it and sets her down in the other row, facing the wrong way.: 突風が仲間を窮地からさらい、もう一方の列に降ろす。ただし後ろ向きに。
Library Voice: 館内ではお静かに
One finger, one look. For a while, every spell it knows has to be managed in a whisper.: 指一本、視線ひとつ。しばらくのあいだ、相手はどの魔法もひそひそ声で唱えるはめになる。
Sidestep Spark: ひらりスパーク
By the time the blow lands, most of her is somewhere else.: 攻撃が届くころには、彼女の大部分はよそにいる。
Little-Finger Promise: ゆびきりげんまん
Two friends swear not to listen to the Shadow. It holds until they rest, or the next battle is over.: 影の声には耳を貸さないと、ふたりで誓う。休息するか、次の戦闘が終わるまで続く。
Nobody in Particular: 名もなき通行人
For an hour, ordinary people take her for someone who is meant to be there. Anyone who loves her sees through it.: 一時間、普通の人には「そこにいて当然の誰か」に見える。彼女を大切に思う人には通じない。
Red Ink: 赤ペン添削
She circles every mistake in its stance. If it has yet to swing, it swings with far less confidence.: 構えの間違いに残らず赤丸をつける。まだ攻撃していない相手は、すっかり自信をなくして殴りかかる。
Starthread: 星の糸
She darns a cracked ward with a strand pulled from the Milky Way.: 天の川から引き抜いた糸で、ひびの入った結界を繕う。
Riptide: リップタイド
A wave from no sea at all drags a skulker to the front, or washes a bully to the back.: どこの海のものでもない波が、隠れる者を前へ引きずり出し、いばる者を後ろへ押し流す。
Rallying Chime: はげましのチャイム
One clear note, and everybody remembers why they came.: 澄んだ音がひとつ。それだけで、何のために来たのかをみんなが思い出す。
Deep Roots: 大樹の根
For one blow she is an oak. It takes a moment to remember how walking goes.: 一撃のあいだだけ樫の木になる。歩き方を思い出すのに少しかかる。
Paper Messenger: 折り鶴便
A folded crane carries a dozen words to anyone she has met, and brings a dozen back.: 会ったことのある相手へ、折り鶴が十二語を届け、十二語を持ち帰る。
Summer Shower: 夏の天気雨
Warm rain falls out of a blue sky on all her friends, easing bruises and clearing heads.: 青空から温かい雨が仲間全員に降り、痛みをやわらげ、頭をすっきりさせる。
Good as New: すっかり元どおり
Bricks, lamp posts and flower shops go back as they were before the fight. It cannot mend a ward, a wound or a memory.: レンガも街灯も花屋も、戦う前の姿に戻る。結界と傷と記憶は直せない。
Name of the Morning: 朝の真名
The long incantation, with every verse. Three towns away, the birds start singing.: 一節も省かない長い詠唱。三つ先の町で鳥が歌いだす。
What the Window Saw: 窓は見ていた
She breathes on a pane of glass, and it shows one minute of the past day. Windows have no ears, so there is no sound.: ガラスに息を吹きかけると、過去一日のうちの一分間が映る。窓に耳はないので、音は出ない。
First Frost: 初霜
She breathes out before anyone has moved, and winter arrives on every enemy at once.: 誰より先に息をひとつ吐く。すべての敵に、いっせいに冬が来る。
Borrowed Ember: おすそわけの灯
She breaks off a piece of her own fire for a friend who has not given up. It is barely enough to stand on.: あきらめていない仲間に、自分の炎をひとかけら分ける。やっと立てるだけの火だ。
Break Trap: ブレイクトラップ
Every snare has one loose thread. She finds it and pulls.: どんな罠にも、ほつれた糸が一本ある。見つけて、引く。
Comet Lance: コメットランス
She points, and a splinter of the night sky arrives where she is pointing.: 指をさす。その先に、夜空のかけらが届く。
Golden Seams: 金継ぎ
She presses a ward&#x27;s pieces together until the cracks run gold. No enemy&#x27;s mark survives the heat.: ひびが金色に変わるまで、結界の破片を押し合わせる。その熱には、敵のつけた印も残らない。
Daybreak Strike: 夜明けの一撃
One blow with a sunrise behind it. Whoever takes it sees spots for a while.: 日の出を背負った一撃。受けた者はしばらく目がちかちかする。
Escape Velocity: 第二宇宙速度
She takes her run-up from the far side of the sky, and arrives heel first.: 空の向こう側から助走をつけ、かかとから到着する。
Afterthought: ついでの一発
One small spark, tossed over her shoulder on the way to something else.: ほかの用事へ向かう途中、肩ごしに小さな火花をひとつ放る。
Saw It Coming: お見通し
She tilts a ward by four degrees, and for a little while it has no gaps worth aiming at.: 結界の角度を4度だけ傾ける。しばらくは、狙えるほどの隙がなくなる。
Prism Guard: プリズムガード
A pane of light that breaks a blow into harmless colours.: 一枚の光が、攻撃を無害な七色に分解する。
Hopscotch Quake: けんけんクエイク
Hop, hop, and both feet. The whole front rank has to find the pavement again.: けん、けん、ぱ。最前列はそろって地面を探しなおすはめになる。
Lightning Rod: 避雷針
She catches a piece of the blow and keeps it, crackling. If she is quick, she can give it back.: 攻撃の一部を受け止め、ぱちぱち鳴るまま取っておく。急げばお返しもできる。
Cat's Cradle: あやとり
Over, under, twist and pull. There is string enough for a whole rank of them.: 上から、下から、ひねって、引く。一列まるごと縛れるだけの糸がある。
Grand Orrery: グランドオーラリー
She has worked out where all the planets will be in three seconds. They will be here.: 三秒後にすべての惑星がどこにあるか、計算は済んだ。ここだ。
Clear Skies: 本日快晴
She blows once, as if on hot tea, and the curses drift off like cloud.: 熱いお茶を冷ますようにひと吹き。呪いは雲のように流れていく。
Kindly Light: やさしい灯り
A warmth like a kitchen window seen from the end of a dark street.: 暗い道の先に見える、台所の窓のようなぬくもり。
Moon Parasol: ムーンパラソル
A silver canopy opens over whoever needs it most.: いちばん必要としている人の上に、銀の傘が開く。
Meteor Waltz: 流星のワルツ
Three steps and a turn, and small stars rain on a whole rank of foes.: 三歩進んでくるりと回れば、敵の一列に小さな星が降りそそぐ。
Midnight Picnic: 真夜中のピクニック
A blanket, a rooftop and a teapot that never runs dry. Everyone goes into the next fight a little harder to knock down.: 敷物と、屋根の上と、空にならないティーポット。次の戦闘では、みんな少しだけ倒れにくくなる。
Cathedral of Glass: ガラスの大聖堂
Arch upon arch of coloured light, raised in a heartbeat to stop a single blow.: たった一撃を止めるため、色とりどりの光のアーチが一瞬で積み上がる。
Lend a Star: 星をひとつ貸してあげる
She unpins one of her own lights and tosses it over. Her friend&#x27;s spells come easily while it shines.: 自分の光をひとつ外して投げ渡す。それが輝くあいだ、仲間は楽に魔法を使える。
Jack-in-the-Box: びっくり箱
A small box with a handle lands at its feet. Even she does not know what is in this one.: ハンドルつきの小箱が敵の足もとに落ちる。今回の中身は本人も知らない。
Swallow Dive: ツバメ急降下
In low, one bright cut, and she is back behind her friends before it can turn round.: 低く飛びこみ、きらりと一太刀。敵が振り向く前に、仲間の後ろへ戻っている。
Both Ends of the Candle: 両端燃やしのキャンドル
She burns what she was saving for later. It is a glorious blaze, and later is going to be difficult.: あとのために残しておいた分まで燃やす。見事な炎だ。そして、あとが大変だ。
Crossed Fingers: 幸運のおまじない
It really does help, a little. It is also very hard to cast anything else that way.: 指を交差させると、本当に少し効く。ただ、その手でほかの魔法を使うのはとても難しい。
