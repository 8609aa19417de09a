name: Not a Sound
type: adventure
icon: cricket violet
description: Someone is stealing the sounds of Daikoku, and none of the witnesses can say who.
system:
  episode: 3
  cast:
    - foes/hush-moth
    - foes/ermine-pickpocket
    - foes/the-dowager-hush
