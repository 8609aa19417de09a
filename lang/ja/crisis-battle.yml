MH:
  Setting:
    asWritten:
      name: ヒロインクライシス：原作どおりに遊ぶ
      hint: ハウスルールの追加要素（必殺技、仲間の呼び戻し、ボス技、エピソードの経験点）をオフにします。
    compareDice:
      name: ヒロインクライシス：直撃を出目だけで決める
      hint: モンスターのダイス2個の出目が防具の直撃値を超えると直撃になります。オフの場合は、攻撃の合計値で比べます。
  Crisis:
    Orders:
      hits: 攻撃を受けたら
      Hits:
        ask: 毎回確認する
        unlessBreaks: 壊れない限りAP最大の部位
        fullest: 倒れない限りAP最大の部位
      cover: かばうかの確認
      Cover: { always: 攻撃のたび, falling: 仲間が倒れるときだけ, never: しない }
      acts: オートプレイにクライシスアクトを任せる
    EndLasting: "{name}による効果です。クリックで終了します。"
    Rest: 休息
    RestHint: 数時間の休息でHP、MP、防具が回復し、バッドステータスもすべて消えます。
    Recovery:
      All: 全回復
      Hint: 毎ラウンド回復するMPに、GMが設ける上限です。空欄なら全回復します。
      Label: MP回復
      Limited: 毎ラウンド{mp}MP回復
    TrapKind: { single: 単発トラップ, continuous: 持続トラップ }
    TrapState: { hidden: 未発見, revealed: 発見済, active: 作動中, discarded: 破棄 }
    Trap:
      Cue: 作動条件：
      Dp: DP
      Kind: 種類
      NoSetter: 仕掛けたモンスターをここにドロップしてください。指定がなければ、ボスか最初の敵が仕掛けたことになります。
      Reset: 隠してリセット
      SetBy: 設置者：
      Trigger: 作動
      Rule:
        single: 一度作動すると破棄されます。
        continuous: 作動後は毎ラウンド効果を発揮します。ラウンドごとにDPが2d6減り、0になると破棄されます。

    Board:
      WindsUp: "{move}を溜めています。"
      Title: 戦闘ボード
      Aim: "{move}の対象を選んでください。"
      Dp: DP {dp}/{max}
      Formation: 隊列
      FormationHint: 前衛か後衛を選びます。ヒロインをドラッグするか、矢印キーを使ってください。
      Hide: 再び隠す
      Hp: HP {hp}/{max}
      Layout: 配置
      Line: 正面対峙
      Move: 移動
      Mp: MP {mp}/{max}
      Other: その他の行動
      OtherDetail: GMが認めたこと
      OutOfReach: 射程外
      Part: "{label}：AP {ap}/{max}"
      Pick: "{name}を対象にする"
      Recruit: モンスターかトラップ
      Reveal: プレイヤーに公開
      Shake: 振り払う
      Split: 分断状態
      SplitHint: 分断されたパーティは、互いをかばうことができません。
      Surrounded: "{count}方向から包囲"
      TakePlace: 位置につく
      Unaimed: 対象なしで振る
      Wait: 待機
      WaitDetail: 最後に行動
      Action:
        full: { ready: 全行動, spent: 全行動（使用済） }
        half: { ready: 半行動, spent: 半行動（使用済） }
      Area:
        party: { front: 味方前衛, back: 味方後衛 }
        enemy: { front: 敵前衛, back: 敵後衛 }
        centre: 中央
        inLane: "{area}{lane}"
      Condition: { unhurt: 無傷, hurt: 負傷, reeling: 劣勢, down: HP0 }
      Empty:
        gm: パーティを追加し、サイドバーか辞典からモンスターやトラップをここにドロップしてください。
        player: GMが戦闘を準備しています。
      Left: { both: 全行動と半行動, full: 残りは全行動, half: 残りは半行動, none: 行動済 }
      Odds: { direct: "直撃率{chance}", defeat: "撃破率{chance}" }
      State: { down: 敗北, purified: 浄化, resisted: 抵抗成功, fell: 闇落ち, fled: 逃走, hidden: 非公開 }

    Card:
      Allow: 許可
      Adds: 約+{amount}
      CallAgain: "{target}にはまだ声が届きません。誰でも、もう一度呼びかけられます。"
      CallBack: 呼び戻す
      Calls: "{target}を呼び戻す"
      Finisher: 必殺技
      FinisherDetail: 1戦闘に1回・みんなでCPを託す
      Gathers: "{name}は{target}との決着をつけるため、みんなに呼びかけます。"
      Give: 必殺技に託すCP：
      Gives: "{cp}CPを託します。"
      GivesNothing: CPを託しません。
      Heard: 声が届いた
      Keep: なし
      Unheard: 返事がない
      Unleash: 今すぐ放つ
      UnleashDetail: 残りの仲間を待たない
      CoverOutcome: "{place}：{outcome}"
      Found: 発見
      GuardOutcome: "{from} → 約{to}"
      Probe: "{name}の弱点を探す"
      Stop: "{move}を阻止"
      Stopped: 阻止成功
      WindsUp: "{name}は溜めに入りました。次の手番に発動します。"
      Boost: ロールを強化
      Broke: "{part}破壊"
      Confirm: 適用
      Cover: かばう
      CoverDetail: 代わりに受ける・HP{hp}、AP{ap}
      Covers: "{name}が{target}をかばいます。"
      Defend: 先に防御するなら：
      Direct: 直撃
      DirectDetail: 威力半分で防具を貫き、HPに{damage}ダメージを与えます。
      Felled: 敗北
      FelledBy: "{name}に敗北"
      Flee: 逃走
      FleeFrom: "{name}と敏捷で対決"
      FleeHint: 失敗すると全行動を失います。
      FleeOdds: "{name}に対して{chance}"
      Guards: "{name}の{spell}が{amount}点軽減します。"
      Help: かばう・守る
      Late: 防御を変更
      Limited: "{name}のMPは{mp}しか回復しません。"
      NoEffect: 何も変わりません。
      NoRoll: ロールは不要です。
      Pending: "{damage}ダメージ。"
      Pursuer: "{name}が達成値{total}で追いかけました。"
      Reconsider: 選び直す
      Recovers: 全員のMPが回復します。
      RollCharaloss: キャラロスト判定
      Strike: 再び作動
      Take: "{damage}ダメージを受ける場所："
      TakeUnseen: 攻撃を受ける場所：
      TurnDark: 闇落ちさせる
      Uncover: かばうのをやめる
      TurnDarkDetail: HP全快で敵側に加わる
      Unharmed: 無傷
      Wears: "{amount}点消耗します。"
      Acts: { other: "クライシスアクトで応じる（{count}）" }
      Amount: { damage: ダメージ, reduce: 軽減, heal: 回復, repair: 修復 }
      Owed: "{name}のHPが0になりました。キャラロスト判定が必要です。"
      Outcome: { left: "{from} → {to}", breaks: "{from} → 0、破壊", falls: "{from} → 0、敗北" }
      Prompts: このラウンドの行動前に
      EnemyPrompts: 敵のラウンド開始時の行動
      Waiting:
        gm: GMを待っています。
        defender: "{name}を待っています。"
        you: あなたの番です。
      Flight:
        away: { title: 逃走成功, detail: "{name}は戦闘から離脱します。" }
        caught: { title: 逃走失敗, detail: "{name}はこのラウンドの全行動を失います。" }
      Simple:
        act: { text: "{name}のクライシスアクト" }
        boost: { text: "ロールの合計は{total}になりました。" }
        finish: { title: 戦闘終了, text: 失ったAPは、休息するか予備の防具に替えるまで戻りません。 }
        move: { title: 移動, text: "{name}は位置を変えます。" }
        other: { title: 全行動, text: "{name}はその他の行動をとります。内容を宣言してください。" }
        partyRest: { title: 休息, text: パーティは数時間休息します。 }
        rest: { title: 休息, text: "{name}は数時間休息します。" }
        revert: { title: いつもの姿へ, text: "{name}は{what}の姿に戻ります。" }
        transform: { title: 変身, text: "{name}は光に包まれ、{what}に変身！" }
        shake: { title: 振り払う, text: "{name}はバッドステータスを振り払います。" }
        turnDark:
          title: 闇の中へ
          text: "{name}はダークヒロインとして敵側に加わります。戻ってくるまで、担当プレイヤーが敵側で操作します。"
        wait: { title: 待機, text: "{name}は待機し、このラウンドはIV0で行動します。" }

    Change:
      returns: パーティに復帰
      windUpEnds: 溜めを阻止
      ap: "{part}AP{amount}"
      cp: CP{amount}
      dp: DP{amount}
      ends: "{name}終了"
      gains: "{status}"
      hp: HP{amount}
      lane: 方向{lane}へ
      loses: "{status}解除"
      mp: MP{amount}
      sp: "{track}{amount}"
      row: { front: 前衛へ, back: 後衛へ }
      trap: { hidden: 未発見, revealed: 発見済, active: 作動継続, discarded: 破棄 }

    "No":
      asWritten: それはハウスルールの追加要素です。このワールドは原作どおりに遊ぶ設定です。
      finisherTarget: 必殺技には、対象となる敵が1体必要です。
      finisherUsed: この戦闘では、すでに必殺技を使いました。
      gift: "{name}が託せるCPは0～{max}です。"
      notDark: 呼び戻せるのはダークヒロインだけです。
      nothingToGive: 立っている仲間は誰もCPを持っていません。CPはクライシスアクトで獲得できます。
      partyOnly: "{name}はパーティ側ではありません。"
      tooStrong: HPが半分以下になるまで、{name}には誰の声も届きません。
      nothingToFind: 見つけるものも、阻止するものもありません。
      noPhase: "{name}のHPが{move}の条件まで減っていないか、すでに発動済みです。"
      notInPlay: 戦闘のこの段階では、{name}は{move}を使えません。
      windingUp: "{name}は{move}を溜めています。次の手番に発動します。"
      sessionOver: そのカードのCPやアクトは、もう今のセッションのものではありません。セッションを終了していれば、先にその終了を取り消してください。
      lapsed: この効果が適用される前に、{name}は倒れました。
      actLimit: "{name}はこのセッションのクライシスアクトを{max}回すべて使いました。"
      actUsed: "{name}はこのセッションですでに「{act}」を使いました。"
      answered: "{name}へのこの攻撃は、すでに処理されています。"
      area: ボードにそのような場所はありません。
      boosted: このロールには、すでに{move}が使われています。
      charalossBoost: キャラロスト判定の結果は、何を使っても変えられません。
      charalossFirst: "{name}は先にキャラロスト判定を行う必要があります。"
      covered: この攻撃を受けるのは{name}です。
      coverSide: "{name}がかばえるのは、自分以外の誰かに攻撃された味方だけです。"
      coverTargeted: "{name}は、自分も対象になっている攻撃からかばうことはできません。"
      cp: "{move}には{cost}CP必要ですが、{name}のCPは{held}です。CPはクライシスアクトで獲得できます。"
      defenceMade: ロールを強化できるのは、防御が行われる前だけです。
      defended: この攻撃に対して、{name}はすでにかばわれているか、防御魔法を受けています。
      discarded: "{name}は破棄されています。"
      fell: "{name}は敵に操られています。"
      full: "{name}はこのラウンド、すでに全行動を使いました。"
      half: "{name}はこのラウンド、すでに半行動を使いました。"
      lastInFront: "{name}は最後の前衛です。後衛を置くには、前衛が1人は必要です。"
      left: "{name}は戦闘から離脱しています。"
      marked: 「標的」は、それを与えた敵が倒されるか、本人のAPがすべてなくなるまで解除されません。
      mp: "{move}には{cost}MP必要ですが、{name}のMPは{held}です。"
      noTrap: "{move}で解除できるトラップは見つかっていません。"
      undoSpent: そのカードで得たCPは使用済みです。GMに取り消しを頼んでください。
      nobodyInReach: "{move}の射程内に誰もいません。"
      noCharaloss: "{name}にキャラロスト判定は必要ありません。"
      notAdjacent: "{name}が移動できるのは、隣接するエリアだけです。"
      notFallen: "{name}はキャラロスト判定に失敗していません。"
      nothingToFlee: 逃走する戦闘がありません。
      notResisted: "{move}は、倒れてキャラロストに抵抗したヒロインに使うものです。{name}は該当しません。"
      notTrap: "{move}の対象はトラップですが、{name}はトラップではありません。"
      notTrapActor: "{name}はトラップではありません。"
      opened: "{name}はこのラウンド、すでに{move}を使いました。"
      place: そこではもう攻撃を受けられません。選び直してください。
      prerequisite: "{name}は「{act}」の条件を満たしていません。"
      reach: "{name}は{move}の射程外です。"
      transformed: "{name}はすでに変身しています。"
      everyday: "{name}はすでに普段の姿です。"
      split: パーティが分断されているため、誰もかばうことができません。
      sprung: "{name}はすでに作動しました。"
      started: それはラウンド開始時、{name}が行動する前に行います。
      status: "{name}はそのバッドステータスを受けていません。"
      stowed: "{move}を装備していません。"
      struck: "{name}はこのラウンド、すでに効果を発揮しました。"
      there: "{name}はすでにそこにいます。"
      trapTarget: トラップは攻撃できません。ブレイクトラップなどの魔法だけが有効です。
      uncleared: 先にGMがこの攻撃を許可する必要があります。
      utility: "{move}は戦闘外で使う魔法です。"
      waited: "{name}はこのラウンド、すでに待機しました。"
      timing:
        defence: "{move}は防御用です。ボタンは攻撃のカードにあります。"
        roll: "{move}はロールの直後に使います。ボタンはそのロールのカードにあります。"
        passive: "{move}は常時効果です。"
