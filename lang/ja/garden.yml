TYPES:
  Actor: { knight: ナイト, winterFoe: 冬の敵 }
  Item: { power: パワー }
MH:
  Game:
    garden: ヘヴンズガーデン
  Setting:
    gardenOn:
      name: ヘヴンズガーデンを遊ぶ
      hint: オフにすると、このゲームの種別、辞典、ボタン、終末時計が非表示になります。何も削除されません。
  Garden:
    BuildHint: ポイント：{points}、パワー：{powers}。新しいナイトは{firstPoints}点とパワー{firstPowers}個で始め、それ以上はGMが与えます。
    Cost: ぬくもり{cost}
    CostEachTurn: 毎手番ぬくもり{cost}
    DebtHint: ハートの前借り中です。ぬくもりは現在{warmth}で、回復するまでコストを支払えません。
    Dormant: "{parent}が必要"
    Hp: HP
    MaxHp: 最大HP
    NoParty: ナイトがまだいません。アクタータブの「ナイト作成」を押すか、「サンプルナイト」からインポートしてください。
    NoPowers: パワーがまだありません。辞典「パワー」からここにドラッグしてください。
    Powers: パワー
    RankLabel: 階級
    Rest: 休息
    RestHint: 休息すると、HPとぬくもりが全回復します。
    Revert: 元に戻る
    Strike: ドライブ攻撃
    StrikeFacts: 至近・ドライブ防御は{dice}
    Target: 対象
    Transform: 変身
    Upgrades: "{parent}を強化"
    Warmth: ぬくもり
    WarmthHint: ハートプールには、ハートの値までぬくもりを蓄えられます。コストがそれを超えるパワーは、満タンのときに前借りして使えます。
    HpHint:
      knight: 0でふらつき、−1～−5で戦闘不能、それを下回ると変身解除です。0未満の値にするには=-2のように入力します。
      winterFoe: 0でふらつき、0を下回ると敗北します。
    Merchandise:
      Fact: グッズ
      other: "{count}個のパワーが、追加のグッズ収入を生みます。"
    Pack: { knights: サンプルナイト, foes: 雪の女王の宮廷, powers: パワー }
    Raise: { unchosen: 未選択, offence: 攻撃, defence: 防御 }
    Rank: { minion: 宮廷の手下, soldier: 宮廷の兵士, noble: 宮廷の貴族, queen: 冬の支配者 }
    Sheet: { knight: ナイトシート, winterFoe: 冬の敵シート, power: パワーシート }
    Stat: { drive: ドライブ, heart: ハート }
    StatHint:
      drive: 格闘と、体を使う行為に使います。クリックで{dice}d10を振ります。成功数が1以上になる確率は{chance}です。
      heart: 魔法に使います。クリックで{dice}d10を振ります。成功数が1以上になる確率は{chance}です。
    Tab: { battle: 戦闘, identities: 2つの姿, story: 物語, lore: 設定 }
    Use: { action: 行動, move: 移動, defence: 防御, passive: 常時 }
    Shape:
      ChangeToken: トークンの画像を変更
      Now: 現在
      Token: トークン
      Unwritten: 「編集」を押して記入してください。
      human: 人間の姿
      knight: ナイトの姿
      isHuman: 変身後は{name}
      isKnight: サマーナイト、その正体は{name}
    State:
      fine: { name: 元気 }
      staggering: { name: ふらつき, hint: まだ行動できますが、次に傷を負うと動けなくなります。 }
      incapacitated: { name: 戦闘不能, hint: 行動も自然回復もしませんが、ドライブで防御でき、回復も受けられます。 }
      detransformed: { name: 変身解除, hint: もう戦えません。休息するまでは回復も受けられません。 }
      defeated: { name: 敗北, hint: もう戦えません。 }
    Standing:
      charges:
        other: "{count}手番チャージ"
        hint: 1手番ごとに、ビームのダイスがもう1回分加わります。ほかの行動をとるとチャージは失われます。
      held:
        other: 待機中
        hint: 次の手番が始まるまで、いつでも行動できます。
      offence: { other: "攻撃ダイス+{count}", hint: 戦闘終了まで強化されます。 }
      defence:
        other: 防御ダイス+{count}
        hint: 戦闘終了まで、各攻撃に対する最初の防御が強化されます。
      cancelled: { other: "行動を{count}回失う", hint: 手番ごとに1回失います。移動はできます。 }
    Does:
      phase: HP半分でぬくもり全回復、攻撃ダイス+{bonus}
      summon: 1戦闘に1回、{who}を{bonus}体呼ぶ
      beam: ハート+{bonus}で遠隔攻撃
      strongerBeam: ビームのダイス+{bonus}
      charge: 1手番ごとにビームのダイスをもう1回分追加
      barrage: ビームのダイス半分で敵全体を攻撃
      shield: ハート+{bonus}で防御
      shareShield: シールドで他者を守れる
      reflect: シールドが上回った成功数を攻撃者に返す
      jump: 行動として瞬間移動
      step: 移動として瞬間移動し、攻撃の成功数+{bonus}
      heal: 他者のHPを自分のハートの値だけ回復
      healAll: ハートを振って味方全体を回復
      driveAttack: ドライブ攻撃のダイス+{bonus}
      driveDefence: ドライブ防御のダイス+{bonus}
      bind: ハート同士で対決し、行動を打ち消す
      raise:
        unchosen: ハートを振ってダイスを追加。どちらかを選択：
        offence: ハートを振って攻撃ダイスを追加
        defence: ハートを振って防御ダイスを追加
    Effect:
      phase: フェイズ
      summon: 召喚
      beam: ビーム
      strongerBeam: ビームのダイス増加
      charge: ビームのチャージ
      barrage: ビームを敵全体に拡散
      shield: シールド
      shareShield: シールドで他者を守る
      reflect: シールドでダメージ反射
      jump: 瞬間移動（行動）
      step: 瞬間移動（移動）
      heal: 他者を回復
      healAll: 味方全体を回復
      driveAttack: ドライブ攻撃のダイス増加
      driveDefence: ドライブ防御のダイス増加
      raise: 攻撃か防御のダイスを強化
      bind: 相手の行動を打ち消す
    Field:
      count: 数
      who: 呼ぶ相手
      details: 効果内容
      dice: 追加ダイス
      effect: 効果
      merchandise: グッズ
      raises: 強化先
      slug: 識別子
      slugHint: 同じ識別子のパワーは2つ持てません。強化パワーは識別子で前提パワーを探すので、名前を変えても見つかります。
      successes: 追加成功数
      upgrades: 前提パワー
      upgradesHint: 先に持っている必要があるパワーの名前です。なければ空欄にします。
    Doomsday:
      Hint: 9:15のような時刻か、分単位で動かすなら+10のように入力してください。
      Title: 終末時計
      Add: イベントを追加
      At: 時刻
      Events: 時計イベント
      EventsIntro: 時計は{time}を指しています。イベントの時刻になると、GMだけにカードで通知されます。
      Past: 到達済
      Reached: 時計が{time}に到達
      Remove: "{time}のイベントを削除"
      RemoveQuestion: "{time}のイベントを削除しますか？"
      Stands: 終末時計は{time}を指しています。
      What: 起こること
      back: "{minutes}分戻す"
      "on": "{minutes}分進める"
      hours: 終末まで{hours}時間{minutes}分
      minutes: 終末まで{minutes}分
      now: 終末
    Pool:
      Dice: { other: "ダイス{count}個" }
      DiceField: ダイス
      Extra: 追加ダイス
      Formula: "{dice}d10、6以上で成功"
      Ladder: 成功数ごとの確率
      Needed: 必要成功数
      Needing: "{pool}、必要成功数{needed}"
      Successes: { other: 成功数 }
      Title: ダイスプール
      ToGet: { other: "の確率で成功数{count}以上" }
      Usage: 「{typed}」はプールの書式ではありません。「/pool 6」「/pool 6 vs 3」「/pool 6 ハートビーム」のように入力してください。
      hit: "{face}、成功"
      miss: "{face}、失敗"
