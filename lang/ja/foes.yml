MH:
  Setting:
    newNumbers:
      name: 辞典の数値
      label: 比較
      hint: このワールドのキャラクターや敵が辞典とどう違うかを確認し、最新の数値をまとめて取り込みます。
  NewNumbers:
    Added: 新規
    Current: このワールドのキャラクターと敵の数値は、辞典と同じです。
    Field:
      level: レベル{value}
      hp: HP{value}
      mp: MP{value}
      iv: IV{value}
      drive: ドライブ{value}
      heart: ハート{value}
      bod: BOD{value}
      role: 役割：{value}
      temperament: 気質：{value}
    Go: 新しい数値を取り込む
    InBattle: 先に戦闘を終了してください。戦闘中の敵には古い数値が残ってしまいます。
    Intro: 辞典の数値がこのワールドと異なります。実行するまでは何も変わりません。敵と味方の数値は互いに合わせて調整されているので、まとめて取り込み、自分で変更したものだけを除いてください。この画面はシステムの設定からまた開けます。
    Title: 新しい数値
  Refusal:
    Range:
      level: レベルは「{value}」ではなく、{min}～{max}の整数にしてください。
  Foe:
    About: レベル{level}・{role}・HP{hp}
    Add: "{name}を戦闘に追加"
    Another: 別の案
    Any: すべて
    Joins: 戦闘に加わり、次のラウンドから行動
    Level: レベル
    Make: 作成
    MakeAndAdd: 作成して追加
    NoMaker: "{game}には敵の作成機能がありません。"
    NoRole: 「{typed}」は役割ではありません。指定できる役割は{roles}です。
    Open: 敵を探す・作る
    Role: { striker: 強襲, sniper: 狙撃, guardian: 護衛, support: 支援, boss: ボス }
    RoleHint:
      striker: 近くから強烈な一撃を放ちます。前に配置しましょう。
      sniper: 遠くから撃ってきますが、打たれ弱い敵です。盾になる仲間をつけましょう。
      guardian: 動きは鈍いものの頑丈で、仲間を守ります。
      support: 仲間を回復したり強化したりします。単独ではほとんど何もできません。
      boss: パーティ全員と渡り合える強さで、奥の手もいくつか持っています。
    RoleLabel: 役割
    Search: 名前か技
    Temperament: { wild: 気まぐれ, bully: いじめっ子, duellist: 決闘者, coward: 臆病者, guardian: 守護者 }
    TemperamentHint:
      wild: 対象をランダムに選びます。
      bully: いちばん傷ついた相手を狙います。
      duellist: いちばん傷の浅い相手を狙います。
      coward: 反撃できない相手を狙います。
      guardian: 味方を守り、味方をおびやかす相手を狙います。
    TemperamentLabel: 気質
    Tactics: 動かし方
    Title: 敵
    Workshop: 工房
  Fit:
    Added: { other: "敵を{count}体追加" }
    Difficulty: 難易度
    Fits: 調整しました：{changes}。パーティの勝率は{chance}です。
    Go: パーティに合わせる
    Hint: この戦闘の敵の数とHPを変更します。ワールドや辞典の敵は変わりません。
    Hp: "{name}のHP{from}→{to}"
    Nearest: できる限り近づけました：{changes}。パーティの勝率は{chance}です。
    NoCopies: この敵はワールドのキャラクター本体なので、調整すると元のデータが変わってしまいます。「準備」から複製を追加してください。
    NoDifficulty: 「{typed}」は難易度ではありません。指定できる難易度は{grades}です。
    Nothing: 変更は不要でした
    Removed: { other: "敵を{count}体削減" }
    Undo: 調整を取り消す
  Crisis:
    Special: { none: なし, phase: フェイズ, windUp: 溜め, summons: 召喚, secondTurn: 再行動, weakPoint: 弱点 }
    SpecialField:
      title: ボス技
      kind: 種類
      share: 発動するHP（%）
      picture: 変化後の画像
      stop: 阻止条件
      damage: ダメージ
      status: ステータス
      stat: 判定
      needed: 目標値
      who: 呼ぶ相手
      count: 数
      iv: 行動IV
      stage: 使える時期
    SpecialText:
      phase: HP{share}%でフェイズ移行
      windUp: 溜め。{stop}
      summons: "{who}を{count}体召喚"
      secondTurn: IV{iv}で再行動
      weakPoint: 弱点：{check}
    Stage: { always: いつでも, before: フェイズ移行前, after: フェイズ移行後 }
    Stop: { damage: ダメージ, status: ステータス, check: 判定, minion: 仲間の撃破 }
    StopText:
      any: いずれかのバッドステータス
      check: 全行動と判定で阻止できます：{check}。
      damage: "{damage}ダメージで阻止できます。"
      minion: この敵の仲間を1体倒すと阻止できます。
      status: "{status}を与えると阻止できます。"
    Made:
      mood: ふてくされた | 期限切れの | 忘れられた | やきもちやきの | 家に帰りたい | 眠れない | 招かれざる | 万年二番の | 心配性の | 報われない | 売れ残りの | 口下手な
      thing: 目覚まし時計 | 自動販売機 | チャイム | 自転車 | ピアノ | かかし | お弁当箱 | 街灯 | 凧 | 電話 | メリーゴーラウンド | 洋服だんす
      melee: ぶきっちょパンチ | 重いため息 | 冷たいひじ鉄 | いきなり体当たり | ガタガタ突進
      ranged: がらくた投げ | とげのある言葉 | 調子っぱずれ | 冷ややかな視線 | 火花の雨
      hex: 消えない疑い | 不吉な予感 | 沈む気持ち | すれちがい
      sweep: かんしゃく | ゆううつの波 | 何もかもいっぺんに | ドアをバタン
      ward: 通せんぼ | 厚い面の皮 | 聞く耳持たず
      mend: よしよし | テープで補修 | もうひと踏ん張り
      cheer: けしかける | 同病相憐れむ | ドラムロール
      windUp: 我慢の限界 | 嵐の前ぶれ | 深呼吸
      phase: 本性 | お芝居はおしまい | 広がるひび
      weakPoint: ほつれた糸 | 古い名札 | 本当にほしかったもの
      secondTurn: それからもうひとつ | じっとしていられない | まだ終わってない
  Garden:
    Made:
      cold: 樹氷の | みぞれの | 白霜の | 黒氷の | 真冬の | 氷河の | 風花の | あられの
      creature: ウサギ | フクロウ | 槍兵 | 鼓手 | 大鹿 | スケーター | 点灯夫 | キツネ
      noble: 伯爵夫人 | 男爵 | 侍従長 | 子爵夫人 | 元帥
      step: 氷上のステップ | 雪にまぎれて
      driveAttack: つららの爪 | 凍てつく拳
      beam: 霜の光線 | 北風 | 氷のかけら
      charge: 集まる冷気 | 長い夜
      shield: 氷の壁 | 吹きだまり
      shareShield: 密集陣形 | かまくら
      reflect: 氷の鏡 | つるつるの氷面
      heal: 新雪 | 再凍結
      bind: 凍える足 | かじかみの歌
      barrage: ひょうの嵐 | 猛吹雪
      phase: 氷の心 | 大寒
  Catgirl:
    Made:
      first: ボンボン | ダッチェス | パースニップ | シスル | トリクシー | ジュニパー
      last: フォン・アナホリ | ピョンズワース | ミミナガール | スアナビー | ドタバトン
      make: 特売 | ぜんまい式 | 空気式 | ノーブランド | 見習い | 中古
      extra: 忍者 | ロボ | 海賊 | マスコット | 風紀委員 | 手下
      blow: ハリセン | 丸めた新聞紙 | フライパン
      wallop: グランドピアノ | 10トンの分銅 | 暴走台車
      shot: パイ発射機 | 豆鉄砲 | びっくりパンチ銃
      splash: カスタード爆弾 | 紙吹雪キャノン | ビー玉ばらまき
      armour: お鍋のヘルメット | 気泡シート | 段ボール装甲
      mend: 特大ばんそうこう | 自転車の空気入れ | 非常用ビスケット
