MH:
  Garden:
    Orders:
      defence: 防御
      Defence: { choice: 選択肢があるときだけ確認, always: 自分で振る }
    Band:
      close: { name: 至近, reach: ドライブとハート }
      medium: { name: 中距離, reach: ハート }
      long: { name: 遠距離, reach: ハート }
      extreme: { name: 超遠距離, reach: 射程外 }
    Line: { charged: チャージ, halved: 拡散, raised: 強化, situation: 状況修正 }
    Odds:
      bind: 打ち消し率{chance}・平均{mean}行動
      damage: 平均{mean}ダメージ
      defence: 防御ダイス平均+{mean}個
      fell: 倒れる確率{chance}
      heal: 最大{hp}HP
      healAll: 1人あたり平均{mean}HP
      hurt: 負傷率{chance}
      noTarget: 対象を選ぶと確率が表示されます。
      offence: 攻撃ダイス平均+{mean}個
      reflect: 平均{mean}ダメージを反射
      unshielded: 使わない場合：{odds}
      shielded: シールド時：{odds}
      barrage: { other: "敵{count}体に合計平均{mean}ダメージ" }
    Board:
      Title: 距離ボード
      Against: "{name}に対して"
      Arranging: "{move}：誰でも好きな距離にドラッグできます。矢印でも動かせます。"
      For: "{name}に{move}"
      From: 距離の基準
      Hidden: 非公開
      Hold: 待機
      HoldDetail: あとで割り込む
      Hp: HP {hp}/{max}
      Human: パワーに必要
      Hurt: 負傷
      Instead: または
      Move: 移動
      Moved: 移動（使用済）
      Opening: 戦闘前
      Order: 行動順
      Other: その他の行動
      OtherDetail: GMが認めたこと
      Pass: 行動しない
      PassDetail: ぬくもり+1、手番終了
      Place: 距離を自由に設定
      Recruit: 敵
      Unhurt: 無傷
      ViewFrom: "{name}からの距離を見る"
      Warmth: ぬくもり {warmth}/{max}
      All: { closer: 接近, farther: 後退, detail: 敵全体に対して1段階 }
      Empty:
        gm: パーティを追加し、サイドバーか辞典から敵をここにドロップしてください。
        player: GMが戦闘を準備しています。
      Note:
        acted: 行動済みです。
        down: 今は戦えません。
        holding: 待機中の行動は、次の手番が始まるまでいつでも使えます。
        lost: この手番の行動は打ち消されました。
        waiting: 手番を待っています。
      OpeningHint:
        gm: 全員が中距離から始めます。ドラッグで変更できます。
        player: 今のうちに変身できます。行動は消費しません。
      Shift: { closer: "{name}に近づく", farther: "{name}から離れる" }
    Change:
      phased: 真の力を現す
      charged: チャージ中
      discharged: チャージ消失
      held: 待機中の行動を失う
      hp: HP{amount}
      lost: この手番の行動を失う
      warmth: ぬくもり{amount}
    Card:
      LetPass: 見送る
      MayStepIn: "{name}は先に割り込めます。"
      Caption: "{caption}：{parts}"
      Confirm: 適用
      Defend: ドライブで防御
      Defends: 防御
      Foiled: "{name}が先に割り込み、不発に終わりました。"
      GoOn: 続行
      GoOnDetail: 出目はそのまま
      Held: 待機中の行動
      Holds: シールドで防いだ
      Late: やはりシールドで守る
      LetGoOn: 続行させる
      NoEffect: 変化なし
      Pending: "{damage}ダメージ"
      Reflected: "{name}に{damage}ダメージを反射"
      Regains: 各自、手番の開始時にHPとぬくもりが1ずつ回復します。
      Resist: ハートで抵抗
      Resists: 抵抗
      ShieldFriend: 仲間を守る
      Shields: "{name}のシールド"
      StepIn: 割り込む
      StepInDetail: 待機中の行動を使う
      Stepped: 瞬間移動
      SteppedIn: "{name}が先に行動します。そのあと、可能なら{user}が続行します。"
      Unharmed: 無傷
      Sure: { other: "成功数+{count}" }
      Waiting:
        gm: GMを待っています。
        defender: "{name}を待っています。"
        you: あなたの番です。
      Simple:
        summon: { text: "{name}は助けを呼びます。" }
        charge: { text: "{name}はビームの力を溜めます。" }
        harm: { title: 災難, text: これは防御できません。 }
        hold: { title: 待機, text: "{name}は好機をうかがいます。" }
        move: { title: 移動, text: "{name}は距離を変えます。" }
        other: { title: 行動, text: "{name}はその他の行動をとります。内容を宣言してください。" }
        partyRest: { title: 休息, text: ナイトたちは休息します。 }
        rest: { title: 休息, text: "{name}は休息します。" }
        revert: { title: 人間の姿へ, text: "{name}は{what}の姿に戻ります。" }
        teleport: { text: "{name}は姿を消し、別の場所に現れます。" }
        transform: { title: 変身, text: "{name}はシードジュエルを掲げ、{what}に変身！" }
    "No":
      summoned: "{name}はこの戦闘ですでに一度、助けを呼びました。"
      acted: "{name}はこの手番、もう行動できません。"
      alreadyHuman: "{name}はすでに人間の姿です。"
      answered: "{name}はすでにこの攻撃を防御しました。"
      band: そのような距離はありません。
      beyondHelp: "{name}は戦線を離れており、どのパワーでも助けられません。"
      closer: "{name}はすでに至近にいます。"
      debt: "{move}にはぬくもりが{cost}必要で、{name}のハートを超えています。使うには満タンでなければなりませんが、現在は{warmth}です。"
      defence: "{move}は防御用です。ボタンは攻撃のカードにあります。"
      dormant: "{move}には{parent}が必要ですが、{name}は持っていません。"
      farther: "{name}はすでに超遠距離にいます。"
      hasUpgrade: 「{upgrade}」には「{item}」が必要です。先に強化パワーを削除してください。
      herself: それは{name}以外に使うものです。
      holding: "{name}は待機中の行動をまだ使っていません。"
      holdsOne: "{name}はすでに待機しています。"
      human: "{name}は、変身しなければ{move}を使えません。"
      moved: "{name}はこの手番、すでに移動しました。"
      needsParent: 「{item}」は強化パワーです。先に{actor}に「{parent}」を持たせてください。
      noBeam: "{move}にはビームが必要ですが、{name}は持っていません。"
      nobodyInReach: "{move}の射程内に誰もいません。"
      notCharacter: ナイトか冬の敵が必要ですが、「{name}」はどちらでもありません。
      paused: "{name}の行動はカード上で止まっています。そこで「続行」を押してください。"
      cancelled: "{name}のこの手番の行動は打ち消されています。"
      nobodyClose: ドライブ攻撃は至近でしか行えませんが、そこまで近い敵がいません。
      unanswered: まだ防御されていない攻撃があります。
      notClose: ドライブ攻撃は至近でしか行えませんが、{name}はそれより遠くにいます。
      notKnight: ナイトが必要ですが、「{name}」はナイトではありません。
      notPower: 「{item}」（{type}）はヘヴンズガーデンのものではないため、{actor}は持てません。
      oneStep: 移動では、1体か相手側全体に対して、1段階だけ近づくか離れるかします。
      oneStrike: 対象は1体です。
      passive: "{move}は常時効果です。"
      shielded: この攻撃に対して、{name}にはすでにシールドが張られています。
      spent: "{name}はHPが−5を下回っているため、休息するまで変身できません。"
      stat: 「{stat}」は能力値ではありません。driveかheartを指定してください。
      time: 「{typed}」は時計の時刻ではありません。0:00～12:00の時刻か、分単位で動かすなら+10のように入力してください。
      tooFar: "{name}は超遠距離にいます。{move}が届くのは遠距離までです。"
      transformed: "{name}はすでに変身しています。"
      unchosen: 先に{name}のシートで、{move}を攻撃と防御のどちらに使うか選んでください。
      warmth: "{move}にはぬくもりが{cost}必要ですが、{name}のぬくもりは{warmth}です。"
