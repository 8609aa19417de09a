Cannon fodder: やられ役
Rivals: ライバル
Red-Tape Dispenser: お役所仕事マシン
You may apply for it to stop. The form is inside the machine.: 停止の申請は可能。申請書は機械の中にある。
It pelts the whole party with forms, a little at a time, with no save. Armour stops much of it. Left alone, it wears everybody down.: パーティ全体に書類をぶつけ、セーヴなしで少しずつ削る。防具でかなり防げる。放っておくと全員がすり減る。
In Triplicate: 三枚複写
One copy for the office, one for the file, and one in the ear.: 一枚は事務用、一枚は保管用、一枚は耳の中へ。
Bath Time: おフロの時間
Cast iron, on four clawed feet, and it can gallop. The water is lukewarm.: 鋳鉄製、猫足四本、しかも全力疾走できる。お湯はぬるい。
It slops water over the whole party, and fires soap at the least hurt when few are left. Top Up heals it, but the autopilot prefers to attack, so play that by hand.: パーティ全体にお湯をかけ、残りが少なくなると最も傷の浅い者に石けんを撃つ。「足し湯」で回復できるが、オートプレイは攻撃を優先するので手動で使う。
Slosh: ざっぱーん
It gets in the ears.: 耳にお湯が入る。
Flying Soap: 空飛ぶ石けん
The harder she grabs it, the faster it comes back.: 強くつかむほど、速く戻ってくる。
Top Up: 足し湯
It works the hot tap with its own foot.: 自分の足でお湯の蛇口をひねる。
Juniper Stomp: ジュニパー・ストンプ
Clover’s loyal deputy and the county high-jump champion. She does not always come down where she is wanted.: クローバーの忠実な副官で、走り高跳びの県王者。望まれた場所に降りてくるとはかぎらない。
She challenges whoever is least hurt, because that is only fair, and seldom misses. She takes 1 off every hit and says “Good one!”: それがフェアだからと最も傷の浅い者に挑み、めったに外さない。受けるダメージを毎回1減らし、「ナイス！」と言う。
The Dread Vacuum: 恐怖の掃除機
It sleeps under the stairs. Every catgirl has always known that one day it would come for her.: 階段の下で眠っている。いつか自分の番が来ると、ネコミミ娘なら誰もが知っていた。
It roars at the whole party, who may save for half. Once somebody is hurt, it prefers to chase her with the Long Attachment.: パーティ全体に吠える。セーヴで半減できる。誰かが傷つくと、「延長ノズル」でそちらを追いたがる。
The Noise: あの音
It is even worse on carpet.: じゅうたんの上だと、もっとひどい。
The Long Attachment: 延長ノズル
It reaches the top of the wardrobe. There is nowhere left.: たんすの上まで届く。もう逃げ場はない。
Gnome Sentry: 見張りの庭小人
Has guarded the same lettuce for thirty years, and has been hoping that somebody would try something.: 同じレタスを守って三十年。誰か手を出してくれないかと、ずっと待っていた。
It casts its line at whoever has yet to act this round. Its concrete hat takes 1 off every hit, so it often lasts long enough to be mended.: このラウンドにまだ行動していない者へ釣り糸を投げる。「コンクリ帽子」で受けるダメージを毎回1減らすので、修理が間に合うことも多い。
Fishing Rod: 釣りざお
Its first bite since it left the garden centre.: 園芸店を出て以来、初めての当たり。
Concrete Hat: コンクリ帽子
The rest of it is also concrete.: 帽子以外もコンクリートだ。
Mecha-Mascot: メカマスコット
Four metres of school spirit, with a missile in each pompom.: 全高四メートルの愛校心。両手のポンポンにミサイル入り。
It fires its pompoms at the whole party, who may save for half, and Clobbers the last ones standing. It takes 1 off every hit, and cheers.: パーティ全体に「ポンポンミサイル」を撃つ。セーヴで半減できる。最後まで残った者には「ぶん殴り」。受けるダメージを毎回1減らし、声援を送る。
Pompom Missile: ポンポンミサイル
Posy Poultice: ポージー・ポルティス
Warren Hall’s first-aid monitor. She has had the badge for two years, and nobody has been hurt enough.: ウォーレン学院の保健委員。バッジをつけて二年になるが、手ごたえのあるけが人がまだ出ない。
Her White Magic puts a friend back to full HP, even one who is out. With nobody to mend, she dabs iodine on whoever has already acted.: 「白魔法」で仲間のHPを全回復する。倒れた仲間でも治せる。治す相手がいなければ、行動済みの者にヨードチンキを塗る。
This May Sting: ちょっとしみますよ
It does.: しみる。
Canteen Horror: 学食の怪
Monday’s stew, on Friday. It has opinions now.: 月曜のシチューの、金曜の姿。いまや自分の意見がある。
It flops on somebody at random, and now and then wails at the whole party, who may save for half. It has no armour, so small blows all count.: ランダムな相手にべちゃりとぶつかり、ときどきパーティ全体に泣きわめく。こちらはセーヴで半減できる。防具がないので、小さな攻撃もすべて効く。
Lurking Cucumber: 忍び寄るキュウリ
It was not there a moment ago. It does nothing at all, directly behind you.: さっきまではなかった。真後ろで、まったく何もしない。
It appears behind whoever has yet to act. The fright seldom works but is enormous, and a save halves it. Almost any hit slices it.: まだ行動していない者の背後に現れる。めったに成功しないが、驚きは絶大。セーヴで半減できる。ほぼどんな攻撃でも輪切りになる。
Be There Suddenly: いきなりそこにある
The record is four metres, straight up.: 最高記録は、真上に四メートル。
Site Goose: 現場のガチョウ
A fully qualified demolition contractor, according to its hat.: ヘルメットによれば、れっきとした有資格の解体業者。
Every goose pecks whoever is most hurt, so one scratch draws the whole flock. At 0 HP it is not destroyed, but goes on its tea break.: どのガチョウも最も傷の深い者をつつくので、かすり傷ひとつで群れ全体が寄ってくる。HPが0になっても破壊されず、お茶休憩に入る。
Peck: つつく
At exactly the height of the back of a knee.: ちょうど、ひざの裏の高さ。
Wrecking Belle: 鉄球お嬢
Forty tonnes of crane. One goose steers, one works the pedals, and they are not speaking.: 四十トンのクレーン車。一羽がハンドル、一羽がペダルを担当し、たがいに口をきかない。
It swings at whoever is least hurt. Nearly half its swings miss, and one that lands will usually flatten her unless she saves.: 最も傷の浅い者を狙う。半分近くは空振りだが、当たればセーヴしないかぎり、たいていぺしゃんこになる。
The Ball: 鉄球
There is plenty of time to see it coming, and to think about one’s life.: 来るのを眺める時間も、人生を振り返る時間もたっぷりある。
Hazel Offside: ヘイゼル・オフサイド
Captain of hockey and of the night watch. She has been sent off in sports that she was only watching.: ホッケー部と夜回り隊の主将。観戦していただけの試合で退場になったことがある。
She swings at whoever is most hurt, and has no armour and no plan. She is quick to knock out, so keep a healer behind her.: 最も傷の深い者に殴りかかる。防具も作戦もない。すぐ倒れるので、後ろに回復役を置く。
High Stick: ハイスティック
She was going for the ball. The ball is in the shed.: ボールを狙っただけだという。ボールは倉庫にある。
Discount Ninja: 特売ニンジャ
Sold by the dozen. Shouts “Stealth!” on arrival.: ダース売り。登場と同時に「隠密！」と叫ぶ。
Use a crowd. Each throws stars at somebody at random, and most hits destroy one, so an attack on several targets clears the room.: 群れで出す。それぞれランダムな相手に手裏剣を投げる。たいてい一撃で壊れるので、複数を狙う攻撃なら一掃できる。
Hall-Monitor Robot: 風紀委員ロボ
Demands a hall pass. Has never been shown what one looks like.: 通行許可証を要求する。実物は見せてもらったことがない。
It winds up a Clobber at whoever has yet to act, and misses more often than not. It takes 1 off every hit.: まだ行動していない者に「ぶん殴り」を振りかぶり、半分以上は外す。受けるダメージを毎回1減らす。
Skeleton Staff: ガイコツ職員
Works the night shift. Will put in for overtime for this.: 夜勤担当。この件は残業として申請するつもりだ。
It swings its cutlass at somebody at random, and hurts more than a ninja when it lands. One good hit sends it home.: ランダムな相手にカトラスを振るい、当たればニンジャより痛い。いい一撃が入れば退勤する。
Rusty Cutlass: さびたカトラス
Signed out from stores in 1702.: 1702年に備品室から借り出した。
Tea Trolley: お茶くみワゴン
Believes that there is nothing a nice cup of tea cannot mend. Infuriatingly, it is right.: おいしいお茶で治らないものはないと信じている。腹立たしいことに、そのとおりだ。
Once a friend is down to half HP it pours tea for its whole side, with no roll to fail. Until then it runs over toes. It cannot mend destroyed fodder.: 仲間のHPが半分になると味方全体にお茶をいれる。ロールがないので失敗しない。それまでは、人のつま先を車輪でひいて回る。破壊されたやられ役は直せない。
Nice Cup of Tea: おいしいお茶
Two sugars, and you will feel much better.: お砂糖ふたつで、ずっと楽になる。
Wonky Wheel: ぐらぐら車輪
Three wheels go to the staff room. The fourth goes for your foot.: 車輪の三つは職員室へ向かう。四つ目はこちらの足へ向かう。
Clover von Hopp: クローバー・フォン・ホップ
Head prefect of the academy across the road. She has a five-year plan for the catgirls’ downfall, with coloured tabs.: 向かいの学院の生徒会長。ネコミミ娘打倒の五か年計画を、色つきの付箋で整理している。
She picks on whoever is most hurt, and always allows a save. The autopilot sticks to Hex Bolt; by hand, add Taunt and the anvil, each announced by its tab number.: 最も傷の深い者を狙い、必ずセーヴを許す。オートプレイは「ヘックスボルト」しか使わない。手動なら「挑発」と金床も加え、毎回付箋の番号を読み上げる。
The Red Dot: 赤い光の点
Generations of catgirls have had it under both paws, and then looked.: 代々のネコミミ娘が両手で押さえこみ、そして、そっと開いてみた。
It teases whoever is least hurt, and rarely misses. It has 1 HP but takes 4 off every hit, so only a blow of 5 or more catches it.: 最も傷の浅い者をからかい、めったに外さない。HPは1だが、受けるダメージを毎回4減らすので、5以上の一撃でしか捕まらない。
Over Here: こっちこっち
Now it is on the wall. So is she.: 今度は壁に張りついている。彼女も一緒だ。
Not Really There: じつはそこにいない
It is on top of her paw. How is it on top of her paw?: 手の上にいる。どうして手の上にいるの？
Wind-Up Carrot Drone: ぜんまいニンジンドローン
Homes in on anything with whiskers, including several teachers.: ひげのあるものなら何でも追尾する。先生も何人か含まれる。
It drops a pie on somebody at random, and usually hits. It has only 2 HP, so send several and let one wide attack swat them all.: ランダムな相手にパイを落とし、たいてい当てる。HPは2しかないので、何体か出して範囲攻撃でまとめて落とさせる。
Mr Gander: ガチョー氏
Inspector of Schools. He has a bowler hat, a briefcase and a long white neck, and it would be rude to say anything.: 視学官。山高帽に書類かばん、そして長く白い首。指摘するのは失礼というものだ。
He honks at the whole party while there is a crowd, and a save halves it. After that he gives a Black Mark to whoever is most hurt.: 相手が多いうちはパーティ全体に「ガアッ」と鳴く。セーヴで半減できる。その後は、最も傷の深い者に「バッテン」をつける。
Honk: ガアッ
It was never a cough.: やはり、せきではなかった。
Black Mark: バッテン
It goes on her permanent record, and on her nose.: 内申書に残る。鼻の頭にも残る。
