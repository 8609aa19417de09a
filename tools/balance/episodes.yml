# The episodes that the compendia's numbers are measured on. Each game's first is its starter adventure.
crisis:
  1: ["4 gloomling, 2 clockwork-crow", "gloomling, 3 odd-sock, 2 clockwork-crow", "the-king-of-lost-property"]
  3:
    [
      "3 clockwork-crow, 3 inside-out-brolly",
      "3 unanswered-message, tepid-teapot, 2 inside-out-brolly",
      "the-hollow-duchess",
    ]
  5:
    [
      "2 red-ink-wasp, cramming-candle, 3 blank-page",
      "red-ink-wasp, 3 blank-page, bottled-temper",
      "the-grand-invigilator",
    ]
  10:
    [
      "3 the-last-train-home, 2 many-headed-rumour, hired-applause",
      "2 that-thing-you-said, the-ten-thousandth-sheep, 3 first-night-butterflies",
      "the-queen-of-the-small-hours",
    ]
garden:
  Snow in August: ["3 snowman-footman, 2 flurry", "2 rime-wolf, icicle-imp", "the-mirror-margravine, rime-wolf"]
  Sir Black Ice: ["3 snowman-footman, 2 icicle-imp", "glacier-guard, snowy-owl-physician", "sir-black-ice"]
  General Midwinter: ["2 rime-wolf, 3 flurry", general-midwinter]
  The Snow Queen: [the-snow-queen]
# Each battle is a scene, after which everyone has her HP back.
catgirl:
  The Great Lunch Robbery:
    ["6 discount-ninja", "3 hall-monitor-robot, canteen-horror", "clover-von-hopp, juniper-stomp, 5 discount-ninja"]
  The Mecha-Mascot: ["3 skeleton-staff, 4 wind-up-carrot-drone", "mecha-mascot, 3 hall-monitor-robot"]
