Minions: 手下
The court: 宮廷
Soldiers: 兵士
Glacier Guard: 氷河の衛兵
It has stood at the palace gate since before there was a palace. It moves a yard a year, and has never been late.: 宮殿ができる前から宮殿の門に立っている。一年に一メートルしか進まないが、遅刻したことはない。
Shield its betters from every attack that it can pay for. The knights must wear its warmth down or go through it first.: コストを払えるかぎり、上官へのあらゆる攻撃をシールドで防ぐ。ナイトはぬくもりを使い切らせるか、先に倒すしかない。
Wall of Ice: 氷の壁
Blue, and ten thousand years thick.: 青く、厚さは一万年。
None Shall Pass: 何人たりとも通さぬ
The wall rises in front of whomever it guards.: 守る相手の前に、壁がそそり立つ。
The Snow Queen: 雪の女王
She does not hate the summer. She only thinks that nothing lovely should have to end, and knows one way to keep it.: 夏を憎んではいない。美しいものが終わるのはおかしいと思い、それを留める方法をひとつ知っているだけだ。
Call her bees and spend freely on Blizzard and Perfect Stillness. She regains one warmth a turn, so she must soon choose between beam and veil. At half HP it refills.: 「女王の白蜂」を呼び、「猛吹雪」と「完全なる静止」を惜しまず使う。ぬくもりの回復は手番ごとに1なので、じきにビームかヴェールかを選ぶことになる。HPが半分になると、ぬくもりが全回復する。
Endless Winter: 終わらない冬
She points, and a year goes missing.: 指をさされると、一年分の時間が消える。
Blizzard: 猛吹雪
Daikoku disappears, a street at a time.: 通りがひとつずつ、ダイコクが消えていく。
Aurora Veil: オーロラのヴェール
Lovely, and as hard as the sky.: 美しく、空のように硬い。
Perfect Stillness: 完全なる静止
It would be so restful to stop.: 止まってしまえば、どんなに楽だろう。
Sleigh of Swans: 白鳥のそり
She does not retreat. She is expected elsewhere.: 退却ではない。よそに先約があるのだ。
The Longest Night: いちばん長い夜
For the first time, she wonders whether she might lose. It gets much colder.: 負けるかもしれないと、初めて思う。寒さがぐっと増す。
Her White Bees: 女王の白蜂
Every flake in the sky turns to look at the knights.: 空じゅうの雪片が、いっせいにナイトたちを見る。
Flurry: コユキ玉
Hush Moth: しじま蛾
It is as big as an open newspaper and as soft as the morning after snow. It eats sounds, beginning with the one that you were about to make.: 広げた新聞ほど大きく、雪の翌朝ほどやわらかい。音を食べる。まずは、いま出そうとしたその音から。
Use Muffle on the knight with the least Heart, to cancel her actions, and move on to someone who is still free. It is nearly harmless alone.: ハートが最も低いナイトに「音消し」を使って行動を打ち消し、まだ動ける相手へ移る。単独ではほぼ無害。
Muffle: 音消し
It settles on the name of your attack.: 技の名前の上に、そっと止まる。
Commodore Tusk: オオキバ提督
Two tons of walrus and eleven pounds of medals. He has sailed every frozen sea, which is to say that he has never moved, and he longs to ride one real wave.: セイウチ二トンと勲章五キロ。凍った海という海を渡ってきた。つまり一度も動いたことがない。いつか本物の波に乗りたいと願っている。
Pipe the marines aboard, then charge and fire by turns, counting down aloud. At half HP he gains three dice and fires every turn without waiting.: 「総員、手を貸せ」で海兵を呼び、大声で秒読みしながら溜めと発射を交互に行う。HPが半分になるとダイスが3個増え、待たずに毎手番撃つ。
Broadside: 舷側斉射
Every gun on the iceberg, and the kettle.: 氷山の全砲門。それとやかん。
Wait for It: まだ撃つな
He raises one flipper, and enjoys the silence.: ひれを片方上げ、静けさを味わう。
All Hands: 総員、手を貸せ
Nobody aboard has any, but they come.: 手のある乗組員はいないが、集まってはくる。
Penguin Marine: ペンギン海兵
Fire at Will: 撃ちまくれ
His hat has been knocked off.: 帽子をはたき落とされたのだ。
It has the smartest uniform in the Queen’s navy, and was hatched in it. On its feet it is a joke. On its stomach it is a torpedo.: 女王の海軍でいちばん粋な制服を、卵のときから着ている。立てば笑いもの、腹ばいになれば魚雷。
Open with Belly Slide and a strike, for two extra successes. That puts it deep in debt, so it can only slap feebly until its third turn afterwards.: まず「腹すべり」から攻撃し、成功数を2増やす。ぬくもりを大きく前借りするので、その後3回目の手番までは弱々しくはたくことしかできない。
Down the Hole: 穴へドボン
There is always another hole.: 穴はいつでも、もうひとつある。
Belly Slide: 腹すべり
It salutes, falls flat, and arrives.: 敬礼し、ばたりと倒れ、到着する。
Frost Briar: 霜のイバラ
It was the Summer Garden’s own hedge until the cold got into its roots. Every bloom is perfect, and rings like a glass.: 根に冷気が入るまでは、夏の庭の生け垣だった。どの花も完璧で、グラスのように鳴る。
Raise Thicket against the first attack on it, and return the spare successes as damage. It shields only itself, and lashes at whoever comes close.: 自分への最初の攻撃に「茂み」を使い、余った成功数をダメージとして返す。守るのは自分だけで、近づく者を打ちすえる。
Thicket: 茂み
It knits itself shut.: ひとりでに編み合わさって閉じる。
Glass Thorns: ガラスのとげ
They snap off, and stay in.: ぽきりと折れて、刺さったまま残る。
A handful of snow with a grudge. One is a nuisance, but they come by the dozen, and they all know where your collar is.: 恨みを抱いたひと握りの雪。一体なら迷惑なだけだが、ダース単位で現れ、全員が襟首の場所を知っている。
Send them in a crowd, each at a different knight. They fall to almost any hit, and are what Danmaku is for.: 群れで出し、それぞれ別のナイトに向かわせる。ほぼどんな攻撃でも倒れる。「弾幕」はこのためにある。
Runaway Snowball: 暴走雪玉
It was the size of an orange at the top of the hill. Now it contains two bicycles, a postbox and a surprised cat.: 坂の上ではミカンほどだった。いまは自転車二台と郵便ポストと、驚いた猫が入っている。
Spend its first turn on Gather Speed, for attack dice that last the battle, then roll at the nearest knight. It defends badly, so give the knights that one turn to break it.: 最初の手番は「加速」で戦闘中続く攻撃ダイスを得て、それから最も近いナイトへ転がる。防御は苦手なので、その1手番をナイトが壊す機会にする。
Gather Speed: 加速
It goes round the block, and comes back bigger.: 町内を一周し、大きくなって戻ってくる。
Something Hard Inside: 中に硬いもの
That was the postbox.: いまのは郵便ポストだ。
The Queen at Midnight: 真夜中の女王
She has everything that she wanted, and it is perfectly still. She stands as tall as the shrine hill, with stars in her crown, and cannot understand why she is not happy.: 望んだものはすべて手に入り、すべてが静止している。神社の丘ほどの背丈で冠に星をいただき、なぜ幸せでないのかがわからない。
Call her wolf, then drop The Twelfth Stroke on the whole party whenever she can pay. She has no veil, so every blow tells. At half HP her warmth refills and she gains two dice.: 狼を呼び、コストを払えるたびにパーティ全体へ「十二時の鐘」を落とす。ヴェールがないので、どの攻撃もよく効く。HPが半分になるとぬくもりが全回復し、ダイスが2個増える。
For Ever: 永遠
It is a very short word for it.: その長さのわりに、ずいぶん短い言葉だ。
The Twelfth Stroke: 十二時の鐘
It does not die away.: 余韻が、いつまでも消えない。
The Last Thing Moving: 最後に動くもの
She has kept one hunter awake, in case.: 念のため、狩人を一頭だけ起こしておいた。
Rime Wolf: 霧氷の狼
A Single Drop: ひとしずく
It runs down her face. She did not know that she could melt.: それが頬を伝う。自分が溶けるとは知らなかった。
Aurora Stag: オーロラの大鹿
The northern lights hang from its antlers like washing. It walks ahead of the Queen, and wherever it stops is the north.: 角に極光が洗濯物のように掛かっている。女王の先を歩き、立ち止まった場所が北になる。
Leap at the least hurt knight and strike. When its allies are down to 1 HP, use Green Dawn to heal them all, so that the knights learn to finish what they start.: 最も傷の浅いナイトに跳びかかって攻撃する。味方のHPが1まで減ったら「緑の夜明け」で全員を回復し、始めたことは最後までやるようナイトに教える。
Over the Sky: 空を越えて
The hoofprints go up the air.: ひづめの跡が、宙を登っていく。
Twelve Points: 十二の枝角
All of them arrive together.: 全部いっぺんに届く。
Cold Breath: 冷たい息
It lowers its head, and the cracks close.: 頭を下げると、ひびがふさがる。
Green Dawn: 緑の夜明け
The light falls on everything that is frozen, and approves.: 凍ったものすべてに光が降り、よしとする。
The Curator: 学芸員
A tall grey heron in white gloves, who has ten thousand perfect days in her care. She has dusted each of them, and has never had one.: 白手袋をはめた長身のアオサギ。完璧な一日を一万日ぶん預かっている。どれもほこりを払ってきたが、自分で過ごしたことはない。
Call a showcase to shield her, then pin knights who keep their distance. She restores any ally who is nearly beaten. At half HP she gains three attack dice.: ショーケースを呼んで自分を守らせ、距離を取るナイトを「標本ピン」で狙う。倒れかけた味方は「修復」する。HPが半分になると攻撃ダイスが3個増える。
Mounting Pin: 標本ピン
It comes with a label, correctly spelt.: ラベルつき。誤字はない。
Restoration: 修復
You would never know that it had been hit.: 攻撃されたとは、誰にもわからない。
Bring a Case: ケースをこちらへ
Four carved legs gallop down the corridor.: 彫刻の四本脚が、廊下を駆けてくる。
Walking Showcase: 歩くショーケース
Gloves Off: 手袋を外す
One finger at a time.: 指を一本ずつ。
Snowy Owl Physician: シロフクロウの侍医
The court doctor prescribes bed rest until spring and sees to it that spring does not come.: 宮廷の医師。春まで安静と診断し、春が来ないよう手配する。
Heal whoever is nearly beaten, or the whole side when several are. By hand, keep it at long range, so that the knights must chase it.: 倒れかけた者を回復し、複数いれば味方全体を回復する。手動なら遠距離を保ち、ナイトに追いかけさせる。
Cold Compress: 冷湿布
Packed on firmly, twice a day.: 一日二回、しっかり押し固める。
Fresh Snowfall: 新雪
Every dent in the court fills in.: 宮廷じゅうのへこみが埋まる。
A cabinet of clear ice on four carved legs, with a blank label. It trots after anything precious and closes round it, asked or not.: 彫刻の四本脚に白紙のラベルをつけた、透明な氷の陳列棚。貴重なものを小走りに追い、頼まれなくても収めてしまう。
Shield any ally from the first attack, and throw the spare successes back. One shield empties it for two turns, so the knights can bait it and then strike.: 味方への最初の攻撃をシールドで防ぎ、余った成功数を返す。一度使うと2手番は空になるので、ナイトは誘って使わせてから攻められる。
Under Glass: ガラス越し
There is not a fingerprint on it.: 指紋ひとつない。
On Loan: 貸し出し中
It drops itself over somebody else.: ほかの誰かに、すっぽりかぶさる。
Do Not Touch: お手を触れずに
There was a notice.: 注意書きはあった。
General Midwinter: 真冬将軍
An old mammoth in a greatcoat, who has never lost a campaign because he can always wait. The weather salutes him.: 外套を着た老マンモス。いくらでも待てるので、負け戦を知らない。天気のほうが敬礼する。
Call up three footmen, then drop Hailstorm on the whole party from behind them. By hand, charge it for a turn first. At half HP he gains three attack dice.: 従僕を3体呼び、その後ろからパーティ全体へ「ひょうの嵐」を落とす。手動なら先に1手番溜める。HPが半分になると攻撃ダイスが3個増える。
North Wind: 北風
It comes straight through any coat.: どんなコートも素通りする。
Hailstorm: ひょうの嵐
On everyone, without favour.: 分けへだてなく、全員に。
Gathering Storm: 迫る暗雲
The sky goes the colour of slate, and then darker.: 空が鉛色になり、さらに暗くなる。
Call Up the Reserves: 予備役召集
Every garden in the street has one standing ready.: 通りのどの庭にも、一体ずつ控えている。
Snowman Footman: 雪だるまの従僕
No Retreat: 不退転
He takes off the greatcoat.: 外套を脱ぐ。
The Mirror Margravine: 鏡の女辺境伯
She keeps the Queen’s mirrors and agrees with nobody. Whoever looks at her sees their own face, on a bad day.: 女王の鏡を預かり、誰とも意見が合わない。彼女を見る者には、さえない日の自分の顔が見える。
Call two imps, and keep warmth for her shield, which throws weak attacks back. The knights must strike when it is spent, or very hard. At half HP she gains three attack dice.: 小鬼を2体呼び、弱い攻撃をはね返すシールドのためにぬくもりを残す。ナイトはそれが尽きたときに攻めるか、強烈な一撃を放つしかない。HPが半分になると攻撃ダイスが3個増える。
Splinter of Glass: 鏡のかけら
It makes everything look worse than it is.: 何もかもが、実際より悪く見える。
Looking Glass: 姿見
She holds it up, and waits to see what you think.: 鏡を掲げ、感想を待つ。
Reflection: 反射
What you think comes straight back.: その感想が、まっすぐ返ってくる。
Seven Years’ Bad Luck: 七年の不運
A crack runs across her, and every piece of her is furious.: 体にひびが走り、どの破片も激怒している。
Out of the Glass: 鏡の中から
Her reflections climb over the frame.: 彼女の鏡像たちが、枠を乗り越えてくる。
Icicle Imp: つらら小鬼
Built by children, enlisted overnight, and very proud of the bucket. It apologises for the broom.: 子どもたちに作られ、ひと晩で入隊した。バケツが大の自慢。ほうきについては恐縮している。
March up to a knight and swing the broom. It has no powers and no reach, so it must spend its move to get close.: ナイトのところまで行進して、ほうきを振る。パワーも射程もないので、移動を使って近づく必要がある。
Snowball Battery: 雪玉砲兵隊
Six hares, a bent fir tree and a heap of ammunition that falls from the sky for nothing. They have been told not to put stones in, and mostly do not.: 野ウサギ六羽と、しならせたモミの木と、空からただで降る弾薬の山。石は入れるなと言われており、だいたい守っている。
Use Fire for Effect whenever it has the warmth, so that every knight within long range must defend. One shield cannot cover them all, but the crew is easily scattered.: ぬくもりがあるかぎり「効力射」を使い、遠距離までのナイト全員に防御させる。シールド1枚では全員を守れないが、砲兵は簡単に蹴散らせる。
Ranging Shot: 試射
Straight down the back of the neck.: 首すじから背中へ、まっすぐに。
Fire for Effect: 効力射
The sky is briefly full.: 空がつかのま満員になる。
Ermine Pickpocket: スリのオコジョ
White on white, but for the tip of its tail. It will have the ring out of your telephone and the squeak out of your shoe, and be sorry for neither.: しっぽの先のほかは、白地に白。電話からベルの音を、靴からキュッという音を抜き取り、どちらも悪びれない。
Step in beside the most hurt knight and nip her, every turn. It defends with six dice but has 1 HP, so one big blow beats many small ones.: 毎手番、最も傷の深いナイトのそばに現れてかみつく。ダイス6個で防御するがHPは1なので、小技を重ねるより大きな一撃が効く。
Up a Sleeve: 袖の中へ
Not necessarily its own.: 自分の袖とはかぎらない。
Behind You: 後ろだよ
You feel lighter, and then you feel teeth.: 懐が軽くなり、次に歯が当たる。
Never There: 最初からいない
You have caught a very nice piece of air.: つかまえたのは、たいへん上等な空気だ。
Polar Bear Porter: シロクマの運送屋
He wears a brown coat with a pencil in the pocket, and has never dropped anything. He would like to know whether you are being delivered or collected.: 茶色の上着のポケットに鉛筆を差し、荷物を落としたことがない。そちらは配達か集荷か、と知りたがっている。
Spend his first turn on Bend the Knees, for defence dice that last the battle. Then maul whoever stands close. He is far easier to hurt before he has braced.: 最初の手番は「腰を落とす」で戦闘中続く防御ダイスを得る。それから至近の相手をなぎ払う。構える前のほうが、はるかにダメージを与えやすい。
Bend the Knees: 腰を落とす
He sets his feet, and becomes part of the building.: 足を踏みしめ、建物の一部になる。
This Way Up: 天地無用
He turns you the other way.: 相手のことは逆さにする。
Narwhal Gunner: イッカク砲手
It comes up through the ice with its horn already pointing at you. The horn glows from root to tip, like a fuse burning the wrong way.: 氷を割って現れたときには、もう角がこちらを向いている。逆向きに燃える導火線のように、角が根元から先へ光る。
Charge for one turn, say so loudly, and fire ten dice at the least hurt knight. It barely defends itself, so the knights can sink it before the shot.: 大声で宣言して1手番溜め、最も傷の浅いナイトへダイス10個で撃つ。ほとんど防御しないので、発射前に沈めることもできる。
Bow Chaser: 艦首砲
A rod of blue cold, as straight as a ruler.: 定規のようにまっすぐな、青い冷気の棒。
Run Out the Horn: 角、発射用意
The humming makes your teeth ache.: うなりで歯が痛くなる。
Sir Black Ice: ブラックアイス卿
The Queen’s champion bows before a duel and waits for a fallen knight to get up. He has never broken his word, and lately gives it less often.: 女王の筆頭騎士。決闘の前に一礼し、倒れたナイトが立つのを待つ。約束を破ったことはないが、近ごろはあまり約束をしない。
Sound the horn, then duel the least hurt knight. By hand, hold his action and strike just as a beam is fired. At half HP he gains three attack dice.: 「狩りの角笛」を吹き、最も傷の浅いナイトと決闘する。手動なら待機し、ビームが放たれる瞬間に斬りこむ。HPが半分になると攻撃ダイスが3個増える。
Unseen Edge: 見えざる刃
Nobody notices it until they are on the ground.: 地面に転がるまで、誰も気づかない。
Slippery Guard: 滑る守り
Blows slide off and keep going.: 攻撃はつるりとそれて、そのまま行ってしまう。
Cold Resolve: 冷たい覚悟
He recites his oath, all of it.: 誓いの言葉を唱える。全文を。
Visor Down: 面頬を下ろす
He pays them the compliment of taking them seriously.: 本気で相手をするという、最大の敬意。
Hunting Horn: 狩りの角笛
One low note, and the snow grows a pair of eyes.: 低い音がひとつ。雪に一対の目が開く。
It hangs from gutters and giggles. Its beard, its nose and its sense of humour all come to a point.: 雨どいにぶら下がって、くすくす笑う。ひげも鼻も冗談も、みんなとがっている。
Throw an icicle at a knight who is not close. By hand, back away while it grows another. It breaks at a touch.: 至近にいないナイトにつららを投げる。手動なら、次が生えるまで後ずさりする。触れただけで砕ける。
Icicle Dart: つららダーツ
It snaps one off its own chin.: 自分のあごから一本折り取る。
The Queen’s hunting pack leaves frost ferns where it treads. Its howl arrives a little after it does.: 女王の狩りの群れ。踏んだ跡には霜の花が咲く。遠吠えは本体より少し遅れて届く。
Pounce on the most hurt knight, for an extra success on the bite. By hand, step out of the snow beside whoever is charging a beam.: 最も傷の深いナイトに「飛びかかり」を使い、かみつきの成功数を1増やす。手動なら、ビームを溜めている者のそばへ雪の中から現れる。
Into the Whiteout: ホワイトアウト
It is gone, and its tracks begin somewhere else.: 姿が消え、足跡が別の場所から始まる。
The howl comes from the left, and the wolf from the right.: 遠吠えは左から、狼は右から来る。
The Dowager Hush: しじまの大奥様
She is the quiet that comes with heavy snow, in forty yards of grey shawl. She keeps the Queen’s letters, and has never had to ask for anything twice.: 三十六メートルの灰色のショールをまとった、大雪の日の静けさそのもの。女王の書簡を預かり、同じことを二度頼んだためしがない。
Shake out the moths, use Not Another Word on the knight with the least Heart, then aim Dropped Pin at whoever is most hurt. At half HP she gains three attack dice.: ショールから蛾を放ち、ハートが最も低いナイトに「お黙りなさい」を使い、最も傷の深い者を「落ちた針」で狙う。HPが半分になると攻撃ダイスが3個増える。
Dropped Pin: 落ちた針
In this silence it lands like a girder.: この静けさの中では、鉄骨のように響く。
Not Another Word: お黙りなさい
She lifts one finger.: 指を一本立てる。
Out of the Shawl: ショールの中から
What you took for the pattern takes wing.: 模様だと思っていたものが飛び立つ。
Raised Voice: 声を荒らげる
It is the first time in nine hundred years.: 九百年ぶりのことだ。
