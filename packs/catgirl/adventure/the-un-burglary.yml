name: The Un-Burglary
type: adventure
icon: trophy-cup zap
description: "The bunnygirls’ greatest treasure has turned up in the wrong locker, and must be smuggled back by morning."
system:
  episode: 2
  cast:
    - foes/gnome-sentry
    - foes/wind-up-carrot-drone
    - foes/tea-trolley
    - foes/skeleton-staff
    - foes/hazel-offside
    - foes/posy-poultice
    - foes/discount-ninja
    - foes/mecha-mascot
