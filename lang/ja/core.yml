TYPES:
  ChatMessage:
    roll: ロール
    item: アイテム
    step: 行動
    call: 判定の要求
    sessionEnd: セッション終了
MH:
  Explained: "{title} {total}：{parts}"
  Setting:
    dialogFirst:
      name: 先にロール画面を開く
      hint: クリックでロール画面を開き、Shift+クリックですぐに振ります。オフにすると逆になります。
  Sheet:
    Biography: 経歴
    Browse: 辞典を開く：{pack}
    ChangePicture: 画像を変更
    Done: 完了
    Edit: 編集
    Given: "{name}は{item}を得ました。"
    Effects: 効果
    Equipped: 装備中
    Name: 名前
    NewEffect: 新規効果
    NewItem: 新規{type}
    NoEffects: 効果はありません。追加すると、数値を一時的に増減できます。
    "Off": オフ
    "On": オン
    Open: 開く
    Print: 印刷
    Rules: ルールを開く
    StatusRules: ルールの説明を読む
    Remove: 削除
    RemoveQuestion: 「{name}」をこのシートから削除しますか？
    RemoveTitle: 削除
    ResourceHint: +3や-2と入力すると増減し、数字だけならその値になります。
    Show: チャットに表示
    Stowed: 収納中
    StowedEffect: アイテムの収納中は無効
    UnsavedQuestion: エディタが開いたままです。文章を保存せずにシートを閉じますか？
    UnsavedTitle: 未保存の文章
    Unused: 未使用
    Use: 使用
    Used: 使用済
  Roll:
    Against: 目標値{target}
    AtMost: "{target}以下"
    Chance: 成功率{chance}
    ChanceMissed: 成功率{chance}
    Declared: GMの宣言
    Dice: "{count}d{sides}"
    Die: 出目{face}
    DieMinus: 差し引く出目{face}
    Hidden: シークレットダイス
    Outcome:
      success: 成功
      failure: 失敗
    Situation: 状況修正
    Yielded: 自ら失敗を選択
  Dialog:
    Against: 判定方法
    Kind:
      target: 目標値
      contest: 対決判定
    Ladder: 各達成値に届く確率
    Later: カードで選ぶ
    Mode: 公開範囲
    Whom: 対象
    Modifier: 修正値
    NoTarget: なし
    Roll: 振る
    Stat: 能力値
    Target: 目標値
    ToStayUnder: の確率で{target}以下
    ToReach: の確率で{target}以上
  Contest:
    Against: "{name}との対決判定"
    AgainstTotal: "{name}（達成値{total}）との対決判定"
    Answer: 対決判定に応じる
    AnswerAs: "{name}で振る"
    Answered: "{name}の達成値は{total}。{winner}の勝ちです。"
    Anyone: 応じた人
    Decided: "{winner}の勝ちです。"
    Defender: 受動側
    Opponent: 相手
    OpponentStat: 相手の能力値
    Tie: 同値なら受動側の勝ちです。
    Title: 対決判定
    ToBeat: の確率で{name}に勝利
    Unknown: "{name}の数値は非公開です。各達成値に届く確率を表示します。"
    Waiting: "{name}を待っています。"
    Wins: "{name}の勝ち"
  Wizard:
    All: すべて
    Back: 戻る
    Blocked: "{reason}"
    Done: 済
    Finish: 完了
    Kept: このウィンドウは閉じてもかまいません。選んだ内容は、完了するまでこのブラウザに残ります。
    LastStep: これが最後のステップです。
    Missing: 残りの項目
    Next: 次へ
    NoMatch: 該当するものがありません。検索語を消すか、絞り込みを変えてください。
    NonePicked: 選んだものがここに並びます。
    NoPlayer: 未定
    Player: プレイヤー
    NoUndo: 取り消せる操作がありません。
    Preview: 数値と残りの項目
    PutBack: 外す
    Ready: 準備完了
    ReadyHint: すべて選び終わりました。「完了」を押すか、そのまま調整を続けてください。
    Search: 検索
    StartOver: 最初から
    Steps: ステップ
    SurpriseAll: おまかせ
    SurpriseHint: まだ選んでいない項目をすべて埋めます。もう一度押すと選び直します。
    SurprisePage: ここだけおまかせ
    Undo: 取り消し
    Unfinished: まだ完成していません。{reason}
  Party:
    Answered: "{name}はすでにこの判定を行いました。"
    Ask: チャットで要求
    Asks: GMから判定の要求
    AsksAgainst: GMから判定の要求（目標値{target}）
    Chance: 成功率
    ChanceHint: 下で選んだ判定に成功する確率です。
    Companion: 担当プレイヤーはいません。
    Dismiss: パーティから外す
    GmOnly: パーティ画面はGM専用です。
    Gone: 不在
    Include: "{name}を含める"
    Nobody: 先にキャラクターを1人以上選んでください。
    Roll: 判定
    Title: パーティ
    Waiting: 判定待ち
  Refusal:
    Answered: "{name}はすでにこの対決判定に応じました。"
    Duplicate: "{actor}はすでに「{held}」を持っています。"
    Folder: シートにフォルダごと入れることはできません。項目を1つずつドラッグしてください。
    Gone: "{name}はもうワールドにいません。"
    ItemGone: そのアイテムはもうこのシートにありません。
    Mode: メッセージのモードは次のいずれかにしてください：{modes}
    NoContest: そのカードは受付中の対決判定ではありません。
    NoDefender: この対決判定に応じられるキャラクターを持っていません。
    NoGame: "{name}はMagical Heroinesのどのゲームにも属していません。"
    OwnOpponent: "{name}は自分自身と対決できません。"
    NotSaved: Foundryかモジュールが{name}への変更を拒否したため、何も変更されていません。
    Unseen: そのアイテムは閲覧権限がないため、表示できません。
    NotOwner: それができるのは{name}の所有者だけです。
    Resource: 「{typed}」は数値ではありません。増減するには+3や-2、値を決めるには5のように入力してください。
    Actor: この呼び出しにはアクターが必要ですが、別のものが渡されました。マクロがアクターを取得できているか確認してください。
    Actors: この呼び出しにはアクターのリストが必要ですが、別のものが渡されました。
    Options: この呼び出しには波かっこで囲んだオプションが必要ですが、別のものが渡されました。
    NotNumber: 目標値は「{value}」ではなく、数値にしてください。
    Range:
      episode: エピソード番号は「{value}」ではなく、{min}～{max}の整数にしてください。
      copies: 複製する数は「{value}」ではなく、{min}～{max}の整数にしてください。
      dice: プールのダイス数は「{value}」ではなく、{min}～{max}の整数にしてください。
      modifier: 修正値は「{value}」ではなく、{min}～{max}の整数にしてください。
      needed: 必要な成功数は「{value}」ではなく、{min}～{max}の整数にしてください。
      target: 目標値は「{value}」ではなく、{min}～{max}の整数にしてください。
