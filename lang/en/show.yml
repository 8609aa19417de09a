MH:
  Catgirl:
    SoundWords: POW! | BONK! | WHAM! | THWACK! | BOP! | KA-BLAM! | BIFF! | SPLAT!
  Look:
    AwaitsGm: Her face is saved. Her token will change when a GM is next online.
    Call: Call
    CallHint: What she cries out when she uses it. It appears on the card.
    Choice:
      {
        amber: Amber,
        black: Black,
        blossom: Blossom,
        blue: Blue,
        bob: Bob,
        bolt: Lightning,
        bow: Bow,
        braids: Braids,
        broad: Broad,
        brown: Brown,
        buns: Buns,
        chestnut: Chestnut,
        curls: Curls,
        drop: Raindrop,
        ears: Cat ears,
        ebony: Ebony,
        flower: Flower,
        freckles: Freckles,
        gem: Gem,
        gentle: Gentle,
        glasses: Glasses,
        gold: Gold,
        green: Green,
        heart: Heart,
        honey: Honey,
        keen: Keen,
        lilac: Lilac,
        lime: Lime,
        long: Long,
        moon: Moon,
        none: None,
        orange: Orange,
        parted: Parted,
        paw: Paw,
        peach: Peach,
        plaster: Sticking plaster,
        pointed: Pointed,
        ponytail: Ponytail,
        porcelain: Porcelain,
        red: Red,
        ringlets: Ringlets,
        rose: Rose,
        round: Round,
        short: Short,
        silver: Silver,
        sky: Sky blue,
        sleepy: Sleepy,
        star: Star,
        straight: Straight,
        sun: Sun,
        swept: Swept,
        teal: Teal,
        tiara: Tiara,
        tufts: Tufts,
        twinTails: Twin tails,
        umber: Umber,
        violet: Violet,
        wide: Wide,
        wings: Wings,
      }
    Ideas:
      avenger:
        title: Terror of the Lunch Queue | Nine Lives, No Homework | Banned From Three Labs | Undefeated Since Tuesday | Scourge of Curtains | Always Lands on Something
      heroine:
        phrase: One more tomorrow, light my way! | I was scared, and I came anyway! | Every promise, shine at once! | Wake up, little star! | Not while I am standing! | Heart, remember what you are!
        title: Keeper of the Last Lamp | The Star That Stayed | Herald of the Morning Bell | Warden of the Long Way Home | The Unbroken Promise | Light of the Third Floor
      knight:
        phrase: Root and leaf, rise with me! | Seed Jewel, remember summer! | No frost can keep me! | Open, bud, and meet the sun! | Spring comes because I say so!
        title: First Bloom of the Thaw | Knight of the Longest Day | The Green Beneath the Snow | Warden of the Window Box | Summer’s Standard-Bearer
    Intro: Her face is her picture and her token, and changes with her mood in a battle. None of this changes a number.
    Mood: { calm: Calm, everyday: Everyday, fierce: Fierce, hurt: Hurt, joyful: Joyful }
    OwnPicture: She has a picture of her own, which is shown instead of this face.
    Part:
      {
        colour: Her colour,
        emblem: Emblem,
        everydayColour: Everyday hair colour,
        everydayHair: Everyday hair,
        eyeColour: Eye colour,
        eyes: Eyes,
        face: Face,
        fringe: Fringe,
        hair: Hair,
        hairColour: Hair colour,
        mark: Detail,
        ornament: Ornament,
        skin: Skin,
      }
    Replace: Use this face instead
    Revert: Change back
    Title: Face and words
    Transform: Transform
    Word:
      {
        everydayName: Everyday name,
        heroineName: Name when transformed,
        phrase: Transformation phrase,
        title: Her title,
      }
  Setting:
    muted: { name: Mute the sound effects, hint: Their volume is Foundry’s Interface slider. Playlists are not muted. }
    show:
      name: Cut-ins and motion
      hint: Calm shows the words and numbers without movement. It is also what you get when your device asks for reduced motion.
      full: Full
      calm: Calm
      "off": "Off"
  Show:
    Backdrop:
      {
        city: Comic city,
        classroom: Classroom,
        festival: Festival,
        garden: Summer garden,
        none: No backdrop,
        own: Your picture,
        palace: Hollow palace,
        park: Riverside,
        rooftop: School roof,
        station: Station,
        street: Shopping street,
        winter: Frozen garden,
      }
    BackdropLabel: Backdrop
    Browse: Choose from your files
    Caption:
      act: Crisis Act · {name}
      beam: Full charge · {name}
      boss: The enemy appears
      comeback: "{name} stands up again"
      darkness: Her light goes out
      doomsday: The Doomsday clock
      finisher: All together now
      phase: It is not over yet
      return: She comes back to the light
      transformation: Transformation
      turned: She rises on the other side
      victory: The day is saved
    Episode: Episode {number}
    Event: { blocked: Blocked, broke: Shattered!, covered: Covered!, missed: Miss }
    Hint: Motion, sound, backdrop and music
    Music: { battle: Battle, boss: Boss, victory: Victory }
    MusicLabel: Music
    NoMusic: None
    NoPlaylists: Make a playlist in Foundry’s Playlists tab, and choose it here.
    NoTitle: Give the episode a title of up to {max} characters.
    ShowIt: Show it to everyone
    Title: The show
    TitleCard: Title card
    TitleExample: "1: Lost Property"
    TitleLabel: Episode and title
    Victory: Victory!
    Finisher: Finisher!
    Yours: On your screen
  Pack: { macros: Macros, scenes: Backdrops }
