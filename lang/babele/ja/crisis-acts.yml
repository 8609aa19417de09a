Fear: 恐怖
Doubt: 疑念
Heart: 心
Pain: 痛み
Anger: 怒り
Fatigue: 疲労
Frozen Stare: 凍りつく瞳
For one long breath she sees how big it really is, and cannot move.: 長いひと呼吸のあいだ、敵の本当の大きさが見えて、動けない。
The Hare Turns Round: ウサギは振り返る
Every nerve she has says run. Shaking from head to foot, she faces the other way.: 全身が逃げろと叫んでいる。頭から足まで震えながら、逆を向く。
The Coals Wake: 熾火の目覚め
She has been so calm for so many weeks. It was all still there, underneath.: 何週間も、ずっと穏やかでいられた。その下に、全部残っていた。
The Old Ache: 古傷
It strikes just where she was broken before. She knows this pain, and knows that it ends.: 前に折れたのと同じところを打たれる。この痛みは知っている。いつか終わることも。
Seeing Stars: 目から星
There are three of it now, all going round. She aims for the middle one.: 敵が三体になって、ぐるぐる回っている。真ん中を狙う。
Awake at Last: ようやくの目覚め
The long sleep pulls at her like deep snow. She opens her eyes, and it is the hardest thing she has ever done.: 長い眠りが、深い雪のように引きとめる。目を開ける。これほど難しいことは初めてだった。
Behind Me, Quickly: 早く、私の後ろへ
She spreads her arms in front of a friend, with no idea what to do next.: 仲間の前で両腕を広げる。次にどうするかは考えていない。
Reckless Charge: 無謀な突撃
She hears her friends shout to wait, and does not.: 待って、と仲間が叫ぶのは聞こえた。待たない。
What If It Is Right: もしそのとおりなら
The enemy says the very thing that she lies awake thinking.: 眠れない夜に考えていたことを、敵がそのまま口にする。
A Hand Held Out: 差し出した手
She has every reason to hate it. She offers it one more chance, and is refused.: 憎む理由ならいくらでもある。それでももう一度だけ機会を与え、拒まれる。
A Promise Remembered: 思い出した約束
She said that she would be home for dinner. She would so like that to be true.: 夕飯までには帰ると言った。どうか、うそになりませんように。
One Step, Then Another: 一歩、また一歩
The light that carried her over rooftops has gone. She walks.: 屋根から屋根へ運んでくれた光は消えた。だから歩く。
The Colours Run Out: 色が尽きる
She tries to think of her happiest day, and can only remember that it was a Tuesday.: いちばん幸せだった日を思い浮かべる。火曜日だったことしか思い出せない。
Hear the Offer Out: さえぎれない提案
It says that all this could stop tonight. She ought to interrupt, and she lets it finish.: 今夜で全部終わりにできる、と敵は言う。さえぎるべきなのに、最後まで聞いてしまう。
The Words Will Not Come: 言葉が出ない
She opens her mouth for the incantation she knows best, and finds nothing there.: いちばん得意な呪文を唱えようと口を開く。そこには何もない。
You Will Not Touch Them: 指一本触れさせない
Her voice goes very quiet, and the air around her starts to shake.: 声がひどく静かになり、まわりの空気が震えはじめる。
Shards of Light: 光の破片
A ward bursts like a dropped lamp, and the dark is suddenly much closer.: 落としたランプのように結界が砕け、闇が急に近くなる。
Half a Beat Behind: 半拍遅れ
She sees exactly where she ought to be, and watches herself not get there.: いるべき場所ははっきり見えている。間に合わない自分も見えている。
Go On Without Me: 先に行って
She says that she will catch them up, and smiles so well that they nearly believe it.: すぐ追いつくから、と言う。笑顔が上手すぎて、みんな信じかける。
Catch the Falling Tower: 倒れる塔を受け止めて
There are people underneath, so she gets there first and puts up her hands.: 下に人がいる。だから先に駆けつけて、両手を上げる。
Through the Wall: 壁を突き抜けて
The blow carries her across the street and through the front of a flower shop.: 一撃で通りの向こうまで飛ばされ、花屋の店先を突き破る。
Weapon Knocked Away: はじかれた武器
It skids across the rooftop, and her tired arms are slow to follow.: 武器が屋上を滑っていく。疲れた腕は、すぐには追えない。
Bare Knuckles: 素手のこぶし
The light around her hands is gone. She finds that they still close.: 両手を包む光は消えた。それでも、まだ握れる。
The Secret Is Out: 明かされた秘密
Someone from home is in the crowd, and in danger. She shouts to them in her everyday voice.: 人ごみに家族がいる。危ない。いつもの声で叫んでしまう。
Not in Front of You: あなたの前では泣かない
It hurts enough to cry. She will not give this enemy the satisfaction.: 泣きたいほど痛い。でも、この敵を喜ばせてやるつもりはない。
Unsure, and Going Anyway: 迷ったまま前へ
She has thought of eleven reasons why it will not work. She counts to three regardless.: うまくいかない理由を十一個思いついた。かまわず三つ数える。
Room for One More: もうひとりぶんの場所
She knows exactly what caring costs. She looks at a frightened stranger and does it again.: 誰かを思う代償はよく知っている。おびえた他人を見て、また同じことをする。
Once More, Standing: もう一度立つ
Everything hurts. She gets up anyway, and makes sure that it sees her do it.: どこもかしこも痛い。それでも立ち上がる。敵によく見えるように。
Footsteps, Coming Closer: 近づく足音
Her shadow is nailed to the road, and the thing in the fog is in no hurry.: 影法師は道に釘づけ。霧の中のものは、少しも急がない。
Lost Her Place: どこまでやったっけ
Was it the third sign, or the fourth? She used to do this without thinking.: 三つ目の印だったか、四つ目だったか。前は考えなくてもできたのに。
Too Far to Reach: 届かない距離
It turns away from her, towards the one she cares for, and she is forty steps too far.: 敵が向きを変える。大切な人のほうへ。あと四十歩、足りない。
Fight Fair: 正々堂々と戦え
Hexes, tricks and cheap shots. She has had exactly enough.: 呪いに小細工、だまし討ち。もうたくさんだ。
Let It All Burn: 全部燃えてしまえ
She stops holding back. For a moment her friends are not sure which one is the monster.: 手加減をやめる。どちらがモンスターなのか、仲間にも一瞬わからなくなる。
Nothing Left to Stop It: もう防ぐものはない
Her strongest ward lies glittering in the gutter. She squares up for the next blow without it.: いちばん強い結界が、側溝できらめいている。それなしで、次の一撃に身構える。
They Chose the Wrong Girl: 選ばれたのは間違いだった
There were thirty others in that classroom. Any of them would be winning by now.: あの教室には、ほかに三十人いた。その誰だって、いまごろ勝っていたはずだ。
Take That Back: いまのを取り消して
It laughs at the one thing she believes in. Every window in the street cracks.: たったひとつ信じているものを、敵が笑う。通りじゅうの窓にひびが入る。
Just a Girl in the Road: 道ばたのただの女の子
Her crown of light goes out. Without it she cannot think why anyone would listen to her.: 光のクラウンが消える。それがなければ、誰が自分の言葉など聞くだろう。
Third Night Without Sleep: 眠れないまま三日目
She swore that she would answer every call for help. She had not known there would be so many.: 助けを呼ぶ声にはすべて応えると誓った。こんなに多いとは知らなかった。
Running on Empty: 力はもう空っぽ
Every spell feels like the last stair of a very tall tower.: どの魔法も、高い高い塔の最後の一段のように重い。
The Last Match in the Box: 最後のマッチ
She reaches for her magic and scrapes the bottom. There is one spark, if she is careful.: 魔力に手を伸ばすと、底に触れた。慎重にやれば、火花ひとつぶんはある。
Is That All You Have: その程度なの
She can hardly stand, and she beckons it closer.: 立っているのもやっとで、敵に手招きする。
It Was a Present: 贈り物だったのに
Someone dear taught her to make that ward. She cannot stop trying to pick up the pieces.: 大切な人に教わった結界だった。破片を拾う手が止まらない。
This Could Be the Last One: これが最後かもしれない
It has never crossed her mind before that she might lose. Now nothing else will.: 負けるかもしれないなんて、考えたこともなかった。いまはそれしか考えられない。
Not So Different: 似た者どうし
She sees her enemy&#x27;s face up close at last, and knows that look from the mirror.: ついに敵の顔を間近で見る。鏡で見覚えのある表情だった。
Rung Like a Bell: 鐘のように打たれて
The ward takes the blow and bursts. She feels the note in every tooth.: 一撃を受けて結界がはじける。その音が奥歯の一本一本まで響く。
Hold Until Morning: 朝まで持ちこたえる
She tells the others to go on, and that she can keep this up all night. It is ten past nine.: ひと晩じゅうでも平気だから行って、と仲間に言う。まだ九時十分だ。
It Knows Her Name: 名前を知られている
Not the name she shouts when she transforms. The one on her pencil case.: 変身のときに名乗るほうではない。筆箱に書いてあるほうだ。
Into the Dark Alone: ひとり闇の中へ
Somebody has to go first. Behind her, one by one, the street lamps go out.: 誰かが先に行かなければならない。背後で街灯がひとつ、またひとつ消える。
