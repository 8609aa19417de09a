TYPES:
  Actor:
    avenger: アベンジャー
  Item:
    talent: タレント
    gadget: ガジェット
MH:
  Game:
    catgirl: キャットガール・アベンジャーズ
  Setting:
    catgirlOn:
      name: キャットガール・アベンジャーズを遊ぶ
      hint: オフにすると、このゲームの種別、辞典、ボタンが非表示になります。何も削除されません。
    realisticViolence:
      name: キャットガール・アベンジャーズ：リアルな暴力
      hint: 実ダメージが残って死ぬこともあり、気絶するとすべての判定が難しくなります。切り替えても誰の数値も変わりません。
    checks:
      name: キャットガール・アベンジャーズ：判定
      label: 判定式
      hint: 難易度ごとの式と目標値です。原作をお持ちなら、その値をここに入力してください。
  Catgirl:
    Orders:
      saves: セーヴ
      Saves: { automatic: 自動で振る, ask: 自分で振る }
    AddCharacteristic: 追加
    AllOfThem: 全員（{count}体）
    Armour: 防具
    Blow: 通常打撃
    Bod: BOD
    Build: 構成
    ChanceHint: 使ったときに成功する確率です。
    ChanceOfUse: "{chance} →"
    Characteristics: その他の能力値
    ChecksAt: 判定難易度
    Difficulty: 難易度
    EndScene: シーン終了
    EndSceneHint:
      "false": ワールドの全員のHPが全回復します。取り消しもできます。
      "true": ワールドの全員が、実ダメージ以外のすべてのダメージと、さらに1HPを回復します。取り消しもできます。
    Harder: 気絶ペナルティ
    Hp: HP
    KindLabel: 種類
    Marks: ペナルティと制限
    MaxHp: 最大HP
    NewCharacteristic: 新規能力値
    NoParty: アベンジャーがまだいません。「サンプルネコミミ娘」からインポートして、それぞれにプレイヤーを割り当ててください。
    Real: 実ダメ
    RealDamage: 実ダメージ
    RealHint: 失ったHPのうち、実ダメージの分です。変更するとHPも増減します。
    Revive: 復活
    Scenery: 背景を壊す
    SceneryHint: 周囲がどうなるかをダイスで決めます。
    StatHint: "{label}で判定（{level}）：{chance}"
    Kind:
      { catgirl: ネコミミ娘, catboy: ネコミミ少年, bunnygirl: ウサミミ娘, bystander: 一般人, cannonFodder: やられ役 }
    Level: { easy: 簡単, average: 普通, hard: 困難, veryHard: 至難, beyond: 至難の上 }
    Line: { bonus: ボーナス, dice: ダイス, untrained: 未習得：BODの半分 }
    Pack:
      { avengers: サンプルネコミミ娘, foes: ライバルとやられ役, talents: タレント, gadgets: ガジェット, tables: 大騒動 }
    Sheet: { avenger: アベンジャーシート, ability: タレント・ガジェットシート }
    Usual: { wits: 機転, nerve: 度胸 }
    Tab: { action: 行動, story: 物語 }
    Use: { none: 固有の効果なし, attack: 攻撃, whiteMagic: 白魔法, heal: 回復, armour: 防具 }
    Source:
      unskilled: 打撃
      kungFu: カンフー
      lethalWeapon: 殺傷武器
      magic: 魔法
      psychic: 超能力
      clobber: ぶん殴り
      pounce: 飛びかかり
      gagWeapon: ギャグ武器
      taunt: 特殊
    Mode:
      "false":
        name: マンガ的な暴力
        hint: やられ役以外は大けがをせず、シーンが終わればHPは全回復します。
      "true":
        name: リアルな暴力
        hint: 実ダメージは残り、死ぬこともあります。それ以外のダメージは気絶させるだけで、シーンが終われば消えます。
    List:
      talent: { title: タレント, empty: タレントがまだありません。辞典「タレント」からここにドラッグしてください。 }
      gadget:
        title: ガジェット
        empty: ガジェットがまだありません。辞典「ガジェット」から武器、ギャグ武器、防具をここにドラッグしてください。
    State: { hindered: 不調, out: 気絶, dead: 死亡, destroyed: 破壊 }
    StateHint:
      hindered: HPが{hp}になるまで、すべての判定が1段階難しくなります。
      out: HPが1になると目を覚まします。あと{margin}点の実ダメージで死亡します。
      singed: シーンが終わるか回復を受けるまで行動できませんが、大けがではありません。
      dead: 回復もダメージも受けません。元に戻せるのは学園長だけです。
    Limit:
      felled: { name: 回復1回, hint: 気絶したため、このシーンで受けられる回復魔法は1回だけです。 }
      healed: { name: 回復済, hint: このシーンで受けられる1回の回復魔法を、すでに受けました。 }
      fumbled: { name: 魔法失敗, hint: 回復の判定に失敗したため、このシーンではもう回復魔法を使えません。 }
    Mark: { hindered: 気絶ペナルティ, felled: このシーンで気絶, healed: 回復魔法を受けた, fumbled: 魔法に失敗した }
    Meter:
      cartoon: HP {hp}／{max}。
      realistic: HP {hp}／{max}。実ダメージは{real}点（黒）、シーン終了時に回復する分は{rest}点（しま模様）です。
      death: 実ダメージだけでHPが{death}に達すると死亡します。
      half: HPが{half}以上になると、気絶ペナルティがなくなります。
      zero: HPが0以下になると気絶します。
    Fact:
      area: 複数対象
      armour: 命中ごとに{rating}点軽減
      rating: ランク{rating}
      real: 実ダメージ
      save: セーヴで半減
      spell: 選んだ難易度に応じて1D+1～4D回復
      unreal: 仮ダメージ
    Field:
      area: 複数対象
      damage: ダメージ
      details: 効果
      formulaHint: 例：1D+1、2d6、1D + rating
      healing: 回復量
      rating: ランク
      save: セーヴ可能
      source: ダメージの種類
      sourceHint: カンフー、殺傷武器、魔法、超能力による攻撃は実ダメージを与えます。カンフーのタレントを持つ者の打撃も同様です。
      talent: 使う判定
      talentHint: タレントか能力値の名前です。持っていなければBODの半分で判定します。回復の場合、空欄なら判定は不要です。
      use: 用途
    Odds:
      automatic: 判定は不要です。
      damage: "{formula}ダメージ"
      destroys: 破壊率{chance}
      expected: 期待値{amount}HP
      fells: 気絶率{chance}
      full: HPを全回復
      heals: "{formula}回復"
      kills: 死亡率{chance}
      risk: 失敗すると、このシーンではもう回復魔法を使えません。
      wakes: 目覚める確率{chance}
    Checks:
      direction: 判定の成功条件
      formula: "{level}の判定式"
      help: 式では、数値、2d6や3Dなどのダイス、rating（ランク）とbodという語を足し引きできます。目標値にダイスは使えません。右端の列は、3通りのランクでの成功率です。
      house: ハウスルールの値を入力
      over: 目標値以上
      roll: 判定式
      save: 保存
      target: "{level}の目標値"
      under: 目標値以下
    Formula:
      blank: "{field}：式が空欄です。"
      dice: "{field}：「{formula}」のダイスが{max}個を超えています。"
      diceless: "{field}：「{formula}」にはダイスがありません。"
      fixed: "{field}：「{formula}」にはダイスがありますが、目標値には使えません。"
      long: "{field}：式は{max}文字までです。"
      negative: "{field}：「{formula}」は必ず0未満になります。"
      number: "{field}：「{formula}」に{max}を超える数値があります。"
      sides: "{field}：「{formula}」のダイスの面数は2～{max}にしてください。"
      term: "{field}：「{formula}」の「{term}」は、数値、2d6などのダイス、rating、bodのどれでもありません。"
    Board:
      Empty: まだ誰もいません。学園長が「準備」から追加します。
      Opening: { "true": パーティと厄介者がそろったら、開始してください。, "false": 学園長が準備しています。 }
      Recruit: ライバル・やられ役
      Title: 乱闘
      down: ダウン
      enemy: 厄介者
      hurt: ボロボロ
      party: アベンジャー
      unhurt: 無傷
    Card:
      Apply: 適用
      Damage: ダメージ
      Declare: { title: 学園長, success: 成功を宣言, failure: 失敗を宣言 }
      Fizzled: 何も起こらない
      Gained: "{gain}、現在{hp}HP"
      Halved: 半減
      Hasty: このシーンでは一度もダイスが振られていません。原作は、回復のためだけにシーンを終えないよう求めています。
      Healing: 回復
      Lapsed: 先にシーンが終了
      Left: 現在{hp}HP
      Minutes: { other: "経過時間{count}分" }
      Moment: 経過時間1分未満
      Missed: 外れ
      NobodyHurt: 誰のHPも変わりませんでした。
      NoRolls: ロールなし
      Outcome:
        cartoon: "{amount}ダメージ"
        healed: "{amount}HP回復"
        pending: "{amount}HP回復予定"
        real: 実ダメージ{amount}点
        unharmed: ダメージなし
        unreal: 仮ダメージ{amount}点
      Overridden: 学園長が変更
      Override:
        armour: { "true": 防具を適用, "false": 防具を無視 }
        real: { "true": 実ダメージにする, "false": 仮ダメージにする }
        saved: { "true": セーヴ成功, "false": セーヴ失敗 }
        title: 結果変更
      Recovery:
        "false": 全員のHPが全回復します。
        "true": 全員が、実ダメージ以外のすべてのダメージと、さらに1HPを回復します。回復魔法の制限もリセットされます。
      Revived: "{name}はHP1で復活しました。"
      Rolls: { other: "ロール{count}回" }
      Save: セーヴを振る
      SaveCaption: BODセーヴ
      SaveDetail: "{chance}で半減"
      SceneEnds: シーン終了
      Waiting: { gm: 学園長を待っています。, save: "{name}のセーヴを待っています。" }
    "No":
      acted: "{name}はこのラウンド、すでに行動しました。"
      alive: "{name}は死亡していません。"
      answered: "{name}はすでにこのセーヴを振りました。"
      changed: このカードのあとで{name}のHPが変わっています。先にあとのカードを取り消すか、HPを直接入力してください。
      contest: キャットガール・アベンジャーズに対決判定はありません。難易度を決めて判定してください。
      dead: "{name}は死亡しているため、回復もダメージも受けません。"
      destroyed: "{name}はすでに破壊されています。"
      difficulty: 「{typed}」は難易度ではありません。Easy（簡単）、Average（普通）、Hard（困難）、Very Hard（至難）のいずれかを英語で指定してください。
      fumbled: "{name}は回復の判定に失敗したため、このシーンではもう回復魔法を使えません。"
      healed: "{name}は気絶したあと、このシーンで受けられる1回の回復魔法をすでに受けました。"
      notAvenger: "{name}はキャットガール・アベンジャーズのキャラクターではありません。"
      notAbility: "{actor}が持てるのはタレントとガジェットです。「{item}」はどちらでもありません。"
      oneBlow: 打撃の対象は1体です。
      pastScene: そのカードは終了したシーンのものです。先にシーン終了を取り消してください。
      passive: "{move}は誰かに対して使うものではありません。"
      sceneOver: そのシーンは終了したばかりです。
      stat: "{name}には「{stat}」という能力値もタレントもありません。"
      stowed: "{move}は収納中です。"
      staysDead: "{name}は死亡しています。復活させられるのは学園長だけです。"
      noRolls: "{name}は死亡しているため、判定できません。"
