After a roll: ロール直後
Always on: 常時
In the thick of it: 激戦のさなか
Comebacks: 再起
Not Today: 今日は終わらせない
She holds up one hand to the end of the world, and it has to wait. So does despair.: 世界の終わりに片手をかざし、待たせる。絶望にも待ってもらう。
Potential: ポテンシャル
There was a little more in her than anyone had counted on.: 誰の見込みよりも、もう少しだけ力が残っていた。
Light Up the Sky: 空を照らせ
Everything she has, at everything in front of her. They will see it from the coast.: 持てるすべてを、目の前のすべてに。海岸からでも見えるだろう。
Second Transformation: 二段変身
The music changes key. Nobody told her that there were wings.: 音楽が転調する。翼があるなんて聞いていない。
Stubborn Hope: しぶとい希望
It has been trodden on, paved over and told to be realistic. It comes up every spring.: 踏まれ、舗装され、現実を見ろと言われた。それでも春ごとに芽を出す。
Heart on Her Sleeve: まっすぐな心
Every feeling goes straight into her magic. The Shadow never has to guess what to say.: どんな気持ちもそのまま魔法になる。影は、かける言葉に迷わない。
Best of Three: 三本勝負
She informs fate, very firmly, that her friend was only practising.: 仲間のいまのは練習だったと、運命にきっぱり言い渡す。
Hands Together: 重ねた手
One hand on another, on another. Nobody is as tired as she thought she was.: 手の上に手、その上にまた手。みんな、思っていたほど疲れてはいない。
Saving Grace: 救いの手
At the last instant a friend calls her name, and it makes all the difference.: 最後の瞬間、仲間が名前を呼ぶ。それですべてが変わる。
Stolen Moment: 盗んだ一瞬
Between the tick and the tock there is just room for one blow.: チクとタクのあいだには、ちょうど一撃ぶんの隙間がある。
Guts: ガッツ
No. That one did not count. Again.: 違う。いまのはなし。もう一回。
Resolution: 決意
One knee, then one foot, then all of her.: まず片ひざ、次に片足、そして全身。
Wish: 願い
She asks the sky for one thing, and for once the sky is listening.: 空にひとつだけ頼みごとをする。今度ばかりは、空も聞いている。
I Know You Are in There: そこにいるんでしょう
She lowers her weapon and talks to whoever it used to be. It fights on, but its heart is no longer in it.: 武器を下ろし、かつての誰かに語りかける。敵は戦いつづけるが、もう本気にはなれない。
