MH:
  Catgirl:
    SoundWords: ドカッ！ | ゴツン！ | バーン！ | バシッ！ | ポカッ！ | ドッカーン！ | ボコッ！ | ベチャッ！
  Look:
    AwaitsGm: 顔を保存しました。トークンは、次にGMがオンラインになったときに変わります。
    Call: かけ声
    CallHint: 使うときに叫ぶ言葉です。カードに表示されます。
    Choice:
      amber: 琥珀
      black: 黒
      blossom: 花びら
      blue: 青
      bob: ボブ
      bolt: 稲妻
      bow: リボン
      braids: 三つ編み
      broad: 広め
      brown: 茶
      buns: お団子
      chestnut: 栗色
      curls: 巻き毛
      drop: しずく
      ears: ネコミミ
      ebony: 黒檀
      flower: 花
      freckles: そばかす
      gem: 宝石
      gentle: たれ目
      glasses: メガネ
      gold: 金
      green: 緑
      heart: ハート
      honey: 蜂蜜
      keen: つり目
      lilac: 藤色
      lime: 黄緑
      long: ロング
      moon: 月
      none: なし
      orange: 橙
      parted: 真ん中分け
      paw: 肉球
      peach: 桃
      plaster: ばんそうこう
      pointed: 細め
      ponytail: ポニーテール
      porcelain: 白磁
      red: 赤
      ringlets: 縦ロール
      rose: バラ色
      round: 丸顔
      short: ショート
      silver: 銀
      sky: 空色
      sleepy: 眠たげ
      star: 星
      straight: ぱっつん
      sun: 太陽
      swept: 流し
      teal: 青緑
      tiara: ティアラ
      tufts: 無造作
      twinTails: ツインテール
      umber: 焦茶
      violet: 紫
      wide: ぱっちり
      wings: 翼
    Ideas:
      avenger:
        title: 購買部の行列の恐怖 | 命は9つ、宿題はゼロ | 3つの実験室を出入り禁止 | 火曜日から負け知らず | カーテンの天敵 | 着地はいつも何かの上
      heroine:
        phrase: もうひとつの明日よ、道を照らして！ | 怖かった、それでも来たの！ | すべての約束よ、今こそ輝け！ | 目を覚まして、小さな星！ | 私が立っているかぎり、させない！ | 心よ、本当の自分を思い出して！
        title: 最後の灯の守り手 | 消えずに残った星 | 朝の鐘を告げる者 | 遠い帰り道の番人 | 破られざる約束 | 校舎3階の光
      knight:
        phrase: 根よ、葉よ、ともに立て！ | シードジュエルよ、夏を思い出して！ | どんな霜にも私は負けない！ | つぼみよ開け、太陽のもとへ！ | 私が来いと言えば、春は来る！
        title: 雪どけの一番花 | 夏至の騎士 | 雪の下の緑 | 窓辺の花壇の番人 | 夏の旗手
    Intro: この顔が画像とトークンになり、戦闘中は気持ちに合わせて表情が変わります。数値には影響しません。
    Mood: { calm: 平静, everyday: 普段, fierce: 本気, hurt: 負傷, joyful: 笑顔 }
    OwnPicture: 独自の画像が設定されているため、この顔の代わりにそちらが表示されます。
    Part:
      colour: テーマ色
      emblem: 紋章
      everydayColour: 普段の髪色
      everydayHair: 普段の髪型
      eyeColour: 目の色
      eyes: 目
      face: 輪郭
      fringe: 前髪
      hair: 髪型
      hairColour: 髪色
      mark: 特徴
      ornament: 髪飾り
      skin: 肌
    Replace: この顔を使う
    Revert: 元に戻る
    Title: 顔とセリフ
    Transform: 変身
    Word: { everydayName: 普段の名前, heroineName: 変身後の名前, phrase: 変身のセリフ, title: 二つ名 }
  Setting:
    muted:
      {
        name: 効果音をミュート,
        hint: 効果音の音量は、Foundryのインターフェース音量に従います。プレイリストはミュートされません。,
      }
    show:
      name: カットインと動き
      hint: 「控えめ」では、文字と数値を動きなしで表示します。端末が動きを減らす設定のときも、この表示になります。
      full: すべて
      calm: 控えめ
      "off": オフ
  Show:
    Backdrop:
      city: マンガの街
      classroom: 教室
      festival: お祭り
      garden: 夏の庭
      none: 背景なし
      own: 自分の画像
      palace: うつろの宮殿
      park: 川辺
      rooftop: 学校の屋上
      station: 駅
      street: 商店街
      winter: 凍てついた庭
    BackdropLabel: 背景
    Browse: ファイルから選ぶ
    Caption:
      act: クライシスアクト・{name}
      beam: フルチャージ・{name}
      boss: 強敵、現る
      comeback: "{name}、再び立つ"
      darkness: 光が消える
      doomsday: 終末時計
      finisher: みんなの力をひとつに
      phase: まだ終わらない
      return: 光のもとへ
      transformation: 変身
      turned: 闇の側に立つ
      victory: 平和は守られた
    Episode: 第{number}話
    Event: { blocked: ガード, broke: 破壊！, covered: かばった！, missed: ミス }
    Hint: 動き、効果音、背景、音楽
    Music: { battle: 戦闘, boss: ボス, victory: 勝利 }
    MusicLabel: 音楽
    NoMusic: なし
    NoPlaylists: Foundryのプレイリストタブでプレイリストを作り、ここで選んでください。
    NoTitle: エピソードの題名を{max}文字以内で入力してください。
    ShowIt: 全員に表示
    Title: 演出
    TitleCard: タイトルカード
    TitleExample: "1: 落とし物"
    TitleLabel: 話数と題名
    Victory: 勝利！
    Finisher: 必殺技！
    Yours: 自分の画面
  Pack: { macros: マクロ, scenes: 背景 }
