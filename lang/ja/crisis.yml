TYPES:
  Actor:
    heroine: ヒロイン
    monster: モンスター
    trap: トラップ
  Item:
    specialty: 特性
    spell: 魔法
    crisisAbility: クライシスアビリティ
    crisisAct: クライシスアクト
    weapon: 武器
    armour: 防具
    gear: 道具
    seal: 刻印
MH:
  Game:
    crisis: ヒロインクライシス
  Setting:
    crisisOn:
      name: ヒロインクライシスを遊ぶ
      hint: オフにすると、このゲームの種別、ステータス、辞典、ボタンが非表示になります。何も削除されません。
  Crisis:
    Pack:
      heroines: サンプルヒロイン
      monsters: モンスター
      traps: トラップ
      specialties: 特性
      tables: ロール表
      spells: 魔法
      abilities: クライシスアビリティ
      acts: クライシスアクト
      equipment: 装備
      seals: 刻印
    Sheet:
      {
        heroine: ヒロインシート,
        monster: モンスターシート,
        trap: トラップシート,
        item: ヒロインクライシスのアイテムシート,
      }
    Tab: { battle: 戦闘, crisis: 危機, heart: 心, equipment: 装備, story: 物語, lore: 設定 }

    Stat: { body: 体力, agility: 敏捷, intelligence: 知力, magic: 魔力, none: なし }
    StatHint: "{explanation}。クリックで{formula}を振ります。"
    Attribute: { physical: 物理適性, magical: 魔法適性 }
    Allegiance: { player: PC, npc: 味方ヒロイン, dark: ダークヒロイン }
    Pools: { hp: HP, mp: MP }
    ActsLabel: アクト数
    ActsUsed: このセッションでクライシスアクトを{max}回中{used}回使用
    AddEmotion: 感情を追加
    AskCheck: 目標値、修正値、相手を指定して判定
    Boss: ボス
    Build: 構成
    BuildHint: 本人が割り振ったポイントです。特性と装備の分を加えた合計は、上に表示されます。
    Cp: CP
    CpEarned: このセッションの獲得CP
    CpHint: 所持しているクライシスポイントです。クライシスアクトで獲得し、クライシスアビリティで消費します。
    DirectHint: "{explanation}。モンスターの攻撃がこの値を超えると直撃になります。"
    Emotions: 感情
    Experience: 経験点
    IvName: 行動値
    Level: レベル
    LevelOf: レベル{level}
    NoArmour: 防具を装備していません。辞典「装備」からここにドラッグしてください。
    NoEmotions: 感情がまだありません。仲間や敵をこのシートにドロップするか、「編集」を押して記入してください。
    NoMaster: ほかのモンスターかダークヒロインをここにドロップすると、このモンスターの主になります。
    RankOf: ランク{rank}／{max}
    Serves: 主：
    Shadow: シャドウポイント
    Statuses: バッドステータス
    SpOf: "{track}のSP"
    TotalSp: 合計
    Usual:
      monster: レベル{level}の目安：HP{hp}、MP{mp}、IV{iv}、攻撃力{attack}、最も高い能力値{bestStat}。
      boss: レベル{level}のボスの目安：HP{hp}、MP{mp}、IV{iv}、攻撃力{attack}、最も高い能力値{bestStat}。
    Capacity:
      Used: 重量{load}／物理適性{capacity}
      Over: 重量を{excess}超過しています。「装備」タブで何かを収納してください。

    Status:
      any: どれでも
      bound: 束縛
      dazed: 朦朧
      slowed: 鈍足
      distracted: 散漫
      drained: 脱力
      sapped: 枯渇
      marked: 標的
    StatusHint:
      bound: すべてのロールに−3。半行動で振り払えます。
      dazed: すべてのロールに−1d6。半行動で振り払えます。
      slowed: 敏捷−2、IV−2。半行動で振り払えます。
      distracted: 魔法の消費MP+1。半行動で振り払えます。
      drained: 体力−2、魔力−2（HPとMPは変わりません）。半行動で振り払えます。
      sapped: 最大MP−2。半行動で振り払えます。
      marked: 防具の直撃値−2。与えたモンスターが倒されるか、APがすべてなくなるまで続きます。
    AnyStatus: { all: 標的以外の全バッドステータス, one: バッドステータス1つ }
    Part: { any: どれでも, crown: クラウン, mantle: マント, gauntlets: ガントレット, greaves: グリーブ }
    PartAp: { crown: クラウンAP, mantle: マントAP, gauntlets: ガントレットAP, greaves: グリーブAP }
    PartState: { whole: 無傷, cracked: ひび, splitting: 破壊寸前, broken: 破壊 }
    Track: { any: どれでも, fear: 恐怖, doubt: 疑念, anger: 怒り, fatigue: 疲労, pain: 痛み, heart: 心 }
    Emotion: { any: どれでも, ideals: 理想, affection: 親愛, hostility: 敵意 }
    Table: { mortal: 人間界の出自, otherworldly: 異世界の出自, temperament: 気質, power: 力の源 }
    Slot: { origin: 出自, temperament: 気質, power: 力の源 }
    School: { attack: 攻撃, defence: 防御, support: 支援, utility: 汎用 }
    Timing:
      special: ボス技
      full: 全行動
      half: 半行動
      start: ラウンド開始時
      defence: 防御
      roll: ロール直後
      comeback: キャラロスト抵抗後
      utility: 戦闘外
      passive: 常時
    Reach: { melee: 近接, ranged: 遠隔 }
    Target:
      enemy: 敵1体
      row: 敵1列
      enemies: 敵全体
      self: 自身
      friend: 自身か味方1人
      ally: 味方1人
      friends: 味方全体
      trap: トラップ1つ
      none: 対象なし
    Duration: { round: ラウンド中, battle: 戦闘中 }
    Lasts: { round: このラウンド中, battle: この戦闘中 }
    Recipient: { targets: 対象, self: 使用者 }
    Bonus:
      body: 体力
      agility: 敏捷
      intelligence: 知力
      magic: 魔力
      maxHp: 最大HP
      maxMp: 最大MP
      iv: IV
      directValue: 直撃値
      spellCost: 消費MP
      checks: 判定
      weaponDamage: 武器ダメージ
      spellDamage: 魔法ダメージ
      defence: 防御魔法
      healing: 回復量
      spChecks: SP判定
      charaloss: キャラロストダイス
    Effect:
      damage: ダメージ
      reduce: ダメージ軽減
      heal: 回復
      repair: 防具修復
      inflict: ステータス付与
      cure: ステータス解除
      bonus: 持続ボーナス
      boost: ロールに加算
      reroll: 振り直し
      revive: 戦線復帰
      move: 隊列変更
      disarm: トラップ解除
    EffectText:
      damage: "{amount}ダメージ"
      reduce: "{amount}軽減"
      heal: "{amount}回復"
      repair: APを{amount}修復
      inflict: "{status}を付与"
      cure: "{status}を解除"
      bonus: "{lasts}、{bonus}"
      boost: "{amount}を加算"
      reroll: 振り直す
      revive: HP{percent}%で復帰
      move: 隊列を変更
      disarm: 解除する
    Prerequisite:
      none: なし
      brokenPart: 部位の破壊
      status: バッドステータス
      halfHp: HP半分以下
      emotion: 感情
      seal: 刻印
    Fact:
      ap: AP{ap}：{parts}
      bonus: "{to}{value}"
      capacity: 重量{cost}
      cp: "{cost}CP"
      direct: 直撃値{value}
      earns: "{cp}CP獲得"
      idle: "{text}（このタイミングでは無効）"
      mp: "{cost}MP"
      onSelf: "{text}（自身）"
      sealOf: "{track}の刻印"
      shadow: "{track}+{sp}"
      needs:
        brokenPart: 条件：{name}の破壊
        emotion: 条件：{name}
        halfHp: 条件：HP半分以下
        seal: 条件：{name}の刻印
        status: 条件：{name}状態
      needsAny:
        brokenPart: 条件：部位の破壊
        emotion: 条件：感情
        seal: 条件：刻印
        status: 条件：バッドステータス
    Line:
      armour: 防具
      base: 基本値
      bodyTimes3: 体力×3
      effects: 効果
      lasting: "{name}"
      levels: レベル
      magical: 魔法適性
      points: 割り振り

    Section: { details: 詳細, effects: 効果, bonuses: ボーナス, addEffect: 効果を追加, addBonus: ボーナスを追加 }
    Field:
      allegiance: 陣営
      amount: 量
      attack: 攻撃力
      bonus: 修正先
      capacityCost: 重量
      cp: 獲得CP
      cpCost: 消費CP
      dice: ダイス（d6）
      emotion: 感情
      kind: 効果
      lasts: 持続
      mpCost: 消費MP
      needs: 条件
      "on": 適用先
      percent: 最大HPの%
      rank: ランク
      reach: 射程
      school: 系統
      slug: 識別子
      slugHint: ヒロインは同じ識別子の項目を2つ持てません。空欄なら名前で比べます。
      sp: 増加SP
      stat: 加算能力値
      status: ステータス
      table: 表
      target: 対象
      timing: タイミング
      toward: 対象
      track: SPトラック
      which: 指定
    List:
      abilities:
        {
          title: クライシスアビリティ,
          empty: ポテンシャルと、それ以外のアビリティ1つを、辞典からここにドラッグしてください。,
        }
      acts: { title: クライシスアクト, empty: クライシスアクトを10個、辞典からここにドラッグしてください。 }
      armour: { title: 防具, empty: 辞典「装備」から防具をここにドラッグしてください。 }
      attacks: { title: 攻撃, empty: 武器をここにドラッグするか、「編集」を押して攻撃を作成してください。 }
      gear: { title: 道具, empty: 辞典「装備」から道具をここにドラッグしてください。 }
      moves: { title: 特殊技, empty: 魔法をここにドラッグするか、「編集」を押して特殊技を作成してください。 }
      seals: { title: 刻印, empty: 刻印はありません。SPトラックが10に達すると刻まれます。 }
      specialties: { title: 特性, empty: 特性を3つ、辞典からここにドラッグしてください。能力値が上がります。 }
      spells: { title: 魔法, empty: 魔法を4つ、辞典からここにドラッグしてください。 }
      weapon: { title: 武器, empty: 辞典「装備」から武器をここにドラッグしてください。 }
      wielded: { title: 武器, empty: 武器を装備していません。辞典「装備」からここにドラッグしてください。 }

    Check:
      Title: 判定：{name}
      body: 体力判定
      agility: 敏捷判定
      intelligence: 知力判定
      magic: 魔力判定
    SpCheck:
      Title: SP判定
      For: SP判定：{name}
      Hint: SPの合計を目標値として、知力で影のささやきに抵抗します。
      Odds: 抵抗率{chance}
      Yield: 失敗を選ぶ
      success: "{name}は影のささやきをはねのけました。"
      failure: "{name}は影に心を揺さぶられました。その様子を描写してください。"
    Charaloss:
      Title: キャラロスト判定
      For: キャラロスト判定：{name}
      Against: 目標値SP{sp}
      AgainstAttacker: 目標値SP{sp}、{attacker}に敗北
      Attacker: 倒した相手
      Dice: ダイス
      Hint: "{explanation}。攻撃した相手への感情によって変わります。"
      Odds: "{dice}d6、抵抗率{chance}"
      Stranger: 見知らぬ相手
      ToResist: の確率でSP{sp}に抵抗
      resisted: { title: 踏みとどまった, detail: "{name}は希望を失いませんでした。戦闘後にHPが1になります。" }
      fell: { title: 闇に落ちた, detail: "{name}は希望を失い、敵に操られてしまいます。" }
    Pool:
      affection: 親愛：{name}
      affectionAttacker: 攻撃者への親愛
      hostility: 敵意：{name}
      hostilityMaster: 敵意：主の{name}
      ideals: 理想：{name}

    Refusal:
      NotCharacter: ヒロインかモンスターが必要ですが、「{name}」はどちらでもありません。
      NotHeroine: ヒロインが必要ですが、「{name}」はヒロインではありません。
      OneSeal: "{actor}にはすでに「{held}」があります。刻印は各トラックにつき1つです。"
      OwnEmotion: "{name}は自分自身を感情の対象にできません。"
      OwnMaster: "{name}が自分自身の主になってしまいます。"
      SameEmotion: "{actor}はすでに{name}へのその感情を持っています。ランクを上げるには「編集」を押してください。"
      Stat: 「{stat}」という能力値はありません。次から選んでください：{stats}
      WrongType:
        heroine: 「{item}」（{type}）はヒロインクライシスのものではないため、{actor}は持てません。
        monster: "{actor}は「{item}」（{type}）を持てません。モンスターが持てるのは武器と魔法だけです。"
        trap: "{actor}はトラップなので、アイテムを持てません。「編集」を押して効果を設定してください。"
