name: Places, Please
type: adventure
icon: drama-masks gold
description: The school play is about the heroines, and somebody has found people who can play them better.
system:
  episode: 8
  cast:
    - monsters/cardboard-heroine
    - monsters/stunt-double
    - monsters/star-on-a-stick
    - monsters/first-night-butterflies
    - monsters/hook-from-the-wings
    - monsters/last-minute-alteration
    - monsters/green-eyed-mirror
    - monsters/the-eternal-understudy
    - monsters/hired-applause
    - traps/trapdoor-shadow
