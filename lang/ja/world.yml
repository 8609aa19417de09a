MH:
  Pack: { rules: ルール }
  Crisis: { Pack: { adventure: エピソード } }
  Garden: { Pack: { adventure: エピソード } }
  Catgirl: { Pack: { adventure: エピソード } }
  Setting:
    welcome:
      name: はじめに
      label: ようこそ
      hint: ゲームを選び、入門シナリオをインポートして、キャラクターを配ります。
    selfCheck:
      name: 自己診断
      label: 自己診断を実行
      hint: 一時的なドキュメントを使って、このFoundry上でシステムをテストし、不具合報告用のレポートを作ります。
  Welcome:
    Alone: ユーザー管理でプレイヤーを追加してから、設定でこの画面をもう一度開き、キャラクターを配ってください。
    Cast: 誰が誰を担当する？
    Import: シナリオをインポート
    ImportAgain: 不足分をインポート
    Intro: このワールドで遊ぶゲームを選んでください。どのゲームにも、遊びながらルールを覚えられる、サンプルキャラクターつきの一晩用シナリオがあります。
    NoGame: ゲームを1つ以上選んでください。
    "Off": このワールドでは非表示
    "On": このワールドで使用
    Pitch:
      crisis: ヒロインは攻撃に耐えて逆転の力を手にします。ただし、闇に落ちる危険と隣り合わせです。
      garden: 終末時計が時を刻むなか、サマーナイトが雪の女王から街を守ります。
      catgirl: ネコミミ娘対ウサミミ娘。ハンマーとパイが飛び交い、学園には甚大な被害が出ます。
    Read: シナリオを読む
    Rules: GMガイド
    Title: Magical Heroinesへようこそ
  Link:
    BadDamage: 「{typed}」はダメージの書式ではありません。2d6+3、2d6、4のように書いてください。
    EndEarlier: パーティはまだ別の戦闘中です。そちらを終了して、この戦闘を準備しますか？
    Fixed: 固定値
    Go: 実行
    Harm: 災難
    Label:
      battle: 戦闘を準備
      check: 判定：{argument}
      damage: "{argument}ダメージ"
      forecast: 戦闘予測
      pool: プール：{argument}
      title: タイトルカード：{argument}
      status: "{argument}"
    MacroGone: そのマクロのキャラクターかアイテムは、もうワールドにありません。
    NoActor: 「{name}」という敵は、ワールドにも辞典にもいません。
    NoBackdrop: 「{name}」という背景はありません。使えるのは{backdrops}です。
    Nobody: そのリンクの対象になるキャラクターを持っていません。
    NoGame: 「{name}」はゲームではありません。リンクは次のいずれかで始めてください：{games}
    NoStat: このリンクは「{stat}」を指定していますが、その名前の能力値を持つキャラクターがいません。リンクの作成者は表記を確認してください。
    NoStatus: 「{name}」は付与できるステータスではありません。
    StillOut: "倒れたままで、この戦闘では戦えないキャラクターがいます：{names}。"
    TakesDifficulty: "{stat}の判定には、数値ではなく「hard」などの難易度を指定します。"
    TakesNumber: "{stat}の判定には、難易度ではなく目標値を指定します。"
    TooFew: この戦闘は{size}人用ですが、ワールドのキャラクターは{count}人です。
    Who: 対象者
  Refresh:
    Chosen: 選択中
    Current: "{name}のアイテムは、元の項目と一致しています。"
    Description: 説明文の変更
    Go: 更新する
    Intro: "{name}の次のアイテムは、ワールドや辞典にある元の項目と異なります。名前、画像、タレントのランク、装備状態は変わりません。"
    Kept: 変更しない
    Nothing: アイテムを1つ以上選んでください。
    Other: 詳細の変更
    Title: 辞典からアイテムを更新
    Unsourced: ワールドにも辞典にも元の項目がないため、変更しません：{names}。
  Adventure:
    All: すべて選択
    Added: ワールドに追加しました：{names}。
    Chosen: 置換
    Done: 置き換えました：{names}。
    Intro: 次のものはすでにワールドにあるため、そのままにしてあります。シナリオのものに置き換えたいものがあれば選んでください。
    Keep: 今のまま
    Kept: 維持
    NothingAdded: 不足しているものはありませんでした。
    Question: "{names}をシナリオのものに置き換えますか？レベルやアイテムを含め、加えた変更はすべて失われます。所有者は変わりません。"
    Replace: 選択分を置き換える
    Title: インポート完了：{name}
    Was: シナリオでは：{name}
  Corrected:
    least: 最小値は{value}なので、「{typed}」をその値に直しました。
    most: 最大値は{value}なので、「{typed}」をその値に直しました。
    whole: 整数でなければならないため、「{typed}」を{value}に直しました。
  Key: { xCard: Xカードを出す, endTurn: 自分の手番を終える, awaited: 応答待ちの項目へ移動 }
  XCard:
    Close: 続ける
    Raise: Xカードを出します。誰が出したかは誰にも知らされません。
    Text: この内容を扱わないでほしい人がいます。飛ばすか、変更してください。誰なのかも、理由も、言う必要はありません。
    Title: Xカード
  Data:
    Behind: ワールドのデータがまだこのバージョン用に更新されていません。GMが参加すると更新されます。
    Failed: ワールドのデータを更新できませんでした。次回の起動時に、続きから再開します。{cause}
    Migrating: ワールドをデータバージョン{version}に更新しています。このウィンドウを閉じないでください。
    Newer: このワールドは、より新しいバージョンのMagical Heroinesで保存されています。システムを更新するまでは、ダイスを振ることしかできません。その間、キャラクターは編集しないでください。
    Reload: Magical Heroinesの一部を読み込めませんでした。これはシステムの更新後に起こります。ページを再読み込みしてください。
    Refused: Foundryかモジュールが{name}への変更を拒否しました。
  Refusal:
    Targets: 対象はアクターのリストで指定してください。
    TooManyItems: "{name}が持てるアイテムは{max}個までです。"
  SelfCheck:
    Busy: 自己診断はすでに実行中です。
    Failed: "{count}項目のうち{failed}項目が不合格でした。下のレポートを不具合報告に貼り付けてください。"
    Intro: 一時的なアクター、シーン、戦闘、カードをいくつか作成し、そのあと削除します。プレイヤーの目に入ることがあり、あなたの画面も少しの間そのシーンに移ります。既存のデータは変更されません。できれば、プレイヤーに1人接続してもらってください。
    Passed: "{count}項目すべてに合格しました。"
    Report: レポート
    Run: 実行
    Running: 実行中…
    Scratch: 自己診断
    Skipped: ほかに{count}項目を実行できませんでした。理由はレポートに記載されています。
