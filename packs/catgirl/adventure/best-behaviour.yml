name: Best Behaviour
type: adventure
icon: broken-pottery sky
description: "The school will close unless nothing is broken for one hour. Somebody has let the vacuum cleaner out."
system:
  episode: 3
  cast:
    - foes/lurking-cucumber
    - foes/dread-vacuum
    - foes/red-dot
    - foes/bath-time
