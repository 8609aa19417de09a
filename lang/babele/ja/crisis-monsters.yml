Bosses: ボス
Dark heroines: ダークヒロイン
Levels 7 to 10: レベル7～10
Levels 1 to 3: レベル1～3
Levels 4 to 6: レベル4～6
Saved Seat: トリオキシート
Somebody put a coat on it and said that a friend was just coming. It has turned away every tired person since, and would now take anybody at all.: 誰かがコートを置いて、友だちがすぐ来るからと言った。以来、疲れた人をことごとく断ってきたが、今はもう誰でもいいから座ってほしい。
Do Sit Down slows a heroine and saps her MP, and she can shake off only one a turn. Plump Up restores it a little, so scattered blows are wasted.: 「どうぞおかけを」はヒロインに鈍足と枯渇を与える。1手番に振り払えるのは片方だけだ。「ふかふか直し」で少し回復するので、散発的な攻撃は無駄になる。
Claw Foot: 猫脚スタンプ
Mahogany, with all the weight on it.: マホガニー製。全体重が乗っている。
Do Sit Down: どうぞおかけを
It nudges the back of her knees. It is dreadfully comfortable.: ひざの裏をつんと押してくる。おそろしく座り心地がいい。
Plump Up: ふかふか直し
The dents fill out, ready for company.: へこみがふくらみ、お客を迎える支度が整う。
Clockwork Crow: ゼンマイ鴉
It steals the minutes before a deadline and lines its nest with them. You can hear it ticking a street away.: 締め切り前の数分を盗んでは、巣に敷きつめる。チクタクという音が、隣の通りからでも聞こえる。
Keep it in the back row, behind something sturdier. Steal a Second from the quickest heroine, and throw feathers once she is Slowed.: 頑丈な仲間を前に立て、後衛に置く。いちばん素早いヒロインに「一秒どろぼう」を使い、鈍足になったら羽根を投げる。
Needle Feather: ニードルフェザー
A minute hand, thrown hard.: 時計の長針を、力いっぱい投げる。
Steal a Second: 一秒どろぼう
The world jumps ahead, and she does not.: 世界がひょいと先へ進み、彼女だけが取り残される。
Pointing Finger: ウシロユビ
The Voice of Everybody: ミンナノコエ
A hand the size of a delivery van, with one finger out. It does not mind who is to blame, so long as that is settled quickly. It never looks at the three that point back.: 指を1本突き出した、配達トラックほどもある手。早く決まりさえすれば、誰のせいでもかまわない。自分のほうを指している3本には、決して目を向けない。
Single out the most hurt heroine as the round starts, so that her defensive spells stop less, then jab her and prod her. Her friends' answer is to cover.: ラウンド開始時に、いちばん傷ついたヒロインを名指しして防御魔法を弱め、突いて、小突く。仲間がかばうのが対抗策だ。
Prod: 小突き
Right on the shoulder, once for each word.: 肩口を、ひと言につき1回。
That's Her: あの子です
Everybody turns to look, and her shield feels very small.: みんなが振り向き、盾がひどく小さく思えてくる。
You, Yes, You: そう、そこのキミ
It reaches over the heads of the people in front.: 前にいる人たちの頭越しに伸びてくる。
The Toll Keeper: トリタテ番人
A toll booth on two stone legs, with a lamp for an eye and a ledger on a chain. It has written down every kindness that went unthanked in Minato, and it has added interest.: 石の2本足で立つ料金所。目はランプで、鎖には帳簿がつないである。ミナトでお礼を言われなかった親切をすべて書きとめ、利息までつけている。
Collect from someone every turn, and announce Payment in Full on its later turn. A heroine stops it by holding up the bridge. At half HP the river rises each round.: 毎手番誰かから取り立て、遅いほうの手番で「一括返済」を予告する。ヒロインが橋を支えれば止められる。HPが半分になると、毎ラウンド川の水かさが増す。
Barrier Arm: 遮断バー
Red and white, and it comes down without looking.: 赤と白のしま模様。下も見ずに降りてくる。
Exact Change: お釣りは出ません
It takes a little of her magic, and gives no receipt.: 魔力を少し取り立てる。領収書はくれない。
Payment in Full: 一括返済
One bridge, as agreed. Somebody will have to get underneath and hold it up.: お約束どおり、橋を1本。誰かが下にもぐって支えるしかない。
Call in the Debts: ツケの回収
Everything that held the river back would like a word.: 川をせき止めてきた面々が、ひと言あるそうだ。
Sodden Sandbag: ズブヌレ土のう
High Water: 大増水
It comes over the kerb, and then over the railings.: 水は縁石を越え、やがて手すりも越える。
Final Demand: 最終督促
It changes to red ink, and opens the sluices.: 赤インクに持ち替え、水門を開く。
And the Return Fare: 帰りも有料
It charges in both directions.: 行きも帰りも、きっちり取り立てる。
A Debt Forgiven: 帳消し
One line is struck out, and now none of the columns adds up.: 1行消されただけで、どの列も計算が合わなくなる。
Bottled Temper: カンシャクボトル
Somebody said that it was fine, every day for a year, and pushed the cork in a little further. There is one tremendous bang in it, and after that it is only sorry.: 誰かが1年間、毎日「平気」と言っては、栓を少しずつ押しこんだ。中身は特大の爆発が1回分。そのあとは、ただ申し訳なさそうにしている。
Count to ten out loud, give the heroines a round to do something about it, and then go off.: 声に出して10数え、ヒロインたちに手を打つ時間を1ラウンド与えてから、爆発する。
Slammed Door: ドアバタン
It did not slam it. The wind did.: わざとではない。風のせいだ。
Count to Ten: テンカウント
It does not help. The glass begins to creak, and the bang will be far worse.: 10数えても落ち着かない。ガラスがきしみはじめ、爆発はずっとひどくなる。
I Said I Was Fine: 平気だってば
Out comes the cork, and the whole year with it. It is flat for the rest of the battle.: 栓が飛び、1年分がまとめて噴き出す。そのあとは、戦闘が終わるまで気が抜けたままだ。
Unanswered Message: キドクスルー
It was sent on Tuesday, it took an hour to write, and it has definitely been read. It serves nobody, since nobody has got back to it.: 1時間かけて書かれ、火曜日に送られ、間違いなく読まれている。誰からも返事がないので、誰にも仕えていない。
At the start of each round, use Seen on the heroine who shields and heals the others. Make her feel that she need not have bothered.: 毎ラウンド開始時に、仲間の防御と回復を担うヒロインへ「既読」を使う。やらなければよかった、と思わせよう。
Phantom Buzz: まぼろし着信
Her heart jumps, and it is nothing.: どきっとして見ると、何も来ていない。
Seen: 既読
This round, her shields and healing go out into a long silence.: このラウンド、彼女の守りも癒やしも、長い沈黙に吸いこまれる。
Three Dots: 入力中……
Somebody is typing. She will just wait a moment and see.: 誰かが何か書いている。もう少しだけ待ってみよう。
Hook from the Wings: 舞台袖フック
The Eternal Understudy: 永遠の代役
It has ended ten thousand acts, several of them just as they were getting good. It has firm views on who belongs at the front of the stage.: 1万の出し物を打ち切ってきた。ちょうど面白くなりかけたものも、いくつかあった。誰が舞台の前に立つべきかには、一家言ある。
Haul the frailest heroine into the limelight, or her protector out of it, and only then start swinging.: いちばん打たれ弱いヒロインをスポットライトの下へ引き出すか、その守り手を引っこめる。殴りかかるのはそれからだ。
Rap on the Shins: すね打ち
A note from the management.: 支配人からのダメ出しである。
Scene Change: 場面転換
The lights dip, and one of the cast is in the other row.: 照明が落ちると、出演者の1人が別の列にいる。
Yank: 強制退場
She changes row, heels first.: かかとから引きずられて、列が変わる。
Take a Bow: 一同、礼
It sweeps a whole row off its marks, and the entire company ends up at the front.: 1列まるごと立ち位置から払いのけ、一座の全員を前衛に並ばせる。
Cardboard Heroine: ハリボテヒロイン
She was cut out by the art club and painted from a newspaper photograph. She has the pose, the speech and the smile. From the side she is not there at all.: 美術部が切り抜き、新聞の写真を見ながら色を塗った。ポーズも口上も笑顔もそろっている。横から見ると、どこにもいない。
She fences until half her HP is gone, then transforms and winds up her finisher. Say whom she copies, and that 30 damage will fold her before it lands.: HPが半分になるまでは剣で戦い、それから変身して必殺技の溜めに入る。誰のまねなのかと、放つ前に30ダメージを与えれば折れ曲がることを伝えよう。
Silver-Paper Sword: 銀紙ソード
It took eleven chocolate bars to make.: 作るのに板チョコが11枚必要だった。
Something Something Justice: 正義のナントカカントカ
She has the tune of the speech, if not the words.: 口上の節回しは合っている。文句はうろ覚えだ。
Transformation Scene: 変身シーン
Crepe ribbons, a bicycle lamp and a whole tub of glitter. Annoyingly, it works.: 紙のリボンに自転車のライト、ラメをまるごと1瓶。腹立たしいことに、ちゃんと効く。
Grand Finale: グランドフィナーレ
She holds the pose for a long time, because that is how the real ones do it.: 長々とポーズを決める。本物はそうするものだからだ。
Odd Sock: カタッポソックス
The King of Lost Property: ワスレモノ大王
It went into the wash as half of something. Now it sidles up to anything at all and hopes that they match.: 洗濯機に入ったときは、何かの片割れだった。今では何にでもすり寄って、おそろいではないかと期待する。
Field two or more, and have them pair off at the start of every round. A sock left on its own unravels round somebody’s ankles.: 2体以上出し、毎ラウンド開始時にペアを組ませる。あぶれた靴下は、ほどけて誰かの足首にからみつく。
Soggy Flop: 生乾きアタック
It has never quite dried.: きちんと乾いたためしがない。
Near Enough a Pair: だいたいおそろい
One is striped and one is a monster, but both hit harder for the company.: 片方はしま模様で片方はモンスターだが、連れがいればどちらも張り切って殴る。
Unravel: ほつれがらみ
Three metres of grey wool, all of it round her ankles.: 灰色の毛糸が3メートル、残らず足首に巻きつく。
Tepid Teapot: ヌルマユポット
It was filled for guests who never came, and the Duchess has kept it not quite warm ever since. It cannot bear to see a monster with an empty cup.: 来なかった客のためにお茶をいれられ、以来ずっと、公爵夫人が微妙なぬるさに保っている。カップが空のモンスターを見ると、放っておけない。
Keep it in the back row, topping up whoever is worst hurt and sugaring away statuses. It cannot pour for itself.: 後衛に置き、いちばん傷ついた仲間におかわりを注ぎ、砂糖でバッドステータスを消す。自分には注げない。
Flung Saucer: ソーサー投げ
From the second-best set.: 2番目に上等なセットの1枚。
Top You Up: おかわりどうぞ
Stewed, grey and horribly restoring.: 出すぎて灰色で、いやになるほど元気が出る。
One Lump or Two: お砂糖はいくつ？
There is no curse that it does not believe sugar will shift.: 砂糖で解けない呪いはないと信じている。
The Last Train Home: オイテケ終電
The Queen of the Small Hours: 夜ふけの女王
Every window is warm and golden, and it is always just pulling out. It runs on the feeling of being left on the platform.: どの窓もあたたかな金色で、いつでもちょうど発車したところだ。ホームに取り残された気持ちを燃料に走る。
Keep another monster in front. Each round bring the train forward, run down the front row and let it vanish into the back.: 前衛に別のモンスターを置いておく。毎ラウンド列車を前に出し、前衛をはね飛ばして、後衛へ走り去らせる。
Buffers: 連結器アタック
Please stand behind the yellow line.: 黄色い線の内側までお下がりください。
Not Stopping Here: 当駅通過
It goes through a whole row and overshoots into its own back row, where it loses steam.: 1列まるごと突き抜け、勢い余って自陣の後衛まで走り、そこで息切れする。
Doors Closing: ドアが閉まります
On her sleeve.: 袖をはさんで。
The Ten-Thousandth Sheep: 一万匹目のヒツジ
All the others jumped the gate. This one is the size of a cathedral, and has lain down in front of it.: ほかの羊はみな柵を跳び越えた。この1匹は大聖堂ほどもあり、柵の前に寝そべってしまった。
It wins nothing by itself. Yawn at the start of each round and muffle the heroines' best blows, while the rest of the night gets on with its work.: 単独では勝てない。毎ラウンド開始時にあくびをし、ヒロインたちの渾身の一撃をやわらげる。そのあいだに、ほかの夜の住人が仕事を進める。
Roll Over: 寝返り
It does not even wake up.: 目を覚ましもしない。
Enormous Yawn: 特大あくび
It is catching. This round nobody&#x27;s heart is in her attacks.: あくびはうつる。このラウンドは、誰も攻撃に身が入らない。
Miles of Wool: 底なしウール
The blow goes in, and some of it is never seen again.: 攻撃はもぐりこみ、その一部は二度と戻らない。
Start Counting Again: 数え直し
Where had she got to? Every monster looks a little fresher than it did.: どこまで数えたっけ？　どのモンスターも、さっきより少し元気そうだ。
Left Luggage: オキザリトランク
The Night Conductor: 宵闇の車掌
It was packed for a trip that went ahead without it. It has sat on the quay ever since with its straps done up, and it gets a little heavier every year.: 旅のために荷造りされたのに、旅のほうが先に行ってしまった。以来ベルトを締めたまま波止場に座り、年々少しずつ重くなっている。
It calls two Ticket Stubs to hoist it over the front row. If any of its friends falls before its next turn, the lift fails; hitting the trunk will not stop it.: ハンケンを2体呼び、前衛の頭上へ担ぎ上げさせる。次の手番までに仲間が1体でも倒れれば、持ち上げは失敗する。トランク自身を攻撃しても止まらない。
Brass Corner: 真ちゅうの角
It finds the shin in any crowd.: どんな人混みでも、すねを探し当てる。
Porter: ポーター呼び
Two stubs peel themselves off the lid.: ふたから半券が2枚、ひとりでにはがれる。
Ticket Stub: ハンケン
Excess Baggage: 重量オーバー
It takes everyone to lift it, and only one to let go.: 持ち上げるには全員が要る。落とすには1人が手を離せばいい。
Borrowed Medal: カリモノメダル
For Outstanding Courage, it says, and the name underneath changes to suit whoever is nearest the camera. It is much heavier than it looks.: 「たぐいまれな勇気をたたえて」とあり、その下の名前は、カメラにいちばん近い人に合わせて変わる。見た目よりずっと重い。
Take the Credit weakens one heroine’s blows for the battle and strengthens the medal’s own. Move on to a fresh heroine each round.: 「手柄横取り」は戦闘のあいだヒロイン1人の攻撃を弱め、メダル自身の攻撃を強める。毎ラウンド、別のヒロインを狙う。
Pinned On: 授与のピン
With a warm handshake, and rather too far in.: あたたかい握手とともに、いささか深く刺す。
Take the Credit: 手柄横取り
That was a fine blow of hers, and it is proud to have struck it.: 彼女の一撃は見事だった。あれを放った自分が誇らしい。
Inside-Out Brolly: オチョコガサ
It failed once, in one gale, and was left in a bin for it. It will never let anyone get wet again, and has no idea how to shelter itself.: たった一度の大風でしくじり、ごみ箱に捨てられた。もう二度と誰も濡らさないと決めているが、自分の雨のしのぎ方は知らない。
Save its MP to shelter its most important ally, until the heroines think to hit the umbrella. Left alone, it shakes itself dry over a row.: ヒロインたちが傘を狙おうと気づくまで、MPはいちばん大事な仲間を守るために取っておく。放っておかれると、1列に向けて水を切る。
Bent Spoke: 折れ骨突き
It has always been at exactly eye level.: 昔から、ちょうど目の高さにある。
Allow Me: お入りください
It snaps open over somebody more important.: 自分より大事な誰かの上で、ぱっと開く。
Shake Dry: 水切りスプラッシュ
Every wet Monday it has ever known, all at once.: これまでの雨の月曜日を、全部まとめて。
It is the half that you keep. The other half went somewhere wonderful, and it has been in a coat pocket ever since, going soft at the corners.: 手元に残るほうの半分。もう半分はどこかすてきな所へ行き、こちらはずっとコートのポケットで、角をくたびれさせている。
Bring several. They are quick and flimsy, and each is a way to stop a friend's wind-up, so a clever party saves one for when it is needed.: 何体か出す。素早くてもろく、どれを倒しても仲間の溜めを止められるので、賢いパーティはいざというときのために1体残しておく。
Torn Edge: もぎりカッター
Along the dotted line.: 点線に沿って。
Not Valid on This Service: この便には使えません
There is small print, and she stops to read it.: 小さな注意書きがあり、つい立ち止まって読んでしまう。
He has waited in the box by the school office for eleven years, with somebody&#x27;s name sewn into his collar. If nobody is coming for him, then nobody is going home.: 襟に誰かの名前を縫いつけられたまま、事務室わきの箱で11年待った。誰も迎えに来ないのなら、誰も家には帰さない。
Give each heroine a Lucky Dip, and let him be as surprised as she is. Announce Tip Out the Box on his later turn, so that they have a round to deal 60 damage.: ヒロイン1人ずつに「お楽しみくじ」を使い、大王も一緒に驚かせよう。遅いほうの手番で「箱ごとドンガラ」を予告し、60ダメージを与える猶予を1ラウンド残す。
Hockey-Stick Sceptre: 王のホッケースティック
Property of someone in Year Nine, who is now a dentist.: 持ち主は中学2年の誰か。今は歯医者をしている。
Lucky Dip: お楽しみくじ
He throws whatever comes to hand. Even he does not know what it will do.: 手に触れたものを何でも投げる。何が起きるかは本人も知らない。
Finders Keepers: 拾ったもん勝ち
He knocks the shine off her weapon, and pockets it.: 武器の輝きをはたき落とし、ポケットにしまう。
Tip Out the Box: 箱ごとドンガラ
Plimsolls, recorders, and a lunch that is best left shut.: 上履き、リコーダー、そして開けないほうがいい弁当箱。
Forty Coats: コート四十枚重ね
None of them fits, and he wears them all.: どれも体に合わないが、全部着ている。
Unclaimed Goods: 持ち主不明
Ten years of gloves, flasks and recorders slide off his shoulders.: 10年分の手袋と水筒とリコーダーが、肩からすべり落ちる。
Nobody Came: 誰も来なかった
The top coat slides off, and the thirty-nine beneath begin to shed.: いちばん上のコートがずり落ち、下の39枚もはがれはじめる。
The Name in His Collar: 襟の名前
It is still there, in red thread. When somebody reads it out, he forgets to be angry.: 赤い糸で、今もそこにある。誰かが読み上げると、怒るのを忘れてしまう。
Rummage: ガサゴソ
He always has one more thing to throw.: 投げるものなら、いつでももう1つある。
Last-Minute Alteration: ドタンバミシン
It runs all night in the cupboard under the stage, with nobody at the pedal. It is sure that anyone can be made to fit any part, given enough pins.: 舞台下の物置で、誰もペダルを踏まないのに一晩中動いている。まち針さえ足りれば、誰でもどんな役にも合わせられると信じている。
"It is the other side's healer: it mends whoever is worst hurt and unpicks her statuses. Until somebody needs it, it pins a heroine to the floor.": 敵側の回復役。いちばん傷ついた仲間を繕い、バッドステータスをほどく。出番が来るまでは、ヒロインを床に縫いとめる。
Mouthful of Pins: まち針しぐれ
It talks through them, and some come out.: くわえたまましゃべるので、何本か飛んでくる。
Stitch in Time: 早めのひと針
The tear closes, and you would have to know where to look.: 裂け目が閉じる。言われなければ、どこだかわからない。
Hold Still: 動かないで
It has sewn her shadow to the boards.: 影が床板に縫いつけられている。
Hired Applause: サクラハクシュ
Two hundred pairs of white gloves, with nobody in them. They adore whoever is paying, and have never once watched the show.: 中身のない白手袋が200組。お金をくれる人なら誰でも絶賛するが、舞台を見たことは一度もない。
"Hold its MP back for the other monsters' rolls: cheer the good ones, and demand the bad ones again.": MPはほかのモンスターのロールのために取っておく。よい出目には喝采を送り、悪い出目にはやり直しを求める。
Thrown Bouquet: 花束投げ
Still in the vase.: 花瓶ごと。
Bravo: ブラボー
An ordinary blow is received as a triumph, and becomes one.: 平凡な一撃が名演とたたえられ、本当にそうなる。
Encore: アンコール
That one did not count. Once more, from the top.: 今のはなし。もう一度、頭から。
Slow Handclap: しらけ手拍子
It is very hard to save the world to this.: これに合わせて世界を救うのは、とても難しい。
Hearsay: マタギキ
A speech bubble on two thin legs, with nobody at the pointed end. It was quite a small remark when it set out.: 細い2本足で歩く吹き出し。しっぽの先には誰もいない。出発したときは、ほんのささいなひと言だった。
It swells on its first turn and hits harder from then on. It bursts easily, so bring several and send them at different heroines.: 最初の手番でふくらみ、以後は攻撃が強くなる。すぐ割れるので、何体か出して別々のヒロインに向かわせる。
Pointed Remark: トゲのある言葉
It is only repeating what it was told.: 聞いたとおりに言っているだけだ。
Grow in the Telling: 尾ひれはひれ
It was one window. Now it is the whole street.: 最初は窓1枚の話だった。今では通り全部だ。
Tug-of-War Rope: ツナヒキ大蛇
The Captain of Everything: 万能キャプテン
Forty years of losing sides have been dragged through the mud on the end of it. It remembers who let go first.: 40年分の負けチームが、この綱の端で泥の中を引きずられてきた。誰が最初に手を離したか、ちゃんと覚えている。
Heave pulls a heroine into the other row, so aim it at the back. On other rounds, keep its MP to take the strain for a team-mate.: 「オーエス」はヒロインを別の列へ引きこむので、後衛を狙う。ほかのラウンドは、チームメイトのために踏ん張れるようMPを取っておく。
Rope Burn: ロープやけど
Both palms, right across.: 両の手のひらを、端から端まで。
Heave: オーエス
She was sure that she had been standing somewhere else.: さっきまで、確かに別の場所に立っていたのに。
Take the Strain: 全員ふんばれ
The whole team leans back together.: チーム全員が、いっせいに体を後ろへ倒す。
Stunt Double: ミガワリスタント
It is a sandbag in a wig, and it has fallen down the same staircase for forty years. Nobody has ever learned its name. It would do anything for the star.: かつらをかぶった砂袋で、同じ階段を40年落ち続けている。名前を覚えてくれた人はいない。主役のためなら何でもする。
Keep it beside whoever the heroines want to hit. It shields that friend, covers the blows that would hurt her most, and throws itself at the front row.: ヒロインたちが狙いたい相手のそばに置く。その仲間を守り、いちばん痛い攻撃からかばい、前衛に体ごと飛びこむ。
Stage Punch: 殺陣パンチ
It is supposed to miss.: 本当は当てないことになっている。
Behind Me: 私の後ろへ
It has watched the heroines do this, and it has the cry exactly.: ヒロインたちがやるのを見て覚えた。かけ声までそっくりだ。
Down the Stairs: 階段落ち
It lands on a whole row, and needs a moment afterwards.: 1列まるごと下敷きにする。そのあとは、ひと息つかないと動けない。
He is a greatcoat full of fog, with a cap on top and a whistle where the mouth would be. He has seen everybody off, and nobody has ever seen him off. He holds that it hurts less if you are the one who leaves.: 霧の詰まった外套に帽子をのせ、口のあるべき所には笛がある。誰も彼も見送ってきたが、見送られたことは一度もない。去る側になったほうがつらくない、というのが持論だ。
He calls Ticket Stubs, then winds up All Ashore on his second turn; only a minion's fall stops it. At half HP he calls more, and the wake hits everyone each round.: ハンケンを呼び、再行動で「お見送りはここまで」の溜めに入る。手下が倒れたときだけ止まる。HPが半分になるとさらに呼び、毎ラウンド引き波が全員を襲う。
Ticket Punch: 改札ばさみ
It leaves a small, neat hole in the evening.: 夕暮れに、小さくきれいな穴をあける。
Tickets Please: 切符を拝見
He turns out his pockets, and the stubs stand to attention.: ポケットを裏返すと、半券たちが気をつけをする。
All Ashore: お見送りはここまで
He counts heads and raises the whistle. He cannot blow it if the count is wrong.: 頭数を数え、笛を構える。数が合わなければ吹けない。
Mind the Gap: 足元にご注意
There is suddenly a yard of black water between her and her friends.: 仲間とのあいだに、いきなり1メートルの黒い水面が広がる。
Full Steam Ahead: 全速前進
He rings down to the engine room, and the lights of home begin to shrink.: 機関室に合図を送ると、故郷の灯が小さくなりはじめる。
Return Halves: 帰りの切符
He has kept every one, under his cap.: 1枚残らず、帽子の下にしまってある。
Widening Water: 遠ざかる岸
It is a little further to swim each time she looks.: 見るたびに、泳ぐ距離が少し延びている。
Any More Fares: 検札もう一巡
He comes back along the other side of the deck.: 甲板の反対側を通って戻ってくる。
His Own Ticket: 車掌自身の切符
It is in his hatband, and has never been punched. He has only ever been seeing people off.: 帽子のリボンにはさんだまま、一度もはさみを入れていない。ずっと見送る側でしかなかったのだ。
The Endless Sunday: エンドレスサンデー
It is a low, gold, sleepy sun with a picnic rug round its shoulders, and it has been about to set for a very long time. Everybody is here and nobody has left yet. It cannot see why anyone would want a Monday.: レジャーシートを肩にかけた、低くて金色で眠たげな太陽。ずいぶん長いこと、沈みかけたままでいる。みんなここにいて、まだ誰も帰っていない。月曜日を欲しがる人の気が知れない。
"Open every round with the Sunday-evening feeling. Wind up Golden Hour on its later turn: any bad status on it stops that. At half HP it heals, once.": 毎ラウンドを「日曜の夕方気分」で始める。遅いほうの手番で「ゴールデンアワー」の溜めに入るが、どのバッドステータスを受けても止まる。HPが半分になると、一度だけ回復する。
Long Shadow: のびる影法師
It reaches right across the park, and weighs as much as a tree.: 公園の端まで届き、木と同じくらい重い。
No Hurry: ごゆっくり
The warmth settles on her shoulders like a wet coat.: ぬくもりが、濡れたコートのように肩にのしかかる。
Golden Hour: ゴールデンアワー
The light thickens like honey, with everybody in it. It only works if nothing changes.: 光がみんなを包んだまま、蜂蜜のように固まっていく。何ひとつ変わらないときにしか効かない。
Heat Haze: かげろう
It is a little further off than it looks.: 見た目より少し遠くにいる。
Once More from Lunchtime: お昼からもう一度
It hauls itself back up the sky, redder than before.: 前より赤くなって、空をよじ登り直す。
That Sunday-Evening Feeling: 日曜の夕方気分
It starts in the stomach at about teatime, and makes every spell a chore.: 夕飯どきにおなかのあたりから始まり、どの魔法もおっくうになる。
Second Helpings: 午後のおかわり
There is plenty of afternoon left.: 午後はまだたっぷり残っている。
Something to Look Forward To: この先のお楽しみ
Somebody tells it about Tuesday, and it cannot help wondering.: 誰かに火曜日の話をされると、つい気になってしまう。
Dandelion Clock: ワタゲドケイ
It is as tall as a lamp post, and however hard anyone blows, it says that it is four o&#x27;clock. It keeps an anxious eye on the fountain.: 街灯ほども背の高いタンポポの綿毛。どれだけ強く吹いて時刻を占っても、4時だと言い張る。噴水のほうを不安そうにうかがっている。
"Make a spellcaster sneeze, then take the deep breath where everyone can see it: 30 damage before its next turn stops the gust. A soaked one cannot afford the gust.": 魔法の使い手にくしゃみをさせてから、みんなに見えるように大きく息を吸う。次の手番までに30ダメージを与えれば突風は止まる。水びたしになると、突風に使うMPが足りない。
Stray Seed: はぐれ綿毛
It drifts over very gently, and lands like a dart.: ふんわり漂ってきて、ダーツのように刺さる。
Up Her Nose: 鼻むずむず
It is hard to finish an incantation in the middle of a sneeze.: くしゃみの途中で呪文を唱えきるのは難しい。
What Time Is It: いま何時？
It takes a long breath, and the whole afternoon turns white.: 長く息を吸いこむと、午後がまるごと真っ白になる。
Wet Through: 水びたし
A damp dandelion cannot tell anyone the time.: 湿ったタンポポは、誰にも時刻を教えられない。
Telephone in the Hall: 廊下の黒電話
Nobody rings at this hour with good news. It has not rung yet. It sits at the foot of the stairs, getting bigger, and the whole house listens to it not ringing.: こんな時間の電話が、よい知らせのはずはない。まだ鳴ってはいない。階段の下でだんだん大きくなり、家じゅうが、鳴らないその音に耳を澄ましている。
"It winds up a ring that hits and dazes everyone. Tell the players that one of them can stop it by picking it up: her full action, and Magic against 15.": 全員にダメージと朦朧を与えるベルの溜めに入る。誰かが受話器を取れば止められると、プレイヤーに伝えよう。全行動を使い、目標値15の魔力判定を行う。
Curly Cord: くるくるコード
It reaches every room in the house.: 家じゅうのどの部屋にも届く。
About to Ring: ベルの予感
There is a tiny click first. Somebody could still pick it up.: まず、かすかにカチッと鳴る。今ならまだ受話器を取れる。
Please Hold: 少々お待ちください
Her call is important to it.: お電話は順番におつなぎしております。
Many-Headed Rumour: ヤマタノウワサ
It began as something that nobody quite said, and grew a head for each retelling. It answers to no master, and every head swears that it heard it from another.: 誰が言ったともつかないひと言から生まれ、語り直されるたびに首が増えた。主はおらず、どの首も、ほかの首から聞いたと言い張る。
Bite early and often, at the start of the round and with its half action, until the heroines have no MP left to defend against the big one.: ラウンド開始時にも半行動でも、早めに何度もかみつく。ヒロインたちに、大技を防ぐMPを残させない。
The Whole Story: ことの真相
Not a word of it is true, and it has enormous teeth.: ひと言も本当ではなく、巨大な牙が生えている。
Have You Heard: ねえ聞いた？
The smallest head always gets there first.: いちばん小さい首が、いつも真っ先に着く。
And Another Thing: それからね
It really should not be telling her this.: 本当は言ってはいけない話なのだが。
All Round the School: 学校じゅうの噂
By lunchtime there is a version about everybody.: 昼休みには、全員分の話ができあがっている。
Cramming Candle: イチヤヅケキャンドル
The Grand Invigilator: 大試験監督
It is lit on the night before the exam, and is sure that one more chapter will fix everything. Monsters near it grow wide-eyed and terribly productive.: 試験の前夜にともされ、あと1章やれば何もかもうまくいくと信じている。近くのモンスターは目がさえて、おそろしくはかどる。
Let it drive the whole side on, then burn itself down for the strongest of them when the fight turns.: 味方全体を駆り立て、戦況が傾いたら、いちばん強い仲間のために身を燃やしつくす。
Stray Spark: 飛び火
It lands on the only page that mattered.: よりによって、肝心のページに落ちる。
All-Nighter: 徹夜モード
Nobody is tired. Nobody has ever been less tired.: 誰も眠くない。こんなに眠くないのは初めてだ。
Burn at Both Ends: 完全燃焼
One ally blazes for the rest of the battle. What is left of the candle is too short to do it again.: 味方1体が、戦闘の終わりまで燃え上がる。残ったろうそくは短すぎて、二度目はない。
That Thing You Said: アノヒトコト
It was four years ago, and everyone else has forgotten. The Queen keeps it on a cushion, and lets it out just as people are dropping off.: もう4年前のことで、ほかのみんなは忘れている。女王はこれをクッションにのせて飼い、人が寝入りかけたところで放す。
Ask a player what her heroine said, then hound that one heroine with it until somebody breaks the brittle little thing.: ヒロインが何を言ってしまったのかプレイヤーに尋ね、この小さくもろいものが壊されるまで、その言葉でその1人を追い回す。
Wince: 思い出しダメージ
It arrives without warning, at any distance.: どれだけ離れていても、前ぶれなくやってくる。
Everyone Remembers: みんな覚えてる
They do not. But the Shadow will be harder to refuse, whether it whispers or she falls.: 誰も覚えていない。それでも、ささやかれたときも倒れたときも、影を拒みにくくなる。
Word for Word: 一言一句
With the voice, and the little pause afterwards.: 声色も、そのあとの小さな沈黙もそのままに。
Play It Again: もう一回再生
It is sure that it can make this sound worse.: もっとひどく聞かせられるはずだと思っている。
It kept the river out of the high street, and was left in a car park to rot. It still has most of that night inside it.: 商店街を川から守ったのに、駐車場に捨て置かれて朽ちている。あの夜のほとんどが、今も中にしみこんだままだ。
It soaks up blows meant for its allies. At half HP it splits and drenches every heroine, once, so several splitting together hurts.: 味方への攻撃を吸い取る。HPが半分になると一度だけ破れ、ヒロイン全員を水びたしにする。何体も同時に破れると痛い。
Dead Weight: ずっしりプレス
It does not so much strike as arrive.: 殴るというより、到着する。
Shore Up: 決壊ふさぎ
It flops into the gap, as it did before.: あのときと同じように、すき間へどさりと身を投げる。
Split Seam: 縫い目パンク
Out comes the river, as cold as it was in the autumn.: あの秋と同じ冷たさで、川があふれ出す。
Sugar-Tong Footman: シュガートング従僕
Six feet of polished silver that has never touched anything with its hands. It can tell from the doorstep which guest does not belong.: 身の丈180センチの磨かれた銀。何ひとつ素手で触れたことがない。場違いな客は、玄関先で見抜く。
Note the Smudge marks a heroine’s wards until this footman falls. Mark a different heroine each round, and make it plain which footman did it.: 「汚れのご指摘」は、この従僕が倒れるまでヒロインの結界に「標的」を与える。毎ラウンド別のヒロインを狙い、どの従僕のしわざかはっきり示す。
Pinch: つまみ上げ
It lifts her by one elbow, like something found in the salad.: サラダに入っていた何かのように、片ひじをつまんで持ち上げる。
Note the Smudge: 汚れのご指摘
It finds a fingerprint on her ward, and taps it until it cracks.: 結界に指紋を見つけ、ひびが入るまでこつこつたたく。
Overpacked Suitcase: ギュウヅメカバン
It was packed for a fortnight at the seaside, and shut by three people sitting on it. The catches have begun to creak.: 海辺での2週間分を詰めこまれ、3人がかりで上に座って閉められた。留め金がきしみはじめている。
"Announce Burst Open on its first turn, and count the damage aloud: 20 stops it. It is a cheap rehearsal for a boss’s wind-up.": 最初の手番で「中身大爆発」を予告し、ダメージを声に出して数える。20で止まる。ボスの溜めに備える、手軽な予行演習だ。
Wheel over the Toes: つま先ローラー
It does not say sorry.: 謝りはしない。
Burst Open: 中身大爆発
One catch goes. Then the other. Then fourteen days of clothes.: 留め金が1つ飛ぶ。もう1つ飛ぶ。続いて14日分の着替えが飛ぶ。
Waiting-Room Chair: マチアイチェア
There is no comfortable way to sit in it, and people have had a long time to try. It stands outside a closed door, and would like everyone to stay where she is.: 楽な座り方は存在しない。試す時間なら、みんなたっぷりあったのだが。閉じた扉の前に陣取り、誰にもその場を動いてほしくないと思っている。
It binds one heroine every round and slows the front row, so half actions go on getting up. It shields its friends, and is happy to be the last one left.: 毎ラウンド、ヒロイン1人に束縛を、前衛に鈍足を与え、立ち上がるために半行動を使わせる。仲間を守り、最後の1体になっても気にしない。
Short Leg: ガタつき脚
It tips just as she trusts it.: 体を預けたとたんに傾く。
Take a Seat: かけてお待ちを
Somebody will be with her shortly.: まもなく係の者がまいります。
Pins and Needles: しびれ足
They have been here so long that their feet have gone to sleep without them.: あまりに長く待たされて、足がすっかりしびれてしまった。
No Visitors: 面会謝絶
It wedges itself under the handle.: ドアノブの下に、つっかえ棒のようにはまりこむ。
Grubby Rubber: クロズミケシゴム
It has never written anything, so it has never been wrong. It follows the others about, taking back whatever happened to them and leaving a grey smear.: 何も書いたことがないので、間違えたこともない。仲間について回っては、起きたことを何でも取り消し、灰色の汚れを残していく。
Rub out a status on its side as each round starts, and the wounds of anyone below half HP. Otherwise smudge a heroine's weapon. It cannot mend itself.: 毎ラウンド開始時に味方のバッドステータスを1つ消し、HPが半分を切った仲間がいれば傷を消す。それ以外はヒロインの武器をこすってぼかす。自分は治せない。
Bounce: バウンド
Off the desk, off the wall and off her forehead.: 机で跳ね、壁で跳ね、おでこで跳ねる。
Never Happened: なかったことに
One brisk scrub, and nothing is the matter with its friend.: さっとひとこすりで、仲間はもう何ともない。
Smudge: こすりぼかし
The edge of her weapon goes soft and grey.: 武器の刃が、灰色にぼやけてなまる。
Fair Copy: 清書
It rubs out the damage, and a corner of itself with it.: ダメージを消す。そのぶん自分のカドもすり減る。
Wobbling Egg: グラグラタマゴ
It has been about to fall off its spoon since the infants’ race. A hairline crack runs down one side, and its team-mates cannot take their eyes off it.: 1年生のスプーン競走からずっと、落ちそうなままでいる。片側に細いひびが走っていて、チームメイトは目が離せない。
At half HP it cracks, and its whole side hits harder for the rest of the battle. Stand it in front, where blows at a row will catch it. Wise heroines leave it until last.: HPが半分になると割れ、戦闘の終わりまで味方全体の攻撃が強くなる。列への攻撃に巻きこまれるよう、前衛に置く。賢いヒロインは最後まで残しておく。
Serving Spoon: スプーンサーブ
No thumbs allowed.: 親指で押さえるのは反則。
Now Look What You Did: あーあ、割っちゃった
It goes everywhere, and the whole team turns round to see whose fault that was.: そこらじゅうに飛び散り、誰のせいかとチーム全員が振り返る。
Twitching Curtain: センサクカーテン
Four metres of best net, with a gap in it the width of one eye. It is not nosy. It merely happens to have been at the window since 1974.: 上等なレースが4メートル。片目の幅だけすき間があいている。詮索好きなのではない。1974年からたまたま窓辺にいるだけだ。
Stay at the back, mark a heroine, and snipe. It can afford to duck one blow a round, so the second and third get through.: 後衛にとどまり、ヒロインに「標的」を与えて狙い撃つ。かわせるのは1ラウンドに1回だけなので、2発目と3発目は通る。
Curtain Hook: カーテンフック
Flicked from an upstairs window.: 2階の窓からはじき飛ばす。
I Saw That: 見ましたよ
It notes the time, and the exact place where her ward is cracked.: 時刻と、結界のひびの正確な位置を書きとめる。
Hard Stare: ジロリ光線
It goes through a hedge, two walls and her.: 生け垣も壁2枚も突き抜けて、視線が届く。
Nobody Home: 居留守
The net drops back, and hangs perfectly still.: レースがすっと戻り、ぴくりとも動かなくなる。
A column of loudspeakers in a borrowed overcoat, speaking with the voices of the baker, the bus driver and her best friend. It has never had an opinion of its own. It only tells each person what all the others think.: 借り物の外套を着たスピーカーの柱。パン屋の声、バスの運転手の声、親友の声で話す。自分の意見を持ったことはない。ほかのみんながどう思っているかを、一人ひとりに教えるだけだ。
"Murmur every round. Call Hearsays on its first turn and again at half HP, on different sides. Wind up Show of Hands on its later turn: 60 damage stops it. It always says we, never I.": 毎ラウンドざわめく。最初の手番とHPが半分になったときに、別々の方向へマタギキを呼ぶ。遅いほうの手番で「多数決」の溜めに入り、60ダメージで止まる。一人称はいつも「私たち」で、「私」とは決して言わない。
Common Knowledge: 世間の常識
It arrives from every lamp post at once.: すべての街灯から、いっせいに降ってくる。
Word Gets Round: 口づて
Two more people have heard.: また2人の耳に入った。
No Offence: 悪気はないけど
It says so first, in the voice of somebody she trusts.: 信頼している人の声で、まず「悪気はないけど」と前置きする。
Show of Hands: 多数決
It calls for a vote, and has already counted it.: 挙手を求める。集計はもう済んでいる。
Feedback: ハウリング
It hears itself, agrees, and says it louder.: 自分の声を聞き、賛成し、もっと大声で言う。
It's All Over Town: 町じゅうの評判
Every speaker on the quay coughs up another version.: 波止場じゅうのスピーカーが、また別の話を吐き出す。
General Murmur: ざわめき
No words can be made out, and each of them hears her own name.: 言葉は聞き取れないのに、誰もが自分の名前を耳にする。
And So Say All of Us: 満場一致
It seconds itself.: 自分で自分に「異議なし」と言う。
Name One: みんなって誰？
Asked who exactly says so, it cannot think of anybody.: いったい誰がそう言ったのかと聞かれると、1人も思いつかない。
Last Ice Cream: ナゴリアイス
It is the final cone of the summer, three metres high, and it has been saved for later since August. It stays carefully in the shade.: 高さ3メートルの、この夏最後のアイス。8月からずっと「あとで」と取っておかれている。用心深く日陰から出ない。
Daze a heroine every round, and hand out scoops once its friends are at half HP. In the sun it has too little MP for either.: 毎ラウンド、ヒロイン1人を朦朧にし、仲間のHPが半分になったらアイスを配る。日なたではMPが足りず、どちらもできない。
Hundreds and Thousands: カラースプレー乱射
It has counted them, and it throws every one.: 全部数えてあり、1粒残らず投げてくる。
Brain Freeze: 頭キーン
Right behind the eyes.: ちょうど目の奥に来る。
Extra Scoop: おまけのひとすくい
There is enough for everybody, so long as nobody finishes it.: 誰も食べきらないかぎり、みんなの分がある。
Out of the Shade: 日なたへどうぞ
One bent sunbeam, and it is running down its own cone.: 日差しをひと筋曲げてやれば、自分のコーンを伝って流れだす。
Wall with Ears: カベニミミ
Eleven ears grow out of the brickwork, and they all turn at once. People do warn each other about it, but it has always heard them.: れんがから耳が11個生えていて、いっせいにこちらを向く。気をつけろと人は注意し合うが、それも必ず聞かれている。
Eavesdrop as each round starts, which weakens every heroine's attack spells, and stand in front of whatever is doing the talking. Weapons work as usual.: 毎ラウンド開始時に「聞き耳」でヒロイン全員の攻撃魔法を弱め、しゃべり役の前に立つ。武器はふつうに効く。
Dropped Brick: うっかりレンガ
At the worst possible moment.: 最悪のタイミングで落ちてくる。
Eavesdrop: 聞き耳
It hears each incantation begin, and warns the others.: 呪文の唱えはじめを聞きつけ、仲間に知らせる。
Lean In: 身を乗り出す
It only wants to hear a little better. It weighs nine tonnes.: もう少しよく聞きたいだけだ。重さは9トンある。
Dropped Baton: オトシバトン
It hit the track in front of the whole school, and has heard the groan ever since. It will be passed on now, whether anybody wants it or not.: 全校生徒の前でリレーの最中に落とされ、あのため息が今も耳を離れない。誰が望もうと望むまいと、今度こそ次の走者の手に渡るつもりだ。
It acts early. Pass It On to a team-mate who has yet to act, then attack. Two batons can pass to each other, but the last one has nobody.: 早めに行動する。まだ行動していないチームメイトに「次へ回して」を使ってから攻撃する。バトンが2体いれば渡し合えるが、最後の1体には相手がいない。
Rap on the Knuckles: こぶし打ち
Hollow aluminium, with a surprising ring to it.: 中空のアルミ製で、意外といい音がする。
Pass It On: 次へ回して
Whoever is holding it runs as though everybody were watching.: 持たされた者は、みんなに見られているかのように走る。
Star on a Stick: オユウギステッキ
It has been the wand in thirty school plays, and has been waved at everything. Last week it saw a real one, and it has thought of nothing else since.: 30回の学芸会で魔法の杖を務め、あらゆるものに向けて振りかざされてきた。先週本物を見てしまい、それからほかのことが考えられない。
It shoots from the back and adds a die to its own roll, as a heroine does with Potential. It has no defence, so it needs friends in front.: 後衛から撃ち、ヒロインのポテンシャルのように、自分のロールにダイスを1個足す。防御手段がないので、前衛に仲間が必要だ。
Twinkle: キラリン
The points are drawing pins.: 星のとんがりは画びょうだ。
Tinsel Comet: 金モール彗星
It runs down a wire, with a noise like a kettle.: やかんのような音を立てて、針金を滑り降りてくる。
Believe in Myself: 自分を信じて
It has hidden potential too. It has been told so.: 自分にも秘めたポテンシャルがある。そう言われたことがある。
Pair of Compasses: グルグルコンパス
It stalks between the desks on two steel legs, one of them sharpened. It has been going round in circles for years, and is proud of how neat they are.: 鋼の2本足で机のあいだを歩き回る。片足はとがっている。何年も堂々めぐりを続けていて、その円のきれいさが自慢だ。
Stab and pin one heroine with the point, then sweep the whole front row. It cannot reach the back, so a party that leaves one girl in front spoils its circle.: 針でヒロイン1人を刺して動きを止め、前衛全体をなぎ払う。後衛には届かないので、前衛を1人だけにされると円が台なしになる。
Steel Point: スチールニードル
It leaves a small hole in the middle of everything.: 何にでも、真ん中に小さな穴を残す。
Fix the Centre: 中心固定
The point goes through her shadow, and she can only turn on the spot.: 針が影を貫き、その場で回ることしかできなくなる。
Describe a Circle: 円を描け
The other leg comes round at the height of a desk.: もう片方の足が、机の高さで回ってくる。
Comfy Armchair: ヌクヌクソファ
It has had the same dent in it since anyone can remember, and the dent is exactly her shape. Several people who sat down for a minute are still in there. One castor squeaks.: 誰も覚えていないほど昔から同じへこみがあり、それが彼女の形にぴったりだ。ちょっとだけと腰かけた人が、何人かまだ中にいる。キャスターが1つきしむ。
Keep it in front, binding whoever comes close and cushioning blows for its friends. Once its castor is off, the cushions stop next to nothing.: 前衛に置き、近づく者を束縛し、仲間への攻撃をクッションで受け止める。キャスターが外れると、クッションはほとんど役に立たなくなる。
Footrest: フットレスト
It shoots out at the height of a shin.: すねの高さに飛び出してくる。
Just for a Minute: ほんのひと休み
It nudges the backs of her knees, and she sinks in to the elbows.: ひざの裏をつんと押され、ひじまで沈みこむ。
Scatter Cushions: クッションの山
There is always one more, and it is always in the way.: いつでももう1つあって、いつでも邪魔だ。
Loose Castor: ゆるんだキャスター
One good shove, and it goes over with its legs in the air.: 思いきりひと押しすれば、脚を上にしてひっくり返る。
Nine feet of blazer, with a whistle for a head and a badge for every sport. It has picked every team there ever was. It has never played in a match, in case it should lose one.: 身の丈3メートル近いブレザー。頭はホイッスルで、あらゆる競技のバッジをつけている。この世のチームはすべて自分が選んできた。負けるといけないので、試合に出たことはない。
Pick the team at once, then shout them on each round. The batons strengthen it in return, so it is weakest alone. At half HP it sends everybody round the field.: すぐにメンバーを選び、毎ラウンドげきを飛ばす。バトンたちもお返しに強化してくれるので、単独のときがいちばん弱い。HPが半分になると、全員にグラウンドを走らせる。
Rounders Bat: 無敗のバット
It has never missed, because it has never gone in to bat.: 空振りしたことがない。打席に立ったことがないからだ。
Pick the Team: メンバー選び
You, and you. It looks straight through everybody else.: きみと、きみ。ほかの者は目に入らない。
Team Talk: 円陣
There is no shame in losing, it says, and then describes the shame.: 負けても恥ではないと言ってから、その恥を詳しく説明する。
We Were Counting on You: 期待してたのに
It says so quietly, which is worse.: 静かに言うので、余計にこたえる。
Another Lap: もう一周
One of you was slow, so all of you will run.: 1人遅かったので、全員で走ってもらう。
Extra Time: 延長戦
It is behind, so the match cannot possibly be over.: 自分が負けているのだから、試合が終わりのはずはない。
That One Did Not Count: 今のはノーカン
It was not ready, and the sun was in its eyes.: まだ構えていなかったし、日差しもまぶしかった。
Your Turn: きみの番だよ
Somebody throws it an easy catch. It has never had to make one.: 誰かが捕りやすい球を投げてやる。捕る側になったことは一度もない。
Towako Lastwinter: トワコ・ラストウィンター
Towako went back to save her friends forty times, and lost them forty different ways. Now she means to freeze the world on the last good afternoon. She brings the planets down on anyone who objects, and apologises to each by name.: トワコは仲間を救うために40回時をさかのぼり、40通りに失った。今は、最後の幸せな午後のまま世界を凍らせるつもりだ。逆らう者には惑星を落とし、一人ひとりの名を呼んで謝る。
Nothing must ever be lost again: もう二度と何も失わない
The friends she could not save: 救えなかった仲間たち
Stray Mitten: 迷子ミトン
Somebody kind put it on a railing where its owner would see it. That was three winters ago, and it is still waving.: 持ち主の目につくようにと、親切な誰かが柵にかけてくれた。それから冬が3度過ぎたが、まだ手を振っている。
Hold Tight binds a heroine and the mitten too. Let it shake itself loose and grab again, so that she must choose between her half action and her aim.: 「はなさないで」は、ヒロインもミトン自身も束縛する。自分は振りほどいてまたつかみ、半行動と狙いのどちらを捨てるか、ヒロインに選ばせよう。
Frozen Slap: かちこちビンタ
There is still a little of last February in the wool.: 毛糸に、この前の2月がまだ少し残っている。
Hold Tight: はなさないで
It was told not to let go when crossing the road.: 道を渡るときは手を離すなと言われている。
It has paced the same hall since the first exam was set, in shoes that squeak. It believes that a life can be decided in ninety minutes, and that it would be unfair to allow ninety-one.: この世で最初の試験から、きしむ靴で同じ講堂を歩き続けている。人生は90分で決められるし、91分与えるのは不公平だと信じている。
Announce each rule before enforcing it, and never raise your voice. Wind up Pens Down on its later turn, so that the heroines have a round in which to stop it with an Intelligence check.: 規則は必ず告げてから執行し、決して声を荒らげない。遅いほうの手番で「解答やめ」の溜めに入り、知力判定で止める猶予をヒロインたちに1ラウンド与える。
Metre Rule: 一メートル定規
Everything it measures falls short.: これで測ると、何もかも基準に届かない。
Silence in the Hall: 私語厳禁
This round every incantation has to be whispered, and costs the more for it.: このラウンドは呪文を小声で唱えねばならず、そのぶん消費が増える。
Remain Seated: 離席禁止
A small, wobbly desk closes round her knees.: 小さくてがたつく机が、ひざをはさみこむ。
Pens Down: 解答やめ
Time is up for everybody, in the middle of a sentence.: 文の途中で、全員時間切れになる。
No Marks for Effort: 努力点なし
It looks the blow over, and disallows most of it.: 攻撃にざっと目を通し、その大半を無効とする。
Eyes on Your Own Work: よそ見禁止
It has chosen someone, and she can feel it on the back of her neck.: 誰かに目をつけた。本人は背後にその視線を感じる。
Five Minutes Remaining: 残り五分
It says so every round, and every round it is true.: 毎ラウンドそう告げる。しかも毎回、本当のことだ。
Section B: 第二部
Nobody had noticed that there was another side to the paper.: 問題用紙に裏があるとは、誰も気づいていなかった。
Up the Other Aisle: 隣の列も巡回
Squeak. Squeak. Squeak.: キュッ。キュッ。キュッ。
Misprint in Question Four: 問四に誤植
It has been marking everybody against the wrong answer, and it has to sit down.: 間違った正解で全員を採点していたと知り、へたりこむ。
Red-Ink Wasp: アカペンバチ
It hatches from the one wrong answer on a page of right ones. It can spot a mistake from the far side of a playing field, and swats as easily as any other wasp.: 正解ばかりのページの、たった1つの誤答からかえる。校庭の向こう端からでも間違いを見つけるが、ふつうのハチと同じくらい簡単にはたき落とせる。
Hide it in the back row, circle one heroine, and spend the next round underlining her.: 後衛に隠し、ヒロイン1人を丸で囲み、次のラウンドでその下に線を引く。
Flick of the Nib: ペン先ピッ
A small, neat cross, from a very long way off.: はるか遠くから、小さく几帳面なバツ印。
Circle the Error: 赤丸チェック
Now everybody can see where her ward is thinnest.: 結界のいちばん薄い所が、これで誰の目にもわかる。
Double Underline: 二重下線
It presses hard enough to go through the page.: 紙を突き破るほどの筆圧だ。
Mourning Buoy: ナゲキブイ
Every ship that ever left Minato has passed it, and not one has stopped. It is chained to the sea bed, and rings after each of them until it is out of sight.: ミナトを出た船はすべてそばを通ったが、止まってくれた船は1隻もない。海底に鎖でつながれたまま、どの船にも、見えなくなるまで鐘を鳴らす。
"From the back row it winds up a wave for the whole party, over and over. Its friends keep it rocking: only the fall of one of them stops the wave.": 後衛から、パーティ全体を襲う波の溜めを何度もくり返す。仲間が揺らし続けているので、そのうち1体が倒れたときだけ波は止まる。
Cold Spray: 冷たいしぶき
It goes straight down the collar.: 襟元からまっすぐ入ってくる。
Wake of the Last Boat: 最終便の引き波
The others rock it higher and higher, and the whole sea leans back.: 仲間に高く高く揺らされ、海全体がのけぞる。
Come Back: もどっておいで
Two notes, and the second is lower.: 鐘の音は2つ。2つ目のほうが低い。
She knows every heroine&#x27;s part by heart, and in three hundred years not one of them has had so much as a cold. The Queen has promised her the lead, as soon as there is a vacancy.: どのヒロインの役もそらで言えるのに、300年間、誰ひとり風邪さえひかない。空きが出しだい主役にすると、女王は約束してくれた。
Choose one mask each round where the players can see it, and duel whoever is most plainly the star. Announce My Big Speech on her second turn; Dazed stops it.: 毎ラウンド、プレイヤーに見えるように仮面を1つ選び、いちばん主役らしい相手に一騎打ちを挑む。再行動で「一世一代の長ぜりふ」を予告する。朦朧で止まる。
Prop Rapier: 小道具のレイピア
Somebody has swapped it for a real one.: 誰かが本物とすり替えた。
Mask of Tragedy: 悲劇の仮面
This round she gives the speech everything, and forgets to guard.: このラウンドはせりふに全力を注ぎ、守りを忘れる。
Mask of Comedy: 喜劇の仮面
This round she is all tumbles and parries, and her own blows are played for laughs.: このラウンドは宙返りと受け流しに徹し、自分の攻撃は笑いを取るだけになる。
My Big Speech: 一世一代の長ぜりふ
She has had a long time to work on it, and it carries to the back row.: 練習する時間はたっぷりあった。後衛までよく通る。
I Know Your Lines: そのせりふ知ってる
She mouths the name of the attack, half a beat early.: 技の名前を、半拍早く口ずさむ。
Bring the House Down: 屋台崩し
If it cannot have the stage, then nobody will.: 舞台が自分のものにならないなら、誰にも渡さない。
Blinding Footlights: 目くらましフットライト
Every lamp in the house turns to find them.: 劇場じゅうの照明が、ヒロインたちを探して振り向く。
Act Two: 第二幕
The curtain falls, and rises on a set that she designed herself.: 幕が下り、再び上がると、彼女が自分でデザインした舞台装置が現れる。
Friends in the Stalls: 客席のお友だち
She has paid for a few seats.: 何席か、自腹で押さえてある。
Doubling the Parts: 一人二役
She knows every role, and sees no reason to play only one.: すべての役を覚えているのに、1つしか演じない理由はない。
Homework Mountain: シュクダイマウンテン
It was one worksheet in September. It now has foothills, a snow line and weather of its own, and it grows back when nobody is looking.: 9月にはプリント1枚だった。今では裾野も雪線も独自の天気もあり、目を離すと元の高さに戻る。
Park it in the front row and let it outlast anyone who only chips away at it.: 前衛にどっかり据え、少しずつ削るだけの相手を根負けさせる。
Set Text: 課題図書
Nine hundred pages, spine first.: 900ページが、背表紙から飛んでくる。
More for Monday: 月曜までに追加
A fresh drift settles on the summit.: 山頂に新しい雪が積もる。
Barely a Dent: 焼け石に水
That was only question one, part (a).: 今のはまだ、問1の（1）だ。
Avalanche: プリントなだれ
Somebody pulled out the one at the bottom.: 誰かがいちばん下の1枚を引き抜いた。
Green-Eyed Mirror: ヤッカミラー
It has spent its life showing other people their talents, and would like a turn. Whatever it admires, it takes.: 他人の才能を映してばかりの一生だったので、そろそろ自分の番がほしい。いいなと思ったものは、何でも奪う。
Have it covet the best thing about each heroine, in her own voice, and then use it against her.: 各ヒロインのいちばんの長所を本人の声でうらやましがらせ、それを本人に向けて使わせる。
Cutting Remark: 切れ味鋭いお世辞
It is meant as a compliment, and leaves a splinter.: ほめたつもりだが、破片が刺さって残る。
I Could Do That: 私にもできる
It learns her best swing, and she forgets how it went.: 得意のひと振りを鏡が覚え、本人はやり方を忘れる。
Wasted on You: 宝の持ち腐れ
Some of her sparkle stays behind in the glass.: きらめきの一部が、鏡の中に取り残される。
Reflected Glory: 借り物の栄光
It throws her own light back at her, and its cracks close in the glow.: 彼女自身の光をはね返し、その輝きで自分のひびをふさぐ。
Goodbye Gull: サヨナラカモメ
It follows the boats out and brings back whatever was shouted from the rail. It has nine thousand ways to say that it will write, and it never has.: 出ていく船を追いかけ、手すりから叫ばれた言葉を持ち帰る。「手紙を書くよ」の言い方を9000通り知っているが、書いたことはない。
It dives first, and takes 2 from a heroine's max MP for the rest of the battle. Spread the thefts round, so that nobody can afford both her best attack and a shield.: 真っ先に急降下し、戦闘の終わりまでヒロインの最大MPを2奪う。まんべんなく盗んで、誰も得意の攻撃と防御の両方にはMPを払えないようにする。
Parting Shot: 捨てぜりふ
It always has the last word.: 最後のひと言は、いつもこの鳥のものだ。
Snatch: かっさらい
She was saving that. Her MP is lower until the battle ends.: 取っておいたのに。戦闘が終わるまでMPが下がる。
Little Bird: ツゲグチドリ
This is the one that told everybody. It is round, bright-eyed and sworn to secrecy, and it takes a moment to find the right audience.: みんなに言いふらしたのは、この鳥だ。丸っこくて目がきらきらしていて、秘密は守ると誓っている。ちょうどいい聞き手を探すのに、少し時間がかかる。
"It acts late, and spends its first turn calling two Hearsays. Let the players see it fill its chest: felled before then, it calls nobody.": 行動は遅く、最初の手番はマタギキを2体呼ぶのに使う。息を吸いこむ様子をプレイヤーに見せよう。その前に倒されれば、誰も呼べない。
Peck of Truth: 真実のひとつつき
There is just enough in it to sting.: ちくりと痛む程度には、本当のことが混じっている。
It tells only two friends.: 話す相手は、たった2人の友だちだけ。
Word in Her Ear: 耳打ち
It will not say who said it, and now she can think of nothing else.: 誰が言ったのかは教えてくれず、もうそのことしか考えられない。
Jeering Pom-Pom: ヤジポンポン
It knows a chant for everybody, and can spell out exactly what is wrong with you. It has never had to run a race itself.: 全員分のコールを知っていて、相手の欠点を1文字ずつ正確に叫べる。自分で競走に出たことはない。
Keep it in the back row and chant at the start of every round. Its whole side hits harder until it falls, and two chants are no louder than one.: 後衛に置き、毎ラウンド開始時にコールさせる。倒れるまで味方全体の攻撃が強くなるが、コールが2つ重なっても効果は変わらない。
Catcall: ヤジ飛ばし
It carries right across the field.: グラウンドの端までよく通る。
Give Us an L: 負け犬コール
Give us an O. Everybody can see where this is going.: まずは「マ」、続いて「ケ」。この先は誰にでもわかる。
Dripping Tap: ポタポタジャグチ
It is two rooms away, and it is not quite regular. It has worn through a basin, a floor and a headmaster, and it has all night.: 2部屋向こうにあり、間隔が微妙にそろわない。洗面台と床と校長先生をすり減らしてきた。夜はまだ長い。
"Three small hits a round: at the start, as a half action and as its attack. Keep them on one heroine, so that she must choose which drip is worth a spell.": ラウンド開始時、半行動、通常の攻撃で、1ラウンドに小さく3回当てる。1人のヒロインに集中させ、どのしずくに魔法を使うか選ばせよう。
Plink: ピチョン
There. No. There.: ほら。違う。ほら、今。
Drip: ポタッ
She had very nearly stopped listening for it.: もう少しで気にならなくなるところだった。
Drop: ポトン
This one comes a little late, on purpose.: この1滴は、わざと少し遅れて落ちる。
First-Night Butterflies: ドキドキバタフライ
They have outgrown the stomach. The swarm fills the wings from floor to rafters, and can smell a solo a week away.: 初日の緊張が、胸に収まりきらないほど育った。群れは舞台袖を床から天井まで埋めつくし、1週間先のソロもかぎつける。
Settle them all on one heroine, with statuses faster than she can shake them off, so that her friends have to come and help.: 全部を1人のヒロインにたからせ、振り払うより速くバッドステータスを重ねて、仲間が助けに来るしかないようにする。
Queasy Flutter: くらくら羽ばたき
Ten thousand small wings, and the floor tilts.: 1万枚の小さな羽。床が傾く。
Rooted to the Spot: 棒立ち
That was her cue. That was her cue again.: 今のが出番の合図だった。今のもそうだった。
Every Eye on You: みんなが見てる
The wings open, and each one has an eye on it.: 羽が開くと、その1枚1枚に目がある。
She gave up hoping a century ago and found it so restful that she means to do the same for everyone. She is unfailingly polite.: 100年前に希望を捨てたところ、たいそう安らかだったので、みんなにも同じことをしてあげるつもりでいる。いついかなるときも礼儀正しい。
Ring for the servants first, then leave a Calling Card on a new heroine each turn. Once the veil lifts, chill the room at the start of every round.: まず「召使いの呼び鈴」を使い、毎手番、別のヒロインに「訪問状」を残す。ヴェールが上がったら、毎ラウンド開始時に部屋を冷やす。
Eclipse Fan: 日蝕の扇
She snaps it shut, and a piece of the daylight goes with it.: ぱちんと閉じると、昼の光がひとかけら消える。
Long Evening: 長い黄昏
Dusk rolls across the ground like a tide.: 夕闇が、潮のように地を這ってくる。
Calling Card: 訪問状
A black-edged card appears in a crack of the ward.: 結界のひびに、黒枠のカードが差しこまれている。
The Room Goes Cold: 凍てつく広間
She has not moved. There is only less light than there was.: 彼女は動いていない。ただ、さっきより光が少ない。
Ring for the Servants: 召使いの呼び鈴
A bell with no clapper. They come anyway.: 振っても鳴らない鈴。それでも召使いは来る。
Gloomling: フサギムシ
The Veil Lifts: ヴェールの向こう
There is nothing behind it but evening, and the evening starts to leak.: その奥には夕闇しかなく、夕闇が漏れはじめる。
The Last Word: 結びの言葉
She has never in her life let anyone else have it.: 生まれてこのかた、誰にも譲ったことがない。
A bad mood that nobody came back for. Gloomlings gather under desks and at bus stops, and are brave only in crowds.: 誰も引き取りに来なかった不機嫌。フサギムシは机の下やバス停に集まり、群れているときだけ強気になる。
Field a crowd in the front row. Each mutters at a heroine who is not yet Distracted, then swipes at whoever is nearest.: 前衛に群れで出す。それぞれ、まだ散漫になっていないヒロインに「ぶつぶつ」を使い、いちばん近い相手をひっかく。
Cold Swipe: ひんやりクロー
It feels like being left out.: 仲間はずれにされたときの感触がする。
Mutter: ぶつぶつ
It says something just too quietly to catch.: ぎりぎり聞き取れない声で、何か言う。
Rinko Curtainfall: リンコ・カーテンフォール
Rinko held a bridge alone for a whole night, and the town thanked somebody else. Only the Duchess sent flowers. She darts out from behind her chorus of monsters, cuts, and is gone, but she still looks round to see if anyone was watching.: リンコはひと晩じゅう独りで橋を守ったが、町は別の誰かに感謝した。花を贈ってくれたのは公爵夫人だけだった。モンスターの合唱隊の陰から飛び出し、斬って、消える。それでも、誰か見ていなかったかと今も振り返る。
Whoever gets the applause: 拍手をさらう誰か
She reigns from three until four in the morning, when everything is true and nothing can be done about it. She has now found a way to stop the clocks.: 午前3時から4時までを治める。何もかもが本当で、どうすることもできない時間だ。そしてついに、時計を止める方法を見つけた。
"Play her gently, as the only other person awake: she cannot afford all her powers in one round. Call the crows, then wind up Every Worry at Once, which stops only when a crow falls.": ほかにただ1人起きている相手として、優しく演じよう。1ラウンドですべての力を使うだけのMPはない。カラスを呼び、「心配ごと総ざらい」の溜めに入る。カラスが倒れたときだけ止まる。
Stroke of Three: 三時の鐘
One cold chime, meant for one listener.: たった1人に聞かせるための、冷たいひと打ち。
No Morning Coming: 明けない夜
The east goes out. This round healing is thin, and hope is thinner.: 東の空が消える。このラウンドは回復が弱まり、希望はもっと弱まる。
Nobody Else Is Awake: 起きているのはあなただけ
One by one the lit windows go dark, and this round her shields dim with them.: 窓の明かりが1つずつ消え、このラウンドは彼女の守りも一緒にかげる。
Every Worry at Once: 心配ごと総ざらい
They come down from the ceiling, and each heroine gets the one with her name on it.: 天井から降りてきて、どのヒロインにも自分の名前入りのものが届く。
Only a Minute Has Passed: まだ一分
All that effort, and the clock has barely moved.: あれだけがんばったのに、時計はほとんど進んでいない。
Three in the Morning: 午前三時
The hour when everything is worse than it really is.: 何もかもが、実際より悪く思える時刻。
Who Is Still Ticking: まだ時を刻むのは誰
Every clock in town gives up its crow.: 町じゅうの時計が、中のカラスを差し出す。
The Clocks Stop: 止まる時計
She stops pretending that morning is on its way.: もうすぐ朝が来るというふりを、女王はやめる。
The Same Minute Again: くり返す一分
She looks at the clock, and it is still her turn.: 時計を見ると、まだ女王の手番だ。
Blank Page: マッシロトウアン
It is two metres tall and perfectly white, and she knew all this yesterday. It hardly hurts anyone, but spells go into it and do not come out.: 高さ2メートルの真っ白な答案用紙。昨日は全部わかっていたのに。ほとんど誰も傷つけないが、吸いこまれた魔法は出てこない。
Set it on whoever has the dearest magic, and see what she does without it.: いちばん消費の重い魔法を持つ相手にけしかけ、魔法なしでどうするか見てみよう。
Paper Cut: ペーパーカット
Out of all proportion to its size.: 傷の小ささに、まるで釣り合わない痛さ。
Show Your Working: 途中式を書け
This round she must justify every spell, step by step.: このラウンドは、どの魔法も順を追って根拠を示さねばならない。
Tip of the Tongue: ど忘れ
It begins with an S. Or there is an S in it.: 「サ」で始まるはず。いや、途中に「サ」があったのかも。
Turn Over Now: 裏面へ進め
The other side is blank too, and dazzlingly so.: 裏も真っ白だ。目がくらむほどに。
Wrong Headline: ゴホウシンブン
It got the name wrong in letters two inches high. The correction was on page nineteen, and it has eaten page nineteen.: 5センチの大見出しで名前を間違えた。訂正記事は19面に載ったが、その19面は食べてしまった。
From the back row, Read All About It hurts and distracts a whole row. When the heroines are spread out, throw Paper Cut at one of them.: 後衛から「号外号外」で1列全体にダメージと散漫を与える。ヒロインたちが散らばっていたら、1人に「ペーパーカット」を飛ばす。
Tiny, and all that she can think about.: ほんの小さな傷なのに、それしか考えられない。
Read All About It: 号外号外
Everybody has to stop and see whether she is mentioned.: 自分のことが載っていないか、誰もが手を止めて確かめずにいられない。
