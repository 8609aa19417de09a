MH:
  Setting:
    carryShadow:
      name: ヒロインクライシス：SPを持ち越す
      hint: ヒロインのシャドウポイントを次のセッションに持ち越します。オフの場合、SPは0に戻ります。
  Crisis:
    Career:
      Builder: ヒロイン作成
      Growth: 成長
      Step:
        specialties:
          title: 特性
          intro: どこから来て、どんな性格で、何から力を得ているのか。この3つで能力値が決まります。
        stats:
          title: 自由配分
          intro: 2点を加えます。各能力値は1～6に収めます。特性だけで6になった能力値は、7にできます。
        attributes:
          title: 適性
          intro: 10点を振り分けます。物理適性は持てる装備の量です。魔法適性は、毎ラウンド回復するMPに加わります。
        spells:
          title: 魔法
          intro: 4つ選びます。まずは攻撃と防御を1つずつ取るのがおすすめです。
        ability:
          title: クライシスアビリティ
          intro: アビリティには、クライシスアクトで得たCPを使います。ポテンシャルは全員が持っています。もう1つ選んでください。
        equipment:
          title: 装備
          intro: 重量が物理適性に収まる範囲で、自由に選びます。装備できる防具は1つです。
        numbers:
          title: 副能力値
          intro: ここまでの選択から自動で決まります。操作は必要ありません。
        acts:
          title: クライシスアクト
          intro: このヒロインらしいピンチの場面を10個選びます。演じるたびにCPを得ますが、影も少し忍び込みます。
        emotions:
          title: 感情
          intro: 信じるもの、大切な人、立ち向かう相手に3ランクを割り振ります。1ランクにつき、キャラロストに抵抗するダイスが1個増えます。
      Ending:
        experience:
          title: 経験点
          intro: このセッションで獲得したCPは、使ったかどうかに関係なく、すべて経験点になります。
        seals:
          title: 刻印
          intro: 10に達したSPトラックは、代償と恩恵をあわせ持つ、消えないしるしを残します。
        emotion:
          title: 感情
          intro: このセッションで、心はどう動いたでしょうか？感情を1つ深めるか、新しく書き加えてください。
        acts:
          title: クライシスアクト
          intro: アクトを1つ入れ替えられます。使えなくなったアクトも交換できます。古いものを押してから、新しいものを選んでください。
        reset:
          title: 新しい一日
          intro: 「完了」を押せば、次のセッションの準備は終わりです。失ったHPとAPは、休息で回復します。
      Line:
        had: 所持分
        earned: 獲得
        left: 残り
        replace: 交換
        swap: 1つ入替
        cp: CP
        acts: アクト数
        sp: SP
      Table: { mortal: 人間界, otherworldly: 異世界, temperament: 気質, power: 力の源 }
      Attribute: { physical: 物理, magical: 魔法 }
      AttributeGain: { physical: 物理（重量上限+1）, magical: 魔法（MP+1） }
      StatUse:
        body: HPと力仕事
        agility: 行動順と逃走
        intelligence: 行動順、MP、影への抵抗
        magic: MPと大半の魔法
      Toward: { ideals: 信じるもの, affection: 大切な人, hostility: 立ち向かう相手 }
      AbilityIntro: レベル{level}では、新しいクライシスアビリティも得られます。
      Acts: アクト
      AddEmotion: 追加
      Ap: AP
      Carried: "{sp}（持ち越し）"
      Carrying: 重量{load}／{capacity}
      Choosing: 未選択の項目あり
      Costly: 消費MPが、最大MPの{mp}を超えています。
      Count: "{held}／{wanted}"
      CpEarned: このセッションで{earned}獲得
      Deepen: "{rank}に上げる"
      Earned: 経験点+{earned}
      EndSkips: "{names}は前回のカードが終わっていないため、新しいカードを受け取りません。"
      EndQuestion: "{names}のセッションを終了しますか？各プレイヤーに、ヒロインの経験点と選択項目のカードが届きます。"
      Felt: "{kind}+1：{name}"
      Left: "{experience}（レベル{level}には{cost}必要）"
      Less: "{label}を下げる"
      LevelIntro:
        other: HPが{hp}増えます。能力値（奇数レベルは1つ、偶数レベルは別々の2つ）と適性1つを上げ、魔法を1つ選んでください。
      Levels: レベル
      LevelSummary: 能力値と魔法
      LevelRemark: レベル{level}：{text}
      Load: 重量
      More: "{label}を上げる"
      NeedsEmotion: ステップ9でその感情を持たせてください。
      NewEmotion: または新しい感情
      NextLevel: レベル{level}には経験点{cost}が必要
      NoLevels: セッション後に上がったレベルと、そのとき得たものがここに並びます。
      NoParty: ヒロインがまだいません。アクタータブの「ヒロイン作成」を押すか、「サンプルヒロイン」からインポートしてください。
      NoSwap: 変更なし
      Notes: { other: "構成の注意点{count}件" }
      OneRank: 感情1ランク
      PickOrRoll: 下から選ぶか、ダイスで決めてください。
      Raise: { other: 上げる能力値 }
      RaiseAttribute: 適性
      Reaches: レベル{level}に到達
      RefitIntro: 物理適性が上がったので、装備を選び直せます。外したものは、収納中としてシートに残ります。
      ReopenQuestion: "{name}がこのセッションの終了時に得たものと、その後に上がったレベルをすべて取り消しますか？取り消したあとで選び直せます。"
      ResetAll: CP、アクト、SP
      ResetSome: CPとアクト
      Rising: レベル{from}からレベル{level}へ
      Roll: 振る
      SessionDone: 選択は完了しています。
      SessionPast: このカードはもう使えません。
      Split: 物理{physical}、魔法{magical}
      StatLine: "{use}に関わります。特性による値は{value}です。"
      TakeBack: 取り消し
      TakeBackQuestion: レベル{level}と、新しい装備を含めてそのとき得たものをすべて取り消しますか？経験点は戻るので、選び直せます。
      Unsplit: 未配分
      Withdraw: 撤回
      WorkedOut: 自動計算
      Command:
        rest: { label: 休息, hint: チェックした全員のHPとAPを回復します。カードから取り消せます。 }
        end: { label: セッション終了, hint: チェックした全員に、経験点と選択項目のカードを送ります。 }
      Invite:
        build: { text: このヒロインはまだ白紙です。, label: 手順に沿って作成 }
        level: { text: レベルアップできる経験点があります。, label: レベルアップ }
        session: { text: セッションが終了しました。, label: 成長を選ぶ }
      Bar:
        actsFull: アクトはすでに10個あります。先にどれかを外してください。
        dropFirst: 先に、手放すアクトを押してください。
        needsSeal: 新しいヒロインに刻印はありません。刻印を得たあとなら、これに入れ替えられます。
        noPoint: この能力値には自由配分の点がありません。
        oneSwap: 入れ替えられるアクトは1セッションに1つです。選んだアクトをもう一度押すと、そのまま残せます。
        pointsSpent: 2点とも使いました。先にほかの能力値を下げてください。
        ranksSpent: 3ランクすべて使いました。先にどれかを下げてください。
        spellsFull: 魔法はすでに4つあります。先にどれかを外してください。
        statLimit: この能力値は、作成時の上限に達しています。
        tooHeavy: 重すぎて持てません。先に何かを外してください。
        topRank: ランクは5が上限です。
      Note:
        points:
          few: { other: "能力値をあと{count}点加えてください。" }
          many: { other: "能力値が{count}点多すぎます。" }
        raises:
          few: { other: "上げる能力値をあと{count}個選んでください。" }
          many: { other: "選んだ能力値が{count}個多すぎます。" }
        attributes:
          few: { other: "適性をあと{count}点加えてください。" }
          many: { other: "適性が{count}点多すぎます。" }
        spells:
          few: { other: "魔法をあと{count}個選んでください。" }
          many: { other: "魔法が、レベルで得られる数より{count}個多くなっています。" }
        abilities:
          few: { other: "クライシスアビリティをあと{count}個選んでください。" }
          many: { other: "クライシスアビリティが、レベルで得られる数より{count}個多くなっています。" }
        acts:
          few: { other: "クライシスアクトをあと{count}個選んでください。" }
          many: { other: "クライシスアクトが{count}個多すぎます。" }
        ranks:
          few: { other: "感情をあと{count}ランク加えてください。" }
          many: { other: "感情が{count}ランク多すぎます。" }
        lacks: { weapon: 武器がありません。, armour: 防具がありません。 }
        lapsed:
          emotion: 「{name}」に必要な感情を持っていません。
          seal: 「{name}」に必要な刻印がありません。
        lopsided: この3つの特性では、どう配分してもルールを満たせません。どれかを変更してください。
        nameless: 名前をつけてください。
        namelessEmotion: それぞれの感情の対象を記入してください。
        noAttribute: 上げる適性を選んでください。
        noPotential: ヒロインは全員、ポテンシャルを持ちます。辞典「クライシスアビリティ」にあります。
        noRank: 感情を1ランク加えてください。
        noSeal: "{term}の刻印が見つかりません。GMに用意してもらってください。"
        overloaded: { other: "重量を{count}超過しています。" }
        rankHigh: 「{name}」はすでにランク5です。
        sameEmotion: 「{name}」が重複しています。代わりにランクを上げてください。
        slotEmpty: "{term}を選んでください。"
        slotTwice: "{term}が2つ以上あります。"
        statHigh: "{term}が、このレベルの上限を超えています。"
        statLow: "{term}は1以上必要です。"
        twoArmours: 装備できる防具は1つだけです。
        twoSwaps: まだ使えるアクトの入れ替えは1つまでです。
        unsplit: 適性に10点を振り分けてください。
      "No":
        applied: "{name}の選択はすでに完了しています。"
        endedAlready: セッションはすでに終了しています。ただし、まだ誰も選択を済ませていません。
        gmOnly: セッションの終了とその撤回ができるのはGMだけです。
        gone: そのヒロインはもうワールドにいません。
        inBattle: "{name}は戦闘中です。先に戦闘を終了してください。"
        nobody: セッション終了の対象になるヒロインがいません。
        noRecord: "{name}のレベルは手動で変更されたため、取り消せる記録がありません。シートの「編集」を押して変更してください。"
        nothingDue: "{name}には、レベルアップやセッション終了にともなう選択がありません。"
        notInWorld: "{name}はリンクされていないトークンか、辞典の中のデータです。アクタータブのヒロインを使ってください。"
        notLatest: それはもう{name}の最新のレベルではありません。
        notLatestSession: "{name}について取り消せるのは直近のセッション終了だけで、次の終了より前に限ります。"
      Ideas:
        name: >-
          清水ひなた | 灯野すず | 星降ななみ | 風見かえで | 雲雀野つばさ | アイリス・ハロウェイ |
          マリソル・ベガ | ヌール・ランタンウィック | レン・シスルダウン | アマラ・サンワード | 霜鈴ちよ | イネス・レインソング
        ideals: >-
          約束は約束 | 誰だってやり直せる | この町には守る価値がある |
          真実から目をそらさない | 明日はもっとよくなる | 勇気は伝わっていく
        affection: 弟 | おばあちゃん | 親友 | 駅前の野良猫 | チームの仲間 | お隣の一家
        hostility: >-
          町の夢を盗んでいる何者か | 古い橋の下にひそむもの | 仮面の怪人物 |
          ノイズの中の声 | 封印を解いた者 | 自分の影の新しい主
