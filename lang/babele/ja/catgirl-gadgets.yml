Gag weapons: ギャグ武器
Armour: 防具
Spring-Loaded Glove: バネ仕掛けグローブ
The box says “Do not open”. It works every time.: 箱には「開けるな」と書いてある。毎回うまくいく。
Second-Hand Wand: 中古の杖
One careful owner, now a newt.: ワンオーナーの美品。前の持ち主は現在イモリ。
Force-Field Collar Bell: バリアつき首輪の鈴
Ultra-technology from a very advanced pet shop.: とても進んだペットショップの超技術。
Frozen Mackerel: 冷凍サバ
A weapon until it thaws, and then lunch.: 解けるまでは武器、解けたらお昼ごはん。
Throwing Stars: 手裏剣
Sold in packs of five, with a free plaster.: 5枚入り。ばんそうこう1枚のおまけつき。
Yarn Cannon: 毛糸キャノン
Four hundred metres of double knit. The gunner must not chase it.: 並太の毛糸が400メートル。砲手は追いかけてはいけない。
Enormous Mallet: 特大ハンマー
Kept behind her back, where there is plainly no room for it.: 背中にしまってある。どう見てもそんな場所はない。
Ray Gun: 光線銃
It has two settings, and the labels have come off both.: モードはふたつ。どちらもラベルがはがれている。
Custard Pie: カスタードパイ
Baked for range.: 飛距離重視の焼き上がり。
Saucepan Helmet: お鍋のヘルメット
Rings beautifully.: とてもいい音がする。
Auto-Bandager: 全自動包帯巻き機
Eight arms, one roll of gauze, and no idea when to stop.: 腕は八本、包帯はひと巻き。やめどきは知らない。
Mail-Order Anvil: 通販の金床
Allow six weeks for delivery, from directly above.: お届けまで約6週間。真上から届く。
Cardboard Box: 段ボール箱
If she fits in it, nothing can reach her. Science cannot say why.: 箱に収まりさえすれば、どんな攻撃も届かない。科学では説明できない。
Pocket Missile: ポケットミサイル
Nobody asks how it fits in the pocket.: どうやってポケットに入れたのかは、誰も聞かない。
Tin of Emergency Tuna: 非常用ツナ缶
In case of emergency, pull ring.: 非常の際はリングを引くこと。
Heirloom Katana: 家宝の刀
Folded a thousand times, and mostly used on envelopes.: 千回折り返して鍛えた業物。おもな用途は封筒の開封。
