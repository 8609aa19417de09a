name: The Seventh Wave
type: adventure
icon: big-wave azure
description: The bay freezes on the hottest day of the year, and a walrus tows away the best wave in it.
system:
  episode: 2
  cast:
    - foes/penguin-marine
    - foes/narwhal-gunner
    - foes/commodore-tusk
