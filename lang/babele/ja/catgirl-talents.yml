Therapeutic Purr: 癒やしのゴロゴロ
Twenty-five cycles a second, applied directly to the bruise.: 毎秒25回のゴロゴロを、打ち身に直接。
Hex Bolt: ヘックスボルト
Page one of the spellbook, and the only page that is not singed.: 魔法書の1ページ目。焦げていない唯一のページでもある。
Mad Science: マッドサイエンス
She knows what the big red button does, and presses it anyway.: 大きな赤いボタンが何なのかは知っている。そのうえで押す。
Pounce: 飛びかかり
A wiggle, a leap, and somebody is a cushion.: 狙いを定めて、ひとっ跳び。誰かが座布団になる。
Always Lands on Her Feet: 必ず足から着地
For roofs, ledges and very short notice.: 屋根に、塀に、急な落下に。
Swashbuckling: チャンバラ
Anything with a handle is a sword if she holds it with enough confidence.: 持ち手があって、自信たっぷりに構えれば、何だって剣だ。
Taunt: 挑発
A remark so accurate that the target has to sit down.: 図星すぎて、相手が座りこむひと言。
Sneak: 忍び足
Tiptoes so quiet that the background music has to play them for her.: あまりに静かなので、足音はBGMがかわりに鳴らす。
Trick Shot: 曲撃ち
Off the lamp, off the bell, off the caretaker’s hat, and in.: 街灯に当て、鐘に当て、用務員さんの帽子に当てて、命中。
Mind Zap: ビリビリ念波
She thinks one very loud thought, at somebody.: ものすごい大音量で考える。誰かに向けて。
Nigh-Invulnerable: ほぼ不死身
Anvils have been known to apologise.: 金床のほうが謝ったこともある。
Alibi: アリバイ
It was like that when she got here. She has a note.: 来たときにはもうこうなっていた。証明書もある。
Kung-Fu Fightin': カンフーファイト
Years of training, all of it shouted. Her blows do real damage.: 長年の修行は、すべて掛け声つき。その打撃は実ダメージを与える。
Caterwaul: ネコの絶唱
One note, held until the windows file a complaint.: ひとつの音を、窓ガラスから苦情が来るまで伸ばす。
Clobber: ぶん殴り
She winds up for a very long time, and it is still a surprise.: さんざん振りかぶっているのに、なぜか不意打ちになる。
White Magic: 白魔法
A warm light that smells of clean laundry. The more she asks of it, the harder it is.: 洗いたての洗濯物の匂いがする、温かな光。欲張るほど難しくなる。
