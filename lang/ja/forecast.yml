MH:
  Forecast:
    Earlier: この前に戦闘を追加
    EarlierHint: パーティが休息なしで連戦するエピソードを予測します。キャットガール・アベンジャーズでは、1戦ごとにシーンが終了します。
    Episode: 全{length}戦の連戦です。
    Later: 第{number}戦
    catgirl:
      defeat: 気絶
      worse: 死亡
      leftOut: 白魔法、黒魔法、戦闘から離脱したキャラクター。開始済みの戦闘は、現在の手番から続けます。
    Acts: クライシスアクト
    Add: 追加するか、アクターをドロップ
    Aimed: "{name}：{move} → {target}"
    Another: 別の例
    Basis: { other: "{count}回の戦闘の結果です。" }
    Battles: 戦闘回数
    Choose: 選択…
    Column: ラウンド{round}で決着：{chance}（{low}～{high}）
    Defends: "{name}は{move}で受け止める"
    Ending: { "true": パーティが勝ちました。, "false": パーティが負けました。, "null": 決着はつきませんでした。 }
    Enemies: 敵ごとの撃破率
    Fewer: "{name}を1体減らす"
    Grade: { easy: 楽勝, fair: 適正, desperate: 死闘 }
    GradeHint: パーティの勝率が{low}～{high}%になる敵を探します。もう一度押すと別の候補が出ます。
    LeftOut: 対象外
    Margin: ±{margin}
    More: "{name}を1体増やす"
    Nothing: パーティと敵を追加するか、提案を求めてください。その戦闘を何度も試して予測します。
    Open: 戦闘予測
    Progress: 戦闘を試行中…
    Range: 95%信頼区間は{low}～{high}
    Rounds: ラウンド数
    Run: 予測
    Sample: 戦闘の一例
    Seed: シード
    SeedHint: シードが同じなら、同じ戦闘になります。
    Side:
      party: { title: パーティ, empty: キャラクターをここにドロップしてください。 }
      enemy: { title: 敵, empty: サイドバーか辞典から敵をここにドロップしてください。 }
    Stage: この戦闘を準備
    Stale: 予測のあとで変更されたキャラクターがいます。「予測」を押してやり直してください。
    Step:
      probe: 判定する
      finisher: 必殺技を呼びかける
      give: 必殺技にCPを託す
      unleash: 必殺技を放つ
      callBack: 仲間を呼び戻す
      save: セーヴを振る
      charaloss: キャラロスト判定
      cover: かばう
      defend: 防御する
      move: 移動する
      shake: 振り払う
      take: 攻撃を受ける
      use: ドライブ攻撃
    Suggest: 敵の編成を提案
    TakeCombat: 現在の戦闘
    TakeParty: パーティ
    Title: 戦闘予測
    Unaimed: "{name}：{move}"
    Undecided: "{chance}は{rounds}ラウンドたっても決着せず、勝利には数えていません。"
    Unused: 最初の{count}戦で使われなかったもの：
    Win: 勝率
    crisis:
      defeat: HPが0になる
      worse: キャラロスト
      leftOut: トラップ、逃走、待機、包囲と分断、闇落ち、戦闘から離脱した者。全員が現在のHP、防具、CP、バッドステータスで戦い、開始済みの戦闘は現在の手番から続けます。
    garden:
      defeat: 戦闘不能
      worse: 変身解除
      leftOut: 待機、後退、戦闘から離脱した者。全員が現在のHPで戦います。開始済みの戦闘は現在の手番から続け、それ以外はナイトが変身した状態で中距離から始めます。
    "No":
      long: 1エピソードの戦闘は{max}回までです。
      order: エピソードを予測するには、パーティを敵より先に並べてください。
      combat: トラッカーにこのゲームの戦闘がありません。
      crowd: 予測できるキャラクターは{max}体までです。
      enemy: 先に敵を追加してください。
      failed: 予測が中断されました：{cause}
      game: "{game}には戦闘予測がありません。"
      party: 先にパーティに誰かを追加してください。
      unseen: 予測に使えるのは、パーティと、シートの閲覧権限があるキャラクターだけです。
  Refusal:
    Range:
      battles: 戦闘回数は「{value}」ではなく、{min}～{max}の整数にしてください。
      seed: シードは「{value}」ではなく、{min}～{max}の整数にしてください。
