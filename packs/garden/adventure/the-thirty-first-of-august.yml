name: The Thirty-First of August
type: adventure
icon: plant-seed gold
description: On the last night of the holidays, the Snow Queen comes to keep the summer for ever.
system:
  episode: 6
  cast:
    - foes/rime-wolf
    - foes/flurry
    - foes/frost-briar
    - foes/aurora-stag
    - foes/the-snow-queen
    - foes/the-queen-at-midnight
