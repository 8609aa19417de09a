name: The Great Lunch Robbery
type: adventure
icon: canned-fish pop
description: It is Tuna Tuesday, and somebody has replaced all the tuna with carrots.
system:
  episode: 1
  heroes:
    - avengers/marmalade-mori
    - avengers/pepper-quill
    - avengers/sprocket-okada
    - avengers/duchess-tuppence
  cast:
    - foes/discount-ninja
    - foes/hall-monitor-robot
    - foes/canteen-horror
    - foes/clover-von-hopp
    - foes/juniper-stomp
