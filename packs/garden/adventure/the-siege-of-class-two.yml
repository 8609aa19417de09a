name: The Siege of Class Two
type: adventure
icon: vine-flower jade
description: The whole army of winter marches on a primary school, to capture one flowerpot.
system:
  episode: 5
  cast:
    - foes/runaway-snowball
    - foes/snowball-battery
    - foes/snowman-footman
    - foes/general-midwinter
