Armours: 防具類
Weapons: 武器
Gear: 道具
Talking Keyring: おしゃべりキーホルダー
A small plush something with a view on everything. Annoyingly, it is often right.: 何にでも口を出す、小さなぬいぐるみの何か。腹の立つことに、よく当たる。
Gift from a Stranger: 見知らぬ人の贈り物
A black glass brooch, no charge at all. It makes her so much stronger, and it only talks at night.: 黒いガラスのブローチ、お代は無用。ぐんと強くなれるし、しゃべるのは夜だけだ。
Diadem of the First Heroine: 初代ヒロインの宝冠
Far too big when she first tried it on. One day she notices that it fits.: 初めてかぶったときはぶかぶかだった。ある日、ぴったりなことに気づく。
Caretaker's Broom: 用務員さんのほうき
Borrowed in an emergency and never returned. It still sweeps rubbish to the back of the room.: 緊急時に借りて、それっきり。いまでもゴミを部屋の奥へ掃き寄せる。
Glacier Wards: 氷河の結界
Two slow slabs of blue light, a thousand winters thick. They crack long before they break.: 千の冬の厚みをもつ、重い二枚の青い光。ひびが入ってからが長い。
Polestar Sceptre: 北極星の王笏
The whole sky turns round its tip, so every spell she casts is rolling downhill.: 全天がその先端を中心に回る。どの魔法も、下り坂を転がるようなものだ。
Constellation Regalia: 星座の正装
The sky draws her in stars, as it did the heroines before her. In the worst moments she can feel them there.: 歴代のヒロインと同じように、空が彼女を星で描く。最悪のときには、先輩たちをそばに感じる。
Soap-Bubble Wards: シャボン玉の結界
Two shining bubbles, surprisingly hard to get past. Each is good for exactly one pop.: 輝く泡がふたつ。意外と突破しにくい。どちらも、ぱちんと一回きり。
Stopped Watch: 止まった時計
It holds on to one spare second, for whenever she needs it.: いざというときのために、予備の一秒を握りしめている。
Diary with a Lock: 鍵つきの日記帳
The Shadow can tell her nothing about herself that she has not already written down and underlined.: 影に何を言われても、もう自分で書いて下線まで引いたことばかりだ。
Nightlight Halo: 常夜灯の光輪
One small ring of light overhead. It stops very little, but it has always been good against whispers.: 頭上に浮かぶ小さな光の輪。ほとんど何も防げないが、ささやき声には昔からよく効く。
Owl's Spectacles: フクロウの眼鏡
Everything comes with footnotes now. The owl would like them back eventually.: 何を見ても脚注がつく。フクロウは、そのうち返してほしいと思っている。
Grandmother's Hand Mirror: おばあちゃんの手鏡
It has never put up with any nonsense, and her shields take after it.: ふざけた真似を許したことがない。彼女の盾も、それに似てきた。
Satellite Yo-Yo: サテライトヨーヨー
A very small moon on a very long string, always in orbit round somebody&#x27;s ankles.: とても長いひもの先の、とても小さな月。いつも誰かの足首を周回している。
Star-Print Plasters: 星柄のばんそうこう
Healing magic works better with one on top. Nobody knows why.: 上から一枚貼ると、回復魔法がよく効く。理由は誰も知らない。
Packed Lunch: お弁当
Somebody got up early to make it, and cut the apple into rabbits.: 誰かが早起きして作ってくれた。りんごはウサギの形だ。
Rose-Window Wards: バラ窓の結界
Panes of coloured light that leave her hands free. Every spell comes through them richer.: 両手をふさがない、色とりどりの光の板。そこを通った魔法は、どれも深みを増す。
Solar Bulwark: 太陽の城壁
Plates of solid noon. Little gets through them, and nobody hurries in them.: 真昼を固めた装甲。めったに貫かれないが、これを着て急げる者もいない。
Slipstream Skates: 疾風のスケート
They run on air, water and the sides of buildings. Her wards can barely keep up.: 空中も水面もビルの壁も走れる。結界がついてくるのでやっとだ。
Horizon Greatsword: 地平線の大剣
It is as long as it needs to be. Some of her magic goes on keeping the far end up.: 必要なだけ長くなる。切っ先を支えるのに、魔力をいくらか使う。
Joker's Deck: 道化師のトランプ
Fifty-two sharp edges, and a different piece of bad news on each.: 鋭い刃が五十二枚。一枚ごとに違う悪い知らせが載っている。
Magpie Fans: カササギの双扇
One for sorrow, two for joy. They cut exactly as fast as she can dance.: ひとつで悲しみ、ふたつで喜び。舞う速さが、そのまま斬る速さになる。
Sunrise Sabre: 日の出のサーベル
Its edge is the line where night stops.: その刃は、夜が終わる境界線。
Firefly Wards: ホタルの結界
A cloud of small lights that would rather dodge than block.: 受け止めるよりよけたい、小さな光の群れ。
Friendship Knot: 友情のミサンガ
Badly tied, by someone who would notice if she did not come back.: 結び方は下手だ。結んだのは、彼女が帰らなければ気づく人だ。
Harvest Buckler: 実りのバックラー
Round, golden and mostly for hiding behind. The rim is for emphasis.: 丸くて金色で、おもに隠れるためのもの。縁は念を押すときに使う。
Zodiac Bow: 十二宮の弓
Strung with the line that joins two stars.: 星と星を結ぶ線を、弦として張ってある。
Crescent Wand: 三日月のワンド
Not much of a club, but spells leave it at twice the speed.: 殴るには頼りないが、魔法は倍の速さで飛び出す。
Aurora Wards: オーロラの結界
Four sheets of northern light that fold themselves around her.: 四枚の極光が、ひとりでに彼女を包みこむ。
Funfair Mallet: 遊園地のハンマー
It takes an age to lift and squeaks when it lands. The target hears bells.: 持ち上げるのにひと苦労、当たればピコッと鳴る。相手には鐘の音が聞こえる。
Dewdrop Harp: 朝露のハープ
Each note flies like an arrow, and its echo comes home to soothe her.: 音のひとつひとつが矢のように飛び、こだまが帰ってきて彼女を癒やす。
Moonstone Pendant: 月長石のペンダント
It fills on clear nights and keeps for about a week.: 晴れた夜に満ちて、一週間ほど日持ちする。
