TYPES: { Actor: { snowballer: Snowballer } }
MH:
  Game: { snowballs: Snowballs }
  Setting: { snowballsOn: { name: Play Snowballs, hint: Shows the snowball fight in this world. } }
  Welcome: { Pitch: { snowballs: Two sides throw snowballs until one is too cold to go on. } }
  Forecast: { Step: { throw: throws }, snowballs: { defeat: Too cold, worse: Frozen, leftOut: Warming up. } }
  snowballs:
    Card: { throw: Snowball, warmUp: Warming up }
    Choice: { throw: "Throw at {name}", warmUp: Warm up }
    Hp: "HP {by}"
    NoParty: Make a snowballer first.
    NotNow: She has one action, on her own turn.
    Recruit: Rival
