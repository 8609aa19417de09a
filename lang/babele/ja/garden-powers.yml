Healing: 回復
Teleports: テレポート
Beams: ビーム
Bonds of the heart: 心の絆
Sword and shield: 剣と盾
Shields: シールド
Friendship Healing: フレンドシップヒーリング
For a moment it is a July afternoon for everyone on her side, herself included.: ほんのひととき、自分も含めた味方全員に七月の午後が訪れる。
Heart Healing: ハートヒーリング
Raising Heart: ハートの高鳴り
She says the brave thing out loud, to herself or to a friend, and it becomes true until the fight is over. Whether it helps attack or defence is settled when she learns it.: 自分か仲間に、勇気の言葉を声に出して言う。戦いが終わるまで、それは本当になる。攻撃と防御のどちらを助けるかは、習得時に決める。
Heart Shield: ハートシールド
A great flower opens between her and the blow. If anything still gets through, she defends with Drive as well.: 攻撃と彼女のあいだに大輪の花が開く。防ぎきれなければ、さらにドライブでも防御する。
Friendship Shield: フレンドシップシールド
Her shield opens in front of someone else, wherever they stand. She pays for it as usual.: どこにいる誰の前にでもシールドを張れる。コストはいつもどおり自分で払う。
Unforgettable Bonds: 忘れえぬ絆
Ribbons of memory wind around an enemy, who stands still and recalls being warm. It resists with Heart.: 思い出のリボンが巻きつくと、敵は立ちつくし、温かかったころを思い出す。敵はハートで抵抗する。
She shares her warmth with someone else. It gets the fallen back on their feet, but cannot give a knight her shape back.: 自分のぬくもりを誰かに分ける。倒れた者を立ち上がらせるが、解けた変身までは戻せない。
Unforgiving Shield: 報復のシールド
The flower has thorns. Whatever strength it has to spare goes back where the blow came from, and nothing defends against that.: この花にはとげがある。余った力は攻撃の来たほうへ返り、何をもってしても防げない。
Sword of the Spirit: 精神の剣
A blade that grows from her Seed Jewel. The toy shops of Daikoku have it in the window by Saturday.: シードジュエルから伸びる刃。土曜日には、ダイコクのおもちゃ屋の店先に並ぶ。
Danmaku: 弾幕
The beam bursts into a storm of shining petals that fills the street. She chooses each time whether to scatter it.: ビームがはじけ、輝く花吹雪となって通りを埋めつくす。拡散させるかどうかは毎回選べる。
Heart Beam: ハートビーム
All that she feels, gathered in both hands and let go at once. It reaches anyone whom she can call out to.: ありったけの思いを両手に集め、一気に放つ。声の届く相手になら誰にでも届く。
Heart Step: ハートステップ
One step, to anywhere that she can see. It usually ends just behind someone.: 見える場所ならどこへでも、一歩で。たいていは誰かの真後ろに着く。
Heart Jump: ハートジャンプ
Super Beam: スーパービーム
The same beam with a longer name, shouted louder. Its bonus is four dice instead of three.: 同じビームを、もっと長い名前で、もっと大声で。ボーナスのダイスが3個から4個になる。
She thinks hard of a place that she knows, and is there, leaving a few petals to settle.: 知っている場所を強く思えば、もうそこにいる。あとには花びらが数枚舞い落ちる。
Buster Beam: バスタービーム
She plants her feet and lets the light build, turn after turn, while her friends keep the enemy off her. Any other action lets it go out.: 足を踏みしめ、仲間が敵を食い止めるあいだ、手番を重ねて光を溜める。ほかの行動をすると消えてしまう。
Shield of the Soul: 魂の盾
A buckler to match the sword. It is sold separately.: 剣とおそろいの小盾。別売り。
