MH:
  Pack: { seasons: シーズン構成 }
  Crisis: { Pack: { plots: エピソード表 } }
  Garden: { Pack: { plots: エピソード表 } }
  Catgirl: { Pack: { plots: エピソード表 } }
  Link:
    Label: { season: シーズン, clock: "終末時計：{argument}" }
  Season:
    Renew: 増補版を取り込む
    EndEpisode: エピソード終了
    EndQuestion: 「{name}」を終了しますか？セッションを終了し、あらすじを追加します。回復はしないので、パーティウィンドウで休息させてください。
    EndWithAward: 「{name}」を終了しますか？セッションを終了してあらすじを追加し、パーティの全員に、CPによる経験点に加えて経験点{amount}を与えます。回復はしないので、パーティウィンドウで休息させてください。
    EndSession: セッション終了
    EndSessionHint: 卓の資料にあらすじを追加します。あとから編集できます。
    Import: 取り込んで読む
    Next: 次回
    NoRecaps: あらすじはまだありません。セッションかエピソードを終了すると追加されます。
    Over: 全{count}話をプレイし終えました。
    Plan: シーズン構成
    Played: プレイ済：{name}
    Progress: 全{count}話のうち{played}話をプレイしました。
    Read: 読む
    Recaps: あらすじ
    Title: シーズン
    Recap:
      Acts: "{name}のクライシスアクト：{acts}。"
      Added: 資料「{name}」にあらすじを追加しました。そこで編集できます。
      Beaten: 倒した敵：{names}。
      Called: "{name}が{target}を闇から呼び戻しました。"
      Cast: 出演：{names}。
      Covered: "{name}が{target}をかばいました。"
      Dark: "{name}が闇に落ちました。"
      Despaired: "{name}はキャラロスト判定に失敗しました。"
      Fell: "{name}が倒れました。"
      FellTo: "{name}が{by}に倒されました。"
      Finisher: "{name}が中心となって必殺技を放ちました。"
      Journal: "{game}：これまでのあらすじ"
      Quoted: 「{name}」
      Shielded: "{name}が{target}を守りました。"
      Resisted: "{name}は闇に耐えました。"
      Seal: 影が{name}に{track}の刻印を残しました。
      Session: セッション{number}
      Times: "{line}（×{count}）"
      Titled: "{session}：{title}"
  Plot:
    Ask: 各プレイヤーに、キャラクターがどうするかを尋ねてください。被害者は必ず見つかるようにしてください。その足取りをたどると、事件の舞台に着きます。
    Boss: 最後の戦闘を準備
    Check: 判定を要求
    Fitted: 2つの戦闘は、休息なしの連戦として{names}に合わせてあります。ボットが両方に勝つ確率は{chance}です。
    Forecast: エピソード全体を予測
    Intro: 気に入るまで振り直してください。固定した項目は内容が変わらず、中の名前だけがほかの項目に合わせて変わります。
    Lock: 固定：{label}
    Locked: この項目は固定されています。
    Make: 資料と敵を作成
    Making: 戦闘を調整中…
    Minions: 最初の戦闘を準備
    Note:
      clue: 手がかり：{text}。
      reward: 報酬：{text}。
      secret: 被害者の秘密：{text}。
      thaw: 氷を解かすもの：{text}。
      truth: 被害者に必要な言葉：「{text}」
      wish: 願い：{text}。
    NoParty: エピソードはパーティに合わせて作られます。先にキャラクターを作成するか、インポートしてください。
    NoTable: エピソード表に「{part}」の項目がありません。
    NoWord: 「{part}」表のある行が「{word}」という語を使っていますが、それより前のどの項目にもこの語はありません。
    Page: { before: 始める前に, opening: 1．導入, place: 2．追跡, monster: 3．モンスター }
    Part:
      title: 題名
      hook: 発端
      victim: 被害者
      place: 舞台
      monster: 今週のモンスター
      stake: 身近な危機
      twist: 真相
      ending: 後日談
    Reroll: 振り直す：{label}
    RerollAll: 固定以外を振り直す
    Reveal: 戦闘のあとで、最初のページにある真相を明かしてください。
    Season: シーズン画面を開く
    Title: エピソード作成
    TitleCard: タイトルカードを表示
  Browser:
    Cost: コスト
    Count: "{shown}／{count}件"
    Drag: 項目はシートやボードにドラッグできます。名前をクリックすると内容を読めます。
    Kind: 種類
    Kinds: { foe: 敵, hero: サンプルキャラ }
    More: さらに表示
    Open: 辞典検索
    Title: 辞典ブラウザ
    World: ワールド
