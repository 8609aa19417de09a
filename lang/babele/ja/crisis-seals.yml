Seal of the Long Winter: 長い冬の刻印
Part of her is always asleep now, saving its strength. The rest is slow to get going.: 彼女の一部はいつも眠り、力を蓄えている。残りの部分は、なかなか動きださない。
Seal of the Mended Cup: 継がれた器の刻印
She is stronger at the joins, and her hands are never quite steady.: 継ぎ目は前より強くなった。手の震えは、止まりきらない。
Seal of the Startled Hare: おびえたウサギの刻印
She is always the first to move now, and the first to hear the whisper.: いまでは誰より先に動く。ささやきを聞くのも、誰より先だ。
Seal of the Second Thought: ためらいの刻印
She checks every ward twice, and every blow comes out half-hearted.: 結界は必ず二度確かめる。攻撃には、いつも迷いが混じる。
Seal of the Banked Fire: 埋み火の刻印
It never quite goes out. She hits harder and guards less.: その火は消えきることがない。攻撃は激しく、守りはおろそかになる。
Seal of the Open Door: 開いた扉の刻印
So much more light gets out of her these days. Anything at all could get in.: 近ごろは、心の扉からずっと多くの光があふれ出る。どんな闇が忍びこんでもおかしくない。
