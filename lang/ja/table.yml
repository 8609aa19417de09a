MH:
  Setting:
    confirmChanges:
      name: 変更にGMの承認を必要とする
      hint: ダメージ、回復、ステータスは、GMがカードの「適用」を押したときに反映されます。コストはすぐに支払われます。
    showEnemyNumbers:
      name: 敵の数値をプレイヤーに公開
      hint: 敵のHP、MPやぬくもり、そこから計算した確率を、ボード上でプレイヤーにも表示します。
  Board:
    Add: 追加
    Sides:
      Empty: まだ誰もいません。GMが「準備」から追加します。
      Mark: 対象に選ぶ
      Opening: { "true": パーティと敵を追加して、開始してください。, "false": GMが準備しています。 }
      down: ダウン
      enemy: 敵
      hurt: 負傷
      party: パーティ
      unhurt: 無傷
    AddParty: パーティを追加
    AnswerFor: "{name}の応答"
    Awaited: "{name}への{move}"
    AwaitedCount: { other: "応答待ち{count}件" }
    Back: 手番を戻す
    Beaten: { enemy: 勝利！立っている敵はもういません。, party: パーティに戦える者はもういません。 }
    Begin: 戦闘開始
    Cancel: 中止
    Copies: 数
    Discard: 破棄
    EndTurn: 手番終了
    Finish: 戦闘終了
    Named: "{name}：{text}"
    Next: 次は{name}です。
    NextRound: 次は新しいラウンドです。
    OpenSheet: シート
    Narrow: 地図
    NarrowHint: ボードを技の一覧だけに折りたたみ、地図が見えるようにします。
    Widen: ボード
    TargetOnMap: トークンにカーソルを合わせて、Tを押してください。
    Placed: 戦闘の参加者全員にトークンを用意しました。「地図」を押すと確認できます。
    Place: シーンに配置
    PlaceHint: 表示中のシーンに、戦闘の参加者全員のトークンを置きます。
    RemoveQuestion: 「{name}」をこの戦闘から外しますか？
    Round: ラウンド{round}
    SetUp: 準備
    Turn: "{name}の手番です。"
    Turnless: GMを待っています。
    TurnLost: "{name}は行動できません。"
    Notice: "{text}{keys}で移動できます。"
    AwaitsYou: "{title}があなたの応答を待っています。"
    NothingAwaits: 応答待ちのものはありません。
    NotYourTurn: どの戦闘でも、今はあなたの手番ではありません。
    YourTurn: "{name}、あなたの手番です。"
  "No":
    aimed: そのカードでは、すでにこの対象が選ばれています。
    begun: 戦闘はすでに始まっています。
    card: このカードでは、その操作はできません。
    confirmed: それはもうGMの承認待ちではありません。
    down: "{name}はもう戦えません。"
    elsewhere: "{name}はこの戦闘に参加していません。"
    empty: 先に誰かを戦闘に追加してください。
    firstTurn: これが戦闘の最初の手番です。
    gone: そのキャラクターはもうワールドにいません。
    late: もう変更できません。GMなら取り消せます。
    moveGone: "{name}はもうそれを持っていません。"
    movedOn: そのカードのあとで戦闘が進んでいるため、カードの前の手番まで戻ります。
    builtOn: あとのカードがこのカードを前提にしています。GMに取り消しを頼んでください。
    restedOn:
      other: あとのカード{count}枚がこのカードを前提にしているため、一緒に取り消されます：{cards}。
    restedOnElsewhere: あとの戦闘のカードがこのカードを前提にしています。先にそちらを取り消してください。
    noDiceKept: 取り消したカードの出目は残っていないので、次はそのまま新しく振ります。
    needsGm: ワールドに追加するには、GMがオンラインである必要があります。選んだ内容は残るので、そのときにもう一度「完了」を押してください。
    noBattle: その戦闘は終了しています。
    noScene: シーンが表示されていません。先にシーンを開いてください。戦闘はシーンなしでも行えます。
    noParty: このゲームのキャラクターを持つプレイヤーがまだいません。
    notActor: 戦闘に参加できるのはアクターだけです。
    notBattle: それは戦闘ではありません。Combatを渡してください。
    notBegun: 戦闘はまだ始まっていません。
    notBlank: "{name}は作成済みで、作成画面からは上書きできません。新しいキャラクターを作成してください。"
    oneTarget: "{move}の対象は1体です。"
    otherGame: その戦闘は別のゲームのものです。
    partyHere: パーティは全員、すでにこの戦闘に参加しています。
    restInBattle: "{name}は戦闘中には休息できません。決着がついていれば、GMが戦闘タブで終了できます。"
    tooMany: この種類のキャラクターをすでに{max}人持っています。追加の作成はGMに頼んでください。
    turn: "{name}の手番ではありません。"
    turnOver: その手番はすでに終わっています。
    undoLate: その手番は終わっています。GMにこのカードの取り消しを頼んでください。
    unseen: その対象は非公開です。
    wrongSide: "{move}は{name}には使えません。"
  Saving:
    AwaitsGm: このキャラクターへの変更を保存している途中で、GMのタブが閉じられました。GMが戻るまでお待ちください。
    Log: 処理の記録
    NoServer: Foundryのサーバーが応答しませんでした。
    Stuck: 前の処理がまだ一部しか保存されていないため、この処理は行われていません。{cause}
    TakenBack: 保存できなかったため、何も反映されていません。もう一度試せます。{cause}
    TakingBack: 保存できませんでした。保存済みの部分は、次の処理の前に元に戻されます。{cause}
    Unfinished: 一部しか保存されていません。次の処理の前に完了するので、繰り返さないでください。{cause}
    Unknown: "{cause}すべて保存されるか、まったく保存されないかのどちらかです。やり直す前にチャットを確認してください。"
  Table:
    AlreadyUndone: そのカードは取り消されています。
    Battle: 戦闘
    AddTarget: 対象を追加
    Initiative: 行動順
    Targeted: ターゲット中のトークン
    Unaimed: 対象がまだありません。使用者かGMが選べます。
    NeverAimed: 対象は選ばれませんでした。
    CardGone: そのカードは削除されています。
    CardOf: "{title}（{name}）"
    AllowReroll: 振り直しを許可
    DiceKept: "{name}は次のロールでこの出目を使います。"
    DiceReused: 取り消したカードの出目を使っています。
    Defeated: 敗北
    SceneInUse: "{name}はこのシーンのトークンとして戦闘中です。先にその戦闘を終了するか、別のシーンに配置してください。"
    EndFailed: 戦闘は終わりましたが、終了処理を実行できませんでした。パーティのステータスを確認してください。{cause}
    EndQuestion: この戦闘を終了しますか？
    DiscardQuestion: この戦闘はまだ始まっていません。破棄しますか？
    Fault: 処理に失敗しました：{cause}
    HostLeft: 処理の前にGMのタブが閉じられたため、何も変更されていません。GMが戻ったら、もう一度試してください。
    HostMoved: 処理の前に別のGMのタブへ引き継がれたため、何も変更されていません。もう一度試してください。
    Interrupted: 保存の途中でGMのタブが閉じられました。GMが戻れば完了するので、繰り返さないでください。
    GmOnly: それができるのはGMだけです。
    GmUndo: 取り消せるのは自分の最新のカードだけです。このカードはGMに取り消しを頼んでください。
    NeedsGm: GMが必要ですが、オンラインのGMがいません。何も変更されていません。
    NewBattle: 戦闘を準備
    NoAnswer: GMのコンピューターが応答しなかったため、何も変更されていません。もう一度試してください。
    NoReply: GMのコンピューターは要求を受け取りましたが、結果が返ってきません。やり直す前にカードを確認してください。
    NothingTargeted: 先にトークンをターゲットしてください。
    NotYours: それができるのは、そのキャラクターの所有者かGMだけです。
    OpenBoard: 戦闘ボードを開く
    Overrule: "{reason}それでも実行しますか？"
    OverruleTitle: ルールを無視
    Stopped: モジュールが処理を止めたため、何も変更されていません。
    TooManyTargets: 一度に選べる対象は{max}体までです。
    Unanswered:
      other: 応答待ちでダメージが未処理の攻撃が{count}件あります。それでも戦闘を終了しますか？
    Unreadable: このカードは読み取れません。
    Unvouched: このカードはGMの不在中に作られたため、先にGMが応答する必要があります。
    WithoutGm: GMの不在中に作られました。
    Undo: { undo: 取り消し, veto: 却下 }
    Undone:
      undo: 取り消しました。変更はすべて元に戻っています。
      veto: 却下しました。SPと使用回数は元に戻り、CPは未使用の分だけ取り消されます。
    Join:
      mixed: "{name}は、この戦闘とは別のゲームのキャラクターです。"
      never: "{name}には手番がないため、トラッカーには入れられません。ボードにドロップしてください。"
      twice: "{name}はすでにこの戦闘に参加しています。"
