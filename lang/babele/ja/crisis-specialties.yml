Power Source: 力の源
Otherworldly Origin: 異世界の出自
Mortal Origin: 人間界の出自
Temperament: 気質
Shrine Sweeper: 境内のお掃除係
Three hundred steps, every morning, for years. Something at the top has grown fond of her.: 三百段の石段を、毎朝、何年も。てっぺんにいる何かに、すっかり気に入られた。
Tender-Hearted: 心やさしい
She carries worms off the pavement after rain, and would carry you just as far.: 雨上がりには歩道のミミズを運んでやる。相手が誰でも、同じように運んでくれる。
Living Crystal: 生きた水晶
It grew in the dark for a million years, one perfect angle at a time, and is teaching her patience.: 闇の中で百万年、完璧な角をひとつずつ育ててきた。いまは彼女に辛抱を教えている。
Restless: 落ち着きがない
She takes stairs three at a time and has never seen the end of a film.: 階段は二段飛ばし。映画を最後まで観たことがない。
Class Representative: 学級委員
Somebody had to save the world, and nobody else put a hand up.: 誰かが世界を救わなければならず、ほかに誰も手を挙げなかった。
Exile from Tomorrow: 明日からの亡命者
She has seen how all this ends, and has come a long way back to be wrong about it.: すべての結末を見てきた。それを見間違いにするために、はるばる戻ってきた。
Steadfast: 揺るがない
She thinks it over once, carefully, and after that you could moor a ship to her.: 一度だけ、じっくり考える。そのあとは、船をつないでもびくともしない。
Dragon's Fosterling: 竜の養い子
She was raised on a mountain by someone very large, and still counts her pocket money every night.: 山の上で、とても大きな誰かに育てられた。いまでも毎晩おこづかいを数える。
Dawnlight: 暁の光
Her power is the first minute of morning, saved up for later.: その力は、あとで使おうと取っておいた朝の最初の一分間。
Beginner's Luck: ビギナーズラック
It should have worn off by now. She is careful never to get too good at anything.: とっくに切れていいはずだ。何ごとも上達しすぎないよう気をつけている。
Woken Statue: 目覚めた彫像
She stood in the park for two hundred years, until a child asked her for help.: 公園に二百年立っていた。ひとりの子どもに「助けて」と言われるまでは。
Mischievous: いたずら好き
She has an alibi ready, which is how you know.: アリバイを用意している。だから犯人だとわかる。
Birdflight: 渡り鳥の翼
Each autumn the flocks leave her whatever sky they cannot carry.: 秋が来るたび、群れは運びきれない空を彼女に置いていく。
Last Knight of Nowhere: 亡国最後の騎士
Her kingdom is gone from every map. She has sworn her oath to this postcode instead.: 王国はどの地図からも消えた。かわりに、この町内に忠誠を誓っている。
Envoy of the Deep: 深海の使者
The sea sent her ashore with an urgent warning. She has been put in the second year.: 海から緊急の警告を託されて上陸した。二年生に編入された。
Hearthfire: かまどの火
Every stove ever kept warm for a latecomer burns a little in her.: 帰りの遅い誰かのために残された火が、どれも少しずつ彼女の中で燃えている。
North Wind's Youngest: 北風の末っ子
She blew in through a classroom window, and her family keeps rattling it to ask her home.: 教室の窓から吹きこんできた。帰っておいでと、家族がしょっちゅうその窓を鳴らす。
Understudy: 代役
She learned every step of the leading part, just in case. This is the case.: 万一に備えて、主役の動きをすべて覚えた。いまがその万一だ。
Heartbeat: 胸の鼓動
No star, no spirit, no ancient pact. It is just her, going as hard as she can.: 星も精霊も、いにしえの契約もない。ただ本人が、全力でがんばっている。
Perfectly Ordinary: ごく普通の子
Middling marks, a seat by the radiator, no hobbies to speak of. She is sure there has been a mistake.: 成績は真ん中、席はストーブのそば、趣味は特になし。何かの間違いだと思っている。
Quick-Witted: 頭の回転が速い
She has the answer before the villain has finished the speech, and says so.: 悪役の演説が終わる前に答えがわかる。しかも言ってしまう。
Spring Tide: 大潮
Her power goes a long way out, and then it all comes back at once.: 力ははるか沖まで引いていき、それから一気に戻ってくる。
Solemn: 生真面目
She makes perhaps one promise a year, and the stars take a note of it.: 約束をするのは年に一度ほど。星々がそれを書き留める。
Daydreamer: 空想家
She was looking out of the window, as usual, and so she saw it first.: いつものように窓の外を見ていた。だから最初に気がついた。
Forgotten Words: 忘れられた言葉
She is the last speaker of a language that the world still obeys.: 世界がいまも従う言語の、最後の話し手。
Moonwell: 月の泉
She draws on a deep, cold brightness that rises and falls with the month.: ひと月ごとに満ち引きする、深く冷たい輝きを汲み上げる。
Escaped Reflection: 逃げ出した鏡像
Years of copying someone else have made her very quick. She still writes backwards when tired.: 長年ひとの真似をしてきたので、とてもすばやい。疲れるといまでも鏡文字になる。
Old Forest: 太古の森
The wood that stood here before the town is still down there, and it is on her side.: 町ができる前の森は、いまも足の下にある。そして彼女の味方だ。
Watchful: 目ざとい
She notices who has gone quiet, and which shadow has no owner.: 誰が黙りこんだか、どの影に持ち主がいないか、ちゃんと気づく。
Arcade Champion: ゲーセン王者
Every boss has a pattern. Her initials are at the top of all the machines that prove it.: どんなボスにもパターンがある。全筐体の一位に並ぶイニシャルがその証拠だ。
Wild Lightning: 暴れ稲妻
It chose her from a clear sky, and it does not always wait to be asked.: 晴れた空から彼女を選んだ。呼ばれるまで待つとはかぎらない。
Fallen Star: 落ちてきた星
She landed in the reservoir last spring and is still learning what a bus is.: 去年の春、貯水池に落ちてきた。バスとは何かをまだ勉強している。
Stray Dream: 迷子の夢
Somebody woke too quickly and left her behind. She would like to find out who.: 誰かが急に目を覚まして、置いていかれた。それが誰なのか知りたい。
Unfinished Song: 未完の歌
She has been humming it all her life. Each new bar does something astonishing.: 生まれてからずっと口ずさんでいる。一小節増えるたび、とんでもないことが起きる。
Storybook Runaway: 絵本からの家出人
She read ahead, did not care for the ending, and climbed out at page ninety.: 先を読んだら結末が気に入らず、90ページ目から抜け出した。
Paper Round: 新聞配達
She knows every short cut in town, and what is still out in them just before dawn.: 町じゅうの近道を知っている。夜明け前、そこに何がまだうろついているかも。
Sunny: 天真爛漫
She cartwheels into the worst day of your life, and somehow it helps.: 人生最悪の日に側転で飛びこんでくる。なぜかそれで救われる。
Competitive: 負けず嫌い
It is not a race, everyone tells her. She is winning it anyway.: 競争じゃないよ、とみんなが言う。それでも彼女が勝っている。
Farm Girl: 農家の子
Up at five, and has carried a calf through a flood. Few things in the city impress her.: 毎朝五時起き。子牛をかついで洪水を渡ったこともある。都会ではめったに驚かない。
Eldest of Five: 五人きょうだいの一番上
She can stop a fight, find a shoe and cook for seven, all with a toddler on one arm.: けんかを止め、靴を見つけ、七人分の夕飯を作る。全部、片腕に末っ子を抱いたままで。
Practical: 現実派
Destiny is all very well, but has anyone brought a torch?: 運命もけっこうだけど、誰か懐中電灯は持ってきた？
Fox's Apprentice: 狐の弟子
Seven years of lessons in the hills, and she can nearly always remember to hide the ears.: 山で修行して七年。耳を隠すのも、めったに忘れなくなった。
Toymaker's Masterpiece: おもちゃ職人の最高傑作
He gave her ten thousand gears and a key. The heart, he swears, was not in the plans.: 職人は一万個の歯車とねじ巻きを与えた。心は設計図になかった、と彼は言い張る。
Judo Club Captain: 柔道部主将
She bows to the monster first. Then she throws it over the bicycle shed.: まずモンスターに一礼。それから駐輪場の向こうへ投げ飛ばす。
Headstrong: 向こう見ず
Told that a thing cannot be done, she is usually halfway through doing it.: それは無理だと言われるころには、たいてい半分やり終えている。
Library Regular: 図書室の常連
She found the door to all this on a shelf that nobody else had dusted.: すべての始まりの扉は、誰もほこりを払わない棚で見つけた。
Track Team Ace: 陸上部のエース
She has never been late for anything that she could run to.: 走って行ける用事に遅れたことは一度もない。
Baker's Daughter: パン屋の娘
She has been lifting flour sacks and dodging hot trays since she could see over the counter.: カウンターから顔が出たころから、粉袋をかつぎ、熱い天板をよけてきた。
