Hinata Aozora: ヒナタ・アオゾラ
Tall, freckled and never on time, Hinata reads the morning notices over the school radio and means every word. Her family runs the greengrocer’s by the station. She charges her beam for a turn or two, and trusts her friends to buy her the time.: のっぽでそばかす、遅刻の常習犯。ヒナタは校内放送で朝のお知らせを読み、その一語一語に心をこめる。家は駅前の八百屋。1、2手番かけてビームを溜め、その時間は仲間が稼いでくれると信じている。
Sunflower: サンフラワー
A hair clip with a disc of amber seeds: 琥珀の種を丸く並べたヘアクリップ
A yellow greatcoat with a collar of petals, and boots made for standing firm.: 花びらの襟がついた黄色いロングコートと、踏んばるためのブーツ。
Radiant Sunflower: レディアント・サンフラワー
Knight of the Longest Day: 夏至の騎士
Good morning, everyone! Face the sun!: みなさん、おはようございます！太陽に向かって、礼！
Sumire Kagami: スミレ・カガミ
Sumire is the class representative, and carries plasters, string and a spare umbrella for other people. She lives with her grandfather at the shrine. She keeps her warmth for the moment when a friend needs a shield.: スミレは学級委員で、ばんそうこうとひもと予備の傘を、ひとのために持ち歩いている。祖父と神社で暮らす。仲間がシールドを必要とする瞬間まで、ぬくもりを取っておく。
Lotus: ロータス
A pocket mirror that opens like a bud: つぼみのように開く懐中鏡
Layered white and pink armour, with sleeves wide enough to shelter under.: 白と桃色を重ねた鎧。袖は雨宿りできるほど広い。
Steadfast Lotus: ステッドファスト・ロータス
Stillness on the Water: 水面の静けさ
From the deepest mud, the cleanest flower!: 深き泥より、清き花！
Botan Kurogane: ボタン・クロガネ
Botan captains the kendo club, speaks in short sentences and feeds every stray cat in the harbour district. She closes in and uses the sword. A Heart Jump costs more warmth than she has, and she goes into debt without a thought.: 剣道部主将のボタンは口数が少なく、港の野良猫すべてに餌をやっている。間合いを詰めて剣を振るう。ハートジャンプにはぬくもりが足りないが、迷わず前借りする。
Poppy: ポピー
A red enamel badge on her kendo bag: 竹刀袋につけた赤い七宝のバッジ
A scarlet fencing jacket, a black sash, and a scarf that finds wind indoors.: 緋色の剣士服に黒い帯。マフラーは屋内でも風を見つける。
Dauntless Poppy: ドーントレス・ポピー
First Blade of Summer: 夏の一番太刀
Poppy. Bloom. Now.: ポピー。咲け。いま。
Maren Lindqvist: マーレン・リンドクヴィスト
Maren is on exchange from a town where winter lasts seven months, and she is not impressed. She writes home every night and leaves out the fighting. She picks her friends up, and stops the worst enemy in its tracks.: マーレンは冬が七か月続く町から来た留学生で、この程度では驚かない。毎晩家に手紙を書くが、戦いのことは省く。仲間を助け起こし、いちばん厄介な敵を足止めする。
Dandelion: ダンデライオン
A glass pendant with one seed floating in it: 綿毛がひとつ浮かぶガラスのペンダント
A green travelling cloak, trimmed with down that drifts off and never runs out.: 緑の旅のマント。縁どりの綿毛は、飛んでも飛んでもなくならない。
Gentle Dandelion: ジェントル・ダンデライオン
The Seed on the Wind: 風に乗る種
One breath, a thousand wishes!: ひと吹きで、千の願いを！
